"""Drop a result or a loop-carried value, even while it is used: its first value takes its place."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op, Value
from reducer.passes.contract import with_twins
from reducer.rewrite import Edit, Orphans, Rewriter
from reducer.rewrite.cleanup import returns_of


@dataclass(frozen=True)
class DropLane:
    op: int
    value: Value  # the lane's result, or else its first argument

    def apply(self, rewriter: Rewriter) -> None:
        op = rewriter.find(self.op)
        for lane in rewriter.format.control.lanes(op) if op else ():
            held = [value for value in (lane.result, *(param.results[0] for param in lane.params)) if value]
            if op and self.value in held:
                if lane.operand is not None:
                    for value in held:
                        rewriter.replace(value, op.operands[lane.operand])
                rewriter.release(held, Orphans.REMOVE)
                rewriter.drop_lanes(op, [lane])


@dataclass(frozen=True)
class DropReturned:
    """Stop returning a value, and drop what was computed only for that."""

    exit: int
    value: Value

    def apply(self, rewriter: Rewriter) -> None:
        op = rewriter.find(self.exit)
        if op and self.value in op.operands:
            op.rename({self.value: Value("", self.value.type)})
            rewriter.release([self.value], Orphans.REMOVE)


def propose(module: Module) -> Iterator[Edit]:
    def edits(op: Op) -> Iterator[Edit]:
        for lane in module.format.control.lanes(op) if op.regions else ():
            yield DropLane(op.id, lane.result or lane.params[0].results[0])

    yield from with_twins(module, edits)
    for exit_ in (op for function in module.functions() for op in returns_of(function)):
        if len(exit_.operands) > 1:
            yield from (DropReturned(exit_.id, value) for value in dict.fromkeys(exit_.operands))
