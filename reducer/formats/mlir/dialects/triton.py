"""Triton's dialects, before and after layouts are assigned."""

from collections.abc import Iterator
from math import prod

from reducer.formats import forms
from reducer.formats.mlir import syntax, types
from reducer.formats.mlir.dialects.records import Dialect, Known, define, named_axes
from reducer.formats.mlir.dialects.results import FIXED_RESULT, HIDDEN
from reducer.ir import Op, Value
from reducer.ir.format import Retyping, Scope, Unrepairable
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND
from reducer.syntax.trees import Change, Nodes, Tree

PREFIXES = ("tt", "ttg", "triton_gpu", "ttng", "triton_nvidia_gpu", "amdg")
_OF_MODULES = ("num-ctas", "num-warps", "target", "threads-per-warp")
_WITH_HIDDEN_RESULTS = ("async_", "tc_gen5", "tmem_store", "buffer_load_to_local")
_OF_NUMBER_FORMATS = ("dot_scaled", "fp4_to_fp", "scaled_upcast", "upcast_mxfp")


def _pointee(type_: str) -> str | None:
    """What a pointer, or a tensor of them, loads."""
    whole = syntax.tree(types.element_of(type_))
    if len(whole.nodes) != 2 or whole.nodes[0].text != "!tt.ptr":
        return None
    return types.with_element(type_, whole.source(trees.items(whole.nodes[1].children)[0]))


def _opaque(type_: str, scope: Scope) -> Value | None:
    """Before layouts are assigned, a kernel with a tensor argument verifies but cannot be lowered."""
    parts = types.shaped(type_)
    if not parts or parts.kind != "tensor" or (parts.layout and not scope.is_launched):
        return scope.argument(type_)
    if not (scalar := scope.argument(parts.element)):
        return None
    splat = scope.place(define("tt.splat", f" {OPERAND} : {parts.element} -> {type_}", type_, scalar))
    count = prod(types.static_shape(type_))
    if not scope.is_launched or not _pointee(type_) or count == 1 or parts.layout:
        return splat
    flat, offsets = f"tensor<{count}xi32>", types.with_element(type_, "i32")
    lanes = scope.place(define("tt.make_range", f" {{end = {count} : i32, start = 0 : i32}} : {flat}", flat))
    if offsets != flat:
        lanes = scope.place(define("tt.reshape", f" {OPERAND} : {flat} -> {offsets}", offsets, lanes))
    return scope.place(define("tt.addptr", f" {OPERAND}, {OPERAND} : {type_}, {offsets}", type_, splat, lanes))


def _store(value: Value, scope: Scope) -> list[Op]:
    type_ = value.type or ""
    element = types.element_of(type_)
    operands: tuple[Value | None, ...]
    if stored := _pointee(type_):
        operands = value, _opaque(stored, scope)
    elif element == "i1":  # a store of it verifies, but crashes the lowering; so it becomes a mask
        stored, type_ = types.with_element(type_, "i8"), types.with_element(type_, "!tt.ptr<i8>")
        operands = _opaque(type_, scope), _opaque(stored, scope), value
    elif syntax.is_numeric(element) and element != "index" and type_[0] != "!":
        type_ = types.with_element(type_, f"!tt.ptr<{element}>")
        operands = _opaque(type_, scope), value
    else:
        return []
    form = f"tt.store {forms.commas([OPERAND] * len(operands))} : {type_}"
    return [Op("tt.store", form, operands=tuple(filter(None, operands)))]


def _fit_range(op: Op, retyping: Retyping) -> None:
    type_ = retyping.values.get(op.results[0], op.results[0]).type or ""
    if types.element_of(type_) != "i32" or len(types.sizes(type_)) != 1:
        raise Unrepairable
    whole, found = syntax.tree(op.form), syntax.attributes(op.form)
    bounds = {"start": "0", "end": types.sizes(type_)[0]}
    op.form = whole.changed(whole.replace(found[key].value[:1], text) for key, text in bounds.items())


def _keep_elements(op: Op, retyping: Retyping) -> None:
    """Its attributes say how the bits of each operand are read, and the verifier does not hold them to the types."""
    for value in (*op.operands, *op.results):
        if types.elements(value.type or "") != types.elements(retyping.values.get(value, value).type or ""):
            raise Unrepairable


def _keep_bytes(op: Op, retyping: Retyping) -> None:
    """The verifier takes a product of wider integers, but no front end makes one and no target has one."""
    if types.element_of(op.operands[0].type or "") == "i8":
        _keep_elements(op, retyping)


def _one_for_each_thread(whole: Tree, layout: Nodes) -> Iterator[tuple[Nodes, Change]]:
    for entry in (entry for group in layout if group.kind == "{" for entry in syntax.entries(group)):
        counts = syntax.listed(entry.value) or []
        if entry.key == "sizePerThread" and any(count[0].text != "1" for count in counts):
            yield entry.item, whole.replace(entry.item, f"{entry.key} = [{forms.commas('1' * len(counts))}]")


DIALECT = Dialect(
    {
        "tt.load": Known(
            result=lambda text: _pointee(text.trailing[0]) if text.trailing else None, required_operands=1
        ),
        "tt.store": Known(required_operands=2),
        "tt.dot": Known(axes=named_axes("mk", "kn", "mn", "mn"), refit=_keep_bytes),
        "ttng.warp_group_dot": Known(axes=named_axes("mk", "kn", "mn", "mn")),
        "tt.make_range": Known(refit=_fit_range),
        "tt.get_*": FIXED_RESULT,
        **{f"{prefix}.{start}*": HIDDEN for prefix in PREFIXES for start in _WITH_HIDDEN_RESULTS},
        **{f"{prefix}.{start}*": Known(refit=_keep_elements) for prefix in PREFIXES for start in _OF_NUMBER_FORMATS},
        "ttng.tc_gen5_mma_scaled": HIDDEN._replace(refit=_keep_elements),
    },
    plain=True,
    needed=frozenset(
        {
            "start",
            "end",
            "order",
            "num",
            "pure",
            "libname",
            "libpath",
            "symbol",
            *(f"{prefix}.{name}" for prefix in ("ttg", "triton_gpu") for name in _OF_MODULES),
        }
    ),
    function="tt.func",
    opaque=_opaque,
    undefined=("ub.poison", ":"),
    sink=_store,
    simpler_attribute=_one_for_each_thread,
)
