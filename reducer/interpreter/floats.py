"""What LLVM's floating-point instructions compute, and which bits of that they leave open."""

import math
import operator
from collections.abc import Callable, Sequence
from itertools import product

from reducer.interpreter.data import POISON, Choices, Datum, Frozen, Function, Partial, ones, partial, signed, vague
from reducer.interpreter.float_types import Float, Number, mpfr

# With these, the optimizer may rewrite the expression, and so give any value.
_REWRITING = frozenset({"fast", "reassoc", "arcp", "afn", "contract"})
_LAST_PLACES = 8  # units by which a C library's functions may be off
_FUSED_PRECISION = 1 << 16  # enough to hold any product and sum exactly

# MPFR's names for what IEEE 754 defines to the last bit, and for what it does not.
_EXACT = {
    "fadd": "add", "fsub": "sub", "fmul": "mul", "fdiv": "div", "frem": "fmod", "fmod": "fmod", "sqrt": "sqrt",
    "floor": "rint_floor", "ceil": "rint_ceil", "trunc": "rint_trunc", "round": "rint_round",
    "rint": "rint", "nearbyint": "rint", "roundeven": "rint", "remainder": "remainder",
}  # fmt: skip
_APPROXIMATE = {
    "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "asinh", "acosh", "atanh", "exp",
    "exp2", "exp10", "expm1", "log", "log2", "log10", "log1p", "pow", "cbrt", "hypot", "erf",
}  # fmt: skip
_EXTREMES = {
    **dict.fromkeys(("minnum", "fmin", "minimumnum", "minimum"), min),
    **dict.fromkeys(("maxnum", "fmax", "maximumnum", "maximum"), max),
}
_MONOTONIC = {"fadd", "fsub", "fmul", "fdiv", "fma", "fmuladd", "sqrt", "floor", "ceil", "trunc", "round", *_EXTREMES}
_SIGN_OPERATIONS = ("fneg", "fabs", "copysign")
NAMES = {*_EXACT, *_APPROXIMATE, *_EXTREMES, *_SIGN_OPERATIONS, "fma", "fmuladd"}
WITH_TWO_OPERANDS = {"pow", "fmod", "remainder", "fmin", "fmax", "atan2", "hypot", "copysign"}
_QUICK = {"fadd": operator.add, "fsub": operator.sub, "fmul": operator.mul, "fdiv": operator.truediv}

Outcomes = Callable[..., list[int]]  # from operands to results; any that lies between two of these is allowed too


def _outcomes(name: str, type_: Float) -> Outcomes:
    read, rounded = type_.read, type_.rounded
    if name == "fma":
        return lambda *operands: [rounded(mpfr(_FUSED_PRECISION).fma(*map(read, operands)))]
    if name == "fmuladd":
        fused, multiply, add = (_outcomes(each, type_) for each in ("fma", "fmul", "fadd"))
        return lambda a, b, c: add(*multiply(a, b), c) + fused(a, b, c)
    if name in _EXTREMES:
        return lambda a, b: _extreme(name, type_, a, b)

    def exact(*operands: int) -> list[int]:
        return [rounded(getattr(mpfr(), _EXACT.get(name, name))(*map(read, operands)))]

    def approximate(*operands: int) -> list[int]:
        value = getattr(mpfr(), name)(*map(read, operands))
        size, sign = (bits := rounded(value)) & ~type_.sign, bits & type_.sign
        if value != value or (read(bits) == value and name != "cbrt"):
            return [bits]
        return [bits, sign | max(0, size - _LAST_PLACES), sign | min(type_.infinity, size + _LAST_PLACES)]

    if name in _QUICK and type_.bits <= 64:
        quick = _QUICK[name]
        return lambda a, b: [rounded(quick(read(a), read(b)))] if b & ~type_.sign else exact(a, b)
    return approximate if name in _APPROXIMATE else exact


def _extreme(name: str, type_: Float, a: int, b: int) -> list[int]:
    if type_.is_nan(a) or type_.is_nan(b):
        other = b if type_.is_nan(a) else a
        if name in ("minimum", "maximum"):
            return [type_.nan]
        return [other, type_.nan] if type_.is_signaling(a) or type_.is_signaling(b) else [other]
    if {a, b} == {0, type_.sign} and "imum" not in name:
        return [a, b]
    return [_EXTREMES[name](a, b, key=lambda bits: (type_.read(bits), -(bits & type_.sign)))]


