"""The `memref` dialect."""

from reducer.formats.mlir.dialects.records import Dialect
from reducer.formats.mlir.dialects.results import ELEMENT, INDEX

PREFIXES = ("memref",)
DIALECT = Dialect({"memref.load": ELEMENT, "memref.extract_aligned_pointer_as_index": INDEX}, plain=True)
