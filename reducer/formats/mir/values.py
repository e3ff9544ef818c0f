"""MIR's stand-ins and sinks."""

from reducer.formats.mir import repairs, syntax
from reducer.formats.mir.registers import PHYSICAL
from reducer.formats.mir.target import Target
from reducer.ir import Op, Role, Value
from reducer.ir.format import Scope, Values
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND, RESULT

_POINTER = Value("", "_(p0)")


class MirValues(Values):
    def __init__(self, target: Target) -> None:
        self._carriers = target.carriers

    def interchangeable(self, old: Value, new: Value) -> bool:
        return old.type == new.type != PHYSICAL

    def count_undefined(self, op: Op) -> int:
        flagged = not op.role & Role.SYMBOL and "undef" in op.form and trees.holds(syntax.tree(op.form).nodes, "undef")
        return op.name.endswith("IMPLICIT_DEF") or flagged

    def opaque(self, value: Value, scope: Scope) -> Value | None:
        if value.type == PHYSICAL:  # a repair makes it a live-in, or defines it
            return Value(value.name, PHYSICAL, literal=True)
        fresh = Value("", value.type)
        if register := self._carriers.get(value.type):
            form, operand = f"{RESULT}:{value.type} = COPY {register}", Value(register, literal=True)
            return scope.place(Op("COPY", form, results=(fresh,), operands=(operand,)))
        if (value.type or "").startswith("_(") and _POINTER.type in self._carriers:
            form = f"{RESULT}:{value.type} = G_LOAD {OPERAND}(p0) :: (load {(value.type or '')[1:]}, align 16)"
            return scope.place(Op("G_LOAD", form, results=(fresh,), operands=(scope.stand_in(_POINTER),)))
        return scope.place(repairs.implicit_def(fresh))

    def constant(self, value: Value, number: int, scope: Scope) -> Value | None:
        low_level = (value.type or "").partition("(")[2].removesuffix(")")
        if low_level[:1] not in ("s", "i") or not (bits := low_level[1:]).isdigit():
            return self.opaque(value, scope)
        form = f"{RESULT}:{value.type} = G_CONSTANT i{bits} {number if int(bits) > 3 else 1}"
        return scope.place(Op("G_CONSTANT", form, Role.CONSTANT, (Value("", value.type),)))

    def sink(self, value: Value, scope: Scope) -> list[Op]:
        if value.type == PHYSICAL:
            return []
        return [Op("INLINEASM", f'INLINEASM &"", 1, implicit {OPERAND}', operands=(value,))]
