"""Ask the predicate about candidates, several at once, and remember what it said."""

import logging
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sized
from typing import TypeVar

from reducer.bench import Bench, Verdict
from reducer.errors import OutOfSpace, ReduceError
from reducer.running.pool import Lost, Pool, Ticket
from reducer.search.budget import Budget
from reducer.search.candidate import Candidate
from reducer.search.limit import ShortLimit

Key = TypeVar("Key")
T = TypeVar("T")
log = logging.getLogger(__name__)

_LOOKAHEAD = 8  # trials for each worker
_PATIENCE = 10  # on the wall, a test may take so many times its limit, or what the input took, and as many seconds


class Oracle:
    def __init__(self, pool: Pool, limit: float | None, budget: Budget) -> None:
        self.pool, self.jobs, self.budget = pool, pool.jobs, budget
        self.limit = limit  # as the user stated it
        self.calls = 0
        self.activity = "test the input"
        self.spent: Counter[str] = Counter()  # calls, by activity
        self.faults: list[str] = []
        self.verdicts: dict[bytes, Verdict] = {}
        self.tries = 1  # before a flaky predicate's "no" is believed
        self.short: ShortLimit | None = None
        self.first_seconds = 0.0  # that the input's test took
        self.before_round: Callable[[], None] = lambda: None
        self.admits: Callable[[Candidate], bool] = lambda _: True  # has the last word on each win
        self._admitted: set[bytes] = set()

    @property
    def short_limit(self) -> float | None:
        return self.short.seconds if self.short else None

    def raise_floor(self, seconds: float, ceiling: float) -> None:
        """Wins at shorter limits no longer count."""
        floor = self.short.raise_floor(seconds, ceiling) if self.short else 0
        self.forget(lambda verdict: verdict.cut_short and verdict.limit < floor)

    def forget(self, outdated: Callable[[Verdict], bool]) -> None:
        self.verdicts = {digest: verdict for digest, verdict in self.verdicts.items() if not outdated(verdict)}

    def deadline(self, limit: float | None = None) -> float:
        return _PATIENCE * (max(1, self.first_seconds) + (limit or 0))

    def call(self, task: Callable[..., T], *arguments: object, deadline: float | None = None) -> Ticket[T]:
        """Start a task that counts as a call of the predicate."""
        self.budget.check(self.calls + 1)
        self.calls += 1
        self.spent[self.activity] += 1
        return self.pool.submit(task, *arguments, deadline=deadline)

    def submit(self, candidate: Candidate, limit: float | None) -> Ticket[Verdict]:
        return self.call(Bench.test, candidate.text, limit, deadline=self.deadline(limit))

    def outcome(self, ticket: Ticket[Verdict]) -> Verdict:
        """One run's verdict. A predicate that gives none has rejected the candidate."""
        try:
            return self.pool.result(ticket)
        except OutOfSpace:
            raise
        except (Lost, ReduceError) as reason:
            self.faults.append(f"a test {reason}" if isinstance(reason, Lost) else str(reason))
            log.info("%s", self.faults[-1])
            return Verdict(False, detail=self.faults[-1], faulty=True)

    def verdict(self, candidate: Candidate, ticket: Ticket[Verdict]) -> Verdict:
        verdict = self.outcome(ticket)
        for _ in range(1, self.tries):
            if not verdict.interesting and not verdict.faulty:
                verdict = self.outcome(self.submit(candidate, verdict.limit or None))
        self.verdicts[candidate.digest] = verdict
        return verdict

    def until_win(self, trials: Iterable[tuple[Key, Candidate | None]]) -> list[tuple[Key, Candidate | None]]:
        """Test in order up to the first win. Gives each key that was settled, with its candidate if it won.

        Verdicts are taken in the order of submission, so what gets tested does not depend on timing.
        """
        self.before_round()
        settled: list[tuple[Key, Candidate | None]] = []
        window: deque[tuple[Key, Candidate | None]] = deque()
        running: dict[bytes, Ticket[Verdict]] = {}
        waiting: Iterator[tuple[Key, Candidate | None]] = iter(trials)
        while True:
            while self._has_room(running, window) and (trial := next(waiting, None)):
                window.append(trial)
                if not (candidate := trial[1]) or candidate.digest in running:
                    self.budget.check()
                elif candidate.digest not in self.verdicts:
                    running[candidate.digest] = self.submit(candidate, self.short_limit)
                elif self.admitted(candidate):
                    waiting = iter(())
            if not window:
                return settled
            key, candidate = window.popleft()
            if candidate:
                self._settle(candidate, running)
            won = candidate and self.admitted(candidate)
            settled.append((key, candidate if won else None))
            if won:
                waiting = iter(())

    def wins(self, candidate: Candidate | None) -> bool:
        return any(winner for _, winner in self.until_win([(True, candidate)]))

    def batches(self, trials: Iterable[tuple[Key, Candidate | None]]) -> Iterator[list[tuple[Key, Candidate, bool]]]:
        """Test as many at a time as there are workers. A win here has yet to be `admitted`."""
        self.before_round()
        waiting = ((key, candidate) for key, candidate in trials if candidate)
        while True:
            batch: list[tuple[Key, Candidate]] = []
            running: dict[bytes, Ticket[Verdict]] = {}
            while self._has_room(running, batch) and (trial := next(waiting, None)):
                batch.append(trial)
                if (digest := trial[1].digest) not in self.verdicts and digest not in running:
                    running[digest] = self.submit(trial[1], self.short_limit)
            if not batch:
                return
            for _, candidate in batch:
                self._settle(candidate, running)
            yield [(key, candidate, self.verdicts[candidate.digest].interesting) for key, candidate in batch]

    def _has_room(self, running: Sized, taken: Sized) -> bool:
        """An idle worker is not worth building any number of candidates that turn out to be repeats."""
        return not running or (len(running) < self.jobs and len(taken) < _LOOKAHEAD * self.jobs)

    def _settle(self, candidate: Candidate, running: dict[bytes, Ticket[Verdict]]) -> None:
        if ticket := running.pop(candidate.digest, None):
            verdict = self.verdict(candidate, ticket)
            log.debug("%s: %d operations: %s", self.activity, candidate.operations, verdict.interesting)
            if self.short and not verdict.interesting:
                self.short.lost(verdict.cpu)

    def admitted(self, candidate: Candidate) -> bool:
        """Whether it has won, and nothing else speaks against it."""
        verdict = self.verdicts[candidate.digest]
        candidate.binary = verdict.data or candidate.binary
        if verdict.interesting and candidate.digest not in self._admitted:
            if self.admits(candidate):
                self._admitted.add(candidate.digest)
            else:
                self.verdicts[candidate.digest] = verdict = verdict._replace(interesting=False, faulty=True)
        return verdict.interesting
