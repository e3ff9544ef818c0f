"""Shrink tensors, vectors and arrays, across all the values that must agree."""

from collections.abc import Iterator

from reducer.ir import Module
from reducer.passes.contract import Ladder
from reducer.passes.retype import retyping
from reducer.passes.type_classes import Part, TypeClasses
from reducer.rewrite import Edit


def propose(module: Module) -> Iterator[Edit]:
    classes = TypeClasses(module, of_sizes=True)
    least = {parts[0]: size for parts, size in classes.least_sizes().items() if size > 1}

    def ladder(*rungs: dict[Part, int]) -> Ladder:
        fitted = filter(None, map(classes.resized, rungs))
        return Ladder(tuple(dict.fromkeys(retyping(module, True, texts) for texts in fitted)))

    if len(least) > 1:
        yield ladder(dict.fromkeys(least, 1))
    for part, size in least.items():
        yield ladder(*({part: 1 << i} for i in range((size - 1).bit_length())))
