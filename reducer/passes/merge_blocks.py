"""Merge and bypass single blocks, where doing so everywhere loses the bug."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Flow, Module, Role, Value
from reducer.ir.cfg import graphs
from reducer.rewrite import Edit, Rewriter, control


@dataclass(frozen=True)
class Dissolve:
    owner: int
    label: Value

    def apply(self, rewriter: Rewriter) -> None:
        owner = rewriter.find(self.owner)
        for flow in map(Flow, owner.regions if owner else ()):
            if block := flow.blocks.get(self.label):
                for each in (block, *flow.predecessors[block]):  # what spares a jump from the clean-ups does not here
                    if each.ops[-1].role & Role.JUMP:
                        each.ops[-1].role &= ~Role.FIXED
                if not control.merge_into_predecessor(rewriter, flow, block):
                    control.bypass(rewriter, flow, block, even_if_alike=True)
                control.sweep(flow)


def propose(module: Module) -> Iterator[Edit]:
    for region in graphs(module):
        flow = Flow(region)
        for block in region[1:]:
            sources = flow.predecessors[block]
            follows = len(sources) == 1 and sources[0].ops[-1].role & Role.JUMP
            if block.owner and block.ops and (follows or block.ops[0].role & Role.JUMP):
                yield Dissolve(block.owner.id, block.label)
