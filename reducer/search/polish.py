"""Run passes over a module until none of their edits is interesting."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from reducer.passes.contract import Ladder, Pass, Tactic
from reducer.rewrite import Edit
from reducer.search.candidate import Candidate
from reducer.search.state import Search

_STREAK = 2  # wins at the first try


class Polisher:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.failed: set[Edit] = set()  # not tried again until `forget`

    def forget(self) -> None:
        self.failed.clear()

    def run(self, passes: Sequence[Pass]) -> bool:
        """Whether anything was gained."""
        start = self.search.current
        while True:
            before = self.search.current
            for each in passes:
                self.search.oracle.activity = each.name
                {Tactic.EACH: self._each, Tactic.BULK: self._bulk, Tactic.LADDER: self._ladders}[each.tactic](each)
            if self.search.current is before:
                return before is not start

    def _untried(self, each: Pass) -> Iterator[Edit]:
        return (edit for edit in self.search.propose(each) if edit not in self.failed)

    def _each(self, each: Pass) -> None:
        """After a streak of wins, take ever more edits at a time, so that a long run of them costs its logarithm."""
        search, streak = self.search, 0
        while True:
            calls = search.oracle.calls
            batch = list(islice(self._untried(each), 2 ** (streak - _STREAK))) if streak > _STREAK else []
            if len(batch) > 1 and search.moves_to(search.smaller(batch)):
                streak += 1
            elif self._round(self._untried(each)):
                streak = streak + 1 if search.oracle.calls - calls <= 2 * search.oracle.jobs - 1 else 0
            else:
                return

    def _round(self, edits: Iterable[Edit]) -> bool:
        search, wins = self.search, dict[Edit, Candidate]()
        for edit, winner in search.oracle.until_win((edit, search.smaller([edit])) for edit in edits):
            if winner:
                wins[edit] = winner
            else:
                self.failed.add(edit)
        if wins:
            self._merge(wins)
        return bool(wins)

    def _merge(self, wins: dict[Edit, Candidate]) -> None:
        """Wins found side by side usually hold together, but only a test can say."""
        best = min(wins.values())
        merged = self.search.build(list(wins)) if len(wins) > 1 else None
        if not (merged and merged < best and self.search.moves_to(merged)):
            self.search.accept(best)

    def _bulk(self, each: Pass) -> None:
        self.sift(list(self._untried(each)))

    def sift(self, edits: list[Edit], finest: int = 1) -> None:
        """Make as many of the edits as can be made, in halves of halves down to the finest."""
        search = self.search
        chunks = [edits] if edits else []
        while chunks:
            outcomes = search.oracle.until_win((i, search.smaller(chunk)) for i, chunk in enumerate(chunks))
            won = next(((i, winner) for i, winner in outcomes if winner), None)
            lost, chunks = (chunks[: won[0]], chunks[won[0] + 1 :]) if won else (chunks, [])
            if won:
                search.accept(won[1])
            for chunk in lost:
                if len(chunk) == 1:
                    self.failed.add(chunk[0])
                elif len(chunk) > finest:
                    chunks += [chunk[: len(chunk) // 2], chunk[len(chunk) // 2 :]]

    def _ladders(self, each: Pass) -> None:
        while ladder := next((e for e in self._untried(each) if isinstance(e, Ladder) and self._open(e)), None):
            self._climb(ladder)

    def _open(self, ladder: Ladder) -> list[Edit]:
        return [rung for rung in ladder.rungs if rung not in self.failed]

    def _climb(self, ladder: Ladder) -> None:
        """The boldest rung first. After that bisect, unless a win costs a whole time limit and a loss does not."""
        search = self.search
        self.failed.update(rungs := self._open(ladder))
        built = [candidate for rung in rungs if (candidate := search.smaller([rung]))]
        if search.oracle.limit:
            search.first((True, candidate) for candidate in built)
            return
        low, high = 0, len(built)
        while low < high:
            middle = (low + high) // 2 if low else 0
            if search.moves_to(built[middle]):
                high = middle
            else:
                low = middle + 1
