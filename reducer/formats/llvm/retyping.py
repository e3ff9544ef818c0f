"""Rewrite an LLVM instruction for narrower vectors, arrays and integers."""

from collections.abc import Mapping, Sequence

from reducer.formats import forms
from reducer.formats.llvm import syntax, types
from reducer.formats.llvm.types import Type
from reducer.ir import Module, Op, Role, Value
from reducer.ir.format import Retyping, Types, Unrepairable
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND, PARAMS, RESULT
from reducer.syntax.trees import Change, Nodes, Tree

_FIXED = ("switch", "callbr", "extractvalue", "insertvalue", "cmpxchg", "landingpad", "va_arg")
_FIXED_INTRINSICS = {"bswap", "fptrunc", "memcpy", "memmove", "memset", "amdgcn", "nvvm", "x86", "aarch64"}


class LlvmTypes(Types):
    def sizes(self, type_: str) -> Sequence[str]:
        parsed = types.parse(type_)
        return (str(parsed.length),) if parsed.kind in ("vector", "array") else ()

    def elements(self, type_: str) -> Sequence[str]:
        parsed = types.parse(type_)
        element = parsed.members[0] if parsed.kind in ("vector", "array") else parsed
        return (element.text,) if element.kind in ("integer", "float") else ()

    def changed(self, type_: str, sizes: Mapping[int, str], elements: Mapping[int, str]) -> str:
        parsed = types.parse(type_)
        if parsed.kind not in ("vector", "array"):
            return elements.get(0, type_)
        return types.sequence(parsed, sizes.get(0, parsed.length), elements.get(0, parsed.members[0].text))

    def simpler_elements(self, element: str) -> list[str]:
        if (parsed := types.parse(element)).kind != "integer":
            return [] if element == "float" else ["float"]
        return [f"i{bits}" for bits in (8, 16, 32, 64) if bits < parsed.bits]

    def axes(self, module: Module, op: Op) -> Sequence[Sequence[str]] | None:
        return ("a", "a", "r") if op.name == "shufflevector" else None

    def keeps_bits(self, op: Op) -> bool:
        return op.name == "bitcast"

    def convert(self, literal: Value, type_: str) -> Value | None:
        text = types.convert(literal.name, types.parse(literal.type), types.parse(type_))
        return Value(text, type_, literal=True) if text else None

    def retype(self, op: Op, retyping: Retyping) -> None:
        changed, held = retyping.values, [*op.operands, *op.results]
        if not (fates := {value.type: changed[value].type or "" for value in held if value in changed}):
            return
        whole, nodes = syntax.instruction(op.form)
        if op.name in _FIXED or trees.holds(nodes, "asm", "*"):
            raise Unrepairable
        old, new = ([types.parse(each.type) for each in values] for values in (held, (changed.get(v, v) for v in held)))
        if op.name in syntax.CASTS and len(new) == 2:
            _check_cast(op.name, *new)
        changes = []
        if op.name == "shufflevector":
            *_, mask = trees.items(nodes)
            changes.append(whole.replace(mask, _mask(whole, mask, old[0], new[0], new[-1] if op.results else None)))
            nodes = nodes[: -len(mask)]
        pairs = [(before.text, after.text) for before, after in zip(old, new, strict=True) if before.text]
        if op.name in ("call", "invoke", "load"):
            pairs = pairs[len(op.operands) :] + pairs[: len(op.operands)]  # the result's type is written first
        changes += forms.retyped(whole, _types_of_values(op, nodes), pairs)
        if op.role & Role.INTRINSIC:
            changes.append(_remangle(op, fates))
        op.form = whole.changed(changes)


def _types_of_values(op: Op, nodes: Nodes) -> list[Nodes]:
    """A type that belongs to no value, such as that of a constant index, must stay."""
    if op.role & Role.WEAK and op.role & Role.CONSTANT:  # a debug record has its values at any depth
        items = (item for level in trees.levels(nodes) for item in trees.items(level) if item[-1].text == OPERAND)
        return [item[item[0].text == "metadata" : -1] for item in items]
    if op.role & Role.CALL:
        call = syntax.signature(op.form)
        passed = [syntax.typed(item).type for item in call.arguments if item[-1].text == OPERAND]
        return [call.type, *passed]
    found = []
    for position, item in enumerate(trees.items(nodes)):
        _, type_, rest = syntax.typed(item)
        if trees.holds(rest, OPERAND, RESULT, PARAMS) or (op.name == "load" and not position):
            found.append(type_)
        if op.name in syntax.CASTS:
            found.append(trees.after(item, "to"))
    return found


def _check_cast(opcode: str, source: Type, result: Type) -> None:
    growth = result.scalar.bits - source.scalar.bits
    if opcode == "bitcast":
        fits = source.lanes * source.scalar.bits == result.lanes * result.scalar.bits
    elif opcode.endswith(("ext", "trunc")):
        fits = source.lanes == result.lanes and (growth > 0 if opcode.endswith("ext") else growth < 0)
    else:
        fits = source.lanes == result.lanes
    if not fits:
        raise Unrepairable


def _mask(whole: Tree, mask: Nodes, before: Type, after: Type, result: Type | None) -> str:
    _, type_, value = syntax.typed(mask)
    old = types.from_nodes(whole, type_)
    new = types.parse(types.sequence(old, result.lanes if result and result.text else old.length, "i32"))
    lanes = syntax.tree(types.convert(whole.source(value), old, new) or "zeroinitializer")

    def moved(index: str) -> str:
        vector, position = divmod(int(index), before.lanes)
        return str(vector * after.lanes + position % after.lanes)

    numbers = (node for node in trees.descendants(lanes.nodes) if node.kind == "NUMBER")
    return f"{new.text} {lanes.changed(lanes.replace([node], moved(node.text)) for node in numbers)}"


def _mangled(type_: Type) -> str:
    name = type_.scalar.text if type_.scalar.kind == "integer" else f"f{type_.scalar.bits}"
    return f"{'nx' if type_.scalable else ''}v{type_.length}{name}" if type_.kind == "vector" else name


def _remangle(call: Op, fates: Mapping[str | None, str]) -> Change:
    """Only an overloaded intrinsic takes other types, and its name spells them."""
    suffixes = {_mangled(types.parse(old)): _mangled(types.parse(new)) for old, new in fates.items()}
    parts = (call.symbol or "").split(".")
    if not suffixes.keys() & parts or _FIXED_INTRINSICS.intersection(parts):
        raise Unrepairable
    call.symbol = ".".join(suffixes.get(part, part) for part in parts)
    signature = syntax.signature(call.form)
    return signature.tree.replace(signature.callee, call.symbol)
