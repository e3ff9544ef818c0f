"""What LLVM's integer instructions and intrinsics compute, and when that is poison or undefined."""

import operator
from collections.abc import Callable, Collection
from functools import lru_cache, reduce

from reducer.interpreter.data import (
    POISON,
    Datum,
    Frozen,
    Partial,
    Undefined,
    defined,
    ones,
    partial,
    signed,
    split,
    vague,
)

Binary = Callable[[Datum, Datum], Datum]


def _quotient(a: int, b: int) -> int:
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


BINARY: dict[str, Callable[[int, int], int]] = {
    "add": operator.add, "sub": operator.sub, "mul": operator.mul,
    "and": operator.and_, "or": operator.or_, "xor": operator.xor,
    "shl": operator.lshift, "lshr": operator.rshift, "ashr": operator.rshift,
    "udiv": operator.floordiv, "sdiv": _quotient,
    "urem": operator.mod, "srem": lambda a, b: a - b * _quotient(a, b),
}  # fmt: skip
_SHIFTS, _DIVISIONS, _SIGNED = ("shl", "lshr", "ashr"), ("udiv", "sdiv", "urem", "srem"), ("sdiv", "srem", "ashr")


@lru_cache(maxsize=1024)
def binary(name: str, flags: frozenset[str], bits: int) -> Binary:
    compute, full = BINARY[name], ones(bits)
    shifts, divides, is_signed = name in _SHIFTS, name in _DIVISIONS, name in _SIGNED

    def plain(a: Datum, b: Datum) -> Datum:
        if type(a) is int and type(b) is int:
            return compute(a, b) & full
        return _with_undef(name, flags, bits, a, b)

    def checked(a: Datum, b: Datum) -> Datum:
        if divides:
            _check_divisor(name, bits, a, b)
        if type(a) is not int or type(b) is not int:
            return _with_undef(name, flags, bits, a, b)
        if shifts and b >= bits:
            return POISON
        left, right = signed(a, bits), b if shifts else signed(b, bits)
        exact = compute(left, right) if is_signed else compute(a, b)
        result = exact & full
        if (
            ("nsw" in flags and compute(left, right) != signed(result, bits))
            or ("nuw" in flags and exact != result)
            or ("exact" in flags and (result << b if shifts else result * b) & full != a)
            or ("disjoint" in flags and a & b)
        ):
            return POISON
        return result

    return checked if flags or shifts or divides else plain


def _check_divisor(name: str, bits: int, a: Datum, b: Datum) -> None:
    if type(b) is Frozen:
        defined(b, "divides by")
    if b is POISON or not split(b)[0]:
        raise Undefined("it divides by zero, poison or an uninitialized value")
    if name in _SIGNED and sum(split(b)) == ones(bits):
        known, mask = (0, ones(bits)) if a is POISON else split(a)
        if known == (1 << (bits - 1)) & ~mask:
            raise Undefined("a signed division overflows")


def _extremes(mask: int) -> tuple[int, ...]:
    """Give the choices of the `undef` bits that make the least and the greatest number, signed and unsigned."""
    top = 1 << mask.bit_length() >> 1
    return 0, mask, top, mask ^ top


def _with_undef(name: str, flags: Collection[str], bits: int, a: Datum, b: Datum) -> Datum:
    if a is POISON or b is POISON:
        return POISON
    (x, x_mask), (y, y_mask), full = split(a), split(b), ones(bits)
    if name == "and":
        return partial(x & y, (x_mask | y_mask) & (x | x_mask) & (y | y_mask))
    if name == "or":
        overlaps = "disjoint" in flags and (x | x_mask) & (y | y_mask)
        return POISON if overlaps else partial(x | y, (x_mask | y_mask) & ~(x | y))
    if name == "xor":
        return partial(x ^ y, x_mask | y_mask)
    if name in _SHIFTS:
        if y | y_mask >= bits:
            return POISON
        if y_mask:
            return POISON if flags else vague(bits)
        shift = binary(name, frozenset(flags), bits)
        if any(shift(x | each, y) is POISON for each in _extremes(x_mask)):
            return POISON
        return partial(shift(x, y), binary(name, frozenset(), bits)(x_mask, y))
    if flags:  # some choice of the bits may break the promise
        return POISON
    if name in _DIVISIONS:
        return vague(bits)
    lowest = (x_mask | y_mask) & -(x_mask | y_mask)  # a carry goes only upwards
    if name == "mul" and not (x_mask and y_mask):
        factor = y if x_mask else x
        lowest *= factor & -factor
    return partial(BINARY[name](x, y) & full, full & -lowest)


