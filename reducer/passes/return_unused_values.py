"""Return a value that has no user."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module
from reducer.passes.drop_operations import droppable
from reducer.rewrite import Edit, Rewriter


@dataclass(frozen=True)
class KeepAlive:
    op: int

    def apply(self, rewriter: Rewriter) -> None:
        rewriter.spared.add(self.op)


def propose(module: Module) -> Iterator[Edit]:
    """Only a return makes the module no larger, and then no optimizer takes the value for dead."""
    for op in module.index.ops.values():
        if droppable(op) and op.results and not module.index.users_of(op):
            yield KeepAlive(op.id)
