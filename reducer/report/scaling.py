"""Find what a result's cost grows with, such as a shape, a trip count or a number of blocks, and by which law."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil, exp, floor, inf, log
from statistics import linear_regression
from typing import NamedTuple

from reducer.errors import ParseError
from reducer.ir import Format
from reducer.ir.calls import in_call_order
from reducer.oracle.oracle import Oracle
from reducer.predicates.case import Invocation
from reducer.predicates.harness import Harness
from reducer.predicates.predicate import Predicate
from reducer.syntax.families import Family, Hole, by_number
from reducer.syntax.repeats import LEAST_COUNT, by_count

RESIZE = "resize.py"
_STEP = "measure the growth"
_HALVINGS, _COUNTS = 4, 8  # how many sizes of a number and of a count are measured
_LEAST_TOP = 10  # where it is cheap, a count goes at least this far; below it, an exponential looks like a power
_DEAR = 0.25  # of the time limit; a run that takes so long is the last of its family
_NOISE = 0.25  # of what an empty file costs; a smaller excess over that tells nothing
_FITTED = 3  # points, the largest, since the terms of lower order weigh least there
_POWERS = {1: "linear", 2: "quadratic", 3: "cubic", 4: "quartic"}
_NEAR = 0.3  # a power that is further from a whole number does not get its name
_CLEAR = 4  # times an empty file's cost; nearer to that, an error in it bends the power


class Point(NamedTuple):
    size: int
    cost: float
    good: float | None  # under the good compiler


class Scaling(NamedTuple):
    family: Family
    points: list[Point]
    unit: str
    base: float  # what a file with next to nothing in it costs
    beyond: Point | None = None  # the next size, with the time limit that it has passed as its cost

    @property
    def jumps(self) -> bool:
        """Tell whether it goes from cheap to past the limit in a step that no usual power makes, as a hang does too."""
        if not self.beyond or len(self.points) < 2 or (self.family.is_count and len(self.fitted) > 1):
            return False
        last = self.points[-1]
        return bool(self.beyond.cost / last.cost > (self.beyond.size / last.size) ** max(_POWERS))

    @property
    def fitted(self) -> list[Point]:
        return [point for point in self.points if point.cost > (1 + _NOISE) * self.base][-_FITTED:]

    def _logarithms(self) -> tuple[list[float], list[float]]:
        return [log(point.size) for point in self.fitted], [log(point.cost - self.base) for point in self.fitted]

    @property
    def power(self) -> float:
        return linear_regression(*self._logarithms()).slope if len(self.fitted) > 1 else 0

    @property
    def law(self) -> str:
        what, power = self.family.what, self.power
        if self.family.is_count and round(power) > max(_POWERS):
            factor = exp(linear_regression([point.size for point in self.fitted], self._logarithms()[1]).slope)
            return f"about exponential in {what} ({factor:.1f} times as much for each one more)"
        is_exact = all(point.cost > _CLEAR * self.base for point in self.fitted)
        return f"{_named(power, is_exact)} in {what} (a power of {power:.1f})"

    def __str__(self) -> str:
        if self.beyond and self.jumps:
            cheap, (size, limit, _) = self.points[-1], self.beyond
            measured = f"{cheap.cost:,.4g} {self.unit} at {cheap.size}, and more than {limit:g} at {size}"
            return f"The cost jumps with {self.family.what}: {measured}"
        first, *_, last = self.fitted
        measured = f"{first.cost:,.4g} {self.unit} at {first.size}, and {last.cost:,.4g} at {last.size}"
        return f"The cost is {self.law}: {measured}"

    def statements(self) -> Iterator[str]:
        """Give the Python that prints the file for the size `n`."""
        for parts, until in self.family.stretches:
            quoted = "".join(map(_quoted, parts))
            yield (f"for i in range(1, {until}):\n    " if until else "") + f"print(f'''{quoted}''', end='')"


def _named(power: float, is_exact: bool) -> str:
    if round(power) > max(_POWERS):
        return "steeper than quartic"
    if is_exact and abs(power - round(power)) > _NEAR and {floor(power), ceil(power)} <= _POWERS.keys():
        return f"between {_POWERS[floor(power)]} and {_POWERS[ceil(power)]}"
    return f"about {_POWERS[round(power)]}"


def _quoted(part: str | Hole) -> str:
    if isinstance(part, Hole):
        return f"{{{part}}}" if part.by_size or part.by_turn else str(part)
    lines = (line.encode("unicode_escape").decode() for line in part.split("\n"))
    return "\n".join(lines).replace("'", r"\'").replace("{", "{{").replace("}", "}}")


def find_scaling(
    text: str, format_: Format, predicate: Predicate, invocation: Invocation, oracle: Oracle
) -> Scaling | None:
    """Give the first family whose cost outgrows its size, or else one whose cost jumps or grows at all."""
    families = _families(text, format_) if predicate.cost_unit else []
    if not families:
        return None
    meter, empty = _Meter(predicate, invocation, oracle), format_.healthy(text)
    base, other = (empty and meter.costs(empty)[0]) or 0, None
    for family in families:
        scaling = meter.measure(Scaling(family, [], predicate.cost_unit, base))
        if round(scaling.power) > 1:
            return scaling
        other = other or (scaling if round(scaling.power) == 1 or scaling.jumps else None)
    return other


def _families(text: str, format_: Format) -> list[Family]:
    """Give the likeliest first."""
    counts: list[Family] = []
    with suppress(ParseError):
        counts += by_count(str(in_call_order(format_.read(text))))
    return sorted([*counts, *by_number(text)], key=lambda family: family.size < LEAST_COUNT)


class _Meter(NamedTuple):
    predicate: Predicate
    invocation: Invocation
    oracle: Oracle

    def costs(self, text: str, share: float = 1) -> tuple[float | None, float | None]:
        limit = (self.predicate.limit or self.oracle.deadline()) * share
        task = Harness.costs, self.predicate, text, limit, self.invocation
        ticket = self.oracle.call(_STEP, None, *task, deadline=self.oracle.deadline(limit))
        return outcome if isinstance(outcome := self.oracle.wait(ticket).outcome, tuple) else (0, None)

    def _sizes(self, family: Family) -> list[int]:
        """Where the result passes a limit, only smaller files can be measured."""
        is_bounded = self.predicate.limit or self.predicate.memory
        if not family.is_count:
            top = family.size >> 1 if is_bounded else family.size << 1
            return sorted({top >> halvings for halvings in range(_HALVINGS)} - {0})
        top = family.size - 1 if is_bounded else max(2 * family.size, _LEAST_TOP)
        sizes = {top * step // _COUNTS for step in range(1, _COUNTS)} | {top - 1, top}
        return sorted(size for size in sizes if size >= 2)

    def measure(self, scaling: Scaling) -> Scaling:
        """If the smallest file of a family is dear already, its size is not what matters."""
        limit, too_dear = self.predicate.limit, scaling.family.size
        for size in self._sizes(scaling.family):
            cost, good = self.costs(scaling.family.text(size), 1 if scaling.points else _DEAR)
            if cost is None:
                too_dear = size
                break
            if cost:
                scaling = scaling._replace(points=[*scaling.points, Point(size, cost, good)])
            if len(scaling.fitted) == _FITTED and cost > _DEAR * (limit or inf):
                return scaling
        return scaling._replace(beyond=Point(too_dear, limit, None) if limit else None)
