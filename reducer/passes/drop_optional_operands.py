"""Drop masks, operand bundles and other operands that an operation can do without."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module
from reducer.passes.contract import code, with_twins
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class DropOperands:
    op: int
    positions: tuple[int, ...]

    def apply(self, rewriter: Rewriter) -> None:
        op = rewriter.find(self.op)
        if op and self.positions in rewriter.format.signatures.optional_operands(op):
            rewriter.release((op.operands[i] for i in self.positions), Orphans.REMOVE)
            rewriter.format.signatures.drop_operands(op, self.positions)

    def need(self, module: Module) -> str:
        count = len(self.positions)
        operands = f"{count} operands" if count > 1 else "operand"
        return f"needs the last {operands} of {code(module.index.ops[self.op].name)}"


def propose(module: Module) -> Iterator[Edit]:
    return with_twins(
        module, lambda op: (DropOperands(op.id, each) for each in module.format.signatures.optional_operands(op))
    )
