"""The MLIR operations that repairs add: stand-ins, and sinks that keep a value alive."""

import re
from itertools import count

from reducer.formats.forms import OPERAND, RESULT
from reducer.formats.mlir import types
from reducer.ir import Op, Role, Value
from reducer.rewrite.supply import Supply


def _define(name: str, rest: str, type_: str, *operands: Value) -> Op:
    role = 0 if operands else Role.CONSTANT
    return Op(name, f"{RESULT} = {name}{rest}", role, (Value("", type_),), operands)


def _dialect(supply: Supply) -> str:
    owners = [supply.entry.owner, *supply.entry.owner.ancestors()] if supply.entry.owner else []
    return next((op.name.partition(".")[0] for op in owners if op.role & Role.FUNCTION), "")


def is_plain_triton_tensor(type_: str, supply: Supply) -> bool:
    """Before layouts are assigned, a kernel with a tensor argument verifies but cannot be lowered."""
    parts = types.shaped(type_)
    return bool(parts and parts.kind == "tensor" and not parts.layout and _dialect(supply) == "tt")


def opaque(type_: str, supply: Supply) -> Value | None:
    if not is_plain_triton_tensor(type_, supply):
        return supply.argument(type_)
    element = types.element_of(type_)
    scalar = supply.argument(element)
    return scalar and supply.place(_define("tt.splat", f" {OPERAND} : {element} -> {type_}", type_, scalar))


def constant(type_: str, number: int, supply: Supply) -> Value | None:
    parts, element = types.shaped(type_), types.element_of(type_)
    static = not parts or (parts.kind in ("tensor", "vector") and not re.search(r"[?*]", parts.shape))
    if not static or not types.is_numeric(element) or element[:2] in ("si", "ui"):
        if supply.open:
            return opaque(type_, supply)
        cast = _define("builtin.unrealized_conversion_cast", f" to {type_}", type_)
        return supply.existing(type_) or supply.place(cast)
    literal = f"{number}.0" if types.FLOAT.fullmatch(element) else str(number if types.bits(element) > 3 else 1)
    literal = f"dense<{literal}>" if parts else literal
    if _dialect(supply) == "llvm":
        return supply.place(_define("llvm.mlir.constant", f"({literal} : {type_}) : {type_}", type_))
    return supply.place(_define("arith.constant", " true" if type_ == "i1" else f" {literal} : {type_}", type_))


def sink(value: Value, supply: Supply) -> list[Op]:
    type_, function = value.type or "", supply.function
    if not function or not supply.open:
        return []
    dialect = _dialect(supply)
    if dialect == "tt":
        return _triton_store(value, type_, supply)
    if dialect not in ("func", "llvm", "util"):
        return []
    visibility = "" if dialect == "llvm" else "private "
    for number in count():
        callee = f"@use{number or ''}"
        declaration = f"{function.name} {visibility}{callee}({type_})"
        if supply.declare(Op(function.name, declaration, Role.SYMBOL, symbol=callee)):
            break
    form = f"{dialect}.call {callee}({OPERAND}) : ({type_}) -> ()"
    return [Op(f"{dialect}.call", form, Role.CALL, operands=(value,), symbol=callee)]


def _triton_store(value: Value, type_: str, supply: Supply) -> list[Op]:
    element = types.element_of(type_)
    if stored := types.pointee(type_):
        operands = value, opaque(stored, supply)
    elif types.is_numeric(element) and element != "index" and "memdesc" not in type_:
        type_ = types.with_element(type_, f"!tt.ptr<{element}>")
        operands = opaque(type_, supply), value  # type: ignore[assignment]
    else:
        return []
    return [Op("tt.store", f"tt.store {OPERAND}, {OPERAND} : {type_}", operands=tuple(filter(None, operands)))]


def add(total: Value, value: Value) -> list[Op]:
    type_ = value.type or ""
    if not types.is_numeric(element := types.element_of(type_)):
        return []
    name = "arith.addf" if types.FLOAT.fullmatch(element) else "arith.addi"
    return [_define(name, f" {OPERAND}, {OPERAND} : {type_}", type_, total, value)]
