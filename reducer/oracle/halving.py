"""The two searches by halves: for the changes that can be made, and for where a test starts to hold."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import count, islice
from typing import Generic, TypeVar

T = TypeVar("T")


class Halving(Generic[T]):
    """Try all the items at once, then each half of what fails, down to single items."""

    def __init__(self, items: Iterable[T], kind: Callable[[T], Hashable] = lambda _: None, finest: int = 1) -> None:
        self._kind, self._finest = kind, finest
        self._waiting = deque(filter(None, [tuple(items)]))
        self._unsplit: dict[tuple[T, ...], None] = {}  # under test

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def take(self) -> tuple[T, ...]:
        self._unsplit[chunk := self._waiting.popleft()] = None
        return chunk

    def settle(self, chunk: tuple[T, ...], won: bool) -> None:
        if chunk in self._unsplit:
            del self._unsplit[chunk]
            self._waiting.extendleft(() if won else reversed(self._halves(chunk)))

    def put_back(self, chunk: tuple[T, ...]) -> None:
        """Its test was overtaken by another's win."""
        if chunk in self._unsplit:
            del self._unsplit[chunk]
            self._waiting.appendleft(chunk)

    def speculate(self) -> bool:
        """For idle workers: go on as if the chunks under test had lost. Whether that gives them work."""
        for chunk in reversed(list(self._unsplit)):
            if len(chunk) > self._finest:
                self.settle(chunk, won=False)
        return bool(self)

    def _halves(self, chunk: tuple[T, ...]) -> tuple[tuple[T, ...], ...]:
        """Items of one kind stay together while there are several kinds, since they tend to share a fate."""
        if len(chunk) <= self._finest:
            return ()
        borders = [i for i in range(1, len(chunk)) if self._kind(chunk[i]) != self._kind(chunk[i - 1])]
        middle = borders[len(borders) // 2] if borders else len(chunk) // 2
        return chunk[:middle], chunk[middle:]


class Bisection:
    """Close in on the first position at which a test holds. It fails at `low`, and holds at `high`."""

    def __init__(self, low: int, high: int, guesses: Iterable[int] = ()) -> None:
        """The guesses come first, for as long as they are open questions."""
        self.low, self.high = low, high
        self._guesses = iter(guesses)
        self._skipped: set[int] = set()

    def probes(self, width: int = 1) -> list[int]:
        """The positions to test next, in order. None once the border is found."""
        if guessed := sorted({guess for guess in islice(self._guesses, width) if self.low < guess < self.high}):
            return guessed
        self._guesses = iter(())
        between: Sequence[int] = range(self.low + 1, self.high)
        if self._skipped:
            between = [position for position in between if position not in self._skipped]
        places = {max(1, (len(between) + 1) * (i + 1) // (width + 1)) - 1 for i in range(width)}
        return [between[place] for place in sorted(places)] if between else []

    def record(self, position: int, holds: bool | None) -> None:
        """None is for a position that cannot be tested."""
        if holds is None:
            self._skipped.add(position)
        elif holds:
            self.high = min(self.high, position)
        elif position < self.high:
            self.low = max(self.low, position)

    def run(self, holds: Callable[[int], bool | None]) -> int:
        """With one test at a time."""
        while probes := self.probes():
            self.record(probes[0], holds(probes[0]))
        return self.high


def galloping(start: int, step: int = 1) -> Iterator[int]:
    """Guesses for a border that is likely to be near: ever longer strides from the start."""
    return (start + step * (2**i - 1) for i in count(1))
