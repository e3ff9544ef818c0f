"""The `vector` dialect."""

from collections.abc import Sequence

from reducer.formats import forms
from reducer.formats.mlir import types
from reducer.formats.mlir.dialects.records import Dialect, Known, Text, define
from reducer.formats.mlir.dialects.results import ELEMENT, FIXED_RESULT, INDEX, LAST_TYPE
from reducer.ir import Op, Value
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND

PREFIXES = ("vector",)


def _shuffled(text: Text) -> str | None:
    first = types.shaped(text.trailing[0]) if text.trailing else None
    mask = next((node for node in text.tree.nodes if node.kind == "["), None)
    if not first or not mask:
        return None
    return str(first._replace(shape=f"{len(trees.items(mask.children))}x{first.shape.partition('x')[2]}"))


def _outer_product(text: Text) -> str | None:
    if len(text.trailing) != 2 or not (first := types.shaped(text.trailing[0])):
        return None
    second = types.shaped(text.trailing[1])
    return str(first._replace(shape=first.shape + (second.shape if second else "")))


def lane(vector: Value, position: Sequence[int]) -> Op:
    element = types.element_of(vector.type or "")
    rest = f" {OPERAND}[{forms.commas(map(str, position))}] : {element} from {vector.type}"
    return define("vector.extract", rest, element, vector)


DIALECT = Dialect(
    {
        "vector.vscale": INDEX,
        "vector.extractelement": ELEMENT,
        "vector.load": LAST_TYPE,
        "vector.transfer_read": LAST_TYPE,
        "vector.shuffle": FIXED_RESULT._replace(result=_shuffled),
        "vector.outerproduct": Known(result=_outer_product),
    },
    plain=True,
    needed=frozenset({"offsets", "sizes", "strides"}),
)
