"""Run passes over a module until none of their edits is interesting."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from reducer.oracle.candidate import Candidate
from reducer.oracle.scheduler import Trial
from reducer.passes.contract import Pass, Tactic
from reducer.rewrite import Edit
from reducer.search.narrow import MANY
from reducer.search.state import Search
from reducer.search.tactics import Group, Queue, queue_for

_LOSSES_IN_A_LARGE_MODULE = 12  # in a row, for a long shot: it has hundreds of edits there, and gets a second chance
_MERGED_AT_ONCE = 4  # workers for each way of merging wins that is tried


class _Win(NamedTuple):
    candidate: Candidate
    queue: Queue
    group: Group


class Polisher:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.failed: set[Edit] = set()  # not tried again until `forget`

    def forget(self) -> None:
        self.failed.clear()

    def sift(self, by: str, edits: Iterable[Edit]) -> None:
        """Make as many of these edits as can be made."""
        listed = list(edits)
        self.run([Pass(by, lambda _: listed, Tactic.BULK)])

    def run(self, passes: Sequence[Pass], later: Sequence[Pass] = ()) -> None:
        """Go round the passes. Workers that these leave idle start on the `later` ones."""
        search = self.search
        queues = [
            queue_for(each, partial(search.propose, each), self.failed, wins_are_dear=bool(search.oracle.limit))
            for each in (*passes, *later)
        ]
        for queue in queues if search.current.operations > MANY else ():
            queue.allowance = _LOSSES_IN_A_LARGE_MODULE
        first, spare = queues[: len(passes)], queues[len(passes) :]
        while wins := self._round(first, spare):
            self._merge(wins)
            for queue in queues:
                queue.restart()
            # Go on from the pass that has won, and come back to those before it afterwards.
            position = first.index(wins[0].queue) if wins[0].queue in first else 0
            first = first[position:] + first[:position]

    def _round(self, queues: list[Queue], spare: list[Queue]) -> list[_Win]:
        """Up to the first win, with the others that were under test beside it."""
        wins, self._under_test = [], 0
        for trial, won in self.search.scheduler.until_win(self._trials(queues, spare)):
            self._under_test -= 1
            queue, group = trial.key
            if won is None:
                queue.put_back(group)
                continue
            verdict = trial.candidate and self.search.oracle.verdicts[trial.candidate.digest]
            queue.settle(group, won, was_tested=bool(verdict and not verdict.invalid))
            if won and trial.candidate:
                wins.append(_Win(trial.candidate, queue, group))
        return wins

    def _trials(self, queues: list[Queue], spare: list[Queue]) -> Iterator[Trial[tuple[Queue, Group]] | None]:
        search = self.search
        while True:
            has_idle_workers = self._under_test > 0
            open_ = queues + spare if has_idle_workers else queues
            queue, group = next(((queue, group) for queue in open_ if (group := queue.take())), (None, ()))
            if queue:
                self._under_test += 1
                name = queue.of.name
                yield search.trial((queue, group), search.smaller(name, group), name, queue.of.guesses)
            elif not has_idle_workers:
                return
            elif not sum(queue.speculate() for queue in open_):
                yield None

    def _merge(self, wins: list[_Win]) -> None:
        """Wins found side by side usually hold together, but only a test can say."""
        search = self.search
        best, *others = sorted(wins, key=lambda win: win.candidate)
        by, edits, merged = best.queue.of.name, best.group, [best.candidate]
        for win in others:
            more = search.build(by, list(dict.fromkeys(edits + win.group)))
            if more and more.operations and more < merged[-1]:
                edits += win.group
                merged.append(more)
        # All of them, half of them, and so on.
        ways = max(1, search.oracle.width // _MERGED_AT_ONCE)
        counts = [count for i in range(ways) if (count := (len(merged) - 1) >> i)]
        if not search.first(by, ((True, merged[count]) for count in counts)):
            search.accept(best.candidate, by)
