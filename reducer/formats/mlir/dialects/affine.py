"""The `affine` dialect."""

from reducer.formats.mlir.dialects.records import Dialect, Known, Structure
from reducer.formats.mlir.dialects.results import ELEMENT, INDEX, LAST_TYPE

PREFIXES = ("affine",)
_INDICES = ("apply", "min", "max", "linearize_index", "delinearize_index")
DIALECT = Dialect(
    {
        "affine.for": Known(structure=Structure.LOOP),
        "affine.if": Known(structure=Structure.CONDITIONAL),
        "affine.parallel": Known(structure=Structure.PARALLEL),
        "affine.load": ELEMENT,
        "affine.vector_load": LAST_TYPE,
        **{f"affine.{name}": INDEX for name in _INDICES},
    }
)
