"""What LLVM's integer instructions compute, and when that is poison or undefined."""

import operator
from collections.abc import Callable, Collection

from reducer.formats.llvm.memory import Datum, Pointer, Undefined, Vague

_POISON, _OPAQUE = Vague


def _quotient(a: int, b: int) -> int:
    return abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


BINARY: dict[str, Callable[[int, int], int]] = {
    "add": operator.add, "sub": operator.sub, "mul": operator.mul,
    "and": operator.and_, "or": operator.or_, "xor": operator.xor,
    "shl": operator.lshift, "lshr": operator.rshift, "ashr": operator.rshift,
    "udiv": _quotient, "sdiv": _quotient,
    "urem": operator.mod, "srem": lambda a, b: a - b * _quotient(a, b),
}  # fmt: skip


def signed(value: int, bits: int) -> int:
    return value - (1 << bits) if value >> (bits - 1) else value


def vague(*values: Datum) -> Vague:
    return _POISON if _POISON in values else _OPAQUE


def binary(name: str, flags: Collection[str], bits: int, a: Datum, b: Datum) -> Datum:
    divides, shifts = name[1:] in ("div", "rem"), "sh" in name
    if divides and b in (0, _POISON):
        raise Undefined("it divides by zero or by poison")
    if shifts and isinstance(b, int) and b >= bits:
        return _POISON
    if not isinstance(a, int) or not isinstance(b, int):
        return vague(a, b)
    compute, left, right = BINARY[name], signed(a, bits), b if shifts else signed(b, bits)
    if name in ("sdiv", "srem") and right == -1 and a == 1 << (bits - 1):
        raise Undefined("a signed division overflows")
    exact = compute(left, right) if name in ("sdiv", "srem", "ashr") else compute(a, b)
    result = exact % (1 << bits)
    poison = (
        ("nuw" in flags and exact != result)
        or ("nsw" in flags and compute(left, right) != signed(result, bits))
        or ("exact" in flags and (result << b if shifts else result * b) % (1 << bits) != a)
        or ("disjoint" in flags and a & b)
    )
    return _POISON if poison else result


def cast(name: str, flags: Collection[str], source: int, target: int, value: Datum) -> Datum:
    if not isinstance(value, int):
        return vague(value)
    result = (signed(value, source) if name == "sext" else value) % (1 << target)
    poison = (
        ("nneg" in flags and signed(value, source) < 0)
        or ("nuw" in flags and result != value)
        or ("nsw" in flags and signed(result, target) != signed(value, source))
    )
    return _POISON if poison else result


def compare(words: list[str], bits: int, a: Datum, b: Datum) -> Datum:
    """`words` are the flags and then the condition."""
    test: Callable[[object, object], bool] = getattr(operator, words[-1][-2:])
    if isinstance(a, Pointer) and isinstance(b, Pointer):
        return int(test(a, b)) if a.target is b.target or words[-1] in ("eq", "ne") else _OPAQUE
    if not isinstance(a, int) or not isinstance(b, int):
        return vague(a, b)
    if "samesign" in words and (a ^ b) >> (bits - 1):
        return _POISON
    return int(test(signed(a, bits), signed(b, bits)) if words[-1][0] == "s" else test(a, b))
