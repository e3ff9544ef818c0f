"""Give plain types to what no value has the type of: variables, external globals and the strides of addresses."""

from collections.abc import Iterator

from reducer.formats.llvm import syntax, types
from reducer.ir import Module, Op, Role
from reducer.passes.text_edits import Simpler, replaced, simplify_each
from reducer.rewrite import Edit
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND

_AGGREGATES = ("struct", "array", "named", "vector")


def propose(module: Module) -> Iterator[Edit]:
    if module.format.signatures.typed_addresses:
        return iter(())
    return simplify_each(module.index.ops.values(), lambda op: _simpler(module, op))


def _simpler(module: Module, op: Op) -> Iterator[Simpler]:
    if op.role & Role.DATA and (parts := syntax.global_(op.form)):
        is_blank = not parts.initializer or parts.initializer[0].text == "zeroinitializer"
        if is_blank and types.from_nodes(parts.tree, parts.type).kind in _AGGREGATES:
            yield replaced(parts.tree, parts.type, "i64" if parts.initializer else "i8", kind="global")
    elif op.name == "alloca":
        whole, nodes = syntax.instruction(op.form)
        type_ = types.from_nodes(whole, allocated := syntax.typed(nodes).type)
        is_indexed = any(
            user.name == "getelementptr" and user.operands[1].literal for user in module.users(op) if user.operands[1:]
        )
        accessed = {
            user.results[0].type if user.name == "load" else user.operands[0].type
            for user in module.users(op)
            if user.name in ("load", "store")
        }
        if type_.kind in _AGGREGATES and not is_indexed:
            plain = (accessed.pop() if len(accessed) == 1 else None) or "i64"
            yield from [replaced(whole, allocated, plain, kind="alloca")] if plain != type_.text else []
        if type_.kind == "array" and type_.length > 1 and not is_indexed:
            yield replaced(whole, allocated, types.sequence(type_, 1, type_.members[0].text), kind="shorter")
    elif op.name == "getelementptr":
        yield from _of_address(op)


def _of_address(op: Op) -> Iterator[Simpler]:
    whole, nodes = syntax.instruction(op.form)
    stride, _, *indices = trees.items(nodes)
    type_ = syntax.typed(stride).type
    if types.from_nodes(whole, type_).kind not in _AGGREGATES or not indices:
        return
    # The indices after the second are constants of the form, unless they vary.
    if not any(trees.holds(index, OPERAND) for index in indices[1:]):
        changes = (whole.replace(type_, "i8"), *map(whole.drop, indices[1:]))
        yield Simpler(whole.source(type_), "i8", changes, "stride")
