"""Drop an operation, and supply a stand-in for its results."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op, Role
from reducer.passes.contract import with_twins
from reducer.rewrite import Edit, Orphans, Rewriter, StandIn

_NOT_DROPPED = Role.SYMBOL | Role.ALIAS | Role.SETTING | Role.PINNED | Role.TERMINATOR


def droppable(op: Op) -> bool:
    """Branches and symbols have passes of their own, and a region's arguments go with their lane."""
    if op.role & Role.PARAMETER:
        return not op.block.is_entry
    return not op.role & _NOT_DROPPED and not (op.regions and _holds_symbols(op))


def _holds_symbols(op: Op) -> bool:
    """Symbols are found only in containers, so there is no need to look through plain control flow."""
    inner = [each for region in op.regions for block in region for each in block.ops]
    return any(each.role & Role.SYMBOL or (each.role & Role.CONTAINER and _holds_symbols(each)) for each in inner)


@dataclass(frozen=True)
class Drop:
    ops: frozenset[int]
    orphans: Orphans | None = None
    stand_in: StandIn | None = None

    @property
    def subject(self) -> frozenset[int]:
        return self.ops

    def apply(self, rewriter: Rewriter) -> None:
        rewriter.drop(self.ops, self.orphans, self.stand_in)


def propose(module: Module) -> Iterator[Edit]:
    index = module.index

    def edits(op: Op) -> Iterator[Edit]:
        if not droppable(op) or (op.role & Role.WEAK and op.role & Role.CONSTANT):
            return
        alone = frozenset([op.id])
        if op.role & (Role.CONSTANT | Role.FILLER) and op.results:
            yield Drop(alone, Orphans.REMOVE, StandIn.ARGUMENT)
        elif op.results and index.users_of(op):
            yield Drop(alone, Orphans.REMOVE)
            yield Drop(alone, Orphans.KEEP_ALIVE)
        else:
            if op.role & Role.FILLER:  # a sink, where a return may do by now
                yield Drop(alone, Orphans.KEEP_ALIVE)
            yield Drop(alone, Orphans.LEAVE)
            yield Drop(alone, Orphans.REMOVE)
            if not op.role & Role.FILLER and not op.results and not op.regions:  # a store may be no more than a sink
                yield Drop(alone, Orphans.KEEP_ALIVE)

    return with_twins(module, edits)
