"""Unwind past a funclet, or end one where it stands."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Block, Edge, Flow, Module, Op, Role
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class UnwindPast:
    """What unwinds to this `cleanupret`'s or `catchswitch`'s block goes where that unwinds to."""

    end: int

    def apply(self, rewriter: Rewriter) -> None:
        if not (end := rewriter.find(self.end)) or not (onward := _unwind_edge(end)):
            return
        block = end.block
        for branch in (other.ops[-1] for other in block.region if other is not block):
            branch.edges = tuple(_past(block, edge, onward) for edge in branch.edges)
        rewriter.release_inputs(block.ops, Orphans.REMOVE)


@dataclass(frozen=True)
class EndFunclet:
    end: int

    def apply(self, rewriter: Rewriter) -> None:
        if end := rewriter.find(self.end):
            rewriter.release_inputs([end], Orphans.REMOVE)
            rewriter.swap(end, Op("unreachable", "unreachable", Role.TERMINATOR, lead=end.lead))


def _unwind_edge(end: Op) -> Edge | None:
    """The handlers of a `catchswitch` come before it. One that unwinds to the caller has only handlers."""
    if not end.edges:
        return None
    target = next(block for block in end.block.region if block.label is end.edges[-1].label)
    return None if target.ops[0].name == "catchpad" else end.edges[-1]


def _past(block: Block, edge: Edge, onward: Edge) -> Edge:
    if edge.label is not block.label:
        return edge
    passed = dict(zip(block.arguments, edge.values, strict=True))
    return Edge(onward.label, tuple(passed.get(value, value) for value in onward.values))


def propose(module: Module) -> Iterator[Edit]:
    for function in module.functions():
        ends = [block.ops[-1] for block in Flow(function.regions[0]).order]
        for end in ends:
            is_empty = end.name == "cleanupret" and len(end.block.ops) == 2
            if (is_empty or end.name == "catchswitch") and _unwind_edge(end):
                yield UnwindPast(end.id)
        yield from (EndFunclet(end.id) for end in ends if end.name in ("cleanupret", "catchret") and end.edges)
