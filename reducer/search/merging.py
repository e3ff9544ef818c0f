"""Put together the edits that have won side by side. They usually hold together, but only a test can say."""

from collections.abc import Sequence
from typing import NamedTuple

from reducer.oracle.candidate import Candidate
from reducer.search.state import Search
from reducer.search.tactics import Group

_WORKERS_FOR_EACH = 3  # merge that is tried; the others go on from the boldest


class Win(NamedTuple):
    candidate: Candidate
    by: str
    group: Group


class Merge(NamedTuple):
    candidate: Candidate
    further: int  # how many of the waiting wins it takes in


class Merging:
    def __init__(self, search: Search, wins: Sequence[Win]) -> None:
        """The wins are edits of the search's current module. It moves to the best of them."""
        self._search, self._base = search, search.current
        best, *self._waiting = sorted(wins, key=lambda win: win.candidate)
        self.by, self._edits, self._sure = best.by, best.group, best.candidate
        self._held, self._lost = 0, len(wins)  # the most that has won in this round, and the least that has lost
        search.accept(best.candidate, self.by)

    def proposals(self) -> list[Merge]:
        """With all the waiting wins, and then with ever fewer."""
        edits, merged, useful = self._edits, [self._sure], []
        for win in self._waiting:
            more = self._search.build(self.by, list(dict.fromkeys(edits + win.group)), of=self._base)
            if more and more.operations and more < merged[-1]:
                edits += win.group
                merged.append(more)
                useful.append(win)
        self._waiting, self._held, self._lost = useful, 0, len(useful)
        ways = min(len(useful), max(1, self._search.oracle.width // _WORKERS_FOR_EACH))
        counts = (len(useful) - i * len(useful) // ways for i in range(ways))
        return [Merge(merged[count], count) for count in counts]

    def record(self, merge: Merge, won: bool) -> None:
        """In the order of the proposals."""
        if won and not self._held:
            self._held, self._sure = merge.further, merge.candidate
            self._search.keep(self._sure, self.by)
        elif not self._held:
            self._lost = merge.further

    def go_on(self) -> None:
        """From the last merge that held, and without the wins of which one has spoiled the next."""
        self._search.current = self._sure
        self._edits += tuple(edit for win in self._waiting[: self._held] for edit in win.group)
        self._waiting = self._waiting[self._lost :]
