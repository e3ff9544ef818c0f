"""Keep the workers busy with trials until one wins. It is the same for any number of workers, anywhere."""

import logging
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from typing import Generic, NamedTuple, Protocol, TypeVar

from reducer.execution.pool import Ticket
from reducer.oracle.candidate import Candidate
from reducer.oracle.flakiness import Flakiness
from reducer.oracle.history import History
from reducer.oracle.validity import Validity
from reducer.predicates.harness import Screen, Verdict

Key = TypeVar("Key")
log = logging.getLogger(__name__)
_WORTH_THE_WAIT = 2  # workers; with so few, a test that is under way is worth more than the time that it takes
_LOOKAHEAD = 8  # trials for each worker: an idle one is not worth building any number of repeats


class Trial(NamedTuple, Generic[Key]):
    key: Key  # whatever the caller knows it by
    candidate: Candidate | None  # with none, it is lost without a test
    by: str  # the pass that its call is charged to
    is_guess: bool = False  # it may well be invalid
    screen: Screen | None = None  # in place of the usual one


class Check(Protocol):
    """Something besides the predicate that a winner has to pass."""

    def admits(self, winner: Candidate) -> bool: ...


class _Running(NamedTuple):
    ticket: Ticket[Verdict]
    screen: Screen | None


class Scheduler:
    def __init__(self, history: History, validity: Validity, flakiness: Flakiness, guard: Check) -> None:
        self.oracle, self.history, self.validity = history.oracle, history, validity
        self.flakiness = flakiness
        self._checks: list[Check] = [guard, flakiness, validity]  # in this order
        self._admitted: set[bytes] = set()

    def until_win(self, trials: Iterable[Trial[Key] | None]) -> Iterator[tuple[Trial[Key], bool | None]]:
        """Give each trial with whether it won, and start no more once one has. None among them means "wait".

        An outcome of None is for a trial that was given up, since it started a round later than a winner.
        Verdicts are taken in the order of submission, so what gets tested does not depend on timing.
        Nothing is tested while the history is outdated.
        """
        self.history.recheck()
        waiting = iter(() if self.history.outdated else trials)
        window: deque[tuple[Trial[Key], int]] = deque()  # each with its round
        next_round, last_round = 0, sys.maxsize
        running: dict[bytes, _Running] = {}
        while True:
            while self._has_room(len(running), len(window)) and (trial := next(waiting, None)):
                window.append((trial, next_round))
                if self._start(trial, running):
                    waiting = iter(())
                if not running:
                    break  # its verdict is known, and may change what comes next
            if not window:
                return
            trial, round_ = window.popleft()
            if round_ > last_round:
                if trial.candidate and (started := running.pop(trial.candidate.digest, None)):
                    self.oracle.pool.cancel(started.ticket)
                yield trial, None
                continue
            if trial.candidate and trial.candidate.digest in running:
                next_round = round_ + 1
            if won := self._finish(trial, running):
                waiting = iter(())
                last_round = round_ if self.oracle.width > _WORTH_THE_WAIT else last_round
            yield trial, won

    @property
    def width(self) -> int:
        """The workers that are there for trials."""
        return self.oracle.width - self.validity.early_tests

    def _has_room(self, running: int, taken: int) -> bool:
        if not taken:
            return True
        return 0 < running < self.width and taken < _LOOKAHEAD * self.oracle.width

    def _start(self, trial: Trial[Key], running: dict[bytes, _Running]) -> bool:
        """Whether it is known to win."""
        oracle, candidate = self.oracle, trial.candidate
        oracle.budget.check()
        if not candidate or candidate.digest in running:
            return False
        if candidate.digest in oracle.verdicts:
            return self.admits(candidate)
        screen = trial.screen or self.validity.screen(candidate, trial.by, trial.is_guess)
        running[candidate.digest] = _Running(oracle.submit_hastily(trial.by, candidate, screen), screen)
        return False

    def _finish(self, trial: Trial[Key], running: dict[bytes, _Running]) -> bool:
        if not (candidate := trial.candidate):
            return False
        if started := running.pop(candidate.digest, None):
            self.history.wait(started.ticket)
            verdict = self.oracle.verdict(trial.by, candidate, started.ticket, started.screen)
            outcome = "invalid" if verdict.invalid else "wins" if verdict.interesting else "loses"
            log.debug("%s: %d operations: %s", trial.by, candidate.operations, outcome)
            if started.screen:
                self.validity.learn(trial.by, candidate, verdict, started.screen)
            if self.oracle.short and not verdict.invalid:
                self.oracle.short.learn(verdict, len(candidate.text))
        return self.admits(candidate)

    def doubt_past_winners(self) -> None:
        """A check has become stricter."""
        self._admitted.clear()

    def admits(self, candidate: Candidate) -> bool:
        """Whether the predicate has accepted it, and every check does."""
        verdict = self.oracle.verdicts[candidate.digest]
        candidate.tested = verdict.data or candidate.tested
        if not verdict.interesting or candidate.digest in self._admitted:
            return verdict.interesting
        if all(check.admits(candidate) for check in self._checks):
            self._admitted.add(candidate.digest)
            return True
        self.oracle.verdicts[candidate.digest] = verdict._replace(interesting=False, faulty=True)
        return False
