"""Find the operations that make loops end, and the loops that do nothing else."""

from collections.abc import Iterator

from reducer.ir.cfg import Flow, flow_in, graphs
from reducer.ir.model import Block, Module, Op, Role, Value, walk

_LARGEST_COUNTER = 8  # operations; more than this is the program's work, not a counter


def loop_control(module: Module) -> set[int]:
    """A stand-in for one of these makes its loop endless."""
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


def idle_loops(module: Module) -> Iterator[frozenset[int]]:
    """The operations of each loop of blocks that has no effect, and whose values nothing outside it uses."""
    for flow in map(Flow, graphs(module)):
        for latch, header in _back_edges(flow):
            blocks = {header: None, latch: None}
            for block in (pending := [latch] * (latch is not header)):
                pending += [source for source in flow.predecessors[block] if source not in blocks]
                blocks.update(dict.fromkeys(pending))
            ops = [op for op in walk(blocks) if not op.role & Role.JUMP]
            quiet = all((op.results or op.edges) and not op.role & Role.CALL for op in ops)
            if quiet and all(user.block in blocks for op in ops for user in module.users(op)):
                yield frozenset(op.id for op in ops)


def _back_edges(flow: Flow) -> Iterator[tuple[Block, Block]]:
    return ((latch, to) for latch in flow.order for to in flow.successors[latch] if flow.dominates(to, latch))


def _exit_conditions(module: Module) -> Iterator[Value]:
    for op in module.index.ops.values():
        lanes = module.format.control.lanes(op) if len(op.regions) > 1 else []
        if any(lane.params for lane in lanes) and (test := op.regions[0][-1].terminator):
            yield from test.operands[:1]
        for flow in (Flow(region) for region in op.regions if len(region) > 1):
            yield from (value for edge in _back_edges(flow) for block in edge for value in block.ops[-1].operands[:1])


def _sources(module: Module, op: Op) -> list[Value]:
    if not op.role & Role.PARAMETER:
        return list(op.operands)
    if not op.block.is_entry:
        incoming = flow_in(module, op.block.region).incoming(op.block, op.block.params.index(op))
        return [value for _, value in incoming]
    lanes = module.format.control.lanes(op.parent) if op.parent else []
    return [end.operands[i] for lane in lanes if op in lane.params for end, i in lane.yields]
