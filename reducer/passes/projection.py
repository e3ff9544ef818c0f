"""Keep some operations, and build a valid module around them."""

from dataclasses import dataclass

from reducer.ir import Module, Op, Role
from reducer.ir.calls import call_sites
from reducer.passes.drop_operations import droppable
from reducer.rewrite import Rewriter


def candidates_to_keep(module: Module) -> list[Op]:
    """What a projection chooses among. Constants, jumps and the like follow from that choice."""

    def free(op: Op) -> bool:
        if op.role & Role.TERMINATOR:
            return bool(op.edges) and not op.role & Role.JUMP
        unused = bool(op.results) and not module.index.users_of(op)
        return droppable(op) and not op.role & Role.FILLER and (unused or not op.role & Role.CONSTANT)

    return [op for op in module.index.ops.values() if free(op)]


@dataclass(frozen=True)
class Keep:
    among: frozenset[int]
    kept: frozenset[int]
    slice: bool = False  # keep what they are computed from too, which is valid in any dialect

    def apply(self, rewriter: Rewriter) -> None:
        index, format_ = rewriter.source.index, rewriter.format
        sites = call_sites(rewriter.source) if rewriter.style.runnable else {}
        kept = [index.ops[identity] for identity in self.kept if identity in index.ops]
        tied = {value for value in index.definition if self.slice or not format_.values.replaceable(value)}
        # Most operations ask for nothing but their parent.
        needed = {op.id for op in kept if not op.regions and not op.edges and tied.isdisjoint(op.operands)}
        pending = [op for op in kept if op.id not in needed]
        pending += filter(None, {block.owner for block in {op.block for op in kept}})
        while pending:
            op = pending.pop()
            if op.id in needed:
                continue
            needed.add(op.id)
            if parent := op.parent:
                pending.append(parent)
            # Whatever else stays with it must also get the operands that nothing can stand in for.
            staying = [op, *(block.ops[-1] for region in op.regions for block in region if block.terminator)]
            pending += index.definitions_of(value for each in staying for value in each.inputs if value in tied)
            pending += sites.get(op.symbol, ()) if op.role & Role.FUNCTION else ()
        rewriter.drop(self.among - needed)
        for op in (op for op in index.ops.values() if op.role & (Role.FILLER | Role.FUNCTION)):
            # The repairs add sinks afresh, where they are still called for.
            sink = op.role & Role.FILLER and not op.results and not op.role & Role.SYMBOL
            unneeded = op.role & Role.FUNCTION and op.id not in needed and not rewriter.style.runnable
            if sink or unneeded:
                rewriter.drop([op.id])
