"""Drop a value that runs through an operation: a capture, a port, a carried value, or a call's operand.

In generic syntax an operation's operands, its regions' arguments, its terminators' operands, its results, the type
lists in its attributes and the lists of those that call it often match type for type. Position *i* goes from all.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import NamedTuple

from reducer.formats.mlir import dialects, syntax, types
from reducer.ir import Module, Op, Role, Value
from reducer.rewrite import Edit, Orphans, Rewriter
from reducer.syntax import trees
from reducer.syntax.trees import Change, Nodes, Tree

# With as many inputs as outputs, only an array's name tells that it is about the other side.
_OTHER_SIDE = {"in": ("res", "out"), "out": ("arg", "input", "operand")}


class _Place(NamedTuple):
    """An operand by its position, a result or an argument by its value, or an item of an attribute."""

    op: int
    at: int | Value | Change


class _Row(NamedTuple):
    side: str  # "in" or "out"; or "both", for a list of ports that only says where an item stands
    types: Sequence[str]
    places: Sequence[_Place]


@dataclass(frozen=True)
class DropThread:
    kind: Hashable
    values: Hashable  # what it is known by, since positions move
    places: frozenset[_Place] = field(compare=False)

    def apply(self, rewriter: Rewriter) -> None:
        ops = rewriter.source.index.ops
        given = [
            ops[op].operands[at] for op, at in self.places if isinstance(at, int) and not ops[op].role & Role.TERMINATOR
        ]
        for op, at in self.places:
            if isinstance(at, Change):
                rewriter.change(op, at)
            elif isinstance(at, int):
                rewriter.remove_operand(op, at)
                rewriter.release([ops[op].operands[at]], Orphans.REMOVE)
            else:
                rewriter.remove_definition(at)
                if len(given) == 1 and given[0].type == at.type and not _is_shut_in(ops[op]):
                    rewriter.replace(at, given[0])


def _is_shut_in(definition: Op) -> bool:
    owner = definition.parent if definition.role & Role.PARAMETER else None
    return bool(owner and owner.role & (Role.ISOLATED | Role.SYMBOL))


def propose(module: Module) -> Iterator[Edit]:
    ops = [op for op in module.index.ops.values() if not op.role & Role.PARAMETER and syntax.is_generic(op)]
    mentions = {op: module.format.symbols.mentions([op]) for op in ops if "@" in op.form}
    for op in filter(_may_vary, ops):
        callers = [user for user, names in mentions.items() if op.role & Role.SYMBOL and op.symbol in names]
        if op.role & Role.FUNCTION and all(caller.role & Role.CALL for caller in callers):
            continue  # the shared passes know its lists
        seen = set()
        for family in ([op, *callers], [op]):
            rows = [row for member in family for row in _rows(member)]
            for kind, places in _threads(module, family, rows):
                if places not in seen:
                    seen.add(places)
                    yield DropThread((op.id, len(family), kind), _identity(module, places), places)


def _may_vary(op: Op) -> bool:
    """The lists of other operations are fixed, or have passes of their own."""
    known = dialects.known(op.name)
    if op.role & (Role.TERMINATOR | Role.CONSTANT) or known.required_operands:
        return False
    return bool(op.regions or len(op.results) > 1 or syntax.segment_sizes(op.form)) or not dialects.of(op.name).plain


def _identity(module: Module, places: frozenset[_Place]) -> Hashable:
    ops = module.index.ops
    values = sorted(
        id(ops[op].operands[at] if isinstance(at, int) else at) for op, at in places if not isinstance(at, Change)
    )
    definitions = frozenset(at for _, at in places if isinstance(at, Value))
    return definitions or (tuple(values), places)


def _of_values(side: str, values: Sequence[Value], places: Sequence[_Place]) -> _Row:
    return _Row(side, [types.element_of(value.type or "") for value in values], places)


def _operands(side: str, op: Op) -> Iterator[_Row]:
    """All of them, and each group."""
    places = [_Place(op.id, i) for i in range(len(op.operands))]
    yield _of_values(side, op.operands, places)
    for start, end in pairwise([0, *accumulate(int(size.text) for size in syntax.segment_sizes(op.form))]):
        yield _of_values(side, op.operands[start:end], places[start:end])


def _rows(op: Op) -> Iterator[_Row]:
    yield from _operands("in", op)
    yield _of_values("out", op.results, [_Place(op.id, value) for value in op.results])
    for region in filter(None, op.regions):
        yield _of_values("in", region[0].arguments, [_Place(param.id, param.results[0]) for param in region[0].params])
        for end in (block.terminator for block in region):
            yield from _operands("out", end) if end and not end.edges else ()
    whole = syntax.tree(op.form)
    for entry in syntax.attributes(op.form).values():
        yield from _type_lists(op, whole, entry.value)


def _type_lists(op: Op, whole: Tree, value: Nodes) -> Iterator[_Row]:
    def row(side: str, listed: list[Nodes], drop_as: str | None = None) -> _Row:
        written = [next(syntax.written_types(trees.after(item, ":") or item), item) for item in listed]
        changes = [whole.replace(item, drop_as) if drop_as else whole.drop(item) for item in listed]
        return _Row(
            side, [types.element_of(whole.source(each)) for each in written], [_Place(op.id, each) for each in changes]
        )

    if len(value) > 2 and value[0].kind == "(" and value[1].kind == "ARROW":
        yield row("in", trees.items(value[0].children))
        yield row("out", trees.items(value[2].children)) if value[2].kind == "(" else row("out", [value[2:]], "()")
    elif len(value) == 2 and value[0].text[0] == "!" and value[1].children:  # a dialect's own type of signature
        inner = value[1].children
        listed = trees.items(inner[-1].children if inner[-1].kind == "(" else inner)
        yield row("in", [item for item in listed if item[0].text not in ("output", "out")])
        yield row("out", [item for item in listed if item[0].text in ("output", "out")])
        yield row("both", listed)


def _aligned(anchor: _Row, position: int, other: _Row) -> list[_Place]:
    """Where one list stands in the other, which is most often at its end."""
    ours, theirs = list(anchor.types), list(other.types)
    if theirs == ours * 2 and isinstance(other.places[0].at, Value):  # a combiner takes each value twice
        return [other.places[position], other.places[position + len(ours)]]
    shorter, longer = sorted((ours, theirs), key=len)
    slack = len(longer) - len(shorter)
    for offset in (slack, *range(slack)) if shorter else ():
        if longer[offset : offset + len(shorter)] == shorter:
            there = position + offset if longer is theirs else position - offset
            return [other.places[there]] if 0 <= there < len(theirs) else []
    return []


def _threads(module: Module, family: list[Op], rows: list[_Row]) -> Iterator[tuple[Hashable, frozenset[_Place]]]:
    """The widest first: through all the lists, along one side, and then one operand or unused result alone."""
    lists = sorted((row for row in rows if row.places), key=lambda row: len(row.places))
    rows = [row for row in lists if row.side != "both"]
    runs_through = bool(family[0].regions)
    for reach in ("through", "side", "alone"):
        taken: set[_Place] = set()
        for anchor in rows if runs_through or reach != "through" else ():
            partners = [row for row in rows if reach == "through" or (reach == "side" and row.side == anchor.side)]
            for position, place in enumerate(anchor.places):
                if place in taken or (reach == "alone" and not _stands_alone(module, family[0], place)):
                    continue
                thread = _thread(anchor, position, partners)
                taken |= thread
                if _is_in_use(module, family[0], thread, reach) or _is_an_index(module, thread):
                    continue
                if _is_the_target(family[0], thread):
                    continue
                for names, items in _parallel_items(
                    family, lists, thread, _OTHER_SIDE[anchor.side] if reach == "side" else ()
                ):
                    yield (reach, anchor.side, names), frozenset(thread | items)


def _thread(anchor: _Row, position: int, partners: list[_Row]) -> set[_Place]:
    """Of the lists that overlap, such as all operands and one group of them, the shortest that fits decides."""
    thread, covered = {anchor.places[position]}, set(anchor.places)
    for row in partners:
        if covered.isdisjoint(row.places) and (places := _aligned(anchor, position, row)):
            thread.update(places)
            covered.update(row.places)
    return thread


def _is_in_use(module: Module, op: Op, thread: set[_Place], reach: str) -> bool:
    """A result, or a function's argument, for which a repair would only put in another."""
    for identity, at in thread:
        if isinstance(at, Value) and at in module.index.users:
            definition = module.index.ops[identity]
            is_argument = (
                definition.role & Role.PARAMETER and definition.parent and definition.parent.role & Role.SYMBOL
            )
            if is_argument or (definition is op and reach != "through"):
                return True
    return False


