"""The operations that make or rearrange lanes."""

import numpy as np

from reducer.evaluator.code import Instruction, means
from reducer.evaluator.program import Program
from reducer.evaluator.values import Lanes, lanes, moved


@means("tt.get_program_id", "tt.get_num_programs")
def _place_in_the_grid(program: Program, instruction: Instruction) -> Lanes:
    numbers = program.position if instruction.name == "tt.get_program_id" else program.run.grid
    return lanes(np.int32(numbers[instruction.number("axis")]))


@means("tt.make_range")
def _range(_: Program, instruction: Instruction) -> Lanes:
    return Lanes(np.arange(instruction.number("start"), instruction.number("end"), dtype=np.int32))


@means("ttg.convert_layout", "amdg.in_thread_transpose", "gluon.set_auto_layout")
def _same(_: Program, instruction: Instruction, value: Lanes) -> Lanes:
    return value


@means("tt.splat", "tt.broadcast")
def _broadcast(_: Program, instruction: Instruction, value: Lanes) -> Lanes:
    if instruction.type.shape == (1,) and value.data.ndim:
        return value  # within a reduction, whose region is run on whole slices in the place of scalars
    return moved(lambda data: np.broadcast_to(data, instruction.type.shape), value)


@means("tt.expand_dims", "tt.reshape", "tt.unsplat")
def _reshape(_: Program, instruction: Instruction, value: Lanes) -> Lanes:
    """Where the order is left open, keeping it is one of the right answers."""
    return moved(lambda data: data.reshape(instruction.type.shape), value)


@means("tt.trans")
def _transpose(_: Program, instruction: Instruction, value: Lanes) -> Lanes:
    return moved(lambda data: data.transpose(instruction.numbers("order")), value)


@means("tt.join")
def _join(_: Program, instruction: Instruction, *values: Lanes) -> Lanes:
    return moved(lambda *data: np.stack(data, -1), *values)


@means("tt.split")
def _split(_: Program, instruction: Instruction, value: Lanes) -> list[Lanes]:
    return [moved(lambda data: data[..., 0], value), moved(lambda data: data[..., 1], value)]


@means("tt.cat")
def _concatenate(_: Program, instruction: Instruction, *values: Lanes) -> Lanes:
    return moved(lambda *data: np.concatenate(data), *values)


def window(offsets: list[int] | None, shape: tuple[int, ...]) -> tuple[slice, ...]:
    return tuple(slice(start, start + size) for start, size in zip(offsets or (), shape, strict=True))


@means("amdg.extract_slice")
def _slice(_: Program, instruction: Instruction, value: Lanes) -> Lanes:
    return moved(lambda data: data[window(instruction.numbers("static_offsets"), instruction.type.shape)], value)


@means("tt.gather")
def _gather(_: Program, instruction: Instruction, source: Lanes, indices: Lanes) -> Lanes:
    axis = instruction.number("axis")
    inside = np.clip(indices.data.astype(np.int64), 0, source.data.shape[axis] - 1)
    taken = moved(lambda data: np.take_along_axis(data, inside, axis), source)
    return lanes(taken.data, taken.undefined, indices.undefined, inside != indices.data)
