"""The mutations that edits are made of. They may leave the module broken until it is repaired.

Edits compose: those that touch different things give the same candidate in any order. So what an edit
wishes of the repairs goes with the values that it drops, and changes by position wait until all are in.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cached_property
from typing import Protocol

from reducer.ir import Block, Edge, Module, Op, Value, walk
from reducer.ir.format import Lane
from reducer.syntax import trees
from reducer.syntax.trees import Change


class StandIn(Enum):
    """What replaces a value that is dropped but still used."""

    OPAQUE = auto()  # an argument, or the nearest thing that the format has
    ARGUMENT = auto()  # an argument, even where the format advises against one
    CONSTANT = auto()


class Orphans(IntEnum):
    """What becomes of a value that loses its last user. Where edits disagree, the first of these wins."""

    KEEP_ALIVE = auto()
    LEAVE = auto()
    REMOVE = auto()


@dataclass(frozen=True)
class Style:
    """How to repair where no edit says otherwise. Each clean-up can be off, since the bug may be in what it removes."""

    stand_in: StandIn = StandIn.OPAQUE
    orphans: Orphans = Orphans.KEEP_ALIVE
    shares_arguments: bool = False  # one of each type stands in for every value
    merge_blocks: bool = False
    prune_symbols: bool = False
    prune_arguments: bool = False
    rename: bool = False  # and lay the text out afresh
    lay_out: bool = False  # only that, where the bug needs the names
    runnable: bool = False  # the predicate runs the entry points
    launched: bool = False  # it runs a function on inputs that follow that function's arguments
    skipped_repairs: frozenset[str] = frozenset()  # of the format's own


class Edit(Protocol):
    """Immutable and hashable. It names operations by identity, and does nothing if they are gone."""

    def apply(self, rewriter: Rewriter) -> None: ...


class Rewriter:
    def __init__(self, source: Module, style: Style) -> None:
        self.source = source
        self.style = style
        self.format = source.format
        self.dropped: set[int] = set()
        self.spared: set[int] = set()  # kept alive, whatever becomes of other orphans
        self.replaced: dict[Value, Value] = {}
        self.originals: dict[Value, Value] = {}  # of the values that copies define
        self.stand_ins: dict[Value, StandIn] = {}
        self.strips: bool | None = None  # debug information; if true, all metadata
        self._fates: dict[Value, Orphans] = {}
        self._changes: dict[tuple[int, str], list[Change]] = defaultdict(list)
        self._lost_operands: dict[int, set[int]] = defaultdict(set)
        self._lost_definitions: dict[Value, int] = {}

    @cached_property
    def module(self) -> Module:
        """The clone that is edited. A projection drops most of a module before that, which then need not be copied."""
        return self.source.clone(self.dropped)

    @cached_property
    def ops(self) -> dict[int, Op]:
        return {op.id: op for op in self.module.walk()}

    def find(self, identity: int) -> Op | None:
        return None if identity in self.dropped else self.ops.get(identity)

    def drop(self, identities: Iterable[int], orphans: Orphans | None = None, stand_in: StandIn | None = None) -> None:
        """A branch is folded instead, and a symbol stays declared for as long as it is mentioned."""
        self.dropped.update(identities := list(identities))
        for op in filter(None, map(self.source.index.ops.get, identities)) if orphans or stand_in else ():
            if orphans:
                self.release_inputs([op], orphans)
                self.release(op.results, orphans)  # for a block argument to hand on
            if stand_in:
                self.stand_ins.update(dict.fromkeys(op.results, stand_in))

    def release(self, values: Iterable[Value], fate: Orphans | None) -> None:
        """Say what becomes of these values, should they be left with no user."""
        for value in values if fate else ():
            assert fate
            self._fates[value] = min(fate, self._fates.get(value, fate))

    def release_inputs(self, ops: Iterable[Op], fate: Orphans | None) -> None:
        """The same for all that these operations use, at any depth, and for the blocks that they lead to."""
        for op in (inner for each in ops for inner in (each, *each.nested())) if fate else ():
            self.release([*op.inputs, *(edge.label for edge in op.edges)], fate)

    def stated_fate(self, values: Iterable[Value | None]) -> Orphans | None:
        """What a repair that removes these values hands on to those that they were made from."""
        fates = self._fates
        return min((fates[value] for value in values if value in fates), default=None) if fates else None

    def fate(self, value: Value) -> Orphans:
        return self._fates.get(value, self.style.orphans)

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

    def change(self, identity: int, change: Change, part: str = "form") -> None:
        """A change to the tree of an operation's form or tail, as that is in the source."""
        self._changes[identity, part].append(change)

    def remove_operand(self, identity: int, position: int) -> None:
        """By its position in the source."""
        self._lost_operands[identity].add(position)

    def remove_definition(self, value: Value) -> None:
        """Take a result from its operation, or an argument from a region's entry."""
        self._lost_definitions[value] = self.source.index.definition[value].id

    def finish_edits(self) -> None:
        """Make the changes by position. Where another edit has moved things, they are left out."""
        source = self.source.index.ops if self._changes or self._lost_operands else {}
        for (identity, part), changes in self._changes.items():
            if (op := self.find(identity)) and getattr(op, part) == (text := getattr(source[identity], part)):
                setattr(op, part, trees.apply(text, changes))
                self.format.tidy(op)
        for identity, positions in self._lost_operands.items():
            if (op := self.find(identity)) and len(op.operands) == len(source[identity].operands):
                self.format.signatures.drop_operands(op, positions)
        for op in filter(None, map(self.find, dict.fromkeys(self._lost_definitions.values()))):
            if op in op.block.params:
                op.block.params.remove(op)
            else:
                op.results = tuple(value for value in op.results if value not in self._lost_definitions)
                self.format.signatures.respell(op)

    def swap(self, old: Op, *new: Op) -> None:
        """Put other operations in one's place."""
        block = old.block
        position = block.ops.index(old)
        del block.ops[position]
        block.insert(position, *new)
        self.ops.pop(old.id, None)
        self.ops.update((op.id, op) for op in new)

    def fold(self, branch: Op, edge: Edge) -> None:
        jump = self.format.control.jump(branch, edge)
        jump.lead = branch.lead
        self.swap(branch, jump)

    def set_edges(self, branch: Op, edges: Iterable[Edge]) -> None:
        branch.edges = tuple(edges)
        self.format.signatures.respell(branch)

    def drop_block_arguments(self, block: Block, params: Collection[Op], sources: Iterable[Block]) -> None:
        """Drop arguments together with what the predecessors pass. Not where that is not understood."""
        branches = [source.ops[-1] for source in dict.fromkeys(sources)]
        edges = [edge for branch in branches for edge in branch.edges if edge.label is block.label]
        if any(len(edge.values) != len(block.params) for edge in edges):
            return
        kept = [i for i, param in enumerate(block.params) if param not in params]
        for i, param in enumerate(block.params):
            if param in params:
                self.release((edge.values[i] for edge in edges), self.stated_fate(param.results))
        block.params = [block.params[i] for i in kept]

        def narrowed(edge: Edge) -> Edge:
            return Edge(edge.label, tuple(edge.values[i] for i in kept)) if edge.label is block.label else edge

        for branch in branches:
            self.set_edges(branch, map(narrowed, branch.edges))

    def drop_lanes(self, op: Op, lanes: Collection[Lane]) -> None:
        signatures = self.format.signatures
        for lane in lanes:
            fed = [end.operands[i] for end, i in lane.yields]
            fed += [] if lane.operand is None else [op.operands[lane.operand]]
            self.release(fed, self.stated_fate([lane.result, *(param.results[0] for param in lane.params)]))
        for terminator in dict.fromkeys(terminator for lane in lanes for terminator, _ in lane.yields):
            positions = {i for lane in lanes for yielder, i in lane.yields if yielder is terminator}
            signatures.drop_operands(terminator, positions)
        for param in (param for lane in lanes for param in lane.params):
            param.block.params.remove(param)
        op.results = tuple(value for value in op.results if all(value is not lane.result for lane in lanes))
        signatures.drop_operands(op, {lane.operand for lane in lanes if lane.operand is not None})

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
                self.format.signatures.respell(op)
        return copies
