"""Take apart the constant expressions that are built on addresses."""

from collections.abc import Iterator

from reducer.formats.llvm import syntax
from reducer.formats.llvm.syntax import Typed
from reducer.syntax import trees
from reducer.syntax.trees import Nodes, Tree


def addresses_in(constant: Typed) -> Iterator[Typed]:
    """Give its operands that mention a global, and theirs in turn, outermost first."""
    nodes = constant.rest
    if not nodes or nodes[0].text not in syntax.EXPRESSIONS:
        return
    for item in trees.items(nodes[-1].children):
        operand = syntax.typed(item[: trees.find(item, "to")])
        if operand.type and any(node.kind == "GLOBAL" for node in trees.descendants(operand.rest)):
            yield operand
            yield from addresses_in(operand)


def shortcuts(whole: Tree, constant: Typed) -> Iterator[tuple[Nodes, str]]:
    """Give each expression in it, with the text of an operand of the same type, at any depth, to take its place."""
    for outer in (constant, *addresses_in(constant)):
        for inner in reversed(list(addresses_in(outer))):
            if whole.source(inner.type) == whole.source(outer.type):
                yield outer.rest, whole.source(inner.rest)


def shorter_spellings(type_: str, literal: str) -> list[str]:
    whole = syntax.tree(f"{type_} {literal}")
    changes = (whole.replace(old, new) for old, new in shortcuts(whole, syntax.typed(whole.nodes)))
    return [whole.changed([change]).removeprefix(f"{type_} ") for change in changes]
