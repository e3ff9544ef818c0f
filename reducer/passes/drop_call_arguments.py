"""Drop the arguments of calls to declared functions."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Role, Value
from reducer.ir.calls import call_sites
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class DropArgument:
    """From every call to one declaration."""

    declaration: int
    call: int
    value: Value

    def apply(self, rewriter: Rewriter) -> None:
        declaration, first = rewriter.find(self.declaration), rewriter.find(self.call)
        if declaration and first and self.value in first.operands:
            position = first.operands.index(self.value)
            for call in call_sites(rewriter.module)[declaration.symbol]:
                rewriter.release([call.operands[position]], Orphans.REMOVE)
                rewriter.format.signatures.drop_operands(call, {position})
            rewriter.format.signatures.redeclare(declaration, first)


def propose(module: Module) -> Iterator[Edit]:
    sites = call_sites(module)
    for op in module.declarations():
        calls = sites[op.symbol] if op.role & Role.SYMBOL and not op.regions else []
        plain = all(
            module.format.signatures.has_plain_arguments(call) and not call.role & Role.FILLER for call in calls
        )
        if plain and len({len(call.operands) for call in calls}) == 1 and not op.role & Role.INTRINSIC:
            yield from (DropArgument(op.id, calls[0].id, value) for value in calls[0].operands)
