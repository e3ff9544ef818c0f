"""Drop bodies, initializers, module settings, and symbols that nothing refers to."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Role
from reducer.passes.contract import code
from reducer.rewrite import Edit, Rewriter


@dataclass(frozen=True)
class DropSymbol:
    op: int
    kind: str

    def apply(self, rewriter: Rewriter) -> None:
        rewriter.drop([self.op])

    def need(self, module: Module) -> str | None:
        op = module.index.ops[self.op]
        return f"needs {code(op.form)}" if op.role & Role.SETTING and not op.regions else None


def propose(module: Module) -> Iterator[Edit]:
    functions = module.functions()
    ops = [op for op in module.declarations() if op.role & (Role.SYMBOL | Role.SETTING | Role.ALIAS)]
    for op in sorted(ops, key=lambda op: op.name):
        holds_the_code = len(functions) == 1 and (op is functions[0] or op in functions[0].ancestors())
        if not holds_the_code and not op.role & Role.ENTRY:
            yield DropSymbol(op.id, op.name)
