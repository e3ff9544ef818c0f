"""Run one reducer on one file with one script, and measure it from outside."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path
from typing import NamedTuple

from reducer import ParseError, parse

IRREDUCE = [sys.executable, "-m", "reducer"]
_TOKEN = re.compile(r'"[^"\n]*"|[%@^#!]?[\w.$-]+|\S')


class Score(NamedTuple):
    calls: int
    seconds: float
    megabytes: float  # of the reducer's main process
    operations: int | None  # None for a result that is not well formed
    tokens: int
    finished: bool
    sizes: list[int]  # of the smallest interesting file so far, in bytes, after each call
    test_cpu: float  # seconds, as the script itself has counted them


def operations(text: str, suffix: str) -> int | None:
    try:
        return len(parse(text, suffix).ops())
    except ParseError:
        return None


def peers(suffix: str, script: str) -> list[str]:
    """Those that are installed, of the release that the script runs."""
    release = "".join(re.findall(r"\b(?:opt|llc)(-\d+)", script)[:1])
    names = [f"mlir-reduce{release}", "cvise", "shrinkray"] if suffix == ".mlir" else [f"llvm-reduce{release}"]
    return list(filter(shutil.which, names))


def label(tool: str) -> str:
    """A tool is a program's name, or a folder with another release of irreduce."""
    if not os.path.isdir(tool):
        return tool
    return "irreduce " + str(tomllib.loads(Path(tool, "pyproject.toml").read_text())["project"]["version"])


def _command(tool: str, source: Path, test: Path, result: Path, jobs: int) -> list[str]:
    """C-Vise and Shrink Ray reduce the source in place."""
    if tool == "cvise":
        return [tool, "--not-c", "--tidy", "--n", str(jobs), str(test), source.name]
    if tool == "shrinkray":
        flags = "--ui basic --no-llm --no-history --assume-deterministic --formatter none --input-type arg"
        return [tool, *flags.split(), "--parallelism", str(jobs), str(test), str(source)]
    if tool.startswith("mlir-reduce"):
        return [tool, str(source), f"-reduction-tree=traversal-mode=0 test={test}", "-o", str(result)]
    program = [tool]
    if tool == "irreduce":
        program = IRREDUCE
    elif os.path.isdir(tool):
        program = ["env", f"PYTHONPATH={tool}", *IRREDUCE]
    return [*program, str(source), "--test", str(test), "-j", str(jobs), "-o", str(result)]


def timed(command: list[str], folder: Path, cap: float = 600) -> tuple[float, float, bool]:
    """Seconds, peak megabytes, and whether it ended well by itself."""
    started, quiet = time.monotonic(), subprocess.DEVNULL
    environment = os.environ | {"TMPDIR": str(folder)}
    process = subprocess.Popen(
        command, cwd=folder, stdin=quiet, stdout=quiet, stderr=quiet, env=environment, start_new_session=True
    )
    peak, endings = 0, [(cap + 5, signal.SIGKILL), (cap, signal.SIGINT)]
    while process.poll() is None:
        # Not from `wait4`, whose figure starts at this process's own.
        peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()))])
        if endings and time.monotonic() - started > endings[-1][0]:
            os.killpg(process.pid, endings.pop()[1])
        time.sleep(0.01)
    seconds = time.monotonic() - started
    return seconds, peak / 1024, not process.returncode and seconds < cap


def score(tool: str, text: str, suffix: str, script: str, jobs: int, cap: float = 600) -> Score:
    """`script` is a line of shell that takes the file as `$1`."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        source, result, test, tally = (folder / each for each in (f"input{suffix}", f"result{suffix}", "test", "tally"))
        verdict = "test $status != 0" if tool.startswith("mlir-reduce") else "exit $status"
        test.write_text(
            f'#!/bin/bash\nulimit -c 0\nset -- "${{1:-{source.name}}}"\n(\n{script}\n)\nstatus=$?\n'
            f'echo $status $(wc -c < "$1") >> {shlex.quote(str(tally))}\n'
            f"times >> {shlex.quote(str(tally))}\n{verdict}\n"
        )
        test.chmod(0o755)
        source.write_text(text)
        tally.touch()
        seconds, megabytes, finished = timed(_command(tool, source, test, result, jobs), folder, cap)
        sizes = [len(text)]
        for status, size in re.findall(r"^(\d+) (\d+)$", tally.read_text(), re.M):
            sizes.append(min(sizes[-1], int(size)) if status == "0" else sizes[-1])
        left = (result if result.exists() and result.stat().st_size else source).read_text(errors="replace")
        tokens = len(_TOKEN.findall(re.sub("//.*" if suffix == ".mlir" else ";.*", "", left)))
        test_cpu = sum(map(float, re.findall(r"m([\d.]+)s", tally.read_text())))
        return Score(len(sizes) - 1, seconds, megabytes, operations(left, suffix), tokens, finished, sizes, test_cpu)
