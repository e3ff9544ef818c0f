"""Shrink sizes and element types, across all the values that must agree."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reducer.ir import Flow, Module, Op, Role, Value
from reducer.ir.format import Format, Unrepairable
from reducer.passes.calls import call_sites
from reducer.passes.contract import Ladder, Together
from reducer.rewrite import Edit, Rewriter
from reducer.rewrite.cleanup import returns_of
from reducer.rewrite.rewriter import ENTRY_POINT

Slot = tuple[Value, int]  # one facet of one value's type


def _text(format_: Format, slot: Slot) -> str:
    type_ = slot[0].type or ""
    facet = format_.facets(type_)[slot[1]]
    return type_[facet.start : facet.end]


class _Classes:
    """Which facets must change together. Equal facets that meet in one operation are taken to."""

    def __init__(self, module: Module, kind: str) -> None:
        self.format, self.kind = module.format, kind
        self.leader: dict[Slot, Slot] = {}
        sites = call_sites(module)
        for op in module.index.ops.values():
            if op.role & Role.FUNCTION:
                calls = sites[op.symbol]
                self.link_lists([op.regions[0][0].arguments, *(call.operands for call in calls)])
                self.link_lists([*(exit_.operands for exit_ in returns_of(op)), *(call.results for call in calls)])
            elif op.role & Role.PARAMETER and not op.block.is_entry:
                incoming = Flow(op.block.region).incoming(op.block, op.block.params.index(op))
                self.link([op.results[0], *(value for _, value in incoming)])
            elif lanes := self.format.lanes(op):
                carried = {value for lane in lanes for param in lane.params for value in param.results}
                self.link([v for v in op.regions[0][0].arguments if v not in carried] + self.uncarried(op))
                for lane in lanes:
                    first = op.operands[lane.operand :][:1] if lane.operand is not None else ()
                    held = [
                        *first,
                        *(p.results[0] for p in lane.params),
                        *(t.operands[i] for t, i in lane.yields),
                    ]
                    self.link(held + ([lane.result] if lane.result else []))
            elif not op.role & Role.TERMINATOR or (op.results and not op.regions):
                self.link_op(op)
        for calls in sites.values():
            self.link_lists([call.operands + call.results for call in calls])

    def uncarried(self, op: Op) -> list[Value]:
        carried = {lane.operand for lane in self.format.lanes(op)}
        return [value for i, value in enumerate(op.operands) if i not in carried]

    def slots(self, value: Value) -> list[Slot]:
        return [(value, i) for i, facet in enumerate(self.format.facets(value.type or "")) if facet.kind == self.kind]

    def find(self, slot: Slot) -> Slot:
        while (leader := self.leader.setdefault(slot, slot)) != slot:
            self.leader[slot] = slot = self.leader[leader]
        return slot

    def join(self, slots: Sequence[Slot]) -> None:
        variable = [self.find(slot) for slot in slots if not slot[0].literal]
        for slot in variable[1:]:
            self.leader[slot] = variable[0]

    def link(self, values: Sequence[Value], letters: Sequence[str] | None = None) -> None:
        """Values of one shape agree axis by axis; where shapes differ, all equal sizes do."""
        held = [self.slots(value) for value in values]
        shapes = [tuple(_text(self.format, slot) for slot in slots) for slots in held]
        by_axis = len({len(shape) for shape in shapes if shape}) == 1 and len(set(filter(None, shapes))) <= 2
        by_axis &= all(a == b or "1" in (a, b) for s in shapes for a, b in zip(s, max(shapes), strict=False))
        groups: dict[object, list[Slot]] = defaultdict(list)
        for position, (slots, shape) in enumerate(zip(held, shapes, strict=True)):
            for axis, (slot, text) in enumerate(zip(slots, shape, strict=True)):
                named = letters[position][axis:][:1] if letters and position < len(letters) else ""
                groups[named or (axis if by_axis else None), text].append(slot)
        for group in groups.values():
            self.join(group)

    def link_lists(self, lists: Sequence[Sequence[Value]]) -> None:
        for values in zip(*lists, strict=False):
            self.link(values)

    def link_op(self, op: Op) -> None:
        inner = [v for region in op.regions for block in region for v in block.arguments]
        inner += [v for region in op.regions for block in region if block.terminator for v in block.ops[-1].operands]
        self.link([*op.operands, *op.results, *inner], self.format.axes(op) if self.kind == "size" else None)
        if self.kind == "size" and op.operands and op.results and self.format.keeps_volume(op):
            sides = [self.slots(value) for value in (op.operands[0], op.results[0])]
            self.join([max(side, key=lambda slot: int(_text(self.format, slot))) for side in sides if side])

    def members(self) -> list[tuple[Slot, ...]]:
        classes: dict[Slot, list[Slot]] = defaultdict(list)
        for slot in list(self.leader):
            classes[self.find(slot)].append(slot)
        return [tuple(slots) for slots in classes.values()]


@dataclass(frozen=True)
class Retype:
    """New text for some facets, each named by the operation that defines it, which outlasts the value."""

    facets: tuple[tuple[int, int, int, str], ...]  # operation, result, facet, text

    def apply(self, rewriter: Rewriter) -> None:
        format_, changed = rewriter.format, dict[Value, Value]()
        for identity, result, position, text in self.facets:
            if (op := rewriter.find(identity)) and result < len(op.results):
                value = op.results[result]
                type_ = changed.get(value, value).type or ""
                facet = format_.facets(type_)[position]
                changed[value] = Value(value.name, type_[: facet.start] + text + type_[facet.end :])
        ops = rewriter.module.walk()
        touched = [op for op in ops if not changed.keys().isdisjoint(_held(op))]
        if rewriter.style.runnable and any(map(_is_entry_signature, touched)):
            raise Unrepairable
        callees = {op: op.symbol for op in touched if op.role & Role.CALL and op.symbol}
        for op in touched:
            local = changed | _converted_literals(format_, op, changed)
            format_.retype(op, local)
            op.rename(local)
        for op in touched:
            _follow_signatures(rewriter, op, callees.get(op))


def _is_entry_signature(op: Op) -> bool:
    function = op.parent if op.role & Role.RETURN else op
    return bool(function and function.role & Role.FUNCTION and function.symbol == ENTRY_POINT)


def _held(op: Op) -> list[Value]:
    targets = {edge.label for edge in op.edges}
    blocks = [block for block in op.block.region if block.label in targets] + [r[0] for r in op.regions if r]
    return [*op.inputs, *op.results, *(value for block in blocks for value in block.arguments)]


def _converted_literals(format_: Format, op: Op, changed: dict[Value, Value]) -> dict[Value, Value]:
    """A literal follows the values that it shares a type with."""
    fates = {value.type: changed[value].type for value in _held(op) if value in changed}
    fates |= {value.type: changed.get(value, value).type for value in op.operands if not value.literal}
    targets = {block.label: block for block in op.block.region} if op.edges else {}
    wanted = {v: fates.get(v.type) or _following(format_, op, v, fates) for v in op.operands if v.literal}
    for edge in op.edges:
        pairs = zip(edge.values, targets[edge.label].arguments, strict=False)
        wanted |= {value: changed.get(argument, argument).type for value, argument in pairs if value.literal}
    converted = {}
    for value, type_ in wanted.items():
        if type_ and type_ != value.type:
            if not (literal := format_.convert(value, type_)):
                raise Unrepairable
            converted[value] = literal
    return converted


def _following(format_: Format, op: Op, literal: Value, fates: dict[str | None, str | None]) -> str | None:
    """The type for a literal that shares only a size or an element with what changes."""
    if not (type_ := literal.type) or op.role & Role.CALL:
        return None
    texts = {
        (old[a.start : a.end], a.kind): new[b.start : b.end]
        for old, new in fates.items()
        if old and new and old != new
        for a, b in zip(format_.facets(old), format_.facets(new), strict=False)
    }
    for kind, start, end in reversed(format_.facets(type_)):
        type_ = type_[:start] + texts.get((type_[start:end], kind), type_[start:end]) + type_[end:]
    return type_


def _follow_signatures(rewriter: Rewriter, op: Op, callee: str | None) -> None:
    format_ = rewriter.format
    if op.role & Role.RETURN and op.parent:
        format_.respell(op)
        format_.set_returned(op.parent, op.operands)
    elif op.role & Role.FUNCTION:
        format_.respell(op)
    for declaration in rewriter.module.declarations() if callee else ():
        if declaration.symbol == callee and declaration.role & Role.SYMBOL and not declaration.regions:
            format_.redeclare(declaration, op)


def _retype(module: Module, texts: dict[Slot, str]) -> Edit:
    definition = module.index.definition
    return Retype(tuple((definition[v].id, definition[v].results.index(v), i, text) for (v, i), text in texts.items()))


def shrink(module: Module) -> Iterator[Edit]:
    ladders = []
    for slots in _Classes(module, "size").members():
        sizes = {slot: int(_text(module.format, slot)) for slot in slots}
        least = min(sizes.values())
        rungs = [1 << i for i in range(least.bit_length()) if 1 << i < least]
        if rungs:
            scaled = ({slot: str(size * rung // least) for slot, size in sizes.items()} for rung in rungs)
            ladders.append(Ladder(tuple(_retype(module, texts) for texts in scaled)))
    return _all_then_each(ladders)


def simplify_elements(module: Module) -> Iterator[Edit]:
    ladders = []
    for slots in _Classes(module, "element").members():
        if simpler := module.format.simpler_elements(_text(module.format, slots[0])):
            ladders.append(Ladder(tuple(_retype(module, dict.fromkeys(slots, text)) for text in simpler)))
    return _all_then_each(ladders)


def _all_then_each(ladders: list[Ladder]) -> Iterator[Edit]:
    if len(ladders) > 1:
        yield Ladder((Together(tuple(ladders)),))
    yield from ladders
