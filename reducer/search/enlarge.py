"""Make a winner slow enough, where it has finished within the stated limit, by more repeats or larger shapes.

Going back to an earlier winner instead would bring back operations, and each then takes long to drop again.
"""

from collections import defaultdict
from functools import partial
from math import ceil, log, log2, prod

from reducer.errors import ParseError
from reducer.ir import Module
from reducer.ir.calls import in_call_order
from reducer.ir.format import Unrepairable
from reducer.oracle.candidate import Candidate
from reducer.oracle.limit import MARGIN, SLOWER
from reducer.oracle.oracle import Outcome
from reducer.passes import shrink_shapes
from reducer.passes.registry import NARROW, pass_in
from reducer.passes.retype import retyping
from reducer.passes.type_classes import Part, TypeClasses
from reducer.rewrite import rewrite
from reducer.search.journal import step
from reducer.search.search import Search
from reducer.search.state import State
from reducer.syntax.repeats import LEAST_COUNT, by_count

ENLARGE, _SHRINK = "enlarge", pass_in(shrink_shapes).name
_TICK = 0.01  # seconds; CPU time is not measured more finely
_MOST_STEPS = 8  # each costs up to a whole limit
_SMALL = 16  # elements on an axis; a hang seldom needs more, and a blow-up seldom does with so few
_REPEATS = 0  # the first way to enlarge; the others each double some sizes

type _Grown = tuple[float, Candidate] | None  # and by which factor


class Enlarging:
    def __init__(self, search: Search) -> None:
        self._search = search
        self._steps = 0
        self.start_afresh()

    def start_afresh(self) -> None:
        """What was found of one module says nothing of the next."""
        self._way = _REPEATS
        self._last: tuple[Candidate, float] | None = None  # a winner, and the factor by which it was enlarged

    @property
    def has_added_operations(self) -> bool:
        return self._way == _REPEATS

    def try_larger(self) -> bool:
        """The newest winner has finished in time. Tell whether a larger one has taken its place."""
        search = self._search
        self._steps += 1
        has_grown = self._steps <= _MOST_STEPS and self._grows()
        search.update(barred=frozenset([_SHRINK] if has_grown else []), current=search.state.best)
        return has_grown

    def _grows(self) -> bool:
        """The first step does not depend on any time, so a spare worker can test it beside the confirmation."""
        search, winner, wanted = self._search, self._search.state.best, MARGIN
        if self._last and (short := search.oracle.short):
            before, factor = self._last
            seconds = seconds_of(search, winner)
            power = log(seconds / seconds_of(search, before), factor)
            if power < log2(SLOWER):  # that size has nothing to do with the stall
                winner, self._way = before, self._way + 1
            else:
                wanted = (MARGIN * short.full / seconds) ** (1 / power)
        search.update(current=winner)
        classes = search.once(partial(TypeClasses, winner.module, of_sizes=True))
        sizes = search.once(partial(_sizes, classes)) if _SHRINK in search.passes else []
        ways = [partial(self._repeated, winner), *(partial(self._doubled, winner, classes, each) for each in sizes)]
        for way in ways[self._way :]:
            grown = search.once(partial(way, wanted))
            if grown and self._takes_over(grown[1]):
                self._last = winner, grown[0]
                return True
            self._way, wanted = self._way + 1, MARGIN
        return False

    def _repeated(self, winner: Candidate, factor: float) -> _Grown:
        """This undoes a part of the narrowing, and stays smaller than the input."""
        search, input_ = self._search, self._search.state.winners[0].candidate
        if NARROW not in search.passes or not winner.format.structured:
            return None
        family = next(by_count(str(in_call_order(winner.module))), None)
        if not family or family.size < LEAST_COUNT:
            return None
        size = max(family.size + 1, ceil(min(factor, input_.tokens / winner.tokens) * family.size))
        try:
            module = rewrite(winner.format.read(family.text(size)), [], search.style)
        except ParseError, Unrepairable:
            return None
        return size / family.size, Candidate(module, str(module), winner.invocation)

    def _doubled(self, winner: Candidate, classes: TypeClasses, sizes: dict[Part, int], factor: float) -> _Grown:
        for doublings in range(max(1, ceil(log2(factor))), 0, -1):
            if larger := _resized(self._search, winner, classes, sizes, 2**doublings):
                return 2**doublings, larger
        return None

    def _takes_over(self, larger: Candidate) -> bool:
        """Put it in the place of the winners that are no larger, unless one of those is confirmed."""
        search, winners = self._search, self._search.state.winners
        kept = search.once(lambda: sum(larger < win.candidate for win in winners[:-1]))
        if kept <= last_to_hold(search, search.oracle.full_limit) or not search.holds(ENLARGE, lambda: larger):
            return False
        search.step_back(kept - 1)
        search.accept(larger, ENLARGE)
        return True


