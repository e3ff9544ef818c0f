"""Make a winner slow enough, where it has finished within the stated limit, by giving it larger shapes.

Going back to an earlier winner instead would bring back operations, and each then takes long to drop again.
"""

from collections import defaultdict
from functools import partial
from math import ceil, log, prod

from reducer.ir import Module
from reducer.oracle.candidate import Candidate
from reducer.oracle.limit import MARGIN, SLOWER
from reducer.passes import shrink_shapes
from reducer.passes.registry import pass_in
from reducer.passes.retype import retyping
from reducer.passes.type_classes import Part, TypeClasses
from reducer.search.search import Search

ENLARGE, _SHRINK = "enlarge shapes", pass_in(shrink_shapes).name
_MOST_STEPS = 8  # each costs up to a whole limit


class Enlarging:
    def __init__(self, search: Search) -> None:
        self._search = search
        self._which = 0  # of the sizes is being enlarged; the commonest comes first
        self._steps = 0
        self._last: tuple[Candidate, float, int] | None = None  # a winner, its seconds, and the doublings that followed

    def try_larger(self, seconds: float) -> bool:
        """The newest winner has finished after so long. Tell whether a larger one has taken its place."""
        search, limit = self._search, self._search.oracle.limit
        self._steps += 1
        is_open = _SHRINK in search.passes and seconds > 0 and self._steps <= _MOST_STEPS
        has_grown = bool(limit and is_open and self._grows(seconds, limit))
        search.update(barred=frozenset([_SHRINK] if has_grown else []), current=search.state.best)
        return has_grown

    def _grows(self, seconds: float, limit: float) -> bool:
        search, winner, wanted = self._search, self._search.state.best, 1
        if self._last and self._last[0].operations == winner.operations:
            before, seconds_before, doubled = self._last
            growth = (seconds / seconds_before) ** (1 / doubled)
            if growth < SLOWER:  # that size has nothing to do with the stall
                winner, seconds, self._which = before, seconds_before, self._which + 1
            else:
                wanted = max(1, ceil(log(MARGIN * limit / seconds, growth)))
        search.update(current=winner)
        classes = search.once(partial(TypeClasses, winner.module, of_sizes=True))
        for sizes in search.once(partial(_sizes, classes))[self._which :]:
            doublings, larger = search.once(partial(self._doubled, classes, sizes, wanted))
            if larger and self._takes_over(larger):
                self._last = winner, seconds, doublings
                return True
            self._which, wanted = self._which + 1, 1
        return False

    def _doubled(self, classes: TypeClasses, sizes: dict[Part, int], most: int) -> tuple[int, Candidate | None]:
        """It may not get more elements than the input has, since any file is slow once its shapes are huge."""
        search, module = self._search, self._search.current.module
        allowed = _elements(next(win.candidate for win in search.state.winners if win.candidate.is_read).module, {})
        for doublings in range(most, 0, -1):
            texts = classes.resized({part: size << doublings for part, size in sizes.items()})
            if texts and _elements(module, texts) <= allowed:
                return doublings, search.build(ENLARGE, [retyping(module, True, texts)])
        return 0, None

    def _takes_over(self, larger: Candidate) -> bool:
        """Put it in the place of the winners that are no larger, unless one of those is confirmed."""
        search, winners = self._search, self._search.state.winners
        kept = search.once(lambda: sum(larger < win.candidate for win in winners[:-1]))
        if kept <= last_to_hold(search, search.oracle.full_limit) or not search.holds(ENLARGE, lambda: larger):
            return False
        search.step_back(kept - 1)
        search.accept(larger, ENLARGE)
        return True


def last_to_hold(search: Search, limit: float) -> int:
    """Give the position of the last winner that is known to outlast this limit, or else the input's."""
    holding = (i for i, win in enumerate(search.state.winners) if search.oracle.has_accepted(win.candidate, limit))
    return search.for_certain(lambda: max(holding, default=0))


def _sizes(classes: TypeClasses) -> list[dict[Part, int]]:
    """Equal sizes grow together, so that arms which look alike still do. What has shrunk to 1 plays no part."""
    equal: dict[int, list[tuple[Part, ...]]] = defaultdict(list)
    for parts, size in classes.least_sizes().items():
        if size > 1:
            equal[size].append(parts)
    commonest = sorted(equal.items(), key=lambda item: -sum(map(len, item[1])))
    return [dict.fromkeys((parts[0] for parts in members), size) for size, members in commonest]


def _elements(module: Module, changed: dict[Part, str]) -> int:
    total = 0
    for value in module.index.definition:
        sizes = (changed.get((value, i), size) for i, size in enumerate(module.format.types.sizes(value.type or "")))
        total += prod(int(size) for size in sizes if size.isdigit())
    return total