@lru_cache(maxsize=1024)
def cast(name: str, flags: frozenset[str], source: int, target: int) -> Callable[[Datum], Datum]:
    full = ones(target)

    def resized(value: int) -> int:
        return (signed(value, source) if name == "sext" else value) & full

    def breaks_promise(value: int) -> bool:
        return (
            ("nneg" in flags and signed(value, source) < 0)
            or ("nuw" in flags and resized(value) != value)
            or ("nsw" in flags and signed(resized(value), target) != signed(value, source))
        )

    def run(value: Datum) -> Datum:
        if type(value) is int:
            return POISON if flags and breaks_promise(value) else resized(value)
        if value is POISON or any(breaks_promise(value.bits | each) for each in _extremes(value.mask)):
            return POISON
        return partial(resized(value.bits), resized(value.mask))

    return run


@lru_cache(maxsize=1024)
def compare(condition: str, same_sign: bool, bits: int) -> Binary:
    test: Callable[[int, int], bool] = getattr(operator, condition[-2:])
    bias = 1 << (bits - 1) if condition[0] == "s" else 0  # which puts signed numbers in unsigned order

    def run(a: Datum, b: Datum) -> Datum:
        if type(a) is int and type(b) is int:
            return POISON if same_sign and (a ^ b) >> (bits - 1) else int(test(a ^ bias, b ^ bias))
        if a is POISON or b is POISON or same_sign:
            return POISON
        (x, x_mask), (y, y_mask) = split(a), split(b)
        if condition in ("eq", "ne"):
            return int(condition == "ne") if (x ^ y) & ~(x_mask | y_mask) else Partial(0, 1)
        x, y = (x ^ bias) & ~x_mask, (y ^ bias) & ~y_mask
        return int(test(x, y | y_mask)) if test(x, y | y_mask) == test(x | x_mask, y) else Partial(0, 1)

    return run


def _clamped(value: int, bits: int, is_signed: bool) -> int:
    low = -(1 << (bits - 1)) if is_signed else 0
    return min(max(value, low), low + ones(bits))


def intrinsic(name: str, bits: int) -> Callable[..., Datum] | None:
    """For defined operands. `name` is such as `umax` or `sadd.sat`."""
    stem, _, variant = name.partition(".")
    is_signed = stem[0] == "s"

    def number(value: int) -> int:
        return signed(value, bits) if is_signed else value

    def exact(a: int, b: int) -> int:
        return BINARY[stem[1:]](number(a), b if stem[1:] == "shl" else number(b))

    if variant.startswith("sat") and stem[1:] in BINARY:
        return lambda a, b: POISON if stem[1:] == "shl" and b >= bits else _clamped(exact(a, b), bits, is_signed)
    if variant.startswith("with.overflow"):
        return lambda a, b: [exact(a, b) & ones(bits), int(_clamped(exact(a, b), bits, is_signed) != exact(a, b))]
    known: dict[str, Callable[..., Datum]] = {
        **dict.fromkeys(("smax", "umax"), lambda a, b: max(a, b, key=number)),
        **dict.fromkeys(("smin", "umin"), lambda a, b: min(a, b, key=number)),
        **dict.fromkeys(("scmp", "ucmp"), lambda a, b: (number(a) > number(b)) - (number(a) < number(b))),
        "abs": lambda a, strict: POISON if strict and a == 1 << (bits - 1) else abs(signed(a, bits)),
        "ctpop": int.bit_count,
        "ctlz": lambda a, strict: POISON if strict and not a else bits - a.bit_length(),
        "cttz": lambda a, strict: (a & -a).bit_length() - 1 if a else POISON if strict else bits,
        "bswap": lambda a: int.from_bytes(a.to_bytes(bits // 8, "little"), "big"),
        "bitreverse": lambda a: int(f"{a:0{bits}b}"[::-1], 2),
        "clmul": lambda a, b: reduce(operator.xor, (a << i for i in range(bits) if b >> i & 1), 0),
        "fshl": lambda a, b, by: (a << bits | b) << by % bits >> bits,
        "fshr": lambda a, b, by: (a << bits | b) >> by % bits,
    }
    return known.get(stem)
