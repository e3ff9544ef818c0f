"""Run irreduce and llvm-reduce on the same samples and scripts, one worker each, and print a Markdown table."""

import argparse
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

from reducer import parse

ROOT = Path(__file__).resolve().parent


class Score(NamedTuple):
    calls: int
    seconds: float
    megabytes: float  # of the largest process, the compiler included
    operations: int
    finished: bool


def operations(file: Path) -> int:
    module = parse(file.read_text(), file.suffix)
    return sum(map(module.format.weight, module.walk()))


def score(tool: list[str], source: Path, script: Path, cap: float) -> Score:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        counted, tally, result = folder / "counted.sh", folder / "tally", folder / f"result{source.suffix}"
        counted.write_text(script.read_text().replace("\n", f"\necho >>{tally}\n", 1))
        counted.chmod(0o755)
        command = [*tool, str(source), "--test", str(counted), "-j", "1", "-o", str(result)]
        started = time.monotonic()
        quiet = subprocess.DEVNULL
        process = subprocess.Popen(command, cwd=folder, stdout=quiet, stderr=quiet, start_new_session=True)
        timer = threading.Timer(cap, os.killpg, (process.pid, signal.SIGINT))
        timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        timer.cancel()
        process.returncode = os.waitstatus_to_exitcode(status)
        seconds = time.monotonic() - started
        left = operations(result if result.exists() else source)
        return Score(tally.stat().st_size, seconds, usage.ru_maxrss / 1024, left, process.returncode == 0)


def row(script: Path, cap: float) -> str:
    source = next(path for path in (ROOT.parent / "samples" / script.stem).iterdir() if path.stem == "input")
    version = re.findall(r"\b(?:opt|llc)-(\d+)", script.read_text())[0]
    ours = score([sys.executable, "-m", "reducer"], source, script, cap)
    theirs = score([f"llvm-reduce-{version}"], source, script, cap)
    cells = [
        f"{a:,.{digits}f} / {b:,.{digits}f} = {a / b:.2f}"
        for a, b, digits in zip(ours, theirs, (0, 1, 0), strict=False)
    ]
    cells += [f"{ours.operations} / {theirs.operations:,}" + ("" if theirs.finished else " (stopped)")]
    return f"| `{script.stem}` | {operations(source):,} | {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="by default, every script in benchmarks/scripts")
    parser.add_argument("--cap", type=float, default=120, help="seconds for one tool on one sample")
    arguments = parser.parse_args()
    print("| Sample | Instructions | Calls | Seconds | Peak MB | Instructions left |\n|---|---|---|---|---|---|")
    for script in sorted((ROOT / "scripts").glob("*.sh")):
        if not arguments.names or script.stem in arguments.names:
            print(row(script, arguments.cap), flush=True)


if __name__ == "__main__":
    main()
