"""Find the lines, blocks or functions that a file repeats, and make the family that has any number of them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import chain, groupby, islice
from typing import NamedTuple

from reducer.syntax.families import MOST_OF_A_KIND, Family, Hole, Stretch, with_holes
from reducer.syntax.periods import repeating

_TOKEN = re.compile(
    r'(?m)(?P<name>[%@^][\w.$-]+|^[\w.$-]+(?=:))|(?P<number>\d{1,18}(?![\w.]))|"[^"\n]*"|[\w.$#!-]+|\n|\S'
)
_FUNCTION = re.compile(r"(?:define|declare|[\w.]*func)\b")
_BLOCK = re.compile(r"\^|[\w.$-]+:")
_OPCODE = re.compile(r'(?m)^\s*(?:%.*? = )?"?([a-z][\w.]*)')
_STEMS = {"@": "f", "^": "bb", "%": "v"}
LEAST_COUNT = 3  # what is there so often in a reduced file is needed that often; two alike may be chance
_MOST_ROWS = 50  # to find those that grow together is quadratic
_LONGEST_UNIT = 400  # tokens


def by_count(text: str) -> Iterator[Family]:
    """Give a family for each of the longest rows of look-alike lines, blocks or functions."""
    file = _File(text)
    for rows in islice(file.groups(), MOST_OF_A_KIND):
        what = file.name_of(max(rows, key=lambda row: row.period))
        yield Family(f"the number of {what}", rows[0].units, True, tuple(file.stretches(rows)))


class _Row(NamedTuple):
    """Units that differ only in their names and numbers, one after the other."""

    start: int  # among the tokens
    period: int
    units: int

    @property
    def end(self) -> int:
        return self.start + self.period * self.units

    def overlaps(self, other: _Row) -> bool:
        return self.start < other.end and other.start < self.end


class _File:
    def __init__(self, text: str) -> None:
        self.text, self.tokens = text, list(_TOKEN.finditer(text))
        # A label of LLVM's has a sigil only where it is used.
        self._names = [(name if name[0] in "%@^" else f"%{name}") if (name := t["name"]) else "" for t in self.tokens]
        self._shapes = [
            name[:1] or (" " if t["number"] else t[0]) for name, t in zip(self._names, self.tokens, strict=True)
        ]
        self._rows = sorted(self._find_rows(), key=lambda row: (-row.units, -row.period))[:_MOST_ROWS]

    def _find_rows(self) -> Iterator[_Row]:
        periods = range(2, min(_LONGEST_UNIT, len(self._shapes) // 2) + 1)
        for start, end, period in repeating(self._shapes, periods, 2):
            start = self._natural_start(start, period)
            if (count := (end - start) // period) > 1:
                yield _Row(start, period, count)

    def _natural_start(self, start: int, period: int) -> int:
        """A unit begins with a function or a block if it has one, and otherwise with a line."""
        lines = [at for at in range(start, start + period) if at == 0 or self._shapes[at - 1] == "\n"]
        return next(chain(filter(self._is_head, lines), lines), start)

    def _is_head(self, line: int) -> bool:
        return any(pattern.match(self.text, self.tokens[line].start()) for pattern in (_FUNCTION, _BLOCK))

    def name_of(self, row: _Row) -> str:
        unit = self.text[self.tokens[row.start].start() : self.tokens[row.start + row.period - 1].end()]
        if self._is_head(row.start):
            return "functions" if _FUNCTION.match(unit) else "blocks"
        return " and ".join(f"`{opcode}`" for opcode in dict.fromkeys(_OPCODE.findall(unit))) or "lines"

    @cached_property
    def _definitions(self) -> set[int]:
        """A name is defined at the start of a line, or anywhere in the head of a function or a block."""
        found: set[int] = set()
        for _, tokens in groupby(range(len(self.tokens)), lambda position: self._shapes[position] == "\n"):
            line = list(tokens)
            named = (at for at in (line if self._is_head(line[0]) else line[:1]) if self._names[at])
            found.update(named)
        return found

    def _defined_in(self, rows: list[_Row]) -> dict[str, tuple[_Row, int]]:
        """Give the names that one unit alone defines, each with its row and its position."""
        places = [(row, at) for row in rows for at in range(row.start, row.end) if at in self._definitions]
        times = Counter(self._names[at] for _, at in places)
        return {self._names[at]: (row, at) for row, at in places if times[self._names[at]] == 1}

    def _grows_with(self, row: _Row, lead: _Row) -> bool:
        """It is the lead's twin in another arm, or it has an entry for each unit, as a phi or a switch does."""
        if abs(row.units - lead.units) > 1:
            return False
        ours, theirs = (sorted(self._shapes[each.start : each.start + each.period]) for each in (row, lead))
        shared = {*self._names[row.start : row.end]} & {*self._names[lead.start : lead.end]}
        return ours == theirs or len(shared & self._defined_in([row, lead]).keys()) >= max(3, row.units - 1)

    def groups(self) -> Iterator[list[_Row]]:
        """Give the rows that have to grow together. The first of each group is one of whole lines."""
        taken: list[_Row] = []
        for lead in self._rows:
            if self._shapes[lead.end - 1] != "\n" or lead in taken:
                continue
            rows = [lead]
            for member in rows:  # the list grows as it is walked
                for row in self._rows:
                    if not any(map(row.overlaps, rows)) and self._grows_with(row, member):
                        rows.append(row)
            taken += rows
            yield rows

    def stretches(self, rows: list[_Row]) -> Iterator[Stretch]:
        """The first and the last unit of a row stay, since they join it to the rest. A loop writes those between."""
        filler, start = _Filler(self.tokens, self._names, self._defined_in(rows), rows), 0
        for row in sorted(rows):
            second = row.start + row.period
            yield Stretch(self._parts(start, second, filler.once))
            yield Stretch(self._parts(second, second + row.period, partial(filler.in_loop, row)), filler.last_of(row))
            start = row.end - row.period
        yield Stretch(self._parts(start, len(self.tokens), filler.once))

    def _parts(self, start: int, end: int, fill: Callable[[int], list[str | Hole]]) -> tuple[str | Hole, ...]:
        holes = {self.tokens[at].span(): filling for at in range(start, end) if (filling := fill(at))}
        return with_holes(self.text, self.tokens[start - 1].end() if start else 0, self.tokens[end - 1].end(), holes)


