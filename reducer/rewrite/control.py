"""Collapse the control flow that holds nothing kept. Edges only go, so dominance survives."""

from collections import deque
from collections.abc import Collection

from reducer.ir import Block, Edge, Flow, Op, Region, Role, walk
from reducer.rewrite.rewriter import Rewriter

_NO_CONTENT = Role.PINNED | Role.CONSTANT | Role.FILLER | Role.JUMP | Role.RETURN
_WIDE = 64  # edges; such a switch loses cases first, as rerouting each of them would be quadratic
_DETOUR = 64  # blocks to search for a way in that needs no extra branch


def holds_something(block: Block, dropped: Collection[int]) -> bool:
    return any(
        not op.role & _NO_CONTENT and op.id not in dropped and (op.edges or not op.role & Role.TERMINATOR)
        for op in block.params + block.ops
    )


class _Routes:
    """Choose the fewest edges that still reach every block with content, and then an exit."""

    def __init__(self, rewriter: Rewriter, flow: Flow) -> None:
        self.rewriter, self.flow = rewriter, flow
        self.chosen: dict[Block, list[Block]] = {}  # for each reached block, the successors that it keeps
        self.undecided: dict[Block, None] = {}
        self.way_out = self._ways_out()

    def _ways_out(self) -> dict[Block, Block]:
        """The next block on a shortest path to a return, or else to any exit; nearest blocks first."""
        way_out: dict[Block, Block] = {}
        exits = [block for block in self.flow.region if not block.edges]
        for roots in ([block for block in exits if block.ops and block.ops[-1].role & Role.RETURN], exits):
            queue = deque(root for root in roots if root not in way_out)
            way_out.update((root, root) for root in queue)
            while queue:
                block = queue.popleft()
                for source in self.flow.predecessors[block]:
                    if source not in way_out:
                        way_out[source] = block
                        queue.append(source)
        return way_out

    def reach(self, *blocks: Block) -> None:
        stack = list(blocks)
        while stack:
            block = stack.pop()
            if block in self.chosen:
                continue
            if block.edges and block.ops[-1].id in self.rewriter.dropped:
                self.chosen[block] = []
                self.undecided[block] = None
            else:
                self.chosen[block] = self.flow.successors[block]
                stack += self.chosen[block]

    def choose(self, block: Block, successor: Block) -> None:
        if successor in self.chosen[block]:
            return
        successors = self.flow.successors[block]
        folds = block in self.undecided and self.rewriter.format.control.can_fold(
            block.ops[-1], successors.index(successor)
        )
        self.undecided.pop(block, None)
        self.chosen[block] = [successor] if folds else successors
        self.reach(*self.chosen[block])

    def connect(self, target: Block) -> None:
        toward, queue = {target: target}, deque([target])
        start, patience = None, _DETOUR
        while queue and patience and start not in self.undecided:
            block = queue.popleft()
            patience -= start is not None
            for source in self.flow.predecessors[block]:
                if source in toward:
                    continue
                toward[source] = block
                if source not in self.chosen:
                    queue.append(source)
                elif start is None or (source in self.undecided and start not in self.undecided):
                    start = source
        while start is not None and start is not target:
            self.choose(start, toward[start])
            start = toward[start]
        self.reach(target)

    def lead_out(self) -> None:
        """Make no loop endless that was not."""
        escapes: set[Block] = set()
        self._decide_rest()
        for block, onward in self.way_out.items():
            if block not in self.chosen or block in escapes:
                continue
            if onward is not block:
                self.choose(block, onward)
                self._decide_rest()
            stack = [block]
            while stack:
                escapes.add(reached := stack.pop())
                sources = self.flow.predecessors[reached]
                stack += [s for s in sources if s not in escapes and reached in self.chosen.get(s, ())]

    def _decide_rest(self) -> None:
        while self.undecided:
            block = next(iter(self.undecided))
            self.choose(block, self.way_out.get(block) or self.flow.successors[block][0])


