"""Start tests in the workers, count them, wait for them, and remember what they said."""

import logging
import re
from collections import Counter, deque
from collections.abc import Callable
from math import inf
from typing import Any, TypeVar

from reducer.errors import OutOfSpace
from reducer.events import Listener, Progress
from reducer.execution.pool import Late, Lost, Pool, Ticket
from reducer.execution.process import Run
from reducer.oracle.budget import Budget
from reducer.oracle.candidate import Candidate
from reducer.oracle.limit import ScriptLimit, ShortLimit
from reducer.predicates.harness import Harness, Screen, Verdict
from reducer.toolchains.command import Compiler

T = TypeVar("T")
log = logging.getLogger(__name__)
_PATIENCE = 10  # on the wall, a test may take so many times its limit, or what the input took, and as many seconds
_HASTE, _RECENT_WINNERS, _MOST_HASTY_LOSSES = 25, 3, 3  # a test may take 25 times what the last 3 winners did, 3 times


class Oracle:
    def __init__(self, pool: Pool, limit: float | None, budget: Budget, listener: Listener) -> None:
        self.pool, self.width, self.budget, self._listener = pool, pool.jobs, budget, listener
        self.limit = limit  # as the user stated it
        self.spent: Counter[str] = Counter()  # calls, by the pass or step that made them
        self.faults: list[str] = []
        self.verdicts: dict[bytes, Verdict] = {}
        self.tries = 1  # before a flaky predicate's "no" is believed
        self.short: ShortLimit | ScriptLimit | None = None
        self.first_seconds = 0.0  # that the input's test took
        self._winners: deque[float] = deque(maxlen=_RECENT_WINNERS)  # their seconds
        self._hasty: set[Ticket[Any]] = set()
        self._hasty_losses = 0
        self._charges: dict[Ticket[Any], tuple[str, float | None]] = {}  # for each test: who made it, and its limit

    @property
    def calls(self) -> int:
        return self.spent.total()

    @property
    def short_limit(self) -> float:
        """Infinite while each test runs to its end."""
        return self.short.seconds() if self.short else inf

    @property
    def repeat_limit(self) -> float:
        """For a test that is not confirmed afterwards. A script is then given all the time that it takes."""
        return self.short_limit if self.limit else inf

    @property
    def confirmation_seconds(self) -> float:
        return self.limit or (self.first_seconds if self.short else 0)

    def raise_floor(self, seconds: float, ceiling: float) -> None:
        """Wins at shorter limits no longer count."""
        floor = self.short.raise_floor(seconds, ceiling) if self.short else 0
        self.forget(lambda verdict: verdict.cut_short and verdict.limit < floor)

    def forget(self, outdated: Callable[[Verdict], bool]) -> None:
        self.verdicts = {digest: verdict for digest, verdict in self.verdicts.items() if not outdated(verdict)}

    def deadline(self, limit: float | None = None) -> float:
        return _PATIENCE * (max(1, self.first_seconds) + (limit or 0))

    def call(
        self, by: str, limit: float | None, task: Callable[..., T], *arguments: object, deadline: float | None = None
    ) -> Ticket[T]:
        """Start a task that counts as a call of the predicate. The limit is CPU time; the deadline is on the wall."""
        self.budget.check(self.calls + 1)
        self.spent[by] += 1
        ticket = self.pool.submit(task, *arguments, deadline=deadline)
        self._charges[ticket] = by, limit
        return ticket

    def submit(self, by: str, case: Candidate, limit: float, screen: Screen | None = None) -> Ticket[Verdict]:
        finite = limit if limit < inf else None
        return self.call(
            by, finite, Harness.test, case.text, finite, case.invocation, screen, deadline=self.deadline(finite)
        )

    def submit_hastily(self, by: str, case: Candidate, screen: Screen | None) -> Ticket[Verdict]:
        """For the search. A compiler that corrupts its memory may hang, and is not waited for while that is rare."""
        is_rare = self._hasty_losses < _MOST_HASTY_LOSSES
        limit = self.short.seconds(len(case.text)) if self.short else inf
        if limit < inf or not is_rare or len(self._winners) < _RECENT_WINNERS:
            return self.submit(by, case, limit, screen)
        deadline = min(self.deadline(), _HASTE * max(self._winners))
        ticket = self.call(by, None, Harness.test, case.text, None, case.invocation, screen, deadline=max(1, deadline))
        self._hasty.add(ticket)
        return ticket

    def step(self, awaited: Ticket[Any]) -> None:
        """Wait a moment for the workers, and say what for."""
        self.pool.collect()
        by, limit = self._charges.get(awaited, ("run the compiler", None))
        self._listener(Progress(self.calls, by, limit, awaited.cpu))
        self.budget.check()

    def wait(self, ticket: Ticket[T]) -> Ticket[T]:
        while not ticket.done:
            self.step(ticket)
        return ticket

    def outcome(self, ticket: Ticket[Verdict]) -> Verdict:
        """One run's verdict. A predicate that gives none has rejected the candidate; a pool that fails has not."""
        outcome = self.wait(ticket).outcome
        by, _ = self._charges.pop(ticket, ("", None))
        if isinstance(outcome, OutOfSpace):
            raise outcome
        was_hasty = ticket in self._hasty
        self._hasty.discard(ticket)
        if was_hasty and isinstance(outcome, Late):
            self._hasty_losses += 1
            return Verdict(False, detail=f"a test {outcome}", faulty=True)
        if not isinstance(outcome, Verdict):
            self.faults.append(f"a test {outcome}" if isinstance(outcome, Lost) else str(outcome))
            log.info("%s", self.faults[-1])
            return Verdict(False, detail=self.faults[-1], faulty=True)
        if outcome.invalid and by:
            self.spent[by] -= 1
        return outcome

    def verdict(self, by: str, case: Candidate, ticket: Ticket[Verdict], screen: Screen | None = None) -> Verdict:
        """The outcome, with a flaky "no" asked again; it is remembered."""
        verdict = self.outcome(ticket)
        for _ in range(1, self.tries):
            if not (verdict.interesting or verdict.faulty or verdict.invalid):
                verdict = self.outcome(self.submit(by, case, verdict.limit or inf, screen))
        self.verdicts[case.digest] = verdict
        if verdict.interesting and not verdict.cut_short:
            self._winners.append(verdict.seconds)
        case.tested = verdict.data or case.tested
        return verdict

    def why_rejected(self) -> str:
        """The commonest reason, for a user whose file stays large."""
        losses = [verdict.detail for verdict in self.verdicts.values() if not verdict.interesting]
        if not losses:
            return "No smaller file could be made from it"
        reasons = Counter(re.sub(r" after [\d.]+ s|/\S*/", "", detail).partition("\n")[0] for detail in losses)
        reason, count = reasons.most_common(1)[0]
        return f"Of {len(losses)} smaller files that were rejected, {count} had this reason: {reason}"

    def run(self, text: str, compiler: Compiler, limit: float | None = None) -> Run:
        """Run a tool on some text. That is no call of the predicate."""
        return self.wait(self.pool.submit(Harness.run, text, compiler, limit)).result()
