"""The control-flow graph of a region: order, predecessors and dominance."""

from collections.abc import Iterator
from functools import cached_property

from reducer.ir.model import Block, Edge, Module, Op, Region, Role, Value


class Flow:
    def __init__(self, region: Region) -> None:
        self.region = region
        self.blocks = {block.label: block for block in region}
        self.successors = {block: [self.blocks[edge.label] for edge in block.edges] for block in region}
        self.predecessors: dict[Block, list[Block]] = {block: [] for block in region}  # once per edge
        for block, successors in self.successors.items():
            for successor in successors:
                self.predecessors[successor].append(block)

    @cached_property
    def order(self) -> list[Block]:
        """The reachable blocks, in reverse post-order."""
        entry = self.region[0]
        seen, finished = {entry}, []
        stack = [(entry, reversed(self.successors[entry]))]
        while stack:
            for successor in stack[-1][1]:
                if successor not in seen:
                    seen.add(successor)
                    stack.append((successor, reversed(self.successors[successor])))
                    break
            else:
                finished.append(stack.pop()[0])
        return finished[::-1]

    @cached_property
    def rank(self) -> dict[Block, int]:
        return {block: position for position, block in enumerate(self.order)}

    @cached_property
    def idom(self) -> dict[Block, Block]:
        """Immediate dominators, by Cooper, Harvey and Kennedy's iteration. The entry is its own."""
        rank, idom = self.rank, {self.region[0]: self.region[0]}
        changed = True
        while changed:
            changed = False
            for block in self.order[1:]:
                # The deepest first, so that a wide join climbs the tree only once.
                sources = [source for source in self.predecessors[block] if source in idom]
                common, *others = sorted(sources, key=rank.__getitem__, reverse=True) if sources[2:] else sources
                for other in others:
                    while common is not other:
                        if rank[common] > rank[other]:
                            common = idom[common]
                        else:
                            other = idom[other]
                if idom.get(block) is not common:
                    idom[block], changed = common, True
        return idom

    def dominates(self, above: Block, below: Block) -> bool:
        if above not in self.rank or below not in self.rank:
            return above is below
        while self.rank[below] > self.rank[above]:
            below = self.idom[below]
        return below is above

    def incoming(self, block: Block, position: int) -> list[tuple[Block, Value]]:
        """What each predecessor passes for one of the block's arguments."""
        arrivals = self._arrivals.get(block.label, ())
        return [(source, edge.values[position]) for source, edge in arrivals if position < len(edge.values)]

    @cached_property
    def _arrivals(self) -> dict[Value, list[tuple[Block, Edge]]]:
        arrivals: dict[Value, list[tuple[Block, Edge]]] = {}
        for source in self.region:
            for edge in source.edges:
                if edge.values:
                    arrivals.setdefault(edge.label, []).append((source, edge))
        return arrivals


def dominates(above: Op, below: Op) -> bool:
    """Whether every path to one operation passes through the other, which may hold it or be it."""
    peer = next((op for op in (below, *below.ancestors()) if op.block.region is above.block.region), None)
    if not peer or peer.block is not above.block:
        return bool(peer and Flow(above.block.region).dominates(above.block, peer.block))
    order = above.block.params + above.block.ops
    return order.index(above) <= order.index(peer)


def graphs(module: Module) -> Iterator[Region]:
    """The regions of more than one block."""
    return (region for op in module.index.ops.values() for region in op.regions if len(region) > 1)


def flow_in(module: Module, region: Region) -> Flow:
    """For a module that will not change again, so that each region's is worked out once."""
    flows = module.index.flows
    return flows.get(id(region)) or flows.setdefault(id(region), Flow(region))


def available_before(module: Module, op: Op) -> Iterator[Op]:
    """The definitions that dominate an operation, nearest first."""
    while True:
        block = op.block
        if not op.role & Role.PARAMETER:
            yield from reversed(block.params + block.ops[: block.ops.index(op)])
        flow = flow_in(module, block.region) if len(block.region) > 1 else None
        while flow and block in flow.idom and not block.is_entry:
            block = flow.idom[block]
            yield from reversed(block.params + block.ops[:-1])  # what a terminator defines holds on one edge only
        if not block.owner or not block.sees_outside:
            return
        op = block.owner