def fold_dropped_branches(rewriter: Rewriter, region: Region, was_dead: Collection[Block]) -> None:
    """Fold what can be folded, and remove the blocks that are then cut off."""
    flow = Flow(region)
    routes = _Routes(rewriter, flow)
    routes.reach(region[0])
    for block in flow.order:
        if block not in routes.chosen and holds_something(block, rewriter.dropped):
            routes.connect(block)
    for block in was_dead:
        if not rewriter.style.merge_blocks or holds_something(block, rewriter.dropped):
            routes.reach(block)
    routes.lead_out()
    for block, successors in routes.chosen.items():
        if block.edges and (branch := block.ops[-1]).id in rewriter.dropped:
            position = flow.successors[block].index(successors[0])
            if len(successors) == 1 and rewriter.format.control.can_fold(branch, position):
                rewriter.fold(branch, branch.edges[position])
    cut_off = [block for block in region if block not in routes.chosen]
    if fate := rewriter.stated_fate(block.label for block in cut_off):
        rewriter.release_inputs((op for block in cut_off for op in block.ops), fate)
    region[:] = [block for block in region if block in routes.chosen]


def _is_free_jump(op: Op) -> bool:
    return op.role & (Role.JUMP | Role.FIXED | Role.RIGID) == Role.JUMP


def merge_into_predecessor(rewriter: Rewriter, flow: Flow, block: Block) -> bool:
    """Join a block to the only one that jumps to it. Keeps `flow`'s edges up to date."""
    sources = flow.predecessors[block]
    if len(sources) != 1 or block.is_entry or (source := sources[0]) is block:
        return False
    values = source.edges[0].values
    if not _is_free_jump(source.ops[-1]) or len(values) != len(block.params):
        return False
    for argument, value in zip(block.arguments, values, strict=True):
        rewriter.replace(argument, value)
    source.ops.pop()
    source.insert(len(source.ops), *block.ops)
    flow.successors[source] = flow.successors[block]
    for successor in flow.successors[source]:
        arrivals = flow.predecessors[successor]
        arrivals[arrivals.index(block)] = source
    _unlink(flow, block)
    return True


def bypass(rewriter: Rewriter, flow: Flow, block: Block, *, even_if_alike: bool = False) -> bool:
    """Send an empty block's predecessors straight on. Keeps `flow`'s edges up to date."""
    if len(block.ops) != 1 or not _is_free_jump(block.ops[0]) or block.is_entry:
        return False
    onward, target = block.edges[0], flow.successors[block][0]
    if any(len(source.edges) > _WIDE for source in flow.predecessors[block]):
        return False
    if target is block or (block.params and _used_elsewhere(rewriter, block)):
        return False
    rerouted: dict[Op, list[Edge]] = {}
    for source in dict.fromkeys(flow.predecessors[block]):
        branch = source.ops[-1]
        edges = rerouted[branch] = []
        for edge in branch.edges:
            if edge.label is block.label:
                if branch.role & Role.RIGID or len(edge.values) != len(block.params):
                    return False
                passed = dict(zip(block.arguments, edge.values, strict=True))
                edge = Edge(onward.label, tuple(passed.get(v, v) for v in map(rewriter.resolve, onward.values)))
            edges.append(edge)
        alike = {edge.values for edge in edges if edge.label is onward.label}
        if len(alike) > 1 or (target in flow.successors[source] and not even_if_alike):
            return False
    for branch, edges in rerouted.items():
        rewriter.set_edges(branch, edges)
        flow.successors[branch.block] = [flow.blocks[edge.label] for edge in edges]
    flow.predecessors[target].remove(block)
    flow.predecessors[target] += flow.predecessors[block]
    _unlink(flow, block)
    return True


def _used_elsewhere(rewriter: Rewriter, block: Block) -> bool:
    arguments = set(block.arguments)
    others = (op for op in walk(block.region) if op.block is not block)
    return any(rewriter.resolve(value) in arguments for op in others for value in op.inputs)


def _unlink(flow: Flow, block: Block) -> None:
    del flow.blocks[block.label]
    block.ops, block.params = [], []


def sweep(flow: Flow) -> None:
    """Take the merged and bypassed blocks out of their region."""
    flow.region[:] = flow.blocks.values()


def collapse(rewriter: Rewriter, region: Region) -> bool:
    flow = Flow(region)
    changed = False
    for block in region:
        changed |= merge_into_predecessor(rewriter, flow, block) or bypass(rewriter, flow, block)
    sweep(flow)
    return changed
