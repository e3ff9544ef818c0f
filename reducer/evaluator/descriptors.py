"""Block pointers and tensor descriptors. Both address a tile of a strided array."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from reducer.evaluator.code import Instruction, means
from reducer.evaluator.program import Program
from reducer.evaluator.values import Array, Lanes, NotCovered, Type, Undefined, lanes, moved

_NAN_PADDING = 2
_TMA_ALIGNMENT = 16  # bytes


class Tiles(NamedTuple):
    base: Lanes
    sizes: Sequence[int]
    strides: Sequence[int]
    corner: Sequence[int] = ()
    checked: Sequence[int] = ()  # the axes on which a lane outside the array is padded, and is no access
    padding: float | None = 0.0  # None where it is undefined

    def checking(self, access: Instruction) -> Tiles:
        padding = {0: None, _NAN_PADDING: np.nan}.get(access.number("padding", 0), 0.0)
        return self._replace(checked=access.numbers("boundaryCheck") or (), padding=padding)

    def at(self, corner: Sequence[Lanes], type_: Type) -> Tiles:
        """Give a descriptor's tile, if the hardware can take it."""
        starts = [each.number() for each in corner]
        misfits = [each * type_.stored.itemsize % _TMA_ALIGNMENT for each in (*self.strides[:-1], starts[-1])]
        if any(misfits) or self.base.number() % _TMA_ALIGNMENT or self.strides[-1] != 1:
            raise Undefined("a descriptor is not aligned")
        if min(self.sizes) < 1 or min(self.strides) < 1:
            raise Undefined("a descriptor's size or stride is not positive")
        return self._replace(corner=starts, checked=range(len(starts)))

    def addresses(self, type_: Type) -> tuple[Lanes, Array]:
        shape = (1,) * (len(self.sizes) - len(type_.shape)) + type_.shape
        offsets, inside = np.zeros(shape, np.int64), np.ones(shape, bool)
        for axis, indices in enumerate(np.indices(shape, np.int64, sparse=True)):
            indices = indices + self.corner[axis]
            offsets = offsets + indices * self.strides[axis]
            if axis in self.checked:
                inside = inside & (indices >= 0) & (indices < self.sizes[axis])
        addresses = self.base.data + offsets.reshape(type_.shape) * type_.stored.itemsize
        return lanes(addresses, self.base.undefined), inside.reshape(type_.shape)


def load_tile(program: Program, type_: Type, tile: Tiles) -> Lanes:
    addresses, inside = tile.addresses(type_)
    data = program.run.memory.read(addresses, inside, type_)
    if tile.padding is None:
        return lanes(data, ~inside if program.run.is_input else None)
    return Lanes(np.where(inside, data, tile.padding) if type_.is_float else data)


def store_tile(program: Program, type_: Type, tile: Tiles, values: Lanes) -> None:
    addresses, inside = tile.addresses(type_)
    program.run.seen[tile.sizes[0] > 0, bool(inside.any())] = None
    program.run.memory.write(addresses, inside, type_, moved(lambda data: data.reshape(type_.shape), values))


@means("tt.make_tensor_ptr", "tt.make_tensor_descriptor")
def _make(program: Program, instruction: Instruction, base: Lanes, *rest: Lanes) -> Tiles:
    numbers, rank = [each.number() for each in rest], len(instruction.type.shape)
    padding = np.nan if instruction.number("padding", 1) == _NAN_PADDING else 0.0
    tiles = Tiles(base, numbers[:rank], numbers[rank : 2 * rank], numbers[2 * rank :], padding=padding)
    if program.run.is_input and not tiles.corner:  # a descriptor has to be valid even if it is never used
        tiles.at([lanes(0)] * rank, instruction.type)
    return tiles


@means("tt.advance")
def _advance(_: Program, instruction: Instruction, tiles: Tiles, *steps: Lanes) -> Tiles:
    return tiles._replace(corner=[start + step.number() for start, step in zip(tiles.corner, steps, strict=True)])


@means("tt.descriptor_load")
def _load(program: Program, instruction: Instruction, tiles: Tiles, *corner: Lanes) -> Lanes:
    return load_tile(program, instruction.type, tiles.at(corner, instruction.type))


@means("tt.descriptor_store")
def _store(program: Program, store: Instruction, tiles: Tiles, values: Lanes, *corner: Lanes) -> None:
    store_tile(program, store.operand_type(1), tiles.at(corner, store.operand_type(1)), values)


class _TensorMap:
    """The scratch memory in which a kernel builds a descriptor."""

    tiles: Tiles | None = None


@means("ttg.global_scratch_alloc")
def _scratch(*_: object) -> _TensorMap:
    return _TensorMap()


@means("ttng.tensormap_create")
def _create(_: Program, instruction: Instruction, *operands: Any) -> None:
    """It lists the axes from the innermost, with strides in bytes."""
    (slot,), (base,), _box, sizes, strides, _steps = instruction.groups(operands)
    width = instruction.operand_type(1).stored.itemsize
    outer = [each.number() // width for each in reversed(strides)][: len(sizes) - 1]
    padding = np.nan if instruction.number("fill_mode", 0) else 0.0
    slot.tiles = Tiles(base, [each.number() for each in reversed(sizes)], [*outer, 1], padding=padding)


@means("ttng.reinterpret_tensor_descriptor")
def _as_descriptor(_: Program, instruction: Instruction, slot: Any) -> Tiles:
    if not isinstance(slot, _TensorMap) or not slot.tiles:
        raise NotCovered("a descriptor that the host has made")
    return slot.tiles
