"""The pass that only MIR has: drop header fields, flags, and the attributes of the embedded IR."""

from collections.abc import Iterator

from reducer.formats.llvm.passes import drop_attributes
from reducer.formats.mir import header, syntax
from reducer.formats.mir.reader import MACHINE_FUNCTION
from reducer.ir import Module, Op, Role
from reducer.passes.contract import Pass, Stage, Tactic
from reducer.passes.text_edits import Simpler, cut, dropped, simplify_each
from reducer.rewrite import Edit
from reducer.syntax import trees

_FLAGS = (
    "nsw", "nuw", "exact", "disjoint", "nneg", "nusw", "inbounds", "nofpexcept", "frame-setup", "frame-destroy",
    "renamable", "dereferenceable", "invariant", "volatile", "killed", "dead",
)  # fmt: skip


def propose(module: Module) -> Iterator[Edit]:
    return simplify_each(module.index.ops.values(), _simplifications)


def _simplifications(op: Op) -> Iterator[Simpler]:
    if op.name == MACHINE_FUNCTION:
        for field in syntax.fields(op.form):
            if field.key not in ("name", "body", "jumpTable", *header.TABLES):
                # A field comes right before its own, which matter only if it is needed.
                for each in (field, *(child for child in field.children if child.key)):
                    yield Simpler(op.form[each.start : each.end].strip(), "", (each.cut(),), field.key)
    elif op.role & (Role.SYMBOL | Role.ALIAS | Role.SETTING):
        yield from drop_attributes.simplifications(op)
    else:
        whole = syntax.tree(op.form)
        yield from (cut(whole, [node]) for node in trees.descendants(whole.nodes) if node.text in _FLAGS)
        for accessed in (node for node in trees.after(whole.nodes, "::") if node.kind == "("):
            yield from (dropped(whole, item) for item in trees.items(accessed.children) if item[0].text == "align")


PASSES = (
    Pass("drop-attributes", propose, Tactic.BULK, Stage.DETAIL, "Drop attributes, flags and locations", guesses=True),
)
