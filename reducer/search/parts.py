"""Which parts of a long list to try keeping."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate, groupby

from reducer.ir import Op

FEW = 16  # operations; a stall that is so small is not worth another search
MANY = 100  # operations; it takes too many calls to try every edit of more
EFFORT = 40  # tests in a row that gain next to nothing, after which a way of searching is given up


def halves[T](items: Sequence[T]) -> list[Sequence[T]]:
    """Give the two halves, and then the middle one for what lies across them."""
    length = (len(items) + 1) // 2
    starts = dict.fromkeys([0, len(items) // 2, len(items) // 4])
    return [items[start : start + length] for start in starts] if len(items) > 1 else []


def quarters[T](items: Sequence[T]) -> list[Sequence[T]]:
    """Give them from the last on."""
    return [items[len(items) * i // 4 : len(items) * (i + 1) // 4] for i in (3, 2, 1, 0)] if len(items) >= 4 else []


def sixteenths[T](items: Sequence[T]) -> list[Sequence[T]]:
    """Give four that are spread over the list, from the last on."""
    length = len(items) // 16
    return [items[position * length : (position + 1) * length] for position in (15, 11, 7, 3)]


def groups_of_functions[T](functions: Sequence[T], size: Callable[[T], int]) -> list[Sequence[T]]:
    """A bug is usually in one function, so give two groups that are about as likely to hold it, and the middle half.

    Half of a function's chance goes by its size.
    """
    sizes = list(map(size, functions))
    mean = sum(sizes) / len(sizes) or 1
    chances = [(each / mean + 1) / (2 * len(sizes)) for each in sizes]
    heavy = [i for i, chance in enumerate(chances) if chance >= 0.5]
    middles = [end - chance / 2 for end, chance in zip(accumulate(chances), chances, strict=True)]
    groups = [list(run) for _, run in groupby(range(len(sizes)), lambda i: middles[i] >= 0.5)]
    if heavy:
        groups = [heavy[:1], [i for i in range(len(sizes)) if i != heavy[0]]]
    groups += [list(half) for half in halves(range(len(sizes)))[2:] if list(half) not in groups]
    return [[functions[i] for i in group] for group in groups if 0 < len(group) < len(sizes)]


def named_in(message: str, functions: Sequence[Op]) -> list[Op]:
    words = set(re.findall(r"[\w$.]+", message))
    return [op for op in functions if (op.symbol or "").strip('@"') in words]
