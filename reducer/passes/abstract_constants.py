"""Turn poison, null and addresses into arguments."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op, Role, Value
from reducer.passes.contract import code
from reducer.rewrite import Edit, Rewriter


@dataclass(frozen=True)
class ReplaceLiteral:
    op: int
    old: Value
    new: str | None = None  # with none, the repairs supply a stand-in

    def apply(self, rewriter: Rewriter) -> None:
        if op := rewriter.find(self.op):
            op.rename({self.old: Value(self.new or "", self.old.type, literal=bool(self.new))})

    def need(self, module: Module) -> str | None:
        return self.new and f"needs the constant {code(self.old.name)}: it goes away with {code(self.new)}"


def literals_of(module: Module) -> Iterator[tuple[Op, Value]]:
    for op in module.index.ops.values():
        for value in dict.fromkeys(op.inputs):
            if value.literal and module.format.values.replaceable(value) and not op.role & Role.WEAK:
                yield op, value


def propose(module: Module) -> Iterator[Edit]:
    for op, value in literals_of(module):
        if module.format.values.is_abstractable(value):
            yield ReplaceLiteral(op.id, value)
