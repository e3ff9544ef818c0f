"""Count the operations that may be undefined when they run. An edit must not add to them."""

import re

from reducer.formats.mlir import types
from reducer.ir import Index, Module, Op, Value

_DIVISION = re.compile(r"\.(?:(?:ceil|floor)?div|rem)[su]i?$|\.[su](?:div|rem)$")
_SHIFT = re.compile(r"\.(?:shli?|shr[su]i?|[la]shr)$")
_ACCESS = {"memref.load": 0, "memref.store": 1, "tensor.extract": 0, "tensor.insert": 1}  # the indexed operand
_UNINITIALIZED = ("memref.alloc", "memref.alloca", "tensor.empty", "llvm.alloca")


def count(module: Module) -> int:
    return sum(_is_hazard(module.index, op) for op in module.index.ops.values())


def _numbers(index: Index, value: Value) -> list[int]:
    """Those of a constant; none for any other value."""
    op = index.definition.get(value)
    written = op.form.partition("constant")[2].partition(":")[0] if op else ""
    return [int(number) for number in re.findall(r"(?<![\w.])-?\d+\b", written)]


def _is_hazard(index: Index, op: Op) -> bool:
    if op.name.endswith((".poison", ".undef")):
        return True
    if op.name in _UNINITIALIZED:
        users = index.users_of(op)
        return bool(users) and all(user.name.endswith(("load", "extract", "read")) for user in users)
    if op.name in _ACCESS and len(op.operands) > _ACCESS[op.name]:
        indexed, *indices = op.operands[_ACCESS[op.name] :]
        sizes = parts.shape.split("x") if (parts := types.shaped(indexed.type or "")) else []
        pairs = zip(indices, sizes, strict=False)
        return any(not 0 <= i < int(size) for value, size in pairs if size.isdigit() for i in _numbers(index, value))
    if len(op.operands) != 2 or not (_DIVISION.search(op.name) or _SHIFT.search(op.name)):
        return False
    # Safe by a constant: the operand itself, or one that it was masked with.
    source, divides = index.definition.get(op.operands[1]), _DIVISION.search(op.name)
    masks = ("arith.ori", "arith.maxui") if divides else ("arith.andi", "arith.minui", "arith.remui")
    bounds = source.operands if source and source.name in masks else op.operands[1:]
    bits = types.bits(types.element_of(op.operands[1].type or "i64"))
    known = filter(None, (_numbers(index, value) for value in bounds))
    return not any(all(number if divides else 0 <= number < bits for number in numbers) for numbers in known)