def is_enlarged(state: State) -> bool:
    return any(win.by == ENLARGE for win in state.winners)


def last_to_hold(search: Search, limit: float) -> int:
    """Give the position of the last winner that is known to outlast this limit, or else the input's."""
    holding = (i for i, win in enumerate(search.state.winners) if search.oracle.has_accepted(win.candidate, limit))
    return search.once(lambda: max(holding, default=0))


def seconds_of(search: Search, winner: Candidate) -> float:
    """Give the time in which a winner has finished after all."""
    verdict = search.for_certain(lambda: search.oracle.verdict_on(winner))
    return max(verdict.cpu if verdict else 0, _TICK)


@step
def keep_shapes_that_stall(search: Search) -> None:
    """A stall that small shapes do not show grows with them. To shrink them would only lead to the short limit's edge.

    Each confirmation of a file from there would fail, after up to a whole limit.
    """
    short, current = search.oracle.short, search.current
    if not short or not short.is_dear_to_confirm() or _SHRINK not in search.passes:
        return

    def small() -> Candidate | None:
        classes = TypeClasses(current.module, of_sizes=True)
        texts = classes.resized({parts[0]: min(size, _SMALL) for parts, size in classes.least_sizes().items()})
        return search.smaller(_SHRINK, [retyping(current.module, True, texts)]) if texts else None

    if _SHRINK not in search.state.barred and search.judge(_SHRINK, small, 0.5, guesses=True) is Outcome.LOST:
        search.update(barred=frozenset([_SHRINK]))


def with_more_rows(search: Search, part: Candidate, factor: int) -> Candidate | None:
    """A part of a kernel may stall as the whole does, once it has more elements to work on."""
    if _SHRINK not in search.passes:
        return None
    classes = TypeClasses(part.module, of_sizes=True)
    return _resized(search, part, classes, _first_axes(classes), factor)


def _resized(
    search: Search, file: Candidate, classes: TypeClasses, sizes: dict[Part, int], factor: int
) -> Candidate | None:
    """It may not get more elements than the input has, since any file is slow once its shapes are huge."""
    input_ = next(win.candidate for win in search.state.winners if win.candidate.is_read)
    texts = classes.resized({part: factor * size for part, size in sizes.items()})
    if not texts or _elements(file.module, texts) > _elements(input_.module, {}):
        return None
    return search.build(ENLARGE, [retyping(file.module, True, texts)], start=file)


def _sizes(classes: TypeClasses) -> list[dict[Part, int]]:
    """Equal sizes grow together, so that arms which look alike still do. What has shrunk to 1 plays no part."""
    equal: dict[int, list[tuple[Part, ...]]] = defaultdict(list)
    for parts, size in classes.least_sizes().items():
        if size > 1:
            equal[size].append(parts)
    commonest = sorted(equal.items(), key=lambda item: -sum(map(len, item[1])))
    ways = [dict.fromkeys((parts[0] for parts in members), size) for size, members in commonest]
    return ways if (first := _first_axes(classes)) in ways else [*ways, first]


def _first_axes(classes: TypeClasses) -> dict[Part, int]:
    """Where these grow together, the two sides of a reshape stay in step."""
    least = classes.least_sizes().items()
    return {parts[0]: size for parts, size in least if size > 1 and any(axis == 0 for _, axis in parts)}


def _elements(module: Module, changed: dict[Part, str]) -> int:
    total = 0
    for value in module.index.definition:
        sizes = (changed.get((value, i), size) for i, size in enumerate(module.format.types.sizes(value.type or "")))
        total += prod(int(size) for size in sizes if size.isdigit())
    return total
