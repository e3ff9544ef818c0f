"""The line of ever smaller winners, and how far down it the predicate holds as stated.

A win at a short time limit is only a guess.
"""

import time
from collections.abc import Callable
from math import inf
from typing import Any

from reducer.execution.pool import Ticket
from reducer.oracle.baseline import Baseline
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Bisection, galloping
from reducer.oracle.limit import MARGIN
from reducer.oracle.oracle import Oracle
from reducer.predicates.harness import Verdict

CONFIRM = "confirm"
_LARGE = 1 << 20  # characters; the module of such a winner is read again, should the search ever come back to it
_SLOWER = 1.5  # times what a wrong guess took: a file that takes so long has something that the guess has lost
_CHECKPOINT_SHARE = 5  # with no core to spare, confirm once in so many limits
_FIRST_CHECK = 0.7  # of the limit
_SOON_OVER = 1.5  # seconds; with confirmations that quick, so is the whole search
_OUTGROWN = 1.5  # times the limit at which a winner won
_LIMIT_GROWTH = 4  # after a confirmation has failed

Announce = Callable[[Candidate, bool, str], None]  # a winner, whether it is confirmed, and the pass that made it


class History:
    def __init__(self, oracle: Oracle, baseline: Baseline, start: Candidate, announce: Announce) -> None:
        self.oracle, self._baseline, self._announce = oracle, baseline, announce
        self.line = [start]
        self._made_by = [""]
        self.confirmed = 0  # an index into the line
        self.cut_back = False  # so the search has to start again from the line's new end
        self.refuted = False  # at the full limit, the input does not show the bug that is being looked for
        self._checks: dict[int, Ticket[Verdict]] = {}
        self._stage_ends: list[int] = []  # indices into the line
        self._started = self._last_check = time.monotonic()
        self._confirm_at = oracle.limit or inf

    @property
    def best(self) -> Candidate:
        return self.line[-1]

    @property
    def result(self) -> Candidate | None:
        """The smallest file that the predicate has accepted as stated."""
        unsure = self.refuted or (self._baseline.pending and not self.confirmed)
        return None if unsure else self.line[self.confirmed]

    @property
    def outdated(self) -> bool:
        return self.cut_back or self.refuted

    def add(self, candidate: Candidate, by: str) -> None:
        if len(self.line) > 1 and len(self.best.text) > _LARGE:
            self.best.forget_module()
        self.line.append(candidate)
        self._made_by.append(by)
        if self._won(candidate, self._confirm_at):
            self.confirmed = len(self.line) - 1
        self.announce()

    def announce(self, position: int | None = None) -> None:
        position = len(self.line) - 1 if position is None else position
        self._announce(self.line[position], self.line[position] is self.result, self._made_by[position])

    def _confirm(self, position: int) -> None:
        if position > self.confirmed:
            self.confirmed = position
            self.announce(position)

    def _won(self, candidate: Candidate, limit: float) -> bool:
        verdict = self.oracle.verdicts.get(candidate.digest)
        return bool(verdict and verdict.holds_at(limit))

    def wait(self, ticket: Ticket[Any]) -> None:
        """Meanwhile, start and take in the confirmations that run beside the search."""
        self._take_in()
        while not ticket.done:
            self._have_a_result_in_time()
            self.oracle.step(ticket)
            self._take_in()

    def _take_in(self) -> None:
        for position, check in self._checks.items():
            if isinstance(check.outcome, Verdict) and check.outcome.interesting:
                self._confirm(position)
        if self._baseline.pending and self._baseline.pending.done:
            self.settle_input()

    def settle_input(self) -> None:
        self.refuted |= not self._baseline.settle()

    def checkpoint(self) -> None:
        """The search has ended a stage. Confirm its winner beside it, so that an interruption leaves a good result."""
        self._stage_ends.append(position := len(self.line) - 1)
        running = bool(self._baseline.pending) + self._running_checks()
        takes = self.oracle.confirmation_seconds
        overdue = time.monotonic() - self._last_check > _CHECKPOINT_SHARE * max(takes, _SOON_OVER)
        if (takes > _SOON_OVER and running < self.oracle.width - 1) or (overdue and not running):
            self._check(position)

    def _have_a_result_in_time(self) -> None:
        """Within two limits of the start, even if the search then has to wait for the input's test to end."""
        is_due = time.monotonic() - self._started > _FIRST_CHECK * (self.oracle.limit or inf)
        if is_due and not self.confirmed and not self._running_checks() and self.oracle.width > 1:
            # What has followed the end of a stage is in more doubt, and so is all that follows a failed check.
            failed = min(self._checks, default=len(self.line))
            self._check(max((i for i in self._stage_ends if i < failed), default=0))

    def _running_checks(self) -> int:
        return sum(not ticket.done for ticket in self._checks.values())

    def _check(self, position: int) -> None:
        if position > self.confirmed and position not in self._checks and not self.outdated:
            self._checks[position] = self.oracle.submit(CONFIRM, self.line[position], self._confirm_at)
            self._last_check = time.monotonic()

    def recheck(self) -> None:
        """Once the short limit has outgrown the one at which the newest winner won, see that it still does."""
        limit = self.oracle.short_limit
        if self.outdated or self.confirmed == len(self.line) - 1 or self._won(self.best, limit / _OUTGROWN):
            return
        holding = max(i for i, each in enumerate(self.line) if i <= self.confirmed or self._won(each, limit))
        if self._end_at_last_winner(holding, limit, {}):
            self.oracle.raise_floor(limit, self._confirm_at)

    def start_confirming(self) -> None:
        if (last := len(self.line) - 1) > self.confirmed and last not in self._checks:
            self._checks[last] = self.oracle.submit(CONFIRM, self.best, self._confirm_at)

    def test_the_newest(self) -> Verdict | None:
        """At the stated limit. Gives the verdict if it has not held."""
        if (last := len(self.line) - 1) == self.confirmed:
            return None
        self.start_confirming()
        self.wait(self._checks[last])
        verdict = self.oracle.verdict(CONFIRM, self.best, self._checks[last])
        if verdict.interesting:
            self._confirm(last)
        return None if verdict.interesting else verdict

    def replace_guesses(self, candidate: Candidate, by: str) -> bool:
        """Have it end the line, in the place of the newest winner and any others that are no larger."""
        position = max((i for i, each in enumerate(self.line[:-1]) if candidate < each), default=-1)
        if position >= self.confirmed:
            self._end_at(position)
            self.add(candidate, by)
        return position >= self.confirmed

    def fall_back(self, missed: Verdict) -> None:
        """The newest winner has not held. Go back, perhaps only to a better guess, and raise the short limit."""
        oracle, last = self.oracle, len(self.line) - 1
        slower = max(_SLOWER * missed.cpu, _LIMIT_GROWTH * oracle.short_limit)
        if slower < oracle.confirmation_seconds / _SLOWER:
            # Time falls in steps as a file shrinks. The last step down can be found at a fraction of the limit.
            oracle.raise_floor(slower, self._confirm_at)
            self._end_at_last_winner(self.confirmed, slower, {last: self._checks.pop(last)})
        elif culprit := self._end_at_last_winner(self.confirmed, self._confirm_at, self._checks):
            self._confirm_at = MARGIN * (oracle.limit or inf)
            oracle.raise_floor(max(_LIMIT_GROWTH * oracle.short_limit, _SLOWER * culprit.cpu), self._confirm_at)

    def confirm_what_there_is(self) -> None:
        """With what is left of a budget, which is room for one test at a time."""
        self._end_at_last_winner(self.confirmed, self._confirm_at, self._checks, at_most=1)

    def _end_at_last_winner(
        self, holding: int, limit: float, tests: dict[int, Ticket[Verdict]], at_most: int | None = None
    ) -> Verdict | None:
        """Cut the line after the last file that outlasts this limit. The one at `holding` is known to.

        `tests` are those under way, by position. Gives the verdict on the first file that was cut off, if any was.
        """
        oracle, last, culprit = self.oracle, len(self.line) - 1, None
        # The bisection counts steps back from the end, since the last stage is the likeliest to hold the culprit.
        stages = sorted({last - end for end in self._stage_ends if holding < end < last})
        steps_back = Bisection(-1, last - holding, [0, *stages] if stages else galloping(-1))
        while probes := steps_back.probes(at_most or max(1, oracle.width - self._beside(tests))):
            wanted = [last - steps for steps in probes]
            self._cancel(tests, [position for position in tests if position not in wanted and not tests[position].done])
            tests.update({i: oracle.submit(CONFIRM, self.line[i], limit) for i in wanted if i not in tests})
            for position in wanted:
                self.wait(tests[position])
                verdict = oracle.verdict(CONFIRM, self.line[position], tests[position])
                steps_back.record(last - position, verdict.interesting)
                if verdict.interesting:
                    if limit >= self._confirm_at:
                        self._confirm(position)
                    break
                culprit = verdict
        holding = max(last - steps_back.high, self.confirmed)
        self._cancel(tests, list(tests))
        self.cut_back |= holding < last
        self._end_at(holding)
        return culprit

    def _beside(self, tests: dict[int, Ticket[Verdict]]) -> int:
        """The workers that other long tests keep busy."""
        return bool(self._baseline.pending) + (0 if tests is self._checks else self._running_checks())

    def _cancel(self, tests: dict[int, Ticket[Verdict]], positions: list[int]) -> None:
        for position in positions:
            self.oracle.pool.cancel(tests.pop(position))

    def _end_at(self, position: int) -> None:
        self._cancel(self._checks, [later for later in self._checks if later > position])
        del self.line[position + 1 :], self._made_by[position + 1 :]
        self._stage_ends = [min(end, position) for end in self._stage_ends]

    def start_over(self, start: Candidate) -> None:
        self._end_at(0)
        self.line[0], self.confirmed = start, 0

    def step_back(self, position: int) -> None:
        """To a winner that can be relied on."""
        self._end_at(position)
        self.confirmed = position
        self.announce()
