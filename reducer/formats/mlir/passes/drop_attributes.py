"""Drop attributes, flags and locations."""

from collections.abc import Iterator

from reducer.formats.mlir import constants, dialects, locations, syntax, types
from reducer.formats.mlir.dialects import conventions
from reducer.formats.mlir.reader import RESOURCE
from reducer.ir import Module, Op, Role
from reducer.passes.text_edits import Simpler, cut, dropped, replaced, simplify_each, string_pieces
from reducer.rewrite import Edit
from reducer.syntax import trees
from reducer.syntax.holes import HOLES
from reducer.syntax.trees import Change, Node, Nodes, Tree

# The words that hold custom syntax together.
_GRAMMAR = {
    "to",
    "into",
    "from",
    "step",
    "in",
    "as",
    "else",
    "do",
    "case",
    "default",
    "ins",
    "outs",
    "attributes",
    "loc",
}
_LONG_STRING = 24  # characters


def propose(module: Module) -> Iterator[Edit]:
    return simplify_each(module.index.ops.values(), _simplifications)


def _simplifications(op: Op) -> Iterator[Simpler]:
    if op.role & Role.SETTING or op.name == RESOURCE:
        return
    if op.tail:
        yield Simpler(op.tail, "", (Change(0, len(op.tail), ""),), "loc", "tail")
    whole, nodes = syntax.statement(op.form)
    if op.role & Role.ALIAS:
        yield from _of_value(whole, nodes[2:]) if op.form[0] == "#" else ()
        return
    yield from (cut(whole, run, kind="loc") for run in locations.written(nodes))
    yield from _of_constant(op, whole)
    if not syntax.is_generic(op) and not op.role & Role.PARAMETER:
        yield from _clauses(op, whole, nodes)
    # A function's results have their dictionaries in its parentheses.
    for level in (nodes, *(node.children for node in nodes if node.kind == "(" and op.role & Role.SYMBOL)):
        for group in syntax.dictionaries(level):
            yield from _of_dictionary(whole, group)


def _of_dictionary(whole: Tree, group: Node) -> Iterator[Simpler]:
    for key, item, value in syntax.entries(group) if not trees.holds(group.children, *HOLES) else ():
        if key not in dialects.NEEDED:
            yield dropped(whole, item, kind=key)
            yield from _of_value(whole, value)


def _of_value(whole: Tree, value: Nodes) -> Iterator[Simpler]:
    """An attribute of any dialect is a tree of lists, `key = value` fields and strings."""
    if not value:
        return
    head = value[0]
    if head.kind == "STRING" and len(head.text) > _LONG_STRING:
        yield replaced(whole, [head], '""', kind="string")
        yield from string_pieces(head.text, head.start, ",", kind="piece")
    elif head.kind == "{":
        yield from _of_dictionary(whole, head)
    elif head.kind == "[":
        yield from _of_list(whole, head, "list")
    elif head.text == "loc" and len(value) > 1:
        yield from _of_location(whole, value[1])
    elif head.text[0] == "#" and len(value) > 1 and value[1].kind == "<":
        if own := dialects.of(head.text).simpler_attribute:
            yield from (
                Simpler(whole.source(old), change.text, (change,)) for old, change in own(whole, value[1].children)
            )
        else:
            yield from _of_list(whole, value[1], head.text)


def _of_list(whole: Tree, group: Node, name: str) -> Iterator[Simpler]:
    for item in trees.items(group.children):
        if len(item) > 2 and item[1].text == "=":
            yield dropped(whole, item, kind=(name, item[0].text))
            yield from _of_value(whole, item[2:])
        elif item[0].kind != "NUMBER":  # a list of numbers has one for each axis or operand
            yield dropped(whole, item, kind=(name, "item"))
            yield from _of_value(whole, item)


def _of_location(whole: Tree, group: Node) -> Iterator[Simpler]:
    inner = group.children
    if len(inner) > 1:
        yield replaced(whole, inner, "unknown", kind="unknown location")
        parts = (node for node in trees.descendants(inner[1:]) if node.text.startswith("#loc"))
        yield from (replaced(whole, inner, part.text, kind="part of a location") for part in parts)
    for node in inner:
        if node.kind == "[":
            yield from _of_list(whole, node, "fused")
        elif node.kind == "<":
            yield from _of_value(whole, node.children)


def _clauses(op: Op, whole: Tree, nodes: Nodes) -> Iterator[Simpler]:
    """A keyword of custom syntax, alone or with its `(...)`, `<...>` or `= value`."""
    is_known = dialects.of(op.name).plain and not op.role & Role.SYMBOL
    is_declaration = op.role & Role.SYMBOL and not op.regions and conventions.FUNCTION.search(op.name)
    for i, node in enumerate(nodes[1:], 1):
        following = nodes[i + 1] if i + 1 < len(nodes) else node
        if node.kind == "SYMBOL" and i == 1 and op.role & Role.CONTAINER and not op.role & Role.SYMBOL:
            yield cut(whole, [node], kind="name")
        is_value = nodes[i - 1].text in ("=", ":", "->")
        if (
            node.kind != "WORD"
            or node.text[0] in "#!"
            or node.text in _GRAMMAR
            or is_value
            or syntax.type_length(nodes, i)
        ):
            continue
        if following.text == "=":
            if node.text in dialects.NEEDED:
                continue
            start = i - (nodes[i - 1].text == ",")
            clause = nodes[start : i + 3 + (i + 3 < len(nodes) and nodes[i + 3].kind == "<")]
        elif (is_known and node.text not in conventions.OPTIONAL_CLAUSES) or is_declaration:
            continue
        else:
            clause = nodes[i : i + 1 + (following.kind in ("(", "<", "["))]
        if not trees.holds(clause, *HOLES) and not syntax.is_region(following) and not op.role & Role.CONSTANT:
            yield cut(whole, clause, kind=node.text)


def _of_constant(op: Op, whole: Tree) -> Iterator[Simpler]:
    if not (literal := constants.literal(op)) or not op.results:
        return
    stated = trees.after(next(level for level in trees.levels(whole.nodes) if literal[0] in level), ":")
    element = types.element_of(whole.source(stated[: syntax.type_length(stated)]))
    element = element if syntax.is_numeric(element) else types.element_of(op.results[0].type or "")
    if not syntax.is_numeric(element) or element == "i1":
        return
    numbers = constants.numbers(literal)
    has_zero = any(not number.strip("0.e+") for number in numbers)
    # An index of 0 lets what it indexes shrink to one element.
    new = constants.spelled(0 if has_zero or (element == "index" and numbers != ["1"]) else 1, element)
    yield replaced(whole, literal, new if len(literal) == 1 else f"dense<{new}>")
    if element == "index" and len(literal) == 1 and new == "0" and not has_zero:
        yield replaced(whole, literal, "1", kind="one")
