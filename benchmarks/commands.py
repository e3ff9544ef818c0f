"""Each command on a small and a large input, through the command line and through the API."""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir
from functools import partial
from pathlib import Path

import reducer
from benchmarks.measure import IRREDUCE, timed
from samples.generators import COUNTERS, c_programs, llvm_programs, mlir_programs

SAMPLES = COUNTERS.parent.parent
Call = Callable[[str], object]
_O3, _INDVARS = "opt-22 -O3 -S", "opt-19 -passes=indvars -S"


def _sample(name: str) -> str:
    return (SAMPLES / name).read_text()


def _write_inputs(folder: Path, is_large: bool) -> None:
    filler = c_programs.mixed(7, 300).replace("table", "cells") if is_large else ""
    others = llvm_programs.program(9, 200) if is_large else ""
    (folder / "filter.ll").write_text(llvm_programs.masked_filter(36_000 if is_large else 180))
    (folder / "library.ll").write_text(llvm_programs.gain_library() + others.replace("@step", "@other"))
    (folder / "counters.c").write_text(filler + COUNTERS.read_text())
    (folder / "loops.mlir").write_text(mlir_programs.weights(20 * is_large) + mlir_programs.last_index())
    (folder / "hang.ll").write_text(_sample(f"legalizer-hang/{'input' if is_large else 'result'}.ll"))
    (folder / "calls.ll").write_text(llvm_programs.fan_out(21) + others)
    (folder / "many").mkdir()
    for seed in range(200 if is_large else 10):
        (folder / "many" / f"{seed}.ll").write_text(llvm_programs.program(seed, 1))


def _commands() -> Iterator[tuple[str, Call | None]]:
    """With the call that does the same, given the command's file."""
    masked = partial(reducer.reduce, predicate="masked-division", compiler=_O3)
    yield "check filter.ll -- opt-22 -disable-output", partial(reducer.check, compiler="opt-22 -disable-output")
    yield f"filter.ll -p masked-division -- {_O3}", masked
    yield f"filter.ll -p masked-division --isolate-pass -- {_O3}", partial(masked, isolate_pass=True)
    yield f"filter.ll -p masked-division --report report -- {_O3}", partial(masked, report="report")
    yield "loops.mlir -- mlir-opt-19 --canonicalize", partial(reducer.reduce, compiler="mlir-opt-19 --canonicalize")
    yield "counters.c -- clang-19 -O2 -c {}", partial(reducer.reduce, compiler="clang-19 -O2 -c {}")
    yield f"library.ll -p miscompile -- {_INDVARS}", partial(reducer.reduce, predicate="miscompile", compiler=_INDVARS)
    for file, predicate, compiler in (
        ("hang.ll", "timeout:1", "llc-19 -O0 -global-isel"),
        ("calls.ll", "memory:150M", "opt-22 -passes=always-inline -disable-output"),
    ):
        yield f"{file} -p {predicate} -- {compiler}", partial(reducer.reduce, predicate=predicate, compiler=compiler)
    yield "triage many --sort-only -- llc-22", partial(reducer.triage, compiler="llc-22", output="out", reduces=False)
    yield "bisect filter.ll -p masked-division --among 16,19,22 -- opt-{each} -O3 -S", None


def commands() -> Iterator[str]:
    yield "| `irreduce` | Small | Small, API | Large | Large, API |\n|---|---|---|---|---|"
    with tempfile.TemporaryDirectory() as name:
        for size in ("small", "large"):
            Path(name, size).mkdir()
            _write_inputs(Path(name, size), size == "large")
        for line, call in _commands():
            cells = [cell for size in ("small", "large") for cell in _timed_both_ways(Path(name, size), line, call)]
            yield f"| `{line}` | {' | '.join(cells)} |"
        yield f"| `--help` | {timed([*IRREDUCE, '--help'], Path(name))[0]:.2f} | | | |"


def _timed_both_ways(inputs: Path, line: str, call: Call | None) -> tuple[str, str]:
    """Each in a copy of the inputs, so that nothing is resumed."""
    with tempfile.TemporaryDirectory() as name:
        seconds, _, finished = timed([*IRREDUCE, *line.split()], shutil.copytree(inputs, Path(name, "command")))
        by_command = f"{seconds:.2f}{' (failed)' * (not finished)}"
        if not call:
            return by_command, ""
        with chdir(shutil.copytree(inputs, Path(name, "call"))):
            started = time.monotonic()
            call(next(filter(os.path.exists, line.split())))
            return by_command, f"{time.monotonic() - started:.2f}"
