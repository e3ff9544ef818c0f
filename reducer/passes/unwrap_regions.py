"""Put an arm or a loop's body in its operation's place."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op, Role, Value
from reducer.ir.format import Unrepairable
from reducer.passes.contract import with_twins
from reducer.passes.drop_operations import droppable
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class Unwrap:
    """Run some of the regions once, in order. Carried values take their first trip; the rest get stand-ins."""

    op: int
    regions: tuple[int, ...]

    def apply(self, rewriter: Rewriter) -> None:
        op = rewriter.find(self.op)
        if not op or self.regions not in rewriter.format.control.inlinable_regions(op):
            return
        lanes = rewriter.format.control.lanes(op)
        flowing = {lane: op.operands[lane.operand] for lane in lanes if lane.operand is not None}
        inlined: list[Op] = []
        ends: list[Op] = []
        for position in self.regions:
            if len(op.regions[position]) != 1:
                raise Unrepairable
            (body,) = op.regions[position]
            bindings = {value: Value("", value.type) for value in body.arguments}
            bindings |= {p.results[0]: value for lane, value in flowing.items() for p in lane.params}
            (copy,) = rewriter.copy([body], bindings)
            if end := copy.terminator:
                ends.append(copy.ops.pop())
                flowing |= {lane: end.operands[i] for lane in lanes for t, i in lane.yields if t is body.terminator}
            inlined += copy.ops
        for lane, value in flowing.items():
            if lane.result:
                rewriter.replace(lane.result, value)
        rewriter.release_inputs([op, *inlined, *ends], Orphans.REMOVE if lanes or not op.results else Orphans.LEAVE)
        rewriter.swap(op, *inlined)


def propose(module: Module) -> Iterator[Edit]:
    def edits(op: Op) -> Iterator[Edit]:
        for regions in module.format.control.inlinable_regions(op) if op.regions and droppable(op) else ():
            bodies = [op.regions[position] for position in regions]
            if any(not inner.role & Role.TERMINATOR for body in bodies for block in body for inner in block.ops):
                yield Unwrap(op.id, regions)

    return with_twins(module, edits)
