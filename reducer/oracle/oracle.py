"""Start tests in the workers, count them, and remember what they said."""

import logging
import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable
from enum import Enum, auto
from math import inf
from typing import Any, NamedTuple

from reducer.errors import OutOfSpace
from reducer.events import Listener, Progress
from reducer.execution.pool import WAIT, Lost, Pool, Ticket
from reducer.execution.process import Run
from reducer.oracle.budget import Budget
from reducer.oracle.candidate import Candidate
from reducer.oracle.limit import ShortLimit
from reducer.predicates.harness import Harness, Screen, Verdict
from reducer.toolchains.command import Compiler

log = logging.getLogger(__name__)
# These try files and commands that a predicate need not be ready for, so a fault there is none of the user's.
PROBE, DROP_FLAGS = "check the predicate", "drop-flags"
_DEADLINE = 10  # on the wall, a test may take so many times its limit and what the input took
_SOON = 0.25  # of a test's time; the tests of one round start, and so end, this far apart


class Outcome(Enum):
    WON = auto()
    LOST = auto()
    UNJUDGED = auto()  # the candidate was invalid or no smaller, or its test gave no verdict

    @classmethod
    def of(cls, verdict: Verdict) -> Outcome:
        if verdict.interesting:
            return cls.WON
        return cls.UNJUDGED if verdict.invalid or verdict.faulty else cls.LOST


class Question(NamedTuple):
    candidate: Candidate
    by: str  # the pass or step that the call is charged to
    chance: float = 0.5  # that it wins
    limit: float | None = None  # CPU seconds; infinite for no limit, and None for the short limit of the moment
    attempt: Hashable = None  # tells apart the repeats of one test
    screen: Screen | None = None

    @property
    def key(self) -> Hashable:
        return self.candidate.digest, self.attempt


class _Test(NamedTuple):
    question: Question
    ticket: Ticket[Verdict]
    limit: float
    is_retry: bool
    started: float


