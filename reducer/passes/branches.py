"""Fold branches, remove loops and drop switch cases."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Edge, Flow, Module, Op, Role, Value
from reducer.ir.cfg import graphs
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class Fold:
    """Always take one edge."""

    branch: int
    label: Value
    endless: bool  # it is a back edge

    def apply(self, rewriter: Rewriter) -> None:
        branch = None if self.endless and rewriter.style.runnable else rewriter.find(self.branch)
        for position, edge in enumerate(branch.edges if branch else ()):
            if branch and edge.label is self.label and rewriter.format.can_fold(branch, position):
                if work := rewriter.format.without_edges(branch):
                    branch.block.insert(len(branch.block.ops) - 1, work)
                rewriter.fold(branch, edge)
                rewriter.restyle(orphans=Orphans.REMOVE)
                return


@dataclass(frozen=True)
class RunOnce:
    """Go through a loop's body and then out: the latch takes over the exit of a block that dominates it."""

    latch: int
    header: Value
    exiting: int
    exit: Value

    def apply(self, rewriter: Rewriter) -> None:
        latch, exiting = rewriter.find(self.latch), rewriter.find(self.exiting)
        if not latch or not exiting or len(exiting.edges) != 2 or not latch.role & Role.JUMP:
            return
        stay, leave = sorted(exiting.edges, key=lambda edge: edge.label is self.exit)
        if leave.label is self.exit and latch.edges[0].label is self.header:
            rewriter.fold(exiting, stay)
            rewriter.fold(latch, leave)
            rewriter.restyle(orphans=Orphans.REMOVE)


@dataclass(frozen=True)
class DropCase:
    switch: int
    edge: Edge

    def apply(self, rewriter: Rewriter) -> None:
        switch = rewriter.find(self.switch)
        if switch and self.edge in switch.edges[1:]:
            position = switch.edges.index(self.edge, 1)
            if rewriter.format.drop_case(switch, position):
                switch.edges = switch.edges[:position] + switch.edges[position + 1 :]
                rewriter.restyle(orphans=Orphans.REMOVE)


def _branches(module: Module) -> Iterator[Op]:
    return (op for op in reversed(module.index.ops.values()) if op.edges and not op.role & Role.JUMP)


def fold(module: Module) -> Iterator[Edit]:
    for branch in _branches(module):
        flow = Flow(branch.block.region)
        for label in dict.fromkeys(edge.label for edge in branch.edges):
            yield Fold(branch.id, label, endless=flow.dominates(flow.blocks[label], branch.block))


def remove_loops(module: Module) -> Iterator[Edit]:
    for flow in map(Flow, graphs(module)):
        for latch in flow.order:
            if not latch.ops[-1].role & Role.JUMP or not flow.dominates(header := flow.successors[latch][0], latch):
                continue
            block = latch
            while block is not header:
                block = flow.idom[block]
                branch, successors = block.ops[-1], flow.successors[block]
                outside = [successor for successor in successors if not flow.dominates(successor, latch)]
                plain = not branch.results and all(module.format.can_fold(branch, i) for i in range(len(successors)))
                if plain and len(successors) == 2 and len(outside) == 1 and outside[0] is not header:
                    yield RunOnce(latch.ops[-1].id, header.label, branch.id, outside[0].label)


def drop_cases(module: Module) -> Iterator[Edit]:
    for switch in _branches(module):
        if switch.name.endswith("switch"):
            yield from (DropCase(switch.id, edge) for edge in switch.edges[1:])
