"""Work out the types of an operation's values from the shape of its text."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from reducer.formats import trees
from reducer.formats.mlir import dialects, types
from reducer.formats.trees import Node

_BUILTIN = ("tensor", "vector", "memref", "complex", "tuple", "none")


class Signature(NamedTuple):
    operands: tuple[str, ...] = ()
    results: tuple[str, ...] = ()
    trailing: tuple[str, ...] = ()  # the types after the last colon
    certain: bool = False


def _type_length(nodes: list[Node]) -> int:
    """How many nodes at the start of the list make one type."""
    if nodes[0].kind == "(":
        return 2 + _type_length(nodes[2:]) if len(nodes) > 2 and nodes[1].kind == "ARROW" else 0
    word = nodes[0].text
    if not (word[0] == "!" or word in _BUILTIN or types.is_numeric(word)):
        return 0
    return 2 if len(nodes) > 1 and nodes[1].kind == "<" else 1


def _types(text: str, nodes: list[Node]) -> tuple[str, ...]:
    """The types at the start of the nodes: a list in parentheses, or one with separators."""
    if nodes and nodes[0].kind == "(":
        return tuple(type_ for part in trees.split(nodes[0].children) for type_ in _types(text, part)[:1] or ("",))
    found = []
    while nodes and (length := _type_length(nodes)):
        found.append(trees.span(text, nodes[:length]))
        nodes = nodes[length + 1 :] if nodes[length:] and nodes[length].text in (",", "*") else []
    return tuple(found)


def _after(nodes: list[Node], *words: str) -> list[Node]:
    positions = [i for i, node in enumerate(nodes) if node.text in words]
    return nodes[positions[-1] + 1 :] if positions else []


@lru_cache(maxsize=1 << 14)
def signature(name: str, text: str, results: int) -> Signature:
    """`text` follows the operation's name, with % for each value, ^ for a successor and § for a region."""
    try:
        nodes = trees.parse(__package__, text)
    except trees.Unbalanced:
        return Signature()
    after_colon = _after(nodes, ":")
    trailing = _types(text, after_colon)
    if len(after_colon) > 2 and after_colon[0].kind == "(" and after_colon[1].kind == "ARROW":
        return Signature(trailing, _types(text, after_colon[2:]), trailing, certain=True)
    if not results:
        return Signature(trailing if dialects.TERMINATOR.search(name) else (), (), trailing)
    stated = _types(text, _after(nodes, "->")) or _types(text, _after(after_colon, "to", "into"))
    found = _special(name, text, nodes, trailing) or stated
    certain = bool(found) or name.partition(".")[0] in dialects.PLAIN_DIALECTS
    if dialects.UNTYPED_RESULTS.match(name):
        return Signature()
    if not found:
        found = trailing[:1] * results if len(trailing) != results else trailing
    if len(found) == 1 < results:  # what follows the first result is often a token
        found += ("",) * (results - 1)
    return Signature((), found if len(found) == results else (), trailing, certain)


def _special(name: str, text: str, nodes: list[Node], trailing: tuple[str, ...]) -> tuple[str, ...]:
    if dialects.INDEX_RESULTS.match(name):
        return ("index",)
    if name in dialects.COMPARISONS:
        return (types.with_element(trailing[0], "i1") if trailing else "i1",)
    if not trailing:
        if dialects.CONSTANT.search(name) and nodes and nodes[0].text in ("true", "false"):
            return ("i1",)
        initial = [after for word, after in pairwise(nodes) if word.text == "outs"]
        return _types(text, _after(initial[0].children, ":")) if initial else ()
    if name in dialects.ELEMENT_RESULTS:
        return (types.element_of(trailing[0]),)
    if name in dialects.LAST_TYPE_RESULTS:
        return trailing[-1:]
    if name == "tt.load" and (loaded := types.pointee(trailing[0])):
        return (loaded,)
    if name == "vector.shuffle" and (first := types.shaped(trailing[0])):
        length = len(trees.split(next(node for node in nodes if node.kind == "[").children))
        return (str(first._replace(shape=f"{length}x{first.shape.partition('x')[2]}")),)
    if name == "vector.outerproduct" and len(trailing) == 2 and (first := types.shaped(trailing[0])):
        second = types.shaped(trailing[1])
        return (str(first._replace(shape=first.shape + (second.shape if second else ""))),)
    return ()
