"""Casts between numbers, pointers and packed formats."""

import ml_dtypes
import numpy as np

from reducer.evaluator.code import Instruction, means
from reducer.evaluator.program import Program
from reducer.evaluator.values import Array, Lanes, NotCovered, lanes, moved, signed, unsigned

_LARGEST = {"float8_e5m2": 57344, "float8_e5m2fnuz": 57344, "float8_e4m3fn": 448, "float8_e4m3fnuz": 240}


@means("arith.extsi", "arith.trunci", "arith.index_cast", "arith.extf", "tt.int_to_ptr", "tt.ptr_to_int")
def _resize(_: Program, instruction: Instruction, value: Lanes) -> Lanes:
    data = value.data & 1 if instruction.type.held.kind == "b" else signed(value.data)
    return lanes(data.astype(instruction.type.held), value.undefined)


@means("arith.extui", "arith.index_castui")
def _zero_extend(_: Program, instruction: Instruction, value: Lanes) -> Lanes:
    return lanes(unsigned(value.data).astype(instruction.type.held), value.undefined)


@means("arith.sitofp", "arith.uitofp")
def _to_float(_: Program, instruction: Instruction, value: Lanes) -> Lanes:
    data = unsigned(value.data) if instruction.name == "arith.uitofp" else signed(value.data)
    return lanes(instruction.type.rounded(data.astype(np.float64)), value.undefined)


@means("arith.truncf", "tt.fp_to_fp")
def _round(_: Program, instruction: Instruction, value: Lanes) -> Lanes:
    stored = instruction.type.stored
    result = value.data.astype(stored)
    if instruction.number("rounding", 1) == 0:  # towards zero
        result = np.asarray(unsigned(result) - (abs(result.astype(float)) > abs(value.data))).view(stored)
    # Targets differ in whether eight bits saturate.
    overflows = abs(value.data) > _LARGEST[stored.name] if stored.itemsize == 1 else None
    return lanes(result.astype(float), value.undefined, overflows)


@means("arith.fptosi", "arith.fptoui")
def _to_integer(_: Program, instruction: Instruction, value: Lanes) -> Lanes:
    held, whole = instruction.type.held, np.trunc(value.data)
    bits = 1 if held.kind == "b" else 8 * held.itemsize
    low = -(2.0 ** (bits - 1)) if instruction.name == "arith.fptosi" else 0
    fits = (whole >= low) & (whole < low + 2.0**bits)
    return lanes(np.where(fits, whole, 0).astype(np.int64 if low else np.uint64).astype(held), value.undefined, ~fits)


@means("arith.bitcast", "tt.bitcast")
def _bitcast(_: Program, instruction: Instruction, value: Lanes) -> Lanes:
    source, result = instruction.operand_type(0), instruction.type
    if source.is_pointer or result.is_pointer:
        return value
    data = value.data.astype(source.stored).view(result.stored).astype(result.held)
    return lanes(data, value.undefined, np.isnan(value.data) if source.is_float else None)  # a NaN's bits are open


@means("tt.elementwise_inline_asm")
def _inline_assembly(_: Program, instruction: Instruction, *operands: Lanes) -> Lanes:
    """Only the one that Triton itself uses, to split a float for three products in tf32."""
    if not instruction.attributes["asm_string"].startswith('"cvt.rna.tf32.f32 $0, $1;"'):
        raise NotCovered("inline assembly")
    bits = np.asarray((operands[0].data.astype(np.float32).view(np.int32) + 0x1000) & ~0x1FFF)
    return lanes(bits.view(np.float32).astype(float), operands[0].undefined)


def unpacked_fp4(packed: Lanes, axis: int) -> Lanes:
    """Each byte holds two numbers, the first in its low half."""

    def unpack(data: Array) -> Array:
        if data.dtype == bool:
            return np.repeat(data, 2, axis)
        pairs = np.stack([unsigned(data) & 15, unsigned(data) >> 4], axis % data.ndim + 1)
        shape = np.repeat(data, 2, axis).shape
        return np.reshape(np.asarray(pairs.view(ml_dtypes.float4_e2m1fn), float), shape)

    return moved(unpack, packed)


@means("ttg.fp4_to_fp")
def _from_fp4(_: Program, instruction: Instruction, packed: Lanes) -> Lanes:
    return unpacked_fp4(packed, instruction.number("axis"))