class Oracle:
    def __init__(self, pool: Pool, limit: float | None, budget: Budget, listener: Listener) -> None:
        self.pool, self.width, self.budget, self._listener = pool, pool.jobs, budget, listener
        self.limit = limit  # as the user stated it
        self.short: ShortLimit | None = None
        self.first_seconds = self.last_seconds = 0.0  # that the input's test took, and the latest one
        self.spent: Counter[str] = Counter()  # calls, by the pass or step that made them
        self.faults: list[str] = []
        self._verdicts: dict[Hashable, Verdict] = {}
        self._best_wins: dict[bytes, Verdict] = {}  # of each candidate, in any attempt: the one at the longest limit
        self._tests: dict[Hashable, _Test] = {}  # under way
        self._calls: dict[Ticket[Any], tuple[str, float | None]] = {}  # under way: who made each, and its limit

    @property
    def calls(self) -> int:
        return self.spent.total()

    @property
    def full_limit(self) -> float:
        return self.limit or inf

    @property
    def unhurried(self) -> float | None:
        """The limit for a question that a script must answer in its own time. A stated timeout keeps the short one."""
        return None if self.limit else inf

    @property
    def has_idle_worker(self) -> bool:
        return len(self._calls) < self.width

    @property
    def usual_seconds(self) -> float:
        """Give the time that the last test took, or that one has taken so far, if that is longer."""
        return max([self.last_seconds, *(self.budget.elapsed - test.started for test in self._tests.values())])

    def expects_a_verdict_soon(self) -> bool:
        """Tell whether a test has run for about as long as the last one took."""
        ages = (self.budget.elapsed - test.started for test in self._tests.values())
        return any(abs(age - self.last_seconds) < _SOON * self.last_seconds for age in ages)

    def short_limit(self, candidate: Candidate) -> float:
        return self.short.seconds(len(candidate.text)) if self.short else inf

    def known(self, question: Question) -> Verdict | None:
        """Give the answer, if there is one at a long enough limit. The candidate is told which bytes were tested."""
        if not (verdict := self._verdicts.get(question.key)):
            return None
        least = question.limit or (self.short.floor if self.short else 0)
        if (verdict.interesting or verdict.cut_short) and 0 < verdict.limit < least:
            return None
        question.candidate.tested = verdict.data or question.candidate.tested
        return verdict

    def verdict_on(self, candidate: Candidate) -> Verdict | None:
        """Give the verdict of its first attempt, or else that of its best one."""
        return self.known(Question(candidate, "")) or self._best_wins.get(candidate.digest)

    def has_accepted(self, candidate: Candidate, limit: float) -> bool:
        """Tell whether any attempt has won at a limit no shorter than this one."""
        verdict = self._best_wins.get(candidate.digest)
        return bool(verdict and verdict.holds_at(limit))

    def remember(self, candidate: Candidate, verdict: Verdict, attempt: Hashable = None) -> None:
        self._verdicts[candidate.digest, attempt] = verdict
        if verdict.interesting and not self.has_accepted(candidate, verdict.limit or inf):
            self._best_wins[candidate.digest] = verdict

    def forget(self) -> None:
        self.cancel_all_but(())
        self._verdicts.clear()
        self._best_wins.clear()

    def ticket_for(self, question: Question) -> Ticket[Verdict] | None:
        test = self._tests.get((question.key, question.limit))
        return test.ticket if test else None

    def start(self, question: Question, retry_at: float | None = None) -> None:
        case, limit = question.candidate, retry_at or question.limit or self.short_limit(question.candidate)
        finite = limit if limit < inf else None
        deadline = self.deadline(finite) * (2 if retry_at else 1)
        arguments = case.text, finite, case.invocation, question.screen
        ticket = self.call(question.by, finite, Harness.test, *arguments, deadline=deadline)
        self._tests[question.key, question.limit] = _Test(question, ticket, limit, bool(retry_at), self.budget.elapsed)

    def cancel_all_but(self, wanted: Collection[Question]) -> None:
        for key in self._tests.keys() - {(question.key, question.limit) for question in wanted}:
            self.pool.cancel(ticket := self._tests.pop(key).ticket)
            del self._calls[ticket]

    def deadline(self, limit: float | None = None) -> float:
        """A test at a short limit may go on towards the stated one, until it gets to where the input stalls."""
        return _DEADLINE * (max(1, self.first_seconds) + (limit or 0) + (self.limit or 0))

    def call[T](
        self, by: str, limit: float | None, task: Callable[..., T], *arguments: object, deadline: float | None = None
    ) -> Ticket[T]:
        """Start a task that counts as a call of the predicate. The limit is CPU time; the deadline is on the wall."""
        self.budget.check(self.calls + 1)
        self.spent[by] += 1
        ticket = self.pool.submit(task, *arguments, deadline=deadline)
        self._calls[ticket] = by, limit
        return ticket

    def collect(self, awaited: Ticket[Any] | None, seconds: float = WAIT) -> None:
        """Wait a moment for the workers, say what for, and take in their verdicts."""
        self.pool.collect(seconds)
        if awaited:
            by, limit = self._calls.get(awaited, ("run the compiler", None))
            self._listener(Progress(self.calls, by, limit, awaited.cpu))
        self._calls = {ticket: charge for ticket, charge in self._calls.items() if not ticket.done}
        for key in [key for key, test in self._tests.items() if test.ticket.done]:
            self._take_in(self._tests.pop(key))
        self.budget.check()

    def _take_in(self, test: _Test) -> None:
        question, outcome = test.question, test.ticket.outcome
        if isinstance(outcome, Lost) and not test.is_retry:
            self.start(question, retry_at=test.limit)
            return
        verdict = self.outcome(test.ticket, counts_faults=question.by not in (PROBE, DROP_FLAGS))
        if not self.limit and test.limit < inf and verdict.cut_short and not verdict.interesting:
            self.start(question, retry_at=inf)  # a script that was hurried may have said "no" for that reason alone
            return
        earlier = self._verdicts.get(question.key)
        is_overtaken = earlier and verdict.cut_short and (not earlier.cut_short or earlier.limit > verdict.limit)
        if not is_overtaken:  # by a test at a longer limit
            self.remember(question.candidate, verdict, question.attempt)
        self.last_seconds = verdict.seconds or self.last_seconds
        self.spent[question.by] -= verdict.invalid
        log.debug("%s: %d operations: %s", question.by, question.candidate.operations, Outcome.of(verdict).name.lower())

    def wait[T](self, ticket: Ticket[T]) -> Ticket[T]:
        while not ticket.done:
            self.collect(ticket)
        return ticket

    def finish_tests(self) -> None:
        while self._tests:
            self.wait(next(iter(self._tests.values())).ticket)

    def outcome(self, ticket: Ticket[Verdict], counts_faults: bool = True) -> Verdict:
        outcome = self.wait(ticket).outcome
        if isinstance(outcome, Verdict):
            return outcome
        if isinstance(outcome, OutOfSpace):
            raise outcome
        fault = f"a test {outcome}" if isinstance(outcome, Lost) else str(outcome)
        log.info("%s", fault)
        if counts_faults:
            self.faults.append(fault)
        return Verdict(False, detail=fault, faulty=True)

    def run(self, text: str, compiler: Compiler, limit: float | None = None) -> Run:
        """Run a tool on some text. That is no call of the predicate."""
        return self.wait(self.pool.submit(Harness.run, text, compiler, limit)).result()

    def verifies(self, candidate: Candidate, verifier: Compiler) -> bool:
        ticket = self.pool.submit(Harness.verify, candidate.text, verifier, deadline=self.deadline())
        return self.wait(ticket).outcome is True

    def why_rejected(self) -> str:
        """Give the commonest reason, for a user whose file stays large."""
        losses = [verdict.detail for verdict in self._verdicts.values() if not verdict.interesting]
        if not losses:
            return "No smaller file could be made from it"
        reasons = Counter(re.sub(r" after [\d.]+ s|/\S*/", "", detail).partition("\n")[0] for detail in losses)
        reason, count = reasons.most_common(1)[0]
        return f"Of {len(losses)} smaller files that were rejected, {count} had this reason: {reason}"
