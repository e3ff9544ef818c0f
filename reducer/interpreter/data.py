"""What a value is while a program runs.

An integer is an unsigned `int`, and a float is the `int` of its bits. Either may be `Partial`, `Frozen` or `POISON`.
A vector, an array or a struct is a list.
"""

from collections.abc import Callable
from itertools import islice, product
from random import Random
from typing import Any, NamedTuple

from reducer.ir import Op

Datum = Any
Function = Callable[..., Datum]
_MOST_SAMPLES = 25


class Halt(Exception):
    at: Op | None = None


class Undefined(Halt):
    """The program does something that has no meaning. The message is the kind, and names no value."""


class Unknown(Halt):
    """The program does something that the interpreter cannot follow."""


class Exit(Halt):
    def __init__(self, status: int) -> None:
        self.status = status


class Thrown(Halt):
    """An exception is on its way up the stack."""

    def __init__(self, exception: Datum, type_: str) -> None:
        self.exception, self.type = exception, type_


class _Poison:
    def __repr__(self) -> str:
        return "poison"


POISON: Datum = _Poison()


class Partial(NamedTuple):
    """Some of its bits are `undef`."""

    bits: int  # zero under the mask
    mask: int


class Frozen(Partial):
    """Some of its bits are left open, as a NaN's payload is. Unlike `undef`, it is one value, and safe to use."""

    __slots__ = ()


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


def leaves(value: Datum) -> list[Datum]:
    """Give the scalars in a value."""
    return [leaf for each in value for leaf in leaves(each)] if type(value) is list else [value]


def defined(value: Datum, use: str) -> Datum:
    """Give the value, which must be known in every bit."""
    if not is_defined(value):
        raise Undefined(f"it {use} poison or an uninitialized value")
    if any(type(each) is Frozen for each in leaves(value)):
        raise Unknown(f"it {use} a value that LLVM leaves open, such as a frozen one or the bits of a NaN")
    return value


class Choices:
    """What a run does where LLVM may do any of several things.

    A compiler's input stands for all that it may do, so the bits in question stay open. The compiler's output, the
    suspect, is blamed only for what it can really do, so each run of it picks one value. Addresses cannot stay open:
    the input is run with two layouts of memory, and what differs between the runs is not defined.
    """

    def __init__(self, is_suspect: bool = False) -> None:
        self.is_suspect = is_suspect
        self.restart(0)

    def restart(self, variant: int) -> None:
        self.variant = variant
        self.made: dict[str, None] = {}
        self._picks = 0

    def second(self, about: str) -> bool:
        self.made[about] = None
        return self.variant % 2 == 1

    def open(self, bits: int, mask: int) -> Datum:
        """Give a value of which the bits under the mask may be anything."""
        if not mask:
            return bits
        if not self.is_suspect:
            return Frozen(bits & ~mask, mask)
        return bits & ~mask | self._any(mask.bit_length()) & mask

    def _any(self, width: int) -> int:
        self.made["a value"] = None
        self._picks += 1
        return -self.variant if self.variant < 2 else Random(self.variant << 32 | self._picks).getrandbits(width)

    def settling(self, function: Function, is_bitwise: bool = False) -> Function:
        """Wrap a function of scalars, which takes a bit for `undef` whenever it cannot tell."""

        def run(*operands: Datum) -> Datum:
            result = function(*operands)
            if type(result) is int or not (loose := [each for each in operands if isinstance(each, Partial)]):
                return result
            if self.is_suspect:
                return result if is_bitwise and result is not POISON else self._witnessed(function, operands)
            if not isinstance(result, Partial):
                return result
            return (Frozen if all(type(each) is Frozen for each in loose) else Partial)(*result)

        return run

    def _witnessed(self, function: Function, operands: tuple[Datum, ...]) -> Datum:
        """Give only what some choice of the `undef` bits does give."""
        results = [function(*sample) for sample in islice(product(*map(_samples, operands)), _MOST_SAMPLES)]
        if any(each is POISON for each in results):
            return POISON
        chosen = results[self._any(8) % len(results)]
        for other in results if type(chosen) is int else ():
            if type(other) is int and (other ^ chosen).bit_count() == 1:
                return partial(chosen, other ^ chosen)
        return chosen


def _samples(value: Datum) -> list[Datum]:
    if not isinstance(value, Partial):
        return [value]
    bits, mask = value
    top = 1 << (mask.bit_length() - 1)
    return list(dict.fromkeys(bits | each for each in (0, mask, top, mask ^ top, mask & -mask)))
