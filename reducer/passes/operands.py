"""Drop optional operands, and feed operations from values that are there anyway."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Flow, Module, Op, Role, Value
from reducer.passes.contract import with_twins
from reducer.passes.operations import Forward, droppable
from reducer.rewrite import Edit, Orphans, Rewriter
from reducer.rewrite.cleanup import is_stand_in

_ALTERNATIVES = 2  # for each value; more rarely pays for its calls


@dataclass(frozen=True)
class DropOperands:
    op: int
    positions: tuple[int, ...]

    def apply(self, rewriter: Rewriter) -> None:
        op = rewriter.find(self.op)
        if op and self.positions in rewriter.format.optional_operands(op):
            rewriter.format.drop_operands(op, self.positions)
            rewriter.restyle(orphans=Orphans.REMOVE)


@dataclass(frozen=True)
class Share:
    old: Value
    new: Value

    def apply(self, rewriter: Rewriter) -> None:
        rewriter.replace(self.old, self.new)


def drop_optional(module: Module) -> Iterator[Edit]:
    return with_twins(module, lambda op: (DropOperands(op.id, each) for each in module.format.optional_operands(op)))


def available_before(op: Op) -> Iterator[Op]:
    """The definitions that dominate an operation, nearest first."""
    while True:
        block = op.block
        if not op.role & Role.PARAMETER:
            yield from reversed(block.params + block.ops[: block.ops.index(op)])
        flow = Flow(block.region) if len(block.region) > 1 else None
        while flow and block in flow.idom and not block.is_entry:
            block = flow.idom[block]
            yield from reversed(block.params + block.ops[:-1])  # what a terminator defines holds on one edge only
        if not block.owner or block.owner.role & (Role.FUNCTION | Role.ISOLATED):
            return
        op = block.owner


def reuse(module: Module) -> Iterator[Edit]:
    def edits(op: Op) -> Iterator[Edit]:
        if not droppable(op) or len(op.results) != 1 or not module.index.users_of(op):
            return
        (result,) = op.results
        # Forwarding has tried the operands, and dropping a new argument; a repair's own can be shared, though.
        others = [
            value
            for other in available_before(op)
            if op.role & (Role.FILLER | Role.CONSTANT) or not is_stand_in(other)
            for value in other.results
            if value not in op.operands and module.format.interchangeable(result, value)
        ]
        yield from (Forward(op.id, result, value) for value in others[:_ALTERNATIVES])

    return with_twins(module, edits)


def share_constants(module: Module) -> Iterator[Edit]:
    for op in module.index.ops.values():
        if op.role & Role.CONSTANT and len(op.results) == 1 and op.results[0] in module.index.users:
            equal = (other for other in available_before(op) if other.form == op.form and other.results)
            if first := next(equal, None):
                yield Forward(op.id, op.results[0], first.results[0])


def share_arguments(module: Module) -> Iterator[Edit]:
    """Beyond two of a type, which keeps `a + b` readable."""
    for function in module.functions():
        by_type: dict[str | None, list[Value]] = {}
        for value in function.regions[0][0].arguments:
            alike = by_type.setdefault(value.type, [])
            if len(alike) >= 2 and module.format.replaceable(value):
                yield Share(value, alike[len(alike) % 2])
            alike.append(value)
