"""Operations, blocks, regions and values, and the def-use index over them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from reducer.syntax.holes import unmasked

if TYPE_CHECKING:
    from reducer.ir.cfg import Flow
    from reducer.ir.format import Format

_identities = count()
_MARK = "\ud8ff"  # which no decoded file can hold


class Role:
    """What an operation is to the reducer. Plain bits, since `enum.Flag` is slow in the hot loops."""

    FUNCTION = 1 << 0  # has a body whose parameters can change
    CALL = 1 << 1
    TERMINATOR = 1 << 2
    RETURN = 1 << 3
    JUMP = 1 << 4  # an unconditional branch
    PARAMETER = 1 << 5  # declares a block argument; a phi is one
    CONSTANT = 1 << 6  # lives exactly as long as it is used
    SYMBOL = 1 << 7  # defined at module level and referred to by name
    ALIAS = 1 << 8  # text that other text refers to: types, metadata, locations, resources
    SETTING = 1 << 9  # a module-level line, such as the triple
    PINNED = 1 << 10  # goes only with its block, as a landing pad does
    WEAK = 1 << 11  # goes with any of its operands, as a debug record does
    ISOLATED = 1 << 12  # its regions cannot see outer values
    FILLER = 1 << 13  # added by a repair
    RIGID = 1 << 14  # a terminator whose edges must stay as they are
    SWITCH = 1 << 15  # each edge but the first is a case
    INTRINSIC = 1 << 16  # a call or a declaration whose signature the compiler dictates
    PRINTS = 1 << 17
    UNWINDS = 1 << 18  # it needs its function's way of handling exceptions
    CONTAINER = 1 << 19  # it holds symbols, as a module does
    FIXED = (
        1 << 20
    )  # no clean-up touches it: a global stays though unused, a return keeps its operands, a jump its block
    ENTRY = 1 << 21  # a function that the predicate needs by name, and so with its signature
    DATA = 1 << 22  # a global variable or constant


_NEVER_LEFT_OUT = Role.TERMINATOR | Role.SYMBOL | Role.ALIAS | Role.SETTING


@dataclass(slots=True, eq=False)
class Value:
    """An SSA value, a block's label or a literal. Clones of a module share these."""

    name: str  # with its sigil; empty where the printer is to choose one
    type: str | None = None
    literal: bool = False


class Edge(NamedTuple):
    """A successor, and the values that its arguments receive."""

    label: Value
    values: tuple[Value, ...] = ()


@dataclass(slots=True, eq=False, repr=False)
class Op:
    """An operation. `form` is its text with holes (see `formats.forms`) for whatever else it holds."""

    name: str
    form: str
    role: int = 0
    results: tuple[Value, ...] = ()
    operands: tuple[Value, ...] = ()
    edges: tuple[Edge, ...] = ()
    regions: tuple[Region, ...] = ()
    lead: str = ""  # white space and comments before it
    tail: str = ""  # its location or metadata
    symbol: str | None = None  # the name that it defines or, for a call, calls
    source: tuple[str, str] | None = None  # as printed and as written, where the two differ
    id: int = field(default_factory=_identities.__next__)  # the same in every clone
    origin: int | None = None  # the identity of the operation that this is a copy of
    block: Block = field(default=None)  # type: ignore[assignment]  # set by the block that takes it

    def __repr__(self) -> str:
        return f"<Op {self.name} {' '.join(value.name for value in self.results)}>"

    @property
    def inputs(self) -> tuple[Value, ...]:
        """The operands, and the values passed along edges."""
        if not self.edges:
            return self.operands
        return self.operands + tuple(value for edge in self.edges for value in edge.values)

    @property
    def parent(self) -> Op | None:
        return self.block.owner

    def ancestors(self) -> Iterator[Op]:
        parent = self.parent
        while parent:
            yield parent
            parent = parent.parent

    def nested(self) -> list[Op]:
        return [op for region in self.regions for op in walk(region)]

    def adopt(self, *regions: Region) -> None:
        self.regions = regions
        for region in regions:
            for block in region:
                block.owner, block.region = self, region

    def clone(self, without: Container[int] = ()) -> Op:
        twin = Op(
            self.name, self.form, self.role, self.results, self.operands, self.edges, (),
            self.lead, self.tail, self.symbol, self.source, self.id, self.origin,
        )  # fmt: skip
        if self.regions:
            twin.adopt(*[[block.clone(without) for block in region] for region in self.regions])
        return twin

    def rename(self, values: Mapping[Value, Value]) -> None:
        """Put other values in the place of these, wherever the operation holds them."""

        def renamed(held: tuple[Value, ...]) -> tuple[Value, ...]:
            return tuple([values.get(value, value) for value in held])

        self.results, self.operands = renamed(self.results), renamed(self.operands)
        self.edges = tuple(Edge(values.get(edge.label, edge.label), renamed(edge.values)) for edge in self.edges)

    def renew(self) -> None:
        """Make this clone an operation of its own."""
        self.origin, self.id = self.id if self.origin is None else self.origin, next(_identities)


