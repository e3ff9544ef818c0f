"""Reductions, scans and histograms. A combining region is run on whole slices at a time."""

from collections.abc import Sequence
from functools import partial
from operator import itemgetter

import numpy as np

from reducer.evaluator.code import Instruction, means
from reducer.evaluator.program import Program
from reducer.evaluator.values import Lanes, lanes, moved

_IN_ANY_ORDER = ("add", "mul", "max", "min", "and", "or", "xor")


def _combined(program: Program, instruction: Instruction, values: Sequence[Lanes], *parts: slice) -> list[Lanes]:
    operands = [moved(itemgetter(part), value) for part in parts for value in values]
    results = program.to_the_end(program.region(instruction.regions[0], operands))
    return [moved(partial(np.broadcast_to, shape=operands[0].data.shape), result) for result in results]


def _folded(program: Program, instruction: Instruction, values: Sequence[Lanes], by_pairs: bool) -> list[Lanes]:
    while (length := len(values[0].data)) > 1:
        parts = (slice(1, None, 2), slice(0, None, 2)) if by_pairs else (slice(length // 2), slice(length // 2, None))
        values = _combined(program, instruction, values, *parts)
    return [moved(itemgetter(0), value) for value in values]


def _along_first_axis(instruction: Instruction, values: Sequence[Lanes]) -> list[Lanes]:
    return [moved(lambda data: np.moveaxis(data, instruction.number("axis"), 0), value) for value in values]


@means("tt.reduce")
def _reduce(program: Program, instruction: Instruction, *operands: Lanes) -> list[Lanes]:
    """A result that depends on the order is undefined, since the layout chooses that."""
    values = _along_first_axis(instruction, operands)
    results = _folded(program, instruction, values, by_pairs=False)
    if not program.run.is_input or program.run.rounds or instruction.sole_combiner.startswith(_IN_ANY_ORDER):
        return results
    checked = []
    for one, other in zip(results, _folded(program, instruction, values, by_pairs=True), strict=True):
        same = np.isclose(one.data, other.data, 1e-9, 1e-9, True) if one.data.dtype == float else one.data == other.data
        checked.append(lanes(one.data, one.undefined, ~same))
    return checked


@means("tt.scan")
def _scan(program: Program, instruction: Instruction, *operands: Lanes) -> list[Lanes]:
    turn = itemgetter(slice(None, None, -1 if instruction.number("reverse", 0) else 1))
    values, reach = [moved(turn, value) for value in _along_first_axis(instruction, operands)], 1
    while reach < len(values[0].data):
        later = _combined(program, instruction, values, slice(-reach), slice(reach, None))
        heads = (moved(itemgetter(slice(reach)), value) for value in values)
        values = [moved(lambda *data: np.concatenate(data), *pair) for pair in zip(heads, later, strict=True)]
        reach *= 2
    return [moved(lambda data: np.moveaxis(turn(data), 0, instruction.number("axis")), value) for value in values]


@means("tt.histogram")
def _histogram(_: Program, instruction: Instruction, values: Lanes, mask: Lanes | None = None) -> Lanes:
    (bins,) = instruction.type.shape
    counted = moved(itemgetter(mask.defined("a mask")), values) if mask else values
    data = counted.defined("what a histogram counts")
    return Lanes(np.bincount(data[(data >= 0) & (data < bins)], minlength=bins).astype(instruction.type.held))
