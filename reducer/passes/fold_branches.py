"""Always take one edge of a branch."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op, Role, Value
from reducer.ir.cfg import flow_in
from reducer.rewrite import Edit, Orphans, Rewriter

_FEW_BLOCKS = 3  # with more, other blocks are still left after one merge


@dataclass(frozen=True)
class Fold:
    """Always take one edge."""

    branch: int
    label: Value
    endless: bool  # it is a back edge
    keeps_blocks: bool = False  # a back end treats a value from another block differently

    @property
    def subject(self) -> int:
        return self.branch

    def apply(self, rewriter: Rewriter) -> None:
        branch = None if self.endless and rewriter.style.runnable else rewriter.find(self.branch)
        for position, edge in enumerate(branch.edges if branch else ()):
            if branch and edge.label is self.label and rewriter.format.control.can_fold(branch, position):
                if work := rewriter.format.control.without_edges(branch):
                    branch.block.insert(len(branch.block.ops) - 1, work)
                rewriter.release_inputs([branch], Orphans.REMOVE)
                rewriter.fold(branch, edge)
                branch.block.ops[-1].role |= Role.FIXED if self.keeps_blocks else 0
                return


def branches_of(module: Module) -> Iterator[Op]:
    return (op for op in reversed(module.index.ops.values()) if op.edges and not op.role & Role.JUMP)


def propose(module: Module) -> Iterator[Edit]:
    for branch in branches_of(module):
        region = branch.block.region
        flow = flow_in(module, region)
        for label in dict.fromkeys(edge.label for edge in branch.edges):
            endless = flow.dominates(flow.blocks[label], branch.block)
            yield Fold(branch.id, label, endless)
            if not endless and len(region) <= _FEW_BLOCKS and module.format.signatures.are_lowered:
                yield Fold(branch.id, label, endless, keeps_blocks=True)
