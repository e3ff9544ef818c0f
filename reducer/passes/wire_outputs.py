"""In a program that runs, send earlier values straight to its output. That cuts a whole chain of checksums."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op, Role, Value
from reducer.ir.cfg import available_before
from reducer.ir.format import Unrepairable
from reducer.rewrite import Edit, Orphans, Rewriter
from reducer.rewrite.cleanup import is_stand_in, returns_of


@dataclass(frozen=True)
class Wire:
    """Put the sum of some values in an operand's place."""

    op: int
    old: Value
    values: tuple[Value, ...]

    def apply(self, rewriter: Rewriter) -> None:
        if not (op := rewriter.find(self.op)) or self.old not in op.operands:
            return
        added: list[Op] = []
        total = None
        for value in self.values:
            if value.type != self.old.type:
                added += rewriter.format.values.convert(value, self.old.type or "") or []
                value = added[-1].results[0]
            if total:
                if not (sum_ := rewriter.format.values.add(total, value)):
                    raise Unrepairable
                added += sum_
                value = added[-1].results[0]
            total = value
        op.block.insert_like(op, op.block.ops.index(op), added)
        op.rename({self.old: total or self.old})
        rewriter.release([self.old], Orphans.REMOVE)


def observers(module: Module) -> list[Op]:
    """The operations through which a program can show a value, other than by returning it."""
    defined = {function.symbol for function in module.functions()}
    calls = (op for op in module.ops() if op.role & Role.CALL and op.symbol not in defined)
    printing = [op for op in module.ops() if op.role & Role.PRINTS]
    return [op for op in calls if not op.role & Role.INTRINSIC] + printing


def outputs(module: Module) -> Iterator[tuple[Op, Value, list[Value]]]:
    """Each value that is shown, where, and the earlier ones that could be shown instead, in order."""
    exits = [op for function in module.functions() if function.role & Role.ENTRY for op in returns_of(function)]
    for op in (*observers(module), *exits):
        for old in dict.fromkeys(op.operands):
            if not old.literal and module.format.values.add(old, old):
                earlier = (v for other in available_before(module, op) if not is_stand_in(other) for v in other.results)
                fitting = [v for v in earlier if v.type == old.type or module.format.values.convert(v, old.type or "")]
                yield op, old, fitting[::-1]


def propose(module: Module) -> Iterator[Edit]:
    for op, old, values in outputs(module):
        yield from (Wire(op.id, old, (value,)) for value in values if value is not old)
