"""Shrink tensors, vectors and arrays, across all the values that must agree."""

from collections.abc import Iterator

from reducer.ir import Module
from reducer.passes.contract import Ladder
from reducer.passes.retype import retyping
from reducer.passes.type_classes import Part, TypeClasses
from reducer.rewrite import Edit


def propose(module: Module) -> Iterator[Edit]:
    classes = TypeClasses(module, of_sizes=True)
    static = (parts for parts in classes.members() if classes.text(parts[0]).isdigit())
    least = {parts[0]: size for parts in static if (size := min(int(classes.text(part)) for part in parts)) > 1}

    def ladder(*rungs: dict[Part, int]) -> Ladder:
        fitted = filter(None, map(classes.resized, rungs))
        return Ladder(tuple(dict.fromkeys(retyping(module, True, texts) for texts in fitted)))

    if len(least) > 1:
        yield ladder(dict.fromkeys(least, 1))
    for part, size in least.items():
        yield ladder(*({part: 1 << i} for i in range((size - 1).bit_length())))
