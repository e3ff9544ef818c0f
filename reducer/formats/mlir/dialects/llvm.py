"""The `llvm` dialect."""

from reducer.formats.mlir.dialects.records import Dialect, Known, define
from reducer.formats.mlir.dialects.results import COMPARISON, ELEMENT, HIDDEN, LAST_TYPE
from reducer.ir import Op, Role

PREFIXES = ("llvm",)


def _constant(literal: str, type_: str) -> Op:
    return define("llvm.mlir.constant", f"({literal} : {type_}) : {type_}", type_)


DIALECT = Dialect(
    {
        "llvm.br": Known(Role.JUMP, is_branch=True),
        "llvm.cond_br": Known(is_branch=True),
        "llvm.switch": Known(Role.SWITCH, is_branch=True),
        "llvm.icmp": COMPARISON,
        "llvm.fcmp": COMPARISON,
        "llvm.trunc": Known(growth=-1),
        "llvm.extractelement": ELEMENT,
        "llvm.extractvalue": HIDDEN,
        "llvm.select": LAST_TYPE,
    },
    plain=True,
    jump="llvm.br",
    function="llvm.func",
    visibility="",
    most_results=1,
    constant=_constant,
)
