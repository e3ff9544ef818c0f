"""Make a guess slow enough, where it has finished within the limit, by giving it larger shapes.

Going back to an earlier winner instead would bring back operations, and each then takes long to drop again.
"""

from collections import defaultdict
from math import ceil, log, prod

from reducer.ir import Module
from reducer.oracle.candidate import Candidate
from reducer.oracle.limit import MARGIN
from reducer.passes.retype import retyping
from reducer.passes.type_classes import Part, TypeClasses
from reducer.search.state import Search

ENLARGE, _SHRINK = "enlarge shapes", "shrink-shapes"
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
        search, guess, doublings = self._search, self._search.history.best, 1
        if not (limit := search.oracle.limit) or _SHRINK not in search.passes or self._steps == _MOST_STEPS:
            return False
        if self._last and self._last[0].operations == guess.operations:
            before, seconds_before, doubled = self._last
            growth = (seconds / seconds_before) ** (1 / doubled)
            if growth < _GROWTH:
                guess, seconds, self._size = before, seconds_before, self._size + 1
            else:
                doublings = max(1, ceil(log(MARGIN * limit / seconds, growth)))
        self._steps += 1
        while self._size < _MOST_SIZES:
            larger = self._enlarged(guess, doublings)
            if larger and search.holds(ENLARGE, larger) and search.history.replace_guesses(larger, ENLARGE):
                self._last = guess, seconds, doublings
                search.barred.add(_SHRINK)
                return True
            self._size += 1
            doublings = 1
        return False

    def _enlarged(self, guess: Candidate, doublings: int) -> Candidate | None:
        """With no more elements than the input has: any file is slow to compile once its shapes are huge."""
        search, classes = self._search, TypeClasses(guess.module, of_sizes=True)
        sizes = _sizes(classes)
        if self._size >= len(sizes):
            return None
        texts = classes.resized({part: size << doublings for part, size in sizes[self._size].items()})
        larger = search.build(ENLARGE, [retyping(guess.module, True, texts)], of=guess) if texts else None
        earliest = next(each for each in search.history.line if each.is_read)
        return larger if larger and _elements(larger.module) <= _elements(earliest.module) else None


def _sizes(classes: TypeClasses) -> list[dict[Part, int]]:
    """Equal sizes grow together, so that arms which look alike still do. What has shrunk to 1 plays no part."""
    equal: dict[int, list[tuple[Part, ...]]] = defaultdict(list)
    for parts in classes.members():
        if classes.text(parts[0]).isdigit() and (size := min(int(classes.text(part)) for part in parts)) > 1:
            equal[size].append(parts)
    commonest = sorted(equal.items(), key=lambda item: -sum(map(len, item[1])))
    return [dict.fromkeys((parts[0] for parts in members), size) for size, members in commonest]


def _elements(module: Module) -> int:
    shapes = (module.format.types.sizes(value.type or "") for value in module.index.definition)
    return sum(prod(int(size) for size in shape if size.isdigit()) for shape in shapes)
