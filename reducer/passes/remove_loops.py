"""Run a loop of blocks once."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Flow, Module, Role, Value
from reducer.ir.calls import call_sites
from reducer.ir.cfg import graphs
from reducer.rewrite import Edit, Orphans, Rewriter
from reducer.rewrite.cleanup import returns_of

_FEW_BLOCKS = 6  # among more, a return is unlikely to leave the bug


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
            rewriter.release_inputs([latch, exiting], Orphans.REMOVE)


@dataclass(frozen=True)
class ReturnInstead:
    """In a function that never returns, there is no exit to take over. That holds for an `invoke` too."""

    latch: int

    def apply(self, rewriter: Rewriter) -> None:
        if (latch := rewriter.find(self.latch)) and (function := latch.parent):
            exit_ = rewriter.format.control.leave(function)
            exit_.lead = latch.lead
            rewriter.release_inputs([latch], Orphans.REMOVE)
            rewriter.swap(latch, exit_)
            rewriter.format.signatures.set_returned(function, [])


def propose(module: Module) -> Iterator[Edit]:
    sites = call_sites(module)
    for flow in map(Flow, graphs(module)):
        function = flow.region[0].owner
        is_free = function and function.role & Role.FUNCTION and not function.role & Role.ENTRY
        can_return = function and is_free and not returns_of(function) and not sites[function.symbol]
        for latch in flow.order:
            if can_return and latch.ops[-1].role & Role.CALL and len(flow.region) <= _FEW_BLOCKS:
                yield ReturnInstead(latch.ops[-1].id)
            if not latch.ops[-1].role & Role.JUMP or not flow.dominates(header := flow.successors[latch][0], latch):
                continue
            if can_return:
                yield ReturnInstead(latch.ops[-1].id)
            block = latch
            while block is not header:
                block = flow.idom[block]
                branch, successors = block.ops[-1], flow.successors[block]
                outside = [successor for successor in successors if not flow.dominates(successor, latch)]
                plain = not branch.results and all(
                    module.format.control.can_fold(branch, i) for i in range(len(successors))
                )
                if plain and len(successors) == 2 and len(outside) == 1 and outside[0] is not header:
                    yield RunOnce(latch.ops[-1].id, header.label, branch.id, outside[0].label)
