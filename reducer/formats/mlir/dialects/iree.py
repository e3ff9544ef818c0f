"""IREE's dialects."""

import sys

from reducer.formats.mlir.dialects.records import Dialect

PREFIXES = ("util",)
DIALECT = Dialect(function="util.func", most_results=sys.maxsize)
