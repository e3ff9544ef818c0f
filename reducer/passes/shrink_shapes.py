"""Shrink tensors, vectors and arrays, across all the values that must agree."""

from collections.abc import Iterator

from reducer.ir import Module, Op
from reducer.passes.contract import Ladder, Together
from reducer.passes.retype import DropIdleReshapes, retyping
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
    for op in module.index.ops.values():
        for texts in filter(None, map(classes.resized, _without_broadcast(classes, op))):
            yield Together((retyping(module, True, texts), DropIdleReshapes()))


def _without_broadcast(classes: TypeClasses, op: Op) -> Iterator[dict[Part, int]]:
    """Widen its operand, or make one long row of its result: a bug in a layout may need elements, in any shape."""
    if len(op.operands) != 1 or len(op.results) != 1:
        return
    (operand,), (result,) = op.operands, op.results
    narrow, wide = classes.static_sizes(operand), classes.static_sizes(result)
    if len(narrow) != len(wide):
        return
    axes = [axis for axis in range(len(wide)) if narrow[axis] != wide[axis]]
    if len(axes) == 1 and narrow[axis := axes[0]] == 1:
        yield {(operand, axis): wide[axis]}
        if len(wide) == 2:
            yield {(result, axis): 1, (result, 1 - axis): wide[0] * wide[1]}
