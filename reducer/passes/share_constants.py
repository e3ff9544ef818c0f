"""Use one of several equal constants."""

from collections.abc import Iterator

from reducer.ir import Module, Role
from reducer.ir.cfg import available_before
from reducer.passes.forward_operands import forward
from reducer.rewrite import Edit


def propose(module: Module) -> Iterator[Edit]:
    for op in module.index.ops.values():
        if op.role & Role.CONSTANT and len(op.results) == 1 and op.results[0] in module.index.users:
            equal = (other for other in available_before(op) if other.form == op.form and other.results)
            if first := next(equal, None):
                yield forward(module, op, first.results[0])
