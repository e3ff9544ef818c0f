"""The two searches by halves: for the changes that can be made, and for where a test starts to hold."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple


class Chunking(NamedTuple):
    """Choose how many of a list of changes to try at once, always from its front. Each verdict gives a new one."""

    is_bold: bool  # most of the changes are expected to win, so it begins with all of them
    suspects: int = 0  # one of the first so many is known to lose
    streak: int = 0  # the changes that have won since the last one lost
    culprits: int = 0  # those that have lost by themselves

    def size[T](self, changes: Sequence[T], kind: Callable[[T], Hashable] = lambda _: None) -> int:
        if (suspects := min(self.suspects, len(changes))) > 1:
            # Changes of one kind stay together while there are several kinds, since they tend to share a fate.
            borders = [i for i in range(1, suspects) if kind(changes[i]) != kind(changes[i - 1])]
            return borders[len(borders) // 2] if borders else suspects // 2
        bold = len(changes) // max(1, self.culprits) if self.is_bold else 1
        return 1 if suspects else min(len(changes), max(1, bold, self.streak))

    def after(self, size: int, won: bool) -> Chunking:
        if won:
            return self._replace(suspects=max(0, self.suspects - size), streak=self.streak + size)
        if size > 1:
            return self._replace(suspects=size)
        return self._replace(suspects=0, streak=0, culprits=self.culprits + 1)


def sift[T](changes: Iterable[T], can_make: Callable[[list[T]], bool]) -> list[T]:
    """Give as many of the changes as can be made together."""
    made: list[T] = []
    left, chunking = list(changes), Chunking(is_bold=True)
    while left:
        size = chunking.size(left)
        if won := can_make(made + left[:size]):
            made += left[:size]
        if won or size == 1:
            del left[:size]
        chunking = chunking.after(size, won)
    return made


class Bisection:
    """Close in on the first position at which a test holds. It fails at `low`, and holds at `high`."""

    def __init__(self, low: int, high: int, guesses: Iterable[int] = ()) -> None:
        """The guesses come first, for as long as they are open questions."""
        self.low, self.high = low, high
        self._guesses = iter(guesses)
        self._skipped: set[int] = set()

    def next(self) -> int | None:
        """Give the position to test, or None once the border is found."""
        if self.low < (guess := next(self._guesses, self.low)) < self.high:
            return guess
        self._guesses = iter(())
        between: Sequence[int] = range(self.low + 1, self.high)
        if self._skipped:
            between = [position for position in between if position not in self._skipped]
        return between[(len(between) - 1) // 2] if between else None

    def run(self, holds: Callable[[int], bool | None]) -> int:
        """The test gives None for a position that it cannot judge."""
        while (position := self.next()) is not None:
            if (outcome := holds(position)) is None:
                self._skipped.add(position)
            elif outcome:
                self.high = position
            else:
                self.low = position
        return self.high


def galloping(start: int, step: int = 1) -> Iterator[int]:
    """Give guesses for a border that is likely to be near: ever longer strides from the start."""
    return (start + step * (2**i - 1) for i in count(1))
