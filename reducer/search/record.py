"""The line of ever smaller winners, and how far down it the predicate holds as stated.

A win at a short time limit is only a guess.
"""

import time
from collections.abc import Callable

from reducer.bench import Verdict
from reducer.running.pool import Ticket
from reducer.search.candidate import Candidate
from reducer.search.limit import MARGIN
from reducer.search.oracle import Oracle

_CHECKPOINT_SHARE = 5  # with no core to spare, confirm once in so many limits
_OUTGROWN = 1.5


class Retreat(Exception):
    """The line has been cut back, and the search has to go on from its new end."""


class Record:
    def __init__(self, oracle: Oracle, start: Candidate, announce: Callable[[Candidate, bool], None]) -> None:
        self.oracle, self._announce = oracle, announce
        self.line = [start]
        self.confirmed = 0  # an index into the line
        self._checks: dict[int, Ticket[Verdict]] = {}
        self._last_check = time.monotonic()
        self._confirm_at = oracle.limit or 0

    def add(self, candidate: Candidate) -> None:
        self.line.append(candidate)
        if self._won(candidate, self._confirm_at):
            self._confirm(len(self.line) - 1)
        else:
            self._announce(candidate, False)

    def _confirm(self, position: int) -> None:
        if position > self.confirmed:
            self.confirmed = position
            self._announce(self.line[position], True)

    def checkpoint(self, busy_cores: int) -> None:
        """Confirm the newest winner beside the search, so that an interruption leaves a good result."""
        running = busy_cores + sum(not ticket.done for ticket in self._checks.values())
        overdue = time.monotonic() - self._last_check > _CHECKPOINT_SHARE * self._confirm_at
        if running < self.oracle.jobs - 1 or (overdue and not running):
            self._check(len(self.line) - 1)

    def _check(self, position: int) -> None:
        if position > self.confirmed and position not in self._checks:
            self._checks[position] = self.oracle.submit(self.line[position], self._confirm_at)
            self._last_check = time.monotonic()

    def poll(self) -> None:
        for position, ticket in self._checks.items():
            if isinstance(ticket.outcome, Verdict) and ticket.outcome.interesting:
                self._confirm(position)

    def recheck(self) -> None:
        """Once the short limit has outgrown the one at which the newest winner won, see that it still does."""
        oracle, newest = self.oracle, self.line[-1]
        limit = oracle.short_limit
        if limit and not self._won(newest, limit / _OUTGROWN) and len(self.line) - 1 > self.confirmed:
            holding = max(i for i, each in enumerate(self.line) if i <= self.confirmed or self._won(each, limit))
            if self._cut_back(holding, limit, {}):
                oracle.raise_floor(limit, self._confirm_at)
                raise Retreat

    def _won(self, candidate: Candidate, limit: float) -> bool:
        verdict = self.oracle.verdicts.get(candidate.digest)
        return bool(verdict and verdict.interesting and verdict.limit >= limit)

    def settle(self) -> None:
        """Confirm the newest winner, or retreat to one that holds and raise the short limit."""
        oracle = self.oracle
        oracle.activity = f"confirm at {self._confirm_at:g} s"
        if culprit := self._cut_back(self.confirmed, self._confirm_at, self._checks):
            self._confirm_at = MARGIN * (oracle.limit or 0)
            oracle.raise_floor(max(4 * (oracle.short_limit or 0), 2 * culprit.cpu), self._confirm_at)
            raise Retreat

    def _cut_back(self, holding: int, limit: float, tests: dict[int, Ticket[Verdict]]) -> Verdict | None:
        """End the line at its last winner under this limit, and give the verdict on the one after."""
        oracle, line = self.oracle, self.line
        failed, step, culprit = len(line), 1, None
        while failed - holding > 1:
            # Gallop back from the end, where the likeliest culprits are, until something holds; then bisect.
            # Spare cores look further back at once only where a wrong guess costs a whole confirmation.
            width = oracle.jobs if step and limit >= self._confirm_at else 1
            middle = failed - step if step else (failed + holding) // 2
            probes = list(dict.fromkeys(max(middle - i, holding + 1) for i in range(width)))
            self._cancel(tests, [position for position in tests if position not in probes and not tests[position].done])
            tests.update({i: oracle.submit(line[i], limit) for i in probes if i not in tests})
            for position in probes:
                verdict = oracle.verdict(line[position], tests[position])
                if verdict.interesting:
                    holding, step = position, 0
                    if limit >= self._confirm_at:
                        self._confirm(position)
                    break
                failed, culprit = position, verdict
            step *= 2
        self._cancel(tests, list(tests))
        self._cancel(self._checks, [position for position in self._checks if position > holding])
        del line[max(holding, self.confirmed) + 1 :]
        return culprit

    def _cancel(self, tests: dict[int, Ticket[Verdict]], positions: list[int]) -> None:
        for position in positions:
            self.oracle.pool.cancel(tests.pop(position))

    def step_back(self, position: int) -> None:
        del self.line[position + 1 :]
        self.confirmed = position
        self._announce(self.line[-1], True)
