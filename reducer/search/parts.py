"""Which parts of a long list to try keeping, in one round of so many workers."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby, islice
from typing import TypeVar

from reducer.ir import Op

T = TypeVar("T")
MANY = 100  # operations; polishing would take too many calls over more
FEWEST_WINDOWS = 3  # the two halves, and the middle one for what lies across them
SMALLEST_WINDOW = 12  # operations; fewer in a row seldom hold a bug


def windows(items: Sequence[T], count: int) -> Iterator[Sequence[T]]:
    """As small as they can be and still overlap by half. Those that do not overlap come first."""
    length = -(-2 * len(items) // (count + 1))
    for i in (*range(0, count, 2), *range(1, count, 2)):
        start = i * len(items) // (count + 1)
        yield items[start : start + length]


def windows_of_each_size(items: Sequence[T], workers: int, smallest: int = SMALLEST_WINDOW) -> list[Sequence[T]]:
    """Halves, quarters and so on, as far as the round has room for; the smallest first."""
    found, count = list(windows(items, FEWEST_WINDOWS)), 2 * FEWEST_WINDOWS + 1
    while len(found) < workers and 2 * len(items) >= smallest * count:
        found[:0] = islice(windows(items, count), workers - len(found))
        count = 2 * count + 1
    return found


def chunks(items: Sequence[T], count: int) -> Iterator[Sequence[T]]:
    return (items[i * len(items) // count : (i + 1) * len(items) // count] for i in range(count))


def groups_of_functions(functions: Sequence[T], size: Callable[[T], int], workers: int) -> list[Sequence[T]]:
    """A bug is usually in one function, so these do not overlap, and each is as likely to hold it as the next.

    Half of that chance goes by a function's size. The halves come last, for a bug that needs several.
    """
    sizes = list(map(size, functions))
    mean = sum(sizes) / len(sizes) or 1
    chances = [(each / mean + 1) / (2 * len(sizes)) for each in sizes]
    count = min(len(sizes), max(2, workers - FEWEST_WINDOWS * (workers > 2 * FEWEST_WINDOWS)))
    groups = [[i] for i, chance in enumerate(chances) if chance * count >= 1 or count == len(sizes)]
    light = sorted(set(range(len(sizes))).difference(*groups))
    if light:
        share = sum(chances[i] for i in light) / max(1, count - len(groups))
        ends = dict(zip(light, accumulate(chances[i] for i in light), strict=True))
        groups += [list(run) for _, run in groupby(light, lambda i: (ends[i] - chances[i] / 2) // share)]
    halves = list(windows(range(len(sizes)), FEWEST_WINDOWS))
    groups += [list(half) for half in (halves if count > 2 else halves[-1:]) if list(half) not in groups]
    return [[functions[i] for i in group] for group in groups if len(group) < len(sizes)]


def named_in(message: str, functions: Sequence[Op]) -> list[Op]:
    words = set(re.findall(r"[\w$.]+", message))
    return [op for op in functions if (op.symbol or "").strip('@"') in words]
