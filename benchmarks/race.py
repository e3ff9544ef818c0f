"""irreduce beside its peers, on the same files and scripts."""

from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from matplotlib.figure import Figure

from benchmarks.measure import Score, operations, peers, score
from samples.generators import INPUTS

JOBS = 2
SCRIPTS = Path(__file__).parent / "scripts"


class Sample(NamedTuple):
    name: str
    suffix: str
    text: str
    script: str


def samples() -> Iterator[Sample]:
    """Those that have a script here."""
    for name, make in INPUTS.items():
        if (path := SCRIPTS / f"{Path(name).parent.name}.sh").exists():
            yield Sample(path.stem, Path(name).suffix, make(), path.read_text())


def race(folder: Path, cap: float) -> Iterator[str]:
    yield "| Sample | Operations | Tool | Calls | Seconds | Peak MB | Operations left | Tokens left |"
    yield "|---|---|---|---|---|---|---|---|"
    scores: dict[str, dict[str, Score]] = {}
    for sample, suffix, text, script in samples():
        for tool in ("irreduce", *peers(suffix, script)):
            # llvm-reduce crashes on MIR with more than one worker.
            got = score(tool, text, suffix, script, 1 if suffix == ".mir" else JOBS, cap)
            scores.setdefault(sample, {})[tool] = got
            ending = "" if got.finished else " (stopped)" if got.seconds >= cap else " (failed)"
            first = f"`{sample}` | {operations(text, suffix):,}" if tool == "irreduce" else " | "
            left = "not IR" if got.operations is None else f"{got.operations:,}"
            cells = tool + ending, f"{got.calls:,}", f"{got.seconds:.1f}"
            yield f"| {first} | {' | '.join(cells)} | {got.megabytes:.0f} | {left} | {got.tokens:,} |"
    pairs = [(row["irreduce"], got) for row in scores.values() for tool, got in row.items() if "llvm-reduce" in tool]
    if pairs:
        calls = geometric_mean(ours.calls / theirs.calls for ours, theirs in pairs)
        seconds = geometric_mean(ours.seconds / theirs.seconds for ours, theirs in pairs)
        yield f"\nAgainst llvm-reduce, in geometric mean: {calls:.2f} of its calls, and {seconds:.2f} of its time."
    _plot(scores, folder / "size-against-calls.png")


def _plot(scores: dict[str, dict[str, Score]], path: Path) -> None:
    rows = -(-len(scores) // 3)
    figure = Figure(figsize=(11, 2.8 * rows), layout="constrained")
    for position, (sample, row) in enumerate(scores.items(), 1):
        axes = figure.add_subplot(rows, 3, position, title=sample, xscale="log", yscale="log")
        for tool, got in row.items():
            axes.step(range(1, len(got.sizes) + 1), got.sizes, where="post", label=tool)
        axes.legend(fontsize="small")
    figure.supxlabel("calls")
    figure.supylabel("bytes in the smallest interesting file")
    figure.savefig(path, dpi=80)
