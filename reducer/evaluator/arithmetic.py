"""The operations that work lane by lane: `arith`, `math` and libdevice."""

import math
import re
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from reducer.evaluator.code import MEANINGS, Instruction, means
from reducer.evaluator.program import Program
from reducer.evaluator.values import Array, Lanes, NotCovered, Undefined, lanes, poison, signed, unsigned

_OF_FLOATS: dict[str, Callable[..., Any]] = {
    "addf": np.add, "subf": np.subtract, "mulf": np.multiply, "divf": np.divide, "remf": np.fmod, "negf": np.negative,
    "maximumf": np.maximum, "minimumf": np.minimum, "maxnumf": np.fmax, "minnumf": np.fmin, "absf": np.abs,
    "precise_divf": np.divide, "approx_divf": np.divide, "precise_sqrt": np.sqrt, "powf": np.power,
    "clampf": lambda x, low, high: np.fmin(np.fmax(x, low), high), "fma": lambda a, b, c: a * b + c,
    "rsqrt": lambda x: 1 / np.sqrt(x), "erf": np.vectorize(math.erf, otypes=[float]), "exp10": lambda x: 10.0**x,
    "pow": np.power, "divide": np.divide, "div": np.divide, "atan": np.arctan, "atan2": np.arctan2, "asin": np.arcsin,
    "acos": np.arccos, "asinh": np.arcsinh, "acosh": np.arccosh, "atanh": np.arctanh, "nearbyint": np.rint,
    "round": lambda x: np.trunc(x + np.copysign(0.5, x)), "finite": np.isfinite, "roundeven": np.rint,
    "exp": np.exp, "exp2": np.exp2, "expm1": np.expm1, "log": np.log, "log2": np.log2, "log10": np.log10,
    "log1p": np.log1p, "sqrt": np.sqrt, "cbrt": np.cbrt, "sin": np.sin, "cos": np.cos, "tan": np.tan, "sinh": np.sinh,
    "cosh": np.cosh, "tanh": np.tanh, "floor": np.floor, "ceil": np.ceil, "trunc": np.trunc, "rint": np.rint,
    "fabs": np.fabs, "fmod": np.fmod, "fmax": np.fmax, "fmin": np.fmin, "hypot": np.hypot, "copysign": np.copysign,
    "isnan": np.isnan, "isinf": np.isinf, "isfinite": np.isfinite, "signbit": np.signbit,
}  # fmt: skip
_OF_INTEGERS: dict[str, Callable[..., Any]] = {
    "addi": np.add, "subi": np.subtract, "muli": np.multiply, "xori": np.bitwise_xor, "absi": np.abs,
    "maxsi": np.maximum, "minsi": np.minimum, "maxui": np.maximum, "minui": np.minimum,
    "shli": np.left_shift, "shrsi": np.right_shift, "shrui": np.right_shift,
    "divsi": lambda a, b: (a - np.fmod(a, b)) // b, "remsi": np.fmod, "divui": np.floor_divide, "remui": np.mod,
    "floordivsi": np.floor_divide, "ceildivsi": lambda a, b: a // b + (a % b != 0),
    "ceildivui": lambda a, b: a // b + (a % b != 0),
    "mulhiui": lambda a, b: np.asarray(a.astype(object) * b.astype(object) >> 8 * a.itemsize).astype(a.dtype),
}  # fmt: skip
_INTEGER_ORDER = (np.equal, np.not_equal, *(np.less, np.less_equal, np.greater, np.greater_equal) * 2)
_FLOAT_ORDER = (np.equal, np.greater, np.greater_equal, np.less, np.less_equal, np.not_equal)
_LIBDEVICE = re.compile(r'"__(?:nv|ocml|triton_hip)_(?:fast_|native_)?(\w+?)(?:_r[nzud])?(?:_f\d\d)?"')


def _of_floats(function: Callable[..., Any], _: Program, instruction: Instruction, *operands: Lanes) -> Lanes:
    data = np.asarray(function(*(each.data for each in operands)), instruction.type.held)
    return lanes(data, *(each.undefined for each in operands))


def _of_integers(name: str, program: Program, instruction: Instruction, *operands: Lanes) -> Lanes:
    held, holes = instruction.type.held, [each.undefined for each in operands]
    data = [unsigned(each.data) if name.endswith("ui") else signed(each.data) for each in operands]
    if "div" in name or "rem" in name:
        overflows = (data[1] == -1) & (data[0] == np.iinfo(data[0].dtype).min) if name.endswith("si") else False
        holes.append(is_bad := (data[1] == 0) | overflows | operands[1].holes)
        if program.run.is_input and is_bad.any():  # a pass may divide ahead of need, and drop the result
            raise Undefined("it divides by zero")
        data[1] = np.where(is_bad, 1, data[1])
        program.run.seen[instruction, bool((data[0] < 0).any())] = None
    elif name.startswith("sh"):
        holes.append(unsigned(data[1]) >= (1 if held.kind == "b" else 8 * held.itemsize))
    result = np.asarray(_OF_INTEGERS[name](*data))
    if "overflow<nsw" in instruction.op.form:
        holes.append(np.asarray(_OF_INTEGERS[name](*(each.astype(object) for each in data)) != result))
    return lanes((result & 1 if held.kind == "b" else result).astype(held, copy=False), *holes)


