"""Replace literal operands: poison, null and addresses by arguments, and numbers by plainer ones."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op, Role, Value
from reducer.rewrite import Edit, Rewriter


@dataclass(frozen=True)
class ReplaceLiteral:
    op: int
    old: Value
    new: str | None = None  # with none, the repairs supply a stand-in

    def apply(self, rewriter: Rewriter) -> None:
        if op := rewriter.find(self.op):
            op.rename({self.old: Value(self.new or "", self.old.type, literal=bool(self.new))})


def _literals(module: Module) -> Iterator[tuple[Op, Value]]:
    for op in module.index.ops.values():
        for value in dict.fromkeys(op.inputs):
            if value.literal and module.format.replaceable(value) and not op.role & Role.WEAK:
                yield op, value


def to_arguments(module: Module) -> Iterator[Edit]:
    for op, value in _literals(module):
        if "@" in value.name or module.format.undefined.search(value.name):
            yield ReplaceLiteral(op.id, value)


def simplify(module: Module) -> Iterator[Edit]:
    for op, value in _literals(module):
        if simpler := module.format.simpler_literal(value):
            yield ReplaceLiteral(op.id, value, simpler)
