"""Run passes over a module until none of their edits is interesting."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from random import Random
from typing import NamedTuple

from reducer.oracle.scheduler import Trial
from reducer.passes.contract import Pass, Tactic
from reducer.rewrite import Edit
from reducer.search.merging import Merge, Merging, Win
from reducer.search.parts import MANY
from reducer.search.state import Search
from reducer.search.tactics import Group, Queue, queue_for

_LOSSES_IN_A_LARGE_MODULE = 12  # in a row, for a long shot: it has hundreds of edits there, and gets a second chance


class _Try(NamedTuple):
    queue: Queue
    group: Group


class Polisher:
    def __init__(self, search: Search, random: Random | None = None) -> None:
        """With `random`, passes and single edits come in no order."""
        self.search, self._random = search, random
        self.failed: set[Edit] = set()  # not tried again until `forget`
        self.revivals = 0  # edits that had lost, and later took out an operation
        self._forgotten: set[Edit] = set()
        self._under_test = 0
        self._is_astray = False  # the round has gone on from a merge that lost

    def forget(self) -> None:
        self._forgotten |= self.failed
        self.failed.clear()

    def sift(self, by: str, edits: Iterable[Edit]) -> None:
        """Make as many of these edits as can be made."""
        listed = list(edits)
        self.run([Pass(by, lambda _: listed, Tactic.BULK)])

    def run(self, passes: Sequence[Pass], later: Sequence[Pass] = ()) -> None:
        """Go round the passes. Workers that these leave idle start on the `later` ones."""
        search = self.search
        queues = [
            queue_for(each, partial(self._propose, each), self.failed, wins_are_dear=bool(search.oracle.limit))
            for each in (*passes, *later)
        ]
        for queue in queues if search.current.operations > MANY else ():
            queue.allowance = _LOSSES_IN_A_LARGE_MODULE
        first, spare = queues[: len(passes)], queues[len(passes) :]
        if self._random:
            self._random.shuffle(first)
        merging = None
        while True:
            merges: list[Merge] = merging.proposals() if merging else []
            if wins := self._round(merging, merges, first, spare):
                merging = Merging(search, wins)
            elif merging and merges:
                merging.go_on()
            else:
                return
            for queue in queues:
                queue.restart()
            # Go on from the pass that has won, and come back to those before it afterwards.
            names = [queue.of.name for queue in first]
            position = names.index(wins[0].by) if wins and wins[0].by in names else 0
            first = first[position:] + first[:position]

    def _propose(self, each: Pass) -> Iterable[Edit]:
        if not self._random or each.tactic is not Tactic.EACH:
            return self.search.propose(each)
        self._random.shuffle(edits := list(self.search.propose(each)))
        return edits

    def _round(
        self, merging: Merging | None, merges: list[Merge], queues: list[Queue], spare: list[Queue]
    ) -> list[Win]:
        """Up to the first win, with the others that were under test beside it.

        While merges are under test, the other workers go on from the boldest. If that loses, their losses say nothing.
        """
        search, wins = self.search, []
        if merges:
            search.current = merges[0].candidate
        self._under_test, self._is_astray = len(merges), False
        together: Iterator[Trial[Merge | _Try] | None] = (
            search.trial(merge, merge.candidate, merging.by) for merge in merges if merging
        )
        for trial, won in search.scheduler.until_win(chain(together, self._trials(queues, spare))):
            self._under_test -= 1
            if isinstance(trial.key, Merge):
                assert merging
                merging.record(trial.key, bool(won))
                self._is_astray |= trial.key is merges[0] and not won
                continue
            queue, group = trial.key
            if won is None or (self._is_astray and not won):
                queue.put_back(group)
                continue
            verdict = trial.candidate and search.oracle.verdicts[trial.candidate.digest]
            queue.settle(group, won, was_tested=bool(verdict and not verdict.invalid))
            if won and trial.candidate:
                is_fewer = trial.candidate.operations < search.current.operations
                self.revivals += is_fewer and self._forgotten.issuperset(group)
                wins.append(Win(trial.candidate, trial.by, group))
        return wins

    def _trials(self, queues: list[Queue], spare: list[Queue]) -> Iterator[Trial[Merge | _Try] | None]:
        search = self.search
        while not self._is_astray:
            has_idle_workers = self._under_test > 0
            open_ = queues + spare if has_idle_workers else queues
            queue, group = next(((queue, group) for queue in open_ if (group := queue.take())), (None, ()))
            if queue:
                self._under_test += 1
                name = queue.of.name
                yield search.trial(_Try(queue, group), search.smaller(name, group), name, queue.of.guesses)
            elif not has_idle_workers:
                return
            elif not sum(queue.speculate() for queue in open_):
                if not search.screen:
                    search.scheduler.flakiness.start_in_case_it_is_last(search.current)
                yield None
