"""MLIR's own invariants. Each repair leaves alone what no edit has touched."""

from math import prod

from reducer.formats.mlir import constants, dialects, syntax, types
from reducer.formats.mlir.dialects import func
from reducer.formats.mlir.dialects.records import Structure
from reducer.formats.mlir.reader import RESOURCES
from reducer.ir import Module, Op, Value
from reducer.syntax.holes import RESULT

_ALIGNMENT_BYTES = 4  # a blob starts with its alignment


def spelling(module: Module, source: Module) -> None:
    """Custom syntax depends on where an operation stands, and on what is left of it."""
    renamed: dict[Value, Value] = {}
    ops, before = module.walk(), source.index.ops
    for op in ops:
        if op.id in before and before[op.id].form == op.form:
            continue
        if op.results and not op.form.startswith(RESULT + ":") and op.form.count(RESULT) == len(op.results):
            # What is left of a group such as %0:3 needs names of its own.
            renamed |= {value: Value("", value.type) for value in op.results if "#" in value.name}
        func.qualify(op)
        if op.form == op.name and op.parent and op is op.block.terminator and _implies_yield(op.parent):
            op.block.ops.pop()
    for op in ops if renamed else ():
        op.rename(renamed)


def _implies_yield(op: Op) -> bool:
    return dialects.known(op.name).structure in (Structure.LOOP, Structure.CONDITIONAL) and not syntax.is_generic(op)


def resources(module: Module, source: Module) -> None:
    """Cut each blob to the bytes that its constants still hold."""
    blobs = [blob for op in module.body.ops if op.name == RESOURCES for blob in op.nested()]
    holders = [op for op in module.walk() if "dense_resource" in op.form] if blobs else []
    before = source.index.ops
    changed = [op for op in holders if op.id in before and before[op.id].results != op.results]
    for blob in blobs if changed else ():
        users = [op for op in holders if (blob.symbol or "").strip('"') in module.format.symbols.mentions([op])]
        sizes = list(map(_bytes, users))
        if any(op in changed for op in users) and all(sizes):
            end = blob.form.index('"0x') + len('"0x') + 2 * (_ALIGNMENT_BYTES + max(sizes))
            blob.form = blob.form[:end] + '"' if end < len(blob.form) else blob.form


def _bytes(op: Op) -> int:
    """0 where they are not known."""
    type_ = (op.results[0].type if constants.literal(op) else None) or ""
    return prod(types.static_shape(type_)) * -(-types.bits(types.element_of(type_)) // 8)
