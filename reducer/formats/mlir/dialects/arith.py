"""The `arith` dialect, and its kin `math`, `index` and `ub`."""

from reducer.formats.mlir import syntax, types
from reducer.formats.mlir.dialects.records import Dialect, Known, define
from reducer.formats.mlir.dialects.results import COMPARISON, INDEX, LAST_TYPE
from reducer.ir import Op, Role, Value
from reducer.syntax.holes import OPERAND

PREFIXES = ("arith", "math", "index", "ub")
_USUAL = Known()
DIALECT = Dialect(
    {
        **dict.fromkeys(("arith.cmpi", "arith.cmpf", "index.cmp", "math.isnan", "math.isinf"), COMPARISON),
        "arith.select": LAST_TYPE,
        "index.constant": INDEX._replace(role=Role.CONSTANT),
        "index.bool.constant": Known(Role.CONSTANT),
        "index.cast*": _USUAL,
        "index.*": INDEX,
    },
    plain=True,
)


def constant(literal: str, type_: str, name: str = "arith.constant") -> Op:
    return define(name, " true" if type_ == "i1" else f" {literal} : {type_}", type_)


def add(total: Value, value: Value) -> list[Op]:
    type_ = value.type or ""
    if not syntax.is_numeric(element := types.element_of(type_)) or type_.startswith("memref"):
        return []
    name = "arith.addf" if syntax.FLOAT.fullmatch(element) else "arith.addi"
    return [define(name, f" {OPERAND}, {OPERAND} : {type_}", type_, total, value)]
