"""The `tosa` dialect."""

from reducer.formats.mlir.dialects.records import Dialect, Known, named_axes

PREFIXES = ("tosa",)
DIALECT = Dialect(
    {"tosa.matmul": Known(axes=named_axes("bmk", "bkn", "", "", "bmn"))},
    needed=frozenset({"acc_type", "border", "dilation", "kernel", "max_val", "min_val", "pad", "perms", "stride"}),
    irreplaceable=("!tosa.shape",),
)
