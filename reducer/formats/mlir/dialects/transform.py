"""The `transform` and `pdl` dialects, whose values are handles."""

from reducer.formats.mlir.dialects.records import Dialect

PREFIXES = ("transform", "pdl")
DIALECT = Dialect(
    needed=frozenset({"transform.with_named_sequence"}), irreplaceable=("!transform.", "!pdl."), has_handles=True
)
