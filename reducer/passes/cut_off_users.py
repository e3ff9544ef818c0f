"""Drop all that follows from a value."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op, Role
from reducer.passes.contract import with_twins
from reducer.passes.drop_operations import droppable
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class CutBelow:
    """Drop all that depends on an operation, and all that only they needed. The operation is kept alive."""

    op: int
    below: frozenset[int]

    def apply(self, rewriter: Rewriter) -> None:
        rewriter.drop(self.below, Orphans.REMOVE)
        rewriter.spared.add(self.op)


def propose(module: Module) -> Iterator[Edit]:
    index = module.index

    def edits(op: Op) -> Iterator[Edit]:
        if not droppable(op) or op.role & (Role.CONSTANT | Role.FILLER):
            return
        below = dict.fromkeys(filter(droppable, index.users_of(op)))
        pending = list(below)
        for user in pending:
            pending += [more for more in filter(droppable, index.users_of(user)) if more not in below]
            below.update(dict.fromkeys(pending))
        if op not in below and sum(not user.role & Role.FILLER for user in below) > 1:
            yield CutBelow(op.id, frozenset(user.id for user in below))

    return with_twins(module, edits)
