"""What LLVM's floating-point instructions compute. A value is its bits, and arithmetic is Python's, rounded."""

import math
import struct
from collections.abc import Callable
from fractions import Fraction
from functools import cache

from reducer.interpreter.data import POISON, Choices, Datum, Unknown, ones, signed, vague

_WIDTHS = {"half": (5, 10), "bfloat": (8, 7), "float": (8, 23), "double": (11, 52)}  # of exponent and fraction
# With these, the optimizer may give any nearby value, so no two runs need agree.
_INEXACT = frozenset({"fast", "reassoc", "arcp", "afn", "contract"})
_DOUBLE, _FLOAT = struct.Struct("<d"), struct.Struct("<f")


class Float:
    def __init__(self, name: str) -> None:
        if name not in _WIDTHS:
            raise Unknown(f"it computes with {name}")
        self.name = name
        exponent, self._fraction = _WIDTHS[name]
        self.bits = 1 + exponent + self._fraction
        self.sign = 1 << (self.bits - 1)
        self.infinity = ones(exponent) << self._fraction
        self.nan = self.infinity | 1 << (self._fraction - 1)
        self.least_normal = 1 << self._fraction
        self._bias = ones(exponent - 1)

    def read(self, bits: int) -> float:
        if self.bits == 64:
            (value,) = _DOUBLE.unpack(bits.to_bytes(8, "little"))
        elif self.name == "half":
            (value,) = struct.unpack("<e", bits.to_bytes(2, "little"))
        else:
            (value,) = _FLOAT.unpack((bits << (32 - self.bits)).to_bytes(4, "little"))
        return float(value)

    def rounded(self, value: float | Fraction | int) -> int:
        """To nearest, ties to even."""
        if isinstance(value, float):
            if self.bits == 64:
                return int.from_bytes(_DOUBLE.pack(value), "little")
            if self.bits == 32 and abs(value) < 1e38:
                return int.from_bytes(_FLOAT.pack(value), "little")
            if not math.isfinite(value) or not value:
                special = self.nan if value != value else self.infinity if value else 0
                return special | (self.sign if math.copysign(1, value) < 0 else 0)
        size = abs(Fraction(value))
        exponent = size.numerator.bit_length() - size.denominator.bit_length()
        exponent = max(exponent - (size < Fraction(2) ** exponent), 1 - self._bias) if size else 1 - self._bias
        significand = round(size / Fraction(2) ** (exponent - self._fraction))
        bits = ((exponent + self._bias - 1) << self._fraction) + significand
        return min(bits, self.infinity) | (self.sign if value < 0 else 0)


named = cache(Float)


def _divide(a: float, b: float) -> float:
    if b:
        return a / b
    return math.nan if not a or a != a else math.copysign(math.inf, a) * math.copysign(1, b)


def _integral(round_: Callable[[float], int]) -> Callable[[float], float]:
    return lambda a: math.copysign(round_(a), a) if math.isfinite(a) else a


def _fused(a: float, b: float, c: float) -> float | Fraction:
    return (Fraction(a) * Fraction(b) + Fraction(c) or a * b + c) if all(map(math.isfinite, (a, b, c))) else a * b + c


def _extreme(choose: Callable[..., float], spreads_nan: bool) -> Callable[[float, float], float]:
    def run(a: float, b: float) -> float:
        if a != a or b != b:
            return math.nan if spreads_nan else b if a != a else a
        return choose(a, b, key=lambda value: (value, math.copysign(1, value)))

    return run


def _logarithm(log: Callable[[float], float]) -> Callable[[float], float]:
    return lambda a: log(a) if a else -math.inf


OPERATIONS: dict[str, Callable[..., float | Fraction]] = {
    "fadd": float.__add__, "fsub": float.__sub__, "fmul": float.__mul__, "fdiv": _divide,
    "frem": math.fmod, "fmod": math.fmod, "fma": _fused,
    "floor": _integral(math.floor), "ceil": _integral(math.ceil), "trunc": _integral(math.trunc),
    "round": _integral(lambda a: math.floor(abs(Fraction(a)) + Fraction(1, 2))),
    **dict.fromkeys(("rint", "nearbyint", "roundeven"), _integral(round)),
    **dict.fromkeys(("minnum", "fmin", "minimumnum"), _extreme(min, False)), "minimum": _extreme(min, True),
    **dict.fromkeys(("maxnum", "fmax", "maximumnum"), _extreme(max, False)), "maximum": _extreme(max, True),
    **{name: _logarithm(getattr(math, name)) for name in ("log", "log2", "log10")},
    **{name: getattr(math, name) for name in ("sqrt", "exp", "exp2", "pow")},
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "atan", "atan2", "tanh")},
}  # fmt: skip
NAMES = {*OPERATIONS, "fmuladd", "fneg", "fabs", "copysign"}


