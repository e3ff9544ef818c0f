"""The `scf` dialect."""

from reducer.formats.mlir.dialects.records import Dialect, Known, Structure
from reducer.ir import Role

PREFIXES = ("scf",)
DIALECT = Dialect(
    {
        "scf.for": Known(structure=Structure.LOOP, counter=lambda text: text.trailing[0] if text.trailing else None),
        "scf.if": Known(structure=Structure.CONDITIONAL),
        "scf.index_switch": Known(structure=Structure.CASES),
        "scf.execute_region": Known(structure=Structure.BLOCK),
        "scf.while": Known(structure=Structure.WHILE),
        "scf.forall": Known(structure=Structure.PARALLEL),
        "scf.parallel": Known(structure=Structure.PARALLEL),
        "scf.condition": Known(condition=True),
        "scf.reduce": Known(Role.TERMINATOR),
    },
    plain=True,
)
