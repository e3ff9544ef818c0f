"""Ask the predicate about candidates, several at once, and remember what it said."""

import logging
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from reducer.bench import Bench, Verdict
from reducer.running.pool import Lost, Pool, Ticket
from reducer.search.candidate import Candidate

Key = TypeVar("Key")
log = logging.getLogger(__name__)

FIRST_LIMIT = 1.0
MARGIN = 1.25  # over the limit, where a result might otherwise pass by a hair and fail the user's retest
_SHORTEST_LIMIT = 0.25
_HEADROOM = 3  # how many times longer than the recent losers a winner has to run
_SHARE = 15  # losers alone raise the short limit to no more than this fraction of the stated one


class Oracle:
    def __init__(self, pool: Pool, limit: float | None) -> None:
        self.pool, self.jobs = pool, pool.jobs
        self.limit = limit  # as the user stated it
        self.calls = 0
        self.activity = "test the input"
        self.deadline: float | None = None
        self.verifiers: list[int] = []
        self.input = ""
        self.verdicts: dict[bytes, Verdict] = {}
        self.floor, self.ceiling = _SHORTEST_LIMIT, limit or 0
        self.losers: deque[float] = deque(maxlen=12)  # their CPU seconds
        self.first_limit = 0.0  # at which the input was interesting
        self.before_round: Callable[[], None] = lambda: None
        self.lax: bool | None = None
        self._verifier_proven = False

    @property
    def short_limit(self) -> float | None:
        if not self.limit:
            return None
        fitting = min(_HEADROOM * max(self.losers, default=0), max(self.limit / _SHARE, self.first_limit))
        return min(self.ceiling, max(self.floor, fitting))

    def raise_floor(self, seconds: float) -> None:
        """Wins at shorter limits no longer count."""
        self.floor = min(seconds, self.ceiling)
        for digest, verdict in list(self.verdicts.items()):
            if verdict.cut_short and verdict.limit < self.floor:
                del self.verdicts[digest]

    def start(self, limit: float, first_limit: float) -> None:
        self.first_limit = first_limit
        self.losers.append(first_limit / _HEADROOM)
        if limit <= first_limit <= FIRST_LIMIT:  # too short to be worth guessing
            self.floor = self.ceiling = MARGIN * limit

    def submit(self, candidate: Candidate, limit: float | None) -> Ticket[Verdict]:
        self.calls += 1
        return self.pool.submit(Bench.test, candidate.text, limit, deadline=self.deadline)

    def verdict(self, candidate: Candidate, ticket: Ticket[Verdict]) -> Verdict:
        try:
            verdict = self.pool.result(ticket)
        except Lost as reason:
            log.info("a test %s", reason)
            verdict = Verdict(False, detail=f"the test {reason}")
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
            while len(running) < self.jobs and (trial := next(waiting, None)):
                window.append(trial)
                if not (candidate := trial[1]) or candidate.digest in running:
                    continue
                if candidate.digest not in self.verdicts:
                    running[candidate.digest] = self.submit(candidate, self.short_limit)
                elif self.verdicts[candidate.digest].interesting:
                    waiting = iter(())
            if not window:
                return settled
            key, candidate = window.popleft()
            if candidate and (ticket := running.pop(candidate.digest, None)):
                self._settle(candidate, self.verdict(candidate, ticket))
            won = candidate and self.verdicts[candidate.digest].interesting
            settled.append((key, candidate if won else None))
            if won:
                waiting = iter(())

    def _settle(self, candidate: Candidate, verdict: Verdict) -> None:
        log.debug("%s: %d operations: %s", self.activity, candidate.operations, verdict.interesting)
        if not verdict.interesting:
            self.losers.append(verdict.cpu)
        elif self._is_lax(candidate) and not self.is_valid(candidate.text):
            self.verdicts[candidate.digest] = verdict._replace(interesting=False)

    def _is_lax(self, winner: Candidate) -> bool:
        """Whether the predicate takes a winner even with a broken function added. If not, it is its own verifier."""
        if self.lax is None:
            broken = Candidate(winner.module, winner.text + winner.module.format.broken)
            self.lax = self.verdict(broken, self.submit(broken, self.short_limit)).interesting
        return self.lax

    def is_valid(self, text: str) -> bool:
        """A verifier counts only if it accepts the input, which is not worth asking until it rejects a win."""
        while self.verifiers:
            if self._verify(text):
                return True
            if self._verifier_proven or self._verify(self.input):
                self._verifier_proven = True
                return False
            del self.verifiers[0]
        return True

    def _verify(self, text: str) -> bool:
        try:
            return self.pool.result(self.pool.submit(Bench.verify, text, self.verifiers[0], deadline=self.deadline))
        except Lost:
            return False
