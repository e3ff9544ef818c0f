"""The mutations that edits are made of. They may leave the module broken until it is repaired."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Protocol

from reducer.ir import Block, Edge, Module, Op, Value, walk
from reducer.ir.format import Lane

ENTRY_POINT = "@main"


class StandIn(Enum):
    """What replaces a value that is dropped but still used."""

    OPAQUE = auto()  # an argument, or the nearest thing that the format has
    ARGUMENT = auto()  # an argument, even where the format advises against one
    CONSTANT = auto()
    OPERAND = auto()  # what the dropped operation was computed from, failing which a constant


class Orphans(Enum):
    """What becomes of a value that loses its last user."""

    KEEP_ALIVE = auto()
    LEAVE = auto()
    REMOVE = auto()


@dataclass(frozen=True)
class Style:
    """How to repair. Each clean-up can be switched off, since the bug may be in what it removes."""

    stand_in: StandIn = StandIn.OPAQUE
    orphans: Orphans = Orphans.KEEP_ALIVE
    merge_blocks: bool = False
    prune_symbols: bool = False
    prune_arguments: bool = False
    rename: bool = False
    runnable: bool = False  # the predicate runs the entry point


class Edit(Protocol):
    """Immutable and hashable. It names operations by identity, and does nothing if they are gone."""

    def apply(self, rewriter: "Rewriter") -> None: ...


class Rewriter:
    def __init__(self, source: Module, style: Style) -> None:
        self.source = source
        self.style = style
        self.format = source.format
        self.module = source.clone()
        self.ops = {op.id: op for op in self.module.walk()}
        self.dropped: set[int] = set()
        self.spared: set[int] = set()  # kept alive, whatever becomes of other orphans
        self.replaced: dict[Value, Value] = {}
        self.originals: dict[Value, Value] = {}  # of the values that copies define

    def restyle(self, **changes: Any) -> None:
        self.style = replace(self.style, **changes)

    def find(self, identity: int) -> Op | None:
        return None if identity in self.dropped else self.ops.get(identity)

    def drop(self, identities: Iterable[int]) -> None:
        """A branch is folded instead, and a symbol stays declared for as long as it is mentioned."""
        self.dropped.update(identities)

    def replace(self, old: Value, new: Value) -> None:
        if self.resolve(new) is not old:
            self.replaced[old] = new

    def resolve(self, value: Value) -> Value:
        while value in self.replaced:
            value = self.replaced[value]
        return value

    def substitute(self, ops: Iterable[Op]) -> None:
        """Carry out the pending replacements in these operations."""
        if not self.replaced:
            return
        keys, resolve = self.replaced.keys(), self.resolve
        for op in ops:
            if not keys.isdisjoint(op.operands):
                op.operands = tuple(map(resolve, op.operands))
            if op.edges:
                op.edges = tuple(Edge(edge.label, tuple(map(resolve, edge.values))) for edge in op.edges)

    def swap(self, old: Op, *new: Op) -> None:
        """Put other operations in one's place."""
        block = old.block
        position = block.ops.index(old)
        del block.ops[position]
        block.insert(position, *new)
        self.ops.pop(old.id, None)
        self.ops.update((op.id, op) for op in new)

    def fold(self, branch: Op, edge: Edge) -> None:
        jump = self.format.jump(branch, edge)
        jump.lead = branch.lead
        self.swap(branch, jump)

    def set_edges(self, branch: Op, edges: Iterable[Edge]) -> None:
        branch.edges = tuple(edges)
        self.format.respell(branch)

    def drop_block_arguments(self, block: Block, params: Collection[Op], sources: Iterable[Block]) -> None:
        """Drop arguments together with what the predecessors pass. Not where that is not understood."""
        branches = [source.ops[-1] for source in dict.fromkeys(sources)]
        edges = [edge for branch in branches for edge in branch.edges if edge.label is block.label]
        if any(len(edge.values) != len(block.params) for edge in edges):
            return
        kept = [i for i, param in enumerate(block.params) if param not in params]
        block.params = [block.params[i] for i in kept]
        for branch in branches:
            self.set_edges(
                branch,
                (
                    Edge(edge.label, tuple(edge.values[i] for i in kept)) if edge.label is block.label else edge
                    for edge in branch.edges
                ),
            )

    def drop_lanes(self, op: Op, lanes: Collection[Lane]) -> None:
        for terminator in {terminator for lane in lanes for terminator, _ in lane.yields}:
            positions = {i for lane in lanes for yielder, i in lane.yields if yielder is terminator}
            self.format.drop_operands(terminator, positions)
        for param in (param for lane in lanes for param in lane.params):
            param.block.params.remove(param)
        op.results = tuple(value for value in op.results if all(value is not lane.result for lane in lanes))
        self.format.drop_operands(op, {lane.operand for lane in lanes if lane.operand is not None})

    def copy(self, blocks: list[Block], bindings: dict[Value, Value]) -> list[Block]:
        """Copies that define fresh values, so that they clash with nothing wherever they are put."""
        copies = [block.clone() for block in blocks]
        ops = walk(copies)
        self.substitute(ops)
        fresh = {value: Value("", value.type) for op in ops for value in op.results}
        self.originals |= {new: self.originals.get(old, old) for old, new in fresh.items()}
        fresh |= bindings
        for block in copies + [block for op in ops for region in op.regions for block in region]:
            fresh[block.label] = block.label = Value("", "label", literal=True)
        for op in ops:
            op.renew()
            op.rename(fresh)
            if len(op.results) > 1:
                self.format.respell(op)
        return copies
