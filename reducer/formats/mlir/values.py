"""The MLIR operations that repairs add: stand-ins, and sinks that keep a value alive."""

from itertools import count

from reducer.formats.mlir import dialects, syntax, types
from reducer.formats.mlir.dialects import arith, conventions
from reducer.formats.mlir.dialects.records import Dialect, define
from reducer.ir import Op, Role, Value
from reducer.ir.format import Scope, Values
from reducer.syntax.holes import OPERAND


def _dialect(scope: Scope) -> Dialect:
    """That of the function round the scope."""
    owners = [scope.entry.owner, *scope.entry.owner.ancestors()] if scope.entry.owner else []
    return dialects.of(next((op.name for op in owners if op.role & Role.FUNCTION), ""))


class MlirValues(Values):
    def replaceable(self, value: Value) -> bool:
        type_ = value.type or "label"
        return type_ != "label" and not type_.endswith("token") and not type_.startswith(dialects.IRREPLACEABLE)

    def interchangeable(self, old: Value, new: Value) -> bool:
        return old.type == new.type and (self.replaceable(old) or dialects.of(old.type or "").has_handles)

    def count_undefined(self, op: Op) -> int:
        return conventions.is_undefined(op.name, bool(op.operands))

    def opaque(self, value: Value, scope: Scope) -> Value | None:
        own = _dialect(scope).opaque
        return own(value.type or "", scope) if own else scope.argument(value.type)

    def constant(self, value: Value, number: int, scope: Scope) -> Value | None:
        type_ = value.type or ""
        parts, element = types.shaped(type_), types.element_of(type_)
        is_static = not parts or (parts.kind in ("tensor", "vector") and all(map(str.isdigit, types.sizes(type_))))
        if not is_static or not syntax.is_numeric(element) or element.startswith(("si", "ui")):
            if scope.open:
                return self.opaque(value, scope)
            name, word = _dialect(scope).undefined
            return scope.existing(type_) or scope.place(define(name, f" {word} {type_}", type_))
        literal = f"{number}.0" if syntax.FLOAT.fullmatch(element) else str(number if types.bits(element) > 3 else 1)
        make = _dialect(scope).constant or arith.constant
        return scope.place(make(f"dense<{literal}>" if parts else literal, type_))

    def sink(self, value: Value, scope: Scope) -> list[Op]:
        dialect = _dialect(scope)
        if not scope.function or not scope.open or not dialect.function:
            return []
        if dialect.sink:
            return dialect.sink(value, scope)
        for number in count():
            callee = f"@use{number or ''}"
            declaration = f"{dialect.function} {dialect.visibility}{callee}({value.type})"
            if scope.declare(Op(dialect.function, declaration, Role.SYMBOL, symbol=callee)):
                break
        name = dialect.function.partition(".")[0] + ".call"
        return [
            Op(name, f"{name} {callee}({OPERAND}) : ({value.type}) -> ()", Role.CALL, operands=(value,), symbol=callee)
        ]

    def add(self, total: Value, value: Value) -> list[Op]:
        return arith.add(total, value)
