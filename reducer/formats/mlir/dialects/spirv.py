"""The `spirv` dialect."""

from functools import partial

from reducer.formats.mlir.dialects import arith
from reducer.formats.mlir.dialects.records import Dialect, Known, Structure
from reducer.ir import Role

PREFIXES = ("spirv",)
DIALECT = Dialect(
    {
        "spirv.Branch": Known(Role.JUMP, is_branch=True),
        "spirv.BranchConditional": Known(is_branch=True),
        "spirv.mlir.selection": Known(structure=Structure.PRESCRIBED),
        "spirv.mlir.loop": Known(structure=Structure.PRESCRIBED),
        "spirv.mlir.merge": Known(Role.TERMINATOR),
    },
    jump="spirv.Branch",
    constant=partial(arith.constant, name="spirv.Constant"),
    undefined=("spirv.Undef", ":"),
)