for _dialect in ("arith", "math", "tt"):
    MEANINGS.update({f"{_dialect}.{name}": partial(_of_floats, function) for name, function in _OF_FLOATS.items()})
    MEANINGS.update({f"{_dialect}.{name}": partial(_of_integers, name) for name in _OF_INTEGERS})


@means("tt.extern_elementwise")
def _libdevice(program: Program, instruction: Instruction, *operands: Lanes) -> Lanes:
    found = _LIBDEVICE.fullmatch(symbol := instruction.attributes["symbol"])
    names = [found[1], found[1][:-1]] if found and instruction.operand_type(0).is_float else []
    if not (name := next((name for name in names if name in _OF_FLOATS), None)):
        raise NotCovered(f"the library function {symbol}")
    return _of_floats(_OF_FLOATS[name], program, instruction, *operands)


@means("arith.andi", "arith.ori")
def _and_or(_: Program, instruction: Instruction, a: Lanes, b: Lanes) -> Lanes:
    data = a.data & b.data if instruction.name == "arith.andi" else a.data | b.data
    if a.undefined is None and b.undefined is None:
        return lanes(data)
    absorbing = 0 if instruction.name == "arith.andi" else -1  # it decides its lane, whatever the other operand is
    is_decided = (~a.holes & (signed(a.data) == absorbing)) | (~b.holes & (signed(b.data) == absorbing))
    return lanes(data, (a.holes | b.holes) & ~is_decided)


@means("arith.select")
def _select(_: Program, instruction: Instruction, condition: Lanes, a: Any, b: Any) -> Any:
    if not isinstance(a, Lanes) or (not condition.data.ndim and condition.undefined is None):
        return a if condition.number() else b
    holes = None if a.undefined is None and b.undefined is None else np.where(condition.data, a.holes, b.holes)
    return lanes(np.where(condition.data, a.data, b.data), condition.undefined, holes)


@means("arith.cmpi")
def _compare_integers(program: Program, instruction: Instruction, a: Lanes, b: Lanes) -> Lanes:
    predicate = instruction.number("predicate")
    view = unsigned if predicate >= 6 else signed
    data = _INTEGER_ORDER[predicate](view(a.data), view(b.data))
    program.run.seen[instruction, bool(data.any()), bool(data.all())] = None
    return lanes(data, a.undefined, b.undefined)


@means("arith.cmpf")
def _compare_floats(_: Program, instruction: Instruction, a: Lanes, b: Lanes) -> Lanes:
    """The predicates are: never, six orders, "is ordered", the six or else unordered, "is unordered", and always."""
    predicate = instruction.number("predicate")
    ordered = _FLOAT_ORDER[predicate % 7 - 1](a.data, b.data) if predicate not in (0, 7, 14, 15) else predicate % 2 == 1
    return lanes(np.where(np.isnan(a.data) | np.isnan(b.data), predicate >= 8, ordered), a.undefined, b.undefined)


@means("tt.addptr")
def _add_to_pointer(_: Program, instruction: Instruction, pointers: Lanes, offsets: Lanes) -> Lanes:
    data = pointers.data + signed(offsets.data).astype(np.int64) * instruction.type.stored.itemsize
    return lanes(data, pointers.undefined, offsets.undefined)


@means("ub.poison")
def _poison(_: Program, instruction: Instruction) -> Lanes | None:
    return None if instruction.type.element.startswith("!") else poison(instruction.type)


@means("arith.constant")
def _constant(_: Program, instruction: Instruction) -> Any:
    if instruction.memo is None:
        instruction.memo = Lanes(constant(instruction))
    return instruction.memo


def constant(instruction: Instruction) -> Array:
    type_, text = instruction.type, instruction.attributes["value"].partition(" : ")[0].removeprefix("dense<")
    if text.startswith('"'):
        data = np.frombuffer(bytes.fromhex(text.strip('">')[2:]), type_.stored).astype(type_.held)
    else:
        data = np.array([_literal(instruction, word) for word in re.findall(r"[-+\w.]+", text)])
    return np.broadcast_to(data[0], type_.shape) if data.size == 1 else data.reshape(type_.shape)


def _literal(instruction: Instruction, word: str) -> Array:
    type_ = instruction.type
    if not type_.is_float:
        return np.array(int({"true": "1", "false": "0"}.get(word, word), 0) % 2**64, np.uint64).astype(type_.held)
    if word.startswith("0x"):
        return np.array(int(word, 16), f"u{type_.stored.itemsize}").view(type_.stored).astype(type_.held)
    return type_.rounded(np.array(float(word)))
