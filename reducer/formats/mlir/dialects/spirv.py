"""The `spirv` dialect."""

from reducer.formats.mlir.dialects.records import Dialect, Known
from reducer.ir import Role

PREFIXES = ("spirv",)
DIALECT = Dialect(
    {"spirv.Branch": Known(Role.JUMP, is_branch=True), "spirv.BranchConditional": Known(is_branch=True)},
    jump="spirv.Branch",
)
