"""The search's position: the module that it works on, and how edits of it are repaired."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from reducer.ir.format import Unrepairable
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Bisection, Halving
from reducer.oracle.scheduler import Scheduler, Trial
from reducer.passes.contract import Pass
from reducer.passes.selection import Selection
from reducer.predicates.harness import Screen
from reducer.rewrite import Edit, Style, rewrite
from reducer.search.guard import Guard

Key = TypeVar("Key")
T = TypeVar("T")
log = logging.getLogger(__name__)


class Search:
    def __init__(self, scheduler: Scheduler, passes: Selection, guard: Guard, say: Callable[[str], None]) -> None:
        self.scheduler, self.passes, self.guard, self.say = scheduler, passes, guard, say
        self.oracle, self.history = scheduler.oracle, scheduler.history
        self.current = self.history.best  # or a larger winner: narrowing adds sinks in the place of what it drops
        self.style = Style()
        self.barred: set[str] = set()  # passes that would undo what was found to be needed
        self.rounds = 0  # of the whole strategy
        self.screen: Screen | None = None  # while the search is on another spelling than the predicate gets
        self.errors: dict[str, Exception] = {}  # the first of each pass that had one

    def propose(self, each: Pass) -> Iterator[Edit]:
        try:
            yield from each.propose(self.current.module)
        except Exception as error:
            self._skip(each.name, error)

    def build(
        self, by: str, edits: Sequence[Edit], style: Style | None = None, of: Candidate | None = None
    ) -> Candidate | None:
        try:
            module = rewrite((of or self.current).module, edits, style or self.style)
            return Candidate(module, str(module), self.current.invocation)
        except Unrepairable:
            return None
        except Exception as error:
            self._skip(by, error)
            return None

    def _skip(self, name: str, error: Exception) -> None:
        """On syntax that nobody foresaw, one edit is a smaller loss than the reduction."""
        log.info("an edit of %s failed", name, exc_info=error)
        self.errors.setdefault(name, error)

    def smaller(self, by: str, edits: Sequence[Edit]) -> Candidate | None:
        candidate = self.build(by, edits)
        if candidate and self.screen and candidate.tokens >= self.current.tokens:
            return None  # a finer gain would not outlast the reprinting
        return candidate if candidate and candidate < self.current else None

    def trial(self, key: Key, candidate: Candidate | None, by: str, is_guess: bool = False) -> Trial[Key]:
        known = candidate and candidate.digest in self.oracle.verdicts
        worthy = candidate and (known or self.guard.is_worth_testing(candidate))
        return Trial(key, candidate if worthy else None, by, is_guess, self.screen)

    def accept(self, candidate: Candidate, by: str) -> None:
        self.current = candidate
        self.keep(candidate, by)

    def keep(self, candidate: Candidate, by: str) -> None:
        """Record a winner, and stay where the search is."""
        if not self.screen and candidate < self.history.best:
            self.history.add(candidate, by)

    def winners(self, by: str, options: Iterable[tuple[Key, Candidate | None]]) -> list[tuple[Key, Candidate]]:
        """The first interesting candidate, and any others that were under test beside it."""
        outcomes = self.scheduler.until_win(self.trial(key, candidate, by) for key, candidate in options)
        return [(trial.key, trial.candidate) for trial, won in outcomes if won and trial.candidate]

    def first(self, by: str, options: Iterable[tuple[Key, Candidate | None]]) -> Key | None:
        """Move to the first interesting candidate, and give its key."""
        for key, winner in self.winners(by, options):
            self.accept(winner, by)
            return key
        return None

    def smallest(self, by: str, options: Iterable[tuple[Key, Candidate | None]]) -> Key | None:
        """The same, but to the smallest of those that win side by side."""
        if not (winners := self.winners(by, options)):
            return None
        key, winner = min(winners, key=lambda pair: pair[1].operations)
        self.accept(winner, by)
        return key

    def holds(self, by: str, candidate: Candidate | None) -> bool:
        return bool(self.winners(by, [(True, candidate)]))

    def moves_to(self, by: str, candidate: Candidate | None) -> bool:
        return bool(self.first(by, [(True, candidate)]))

    def bisect(self, by: str, bisection: Bisection, at: Callable[[int], Candidate | None]) -> int:
        """Move to the first interesting one of a row of candidates, and give its position."""
        while probes := bisection.probes(self.oracle.width):
            won = self.first(by, ((position, at(position)) for position in probes))
            if won is not None:
                bisection.record(won, True)
            for position in probes:
                bisection.record(position, position == won)
        return bisection.high

    def sift(
        self, by: str, halving: Halving[T], without: Callable[[list[T]], Candidate | None], moves: bool = True
    ) -> list[T]:
        """Leave out as many items as can be left out of one fixed whole, and give them."""
        gone: list[T] = []

        def trials() -> Iterator[Trial[tuple[T, ...]] | None]:
            while True:
                chunk = halving.take() if halving else ()
                yield self.trial(chunk, without([*gone, *chunk]), by) if chunk else None

        while halving and not self.history.outdated:
            winner = None
            for trial, won in self.scheduler.until_win(trials()):
                if won is None or (won and winner):
                    halving.put_back(trial.key)
                else:
                    halving.settle(trial.key, won)
                    winner = trial if won else winner
            if winner and winner.candidate:
                gone += winner.key
                if moves:
                    self.accept(winner.candidate, by)
        return gone
