"""Find the stretches in which a sequence repeats itself."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import eq


def repeating(items: Sequence[str], periods: Iterable[int], least_units: int) -> Iterator[tuple[int, int, int]]:
    """Give the start, the end and the period of each. The last unit of one may be incomplete."""
    covered = set[tuple[int, int]]()
    for period in periods:
        position = 0
        for repeats, run in groupby(map(eq, items, items[period:], strict=False)):
            start, position = position, position + len(list(run))
            end = position + period
            if repeats and end - start >= least_units * period and (start, end) not in covered:
                covered.add((start, end))  # or twice the period would give the same stretch again
                yield start, end, period
