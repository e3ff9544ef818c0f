"""Memory as an LLVM program sees it, for the interpreter. Pointers are taken to be 64 bits, little-endian."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from reducer.formats import forms
from reducer.formats.llvm import types


class Undefined(Exception):
    """The program does something that has no meaning."""


class Unknown(Exception):
    """The program does something that the interpreter cannot follow."""


class Vague(Enum):
    POISON = auto()  # undef too
    OPAQUE = auto()  # defined for all that is known, such as any float


@dataclass(eq=False)
class Object:
    size: int
    blank: "Cell"  # what has not been written
    cells: "dict[int, Cell]" = field(default_factory=dict)
    writable: bool = True


class Pointer(NamedTuple):
    target: Object | None
    offset: int


Datum = int | Pointer | Vague
Cell = Datum  # a byte, or any of the eight of a pointer
NULL = Pointer(None, 0)


class Layout(NamedTuple):
    size: int
    align: int
    fields: tuple[tuple[int, str], ...] = ()  # offsets and types
    element: str = ""


class Layouts:
    def __init__(self, named: dict[str, str]) -> None:
        self._named = named
        self.of = cache(self._of)

    def _of(self, type_: str) -> Layout:
        if type_ in self._named:
            return self.of(self._named[type_])
        if type_ == "ptr" or type_.endswith("*"):
            return Layout(8, 8)
        if sequence := re.fullmatch(r"[\[<](\d+) x (.*)[\]>]", type_):
            element = self.of(sequence[2])
            size = int(sequence[1]) * element.size
            return Layout(size, element.align if type_[0] == "[" else size, element=sequence[2])
        if struct := re.fullmatch(r"(<?)\{(.*)\}>?", type_, re.S):
            size, align, fields = 0, 1, []
            for member in map(str.strip, forms.split_commas(struct[2])):
                step = 1 if struct[1] else self.of(member).align
                fields.append((size := size + -size % step, member))
                size, align = size + self.of(member).size, max(align, step)
            return Layout(size + -size % align, align, tuple(fields))
        if not (bits := types.element_bits(type_)):
            raise Unknown
        size = 1 << ((bits + 7) // 8 - 1).bit_length()
        return Layout(size, min(size, 16))


def reach(pointer: Datum, size: int, writing: bool) -> tuple[Object, range]:
    """The object and the bytes in it that an access touches."""
    if pointer is Vague.POISON:
        raise Undefined("it uses an address that is poison or uninitialized")
    if not isinstance(pointer, Pointer):
        raise Unknown
    target, offset = pointer
    if not target or offset < 0 or offset + size > target.size:
        raise Undefined("it accesses memory through null, out of bounds or after its lifetime")
    if writing and not target.writable:
        raise Undefined("it writes to a constant")
    return target, range(offset, offset + size)


def read(pointer: Datum, size: int) -> list[Cell]:
    target, span = reach(pointer, size, writing=False)
    return [target.cells.get(i, target.blank) for i in span]


def write(pointer: Datum, cells: list[Cell]) -> None:
    target, span = reach(pointer, len(cells), writing=True)
    target.cells.update(zip(span, cells, strict=True))


def to_cells(value: Datum, size: int) -> list[Cell]:
    return list(value.to_bytes(size, "little")) if isinstance(value, int) else [value] * size


def from_cells(cells: list[Cell], type_: str) -> Datum:
    first, is_pointer = cells[0], type_ == "ptr" or type_.endswith("*")
    if all(isinstance(cell, int) for cell in cells):
        number = int.from_bytes(cells, "little")  # type: ignore[arg-type]
        if types.is_integer(type_):
            return number & ((1 << int(type_[1:])) - 1)
        return NULL if is_pointer and not number else Vague.OPAQUE
    # A value that is only partly written may be a union with padding, which is harmless until it is used.
    whole = cells.count(first) == len(cells) and (first is Vague.POISON or is_pointer)
    return first if whole else Vague.OPAQUE
