"""The line of ever smaller winners, and how far down it the predicate holds as stated.

A win at a short time limit is only a guess, and so is a single win under a predicate that wavers.
"""

import time
from collections.abc import Callable
from statistics import median

from reducer.bench import Verdict
from reducer.running.pool import Ticket
from reducer.search.candidate import Candidate
from reducer.search.oracle import Oracle

MARGIN = 1.25  # over the limit, where a result might otherwise pass by a hair and fail the user's retest
_CHECKPOINT_SHARE = 5  # with no core to spare, confirm once in so many limits
_RETESTS = 4


class Record:
    def __init__(self, oracle: Oracle, start: Candidate, announce: Callable[[Candidate, bool], None]) -> None:
        self.oracle, self._announce = oracle, announce
        self.line = [start]
        self.confirmed = 0  # an index into the line
        self.busy_cores = 0  # with work beside the search that is not a checkpoint
        self._checks: dict[int, Ticket[Verdict]] = {}
        self._last_check = time.monotonic()
        self._confirm_at = oracle.limit or 0

    def add(self, candidate: Candidate) -> None:
        self.line.append(candidate)
        if (self.oracle.tested_at[candidate.digest] or 0) >= self._confirm_at:
            self._confirm(len(self.line) - 1)
        else:
            self._announce(candidate, False)

    def _confirm(self, position: int) -> None:
        if position > self.confirmed:
            self.confirmed = position
            self._announce(self.line[position], True)

    def checkpoint(self) -> None:
        """Confirm the newest winner beside the search, so that an interruption leaves a good result."""
        running = self.busy_cores + sum(not ticket.done for ticket in self._checks.values())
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

    def settle(self) -> bool:
        """Whether the newest winner holds. If not, cut the line back to one that does, and raise the short limit."""
        oracle, newest = self.oracle, len(self.line) - 1
        oracle.activity = f"confirm at {self._confirm_at:g} s"
        failed, step, culprit = newest + 1, 1, None
        while failed - self.confirmed > 1:
            # Gallop back from the end, where the likeliest culprits are, until something holds; then bisect.
            probes = [failed - step - i for i in range(oracle.jobs)] if step else [(failed + self.confirmed) // 2]
            probes = [max(probe, self.confirmed + 1) for probe in probes]
            for position in [position for position in self._checks if position not in probes]:
                if not self._checks[position].done:
                    oracle.pool.cancel(self._checks.pop(position))
            for position in probes:
                self._check(position)
            for position in dict.fromkeys(probes):
                verdict = oracle.verdict(self.line[position], self._checks[position])
                if verdict.interesting:
                    self._confirm(position)
                    step = 0
                    break
                failed, culprit = position, verdict
            step *= 1 if failed >= newest else 2
        for ticket in self._checks.values():
            oracle.pool.cancel(ticket)
        self._checks.clear()
        del self.line[self.confirmed + 1 :]
        if culprit:
            self._confirm_at = oracle.ceiling = MARGIN * (oracle.limit or 0)
            oracle.raise_floor(max(4 * (oracle.short_limit or 0), 2 * culprit.cpu))
        return not culprit

    def retest(self) -> int:
        """Step back until a winner wins again, and give the number of steps.

        Where winners take far longer than losers the predicate has a time limit of its own, and the
        search has pushed the result to its edge; then one more win is not enough.
        """
        oracle, newest = self.oracle, len(self.line) - 1
        oracle.activity = "retest"
        losers = [verdict.seconds for verdict in oracle.verdicts.values() if not verdict.interesting]
        won = oracle.verdicts.get(self.line[-1].digest, Verdict(True)).seconds
        on_edge = won > 0.3 and sum(0.6 * won < seconds for seconds in losers) > 2 and median(losers) < 0.9 * won
        times = _RETESTS if on_edge else 1
        while len(self.line) > 1:
            last = self.line[-1]
            retests = (oracle.verdict(last, oracle.submit(last, None)).interesting for _ in range(times))
            if (oracle.lax or oracle.is_valid(last.text)) and all(retests):
                break
            self.line.pop()
            self.confirmed, times = len(self.line) - 1, 2 * _RETESTS
            self._announce(self.line[-1], True)
        return newest - self.confirmed
