"""The `spirv` dialect."""

from reducer.formats.mlir.dialects.records import Dialect, Known, Structure, define
from reducer.ir import Op, Role

PREFIXES = ("spirv",)


def _constant(literal: str, type_: str) -> Op:
    return define("spirv.Constant", " true" if type_ == "i1" else f" {literal} : {type_}", type_)


DIALECT = Dialect(
    {
        "spirv.Branch": Known(Role.JUMP, is_branch=True),
        "spirv.BranchConditional": Known(is_branch=True),
        "spirv.mlir.selection": Known(structure=Structure.PRESCRIBED),
        "spirv.mlir.loop": Known(structure=Structure.PRESCRIBED),
        "spirv.mlir.merge": Known(Role.TERMINATOR),
    },
    jump="spirv.Branch",
    constant=_constant,
    undefined="spirv.Undef :",
)
