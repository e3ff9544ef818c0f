"""Leave out a `module { }` that says nothing."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.formats.mlir import syntax
from reducer.ir import Module, Role
from reducer.rewrite import Edit, Rewriter


@dataclass(frozen=True)
class UnwrapModule:
    op: int

    def apply(self, rewriter: Rewriter) -> None:
        if op := rewriter.find(self.op):
            rewriter.swap(op, *(inner for block in op.regions[0] for inner in block.ops))


def propose(module: Module) -> Iterator[Edit]:
    code = [op for op in module.body.ops if not op.role & (Role.ALIAS | Role.SETTING)]
    if len(code) == 1 and code[0].name == "module" and len(syntax.tree(code[0].form).nodes) == 2 and code[0].nested():
        yield UnwrapModule(code[0].id)