class _Filler:
    """It numbers the names that the units define, and carries on the numbers that step from unit to unit."""

    def __init__(
        self, tokens: list[re.Match[str]], names: list[str], defined: dict[str, tuple[_Row, int]], rows: list[_Row]
    ) -> None:
        self._tokens, self._names, self._defined, self._rows = tokens, names, defined, rows
        self._stems: dict[tuple[_Row, int], str] = {}

    def last_of(self, row: _Row) -> Hole:
        return Hole(row.units - 1 - self._rows[0].units, by_size=1)

    def _unit_of(self, at: int) -> int | None:
        """Give the number of the unit that defines the name at this position."""
        row, defined_at = self._defined.get(self._names[at], (None, 0))
        return row and (defined_at - row.start) // row.period

    def _named(self, at: int, number: Hole) -> list[str | Hole]:
        row, defined_at = self._defined[self._names[at]]
        sigil, role = self._names[at][0], (row, (defined_at - row.start) % row.period)
        stem = self._stems.setdefault(role, f"{_STEMS[sigil]}{len(self._stems)}_")
        return [sigil + stem if self._tokens[at][0].startswith(sigil) else stem, number]

    def _stepping(self, row: _Row, at: int, unit: Hole) -> list[str | Hole]:
        first = row.start + (at - row.start) % row.period
        base, step = int(self._tokens[first][0]), int(self._tokens[first + row.period][0]) - int(self._tokens[first][0])
        return [Hole(base + step * unit.base, step * unit.by_size, step * unit.by_turn)] if step > 0 else []

    def once(self, at: int) -> list[str | Hole]:
        """Fill a token outside the loops. A name from the later half of a row is counted from the row's end."""
        if (unit := self._unit_of(at)) is not None:
            row = self._defined[self._names[at]][0]
            is_late = 2 * unit >= row.units or (row.end - row.period <= at < row.end and unit == row.units - 2)
            return self._named(at, Hole(unit - self._rows[0].units, by_size=1) if is_late else Hole(unit))
        for row in self._rows:
            if self._tokens[at]["number"] and row.end - row.period <= at < row.end:
                return self._stepping(row, at, self.last_of(row))
        return []

    def in_loop(self, row: _Row, at: int) -> list[str | Hole]:
        """Fill a token of the second unit. If that is the last one too, the first shows what a unit leads on to."""
        before = at - row.period
        if self._tokens[at]["number"]:
            return self._stepping(row, at, Hole(0, by_turn=1))
        if self._names[at] == self._names[before]:
            return self.once(at)
        for position, own in ((at, 1), (before, 0)):
            if (unit := self._unit_of(position)) is not None:
                return self._named(position, Hole(unit - own, by_turn=1))
        return []
