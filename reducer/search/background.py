"""Confirm the input and some winners beside a search for a hang, so that an interruption leaves a good result."""

from itertools import takewhile
from math import inf

from reducer.oracle.baseline import Baseline
from reducer.oracle.candidate import Candidate
from reducer.oracle.limit import FIRST_LIMIT, HEADROOM, SLOWER
from reducer.oracle.oracle import Oracle, Question
from reducer.search.confirm import CONFIRM
from reducer.search.enlarge import is_enlarged
from reducer.search.parts import MANY
from reducer.search.state import State

_SEARCH_PER_CONFIRMATION = 2  # one worker searches for so many times as long as a confirmation takes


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
        self._since = oracle.budget.elapsed  # when the last confirmation began or ended
        self._last_took = inf
        self._started: list[Candidate] = []  # every winner that has been tested here
        self._failed: set[bytes] = set()  # the digests of winners that have finished in time
        self._elsewhere: set[bytes] = set()  # and of those that have outlasted the limit, but in another pass

    def confirmed(self, state: State) -> Candidate | None:
        """Give the smallest file that the predicate has accepted as stated."""
        oracle, winners = self._oracle, [win.candidate for win in state.winners[1:]]
        if winners and not oracle.short:
            return state.best
        # The search may have stepped back past a winner while that was being confirmed.
        holding = [each for each in (*winners, *self._started) if oracle.has_accepted(each, oracle.full_limit)]
        return min(holding, default=state.winners[0].candidate if self._baseline.is_confirmed else None)

    def close(self) -> None:
        """The search has ended, and has checked its best file in ways that the others have not been."""
        self._started.clear()

    def tend(self, state: State, rechecks: bool) -> list[Question]:
        """Start what is due, and give the tests that are under way."""
        if not self._oracle.short:
            return []
        self._tend_the_input(state)
        self._tend_the_confirmation(state, self._oracle.short.full)
        if rechecks:
            self._tend_the_recheck(state)
        return [each for each in (self._confirmation, self._recheck) if each]

    def _tend_the_input(self, state: State) -> None:
        """A confirmed part of the input vouches for the whole, so a lone worker gets to it only where there is none.

        An enlarged file is no such part: it may be slow in a pass that the input only passes through.
        """
        baseline = self._baseline
        is_in_doubt = self._failed and not self.confirmed(state) and not self._worth_confirming(state)
        if self._oracle.width > 1 or is_in_doubt or self._elsewhere or is_enlarged(state):
            baseline.start_confirming()
        if baseline.pending and baseline.pending.done and not baseline.confirm():
            raise OtherBug

    def _tend_the_confirmation(self, state: State, seconds: float) -> None:
        oracle, now = self._oracle, self._oracle.budget.elapsed
        # A sweep seldom wins, so the last confirmation need not wait for its end.
        is_last = state.is_sweeping and oracle.width > 1 and not self._baseline.pending and len(state.winners) > 1
        if is_last and (last := self._start(state.best, oracle.full_limit)):
            self._confirmation, self._since = last, now
        if question := self._confirmation:
            if not oracle.ticket_for(question):
                if not oracle.has_accepted(question.candidate, oracle.full_limit):
                    verdict = oracle.known(question)
                    (self._elsewhere if verdict and verdict.cut_short else self._failed).add(question.candidate.digest)
                self._confirmation, self._last_took, self._since = None, now - self._since, now
            return
        took = min(self._last_took, max(seconds, HEADROOM * FIRST_LIMIT))
        is_due = now - self._since > _SEARCH_PER_CONFIRMATION * took / oracle.width**2 and not self._baseline.pending
        if is_due and (winner := self._worth_confirming(state)):
            self._confirmation, self._since = self._start(winner, oracle.full_limit), now

    def _worth_confirming(self, state: State) -> Candidate | None:
        """Give the newest winner, or bisect those before one that has failed. It has to halve what is confirmed."""
        most = (self.confirmed(state) or state.winners[0].candidate).operations / 2
        small = [win.candidate for win in state.winners[1:] if win.candidate.operations <= most]
        # What is made from a winner that was slow in another pass may well have less of that pass's work.
        small = small[max((i + 1 for i, each in enumerate(small) if each.digest in self._elsewhere), default=0) :]
        open_ = list(takewhile(lambda winner: winner.digest not in self._failed, small))
        return open_[-1 if open_ == small else len(open_) // 2] if open_ else None

    def _tend_the_recheck(self, state: State) -> None:
        oracle, best = self._oracle, state.best
        if question := self._recheck:
            if not oracle.ticket_for(question):
                self._recheck, verdict = None, oracle.known(question)
                if verdict and not verdict.interesting and question.candidate is best:
                    self._failed.add(best.digest)
                    raise WrongGuess(verdict.cpu)
        elif len(state.winners) > 1 and oracle.short and (limit := oracle.short_limit(best)) > oracle.short.floor:
            # Only losers raise the limit unseen. Where the search raises the floor, it steps back by itself.
            verdict = oracle.verdict_on(best) if best.digest in self._failed and best.operations > MANY else None
            if verdict and verdict.cpu < limit:
                raise WrongGuess(verdict.cpu)
            self._recheck = None if oracle.has_accepted(best, limit / SLOWER) else self._start(best, limit)

    def _start(self, winner: Candidate, limit: float) -> Question | None:
        question = Question(winner, CONFIRM, limit=limit)
        if self._oracle.known(question) or self._oracle.ticket_for(question):
            return None
        self._oracle.start(question)
        self._started.append(winner)
        return question