def _is_an_index(module: Module, thread: set[_Place]) -> bool:
    """One of a group that has an `index` for each axis of another operand. A verifier may not miss it."""
    for op, at in ((module.index.ops[identity], at) for identity, at in thread):
        if isinstance(at, int) and op.operands[at].type == "index" and not op.regions:
            group = min(
                (row for row in _operands("in", op) if (op.id, at) in row.places), key=lambda row: len(row.places)
            )
            ranks = {len(types.sizes(value.type or "")) for value in op.operands}
            if set(group.types) == {"index"} and len(group.places) in ranks:
                return True
    return False


def _is_the_target(op: Op, thread: set[_Place]) -> bool:
    """An operation on handles acts on its first. Without it, `mlir-opt` may never return from verifying."""
    return dialects.of(op.name).has_handles and _Place(op.id, 0) in thread


def _stands_alone(module: Module, op: Op, place: _Place) -> bool:
    is_own = place.op == op.id and not isinstance(place.at, Change)
    return is_own or (isinstance(place.at, Value) and place.at not in module.index.users)


def _parallel_items(
    family: list[Op], rows: list[_Row], thread: set[_Place], unrelated: tuple[str, ...]
) -> Iterator[tuple[Hashable, set[_Place]]]:
    """An array of names, maps or flags that is as long as a list may have an item for each of its values."""
    positions = {len(row.places): i for row in rows for i, place in enumerate(row.places) if place in thread}
    by_name: dict[str, set[_Place]] = {}
    for op in family:
        whole = syntax.tree(op.form)
        for key, _, value in syntax.attributes(op.form).values():
            listed = syntax.listed(value) or []
            is_unrelated = key.startswith(unrelated) or key.lower().replace("_", "").endswith("segmentsizes")
            if len(listed) in positions and not is_unrelated:
                is_last = len(listed) == 1 and value[0].text == "array"
                emptied = whole.replace(value[1].children[1:], "") if is_last else None
                by_name.setdefault(key, set()).add(_Place(op.id, emptied or whole.drop(listed[positions[len(listed)]])))
    yield tuple(by_name), set().union(*by_name.values())
    if len(by_name) > 1:
        yield from by_name.items()
    if by_name:
        yield (), set()
