"""MLIR types, read from their trees: shapes, elements and layouts, in builtin types and in any dialect's own."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from reducer.formats.mlir import syntax
from reducer.syntax import trees
from reducer.syntax.trees import Node, Nodes

_ATTRIBUTES = ("affine_map", "strided", "dense", "array", "loc")


class Shaped(NamedTuple):
    kind: str
    shape: str  # such as "4x8x"
    element: str
    layout: str  # with its comma

    def __str__(self) -> str:
        return f"{self.kind}<{self.shape}{self.element}{self.layout}>"


@lru_cache(maxsize=4096)
def shaped(type_: str) -> Shaped | None:
    nodes = syntax.tree(type_).nodes
    if len(nodes) != 2 or not (nodes[0].text in ("tensor", "vector", "memref") or nodes[0].text.endswith("memdesc")):
        return None
    first = next(iter(trees.items(nodes[1].children)), ())
    if not (element := [node for node in first if node.kind != "AXIS"]):
        return None
    start, end = element[0].start, element[-1].end
    return Shaped(nodes[0].text, type_[nodes[1].start + 1 : start], type_[start:end], type_[end:-1])


def element_of(type_: str) -> str:
    parts = shaped(type_)
    return parts.element if parts else type_


def with_element(type_: str, element: str) -> str:
    parts = shaped(type_)
    return str(parts._replace(element=element)) if parts else element


def bits(element: str) -> int:
    """0 where they are not known."""
    nodes = syntax.tree(element).nodes
    if len(nodes) == 2 and nodes[0].text == "complex":
        return 2 * bits(nodes[1].children[0].text)
    if not syntax.is_numeric(element):
        return 0
    return 64 if element == "index" else int(element.lstrip("bfistu").partition("E")[0])


def _parts(nodes: Nodes, is_first: bool = False) -> Iterator[tuple[str, Node]]:
    """Each "size" and "element" of a type, but not those of its attributes."""
    for i, node in enumerate(nodes):
        before = nodes[i - 1].text if i else ""
        if node.kind == "AXIS":
            yield "size", node
        elif node.kind == "[" and is_first and not i:  # as in `!torch.vtensor<[4,?],f32>`
            yield from (("size", size) for size in node.children if size.kind == "NUMBER" or size.text == "?")
        elif node.kind == "WORD" and syntax.is_numeric(node.text) and node.text != "index":
            yield "element", node
        elif node.children and not before.startswith("#") and before not in _ATTRIBUTES:
            yield from _parts(node.children, is_first=node.kind == "<" and before.startswith("!"))


@lru_cache(maxsize=4096)
def _nodes(type_: str, kind: str) -> tuple[Node, ...]:
    return tuple(node for found, node in _parts(syntax.tree(type_).nodes) if found == kind)


@lru_cache(maxsize=4096)
def sizes(type_: str) -> tuple[str, ...]:
    return tuple(node.text.strip("[]x ") for node in _nodes(type_, "size"))


def elements(type_: str) -> tuple[str, ...]:
    return tuple(node.text for node in _nodes(type_, "element"))


def static_shape(type_: str) -> list[int]:
    """Empty if any size is dynamic."""
    return list(map(int, sizes(type_))) if all(map(str.isdigit, sizes(type_))) else []


def changed(type_: str, new_sizes: Mapping[int, str], new_elements: Mapping[int, str]) -> str:
    whole = syntax.tree(type_)
    changes = [whole.replace([_nodes(type_, "element")[i]], text) for i, text in new_elements.items()]
    for i, text in new_sizes.items():
        node = _nodes(type_, "size")[i]
        if text:
            changes.append(whole.replace([node], node.text.replace(sizes(type_)[i], text)))
        else:
            changes.append(whole.replace([node], "") if node.kind == "AXIS" else whole.drop([node]))
    return whole.changed(changes)
