"""Write every sample's input."""

from pathlib import Path

from samples.generators import INPUTS

for name, make in INPUTS.items():
    (Path(__file__).parent.parent / name).write_text(make())
