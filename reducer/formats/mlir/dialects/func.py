"""The `func` dialect, whose operations need no prefix inside its own functions."""

import sys

from reducer.formats.mlir import syntax
from reducer.formats.mlir.dialects.records import Dialect
from reducer.ir import Op, Role

PREFIXES = ("func",)
DIALECT = Dialect(function="func.func", most_results=sys.maxsize)


def qualify(op: Op) -> None:
    """For an operation that has been put in another kind of region."""
    if op.name in ("return", "call", "call_indirect") and op.parent and not op.parent.role & Role.FUNCTION:
        whole, nodes = syntax.statement(op.form)
        op.name = f"func.{op.name}"
        op.form = whole.changed([whole.replace(nodes[:1], op.name)])
