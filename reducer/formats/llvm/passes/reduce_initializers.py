"""Zero the items of initializers, keep only those that are left, and take their expressions apart."""

from collections.abc import Iterator
from itertools import chain

from reducer.formats import forms
from reducer.formats.llvm import expressions, syntax, types
from reducer.formats.llvm.syntax import Typed
from reducer.ir import Module, Op, Role
from reducer.passes.text_edits import Simpler, replaced, simplify_each
from reducer.rewrite import Edit
from reducer.syntax import trees
from reducer.syntax.trees import Tree

_ZEROS = ("zeroinitializer", "null", "0", "false", "0.000000e+00", "0.0")
_MOST_LISTED = 8  # members that are worth listing in a struct of their own


def propose(module: Module) -> Iterator[Edit]:
    data = [op for op in module.body.ops if op.role & Role.DATA]
    return chain(simplify_each(data, _zeroings), simplify_each(data, _extracts), simplify_each(data, _peelings))


def _leaves(member: Typed) -> Iterator[Typed]:
    """The scalars, strings and expressions that are not zero."""
    if (inner := syntax.members(member.rest)) is not None:
        yield from chain.from_iterable(map(_leaves, inner))
    elif member.rest and member.rest[0].text not in _ZEROS:
        yield member


def _zero(whole: Tree, member: Typed) -> str:
    type_ = types.from_nodes(whole, member.type)
    return "null" if type_.kind == "pointer" else types.number(type_, 0) or "zeroinitializer"


def _zeroings(op: Op) -> Iterator[Simpler]:
    parts = syntax.global_(op.form)
    if not parts or not parts.initializer:
        return
    whole = parts.tree
    for leaf in _leaves(Typed([], parts.type, parts.initializer)):
        zeroing = replaced(whole, leaf.rest, _zero(whole, leaf), kind=("zero", op.id))
        yield zeroing._replace(is_telling=leaf.rest != parts.initializer)


def _peelings(op: Op) -> Iterator[Simpler]:
    """A global that holds only an expression can take the type of any operand of it."""
    parts = syntax.global_(op.form)
    if not parts or not parts.initializer:
        return
    whole, initializer = parts.tree, Typed([], parts.type, parts.initializer)
    for inner in reversed(list(expressions.addresses_in(initializer))):
        spelled = whole.source([*inner.type, *inner.rest])
        yield replaced(whole, [*parts.type, *parts.initializer], spelled, kind="operand")
    for leaf in _leaves(initializer):
        yield from (replaced(whole, old, new, kind="operand") for old, new in expressions.shortcuts(whole, leaf))


def _extracts(op: Op) -> Iterator[Simpler]:
    """With opaque pointers, nothing else cares for a global's type."""
    parts = syntax.global_(op.form)
    if not parts or not (members := syntax.members(parts.initializer)):
        return
    whole, everything = parts.tree, [*parts.type, *parts.initializer]
    type_, leaves = types.from_nodes(whole, parts.type), list(_leaves(Typed([], parts.type, parts.initializer)))

    def spelled(member: Typed) -> str:
        return whole.source([*member.type, *member.rest])

    filled = [member for member in members if next(_leaves(member), None)]
    if not leaves:
        yield replaced(whole, parts.initializer, "zeroinitializer", kind="empty")
        return
    if len(leaves) == 1 and not op.role & Role.INTRINSIC:
        yield replaced(whole, everything, spelled(leaves[0]), kind="one member")
    elif len(leaves) <= _MOST_LISTED and not op.role & Role.INTRINSIC:
        struct = forms.commas(whole.source(leaf.type) for leaf in leaves)
        yield replaced(whole, everything, f"{{ {struct} }} {{ {forms.commas(map(spelled, leaves))} }}", kind="flat")
    if type_.kind == "array":
        halves = [members[: len(members) // 2], members[len(members) // 2 :]] if len(members) > 1 else []
        for kept in [filled] if len(filled) < len(members) else halves:
            shorter = types.sequence(type_, len(kept), type_.members[0].text)
            yield replaced(whole, everything, f"{shorter} [{forms.commas(map(spelled, kept))}]", kind="fewer items")
    for level in trees.levels(parts.initializer):
        for member in map(syntax.typed, trees.items(level)):
            if syntax.members(member.rest) and member.type and not next(_leaves(member), None):
                yield replaced(whole, member.rest, "zeroinitializer", kind="empty")
