"""Common ways for a result's type to follow from custom syntax."""

from reducer.formats.mlir import types
from reducer.formats.mlir.dialects.records import Known, Text
from reducer.ir import Op
from reducer.ir.format import Retyping, Unrepairable


def _comparison(text: Text) -> str:
    return types.with_element(text.trailing[0], "i1") if text.trailing else "i1"


def _refuse(op: Op, retyping: Retyping) -> None:
    if any(value in retyping.values for value in op.results):
        raise Unrepairable


INDEX = Known(result=lambda text: "index")
COMPARISON = Known(result=_comparison)
ELEMENT = Known(result=lambda text: types.element_of(text.trailing[0]) if text.trailing else None)
LAST_TYPE = Known(result=lambda text: text.trailing[-1] if text.trailing else None)
HIDDEN = Known(result=lambda text: "")  # the text holds the type of an operand, which the result's does not equal
FIXED_RESULT = Known(refit=_refuse)
