"""What an operation's name says of it, in any dialect."""

import re

from reducer.formats.mlir.dialects.records import Known
from reducer.formats.mlir.dialects.results import FIXED_RESULT, INDEX
from reducer.ir import Role

FUNCTION = re.compile(r"(?:^|\.)(?:func|function)$")
RETURN = re.compile(r"^(?:\w+\.)?[rR]eturn(?:Value)?$")
TERMINATOR = re.compile(r"(?:^|[._])(?:yield|[rR]eturn|terminator|condition|unreachable|output|in_parallel|end)$")
NEEDED = frozenset({
    "axis", "callee", "dim", "dimension", "dimensions", "function_type", "operandSegmentSizes",
    "operand_segment_sizes", "predicate", "sym_name", "value", "values",
})  # fmt: skip
OPTIONAL_CLAUSES = ("fastmath", "overflow", "inbounds", "nuw", "nsw", "exact", "disjoint", "nneg", "volatile")
_BY_NAME = {
    r"^(?:\w+\.)?call$": Known(Role.CALL),
    r"\.(?:[cC]onst(?:ant)?(?:_shape|\.\w+)?|poison|undef|zero|addressof)$": Known(Role.CONSTANT),
    r"(?:^|\.)module$": Known(Role.CONTAINER),
    r"\.print$": Known(Role.PRINTS),
    r"^\w+\.(?:dim|rank)$": INDEX,
    r"\.(?:ext(?:si|ui|f)|[sz]ext|fpext)$": Known(growth=1),
    r"\.(?:trunc[if]|fptrunc)$": Known(growth=-1),
    r"\.bitcast$": Known(growth=0),
    r"get_global$": FIXED_RESULT,
}


def guess(name: str) -> Known:
    return next((known for pattern, known in _BY_NAME.items() if re.search(pattern, name)), Known())


def is_undefined(name: str, has_operands: bool) -> bool:
    return name.endswith((".poison", ".undef")) or (name.endswith("unrealized_conversion_cast") and not has_operands)
