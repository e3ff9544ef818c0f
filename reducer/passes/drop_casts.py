"""Drop a cast, by giving the values on one side of it the element type of the other."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Role
from reducer.passes.drop_operations import droppable
from reducer.passes.retype import retyping
from reducer.passes.type_classes import TypeClasses
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class DropCast:
    op: int
    retype: Edit

    def apply(self, rewriter: Rewriter) -> None:
        if op := rewriter.find(self.op):
            rewriter.drop([op.id], Orphans.REMOVE)
            self.retype.apply(rewriter)
            rewriter.replace(op.results[0], op.operands[0])


def propose(module: Module) -> Iterator[Edit]:
    classes, types = TypeClasses(module, of_sizes=False), module.format.types
    class_of = {part: parts for parts in classes.members() for part in parts}
    for op in module.index.ops.values():
        if not droppable(op) or op.role & Role.CALL or len(op.operands) != 1 or len(op.results) != 1:
            continue
        source, result = sides = [(value, 0) for value in (*op.operands, *op.results)]
        if not all(side in class_of for side in sides) or classes.text(source) == classes.text(result):
            continue
        if types.changed(result[0].type or "", {}, {0: classes.text(source)}) == source[0].type:
            # The side with fewer values changes.
            changing, staying = sorted(sides, key=lambda side: len(class_of[side]))
            yield DropCast(op.id, retyping(module, False, dict.fromkeys(class_of[changing], classes.text(staying))))
