"""The short time limit at which the search guesses, where the predicate has a long one."""

from collections import deque
from math import inf

from reducer.predicates.harness import Verdict

FIRST_LIMIT = 1.0
MARGIN = 1.25  # over the limit, where a result might otherwise pass by a hair and fail the user's retest
_SHORTEST, _SHORTEST_FOR_A_SCRIPT = 0.25, 0.08  # a script's is measured against whole runs of it, start-up and all
_HEADROOM = 3  # how many times longer than the recent losers a winner has to run
_RECENT = 12  # losers
_SHARE = 15  # losers alone raise it to no more than this fraction of the stated limit
_LONG_WAIT = 0.15  # CPU seconds of one process
_WORTH_GUESSING = 0.5  # of the time that a script takes to accept a file


class ShortLimit:
    """For a predicate that states its limit."""

    def __init__(self, stated: float, first: float, guesses: bool) -> None:
        """`first` is the limit at which the input was interesting."""
        self._stated, self._first = stated, first
        self._floor, self._ceiling = _SHORTEST if guesses else stated, stated
        self._losers = deque([first / _HEADROOM], maxlen=_RECENT)  # their CPU seconds
        if guesses and stated <= first <= FIRST_LIMIT:  # too short to be worth guessing
            self._floor = self._ceiling = MARGIN * stated

    def seconds(self, size: int = 0) -> float:
        """For a file of so many characters."""
        fitting = min(_HEADROOM * max(self._losers), max(self._stated / _SHARE, self._first))
        return min(self._ceiling, max(self._floor, fitting))

    def learn(self, verdict: Verdict, size: int) -> None:
        if not verdict.interesting:
            self._losers.append(verdict.cpu)

    def raise_floor(self, seconds: float, ceiling: float) -> float:
        self._ceiling = max(self._ceiling, ceiling)
        self._floor = min(seconds, self._ceiling)
        return self._floor


class ScriptLimit:
    """For a script that waits out a hang, and so takes long to accept any file and is quick to reject one.

    The limit is infinite until the script has shown that, and again if it turns out otherwise.
    """

    def __init__(self) -> None:
        self._floor = _SHORTEST_FOR_A_SCRIPT
        self._winners: list[float] = []  # the seconds of whole runs
        self._losers = deque[float](maxlen=_RECENT)
        self._largest_loser = (1, inf)  # its size and its seconds

    @staticmethod
    def suits(first: Verdict) -> bool:
        """One process took most of the input's test. Where many share it, a loser may get just as far."""
        return first.waited_out

    def seconds(self, size: int = 0) -> float:
        if not self._winners or not self._losers:
            return inf
        known_size, known_seconds = self._largest_loser
        fitting = max(self._floor, _HEADROOM * max(*self._losers, known_seconds * size / known_size))
        return fitting if fitting < _WORTH_GUESSING * min(self._winners) else inf

    def learn(self, verdict: Verdict, size: int) -> None:
        # On the wall, which a busy machine can only make more careful.
        if not verdict.interesting:
            self._losers.append(verdict.seconds)
            if size >= self._largest_loser[0]:
                self._largest_loser = size, verdict.seconds
        elif not verdict.cut_short:
            self._winners.append(verdict.seconds)

    def raise_floor(self, seconds: float, ceiling: float) -> float:
        self._floor = min(seconds, ceiling)
        return self._floor
