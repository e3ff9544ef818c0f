"""Run the manual's examples that are too slow for CI, in a copy of the tracked files: all, or those of some pages."""

import subprocess
import sys
import tempfile
from pathlib import Path

from test_docs import BLOCK, PAGES

root = Path(__file__).parent.parent
for page in PAGES:
    if sys.argv[1:] and page.name not in sys.argv[1:]:
        continue
    for slow, _, text in BLOCK.findall(page.read_text()):
        if slow:
            with tempfile.TemporaryDirectory() as folder:
                subprocess.run(f"git ls-files -z | xargs -0 cp --parents -t {folder}", shell=True, cwd=root, check=True)
                print(f"{page.name}: {text}", flush=True)
                subprocess.run(["bash", "-ec", text], cwd=folder, check=True)
