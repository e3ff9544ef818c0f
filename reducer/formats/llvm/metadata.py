"""LLVM's metadata: stripping it, and following it back to the source."""

from collections.abc import Iterable, Iterator
from functools import cache

from reducer.formats.llvm import summary, syntax
from reducer.formats.llvm.reader import USE_ORDER, top_level
from reducer.ir import Module, Op, Role
from reducer.syntax import trees
from reducer.syntax.trees import Nodes

UNREAD = "unread metadata"  # the name of an operation that holds many nodes, one to a line
_DEBUG = ("!dbg", "!DIAssignID", "!llvm.loop", "!heapallocsite")  # attachments that lead to debug information
_DEEPEST_SCOPE = 50


def attachments(nodes: Nodes) -> Iterator[Nodes]:
    """Each `!kind !3` among a statement's own nodes, with the comma before it."""
    for i, node in enumerate(nodes[:-1]):
        if node.kind == "METADATA" and not node.text[1].isdigit() and nodes[i + 1].text[0] == "!":
            is_inline = i + 2 < len(nodes) and nodes[i + 2].kind in ("(", "{") and not nodes[i + 1].text[1:].isdigit()
            yield nodes[i - (i > 0 and nodes[i - 1].text == ",") : i + 2 + is_inline]


def _without(text: str, everything: bool) -> str:
    whole = syntax.tree(text)
    unwanted = (run for run in attachments(whole.nodes) if everything or trees.find(run, *_DEBUG) is not None)
    return whole.changed(map(whole.cut, unwanted))


def strip(module: Module, everything: bool) -> None:
    def stays(op: Op) -> bool:
        if op.name == USE_ORDER:
            return not everything
        if op.role & Role.SETTING:
            return not op.form.startswith(("!", summary.SIGIL) if everything else "!llvm.dbg")
        return not (op.role & Role.WEAK and op.role & Role.CONSTANT)

    module.body.ops = list(filter(stays, module.body.ops))
    for symbol in module.body.ops:
        if symbol.role & Role.SYMBOL and "!" in symbol.form:
            symbol.form = _without(symbol.form, everything)
        for block in symbol.regions[0] if symbol.regions else ():
            block.ops = [op for op in block.ops if not op.role & Role.WEAK or stays(op)]
            for op in block.params + block.ops:
                op.tail = "" if everything or not op.tail else _without(op.tail, everything)


def nodes_by_name(module: Module) -> dict[str, Op]:
    return {op.symbol: op for op in module.body.ops if op.symbol and op.symbol[0] == "!"}


def field(node: Op | None, key: str) -> str:
    """The first token of its value."""
    item = syntax.fields(syntax.tree(node.form).nodes).get(key) if node else None
    return item[2].text if item else ""


def locations(module: Module, ops: Iterable[Op]) -> list[str | None]:
    nodes, unread = nodes_by_name(module), [op.form for op in module.body.ops if op.name == UNREAD]

    @cache
    def node_named(name: str) -> Op | None:
        for text in unread if name.startswith("!") else ():
            if (start := 0 if text.startswith(f"{name} = ") else text.find(f"\n{name} = ")) >= 0:
                end = text.find("\n", start + 1)
                return top_level("", text[start : end if end > 0 else None].strip())
        return nodes.get(name)

    def location(op: Op) -> str | None:
        attached = trees.after(syntax.tree(op.tail).nodes, "!dbg")
        scope = node = node_named(attached[0].text) if attached else None
        for _ in range(_DEEPEST_SCOPE):
            if scope and not field(scope, "file"):
                scope = node_named(field(scope, "scope"))
        file, line = node_named(field(scope, "file")), field(node, "line")
        name, folder = (field(file, key).strip('"') for key in ("filename", "directory"))
        path = name if name.startswith("/") or folder in ("", ".") else f"{folder}/{name}"
        return f"{path}:{line}" if name and line not in ("", "0") else None

    return list(map(location, ops))
