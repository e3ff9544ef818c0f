"""Point references at the first symbol or alias of their kind, so that its twins can go."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from reducer.formats.mlir import syntax
from reducer.ir import Module, Op, Role
from reducer.passes.text_edits import Substitute
from reducer.rewrite import Edit, Rewriter
from reducer.syntax import trees


@dataclass(frozen=True)
class Merge:
    old: str
    new: str
    kind: Hashable

    def apply(self, rewriter: Rewriter) -> None:
        Substitute(self.old, self.new).apply(rewriter)
        holder = self.old.partition("::")[0]
        if holder != self.new.partition("::")[0]:  # it stays for as long as anything mentions it
            rewriter.drop(op.id for op in rewriter.module.declarations() if op.symbol == holder and op.regions)


def propose(module: Module) -> Iterator[Edit]:
    first: dict[Hashable, str] = {}
    for name, kind in dict.fromkeys([*_aliases(module), *_nested_symbols(module)]):
        if first.setdefault(kind, name) != name:
            yield Merge(name, first[kind], kind)


def _aliases(module: Module) -> Iterator[tuple[str, Hashable]]:
    """Two attributes are of a kind if they have the same name and equally long lists."""
    for op in module.body.ops:
        if op.role & Role.ALIAS and op.symbol and len(value := syntax.tree(op.form).nodes[2:]) > 1:
            lists = (node for node in trees.descendants(value) if node.kind in ("[", "("))
            yield op.symbol, (value[0].text, *(len(trees.items(node.children)) for node in lists))


def _nested_symbols(module: Module) -> Iterator[tuple[str, Hashable]]:
    """References such as `@kernels::@add`, by the name of the operation that holds the symbol."""
    holders = {op.symbol: op.name for op in module.declarations() if op.role & Role.SYMBOL and op.regions}
    for op in module.index.ops.values():
        yield from (
            (path, holders[path.partition("::")[0]]) for path in _paths(op) if path.partition("::")[0] in holders
        )


def _paths(op: Op) -> Iterator[str]:
    whole = syntax.tree(op.form if "::" in op.form else "")
    for level in trees.levels(whole.nodes):
        for i in range(len(level) - 3):
            if [node.kind for node in level[i : i + 4]] == ["SYMBOL", "MARK", "MARK", "SYMBOL"]:
                yield whole.source(level[i : i + 4])
