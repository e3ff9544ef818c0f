"""MLIR's locations: stripping them, and following them back to the source."""

from collections.abc import Iterable, Iterator

from reducer.formats import forms
from reducer.formats.mlir import syntax
from reducer.ir import Module, Op, Role
from reducer.syntax import trees
from reducer.syntax.trees import Nodes

_LIBRARY = "triton/language/"


def written(nodes: Nodes) -> Iterator[Nodes]:
    """Each `loc(...)` that is not an attribute's value."""
    for level in trees.levels(nodes):
        for i, node in enumerate(level[:-1]):
            if node.text == "loc" and level[i + 1].kind == "(" and not (i and level[i - 1].text == "="):
                yield level[i : i + 2]


def strip(module: Module) -> None:
    """Comments go too."""
    for op in module.walk():
        op.tail = ""
        if "//" in op.form:
            op.form = "\n".join(filter(None, map(str.rstrip, forms.blank_comments(op.form).split("\n"))))
        if not op.role & Role.ALIAS and "loc(" in op.form:
            whole = syntax.tree(op.form)
            op.form = whole.changed(map(whole.cut, written(whole.nodes)))


def in_source(module: Module, ops: Iterable[Op]) -> list[str | None]:
    """For an inlined call, the innermost place that is not in Triton's own library."""
    aliases = {alias.symbol: alias.form for alias in module.body.ops if alias.role & Role.ALIAS}

    def places(text: str, seen: set[str]) -> Iterator[str]:
        tokens = list(trees.descendants(syntax.tree(text).nodes))
        for i, token in enumerate(tokens):
            if token.kind == "STRING" and [each.kind for each in tokens[i + 1 : i + 3]] == ["MARK", "NUMBER"]:
                yield f"{token.text[1:-1]}:{tokens[i + 2].text}"
            elif token.text in aliases and token.text not in seen:
                seen.add(token.text)
                yield from places(aliases[token.text], seen)

    return [min(places(op.tail, set()), key=lambda place: _LIBRARY in place, default=None) for op in ops]
