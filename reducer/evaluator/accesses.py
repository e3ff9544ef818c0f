"""Loads, stores and atomics, through pointers and through AMD's buffer operations."""

from collections.abc import Callable
from typing import Any

import numpy as np

from reducer.evaluator.code import Instruction, means
from reducer.evaluator.descriptors import Tiles, load_tile, store_tile
from reducer.evaluator.hints import check_contiguity
from reducer.evaluator.program import Program
from reducer.evaluator.values import Array, Lanes, Type, Undefined, lanes, signed, unsigned

_ATOMICS: dict[int, Callable[[Array, Array], Array]] = {
    1: np.bitwise_and, 2: np.bitwise_or, 3: np.bitwise_xor, 4: np.add, 5: np.add, 6: np.maximum, 7: np.minimum,
    8: lambda a, b: np.maximum(unsigned(a), unsigned(b)), 9: lambda a, b: np.minimum(unsigned(a), unsigned(b)),
    10: lambda _, b: b,
}  # fmt: skip


def _active(addresses: Lanes, mask: Lanes | None) -> Array:
    return np.asarray(mask.data & ~mask.holes) if mask else np.ones(addresses.data.shape, bool)


def load(program: Program, instruction: Instruction, type_: Type, addresses: Lanes, *rest: Lanes | None) -> Lanes:
    """With no `other`, the input's masked lanes are undefined.

    Those of a pass's output are zero. Passes mask a load and then branch on its result harmlessly, and the masked
    lanes of asynchronous copies and buffer loads really are zero.
    """
    (mask, other), run = rest, program.run
    active = _active(addresses, mask)
    check_contiguity(instruction, addresses, active, type_.stored.itemsize)
    data = run.memory.read(addresses, active, type_)
    if not mask:
        return Lanes(data)
    if other:
        return lanes(np.where(active, data, other.data), mask.undefined, ~active & other.holes)
    return lanes(data, mask.undefined, ~active if run.is_input and instruction.name == "tt.load" else None)


def _store(program: Program, store: Instruction, type_: Type, addresses: Lanes, values: Lanes, mask: Any) -> None:
    active = mask.defined("a store's mask") if mask else _active(addresses, None)
    check_contiguity(store, addresses, active, type_.stored.itemsize)
    program.run.seen[store, bool(active.any())] = None
    program.run.memory.write(addresses, active, type_, values)


def _atomic(program: Program, instruction: Instruction, addresses: Lanes, values: Lanes, mask: Any) -> Lanes:
    active = mask.defined("an atomic's mask") if mask else _active(addresses, None)
    if (values.holes & active).any():
        raise Undefined("it stores an undefined value")
    combine, flat = _ATOMICS[instruction.number("atomic_rmw_op")], values.data.reshape(-1)
    program.run.seen[instruction, bool(active.any())] = None
    return program.run.memory.update(addresses, active, instruction.type, lambda old, at: combine(old, flat[at]))


@means("tt.load")
def _load(program: Program, instruction: Instruction, *operands: Any) -> Lanes:
    if isinstance(operands[0], Tiles):
        return load_tile(program, instruction.type, operands[0].checking(instruction))
    return load(program, instruction, instruction.type, *instruction.optional(operands, 3))


@means("tt.store")
def _plain_store(program: Program, store: Instruction, addresses: Any, values: Lanes, mask: Any = None) -> None:
    if isinstance(addresses, Tiles):
        store_tile(program, store.operand_type(1), addresses.checking(store), values)
    else:
        _store(program, store, store.operand_type(1), addresses, values, mask)


@means("tt.atomic_rmw")
def _plain_atomic(program: Program, atomic: Instruction, addresses: Lanes, values: Lanes, mask: Any = None) -> Lanes:
    return _atomic(program, atomic, addresses, values, mask)


@means("tt.atomic_cas")
def _compare_and_swap(program: Program, atomic: Instruction, addresses: Lanes, *operands: Lanes) -> Lanes:
    expected, new = (each.defined("an atomic's operand").reshape(-1) for each in operands[-2:])

    def swap(old: Array, at: Array) -> Array:
        return np.where(old == expected[at], new[at], old)

    return program.run.memory.update(addresses, _active(addresses, None), atomic.type, swap)


def in_buffer(type_: Type, base: Lanes, offsets: Lanes, mask: Lanes | None = None) -> Lanes:
    """The hardware takes an offset as 31 bits of bytes, and silently skips any other."""
    distances = signed(offsets.data).astype(np.int64) * type_.stored.itemsize
    if (((distances < 0) | (distances >= 2**31)) & _active(offsets, mask) & ~offsets.holes).any():
        raise Undefined("a buffer operation's offset is negative or too large")
    return lanes(base.data + distances, base.undefined, offsets.undefined)


@means("amdg.buffer_load")
def _buffer_load(program: Program, instruction: Instruction, *operands: Lanes) -> Lanes:
    base, offsets, _, mask, other = instruction.optional(operands, 5)
    return load(program, instruction, instruction.type, in_buffer(instruction.type, base, offsets, mask), mask, other)


@means("amdg.buffer_store")
def _buffer_store(program: Program, store: Instruction, *operands: Lanes) -> None:
    values, base, offsets, _, mask = store.optional(operands, 5)
    _store(program, store, store.operand_type(0), in_buffer(store.operand_type(0), base, offsets, mask), values, mask)


@means("amdg.buffer_atomic_rmw")
def _buffer_atomic(program: Program, atomic: Instruction, *operands: Lanes) -> Lanes:
    base, offsets, values, _, mask = atomic.optional(operands, 5)
    return _atomic(program, atomic, in_buffer(atomic.type, base, offsets, mask), values, mask)


@means("amdg.buffer_atomic_cas")
def _buffer_swap(program: Program, atomic: Instruction, base: Lanes, offsets: Lanes, *rest: Lanes) -> Lanes:
    return _compare_and_swap(program, atomic, in_buffer(atomic.type, base, offsets), *rest[:2])
