"""How irreduce's cost grows with the input, and falls with workers."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import IRREDUCE, score, timed
from benchmarks.race import SCRIPTS
from samples.generators import COUNTERS, c_programs, llvm_programs, mlir_programs

_SIZES = "| Input | Calls | Seconds | Peak MB | Operations left | Tokens left |\n|---|---|---|---|---|---|"


def sizes() -> Iterator[str]:
    yield _SIZES
    script = (SCRIPTS / "masked-division.sh").read_text()
    inputs = [(f"{n:,} instructions", llvm_programs.masked_filter(n), ".ll", script) for n in (3_000, 30_000, 300_000)]
    for megabytes in (10, 100):
        text = mlir_programs.weights(megabytes) + mlir_programs.last_index()
        inputs.append((f"{megabytes} MB of constants", text, ".mlir", (SCRIPTS / "mlir-crash.sh").read_text()))
    for shape, make in (
        ("edges into one phi", llvm_programs.wide_switch),
        ("exits of a chain", llvm_programs.early_exits),
    ):
        inputs += [(f"{n:,} {shape}", make(n), ".ll", "grep -q '= urem ' $1") for n in (1_000, 10_000)]
    inputs.append(("300 operations, all needed", llvm_programs.chain(300), ".ll", 'test $(grep -c "= xor" $1) = 300'))
    yield from (_row(*each) for each in inputs)


def _row(title: str, text: str, suffix: str, script: str) -> str:
    got = score("irreduce", text, suffix, script, jobs=1)
    return f"| {title} | {got.calls} | {got.seconds:.1f} | {got.megabytes:.0f} | {got.operations} | {got.tokens:,} |"


def huge() -> Iterator[str]:
    yield _SIZES
    functions = llvm_programs.program(3, 100)
    copies = (functions.replace("@step", f"@part{i}.") for i in range(500_000_000 // len(functions)))
    text = "".join([*copies, llvm_programs.masked_filter(120).replace("udiv", "urem")])
    yield _row(
        f"{len(text) // 10**6} MB, in {text.count('define '):,} functions", text, ".ll", "grep -q '= urem i16' $1"
    )


def workers() -> Iterator[str]:
    yield "| Workers | Calls | Seconds | Speed-up | Operations left |\n|---|---|---|---|---|"
    script = "sleep 1; grep -q ' = phi' $1 && grep -q ' = shl' $1 && grep -q ' = call' $1"
    scores = {jobs: score("irreduce", llvm_programs.program(11, 20), ".ll", script, jobs) for jobs in (1, 8, 32)}
    for jobs, got in scores.items():
        yield f"| {jobs} | {got.calls} | {got.seconds:.1f} | {scores[1].seconds / got.seconds:.1f} | {got.operations} |"


def commands() -> Iterator[str]:
    yield "| Command | Seconds |\n|---|---|"
    with tempfile.TemporaryDirectory() as name:
        Path(name, "small.ll").write_text(llvm_programs.masked_filter(120))
        Path(name, "large.ll").write_text(llvm_programs.masked_filter())
        Path(name, "small.c").write_text(COUNTERS.read_text())
        Path(name, "large.c").write_text(c_programs.mixed(1, 300).replace("table", "cells") + COUNTERS.read_text())
        Path(name, "functions.ll").write_text(llvm_programs.gain_library())
        Path(name, "many").mkdir()
        for seed in range(200):
            Path(name, "many", f"{seed}.ll").write_text(llvm_programs.program(seed, 1))
        for line in (
            "--help",
            "check small.ll -- opt-22 -disable-output",
            "check large.ll -- opt-22 -disable-output",
            "large.ll -p output:udiv --max-calls 2 -j 1 -- cat",
            "large.ll -p output:udiv -j 1 -- opt-22 -S",
            "large.ll -p masked-division -- opt-22 -O3 -S",
            "large.ll -p masked-division --isolate-pass -- opt-22 -O3 -S",
            "large.ll -p masked-division --report report -- opt-22 -O3 -S",
            "small.c -- clang-19 -O2 -c {}",
            "large.c -- clang-19 -O2 -c {}",
            "functions.ll -p miscompile -- opt-19 -passes=indvars -S",
            "triage many --sort-only -- llc-22",
            "bisect small.ll -p masked-division --among 16,19,22 -- opt-{each} -O3 -S",
        ):
            seconds, _, finished = timed([*IRREDUCE, *line.split()], Path(name))
            for result in Path(name).glob("*.reduced*"):
                result.unlink()
            yield f"| `irreduce {line}` | {seconds:.2f}{' (failed)' * (not finished)} |"
