"""Ask the predicate about candidates, several at once, and remember what it said."""

import logging
from collections import deque
from collections.abc import Iterable, Iterator
from statistics import median
from typing import TypeVar

from reducer.bench import Bench, Verdict
from reducer.running.pool import Lost, Pool, Ticket
from reducer.search.candidate import Candidate

Key = TypeVar("Key")
log = logging.getLogger(__name__)

SHORTEST_LIMIT = 0.25
_HEADROOM = 4  # how many times longer than a typical loser a winner has to run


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
        self.tested_at: dict[bytes, float | None] = {}
        self.floor, self.ceiling = SHORTEST_LIMIT, limit or 0
        self.losers: deque[float] = deque(maxlen=8)  # their CPU seconds
        self.lax: bool | None = None
        self._verifier_proven = False

    @property
    def short_limit(self) -> float | None:
        if not self.limit:
            return None
        return min(self.ceiling, max(self.floor, _HEADROOM * median(self.losers or [0])))

    def raise_floor(self, seconds: float) -> None:
        """Wins at shorter limits no longer count."""
        self.floor = min(seconds, self.ceiling)
        for digest, verdict in list(self.verdicts.items()):
            if verdict.cut_short and (self.tested_at[digest] or 0) < self.floor:
                del self.verdicts[digest]

    def submit(self, candidate: Candidate, limit: float | None) -> Ticket[Verdict]:
        self.calls += 1
        self.tested_at[candidate.digest] = limit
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
