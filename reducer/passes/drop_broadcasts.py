"""Drop a broadcast, by widening its operand, or by making one long row of its result."""

from collections.abc import Iterator

from reducer.ir import Module, Op
from reducer.passes.contract import Together
from reducer.passes.retype import DropIdleReshapes, retyping
from reducer.passes.type_classes import Part, TypeClasses
from reducer.rewrite import Edit


def propose(module: Module) -> Iterator[Edit]:
    classes = TypeClasses(module, of_sizes=True)
    for op in module.index.ops.values():
        for wishes in _sizes_without(classes, op) if len(op.operands) == len(op.results) == 1 else ():
            if texts := classes.resized(wishes):
                yield Together((retyping(module, True, texts), DropIdleReshapes()))


def _sizes_without(classes: TypeClasses, op: Op) -> Iterator[dict[Part, int]]:
    """A bug in a layout tends to need so many elements, in whatever shape, so the row has them all."""
    (operand,), (result,) = op.operands, op.results
    narrow, wide = classes.static_sizes(operand), classes.static_sizes(result)
    if len(narrow) != len(wide):
        return
    axes = [axis for axis in range(len(wide)) if narrow[axis] != wide[axis]]
    if len(axes) == 1 and narrow[axis := axes[0]] == 1:
        yield {(operand, axis): wide[axis]}
        if len(wide) == 2:
            yield {(result, axis): 1, (result, 1 - axis): wide[0] * wide[1]}
