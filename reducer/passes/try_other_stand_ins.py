"""Replace an operation by an argument that is there already, or by a constant."""

from collections.abc import Iterator

from reducer.ir import Module, Op
from reducer.ir.cfg import available_before
from reducer.passes.drop_operations import Drop, droppable
from reducer.passes.forward_operands import forward
from reducer.rewrite import Edit, Orphans, StandIn
from reducer.rewrite.cleanup import is_stand_in


def propose(module: Module) -> Iterator[Edit]:
    """A new argument usually does as well. Where a bug is in register pressure or the like, it does not."""
    for op in reversed(module.index.ops.values()):
        if droppable(op) and len(op.results) == 1 and module.index.users_of(op) and not is_stand_in(op):
            yield from _to_stand_ins(module, op)
            yield Drop(frozenset([op.id]), Orphans.REMOVE, StandIn.CONSTANT)


def _to_stand_ins(module: Module, op: Op) -> Iterator[Edit]:
    values = (value for other in filter(is_stand_in, available_before(module, op)) for value in other.results)
    return (
        forward(module, op, op.results[0], value)
        for value in values
        if module.format.values.interchangeable(op.results[0], value)
    )
