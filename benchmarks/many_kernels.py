"""A program that compiles 50 kernels and launches them so many times. With no GPU, a launch does nothing."""

import os
import resource
import shutil
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import triton
import triton.language as tl


@triton.jit  # type: ignore[untyped-decorator]
def sharpen(rows: tl.tensor, length: tl.tensor, power: tl.constexpr) -> None:
    at = tl.program_id(0) * length + tl.arange(0, 256)
    weights = tl.exp(tl.load(rows + at) / power)
    tl.store(rows + at, weights / tl.sum(weights, 0))


if shutil.which("nvidia-smi"):
    rows = import_module("torch").zeros(1024, device="cuda")
else:
    rows = SimpleNamespace(dtype=tl.float32, data_ptr=lambda: 0)
    if "IRREDUCE_CAPTURE" not in os.environ:  # or the recorder has done this
        sys.path.append(str(Path(__file__).parents[1] / "reducer" / "capture"))  # Triton's Python has no irreduce
        import_module("no_gpu").pretend(triton, ["cuda", 90, 32])
for launch in range(int(sys.argv[1])):
    sharpen[(4,)](rows, 256, 1 + launch % 50)
Path(sys.argv[2]).write_text(str(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10))
