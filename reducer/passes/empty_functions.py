"""The boldest candidates: no function at all, and a function that only returns.

The clean-ups would take away just what such a bug is in: an unused global, or a result's type.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Role
from reducer.passes.projection import candidates_to_keep
from reducer.rewrite import Edit, Orphans, Rewriter, StandIn
from reducer.rewrite.cleanup import returns_of

_NEARLY_EMPTY = 3  # operations to choose among; a bug that has held on to more is not in the signature


@dataclass(frozen=True)
class DropAllFunctions:
    def apply(self, rewriter: Rewriter) -> None:
        for op in rewriter.module.declarations():
            if op.role & Role.FUNCTION:
                rewriter.drop([op.id])
            elif op.role & Role.DATA:
                op.role |= Role.FIXED


@dataclass(frozen=True)
class OnlyReturn:
    function: int
    stand_in: StandIn

    def apply(self, rewriter: Rewriter) -> None:
        if function := rewriter.find(self.function):
            inner = {op.id for op in function.nested()}
            body = (op.id for op in candidates_to_keep(rewriter.source) if op.id in inner)
            rewriter.drop(body, Orphans.REMOVE, self.stand_in)
            for exit_ in returns_of(function):
                exit_.role |= Role.FIXED


def propose(module: Module) -> Iterator[Edit]:
    functions = module.functions()
    if not functions or any(function.role & Role.ENTRY for function in functions):
        return
    if any(op.role & Role.DATA for op in module.declarations()):
        yield DropAllFunctions()
    returns_a_value = len(functions) == 1 and any(exit_.operands for exit_ in returns_of(functions[0]))
    if returns_a_value and len(candidates_to_keep(module)) <= _NEARLY_EMPTY:
        yield from (OnlyReturn(functions[0].id, how) for how in (StandIn.ARGUMENT, StandIn.CONSTANT))
