"""A call of a function as data: its arguments, the memory that it reads, and what its callees answer."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from reducer.formats import forms
from reducer.formats.llvm.types import Type
from reducer.interpreter.data import ones, signed
from reducer.interpreter.float_types import named

FRESH = "new "  # starts the name of a buffer that a callee has allocated
OPERAND = "operand "  # and its number: stands for where one of a callee's own arguments points
NOT_VALUES = ("undef", "poison")
_PLAIN_NUMBERS = (0, 1, 2, 3, 4, -1, 5, 7, 8, 9, 15, 16, 17, 32, 100, 255, 256, 1000, 65536)
_MOST_SHOWN = 6  # inputs besides the arguments


class Address(NamedTuple):
    buffer: str  # or a global's name; nothing for null
    offset: int = 0


Scalar = int | Address | str  # bits, a pointer, one of `NOT_VALUES`, or the type of an exception


class Place(NamedTuple):
    """Where one scalar of the input goes: an offset in a buffer, or a position among the scalars of a value."""

    holder: str
    offset: int


class Cell(NamedTuple):
    type: Type
    value: Scalar

    def __str__(self) -> str:
        if isinstance(self.value, Address):
            buffer, offset = self.value
            return f"&{buffer}{f'+{offset}' if offset else ''}" if buffer else "null"
        return self.value if isinstance(self.value, str) else readable(self.type, self.value)


class Buffer(NamedTuple):
    size: int
    align: int
    touched: int  # how far the function reaches into it


class Call(NamedTuple):
    function: str
    types: tuple[Type, ...]  # of its parameters
    cells: Mapping[Place, Cell]  # in the order that the function needs them
    buffers: Mapping[str, Buffer]
    silent: Mapping[str, bool] = {}  # of each callee: whether it has no effect, so that its calls may come and go

    def __str__(self) -> str:
        shown = []
        for position, type_ in enumerate(self.types):
            cells = [str(cell) for place, cell in self.cells.items() if place.holder == argument(position)]
            whole = forms.commas(cells) if len(cells) == 1 else f"<{forms.commas(cells)}>"
            shown.append(f"{type_.text} {'to a buffer' if whole == f'&argument{position + 1}' else whole}")
        return f"{self.function}({forms.commas(shown)})"

    def circumstances(self, most: int = _MOST_SHOWN) -> list[str]:
        """Say what else the function is given, unless that is much."""
        arguments = set(map(argument, range(len(self.types))))
        said = []
        for (holder, offset), cell in self.cells.items():
            if holder.endswith(" throws"):
                said += [holder] if cell.value else []
            elif holder not in arguments:
                said.append(f"{holder}{f'+{offset}' if offset else ''} {'is' if ' of ' in holder else 'holds'} {cell}")
        return said if len(said) <= most else []

    def changed_by(self, answer: str) -> dict[str, str]:
        """Give the objects that a callee writes to without being given them, each with the holder of what it writes."""
        holders = (place.holder for place in self.cells if place.holder.startswith(f"{answer}, "))
        named = {holder.removeprefix(f"{answer}, "): holder for holder in holders}
        return {name: holder for name, holder in named.items() if name in self.buffers or re.fullmatch(r"@[^[]+", name)}

    @property
    def has_undefined_values(self) -> bool:
        return any(cell.value in NOT_VALUES for cell in self.cells.values())

    def plainer(self, place: Place) -> Iterator[Call]:
        """Give it with a simpler number in one place, the simplest first."""
        type_, old = self.cells[place]
        if type_.kind not in ("integer", "float") or place.holder.endswith(" throws"):
            return
        numbers = (
            named(type_.text).rounded(n) if type_.kind == "float" else n & ones(type_.bits) for n in _PLAIN_NUMBERS
        )
        for new in takewhile(lambda new: new != old, dict.fromkeys(numbers)):
            yield self._replace(cells={**self.cells, place: Cell(type_, new)})


def argument(position: int) -> str:
    return f"argument {position + 1}"


def readable(type_: Type, bits: int) -> str:
    if type_.kind == "float":
        float_ = named(type_.text)
        if float_.is_nan(bits):
            payload = bits & ones(float_.fraction)
            return "-" * bool(bits & float_.sign) + ("nan" if payload == float_.quiet else f"nan({payload:#x})")
        short = f"{float(float_.read(bits)):g}"
        return short if float_.rounded(float(short)) == bits else str(float_.read(bits))
    return ("false", "true")[bits] if type_.bits == 1 else str(signed(bits, type_.bits or 64))
