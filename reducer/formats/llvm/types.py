"""LLVM types and constants, read from their trees."""

from functools import lru_cache
from typing import NamedTuple

from reducer.formats import forms
from reducer.formats.llvm import syntax
from reducer.syntax import trees
from reducer.syntax.trees import Nodes, Tree

FLOAT_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64, "x86_fp80": 80, "fp128": 128, "ppc_fp128": 128}
_LONGEST_SPELLED = 16  # lanes of a constant vector that is written out


class Type(NamedTuple):
    kind: str  # "integer", "float", "pointer", "vector", "array", "struct", "named" or "other"
    text: str
    bits: int = 0
    length: int = 0
    members: tuple[Type, ...] = ()  # of a vector or an array, its one element
    packed: bool = False
    scalable: bool = False

    @property
    def scalar(self) -> Type:
        return self.members[0] if self.kind == "vector" else self

    @property
    def lanes(self) -> int:
        return self.length if self.kind == "vector" else 1


@lru_cache(maxsize=4096)
def parse(text: str | None) -> Type:
    whole = syntax.tree(text or "")
    return from_nodes(whole, whole.nodes)


def from_nodes(tree: Tree, nodes: Nodes) -> Type:
    text = tree.source(nodes)
    if not nodes:
        return Type("other", text)
    first, inner = nodes[0], nodes[0].children
    if nodes[-1].text == "*" or (len(nodes) > 3 and nodes[-3].text == "*"):
        return Type("pointer", text)
    if first.text == "ptr" and (len(nodes) == 1 or nodes[1].text == "addrspace"):
        return Type("pointer", text)
    if len(nodes) > 1:
        return Type("other", text)
    if first.kind == "SCALAR" and first.text.removeprefix("i").isdigit():
        return Type("integer", text, int(first.text[1:]))
    if first.text in FLOAT_BITS:
        return Type("float", text, FLOAT_BITS[first.text])
    if first.kind == "{" or (first.kind == "<" and len(inner) == 1):
        listed = trees.items(inner if first.kind == "{" else inner[0].children)
        return Type("struct", text, members=tuple(from_nodes(tree, each) for each in listed), packed=first.kind == "<")
    if len(inner) > 2:
        scalable = inner[0].text == "vscale"
        count, _, *element = inner[2:] if scalable else inner
        kind = "vector" if first.kind == "<" else "array"
        return Type(kind, text, 0, int(count.text), (from_nodes(tree, element),), scalable=scalable)
    return Type("named" if first.kind == "NAMED_TYPE" else "other", text)


def leading_type(text: str) -> str:
    whole = syntax.tree(text)
    return whole.source(syntax.typed(whole.nodes).type)


def sequence(like: Type, count: int | str, element: str) -> str:
    inner = f"{'vscale x ' if like.scalable else ''}{count} x {element}"
    return f"<{inner}>" if like.kind == "vector" else f"[{inner}]"


def number(type_: Type, value: int) -> str | None:
    """A constant of the type, each element of which is this small number."""
    if type_.kind == "integer":
        return ("true" if value else "false") if type_.bits == 1 else str(value if type_.bits > 3 else min(value, 1))
    if type_.kind == "float" and type_.bits <= 64:
        return f"{value}.0"
    if value and type_.kind == "vector" and not type_.scalable and type_.length <= _LONGEST_SPELLED:
        each = number(type_.scalar, value)
        return each and f"<{forms.commas([f'{type_.scalar.text} {each}'] * type_.length)}>"
    has_zero = type_.kind not in ("pointer", "other") or type_.text.startswith(("target(", "b"))
    return "zeroinitializer" if has_zero else None


def convert(literal: str, old: Type, new: Type) -> str | None:
    """The nearest constant of a narrower type."""
    whole = syntax.tree(literal)
    if literal in ("poison", "undef", "zeroinitializer", "null"):
        return literal
    if new.kind == "integer" and literal.removeprefix("-").isdigit():
        value, half = int(literal), 1 << (new.bits - 1)
        # One that fits without a sign keeps its spelling, so that a trip count still reads as one.
        return literal if 0 <= value < 2 * half else str((value + half) % (2 * half) - half)
    is_splat = bool(whole.nodes) and whole.nodes[0].text == "splat"
    listed = [syntax.typed(whole.nodes[1].children)] if is_splat else syntax.members(whole.nodes)
    if listed is None or new.kind not in ("vector", "array"):
        return literal if old == new else number(new, 1) if old.kind == "float" else None
    (element,) = new.members
    converted = [
        convert(whole.source(rest), from_nodes(whole, type_), element) for _, type_, rest in listed[: new.length]
    ]
    if None in converted:
        return None
    items = forms.commas(f"{element.text} {item}" for item in converted)
    return f"splat ({items})" if is_splat else f"{literal[0]}{items}{literal[-1]}"