def ends(type_: Float, value: Datum, is_monotonic: bool = True) -> list[int] | None:
    """Give values that stand for all that an open one may be, where a few do."""
    if type(value) is int:
        return [value]
    if value is POISON:
        return None
    is_narrow = is_monotonic and value.mask < type_.quiet and value.bits & ~type_.sign < type_.infinity
    if type_.is_nan(value) or value.mask == type_.sign or is_narrow:
        return [value.bits, value.bits | value.mask]
    return None


def _breaks_promise(flags: frozenset[str], type_: Float, values: Sequence[int]) -> bool:
    sizes = [value & ~type_.sign for value in values]
    has_nan = max(sizes) > type_.infinity
    return bool((flags & {"nnan", "fast"} and has_nan) or (flags & {"ninf", "fast"} and type_.infinity in sizes))


def _unknown(flags: frozenset[str], bits: int, operands: Sequence[Datum]) -> Datum:
    return POISON if flags & {"nnan", "ninf", "fast"} else vague(bits, *operands)


def _computing(
    outcomes: Outcomes, flags: frozenset[str], source: Float, target: Float, choices: Choices, is_monotonic: bool = True
) -> Function:
    ignores_zeros, is_rewritten = bool(flags & {"nsz", "fast"}), bool(flags & _REWRITING)

    def run(*operands: Datum) -> Datum:
        possible = [ends(source, each, is_monotonic) for each in operands]
        if not all(possible):
            return _unknown(flags, target.bits, operands)
        options = [each for each in possible if each]
        has_zero = ignores_zeros and any(not each[0] & ~source.sign for each in options)
        if has_zero:
            options = [each if each[0] & ~source.sign else [each[0], each[0] ^ source.sign] for each in options]
        results = [result for sample in product(*options) for result in outcomes(*sample)]
        given = [value for each in options for value in each]
        if is_rewritten and choices.is_suspect:
            return results[0]  # whether a rewritten expression overflows is as open as its value
        if flags and (_breaks_promise(flags, source, given) or _breaks_promise(flags, target, results)):
            return POISON
        if is_rewritten:
            return choices.open(0, ones(target.bits))
        if choices.is_suspect:
            has_choice = has_zero or len(results) == 2  # as `fmuladd` has
            result = results[-1 if has_choice and choices.second("how a float is computed") else 0]
            if not target.is_nan(result):
                return result
            # Processors hand a NaN on as it is, and vectorizers rely on that when they fill a lane with `x / 1.0`.
            handed_on = [source.converted(each, target) for each in given if source.is_nan(each)]
            return handed_on[0] if handed_on else choices.open(target.nan, target.sign)
        if ignores_zeros:
            results += [each ^ target.sign for each in results if not each & ~target.sign]
        return _hull(target, results, keeps_signaling=any(map(source.is_signaling, given)))

    def quick(*operands: Datum) -> Datum:
        if all(type(each) is int for each in operands):
            results = outcomes(*operands)
            if len(results) == 1 and results[0] & ~target.sign <= target.infinity:
                return results[0]
        return run(*operands)

    return run if flags else quick


def _hull(type_: Float, results: list[int], keeps_signaling: bool = False) -> Datum:
    """Give one value whose open bits cover all of these."""
    if all(map(type_.is_nan, results)):
        known = type_.infinity if keeps_signaling else type_.nan
        return Frozen(known, ones(type_.bits) & ~known)
    if any(map(type_.is_nan, results)):
        return Frozen(0, ones(type_.bits))
    mask = max(results) ^ min(results)
    if {each & ~type_.sign for each in results} not in ({0}, {type_.infinity}):
        mask = ones(mask.bit_length())
    return Frozen(results[0] & ~mask, mask) if mask else results[0]


def arithmetic(name: str, flags: frozenset[str], type_: Float, choices: Choices) -> Function:
    if name not in _SIGN_OPERATIONS:
        return _computing(_outcomes(name, type_), flags, type_, type_, choices, name in _MONOTONIC)
    sign, flagged = type_.sign, passing(flags, type_, choices)

    def run(*operands: Datum) -> Datum:
        """These change one bit, even of a NaN."""
        checked = [flagged(each) for each in operands]
        if any(each is POISON for each in checked):
            return POISON
        (bits, mask), (other, other_mask) = ((each, 0) if type(each) is int else each for each in (checked * 2)[:2])
        if name == "fneg":
            result = partial(bits ^ sign, mask)
        elif name == "fabs":
            result = partial(bits & ~sign, mask & ~sign)
        else:
            result = partial(bits & ~sign | other & sign, mask & ~sign | other_mask & sign)
        result = Frozen(*result) if isinstance(result, Partial) else result
        return result if choices.is_suspect else flagged(result)

    return run


