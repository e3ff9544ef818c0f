"""Put an arm or a loop's body in its operation's place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from reducer.ir import Module, Op, Role, Value
from reducer.ir.format import Control
from reducer.passes.contract import Together, with_twins
from reducer.passes.drop_operations import droppable
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class Unwrap:
    """Run some of the regions once, in order. Carried values take their first trip; the rest get stand-ins."""

    op: int
    regions: tuple[int, ...]
    keeps_last: bool = False  # what seemed to be the terminator is a part of the work

    def apply(self, rewriter: Rewriter) -> None:
        op = rewriter.find(self.op)
        if not op or self.regions not in rewriter.format.control.inlinable_regions(op):
            return
        lanes = rewriter.format.control.lanes(op)
        flowing = {lane: op.operands[lane.operand] for lane in lanes if lane.operand is not None}
        is_guess = not rewriter.format.control.understands(op)
        inlined: list[Op] = []
        ends: list[Op] = []
        for position in self.regions:
            blocks = op.regions[position]
            body = blocks[-1]
            bindings = {value: Value("", value.type) for block in blocks for value in block.arguments}
            bindings |= {p.results[0]: value for lane, value in flowing.items() for p in lane.params}
            if is_guess:
                bindings |= _paired(body.arguments, op.operands)
            *earlier, copy = rewriter.copy(blocks, bindings)
            inlined += [inner for block in earlier for inner in block.ops[:-1]]
            if (end := copy.terminator) and self.keeps_last:
                end.role &= ~Role.TERMINATOR
            elif end:
                ends.append(copy.ops.pop())
                for result, value in _paired(op.results, end.operands).items() if is_guess else ():
                    rewriter.replace(result, value)
                flowing |= {lane: end.operands[i] for lane in lanes for t, i in lane.yields if t is body.terminator}
            inlined += copy.ops
        for lane, value in flowing.items():
            if lane.result:
                rewriter.replace(lane.result, value)
        rewriter.release_inputs([op, *inlined, *ends], Orphans.REMOVE if lanes or not op.results else Orphans.LEAVE)
        rewriter.swap(op, *inlined)


def _paired(takers: Sequence[Value], givers: Sequence[Value]) -> dict[Value, Value]:
    """Carried values come last in most dialects, so the lists are matched from their ends while the types agree."""
    pairs = zip(reversed(takers), reversed(givers), strict=False)
    return dict(takewhile(lambda pair: pair[0].type == pair[1].type, pairs))


def _unwrappings(control: Control, op: Op) -> Iterator[Unwrap]:
    for regions in control.inlinable_regions(op) if op.regions and droppable(op) else ():
        ops = [inner for position in regions for block in op.regions[position] for inner in block.ops]
        if ops and ops[-1].role & Role.TERMINATOR and control.may_be_work(ops[-1]):
            yield Unwrap(op.id, regions, keeps_last=True)
        if any(not inner.role & Role.TERMINATOR for inner in ops):
            yield Unwrap(op.id, regions)


def _nest(control: Control, op: Op) -> list[Unwrap]:
    """A wrapper and the loop that is all it holds may be valid only together. The innermost comes first."""
    if control.understands(op) or not (own := next(_unwrappings(control, op), None)):
        return []
    held = [inner for region in op.regions for block in region for inner in block.ops]
    return [*_nest(control, held[0]), own] if len(held) == 1 else [own]


def propose(module: Module) -> Iterator[Edit]:
    control = module.format.control

    def edits(op: Op) -> Iterator[Edit]:
        if len(nest := _nest(control, op) if op.regions else []) > 1:
            yield Together(tuple(nest))
        yield from _unwrappings(control, op)

    return with_twins(module, edits)
