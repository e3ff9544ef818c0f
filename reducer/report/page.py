"""What the HTML page shows, as plain data."""

from collections import Counter
from itertools import groupby, pairwise
from math import log10
from typing import NamedTuple

from reducer.input.source import Source
from reducer.output.result import Result, Step
from reducer.report.scaling import Scaling

WIDTH, HEIGHT = 400, 160
_CONTEXT = 2  # lines round a surviving one
_WHOLE, _LARGEST_FOLDED = 200, 4 << 20  # lines; bytes


class Chart(NamedTuple):
    unit: str
    end: str
    points: str
    ticks: list[tuple[float, str]]


class Stretch(NamedTuple):
    folded: bool
    lines: list[tuple[int, str, bool]]  # number, text, whether it survives


def facts(result: Result, source: Source, scaling: Scaling | None) -> dict[str, object]:
    steps = [Step(0, 0, result.before.operations, ""), *result.steps]
    steps.append(Step(result.seconds, result.calls, result.after.operations, ""))
    gains: Counter[str] = Counter()
    for before, after in pairwise(steps):
        gains[after.by] += before.operations - after.operations
    wins = Counter(step.by for step in result.steps)
    return {
        "name": source.path.name,
        "size": (WIDTH, HEIGHT),
        "charts": [_chart(steps, "seconds"), _chart(steps, "calls")],
        "curves": _curves(scaling) if scaling else [],
        "passes": [(name, calls, wins[name], gains[name]) for name, calls in result.calls_by_pass.items()],
        "stretches": _stretches(source.text, set(result.lines)),
        "holds_all": len(source.text) <= _LARGEST_FOLDED,
    }


def _chart(steps: list[Step], unit: str) -> Chart:
    """Size on a logarithmic scale, since most of it goes in the first few calls."""
    top, end = max(1, log10(max(1, *(step.operations for step in steps)))), getattr(steps[-1], unit) or 1

    def height(operations: int) -> float:
        return round(HEIGHT * (1 - log10(max(1, operations)) / top), 1)

    corners = ((getattr(after, unit), step.operations) for before, after in pairwise(steps) for step in (before, after))
    points = " ".join(f"{WIDTH * x / end:.1f},{height(y)}" for x, y in [(0, steps[0].operations), *corners])
    return Chart(unit, f"{end:,.4g}", points, [(height(10**i), f"{10**i:,}") for i in range(int(top) + 1)])


def _curves(scaling: Scaling) -> list[str]:
    """Give the points of the compiler and of any good one, with both axes logarithmic, so that a power is a line."""
    curves = [[point.cost for point in scaling.points], [point.good or 0 for point in scaling.points]]
    curves = [[log10(cost) for cost in costs] for costs in curves if all(costs)]
    low, high = min(map(min, curves)), max(map(max, curves))
    sizes = [log10(point.size) for point in scaling.points]
    across = [WIDTH * (size - sizes[0]) / (sizes[-1] - sizes[0]) for size in sizes]
    return [
        " ".join(f"{x:.1f},{HEIGHT * (high - y) / (high - low):.1f}" for x, y in zip(across, each, strict=True))
        for each in curves
    ]


def _stretches(text: str, surviving: set[int]) -> list[Stretch]:
    lines = [(number, line.rstrip(), number in surviving) for number, line in enumerate(text.split("\n"), 1)]
    near = {number + offset for number in surviving for offset in range(-_CONTEXT, _CONTEXT + 1)}
    runs = groupby(lines, key=lambda line: len(lines) > _WHOLE and line[0] not in near)
    return [Stretch(folded, list(run)) for folded, run in runs]
