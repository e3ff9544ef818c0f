"""How irreduce's cost grows with the input, and falls with workers."""

import os
from collections.abc import Iterator

from benchmarks.measure import label, score
from benchmarks.race import SCRIPTS
from samples.generators import llvm_programs, mlir_programs

_COMPARED = ("300,000 instructions", "100 MB of constants")
_SIZES = "| Input | Calls | Seconds | Peak MB | Operations left | Tokens left |\n|---|---|---|---|---|---|"


def sizes(tools: list[str]) -> Iterator[str]:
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
    yield from (_row("irreduce", *each) for each in inputs)
    for tool in tools[1:]:
        yield from (_row(tool, f"{title}, {label(tool)}", *rest) for title, *rest in inputs if title in _COMPARED)


def _row(tool: str, title: str, text: str, suffix: str, script: str) -> str:
    got = score(tool, text, suffix, script, jobs=1)
    return f"| {title} | {got.calls} | {got.seconds:.1f} | {got.megabytes:.0f} | {got.operations} | {got.tokens:,} |"


def huge() -> Iterator[str]:
    yield _SIZES
    functions = llvm_programs.program(3, 100)
    copies = (functions.replace("@step", f"@part{i}.") for i in range(500_000_000 // len(functions)))
    text = "".join([*copies, llvm_programs.masked_filter(120).replace("udiv", "urem")])
    yield _row(
        "irreduce",
        f"{len(text) // 10**6} MB, in {text.count('define '):,} functions",
        text,
        ".ll",
        "grep -q '= urem i16' $1",
    )


def workers() -> Iterator[str]:
    yield "| Workers | Calls | Seconds | Speed-up | Operations left |\n|---|---|---|---|---|"
    script = "sleep 1; grep -q ' = phi' $1 && grep -q ' = shl' $1 && grep -q ' = call' $1"
    scores = {jobs: score("irreduce", llvm_programs.program(11, 20), ".ll", script, jobs) for jobs in (1, 8, 32)}
    for jobs, got in scores.items():
        yield f"| {jobs} | {got.calls} | {got.seconds:.1f} | {scores[1].seconds / got.seconds:.1f} | {got.operations} |"


def own_cpu(tools: list[str]) -> Iterator[str]:
    """The script adds up its own CPU time. The rest is the reducer's, start-up and workers included."""
    yield "| Tool | Calls | Milliseconds a call | Own CPU seconds | Share of all CPU |\n|---|---|---|---|---|"
    script = "llc-22 -O0 -o /dev/null $1 && grep -q ' = shl' $1 && grep -q ' = phi' $1 && grep -q ' = call' $1"
    for tool in tools:
        before = sum(os.times()[2:4])
        got = score(tool, llvm_programs.program(11, 20), ".ll", script, jobs=1)
        total = sum(os.times()[2:4]) - before
        own, each = total - got.test_cpu, 1000 * got.test_cpu / got.calls
        yield f"| {label(tool)} | {got.calls} | {each:.0f} | {own:.2f} | {own / total:.0%} |"
