"""Drop one arm."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op
from reducer.passes.contract import with_twins
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class DropRegion:
    op: int
    position: int
    count: int  # of the regions, so that a stale position is not taken for another

    def apply(self, rewriter: Rewriter) -> None:
        op = rewriter.find(self.op)
        if op and len(op.regions) == self.count:
            inner = [each for block in op.regions[self.position] for each in block.ops]
            if rewriter.format.control.drop_region(op, self.position):
                rewriter.release_inputs(inner, Orphans.REMOVE)


def propose(module: Module) -> Iterator[Edit]:
    def edits(op: Op) -> Iterator[Edit]:
        if len(op.regions) > 1:
            yield from (DropRegion(op.id, i, len(op.regions)) for i, region in enumerate(op.regions) if region)

    return with_twins(module, edits)
