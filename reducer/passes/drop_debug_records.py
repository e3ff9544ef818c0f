"""Drop single debug records and other markers, where the bug needs some of them."""

from collections.abc import Iterator

from reducer.ir import Module, Role
from reducer.passes.drop_operations import Drop
from reducer.rewrite import Edit, Orphans


def propose(module: Module) -> Iterator[Edit]:
    for op in module.index.ops.values():
        if op.role & Role.WEAK and op.role & Role.CONSTANT:
            yield Drop(frozenset([op.id]), Orphans.REMOVE)
