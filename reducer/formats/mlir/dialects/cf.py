"""The `cf` dialect."""

from reducer.formats.mlir.dialects.records import Dialect, Known
from reducer.ir import Role

PREFIXES = ("cf",)
DIALECT = Dialect(
    {
        "cf.br": Known(Role.JUMP, is_branch=True),
        "cf.cond_br": Known(is_branch=True),
        "cf.switch": Known(Role.SWITCH, is_branch=True),
    }
)
