"""How irreduce's cost grows with the input, and falls with workers."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import IRREDUCE, score, timed
from benchmarks.race import SCRIPTS
from samples.generators import llvm_programs, mlir_programs


def sizes() -> Iterator[str]:
    yield "| Input | Calls | Seconds | Peak MB | Operations left |\n|---|---|---|---|---|"
    script = (SCRIPTS / "masked-division.sh").read_text()
    inputs = [(f"{n:,} instructions", llvm_programs.masked_filter(n), ".ll", script) for n in (3_000, 30_000, 300_000)]
    for megabytes in (10, 100):
        text = mlir_programs.weights(megabytes) + mlir_programs.last_index()
        inputs.append((f"{megabytes} MB of constants", text, ".mlir", (SCRIPTS / "mlir-crash.sh").read_text()))
    for title, *case in inputs:
        got = score("irreduce", case[0], case[1], case[2], jobs=1)
        yield f"| {title} | {got.calls} | {got.seconds:.1f} | {got.megabytes:.0f} | {got.operations} |"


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
        for line in (
            "--help",
            "check small.ll -- opt-22 -disable-output",
            "check large.ll -- opt-22 -disable-output",
            "large.ll -p output:udiv --max-calls 2 -j 1 -- cat",
            "large.ll -p output:udiv -j 1 -- opt-22 -S",
            "large.ll -p masked-division -- opt-22 -O3 -S",
            "large.ll -p masked-division --isolate-pass -- opt-22 -O3 -S",
            "bisect small.ll -p masked-division --among 16,19,22 -- opt-{each} -O3 -S",
        ):
            seconds, _, finished = timed([*IRREDUCE, *line.split()], Path(name))
            for result in Path(name).glob("*.reduced*"):
                result.unlink()
            yield f"| `irreduce {line}` | {seconds:.2f}{' (failed)' * (not finished)} |"
