"""The tests of the input: what the predicate learns from it, and whether that holds at the full time limit."""

from reducer.errors import NotInteresting
from reducer.execution.pool import Lost, Ticket
from reducer.input.job import Job
from reducer.oracle.limit import FIRST_LIMIT, ScriptLimit, ShortLimit
from reducer.oracle.oracle import Oracle
from reducer.predicates.harness import Harness, Verdict
from reducer.predicates.predicate import Predicate

_Learned = tuple[Predicate, Verdict]
_TRIES, _SECONDS_TO_RETRY = 6, 10  # a flaky predicate may miss at first
_LIMIT_GROWTH = 3  # where the input outlasts a short limit without showing the bug


class Baseline:
    """Starts at once, so that the caller can read the input meanwhile."""

    def __init__(self, oracle: Oracle, job: Job) -> None:
        self._oracle, self._job = oracle, job
        self.predicate, self.verdict = job.harness.predicate, Verdict(False)
        self.missed = False
        self.pending: Ticket[_Learned] | None = None  # the test at the full limit
        oracle.pool.share(job.harness)
        self._limit = min(oracle.limit, FIRST_LIMIT) if oracle.limit and self.predicate.guesses else oracle.limit
        self._first = self._submit(self._limit)

    def _submit(self, limit: float | None) -> Ticket[_Learned]:
        source = self._job.source
        return self._oracle.call("test the input", limit, Harness.learn, source.text, source.binary, limit)

    def _take(self, ticket: Ticket[_Learned]) -> None:
        try:
            self.predicate, self.verdict = self._oracle.wait(ticket).result()
        except Lost as reason:
            self.verdict = Verdict(False, detail=f"the test {reason}", faulty=True)

    def learn(self) -> None:
        oracle, stated, limit, tries = self._oracle, self._oracle.limit, self._limit, 1
        self._take(self._first)
        while not (verdict := self.verdict).interesting:
            if stated and limit and limit < stated and verdict.cut_short:
                limit = min(stated, _LIMIT_GROWTH * limit)
            elif (
                tries < _TRIES
                and tries * verdict.seconds < _SECONDS_TO_RETRY
                and not (verdict.faulty or verdict.unreadable)
            ):
                tries, self.missed = tries + 1, True
            else:
                break
            self._take(self._submit(limit))
        self.insist()
        oracle.first_seconds = self.verdict.seconds
        if stated and limit:
            oracle.short = ShortLimit(stated, limit, self.predicate.guesses)
        else:
            oracle.short = ScriptLimit() if self.predicate.is_script and ScriptLimit.suits(self.verdict) else None

    def insist(self) -> None:
        if not self.verdict.interesting:
            raise NotInteresting(
                f"{self._job.source.path} is not interesting: {self.verdict.detail}{self._job.by_hand()}"
            )

    def confirm_beside_the_search(self) -> None:
        if self._oracle.limit and self.verdict.limit < self._oracle.limit:
            self.pending = self._submit(self._oracle.limit)

    def settle(self) -> bool:
        """Wait for the test at the full limit. False if the input then shows another bug, or none."""
        if not (ticket := self.pending):
            return True
        guessed = self.predicate.specs(), self.predicate.signature()
        self._take(ticket)
        self.pending = None
        return self.verdict.interesting and (self.predicate.specs(), self.predicate.signature()) == guessed
