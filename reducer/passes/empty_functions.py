"""The boldest candidates: no function at all, and a function that only returns.

The clean-ups would take away just what such a bug is in: an unused global, or a result's type.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Role, Value
from reducer.ir.calls import call_sites
from reducer.passes.projection import candidates_to_keep
from reducer.rewrite import Edit, Orphans, Rewriter, StandIn
from reducer.rewrite.cleanup import returns_of

_NEARLY_EMPTY = 3  # operations to choose among; a bug that has held on to more is not in the signature


@dataclass(frozen=True)
class OnlyData:
    """A back end may emit the globals along with its first function, so an empty one can stay."""

    keeps_functions: bool

    def apply(self, rewriter: Rewriter) -> None:
        if self.keeps_functions:
            rewriter.drop((op.id for op in candidates_to_keep(rewriter.source)), Orphans.REMOVE)
        for op in rewriter.module.declarations():
            if op.role & Role.FUNCTION and not self.keeps_functions:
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
                # A value that nothing defines gets a stand-in, even where an argument is returned now.
                missing = {value: Value("", value.type) for value in exit_.operands if not value.literal}
                rewriter.release(missing, Orphans.REMOVE)
                rewriter.stand_ins |= dict.fromkeys(missing.values(), self.stand_in)
                exit_.rename(missing)


@dataclass(frozen=True)
class ReturnNothing:
    """Let the clean-ups at a return again."""

    function: int

    def apply(self, rewriter: Rewriter) -> None:
        if function := rewriter.find(self.function):
            for exit_ in returns_of(function):
                exit_.role &= ~Role.FIXED


@dataclass(frozen=True)
class ReturnArgument:
    function: int
    type: str | None

    def apply(self, rewriter: Rewriter) -> None:
        if not (function := rewriter.find(self.function)):
            return
        OnlyReturn(self.function, StandIn.ARGUMENT).apply(rewriter)
        signatures = rewriter.format.signatures
        value = next(value for value in function.regions[0][0].arguments if value.type == self.type)
        for exit_ in returns_of(function):
            rewriter.release(exit_.operands, Orphans.REMOVE)
            signatures.drop_operands(exit_, set(range(len(exit_.operands))))
            signatures.add_operand(exit_, value)
        signatures.set_returned(function, [value])


def propose(module: Module) -> Iterator[Edit]:
    functions = module.functions()
    if not functions or any(function.role & Role.ENTRY for function in functions):
        return
    if has_data := any(op.role & Role.DATA for op in module.declarations()):
        yield OnlyData(keeps_functions=False)
    if len(functions) > 1 or len(candidates_to_keep(module)) > _NEARLY_EMPTY:
        return
    if has_data:
        yield OnlyData(keeps_functions=True)
    (function,) = functions
    returned = {value.type for exit_ in returns_of(function) for value in exit_.operands}
    if returned:
        yield ReturnNothing(function.id)
        yield from (OnlyReturn(function.id, how) for how in (StandIn.ARGUMENT, StandIn.CONSTANT))
    if not module.format.signatures.are_lowered:
        return
    # Calling conventions go wrong on vectors and the like, and seldom on scalars.
    arguments = {value.type: value for value in function.regions[0][0].arguments if value.type not in returned}
    for type_, value in arguments.items() if not call_sites(module)[function.symbol] else ():
        if module.format.types.sizes(type_ or "") and module.format.signatures.can_return(function, [value]):
            yield ReturnArgument(function.id, type_)
