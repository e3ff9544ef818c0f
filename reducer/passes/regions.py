"""Put a region's body in its operation's place, or drop one arm."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Op, Role, Value
from reducer.ir.format import Unrepairable
from reducer.passes.contract import with_twins
from reducer.passes.operations import droppable
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class Unwrap:
    """Run some of the regions once, in order. Carried values take their first trip; the rest get stand-ins."""

    op: int
    regions: tuple[int, ...]

    def apply(self, rewriter: Rewriter) -> None:
        op = rewriter.find(self.op)
        if not op or self.regions not in rewriter.format.inlinable_regions(op):
            return
        lanes = rewriter.format.lanes(op)
        flowing = {lane: op.operands[lane.operand] for lane in lanes if lane.operand is not None}
        inlined: list[Op] = []
        for position in self.regions:
            if len(op.regions[position]) != 1:
                raise Unrepairable
            (body,) = op.regions[position]
            bindings = {value: Value("", value.type) for value in body.arguments}
            bindings |= {p.results[0]: value for lane, value in flowing.items() for p in lane.params}
            (copy,) = rewriter.copy([body], bindings)
            if end := copy.terminator:
                copy.ops.pop()
                flowing |= {lane: end.operands[i] for lane in lanes for t, i in lane.yields if t is body.terminator}
            inlined += copy.ops
        for lane, value in flowing.items():
            if lane.result:
                rewriter.replace(lane.result, value)
        rewriter.swap(op, *inlined)
        rewriter.restyle(orphans=Orphans.REMOVE if lanes or not op.results else Orphans.LEAVE)


@dataclass(frozen=True)
class DropRegion:
    op: int
    position: int
    count: int  # of the regions, so that a stale position is not taken for another

    def apply(self, rewriter: Rewriter) -> None:
        op = rewriter.find(self.op)
        if op and len(op.regions) == self.count and rewriter.format.drop_region(op, self.position):
            rewriter.restyle(orphans=Orphans.REMOVE)


def unwrap(module: Module) -> Iterator[Edit]:
    def edits(op: Op) -> Iterator[Edit]:
        for regions in module.format.inlinable_regions(op) if op.regions and droppable(op) else ():
            bodies = [op.regions[position] for position in regions]
            if any(not inner.role & Role.TERMINATOR for body in bodies for block in body for inner in block.ops):
                yield Unwrap(op.id, regions)

    return with_twins(module, edits)


def drop_arms(module: Module) -> Iterator[Edit]:
    def edits(op: Op) -> Iterator[Edit]:
        if len(op.regions) > 1:
            yield from (DropRegion(op.id, i, len(op.regions)) for i, region in enumerate(op.regions) if region)

    return with_twins(module, edits)
