"""Make up calls for functions that no `main` calls: edge values, the file's own constants, and buffers."""

import struct
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from random import Random
from typing import NamedTuple

from reducer.formats import forms
from reducer.formats.llvm.types import Type
from reducer.interpreter import floats
from reducer.interpreter.data import ones, signed
from reducer.interpreter.decode import Operand, decode_parameter, decode_signature
from reducer.ir import Module, Op

BUFFER = 256  # bytes behind each pointer: room for a vectorized loop and its remainder
_LENGTHS = (2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 40, 63, 64)  # that fit a buffer of bytes or words
_FLOATS = (
    0.0,
    -0.0,
    1.0,
    -1.0,
    0.5,
    1.5,
    -2.5,
    3.0,
    0.1,
    100.25,
    -1000.0,
    16777217.0,
    1e-3,
    float("inf"),
    float("nan"),
)
_HIDDEN = {"private", "internal", "available_externally"}
_IN_MEMORY = {"byval", "byref", "sret", "inalloca", "preallocated"}
_MOST_LANES = 64

Argument = int | bytes | tuple[int, ...]  # bits, a buffer, or the lanes of a vector


class Call(NamedTuple):
    function: str
    returns: Operand
    params: tuple[Operand, ...]
    arguments: tuple[Argument, ...]

    def __str__(self) -> str:
        shown = (
            "ptr to a buffer" if isinstance(value, bytes) else f"{param.type.text} {readable(param.type, value)}"
            for param, value in zip(self.params, self.arguments, strict=True)
        )
        return f"{self.function}({forms.commas(shown)})"

    def plainer(self, position: int) -> "list[Call]":
        """With a simpler value for one argument, the simplest first."""
        type_, old = self.params[position].type.scalar, self.arguments[position]
        if isinstance(old, bytes):
            simpler: list[Argument] = [bytes(BUFFER), b"\1" * BUFFER, bytes(range(BUFFER))]
        else:
            numbers = (0, 1, 2, 3, 4, -1, 5, 7, 8, 9, 15, 16, 17, 32, 100, 255, 256, 1000, 65536)
            simpler = [
                floats.named(type_.text).rounded(n) if type_.kind == "float" else n & ones(type_.bits) for n in numbers
            ]
            simpler = (
                simpler if isinstance(old, int) else [(each,) * len(old) for each in simpler if isinstance(each, int)]
            )
        before, after = self.arguments[:position], self.arguments[position + 1 :]
        return [
            self._replace(arguments=(*before, new, *after))
            for new in takewhile(lambda new: new != old, dict.fromkeys(simpler))
        ]


def readable(type_: Type, value: Argument) -> str:
    if not isinstance(value, int):
        return f"<{forms.commas(readable(type_.scalar, lane) for lane in value)}>"
    if type_.kind == "float":
        return f"{floats.named(type_.text).read(value):g}"
    return ("false", "true")[value] if type_.bits == 1 else str(signed(value, type_.bits))


def _is_plain(type_: Type) -> bool:
    if type_.kind == "vector":
        return (
            not type_.scalable
            and type_.length <= _MOST_LANES
            and type_.scalar.kind != "pointer"
            and _is_plain(type_.scalar)
        )
    return type_.text == "ptr" or type_.kind == "integer" or (type_.kind == "float" and type_.bits <= 64)


def can_be_called(function: Op) -> bool:
    """From another file, with arguments that can be made up."""
    header = decode_signature(function.form)
    params = [decode_parameter(param.form) for param in function.regions[0][0].params]
    result = header.returns.type
    results = result.members if result.kind == "struct" else () if result.text == "void" else (result,)
    is_visible = _HIDDEN.isdisjoint(header.returns.attributes) and header.fixed is None
    return (
        is_visible
        and all(map(_is_plain, results))
        and all(_is_plain(each.type) and _IN_MEMORY.isdisjoint(each.attributes) for each in params)
    )


def calls(module: Module, function: Op, like: Call | None = None) -> Iterator[Call]:
    """The same ones each time. With `like`, the first has its arguments as far as they fit, and others have some."""
    header = decode_signature(function.form)
    params = tuple(decode_parameter(param.form) for param in function.regions[0][0].params)
    literals = (value.name for op in function.nested() for value in op.inputs if value.literal)
    own = sorted({int(text) for text in literals if text.removeprefix("-").isdigit()})
    earlier = list(zip(like.params, like.arguments, strict=True)) if like else []
    for attempt in count() if params else range(1):
        random = Random(attempt)
        arguments = []
        for position, param in enumerate(params):
            known = _fitting(earlier, param.type)
            place = sum(other.type.kind == param.type.kind for other in params[:position])
            if known and not attempt:
                arguments.append(known[place % len(known)])
            elif known and random.random() < 0.5:
                arguments.append(known[place % len(known)] if random.random() < 0.7 else random.choice(known))
            else:
                arguments.append(_made_up(param.type, random, own))
        yield Call(function.symbol or "", header.returns, params, tuple(arguments))


def _fitting(earlier: Sequence[tuple[Operand, Argument]], type_: Type) -> list[Argument]:
    """Integers are cut to the width that is wanted, and vectors to the length."""
    found: list[Argument] = []
    for param, value in earlier:
        if param.type == type_:
            found.append(value)
        elif param.type.kind == type_.kind and param.type.scalar.kind == type_.scalar.kind == "integer":
            if isinstance(value, int):
                found.append(signed(value, param.type.bits) & ones(type_.bits))
            else:
                lanes = (signed(lane, param.type.scalar.bits) & ones(type_.scalar.bits) for lane in value)
                found.append((tuple(lanes) * type_.length)[: type_.length])
    return found


def _made_up(type_: Type, random: Random, own: list[int]) -> Argument:
    if type_.kind == "vector":
        return tuple(_scalar(type_.scalar, random, own) for _ in range(type_.length))
    if type_.kind != "pointer":
        return _scalar(type_, random, own)
    # Any bytes, or numbers of one kind that are small enough to add up and to index with.
    if not (code := random.choice(("", "", "b", "h", "i", "q", "f", "d"))):
        return random.randbytes(BUFFER)
    numbers = [random.randint(-9, 40) for _ in range(BUFFER // struct.calcsize(code))]
    return struct.pack(f"<{len(numbers)}{code}", *numbers)


def _scalar(type_: Type, random: Random, own: list[int]) -> int:
    if type_.kind == "float":
        return floats.named(type_.text).rounded(
            random.choice((*_FLOATS, random.uniform(-50, 50), random.uniform(-2, 2)))
        )
    top = 1 << (type_.bits - 1)
    pools = (
        (0, 1, -1, top, top - 1, top + 1, -2),
        _LENGTHS,
        _LENGTHS,
        [number + step for number in own for step in (0, 0, 1, -1)] or _LENGTHS,
        (random.getrandbits(type_.bits), -random.randint(2, 200)),
    )
    return random.choice(random.choice(pools)) & ones(type_.bits)
