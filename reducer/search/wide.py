"""With many workers, rounds cost more than calls do. So each round tries all that it can, and takes the smallest.

The other wins of a round are not merged in a round of their own, but lead the next one.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import itemgetter

from reducer.passes.contract import Ladder, Pass, Tactic, Together
from reducer.passes.projection import Keep, candidates_to_keep
from reducer.rewrite import Edit
from reducer.search.candidate import Candidate
from reducer.search.state import Search

WIDE = 4  # workers
SMALL = 150  # operations; in more, edits are better tried in bulk
_BUILT_PER_ROUND = 100_000  # operations: one process builds the candidates, and must keep up


class Rounds:
    def __init__(self, search: Search) -> None:
        self.search = search
        self._carried: list[Edit] = []
        self._failed: set[Edit] = set()

    def narrow(self) -> None:
        """Keep windows, and drop chunks, for as long as that pays."""
        search, misses = self.search, 0
        while misses < 2 and (before := search.current.operations) > search.oracle.jobs:
            if not self._round(_projections(search, windows=not misses)):
                return
            misses = 0 if search.current.operations < 0.7 * before else misses + 1

    def polish(self, passes: Sequence[Pass]) -> None:
        while self._round(self._proposals(passes)):
            pass

    def _proposals(self, passes: Sequence[Pass]) -> Iterator[Edit]:
        """What has failed comes last, and so gets its second chance when workers would be idle."""
        first: list[Edit] = []
        later: list[Edit] = []  # moot, if one of the first wins
        for each in passes:
            proposed = list(self.search.propose(each))
            if each.tactic is Tactic.BULK and proposed[1:]:
                first, later = [*first, Together(tuple(proposed))], later + proposed
            else:
                first += [edit.rungs[0] if isinstance(edit, Ladder) else edit for edit in proposed]
                later += [rung for edit in proposed if isinstance(edit, Ladder) for rung in edit.rungs[1:]]
        return iter(sorted(first + later, key=self._failed.__contains__))

    def _round(self, edits: Iterable[Edit]) -> bool:
        search = self.search
        for batch in search.oracle.batches(chain(self._merges(), ((edit, search.smaller([edit])) for edit in edits))):
            self._failed.update(edit for edit, _, won in batch if not won)
            wins = sorted(((candidate, edit) for edit, candidate, won in batch if won), key=itemgetter(0))
            for position, (candidate, _) in enumerate(wins):
                if search.oracle.admitted(candidate):
                    self._carried = [edit for _, edit in wins[position + 1 :]]
                    search.accept(candidate)
                    return True
        return False

    def _merges(self) -> list[tuple[Edit, Candidate | None]]:
        """All the carried wins that still gain something, then half of them, and so on."""
        merged: list[tuple[Edit, Candidate | None]] = []
        edits, smallest = tuple[Edit, ...](), self.search.current
        for edit in self._carried if smallest.operations <= SMALL else self._carried[:WIDE]:
            more = self.search.build([*edits, edit])
            if more and more.operations and more < smallest:
                edits, smallest = (*edits, edit), more
                merged.append((Together(edits), more))
        return [
            merged[(len(merged) >> i) - 1] for i in range(min(len(merged).bit_length(), self.search.oracle.jobs // 4))
        ]


def _projections(search: Search, windows: bool) -> Iterator[Edit]:
    width = max(WIDE, min(search.oracle.jobs, _BUILT_PER_ROUND // max(1, search.current.operations)))
    ops = [op.id for op in candidates_to_keep(search.current.module)]
    among, subsets = frozenset(ops), chain(_windows(ops, windows * max(3, 2 * width // 3)), _complements(ops, width))
    return (Keep(among, frozenset(kept)) for kept in subsets)


def _windows(ops: list[int], most: int) -> Iterator[list[int]]:
    """As small as they can be and still overlap by half; then larger ones."""
    while most > 2:
        length = -(-2 * len(ops) // (most + 1))
        yield from (ops[(start := i * len(ops) // (most + 1)) : start + length] for i in range(most))
        most //= 3


def _complements(ops: list[int], chunks: int) -> Iterator[list[int]]:
    return (ops[: i * len(ops) // chunks] + ops[(i + 1) * len(ops) // chunks :] for i in range(chunks))
