"""Confirm the input and some winners beside a search for a hang, so that an interruption leaves a good result."""

from reducer.oracle.baseline import Baseline
from reducer.oracle.candidate import Candidate
from reducer.oracle.limit import FIRST_LIMIT, HEADROOM, SLOWER
from reducer.oracle.oracle import Oracle, Question
from reducer.search.confirm import CONFIRM
from reducer.search.state import State

_SEARCH_PER_CONFIRMATION = 4  # limits that one worker searches for, between two confirmations


class WrongGuess(Exception):
    """The newest winner does not outlast today's short limit, so nothing that is made from it will."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class OtherBug(Exception):
    """At the stated limit, the input does not show the bug that is being looked for."""


class Background:
    def __init__(self, oracle: Oracle, baseline: Baseline) -> None:
        self._oracle, self._baseline = oracle, baseline
        self._confirmation: Question | None = None
        self._recheck: Question | None = None
        self._idle_since = oracle.budget.elapsed
        self._has_failed = False

    def confirmed(self, state: State) -> Candidate | None:
        """Give the smallest file that the predicate has accepted as stated."""
        oracle = self._oracle
        for win in reversed(state.winners[1:]):
            if not oracle.short or oracle.has_accepted(win.candidate, oracle.full_limit):
                return win.candidate
        return state.winners[0].candidate if self._baseline.is_confirmed else None

    def tend(self, state: State, rechecks: bool) -> list[Question]:
        """Start what is due, and give the tests that are under way."""
        if not self._oracle.short:
            return []
        self._tend_the_input()
        self._tend_the_confirmation(state, self._oracle.short.full)
        if rechecks:
            self._tend_the_recheck(state)
        return [each for each in (self._confirmation, self._recheck) if each]

    def _tend_the_input(self) -> None:
        """A lone worker gets to it only if a winner fails, since a confirmed one makes it needless."""
        baseline = self._baseline
        if self._oracle.width > 1 or self._has_failed:
            baseline.start_confirming()
        if baseline.pending and baseline.pending.done and not baseline.confirm():
            raise OtherBug

    def _tend_the_confirmation(self, state: State, seconds: float) -> None:
        oracle, now = self._oracle, self._oracle.budget.elapsed
        if question := self._confirmation:
            if not oracle.ticket_for(question):
                self._has_failed |= not oracle.has_accepted(question.candidate, oracle.full_limit)
                self._confirmation, self._idle_since = None, now
            return
        pause = _SEARCH_PER_CONFIRMATION * max(seconds, HEADROOM * FIRST_LIMIT) / oracle.width**2
        is_due = now - self._idle_since > pause and not self._has_failed and not self._baseline.pending
        if is_due and len(state.winners) > 1:
            self._confirmation = self._start(state.best, oracle.full_limit)

    def _tend_the_recheck(self, state: State) -> None:
        oracle, best = self._oracle, state.best
        if question := self._recheck:
            if not oracle.ticket_for(question):
                self._recheck, verdict = None, oracle.known(question)
                if verdict and not verdict.interesting and question.candidate is best:
                    self._has_failed = True
                    raise WrongGuess(verdict.cpu)
        elif len(state.winners) > 1 and not oracle.has_accepted(best, oracle.short_limit(best) / SLOWER):
            self._recheck = self._start(best, oracle.short_limit(best))

    def _start(self, winner: Candidate, limit: float) -> Question | None:
        question = Question(winner, CONFIRM, limit=limit)
        if self._oracle.known(question) or self._oracle.ticket_for(question):
            return None
        self._oracle.start(question)
        return question
