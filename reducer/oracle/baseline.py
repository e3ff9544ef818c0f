"""The tests of the input: what the predicate learns from it, and whether that holds at the full time limit."""

from itertools import count

from reducer.errors import NotInteresting
from reducer.execution.pool import Lost, Ticket
from reducer.input.job import Job
from reducer.oracle.limit import FIRST_LIMIT, HEADROOM, ShortLimit
from reducer.oracle.oracle import Oracle
from reducer.predicates.harness import Harness, Verdict
from reducer.predicates.predicate import Predicate

RUNS_TO_TRUST = 7  # a verdict that comes so often in a row is not put down to chance
_SECONDS_TO_RETRY = 10  # an input that is slow to be rejected gets fewer tries than that


class Baseline:
    """The first test starts at once, so that the caller can read the input meanwhile."""

    def __init__(self, oracle: Oracle, job: Job) -> None:
        self._oracle, self._job = oracle, job
        self.predicate, self.verdict = job.harness.predicate, Verdict(False)
        self.has_missed = False
        self.pending: Ticket[tuple[Predicate, Verdict]] | None = None
        oracle.pool.share(job.harness)
        self._submit(min(oracle.limit, FIRST_LIMIT) if oracle.limit and self.predicate.guesses else oracle.limit)

    def _submit(self, limit: float | None) -> None:
        source = self._job.source
        self.pending = self._oracle.call("test the input", limit, Harness.learn, source.text, source.binary, limit)
        self._limit = limit

    def _take(self) -> None:
        assert self.pending
        try:
            self.predicate, self.verdict = self._oracle.wait(self.pending).result()
        except Lost as reason:
            self.verdict = Verdict(False, detail=f"the test {reason}", faulty=True)
        self.pending = None

    def learn(self) -> None:
        oracle, stated = self._oracle, self._oracle.limit
        for tries in count(1):
            self._take()
            verdict = self.verdict
            if verdict.interesting or verdict.faulty or verdict.unreadable:
                break
            if stated and self._limit and self._limit < stated and verdict.cut_short:
                self._submit(min(stated, HEADROOM * self._limit))
            elif tries < RUNS_TO_TRUST and tries * verdict.seconds < _SECONDS_TO_RETRY:
                self.has_missed = True
                self._submit(self._limit)
            else:
                break
        self.insist()
        self.start_over()
        oracle.last_seconds = seconds = self.verdict.seconds
        if stated and self._limit:
            oracle.short = ShortLimit.for_time(stated, self._limit, self.predicate)
        elif self.predicate.memory and self.predicate.guesses and self.verdict.cpu > FIRST_LIMIT:
            oracle.short = ShortLimit.for_memory(self.verdict.cpu)
        elif self.predicate.is_script and self.verdict.waited_out:
            oracle.short = ShortLimit.for_script(seconds)

    def insist(self) -> None:
        if not self.verdict.interesting:
            source = self._job.source
            raise NotInteresting(f"{source.path} is not interesting: {self.verdict.detail}{self._job.by_hand()}")

    def start_over(self) -> None:
        """The bug to look for is the one that the input has shown last."""
        self._learned = self.predicate.specs(), self.predicate.signature()
        self._oracle.first_seconds = self.verdict.seconds

    @property
    def is_confirmed(self) -> bool:
        """Tell whether the input has shown that bug at the full limit."""
        is_same = (self.predicate.specs(), self.predicate.signature()) == self._learned
        return self._has_had_the_full_limit() and not self.pending and self.verdict.interesting and is_same

    def _has_had_the_full_limit(self) -> bool:
        """A predicate may take longer over the input than it was asked to."""
        return self._oracle.limit in (self._limit, self.verdict.limit)

    def start_confirming(self) -> None:
        if not self._has_had_the_full_limit():
            self._submit(self._oracle.limit)

    def confirm(self) -> bool:
        self.start_confirming()
        if self.pending:
            self._take()
        return self.is_confirmed
