"""Drop a function's unused arguments one by one, where dropping them all loses the bug."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Value
from reducer.rewrite import Edit, Orphans, Rewriter
from reducer.rewrite.cleanup import drop_parameters
from reducer.rewrite.symbols import Calls


@dataclass(frozen=True)
class DropParameter:
    function: int
    value: Value

    def apply(self, rewriter: Rewriter) -> None:
        function, calls = rewriter.find(self.function), Calls(rewriter, rewriter.ops.values())
        if function and calls.can_change(function) and self.value in (arguments := function.regions[0][0].arguments):
            rewriter.release([self.value], Orphans.REMOVE)
            drop_parameters(rewriter, function, calls.of(function), {arguments.index(self.value)})


def propose(module: Module) -> Iterator[Edit]:
    for function in module.functions():
        unused = (value for value in function.regions[0][0].arguments if value not in module.index.users)
        yield from (DropParameter(function.id, value) for value in unused)
