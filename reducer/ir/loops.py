"""Find the operations that make loops end. A stand-in for one of them makes its loop endless."""

from collections.abc import Iterator

from reducer.ir.cfg import Flow
from reducer.ir.model import Module, Op, Role, Value

_LARGEST_COUNTER = 8  # operations; more than this is the program's work, not a counter


def loop_control(module: Module) -> set[int]:
    control: set[int] = set()
    for condition in _exit_conditions(module):
        found: dict[Op, None] = {}
        pending = [condition]
        while pending and len(found) <= _LARGEST_COUNTER:
            op = module.index.definition.get(pending.pop())
            if op and op not in found:
                found[op] = None
                pending += _sources(module, op)
        if not pending and any(op.role & Role.PARAMETER for op in found):
            control.update(op.id for op in found)
    return control


def _exit_conditions(module: Module) -> Iterator[Value]:
    for op in module.index.ops.values():
        lanes = module.format.lanes(op) if len(op.regions) > 1 else []
        if any(lane.params for lane in lanes) and (test := op.regions[0][-1].terminator):
            yield from test.operands[:1]
        for flow in (Flow(region) for region in op.regions if len(region) > 1):
            for latch in flow.order:
                for header in (block for block in flow.successors[latch] if flow.dominates(block, latch)):
                    yield from (value for block in (header, latch) for value in block.ops[-1].operands[:1])


def _sources(module: Module, op: Op) -> list[Value]:
    if not op.role & Role.PARAMETER:
        return list(op.operands)
    if not op.block.is_entry:
        return [value for _, value in Flow(op.block.region).incoming(op.block, op.block.params.index(op))]
    lanes = module.format.lanes(op.parent) if op.parent else []
    return [end.operands[i] for lane in lanes if op in lane.params for end, i in lane.yields]
