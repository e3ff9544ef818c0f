"""Rewrite an MLIR operation for smaller shapes and simpler elements."""

import re
import sys
from collections.abc import Mapping
from math import prod

from reducer.formats import forms
from reducer.formats.mlir import dialects, types
from reducer.ir import Op, Role, Value
from reducer.ir.format import Unrepairable

_ALIGNMENT_BYTES = 4  # a blob starts with its alignment


def retype(op: Op, changed: Mapping[Value, Value]) -> None:
    values = [*op.operands, *(value for edge in op.edges for value in edge.values), *op.results]
    values += [param.results[0] for region in op.regions for block in region[:1] for param in block.params]
    pairs = [(value.type, changed.get(value, value).type or "") for value in values if value.type]
    if op.operands and op.results:
        _check_cast(op, *(changed.get(value, value).type or "" for value in (op.operands[0], op.results[0])))
    op.form = forms.replace_types(op.form, pairs, r"(?<![\w.<])", r"(?![\w.])", skip=r"\{[^{}]* = [^{}]*\}")
    if op.results and op.results[0] in changed:
        _fit_result(op, op.results[0].type or "", changed[op.results[0]].type or "")
    _fit_indices(op, pairs)


def _check_cast(op: Op, source: str, result: str) -> None:
    growth = types.bits(types.element_of(result)) - types.bits(types.element_of(source))
    if (
        (dialects.WIDENS.search(op.name) and growth <= 0)
        or (dialects.NARROWS.search(op.name) and growth >= 0)
        or (dialects.BITCASTS.search(op.name) and growth)
        or (op.name in dialects.RESHAPES and prod(types.sizes(source)) != prod(types.sizes(result)))
    ):
        raise Unrepairable


def _fit_result(op: Op, old: str, new: str) -> None:
    if op.name == "tt.make_range":
        if new != types.with_element(new, "i32"):
            raise Unrepairable
        op.form = re.sub(r"start = -?\d+", "start = 0", re.sub(r"end = -?\d+", f"end = {types.sizes(new)[0]}", op.form))
    elif op.name.startswith("tt.get_") or op.name.endswith(("vector.shuffle", "get_global")):
        raise Unrepairable
    elif op.role & Role.CONSTANT:
        # The type is in the attribute too, where the syntax has it there.
        op.form = re.sub(rf"(?<= : ){re.escape(old)}(?![\w.])", lambda _: new, op.form)
        _fit_constant(op, new, types.element_of(old) != types.element_of(new))


def _fit_constant(op: Op, type_: str, new_element: bool) -> None:
    element, sizes = types.element_of(type_), types.sizes(type_)
    one = "1.0" if types.FLOAT.fullmatch(element) else "1"
    if new_element:
        op.form = re.sub(r"\b0x[0-9A-Fa-f]+(?=>| :)|(?<![\w.+-])-?\d{3,}(?=>| :)", one, op.form)
    if found := re.search(r'dense<(?=[\["])', op.form):
        end = forms.closing(op.form, found.end() - 1)
        elements = re.findall(r"[-\w.+]+", op.form[found.end() : end]) if op.form[found.end()] == "[" else []
        if not elements or new_element or not sizes:
            elements, sizes = [one], []
        for size in reversed(sizes):
            elements = [f"[{forms.commas(elements[i : i + size])}]" for i in range(0, len(elements), size)]
        op.form = f"{op.form[: found.end()]}{elements[0]}>{op.form[end:]}"


def trim_resources(ops: list[Op]) -> None:
    """Cut each blob to the bytes that its constants still hold."""
    needed: dict[str | None, int] = {}
    for op in (op for op in ops if "dense_resource<" in op.form):
        for name in re.findall(r"dense_resource<([^>]+)>", op.form):
            type_ = (op.results[0].type if op.role & Role.CONSTANT else None) or ""
            size = prod(types.sizes(type_)) * -(-types.bits(types.element_of(type_)) // 8) if type_ else sys.maxsize
            needed[name] = max(size, needed.get(name, 0))
    for blob in (op for op in ops if op.symbol in needed and op.role & Role.ALIAS):
        end = blob.form.index('"0x') + len('"0x') + 2 * (_ALIGNMENT_BYTES + needed[blob.symbol])
        blob.form = blob.form[:end] + '"' if end < len(blob.form) else blob.form


def _fit_indices(op: Op, pairs: list[tuple[str, str]]) -> None:
    """Static sizes follow their axes, and static positions stay inside them."""
    resized = {
        before: after
        for old, new in pairs
        for before, after in zip(types.sizes(old), types.sizes(new), strict=True)
        if before != after
    }
    if not resized or op.role & Role.CONSTANT:
        return
    if op.name.endswith(("_slice", ".subview", ".expand_shape")):
        op.form = re.sub(r"(?<=[\[ ])\d+(?=[,\]])", lambda m: str(resized.get(int(m[0]), m[0])), op.form)
    elif op.name in ("vector.insert", "vector.extract"):
        limit = min(resized.values()) - 1
        op.form = re.sub(r"(?<=[\[ ])\d+(?=[,\]])", lambda m: str(min(int(m[0]), limit)), op.form)
