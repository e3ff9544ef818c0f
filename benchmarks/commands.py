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
_VECTORIZE, _MERGE = "opt-22 -passes=loop-vectorize -S", "mlir-opt-16 --canonicalize"
_HEALTHY_KERNELS = """
@triton.jit
def fill(out, value: tl.constexpr):
    tl.store(out + tl.arange(0, 64), value)


for value in range({count}):
    fill[(1,)](Tensor(), value)
"""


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
    for file, name in (("blocks.mlir", "block-merging"), ("kernel.ttir", "triton-wrong-code")):
        (folder / file).write_text(_sample(f"{name}/{'input' if is_large else 'result'}{Path(file).suffix}"))
    (folder / "notes.ll").write_text(_sample("varying-output/result.ll") + others)
    healthy = _HEALTHY_KERNELS.format(count=20) if is_large else ""
    (folder / "model.py").write_text(_sample("python/model.py").replace("\nbalance[", f"{healthy}\nbalance["))
    shutil.copytree(SAMPLES / "builds/scheduler", folder / "project")
    (folder / "project/src/counters.c").write_text(filler + _sample("builds/scheduler/src/counters.c"))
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
    growth = partial(reducer.reduce, predicate="growth:10,of=arguments", compiler=_MERGE, report="report")
    yield f"blocks.mlir -p growth:10,of=arguments --report report -- {_MERGE}", growth
    varies = partial(reducer.reduce, predicate="varies", compiler=_VECTORIZE, max_calls=20)
    yield f"notes.ll -p varies --max-calls 20 -- {_VECTORIZE}", varies
    for predicate in ("miscompile", "exceeds:shared,limit=1024"):
        of_kernel = partial(reducer.reduce, predicate=predicate, compiler=reducer.Triton("cuda:90"), max_calls=20)
        yield f"kernel.ttir -p {predicate} --target cuda:90 --max-calls 20", of_kernel
    program, build = reducer.Program(["python", "model.py"]), reducer.Program(["make", "-C", "project"])
    yield "--target cuda:80 -- python model.py", lambda _: reducer.reduce(program, compiler=reducer.Triton("cuda:80"))
    yield "-- make -C project", lambda _: reducer.reduce(build)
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
