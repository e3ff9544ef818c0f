"""Shared and tensor memory. A memory descriptor is a view of an allocation's lanes."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from reducer.evaluator.code import Instruction, means
from reducer.evaluator.program import Program
from reducer.evaluator.shapes import window
from reducer.evaluator.values import Array, Lanes, NotCovered, Type, Undefined, lanes


class View(NamedTuple):
    data: Array
    undefined: Array
    readers: Array  # for each lane, the asynchronous operations that are still using it
    writers: Array  # and those of them that are still making it

    @classmethod
    def new(cls, type_: Type) -> View:
        shape = type_.shape
        return cls(
            np.zeros(shape, type_.held), np.ones(shape, bool), np.zeros(shape, np.int32), np.zeros(shape, np.int32)
        )

    def part(self, take: Callable[[Array], Array]) -> View:
        return View(*map(take, self))

    def read(self) -> Lanes:
        return lanes(self.data.copy(), self.undefined | (self.writers > 0))

    def write(self, values: Lanes) -> None:
        if self.readers.any():
            raise Undefined("memory is overwritten while asynchronous work uses it")
        self.data[...], self.undefined[...] = values.data, values.holes

    def spoil(self) -> None:
        """A copy into it has begun."""
        self.write(Lanes(self.data, np.ones(self.data.shape, bool)))


@means("ttg.local_alloc", "ttng.tmem_alloc")
def _allocate(_: Program, instruction: Instruction, values: Lanes | None = None) -> View:
    view = View.new(instruction.type)
    if values:
        view.write(values)
    return view


@means("ttg.local_load", "ttng.tmem_load")
def _load(_: Program, instruction: Instruction, view: View, *tokens: object) -> Lanes:
    if "redOp" in instruction.op.form:
        raise NotCovered("ttng.tmem_load with a reduction")
    return view.read()


@means("ttg.local_store")
def _store(_: Program, instruction: Instruction, values: Lanes, view: View) -> None:
    view.write(values)


@means("ttng.tmem_store")
def _store_if(_: Program, instruction: Instruction, view: View, *rest: Any) -> None:
    if rest[-1].number():
        view.write(rest[-2])


@means("ttg.memdesc_index")
def _index(_: Program, instruction: Instruction, view: View, index: Lanes) -> View:
    if not 0 <= index.number() < len(view.data):
        raise Undefined("an index into shared memory is out of bounds")
    return view.part(lambda array: array[index.number(), ...].reshape(instruction.type.shape))


@means("ttg.memdesc_subslice")
def _subslice(_: Program, instruction: Instruction, view: View) -> View:
    return view.part(itemgetter(window(instruction.numbers("offsets"), instruction.type.shape)))


@means("ttng.tmem_subslice")
def _columns(_: Program, instruction: Instruction, view: View) -> View:
    shape = instruction.type.shape
    return view.part(itemgetter(window([0] * (len(shape) - 1) + [instruction.number("N")], shape)))


@means("ttg.memdesc_trans")
def _transpose(_: Program, instruction: Instruction, view: View) -> View:
    return view.part(lambda array: array.transpose(instruction.numbers("order")))


@means("ttg.memdesc_reshape")
def _reshape(_: Program, instruction: Instruction, view: View) -> View:
    reshaped = view.part(lambda array: array.reshape(instruction.type.shape))
    if not np.shares_memory(reshaped.data, view.data):
        raise NotCovered("ttg.memdesc_reshape of a transposed view")
    return reshaped
