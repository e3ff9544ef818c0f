"""The `tensor` dialect."""

from reducer.formats.mlir.dialects.records import Dialect
from reducer.formats.mlir.dialects.results import ELEMENT

PREFIXES = ("tensor",)
DIALECT = Dialect({"tensor.extract": ELEMENT}, plain=True)
