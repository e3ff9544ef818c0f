"""Drop bodies, initializers, module settings, and symbols that nothing refers to."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op, Role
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
        # A list of metadata says nothing by itself, and its items have lines of their own.
        is_telling = op.role & Role.SETTING and not op.regions and not module.format.symbols.mentions([op])
        return f"needs {code(op.form)}" if is_telling else None


def propose(module: Module) -> Iterator[Edit]:
    functions = module.functions()
    ops = [op for op in module.declarations() if op.role & (Role.SYMBOL | Role.SETTING | Role.ALIAS)]
    in_use = _aliases_in_use(module)  # debug information has thousands, and dropping one would change nothing
    for op in sorted((op for op in ops if op not in in_use), key=lambda op: op.name):
        holds_the_code = len(functions) == 1 and (op is functions[0] or op in functions[0].ancestors())
        if not holds_the_code and not op.role & Role.ENTRY:
            yield DropSymbol(op.id, op.name)


def _aliases_in_use(module: Module) -> set[Op]:
    left = {op.symbol.replace('"', ""): op for op in module.body.ops if op.role & Role.ALIAS and op.symbol}
    layer, found = [op for op in module.index.ops.values() if not op.role & Role.ALIAS], set()
    while layer and left:
        layer = [left.pop(name) for name in module.format.symbols.mentions(layer) & left.keys()]
        found.update(layer)
    return found
