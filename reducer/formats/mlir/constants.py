"""The literal in a constant operation."""

from collections.abc import Sequence
from itertools import product
from math import prod

from reducer.formats import forms
from reducer.formats.mlir import syntax, types
from reducer.ir import Op, Role
from reducer.syntax import trees
from reducer.syntax.trees import Nodes

_FITS_ANY_TYPE = 100  # a smaller number is a valid integer of any width but one bit


def literal(op: Op) -> Nodes:
    """A number, or `dense<...>` and its kin. A type follows it, or its result is an index."""
    for level in trees.levels(syntax.statement(op.form)[1]) if op.role & Role.CONSTANT else ():
        for i, node in enumerate(level):
            if node.text in ("dense", "dense_resource"):
                return level[i : i + 2]
            if node.kind == "NUMBER" and trees.holds(level[i + 1 : i + 2], ":"):
                return [node]
    return []


def numbers(nodes: Nodes) -> list[str]:
    return [node.text for node in trees.descendants(nodes) if node.kind == "NUMBER" or node.text in ("true", "false")]


def spelled(number: int, element: str) -> str:
    return f"{number}.0" if syntax.FLOAT.fullmatch(element) else str(number)


def fit(op: Op, old: str, new: str) -> None:
    """Keep the corner of the data that a smaller shape has room for. A larger one repeats it."""
    whole, nodes = syntax.tree(op.form), literal(op)
    if not nodes or nodes[0].text == "dense_resource":
        return
    values, element = numbers(nodes), types.element_of(new)
    if types.element_of(old) != element:
        values = [_converted(each, types.element_of(old), element) for each in values]
    before, after = types.static_shape(old), types.static_shape(new)
    if len(values) > 1 and len(values) == prod(before):
        text = _nested(_corner(values, before, after), after)
    else:
        text = values[0] if len(values) == 1 else spelled(1, element)
    op.form = whole.changed([whole.replace(nodes, text if len(nodes) == 1 or new == element else f"dense<{text}>")])


def _converted(number: str, old: str, new: str) -> str:
    """Integers, floats and truth values each have their own spelling, so between those only a zero is kept."""
    is_same_kind = bool(syntax.FLOAT.fullmatch(old)) == bool(syntax.FLOAT.fullmatch(new)) and "i1" not in (old, new)
    if is_same_kind and _fits(number):
        return number
    return spelled(int(number != "false" and bool(number.strip("-0.e+x"))), new)


def _fits(number: str) -> bool:
    digits = number.removeprefix("-")
    return not digits.startswith("0x") and not (digits.isdigit() and int(digits) >= _FITS_ANY_TYPE)


def _corner(values: list[str], before: list[int], after: list[int]) -> list[str]:
    if len(before) != len(after):
        return values[: prod(after)]
    strides = [prod(before[axis + 1 :]) for axis in range(len(before))]
    indices = product(*([i % old for i in range(new)] for old, new in zip(before, after, strict=True)))
    return [values[sum(map(int.__mul__, index, strides, strict=False))] for index in indices]


def _nested(values: Sequence[str], shape: list[int]) -> str:
    if len(set(values)) == 1:
        return values[0]
    for size in reversed(shape):
        values = [f"[{forms.commas(values[i : i + size])}]" for i in range(0, len(values), size)]
    return values[0]
