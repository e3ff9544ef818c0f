"""The parts of MLIR's operations, types and attributes, as runs of nodes in their trees."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from reducer.ir import Op, Role
from reducer.syntax import trees
from reducer.syntax.holes import REGION, RESULT
from reducer.syntax.trees import Grammar, Node, Nodes, Tree

GRAMMAR = Grammar(__package__, "tree.lark")
tree = GRAMMAR.tree

INTEGER = re.compile(r"[su]?i\d+|index")
FLOAT = re.compile(r"bf16|tf32|f\d+\w*")
_BUILTIN = ("tensor", "vector", "memref", "complex", "tuple", "none")


def is_numeric(type_: str) -> bool:
    return bool(INTEGER.fullmatch(type_) or FLOAT.fullmatch(type_))


def type_length(nodes: Nodes, start: int = 0) -> int:
    """How many nodes from this one on make one type."""
    if start >= len(nodes):
        return 0
    first, following = nodes[start], nodes[start + 1].kind if start + 1 < len(nodes) else ""
    if first.kind == "(":
        if following != "ARROW" or start + 2 >= len(nodes):
            return 0
        return 2 + (type_length(nodes, start + 2) or 1)
    if first.kind != "WORD" or not (first.text[0] == "!" or first.text in _BUILTIN or is_numeric(first.text)):
        return 0
    return 2 if following == "<" else 1


def written_types(nodes: Nodes) -> Iterator[Nodes]:
    """The types in an operation's own text, but not those in its attributes or in other types."""
    i = 0
    while i < len(nodes):
        length = 0 if nodes[i].kind == "(" else type_length(nodes, i)
        if length:
            yield nodes[i : i + length]
        elif nodes[i].kind in ("(", "["):
            yield from written_types(nodes[i].children)
        i += length or 1


def nameless_types(nodes: Nodes) -> Iterator[Nodes]:
    """Custom syntax may leave out the name of a type that an operand always has, as in `-> <64xf16, #shared>`."""
    return ([node] for before, node in pairwise(nodes) if node.kind == "<" and before.text in (":", ",", "->"))


def statement(form: str) -> tuple[Tree, Nodes]:
    """The nodes from the operation's name on."""
    whole = tree(form)
    equals = trees.find(whole.nodes, "=") if form.startswith(RESULT) else None
    return whole, whole.nodes if equals is None else whole.nodes[equals + 1 :]


def is_generic(op: Op) -> bool:
    return not op.role & Role.ALIAS and any(node.kind == "STRING" for node in statement(op.form)[1][:1])


def is_region(node: Node) -> bool:
    return node.kind == "{" and any(child.text == REGION for child in node.children[:1])


def results_after(nodes: Nodes, position: int) -> Nodes:
    """The `-> types` at this position, if there is one."""
    if position + 1 >= len(nodes) or nodes[position].kind != "ARROW":
        return []
    if nodes[position + 1].kind == "(":
        return nodes[position : position + 2]
    end = position + 1 + (type_length(nodes, position + 1) or 1)
    while end < len(nodes) and nodes[end].text == "," and (length := type_length(nodes, end + 1)):
        end += 1 + length
    return nodes[position:end]


def function_type(nodes: Nodes) -> Nodes:
    """The operation's own, which is the last one outside all brackets."""
    starts = [i for i in range(1, len(nodes)) if nodes[i].kind == "(" and nodes[i - 1].text == ":"]
    return [nodes[starts[-1]], *results_after(nodes, starts[-1] + 1)] if starts else []


def dictionaries(nodes: Nodes) -> Iterator[Node]:
    """Those of the operation itself: its attributes, and its properties in `<{...}>`."""
    for i, node in enumerate(nodes):
        is_properties = node.kind == "<" and len(node.children) == 1 and (not i or nodes[i - 1].kind != "WORD")
        inner = node.children[0] if is_properties else node
        if inner.kind == "{" and not is_region(inner):
            yield inner


class Entry(NamedTuple):
    key: str
    item: Nodes
    value: Nodes


def entries(group: Node) -> Iterator[Entry]:
    for item in trees.items(group.children):
        yield Entry(item[0].text.strip('"'), item, item[2:])


def attributes(form: str) -> dict[str, Entry]:
    return {entry.key: entry for group in dictionaries(tree(form).nodes) for entry in entries(group)}


def listed(value: Nodes) -> list[Nodes] | None:
    """The items of `[a, b]` or `array<i32: a, b>`."""
    if value and value[0].kind == "[":
        return trees.items(value[0].children)
    if len(value) > 1 and value[0].text == "array":
        return trees.items(trees.after(value[1].children, ":"))
    return None


def segment_sizes(form: str) -> list[Node]:
    """How a generic operation's operands are grouped, if it says."""
    found = attributes(form)
    entry = found.get("operandSegmentSizes") or found.get("operand_segment_sizes")
    numbers = trees.descendants(entry.value[:2]) if entry else ()
    return [node for node in numbers if node.kind == "NUMBER"]
