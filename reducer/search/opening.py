"""The tests of the input: what the predicate learns from it, and whether that holds at the full time limit."""

from reducer.bench import Bench, Verdict
from reducer.errors import NotInteresting
from reducer.job import Job
from reducer.predicate import Predicate
from reducer.running.pool import Lost, Ticket
from reducer.search.limit import FIRST_LIMIT, ShortLimit
from reducer.search.oracle import Oracle

_Learned = tuple[Predicate, Verdict]
_TRIES, _SECONDS_TO_RETRY = 6, 10  # a flaky predicate may miss at first


class Relearned(Exception):
    """At the full time limit, the input shows another bug than it seemed to at a short one, or none."""


class Opening:
    """Starts at once, so that the caller can read the input meanwhile."""

    def __init__(self, oracle: Oracle, job: Job) -> None:
        self._oracle, self._source = oracle, job.source
        self.predicate, self.verdict = job.bench.predicate, Verdict(False)
        self.missed = False
        self.pending: Ticket[_Learned] | None = None  # the test at the full limit
        oracle.activity = "test the input"
        oracle.pool.share(job.bench)
        self._limit = min(oracle.limit, FIRST_LIMIT) if oracle.limit and self.predicate.guesses else oracle.limit
        self._first = self._submit(self._limit)

    def _submit(self, limit: float | None) -> Ticket[_Learned]:
        return self._oracle.call(Bench.learn, self._source.text, self._source.data, limit)

    def _take(self, ticket: Ticket[_Learned]) -> None:
        try:
            self.predicate, self.verdict = self._oracle.pool.result(ticket)
        except Lost as reason:
            self.verdict = Verdict(False, detail=f"the test {reason}", faulty=True)

    def learn(self) -> None:
        oracle, stated, limit, tries = self._oracle, self._oracle.limit, self._limit, 1
        self._take(self._first)
        while not (verdict := self.verdict).interesting:
            if stated and limit and limit < stated and verdict.cut_short:
                limit = min(stated, 3 * limit)
            elif tries < _TRIES and tries * verdict.seconds < _SECONDS_TO_RETRY and not verdict.faulty:
                tries, self.missed = tries + 1, True
            else:
                break
            self._take(self._submit(limit))
        self.insist()
        oracle.first_seconds = self.verdict.seconds
        if stated and limit:
            oracle.short = ShortLimit(stated, limit, self.predicate.guesses)

    def insist(self) -> None:
        if not self.verdict.interesting:
            raise NotInteresting(f"{self._source.path} is not interesting: {self.verdict.detail}")

    def confirm_beside_the_search(self) -> None:
        if self._oracle.limit and self.verdict.limit < self._oracle.limit:
            self.pending = self._submit(self._oracle.limit)

    def settle(self) -> None:
        """Wait for the test at the full limit. May raise `Relearned`."""
        if ticket := self.pending:
            self.pending, guessed = None, str(self.predicate)
            self._take(ticket)
            if not self.verdict.interesting or str(self.predicate) != guessed:
                raise Relearned
