"""LLVM's stand-ins, sinks and plainer constants."""

from reducer.formats.llvm import expressions, syntax, types
from reducer.ir import Op, Role, Value
from reducer.ir.format import Scope, Values
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND, RESULT

_UNDEFINED = ("poison", "undef", "null")
_PLAIN = ("0", "1", "-1", "0.0", "1.0", "0.000000e+00", "1.000000e+00", "-1.000000e+00")
_SCRATCH = "@scratch"


class LlvmValues(Values):
    def __init__(self, typed_pointers: bool = False) -> None:
        self._typed_pointers = typed_pointers

    def replaceable(self, value: Value) -> bool:
        return value.type not in (None, "label", "token", "metadata", "x86_amx")

    def count_undefined(self, op: Op) -> int:
        return sum(value.literal and _holds(value, *_UNDEFINED) for value in op.inputs)

    def opaque(self, value: Value, scope: Scope) -> Value | None:
        return scope.argument(value.type)

    def constant(self, value: Value, number: int, scope: Scope) -> Value | None:
        if literal := types.number(types.parse(value.type), number):
            return Value(literal, value.type, literal=True)
        if found := scope.argument(value.type):
            return found
        if value.type == "ptr" and scope.function:
            form = f"{_SCRATCH} = global [64 x i64] zeroinitializer"
            scope.declare(Op("global", form, Role.SYMBOL | Role.DATA, symbol=_SCRATCH))
            return Value(_SCRATCH, "ptr", literal=True)
        return Value("poison", value.type, literal=True)

    def sink(self, value: Value, scope: Scope) -> list[Op]:
        type_ = f"{value.type}*" if self._typed_pointers else "ptr"
        if not scope.open or not (pointer := scope.argument(type_)):
            return []
        return [Op("store", f"store {value.type} {OPERAND}, {type_} {OPERAND}", operands=(value, pointer))]

    def convert(self, value: Value, type_: str) -> list[Op] | None:
        source, target = types.parse(value.type), types.parse(type_)
        if source.kind != "integer" or target.kind != "integer":
            return None
        name = "zext" if source.bits < target.bits else "trunc"
        form = f"{RESULT} = {name} {value.type} {OPERAND} to {type_}"
        return [Op(name, form, results=(Value("", type_),), operands=(value,))]

    def add(self, total: Value, value: Value) -> list[Op]:
        if types.parse(value.type).kind != "integer":
            return []
        form = f"{RESULT} = add {value.type} {OPERAND}, {OPERAND}"
        return [Op("add", form, results=(Value("", value.type),), operands=(total, value))]

    def is_abstractable(self, literal: Value) -> bool:
        return "@" in literal.name or _holds(literal, *_UNDEFINED)

    def simpler_literals(self, literal: Value) -> list[str]:
        type_, whole = types.parse(literal.type), syntax.tree(literal.name)
        if literal.name in _PLAIN or literal.name in syntax.LITERALS:
            return []
        if "@" in literal.name:
            return expressions.shorter_spellings(literal.type or "", literal.name)
        simpler = [types.number(type_, int(type_.kind in ("integer", "float")))]
        if type_.kind == "vector" and len(listed := syntax.members(whole.nodes) or []) > 2:
            lanes = [whole.source([*member.type, *member.rest]) for member in listed]
            simpler.append(f"splat ({max(lanes, key=lanes.count)})")
        return list(filter(None, simpler))


def _holds(literal: Value, *words: str) -> bool:
    is_one_token = " " not in literal.name
    return literal.name in words if is_one_token else trees.holds(syntax.tree(literal.name).nodes, *words)
