"""Keep some operations, and build a valid module around them."""

from dataclasses import dataclass

from reducer.ir import Module, Op, Role
from reducer.passes.operations import droppable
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

    def apply(self, rewriter: Rewriter) -> None:
        index, format_ = rewriter.source.index, rewriter.format
        needed: set[int] = set()
        pending = [index.ops[identity] for identity in self.kept if identity in index.ops]
        while pending:
            op = pending.pop()
            if op.id in needed:
                continue
            needed.add(op.id)
            if parent := op.parent:
                pending.append(parent)
            # Whatever else stays with it must also get the operands that nothing can stand in for.
            staying = [op, *(block.ops[-1] for region in op.regions for block in region if block.terminator)]
            fixed = (v for each in staying for v in each.inputs if not v.literal and not format_.replaceable(v))
            pending += index.definitions_of(fixed)
        rewriter.drop(self.among - needed)
        for op in index.ops.values():
            # The repairs add sinks afresh, where they are still called for.
            sink = op.role & Role.FILLER and not op.results and not op.role & Role.SYMBOL
            unneeded = op.role & Role.FUNCTION and op.id not in needed and not rewriter.style.runnable
            if sink or unneeded:
                rewriter.drop([op.id])
