"""The short time limit that the search uses for a hang, in the place of the stated one or the script's own."""

from collections import deque
from math import inf

from reducer.predicates.harness import Verdict
from reducer.predicates.predicate import Predicate

FIRST_LIMIT = 1.0  # seconds, for the first test of the input
MARGIN = 1.25  # over the stated limit, where a result might otherwise pass by a hair and fail the user's own test
HEADROOM = 3  # how many times longer than the recent losers a winner has to run; a limit also grows by this factor
SLOWER = 1.5  # a run that takes so many times as long as another does not differ from it by noise alone
_SHORTEST = 0.25  # seconds; below this, a compiler's start-up would pass for a hang
_DEAR = 10  # seconds; a confirmation that takes so long costs more than a few steps of the search
_RECENT = 12  # losers
_SHARE = 1 / 15  # of the full limit; losers alone raise the short one no further


class ShortLimit:
    def __init__(self, full: float, first: float, floor: float, ceiling: float, is_stated: bool = False) -> None:
        """`full` is what a confirmation takes, and `first` the limit at which the input was interesting."""
        self.full, self._first, self.floor, self._ceiling, self._is_stated = full, first, floor, ceiling, is_stated
        self._losers: deque[tuple[float, int]] = deque(maxlen=_RECENT)  # the CPU seconds and the size of each

    @classmethod
    def for_time(cls, full: float, first: float, predicate: Predicate) -> ShortLimit:
        floor, ceiling = _lowest(full), max(_SHARE * full, first)
        if not predicate.guesses:
            floor = full
        elif full <= first <= FIRST_LIMIT:  # too short to be worth guessing
            floor = MARGIN * full
        if predicate.holds_its_pass:  # a winner then need not outlast the losers by much
            ceiling = min(ceiling, FIRST_LIMIT)
        return cls(full, first, floor, ceiling, is_stated=True)

    @classmethod
    def for_script(cls, full: float) -> ShortLimit:
        return cls(full, full, _lowest(full), full)

    @classmethod
    def for_memory(cls, full: float) -> ShortLimit:
        """A limit of t seconds stands for t / `full` of the memory, so it does not follow the time that losers take."""
        return cls(full, 0, _SHARE * full, _SHARE * full)

    def seconds(self, size: int) -> float:
        """Give the limit for a file of so many characters. It is infinite where a script is left to its own."""
        expected = (seconds * max(1, size / loser_size) for seconds, loser_size in self._losers)
        limit = max(self.floor, min(self._ceiling, HEADROOM * max(expected, default=self._first)))
        return limit if self._is_stated or limit < self.full / 2 else inf

    def is_long(self) -> bool:
        return self.floor > HEADROOM * FIRST_LIMIT

    def is_dear_to_confirm(self) -> bool:
        return self.full >= _DEAR

    def learn(self, verdict: Verdict, size: int) -> None:
        if not (verdict.interesting or verdict.invalid):
            self._losers.append((verdict.cpu, max(1, size)))

    def raise_floor(self, seconds: float) -> None:
        self.floor = max(self.floor, min(seconds, MARGIN * self.full))


def _lowest(full: float) -> float:
    return min(_SHORTEST, full / (2 * HEADROOM))