def passing(flags: frozenset[str], type_: Float, choices: Choices) -> Function:
    """Give what fast-math flags make of a value that is only handed on, as by `select`, `phi` or a call."""

    def run(value: Datum) -> Datum:
        if not flags:
            return value
        if not (possible := ends(type_, value)):
            return POISON if flags & {"nnan", "ninf", "fast"} else value
        if _breaks_promise(flags, type_, possible):
            return POISON
        if flags & {"nsz", "fast"} and type(value) is int and not value & ~type_.sign:
            return choices.open(0, type_.sign)
        return value

    return run


def resize(flags: frozenset[str], source: Float, target: Float, choices: Choices) -> Function:
    # Clang puts `contract` on casts, where it lets nothing be rewritten.
    return _computing(lambda a: [source.converted(a, target)], flags - {"contract"}, source, target, choices)


def with_exponent(name: str, flags: frozenset[str], type_: Float, bits: int, choices: Choices) -> Function:
    """`ldexp` is exact. `powi` multiplies in any order, so only its plainest cases are known."""

    def run(value: Datum, exponent: Datum) -> Datum:
        if type(exponent) is not int:
            return _unknown(flags, type_.bits, (value, exponent))
        power = signed(exponent, bits)
        if name == "ldexp":
            factor = mpfr().exp2(max(-40_000, min(power, 40_000)))
            return _computing(lambda a: [type_.rounded(mpfr().mul(type_.read(a), factor))], *how)(value)
        loose = flags if power in (0, 1, 2) else flags | {"afn"}
        return _computing(lambda a: [type_.rounded(mpfr().pow(type_.read(a), power))], loose, *how[1:])(value)

    how = flags, type_, type_, choices
    return run


def compare(condition: str, flags: frozenset[str], type_: Float) -> Function:
    relation: Callable[[Number, Number], bool] | None = getattr(operator, condition[1:], None)

    def test(a: int, b: int) -> int:
        x, y = type_.read(a), type_.read(b)
        if x != x or y != y:
            return int(condition[0] == "u" or condition == "true")
        return int(relation(x, y) if relation else condition in ("ord", "true"))

    def run(a: Datum, b: Datum) -> Datum:
        if not (xs := ends(type_, a)) or not (ys := ends(type_, b)):
            return _unknown(flags, 1, (a, b))
        if flags and _breaks_promise(flags, type_, xs + ys):
            return POISON
        answers = {test(x, y) for x in xs for y in ys}
        overlaps = len(xs + ys) > 2 and xs[0] <= ys[-1] and ys[0] <= xs[-1] and not type_.is_nan(a)
        is_zero = not any(each & ~type_.sign for each in xs + ys)
        return Partial(0, 1) if len(answers) > 1 or (overlaps and not is_zero) else answers.pop()

    return run


def is_of_class(type_: Float, value: Datum, classes: int) -> Datum:
    if not (possible := ends(type_, value, is_monotonic=False)):
        return vague(1, value)
    answers = {int(bool(type_.classify(each) & classes)) for each in possible}
    return answers.pop() if len(answers) == 1 else Partial(0, 1)


def to_integer(type_: Float, bits: int, is_signed: bool, saturates: bool) -> Function:
    low = -(1 << (bits - 1)) if is_signed else 0

    def convert(a: int) -> Datum:
        value = type_.read(a)
        if a & ~type_.sign < type_.infinity and low <= (whole := _truncated(value)) <= low + ones(bits):
            return whole & ones(bits)
        if not saturates:
            return POISON
        return 0 if value != value else (low if value < 0 else low + ones(bits)) & ones(bits)

    def run(a: Datum) -> Datum:
        results = set(map(convert, ends(type_, a) or ()))
        if not results:
            return vague(bits, a) if saturates else POISON
        return results.pop() if len(results) == 1 else vague(bits, *results)

    return run


def _truncated(value: Number) -> int:
    numerator, denominator = map(int, value.as_integer_ratio())
    return int(math.copysign(1, value)) * (abs(numerator) // denominator)


def from_integer(type_: Float, bits: int, is_signed: bool, non_negative: bool) -> Function:
    def run(a: Datum) -> Datum:
        if type(a) is not int:
            return POISON if non_negative else vague(type_.bits, a)
        value = signed(a, bits) if is_signed else a
        if non_negative and signed(a, bits) < 0:
            return POISON
        return type_.rounded(float(value) if abs(value) < 1 << 53 else value)

    return run