def arithmetic(name: str, flags: frozenset[str], type_: Float, choices: Choices) -> Callable[..., Datum]:
    if flags & _INEXACT:
        raise Unknown("it has fast-math flags, which allow more than one result")
    compute = _on_bits(name, type_, choices)

    def run(*operands: Datum) -> Datum:
        if any(type(each) is not int for each in operands):
            return POISON if flags else vague(type_.bits, *operands)
        result = compute(*operands)
        if flags and breaks_promise(flags, type_, (*operands, result)):
            return POISON
        if "nsz" in flags and not result & ~type_.sign and choices.second("the sign of a zero"):
            return result ^ type_.sign
        return result

    return run


def breaks_promise(flags: frozenset[str], type_: Float, values: tuple[int, ...]) -> bool:
    sizes = [value & ~type_.sign for value in values]
    has_nan = max(sizes) > type_.infinity
    return bool((flags & {"nnan", "fast"} and has_nan) or (flags & {"ninf", "fast"} and type_.infinity in sizes))


def _on_bits(name: str, type_: Float, choices: Choices) -> Callable[..., int]:
    if name in ("fneg", "fabs"):
        return (lambda a: a ^ type_.sign) if name == "fneg" else lambda a: a & ~type_.sign
    if name == "copysign":
        return lambda a, b: a & ~type_.sign | b & type_.sign
    if name == "fmuladd":
        fused, multiply, add = (_on_bits(each, type_, choices) for each in ("fma", "fmul", "fadd"))
        return lambda a, b, c: (
            fused(a, b, c) if choices.second("whether `fmuladd` is fused") else add(multiply(a, b), c)
        )
    operation, read = OPERATIONS[name], type_.read
    may_pick_either_zero = name in ("minnum", "maxnum", "fmin", "fmax")

    def compute(*operands: int) -> int:
        try:
            result = operation(*map(read, operands))
        except ValueError:
            result = math.nan
        except OverflowError:
            result = math.inf
        if may_pick_either_zero and sorted(operands) == [0, type_.sign] and choices.second("the sign of a zero"):
            result = -result
        return any_nan(type_, choices) if result != result else type_.rounded(result)

    return compute


def any_nan(type_: Float, choices: Choices) -> int:
    return type_.nan | (type_.sign if choices.second("the bits of a NaN") else 0)


def compare(condition: str, flags: frozenset[str], type_: Float) -> Callable[[Datum, Datum], Datum]:
    tests = {
        "eq": float.__eq__,
        "ne": float.__ne__,
        "gt": float.__gt__,
        "ge": float.__ge__,
        "lt": float.__lt__,
        "le": float.__le__,
    }

    def run(a: Datum, b: Datum) -> Datum:
        if type(a) is not int or type(b) is not int:
            return vague(1, a, b)
        if flags and breaks_promise(flags, type_, (a, b)):
            return POISON
        x, y = type_.read(a), type_.read(b)
        if x != x or y != y:
            return int(condition[0] == "u" or condition == "true")
        return int(tests[condition[1:]](x, y) if condition[1:] in tests else condition in ("ord", "true"))

    return run


def to_integer(type_: Float, bits: int, is_signed: bool, saturates: bool) -> Callable[[int], Datum]:
    low = -(1 << (bits - 1)) if is_signed else 0

    def run(a: int) -> Datum:
        value = type_.read(a)
        if math.isfinite(value) and low <= int(value) <= low + ones(bits):
            return int(value) & ones(bits)
        if not saturates:
            return POISON
        return 0 if value != value else (low if value < 0 else low + ones(bits)) & ones(bits)

    return run


def from_integer(type_: Float, bits: int, is_signed: bool, non_negative: bool) -> Callable[[int], Datum]:
    def run(a: int) -> Datum:
        value = signed(a, bits) if is_signed else a
        if non_negative and signed(a, bits) < 0:
            return POISON
        return type_.rounded(float(value) if abs(value) < 1 << 53 else value)

    return run


def classify(type_: Float, a: int) -> int:
    """The bit that `llvm.is.fpclass` has for its class."""
    size = a & ~type_.sign
    if size > type_.infinity:
        return 2 if size >= type_.nan else 1
    step = 3 if size == type_.infinity else 2 if size >= type_.least_normal else 1 if size else 0
    return 1 << (5 - step if a & type_.sign else 6 + step)


def literal(text: str, name: str) -> int:
    if text.startswith("f0x") or (text.startswith("0x") and text[2] in "HRKLM"):
        return int(text[3:], 16)
    if "nan" in text:
        return named(name).nan | (named(name).sign if text[0] == "-" else 0)
    if text.startswith("0x") and "p" not in text:  # a double's bits, whatever the type
        return named(name).rounded(named("double").read(int(text, 16))) if name != "double" else int(text, 16)
    return named(name).rounded(float.fromhex(text) if "0x" in text else float(text))
