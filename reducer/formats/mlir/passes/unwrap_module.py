"""Leave out a `module { }` that says nothing."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.formats.mlir import syntax
from reducer.ir import Module
from reducer.rewrite import Edit, Rewriter


@dataclass(frozen=True)
class UnwrapModule:
    op: int

    def apply(self, rewriter: Rewriter) -> None:
        if op := rewriter.find(self.op):
            rewriter.swap(op, *(inner for block in op.regions[0] for inner in block.ops))


def propose(module: Module) -> Iterator[Edit]:
    for op in module.declarations():
        if op.name == "module" and len(syntax.tree(op.form).nodes) == 2 and op.nested():
            yield UnwrapModule(op.id)
