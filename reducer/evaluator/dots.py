"""Matrix products, plain and with scaled blocks."""

from functools import partial

import ml_dtypes
import numpy as np

from reducer.evaluator.code import Instruction, means
from reducer.evaluator.conversions import unpacked_fp4
from reducer.evaluator.program import Program
from reducer.evaluator.values import Lanes, NotCovered, lanes, moved, unsigned

_E2M1 = 4  # in Triton's numbering of the formats
_IN_BYTES = {0: ml_dtypes.float8_e4m3fn, 1: ml_dtypes.float8_e5m2}
_WIDEST_SCALE = 14  # powers of two; a target that scales in f16 has no more
transposed = partial(moved, lambda data: data.swapaxes(-1, -2))


def product(a: Lanes, b: Lanes, total: Lanes) -> Lanes:
    rows, columns = a.holes.any(-1, keepdims=True), b.holes.any(-2, keepdims=True)
    data = a.data.astype(float) @ b.data.astype(float)  # which is exact for bytes too, and far quicker
    if total.data.dtype != float:
        data = data.astype(np.int64).astype(total.data.dtype)
    return lanes(data + total.data, rows, columns, total.undefined)


def cleared(total: Lanes) -> Lanes:
    return Lanes(np.zeros_like(total.data))


@means("tt.dot")
def _dot(_: Program, instruction: Instruction, a: Lanes, b: Lanes, total: Lanes) -> Lanes:
    return product(a, b, total)


def _factors(scales: Lanes) -> Lanes:
    if scales.data.dtype == float:
        return scales
    exponents = unsigned(scales.data).astype(np.int64) - 127
    return lanes(2.0**exponents, scales.undefined, abs(exponents) > _WIDEST_SCALE)


def _times(values: Lanes, scales: Lanes) -> Lanes:
    """Each scale is for a block of lanes."""
    factors = _factors(scales)
    for axis, size in enumerate(values.data.shape):
        factors = moved(partial(np.repeat, repeats=size // factors.data.shape[axis], axis=axis), factors)
    return lanes(values.data * factors.data, values.undefined, factors.undefined)


def scaled(values: Lanes, format_: int, scales: Lanes | None, packed_along_k: bool = True) -> Lanes:
    """The last axis of both is the one that the product sums over."""
    if format_ == _E2M1:
        values = unpacked_fp4(values, -1 if packed_along_k else -2)
    elif values.data.dtype != float:
        if format_ not in _IN_BYTES:
            raise NotCovered("a scaled product of six-bit floats")
        values = values._replace(data=values.data.view(_IN_BYTES[format_]).astype(float))
    if scales and scales.data.shape[:-1] != values.data.shape[:-1]:
        raise NotCovered("scales in the order of tensor memory")
    return _times(values, scales) if scales else values


@means("tt.dot_scaled")
def _scaled_dot(_: Program, dot: Instruction, *operands: Lanes) -> Lanes:
    a, b, total, a_scales, b_scales = dot.optional(operands, 5)
    a = scaled(a, dot.number("a_elem_type"), a_scales, bool(dot.number("lhs_k_pack", 1)))
    b = scaled(transposed(b), dot.number("b_elem_type"), b_scales, bool(dot.number("rhs_k_pack", 1)))
    return product(a, transposed(b), total)


@means("amdg.scaled_upcast_fp4", "amdg.scaled_upcast_fp8")
def _scaled_upcast(_: Program, instruction: Instruction, values: Lanes, scales: Lanes) -> Lanes:
    is_packed = instruction.name.endswith("4")
    return _times(unpacked_fp4(values, instruction.number("axis")) if is_packed else values, scales)
