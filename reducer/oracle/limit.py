"""The short time limit at which the search guesses, where the predicate has a long one."""

from collections import deque

FIRST_LIMIT = 1.0
MARGIN = 1.25  # over the limit, where a result might otherwise pass by a hair and fail the user's retest
_SHORTEST = 0.25
_HEADROOM = 3  # how many times longer than the recent losers a winner has to run
_SHARE = 15  # losers alone raise it to no more than this fraction of the stated limit


class ShortLimit:
    def __init__(self, stated: float, first: float, guesses: bool) -> None:
        """`first` is the limit at which the input was interesting."""
        self._stated, self._first = stated, first
        self._floor, self._ceiling = _SHORTEST if guesses else stated, stated
        self._losers = deque([first / _HEADROOM], maxlen=12)  # their CPU seconds
        if guesses and stated <= first <= FIRST_LIMIT:  # too short to be worth guessing
            self._floor = self._ceiling = MARGIN * stated

    @property
    def seconds(self) -> float:
        fitting = min(_HEADROOM * max(self._losers), max(self._stated / _SHARE, self._first))
        return min(self._ceiling, max(self._floor, fitting))

    def lost(self, cpu: float) -> None:
        self._losers.append(cpu)

    def raise_floor(self, seconds: float, ceiling: float) -> float:
        self._ceiling = max(self._ceiling, ceiling)
        self._floor = min(seconds, self._ceiling)
        return self._floor
