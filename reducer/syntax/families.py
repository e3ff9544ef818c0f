"""Turn one file into a family of files, such as by varying a number in it.

This works on the text, since a report hands the family to a maintainer as a few lines of Python.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

# The first alternative takes whole lines of layouts and metadata, whose numbers are no sizes.
_SIZE = re.compile(
    r"(?m)^(?:[#!]|module|target|attributes).*|(?:align|divisibility =) \d+"
    r"|(?:(?<=[<\[( ])|(?<=\dx))(\d{1,18})(?![.\d])"
)
_LEAST_SIZE = 8  # smaller numbers are seldom what a cost grows with, and leave no room to halve
MOST_OF_A_KIND = 3  # families


class Hole(NamedTuple):
    """It is filled with `base + by_size * n + by_turn * i`, in the turn `i` of a loop for the size `n`."""

    base: int
    by_size: int = 0
    by_turn: int = 0

    def __str__(self) -> str:
        terms = [(self.by_size, "n"), (self.by_turn, "i")]
        parts = [name if factor == 1 else f"{factor} * {name}" for factor, name in terms if factor]
        return " + ".join([*parts, *[str(self.base)] * (self.base != 0 or not parts)]).replace("+ -", "- ")


type _Holes = Mapping[tuple[int, int], list[str | Hole]]  # by the span of text that each replaces


class Stretch(NamedTuple):
    parts: tuple[str | Hole, ...]
    until: Hole | None = None  # it is written for each turn from 1 up to this, or else once


class Family(NamedTuple):
    what: str  # varies, in words
    size: int  # of the file that it was made from
    is_count: bool  # so that any size from 2 will do, and not only its halves and doubles
    stretches: tuple[Stretch, ...]

    def text(self, size: int) -> str:
        return "".join(
            part if isinstance(part, str) else str(part.base + part.by_size * size + part.by_turn * turn)
            for parts, until in self.stretches
            for turn in (range(1, until.base + size) if until else [0])
            for part in parts
        )


def by_number(text: str) -> Iterator[Family]:
    """Give a family for each of the largest numbers, such as a shape or a trip count."""
    places = [found for found in _SIZE.finditer(text) if found[1] and int(found[1]) >= _LEAST_SIZE]
    for size in sorted({int(found[1]) for found in places}, reverse=True)[:MOST_OF_A_KIND]:
        holes: _Holes = {found.span(1): [Hole(0, by_size=1)] for found in places if int(found[1]) == size}
        yield Family(f"the size that is {size} here", size, False, (Stretch(with_holes(text, 0, len(text), holes)),))


def with_holes(text: str, start: int, end: int, holes: _Holes) -> tuple[str | Hole, ...]:
    parts: list[str | Hole] = []
    for (first, last), filling in holes.items():
        parts += [text[start:first], *filling]
        start = last
    return (*parts, text[start:end])
