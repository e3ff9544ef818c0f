"""Drop attributes, flags and locations."""

from collections.abc import Iterator

from reducer.formats.llvm import metadata, syntax
from reducer.ir import Module, Op, Role
from reducer.passes.text_edits import Simpler, cut, replaced, simplify_each, string_pieces
from reducer.rewrite import Edit
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND
from reducer.syntax.trees import Change, Nodes, Tree

_FLAGS = syntax.FAST_MATH | {
    "nsw", "nuw", "nusw", "exact", "inbounds", "disjoint", "nneg", "samesign", "volatile", "weak", "syncscope",
    "sideeffect", "alignstack", "inteldialect",
}  # fmt: skip
_STAYS = {
    "define", "declare", "call", "invoke", "callbr", "external", "extern_weak", "addrspace", "elementtype", "inalloca",
    "swifterror", "preallocated", "...", ",",
}  # fmt: skip


def propose(module: Module) -> Iterator[Edit]:
    return simplify_each(module.index.ops.values(), simplifications)


def simplifications(op: Op) -> Iterator[Simpler]:
    tail = syntax.tree(op.tail)
    for run in metadata.attachments(tail.nodes):
        yield cut(tail, run, kind=run[1].text)._replace(part="tail")
    if op.role & Role.ALIAS:
        yield from _of_group(op)
    elif op.role & Role.SETTING:
        yield from _of_setting(op)
    elif op.name == "global":
        yield from _of_global(op)
    elif op.name in ("define", "declare") or op.role & Role.CALL:
        yield from _of_signature(op)
    elif op.name == "argument":
        whole = syntax.tree(op.form)
        yield from _attributes(whole, syntax.argument(whole.nodes).attributes)
    elif not op.role & Role.WEAK:
        yield from _of_instruction(op)


def _attributes(whole: Tree, nodes: Nodes) -> Iterator[Simpler]:
    for run in syntax.attribute_runs(nodes):
        if run[0].text not in _STAYS:
            yield cut(whole, run, kind=run[0].text)
        if run[0].text == '"target-features"':
            yield from string_pieces(run[-1].text, run[-1].start, ",", kind=run[0].text)


def _of_group(op: Op) -> Iterator[Simpler]:
    if op.symbol and op.symbol[0] == "#":
        whole = syntax.tree(op.form)
        runs = list(syntax.attribute_runs(whole.nodes[-1].children))
        # The last one goes with the group, or an empty group would be left.
        yield from (
            each for each in _attributes(whole, whole.nodes[-1].children) if len(runs) > 1 or each.old[:1] in "+-"
        )


def _of_setting(op: Op) -> Iterator[Simpler]:
    whole = syntax.tree(op.form)
    if trees.holds(whole.nodes[:2], "datalayout"):
        yield from string_pieces(whole.nodes[-1].text, whole.nodes[-1].start, "-", kind="datalayout")


def _of_global(op: Op) -> Iterator[Simpler]:
    if parts := syntax.global_(op.form):
        yield from _attributes(parts.tree, parts.qualifiers)
        yield from _trailing(parts.tree, parts.trailing if op.role & Role.DATA else [])


def _trailing(whole: Tree, items: list[Nodes]) -> Iterator[Simpler]:
    return (Simpler(whole.source(item), "", (whole.drop(item),), item[0].text) for item in items)


def _of_signature(op: Op) -> Iterator[Simpler]:
    parts = syntax.signature(op.form)
    whole = parts.tree
    yield from _attributes(whole, parts.before)
    for item in parts.arguments:
        if item[0].text != "metadata":
            yield from _attributes(whole, syntax.argument(item).attributes)
    after = parts.after[:-1] if op.name == "define" else parts.after[: trees.find(parts.after, "to", "[")]
    handles_exceptions = any(inner.role & (Role.PINNED | Role.UNWINDS) for inner in op.nested())
    yield from (each for each in _attributes(whole, after) if each.kind != "personality" or not handles_exceptions)
    if parts.callee[0].text == "asm":
        yield from (cut(whole, [node]) for node in parts.callee if node.text in _FLAGS)
        lines, constraints = (node for node in parts.callee if node.kind == "STRING")
        yield from string_pieces(lines.text, lines.start, "\\0A", kind="assembly")
        if lines.text != '""':
            yield replaced(whole, [lines], '""', kind="all assembly")
        clobbers = string_pieces(constraints.text, constraints.start, ",", kind="clobber")
        yield from (each for each in clobbers if each.old.startswith("~"))


def _of_instruction(op: Op) -> Iterator[Simpler]:
    whole, nodes = syntax.instruction(op.form)
    yield from (cut(whole, run) for run in syntax.attribute_runs(nodes) if run[0].text in _FLAGS)
    if not trees.holds(nodes[:2], "atomic"):
        yield from _trailing(whole, [item for item in trees.items(nodes) if item[0].text == "align"])
    if op.name == "landingpad" and len(clauses := syntax.typed(nodes).rest) > 1:
        yield Simpler(
            whole.source(clauses), "cleanup", (Change(nodes[-len(clauses) - 1].end, len(op.form), " cleanup"),)
        )
    elif op.name in ("catchpad", "cleanuppad") and nodes[-1].children and not trees.holds(nodes[-1:], OPERAND):
        yield replaced(whole, nodes[-1:], "[]")
