"""Make up the scalars that a function is given: edge values, the file's own constants, and pointers."""

import math
import re
from collections.abc import Mapping, Sequence
from random import Random

from reducer.formats.llvm.types import Type
from reducer.interpreter.calls import FRESH, NOT_VALUES, Address, Cell, Place, Scalar
from reducer.interpreter.data import ones, signed
from reducer.interpreter.float_types import named
from reducer.ir import Op

_LENGTHS = (2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 40, 63, 64)  # round those of vectors and unrolled loops
_FLOATS = (0.0, -0.0, 1.0, -1.0, 0.5, 1.5, -2.5, 2.0, 3.0, 0.1, 100.25, -1000.0, 16777217.0, 1e-3)
_DISTANCES = (0, 0, 1, 4, 4, 8, 8, 16, 24, 32, 64, 96)  # between two pointers to one buffer
_ROOM_BEFORE = 256  # bytes, for a function that walks backwards
_MANY_BUFFERS = 16  # after which lists and trees come to an end
_NUMBER = re.compile(r"(?<![\w%@#!.])(?<!align )(?:-?\d+(?:\.\d+e[-+]\d+)?|0x[0-9A-F]{16})(?![\w.]| x )")

Seen = Mapping[str, Sequence[int]]  # by type: values that the function had on a call that went wrong


def constants_of(functions: Sequence[Op]) -> tuple[list[int], list[float]]:
    """Give the numbers that these functions compare with, switch on or compute with."""
    ops = [op for function in functions for op in function.nested()]
    texts = {value.name for op in ops for value in op.inputs if value.literal and value.type != "label"}
    texts.update(
        op.form for op in ops if op.name in ("switch", "call") and (op.symbol or "@llvm.").startswith("@llvm.")
    )
    words = sorted(set(_NUMBER.findall(" ".join(texts))))
    integers = [int(word) for word in words if word.lstrip("-").isdigit()]
    double = named("double")
    return integers, [double.read(double.literal(word)) for word in words if not word.lstrip("-").isdigit()]


class Inventor:
    """It makes up one call. It keeps to a script as far as that goes, which is how a call is varied."""

    def __init__(
        self,
        random: Random,
        script: Mapping[Place, Cell],
        constants: tuple[list[int], list[float]],
        seen: Seen,
        allows_undef: bool,
    ) -> None:
        self.random, self._script, self._seen = random, script, seen
        self._integers, self._floats = constants
        # Calls differ in temper. Code that walks data is defined only on tame values, and folds go wrong on wild ones.
        self._wildness = random.choice((0.05, 0.3, 0.6, 0.9))
        self._sharing = random.choice((0, 0, 0.15, 0.5))
        self._nulls = random.choice((0, 0.05, 0.3))
        self._start = random.choice((0, 0, 0, _ROOM_BEFORE))
        self._undefs = random.choice((0, 0.3, 0.6)) if allows_undef else 0
        self.is_tight = random.random() < 0.4  # its buffers end where the function stops, and are barely aligned
        self.overwrites = random.random() < 0.4  # callees change what they are given, and do not only fill it in
        self.throws = random.choice((0, 0, 0, 0.3))
        self._is_extreme = self._wildness > 0.5 and random.random() < 0.3  # several overflows may have to coincide
        self._earlier: list[int] = []
        self._pointers: list[Address] = []

    def scripted(self, place: Place, type_: Type) -> Scalar | None:
        if not (cell := self._script.get(place)):
            return None
        if cell.type == type_:
            return cell.value
        if cell.type.kind == type_.kind == "integer" and isinstance(cell.value, int):
            return signed(cell.value, cell.type.bits) & ones(type_.bits)
        return None

    def changes(self, variable: str) -> bool:
        """Tell whether a variable has lost its initial value. As with `undef`, the plainer calls come first."""
        return bool(self._undefs) or any(place.holder == variable for place in self._script)

    def note(self, type_: Type, value: Scalar) -> None:
        """Later values may be made to equal this one, or to lie beside it."""
        if isinstance(value, Address) and value.buffer and not value.buffer.startswith(FRESH):
            self._pointers.append(value)
        elif isinstance(value, int) and type_.kind == "integer":
            self._earlier.append(signed(value, type_.bits))

    def undefined(self, type_: Type) -> str | None:
        chance = self._undefs / 4 if type_.kind == "pointer" else self._undefs  # most pointers are soon followed
        return self.random.choice(NOT_VALUES) if self.random.random() < chance else None

    def pointer(self, name: str, others: Sequence[Address]) -> Address:
        """Give null, a place in a known buffer or among the others, or the start of a new buffer of this name."""
        random = self.random
        if random.random() < (0.6 if len(self._pointers) > _MANY_BUFFERS else self._nulls):
            return Address("")
        if not name.startswith(FRESH):
            if others and random.random() < 0.3:
                return random.choice(others)
            if self._pointers and random.random() < self._sharing:
                buffer, offset = random.choice(self._pointers[-3:])
                return Address(buffer, offset + random.choice(_DISTANCES))
        return Address(name, 0 if name.startswith(FRESH) else self._start)

    def number(self, type_: Type, ranges: Sequence[tuple[int, int]] = ()) -> int:
        random = self.random
        if (seen := self._seen.get(type_.text)) and random.random() < 0.4:
            return random.choice(seen)
        if type_.kind == "float":
            return self._float(type_)
        if ranges and random.random() < 0.5:
            low, high = random.choice(ranges)
            return random.choice((low, low + 1, high - 1)) & ones(type_.bits)
        return self._integer(type_.bits) & ones(type_.bits)

    def _integer(self, bits: int) -> int:
        random, top = self.random, 1 << (bits - 1)
        beside = random.choice((0, 0, 1, -1))
        if bits == 1:
            return random.getrandbits(1)
        if self._is_extreme:
            return random.choice((1, -1, top, top - 1))
        if random.random() >= self._wildness:
            tame = (random.randint(0, 3), random.randint(0, 9), random.choice(_LENGTHS), random.randint(-9, 40))
            return random.choice(tame)
        wild = (
            random.choice((0, 1, -1, top, top - 1, top + 1, -2)),
            random.choice((0, -1, top, top - 1)),
            random.choice(self._integers or _LENGTHS) + beside,
            random.choice(self._integers or _LENGTHS) * random.choice((1, 1, -1)),
            random.choice(self._earlier[-8:] or _LENGTHS) + beside,
            (1 << random.randrange(bits)) + beside,
            random.getrandbits(bits),
            random.choice((-random.randint(2, 200), bits - 1, bits)),
        )
        return random.choice(wild)

    def _float(self, type_: Type) -> int:
        random, float_ = self.random, named(type_.text)
        if random.random() >= self._wildness:
            return float_.rounded(random.choice((*_FLOATS, random.uniform(-50, 50), random.uniform(-2, 2))))
        largest = float_.infinity - 1 if float_.bits != 80 else float_.infinity - float_.least_normal
        own = random.choice(self._floats or _FLOATS)
        sizes = (0, 0, float_.infinity, float_.infinity, float_.nan, float_.nan, 1, largest)
        size = random.choice((*sizes, float_.rounded(abs(own)), float_.rounded(math.ldexp(1, random.randint(-70, 70)))))
        return size | float_.sign * random.getrandbits(1)
