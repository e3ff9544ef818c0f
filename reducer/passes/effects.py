"""For a program that has to keep running: drop what has an effect, and let dead code follow."""

from collections.abc import Iterator

from reducer.ir import Module, Role
from reducer.ir.loops import loop_control
from reducer.passes.operations import Drop, droppable
from reducer.rewrite import Edit, Orphans


def _drop_each(module: Module, roles: int) -> Iterator[Edit]:
    spared = loop_control(module)
    for op in module.index.ops.values():
        if op.role & roles and op.id not in spared and not op.role & Role.JUMP and (op.edges or droppable(op)):
            yield Drop(frozenset([op.id]), Orphans.REMOVE)


def calls(module: Module) -> Iterator[Edit]:
    return _drop_each(module, Role.CALL)


def branches(module: Module) -> Iterator[Edit]:
    return _drop_each(module, Role.TERMINATOR)


def stores(module: Module) -> Iterator[Edit]:
    for op in module.index.ops.values():
        if droppable(op) and not op.role & Role.CALL and not module.index.users_of(op):
            yield Drop(frozenset([op.id]), Orphans.REMOVE)
