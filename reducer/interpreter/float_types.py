"""LLVM's floating-point types: from bits to numbers and back."""

import math
import struct
from fractions import Fraction
from functools import cache
from typing import Any

lazy import gmpy2

from reducer.interpreter.data import Datum, Partial, Unknown, ones

Number = Any  # Python's float, or MPFR's for the types that are wider
# The bits of the exponent and of the fraction.
_WIDTHS = {
    "half": (5, 10), "bfloat": (8, 7), "float": (8, 23), "double": (11, 52), "x86_fp80": (15, 63), "fp128": (15, 112),
}  # fmt: skip
_DOUBLE, _FLOAT = struct.Struct("<d"), struct.Struct("<f")
_PRECISION = 256  # over twice that of any type, so that rounding twice is the same as rounding once
_EXPONENTS = 1 << 16  # beyond those of any type, or of a product of two


@cache
def mpfr(precision: int = _PRECISION) -> Any:
    """Give MPFR's functions. It is loaded late, as most programs never need it."""
    return gmpy2.context(precision=precision, emin=-_EXPONENTS, emax=_EXPONENTS)


class Float:
    def __init__(self, name: str) -> None:
        if name not in _WIDTHS:
            raise Unknown(f"it computes with {name}")
        self.name = name
        exponent, self.fraction = _WIDTHS[name]
        self._leading = 1 << self.fraction if name == "x86_fp80" else 0  # the other types leave this bit implied
        self._shift = self.fraction + bool(self._leading)
        self.bits = 1 + exponent + self._shift
        self.sign = 1 << (self.bits - 1)
        self.infinity = ones(exponent) << self._shift | self._leading
        self.quiet = 1 << (self.fraction - 1)
        self.nan = self.infinity | self.quiet
        self.least_normal = 1 << self._shift
        self._bias = ones(exponent - 1)

    def read(self, bits: int) -> Number:
        if self.bits == 64:
            return _DOUBLE.unpack(bits.to_bytes(8, "little"))[0]
        if self.name == "half":
            return struct.unpack("<e", bits.to_bytes(2, "little"))[0]
        if self.bits <= 32:
            return _FLOAT.unpack((bits << (32 - self.bits)).to_bytes(4, "little"))[0]
        size, sign = bits & ~self.sign, -1.0 if bits & self.sign else 1.0
        exponent = size >> self._shift
        if self._leading and bool(exponent) != bool(size & self._leading):
            raise Unknown("it computes with an x86_fp80 that is no number")
        if size >= self.infinity:
            return sign * math.inf if size == self.infinity else math.nan
        significand = size & ones(self.fraction) | bool(exponent) << self.fraction
        power = max(exponent, 1) - self._bias - self.fraction
        scale = mpfr().mul_2exp if power >= 0 else mpfr().div_2exp
        return scale(mpfr().mul(sign, significand), abs(power))

    def rounded(self, value: Number) -> int:
        """Round to nearest, and ties to even."""
        if type(value) is float:
            if self.bits == 64:
                return int.from_bytes(_DOUBLE.pack(value), "little")
            if self.bits == 32 and abs(value) < 1e38:
                return int.from_bytes(_FLOAT.pack(value), "little")
        if value != value:
            return self.nan
        if not value or value in (math.inf, -math.inf):
            return (self.infinity if value else 0) | (self.sign if math.copysign(1, value) < 0 else 0)
        size = abs(Fraction(*map(int, value.as_integer_ratio())))
        exponent = size.numerator.bit_length() - size.denominator.bit_length()
        exponent = max(exponent - (size < Fraction(2) ** exponent), 1 - self._bias)
        significand = round(size / Fraction(2) ** (exponent - self.fraction))
        bits = ((exponent + self._bias - 1) << self.fraction) + significand
        if self._leading and (field := bits >> self.fraction):
            bits = field << self._shift | self._leading | bits & ones(self.fraction)
        return min(bits, self.infinity) | (self.sign if value < 0 else 0)

    def is_nan(self, value: Datum) -> bool:
        """Tell whether it is one, whatever its open bits are."""
        return bool((value.bits if isinstance(value, Partial) else value) & ~self.sign > self.infinity)

    def is_signaling(self, bits: int) -> bool:
        return self.infinity < bits & ~self.sign < self.nan

    def classify(self, bits: int) -> int:
        """Give the bit that `llvm.is.fpclass` has for its class."""
        size = bits & ~self.sign
        if size > self.infinity:
            return 2 if size >= self.nan else 1
        step = 3 if size == self.infinity else 2 if size >= self.least_normal else 1 if size else 0
        return 1 << (5 - step if bits & self.sign else 6 + step)

    def literal(self, text: str) -> int:
        if text.startswith("0xL"):  # which has its low half first
            return int(text[19:] + text[3:19], 16)
        if text.startswith("f0x") or (text.startswith("0x") and text[2] in "HRK"):
            return int(text[3:], 16)
        if "nan" in text:
            if "(" in text or "snan" in text:
                raise Unknown(f"it uses the constant {text}")
            return self.nan | (self.sign if text[0] == "-" else 0)
        if text.startswith("0x") and "p" not in text:  # a double's bits, whatever the type
            return named("double").converted(int(text, 16), self)
        return self.rounded(float.fromhex(text) if "0x" in text else float(text))

    def spelled(self, bits: int) -> str:
        """Give a literal that every release reads."""
        if self.bits in (32, 64):
            return f"0x{self.converted(bits, named('double')):016X}"
        if self.name == "fp128":
            return f"0xL{bits & ones(64):016X}{bits >> 64:016X}"
        letter = {"half": "H", "bfloat": "R", "x86_fp80": "K"}[self.name]
        return f"0x{letter}{bits:0{self.bits // 4}X}"

    def converted(self, bits: int, to: Float) -> int:
        """A NaN keeps its sign and the top of its payload."""
        if not self.is_nan(bits):
            return to.rounded(self.read(bits))
        payload = (bits & ones(self.fraction)) << to.fraction >> self.fraction
        return to.infinity | (payload or to.quiet) | (to.sign if bits & self.sign else 0)


named = cache(Float)
