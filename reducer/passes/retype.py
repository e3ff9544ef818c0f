"""The edit that gives values other types, with their literals, callees and signatures."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from reducer.ir import Module, Op, Role, Value
from reducer.ir.format import Retyping, Types, Unrepairable
from reducer.passes.contract import Ladder, Together, code
from reducer.passes.type_classes import Part
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class Retype:
    """Each value is named by the operation that defines it, which outlasts the value."""

    of_sizes: bool  # or of elements
    parts: tuple[tuple[int, int, int, str], ...]  # operation, result, position in the type, new text

    def apply(self, rewriter: Rewriter) -> None:
        types = rewriter.format.types
        wishes: dict[Value, dict[int, str]] = defaultdict(dict)
        for identity, result, position, text in self.parts:
            if (op := rewriter.ops.get(identity)) and result < len(op.results):
                wishes[op.results[result]][position] = text
        changed = {value: Value(value.name, self._changed(types, value, texts)) for value, texts in wishes.items()}
        lost_axes = {value: [i for i, text in texts.items() if not text] for value, texts in wishes.items()}
        retype_values(rewriter, changed, lost_axes)

    def _changed(self, types: Types, value: Value, texts: dict[int, str]) -> str:
        type_ = value.type or ""
        return types.changed(type_, texts, {}) if self.of_sizes else types.changed(type_, {}, texts)

    def need(self, module: Module) -> str | None:
        identity, result, position, new = self.parts[0]
        types, old = module.format.types, module.index.ops[identity].results[result]
        if not self.of_sizes:
            return f"needs {code(types.elements(old.type or '')[position])}: it goes away with {code(new)}"
        size = types.sizes(old.type or "")[position]
        # A bolder edit shrinks other sizes too, and so says nothing about this one.
        is_a_halving = new and size.isdigit() and 2 * int(new) >= int(size)
        return f"needs {size} elements in {code(old.type or '')}: it goes away with {new}" if is_a_halving else None


@dataclass(frozen=True)
class DropIdleReshapes:
    """It follows an edit of types. An operation that gave its operand another type, and no longer does, goes."""

    def apply(self, rewriter: Rewriter) -> None:
        for op in rewriter.module.walk():
            old = rewriter.source.index.ops.get(op.id)
            is_unary = len(op.operands) == len(op.results) == 1 and not op.regions
            if old and is_unary and _keeps_the_type(op) and not _keeps_the_type(old):
                rewriter.replace(op.results[0], op.operands[0])
                rewriter.drop([op.id], Orphans.REMOVE)


def _keeps_the_type(op: Op) -> bool:
    return op.operands[0].type == op.results[0].type


def retype_values(rewriter: Rewriter, changed: dict[Value, Value], lost_axes: Mapping[Value, Collection[int]]) -> None:
    types = rewriter.format.types
    targets = {block.label: block.arguments for block in rewriter.module.blocks()}
    touched = [op for op in rewriter.module.walk() if not changed.keys().isdisjoint(_held(op, targets))]
    if any(map(_is_entry_signature, touched)):
        raise Unrepairable
    callees = {op: op.symbol for op in touched if op.role & Role.CALL and op.symbol}
    for op in touched:
        local = changed | _converted_literals(types, op, changed, targets)
        if op.id not in rewriter.dropped:
            types.retype(op, Retyping(local, lost_axes, rewriter.source))
        op.rename(local)
    for op in touched:
        _follow_signatures(rewriter, op, callees.get(op))


def retyping(module: Module, of_sizes: bool, texts: Mapping[Part, str]) -> Edit:
    definition = module.index.definition
    parts = ((definition[v].id, definition[v].results.index(v), i, text) for (v, i), text in texts.items())
    return Retype(of_sizes, tuple(parts))


def all_then_each(ladders: list[Ladder]) -> Iterator[Edit]:
    if len(ladders) > 1:
        yield Ladder((Together(tuple(ladders)),))
    yield from ladders


def _is_entry_signature(op: Op) -> bool:
    if op.role & Role.RETURN and op.parent:
        return bool(op.parent.role & Role.ENTRY)
    return bool(op.role & Role.ENTRY)


def _held(op: Op, targets: Mapping[Value, list[Value]]) -> list[Value]:
    passed_to = [value for edge in op.edges for value in targets.get(edge.label, ())]
    return [*op.inputs, *op.results, *passed_to, *(value for r in op.regions if r for value in r[0].arguments)]


def _converted_literals(
    types: Types, op: Op, changed: dict[Value, Value], targets: Mapping[Value, list[Value]]
) -> dict[Value, Value]:
    """A literal follows the values that it shares a type with."""
    fates = {value.type: changed[value].type for value in _held(op, targets) if value in changed}
    fates |= {value.type: changed.get(value, value).type for value in op.operands if not value.literal}
    wanted = {v: fates.get(v.type) or _following(types, op, v, fates) for v in op.operands if v.literal}
    for edge in op.edges:
        pairs = zip(edge.values, targets.get(edge.label, ()), strict=False)
        wanted |= {value: changed.get(argument, argument).type for value, argument in pairs if value.literal}
    converted = {}
    for value, type_ in wanted.items():
        if type_ and type_ != value.type:
            if not (literal := types.convert(value, type_)):
                raise Unrepairable
            converted[value] = literal
    return converted


def _following(types: Types, op: Op, literal: Value, fates: dict[str | None, str | None]) -> str | None:
    """The type for a literal that shares only a size or an element with what changes."""
    if not (type_ := literal.type) or op.role & Role.CALL:
        return None
    pairs = [(old, new) for old, new in fates.items() if old and new and old != new]
    wishes = []
    for parts_of in (types.sizes, types.elements):
        texts = {a: b for old, new in pairs for a, b in zip(parts_of(old), parts_of(new), strict=False)}
        wishes.append({i: texts[text] for i, text in enumerate(parts_of(type_)) if text in texts})
    return types.changed(type_, *wishes)


def _follow_signatures(rewriter: Rewriter, op: Op, callee: str | None) -> None:
    signatures = rewriter.format.signatures
    if op.role & Role.RETURN and op.parent:
        signatures.respell(op)
        signatures.set_returned(op.parent, op.operands)
    elif op.role & Role.FUNCTION:
        signatures.respell(op)
    for declaration in rewriter.module.declarations() if callee else ():
        if declaration.symbol == callee and declaration.role & Role.SYMBOL and not declaration.regions:
            signatures.redeclare(declaration, op)
