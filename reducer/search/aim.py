"""Make a guess slow enough, where it has finished within the limit, by giving it larger shapes.

Going back to an earlier winner instead would bring back operations, and each then takes long to drop again.
"""

from collections import defaultdict
from math import ceil, log, prod

from reducer.ir import Module
from reducer.oracle.candidate import Candidate
from reducer.oracle.limit import MARGIN
from reducer.passes import shrink_shapes
from reducer.passes.registry import pass_in
from reducer.passes.retype import retyping
from reducer.passes.type_classes import Part, TypeClasses
from reducer.search.state import Search

ENLARGE, _SHRINK = "enlarge shapes", pass_in(shrink_shapes).name
_GROWTH = 1.5  # a size whose doubling adds less than that to the time has nothing to do with the stall
_MOST_SIZES, _MOST_STEPS = 3, 8


class Aim:
    def __init__(self, search: Search) -> None:
        self._search = search
        self._size = 0  # which one is being enlarged: the commonest first
        self._steps = 0
        self._last: tuple[Candidate, float, int] | None = None  # a guess, its seconds, and the doublings that followed

    def enlarges(self, seconds: float) -> bool:
        """The newest winner has finished after so long. Whether another has taken its place."""
        search, limit = self._search, self._search.oracle.limit
        self._steps += 1
        is_open = _SHRINK in search.passes and seconds > 0 and self._steps <= _MOST_STEPS
        has_grown = bool(limit and is_open and self._grows(seconds, limit))
        search.barred = {_SHRINK} if has_grown else set()
        return has_grown

    def _grows(self, seconds: float, limit: float) -> bool:
        search, guess, wanted = self._search, self._search.history.best, 1
        if self._last and self._last[0].operations == guess.operations:
            before, seconds_before, doubled = self._last
            growth = (seconds / seconds_before) ** (1 / doubled)
            if growth < _GROWTH:
                guess, seconds, self._size = before, seconds_before, self._size + 1
            else:
                wanted = max(1, ceil(log(MARGIN * limit / seconds, growth)))
        classes = TypeClasses(guess.module, of_sizes=True)
        for sizes in _sizes(classes)[self._size : _MOST_SIZES]:
            if fitting := self._doubled(guess, classes, sizes, wanted):
                doublings, texts = fitting
                larger = search.build(ENLARGE, [retyping(guess.module, True, texts)], of=guess)
                if larger and search.holds(ENLARGE, larger) and search.history.replace_guesses(larger, ENLARGE):
                    self._last = guess, seconds, doublings
                    return True
            self._size, wanted = self._size + 1, 1
        return False

    def _doubled(
        self, guess: Candidate, classes: TypeClasses, sizes: dict[Part, int], most: int
    ) -> tuple[int, dict[Part, str]] | None:
        """As often as leaves it no more elements than the input has: any file is slow once its shapes are huge."""
        allowed = _elements(next(each for each in self._search.history.line if each.is_read).module, {})
        for doublings in range(most, 0, -1):
            texts = classes.resized({part: size << doublings for part, size in sizes.items()})
            if texts and _elements(guess.module, texts) <= allowed:
                return doublings, texts
        return None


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
