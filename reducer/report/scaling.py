"""Find the number in a result that its cost grows with, such as a shape or a trip count, and how steeply."""

import re
from math import log2
from typing import NamedTuple

from reducer.oracle.oracle import Oracle
from reducer.predicates.case import Invocation
from reducer.predicates.harness import Harness
from reducer.predicates.predicate import Predicate

RESIZE = "resize.py"
_STEP = "measure the growth"
# The first alternative takes whole lines of layouts and metadata, whose numbers are no sizes.
_PLACES = (
    r"(?m)^(?:[#!]|module|target|attributes).*|(?:align|divisibility =) \d+|(?:(?<=[<\[( ])|(?<=\dx))({})(?![.\d])"
)
_MOST_SIZES, _LEAST_SIZE, _HALVINGS = 4, 8, 4
_SHARE = 3  # the first run gets this fraction of the limit; if it needs more, that size is not what matters
_LEAST_GROWTH = 1.7  # for a doubling; less may be start-up and noise
_LAWS = {1: "about linear", 2: "about quadratic", 3: "about cubic"}


class Point(NamedTuple):
    size: int
    cost: float
    good: float | None  # under the good compiler


class Scaling(NamedTuple):
    size: int  # as the result has it
    points: list[Point]  # each at twice the size of the one before
    unit: str

    @property
    def pattern(self) -> str:
        return _PLACES.format(self.size)

    @property
    def factor(self) -> float:
        return self.points[-1].cost / self.points[-2].cost

    def __str__(self) -> str:
        law = _LAWS.get(round(log2(self.factor)), "steeper than cubic")
        last = f"from {self.points[-2].size} to {self.points[-1].size}"
        growth = f"it takes {self.factor:.1f} times the {self.unit} {last}"
        return f"With other sizes for the {self.size}, {growth}: {law}"


def find_scaling(text: str, predicate: Predicate, invocation: Invocation, oracle: Oracle) -> Scaling | None:
    """Only smaller sizes are tried, so this takes less than the result itself does."""
    if not predicate.cost_unit:
        return None
    numbers = {int(found[1]) for found in re.finditer(_PLACES.format(r"\d+"), text) if found[1]}
    sizes = sorted((size for size in numbers if size >= _LEAST_SIZE), reverse=True)[:_MOST_SIZES]
    found = (Scaling(size, _points(text, size, predicate, invocation, oracle), predicate.cost_unit) for size in sizes)
    growing = [each for each in found if len(each.points) > 1 and each.factor >= _LEAST_GROWTH]
    return max(growing, key=lambda each: each.factor, default=None)


def _points(text: str, size: int, predicate: Predicate, invocation: Invocation, oracle: Oracle) -> list[Point]:
    points: list[Point] = []
    for smaller in filter(None, (size >> halvings for halvings in range(_HALVINGS, 0, -1))):
        limit = predicate.limit and predicate.limit / (1 if points else _SHARE)
        resized = re.sub(_PLACES.format(size), lambda found: str(smaller) if found[1] else found[0], text)  # noqa: B023
        ticket = oracle.call(_STEP, limit, Harness.costs, predicate, resized, limit, invocation)
        cost, good = outcome if isinstance(outcome := oracle.wait(ticket).outcome, tuple) else (None, None)
        if cost:
            points.append(Point(smaller, cost, good))
        elif points or cost is None:
            break
    return points
