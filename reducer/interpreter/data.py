"""What a value is while a program runs.

An integer is an unsigned `int`, and a float is the `int` of its bits. Either may be `Partial` or `POISON`.
A vector, an array or a struct is a list.
"""

from typing import Any, NamedTuple

from reducer.ir import Op

Datum = Any


class Halt(Exception):
    at: Op | None = None


class Undefined(Halt):
    """The program does something that has no meaning. The message is the kind, and names no value."""


class Unknown(Halt):
    """The program does something that the interpreter cannot follow."""


class Exit(Halt):
    def __init__(self, status: int) -> None:
        self.status = status


class _Poison:
    def __repr__(self) -> str:
        return "poison"


POISON: Datum = _Poison()


class Partial(NamedTuple):
    """Some of its bits are `undef`."""

    bits: int  # zero under the mask
    mask: int


def partial(bits: int, mask: int) -> Datum:
    return Partial(bits & ~mask, mask) if mask else bits


def split(value: Datum) -> tuple[int, int]:
    """The bits and the mask of a value that is not poison."""
    return (value, 0) if type(value) is int else value


def ones(bits: int) -> int:
    return (1 << bits) - 1


def signed(value: int, bits: int) -> int:
    return value - (1 << bits) if value >> (bits - 1) else value


def vague(bits: int, *values: Datum) -> Datum:
    """The outcome of an operation on these, of which nothing is known."""
    return POISON if any(value is POISON for value in values) else Partial(0, ones(bits))


def is_defined(value: Datum) -> bool:
    if type(value) is list:
        return all(map(is_defined, value))
    return value is not POISON and type(value) is not Partial


def defined(value: Datum, use: str) -> Datum:
    if not is_defined(value):
        raise Undefined(f"it {use} poison or an uninitialized value")
    return value


class Choices:
    """Where LLVM may do either of several things, one run does the first and another the second.

    Addresses, the bits of a NaN and a frozen `undef` are such. Output that differs between the runs is not defined.
    """

    def __init__(self, second: bool) -> None:
        self._second = second
        self.made: dict[str, None] = {}

    def second(self, about: str) -> bool:
        self.made[about] = None
        return self._second
