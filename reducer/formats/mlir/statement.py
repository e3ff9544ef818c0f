"""Work out the types of an operation's values from the shape of its text."""

from functools import lru_cache
from typing import NamedTuple

from reducer.formats.mlir import dialects, syntax
from reducer.formats.mlir.dialects import conventions
from reducer.formats.mlir.dialects.records import Text
from reducer.ir import Role
from reducer.syntax import trees
from reducer.syntax.trees import Nodes, Tree


class Signature(NamedTuple):
    operands: tuple[str, ...] = ()
    results: tuple[str, ...] = ()
    counter: str = "index"  # if it is a loop
    certain: bool = False


def _types(whole: Tree, nodes: Nodes) -> tuple[str, ...]:
    """The types at the start of the nodes: a list in parentheses, or one with separators."""
    if nodes and nodes[0].kind == "(":
        listed = trees.items(nodes[0].children)
        return tuple(whole.source(item[: syntax.type_length(item)]) for item in listed)
    found = []
    while length := syntax.type_length(nodes):
        found.append(whole.source(nodes[:length]))
        nodes = nodes[length + 1 :] if nodes[length:] and nodes[length].text in (",", "*") else []
    return tuple(found)


@lru_cache(maxsize=1 << 14)
def signature(name: str, shape: str, results: int) -> Signature:
    """`shape` follows the operation's name, with % for each value, ^ for a successor and § for a region."""
    whole, known = syntax.tree(shape), dialects.known(name)
    after_colon = trees.after(whole.nodes, ":")
    trailing = _types(whole, after_colon)
    if len(after_colon) > 2 and after_colon[0].kind == "(" and after_colon[1].kind == "ARROW":
        return Signature(trailing, _types(whole, after_colon[2:]), certain=True)
    text = Text(whole, trailing)
    counter = (known.counter and known.counter(text)) or "index"
    if not results:
        return Signature(trailing if conventions.TERMINATOR.search(name) else (), (), counter)
    if (ruled := known.result(text) if known.result else None) == "":
        return Signature()
    after_arrow = trees.after(whole.nodes, "->")
    stated = _types(whole, after_arrow) or _types(whole, trees.after(after_colon, "to", "into"))
    found = (ruled,) if ruled else _untyped(name, text) or stated
    # As in `-> tensor<4xf32> in !stream.resource<external>`, where the last type is the result's.
    is_ambiguous = not ruled and len(list(syntax.written_types(after_arrow))) > len(stated)
    certain = (bool(found) and not is_ambiguous) or dialects.of(name).plain
    if not found:
        found = trailing[:1] * results if len(trailing) != results else trailing
    if len(found) == 1 < results:  # what follows the first result is often a token
        found += ("",) * (results - 1)
    return Signature((), found if len(found) == results else (), counter, certain)


def _untyped(name: str, text: Text) -> tuple[str, ...]:
    """With no colon, a constant is a truth value, and the results of other operations are their `outs`."""
    nodes = text.tree.nodes
    if text.trailing:
        return ()
    if dialects.known(name).role & Role.CONSTANT and trees.holds(nodes[:1], "true", "false"):
        return ("i1",)
    outs = trees.after(nodes, "outs")
    return _types(text.tree, trees.after(outs[0].children, ":")) if outs else ()