@dataclass(slots=True, eq=False, repr=False)
class Block:
    label: Value
    head: str = ""  # the label's line, with holes
    params: list[Op] = field(default_factory=list)
    ops: list[Op] = field(default_factory=list)
    owner: Op | None = None
    region: Region = field(default_factory=list)

    def __post_init__(self) -> None:
        self.claim(self.params)
        self.claim(self.ops)

    def claim(self, ops: Iterable[Op]) -> None:
        for op in ops:
            op.block = self

    def insert(self, position: int, *ops: Op) -> None:
        self.ops[position:position] = ops
        self.claim(ops)

    def insert_like(self, model: Op, position: int, ops: list[Op]) -> None:
        """Put operations on lines of their own, indented as the model's is."""
        for op in ops:
            op.lead = "\n" + model.lead.rpartition("\n")[2]
        self.insert(position, *ops)

    def append(self, op: Op) -> None:
        self.ops.append(op)
        op.block = self

    @property
    def arguments(self) -> list[Value]:
        return [param.results[0] for param in self.params]

    @property
    def terminator(self) -> Op | None:
        return self.ops[-1] if self.ops and self.ops[-1].role & Role.TERMINATOR else None

    @property
    def edges(self) -> tuple[Edge, ...]:
        return self.ops[-1].edges if self.ops else ()

    @property
    def is_entry(self) -> bool:
        return not self.region or self.region[0] is self

    @property
    def sees_outside(self) -> bool:
        """Tell whether it can use outer values. One without arguments can, where its siblings are passed theirs."""
        owner = self.owner
        if not owner or owner.role & Role.FUNCTION:
            return False
        if not owner.role & Role.ISOLATED:
            return True
        passes_values = not owner.role & Role.SYMBOL and any(region and region[0].params for region in owner.regions)
        return passes_values and not self.region[0].params

    def clone(self, without: Container[int] = ()) -> Block:
        """The operations in `without` are left out, but for terminators and what stands at module level."""
        ops = [op.clone(without) for op in self.ops if op.id not in without or op.role & _NEVER_LEFT_OUT]
        return Block(self.label, self.head, [op.clone() for op in self.params], ops)


Region = list[Block]


def walk(blocks: Iterable[Block], found: list[Op] | None = None) -> list[Op]:
    """Every operation and parameter below these blocks, in the order of the text."""
    found = [] if found is None else found
    for block in blocks:
        found += block.params
        for op in block.ops:
            found.append(op)
            for region in op.regions:
                walk(region, found)
    return found


@dataclass(eq=False)
class Module:
    format: Format
    body: Block
    trailer: str = ""
    neat: bool = False  # print with orderly names and layout, not the input's
    keeps_names: bool = False  # of values and blocks, even so
    header: str = ""  # the comments at the top, which outlive the first operation
    stands_for: dict[Value, Value] = field(default_factory=dict)  # of each argument that the last edit has added

    def walk(self) -> list[Op]:
        return walk([self.body])

    def clone(self, without: Container[int] = ()) -> Module:
        return replace(self, body=self.body.clone(without), stands_for={})

    def declarations(self) -> list[Op]:
        """The operations outside function bodies."""
        found = list(self.body.ops)
        for op in found:
            if op.regions and not op.role & Role.FUNCTION:
                found += [inner for region in op.regions for block in region for inner in block.ops]
        return found

    def functions(self) -> list[Op]:
        return [op for op in self.declarations() if op.role & Role.FUNCTION]

    @cached_property
    def index(self) -> Index:
        """For a module that will not change again."""
        return Index(self.walk())

    def ops(self, *names: str) -> list[Op]:
        """The operations with any of these names, at any depth. With no name, all that a reader would count."""
        return [op for op in self.index.ops.values() if (op.name in names if names else self.format.weight(op))]

    def blocks(self) -> list[Block]:
        """Those of the functions, at any depth."""
        owners = (op for function in self.functions() for op in (function, *function.nested()))
        return [block for op in owners for region in op.regions for block in region]

    def definition(self, value: Value) -> Op | None:
        return self.index.definition.get(value)

    def users(self, of: Value | Op) -> list[Op]:
        return self.index.users_of(of) if isinstance(of, Op) else list(self.index.users.get(of, ()))

    def lines_of(self, identities: Collection[int]) -> list[int]:
        """The lines of the text, from 1, on which these operations start."""
        marked = self.clone()
        for op in marked.walk():
            if op.id in identities:
                start = len(op.form) - len(op.form.lstrip())
                op.form = op.form[:start] + _MARK + op.form[start:]
        return [number for number, line in enumerate(str(marked).split("\n"), 1) if _MARK in line]

    def __str__(self) -> str:
        return unmasked(("" if self.neat else self.header) + self.format.write(self))


class Index:
    """Operations by identity, and each value's definition and users."""

    def __init__(self, ops: list[Op]) -> None:
        self.ops = {op.id: op for op in ops}
        self.definition = {value: op for op in ops for value in op.results}
        users: dict[Value, list[Op]] = defaultdict(list)
        for op in ops:
            for value in op.inputs if op.edges else op.operands:
                users[value].append(op)
        self.users = dict(users)
        self.flows: dict[int, Flow] = {}  # by the identity of their regions, as far as they have been asked for
        self.rows: list[list[list[Op]]] | None = None  # of units that look alike, once they have been asked for

    def users_of(self, op: Op) -> list[Op]:
        return [user for value in op.results for user in self.users.get(value, ())]

    def definitions_of(self, values: Iterable[Value]) -> list[Op]:
        return [self.definition[value] for value in values if value in self.definition]
