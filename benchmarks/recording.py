"""What recording costs a program that compiles 50 kernels, with an empty cache on both sides."""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from reducer.capture.builds import BuildWatcher
from reducer.capture.kernels import Recorder
from reducer.capture.watcher import Program, watch

_RUNS = 3


def _run(launches: int, is_recorded: bool) -> tuple[float, int]:
    """Give the seconds, and the program's peak megabytes."""
    with tempfile.TemporaryDirectory() as name:
        peak = Path(name, "peak")
        command = ["python3", str(Path(__file__).with_name("many_kernels.py")), str(launches), str(peak)]
        started = time.monotonic()
        if is_recorded:
            recorder = Recorder(Path(name), 60, None if shutil.which("nvidia-smi") else "cuda:90")
            build = BuildWatcher(Path(name), 60, None)
            watch(Program(command), [recorder, build], launching=build.launching)
            assert sum(bool(each.launch) for each in recorder.compiles(False)) == 50
        else:
            subprocess.run(command, env=os.environ | {"TRITON_CACHE_DIR": name}, check=True)
        return time.monotonic() - started, int(peak.read_text())


def recording() -> Iterator[str]:
    yield "| Launches | Seconds | Recorded | Ratio | MB | Recorded |\n|---|---|---|---|---|---|"
    for launches in (10_000, 200_000):
        pairs = [(_run(launches, False), _run(launches, True)) for _ in range(_RUNS)]
        (plain, plain_peak), (recorded, peak) = map(min, zip(*pairs, strict=True))
        yield f"| {launches:,} | {plain:.1f} | {recorded:.1f} | {recorded / plain:.2f} | {plain_peak} | {peak} |"
