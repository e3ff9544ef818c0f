"""Rewrite an LLVM instruction for narrower vectors, arrays and integers."""

import re
from collections.abc import Mapping

from reducer.formats import forms
from reducer.formats.llvm import types
from reducer.formats.llvm.instruction import CASTS
from reducer.ir import Op, Value
from reducer.ir.format import Unrepairable

_FIXED = ("switch", "callbr", "extractvalue", "insertvalue", "cmpxchg", "landingpad", "va_arg")
_MASK = re.compile(r"<(\d+) x i32> (<[^<>]*>|\w+|splat \([^()]*\))$")


def retype(op: Op, changed: Mapping[Value, Value]) -> None:
    held = [*op.operands, *op.results]
    fates = {value.type: changed[value].type or "" for value in held if value in changed}
    if not fates:
        return
    if op.name in _FIXED or " asm " in op.form or "* " in op.form:
        raise Unrepairable
    pairs = [(value.type, changed.get(value, value).type or "") for value in held if value.type]
    if op.name in CASTS and len(pairs) == 2:
        _check_cast(op.name, pairs[0][1], pairs[1][1])
    mask = _MASK.search(op.form) if op.name == "shufflevector" else None
    if op.name in ("call", "invoke", "load"):
        pairs = pairs[len(op.operands) :] + pairs[: len(op.operands)]  # the result's type is written first
    # A type that belongs to no value, such as that of a constant index, must stay.
    followed = rf"(?= (?:[\w()]+ )*?[{forms.OPERAND}{forms.RESULT}{forms.PARAMS}@]|, ptr|$)"
    head = op.form[: mask.start()] if mask else op.form
    op.form = forms.replace_types(head, pairs, r"(?<![\w.%@])(?<! x )", followed)
    if mask:
        op.form += _mask(mask, pairs)
    if op.symbol and op.symbol.startswith("@llvm."):
        _remangle(op, fates)


def _check_cast(opcode: str, source: str, result: str) -> None:
    growth = types.element_bits(result) - types.element_bits(source)
    volumes = {types.length(type_) * types.element_bits(type_) for type_ in (source, result)}
    if (
        (opcode.endswith("ext") and growth <= 0)
        or (opcode.endswith("trunc") and growth >= 0)
        or (len(volumes) > 1 if opcode == "bitcast" else types.length(source) != types.length(result))
    ):
        raise Unrepairable


def _mask(mask: re.Match[str], pairs: list[tuple[str, str]]) -> str:
    before, after = map(types.length, pairs[0])
    size = types.length(pairs[2][1]) if len(pairs) > 2 else int(mask[1])

    def lane(index: re.Match[str]) -> str:
        vector, position = divmod(int(index[0]), before)
        return str(vector * after + position % after)

    lanes = types.convert(mask[2], "", f"<{size} x i32>") or "zeroinitializer"
    return f"<{size} x i32> " + re.sub(r"(?<=i32 )\d+", lane, lanes)


def _mangled(type_: str) -> str:
    element = types.element_of(type_)
    name = element if types.is_integer(element) else f"f{types.element_bits(element)}"
    return name if element == type_ else f"{'nx' * ('vscale' in type_)}v{types.length(type_)}{name}"


def _remangle(call: Op, fates: Mapping[str | None, str]) -> None:
    """Only an overloaded intrinsic takes other types, and its name spells them."""
    assert call.symbol
    suffixes = {_mangled(old or ""): _mangled(new) for old, new in fates.items()}
    parts = call.symbol.split(".")
    if not suffixes.keys() & parts or re.search(r"\.(?:bswap|fptrunc|mem\w+|amdgcn|nvvm|x86|aarch64)\.", call.symbol):
        raise Unrepairable
    symbol = ".".join(suffixes.get(part, part) for part in parts)
    call.form, call.symbol = call.form.replace(call.symbol, symbol), symbol
