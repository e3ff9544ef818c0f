"""The parts of LLVM's statements, as runs of nodes in their trees."""

from collections.abc import Iterator
from typing import NamedTuple

from reducer.formats import forms
from reducer.ir.format import Unrepairable
from reducer.syntax import trees
from reducer.syntax.trees import Grammar, Nodes, Tree

tree = Grammar(__package__, "tree.lark").tree

CASTS = {
    "trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp",
    "ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast",
}  # fmt: skip
EXPRESSIONS = CASTS | {
    "getelementptr", "splat", "blockaddress", "dso_local_equivalent", "no_cfi", "ptrauth", "add", "sub", "mul",
    "shl", "lshr", "ashr", "and", "or", "xor", "icmp", "fcmp", "select", "extractelement", "insertelement",
    "shufflevector",
}  # fmt: skip
LITERALS = {"null", "undef", "poison", "zeroinitializer", "true", "false"}
LINKAGES = {
    "private", "internal", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr", "common",
    "appending", "dllexport", "hidden", "protected", "dso_local",
}  # fmt: skip
FAST_MATH = {"fast", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"}
_OPENING = ("<", "[", "{")
_WITH_ARGUMENT = {"align", "cc", "section", "gc", "partition", "code_model"}
_WITH_VALUE = {"personality", "prefix", "prologue"}
_HEAD = 2000  # characters of a global: enough for all but its initializer


def type_length(nodes: Nodes, start: int = 0) -> int:
    """How many nodes from this one on make a type."""
    if start >= len(nodes) or nodes[start].kind not in ("SCALAR", "NAMED_TYPE", *_OPENING):
        return 0
    end = start + 1
    while end < len(nodes) and (nodes[end].text in ("*", "addrspace") or nodes[end].kind == "("):
        end += 1
    return end - start


class Typed(NamedTuple):
    before: Nodes
    type: Nodes
    rest: Nodes


def typed(nodes: Nodes) -> Typed:
    """Split at the first type."""
    for start in range(len(nodes)):
        if length := type_length(nodes, start):
            return Typed(nodes[:start], nodes[start : start + length], nodes[start + length :])
    return Typed([], [], nodes)


class Argument(NamedTuple):
    type: Nodes
    attributes: Nodes
    value: Nodes


def argument(item: Nodes) -> Argument:
    """`ptr noundef @g`, say. In a declaration there is no value."""
    _, type_, rest = typed(item)
    start = 0
    for run in attribute_runs(rest):
        is_word = run[0].kind == "WORD" and run[0].text not in LITERALS and run[0].text not in EXPRESSIONS
        if not is_word and not run[0].text.startswith('"'):
            break
        start += len(run)
    return Argument(type_, rest[:start], rest[start:])


def attribute_runs(nodes: Nodes) -> Iterator[Nodes]:
    """Split a row of attributes, such as `noundef align 4 range(i8 0, 2) "a"="b" #0 !dbg !3`."""
    i = 0
    while i < len(nodes):
        first, following = nodes[i], nodes[i + 1] if i + 1 < len(nodes) else None
        length = 1
        if first.text in _WITH_VALUE:
            length = 2 + type_length(nodes, i + 1)
            length += i + length < len(nodes) and nodes[i + length].kind == "("
        elif following and following.text == "=":
            length = 3
        elif following and (first.text in _WITH_ARGUMENT or first.kind == "METADATA" or following.kind == "("):
            length = 2
        yield nodes[i : i + length]
        i += length


def instruction(form: str) -> tuple[Tree, Nodes]:
    """The nodes from the opcode, or its `tail`, on."""
    whole = tree(form)
    has_result = len(whole.nodes) > 1 and whole.nodes[1].text == "="
    return whole, whole.nodes[2:] if has_result else whole.nodes


class Signature(NamedTuple):
    """Of a call, a declaration or a definition."""

    tree: Tree
    before: Nodes  # from `call`, `declare` or `define` up to the type
    type: Nodes  # that it returns
    spelled: Nodes  # the parameters of a function type that a call spells out
    callee: Nodes
    group: trees.Node  # of the arguments
    after: Nodes

    @property
    def arguments(self) -> list[Nodes]:
        return trees.items(self.group.children)

    def with_arguments(self, texts: list[str]) -> trees.Change:
        return self.tree.replace([self.group], f"({forms.commas(texts)})")


def signature(form: str) -> Signature:
    whole, nodes = instruction(form)
    before, type_, rest = typed(nodes)
    spelled = (
        type_[-1:] if len(type_) > 1 and type_[-1].kind == "(" and type_[-2].text not in ("addrspace", "target") else []
    )
    for i, node in enumerate(rest):
        if i and node.kind == "(" and (rest[i - 1].kind != "WORD" or rest[i - 1].text in LITERALS):
            return Signature(whole, before, type_[: len(type_) - len(spelled)], spelled, rest[:i], node, rest[i + 1 :])
    raise Unrepairable


class Global(NamedTuple):
    tree: Tree
    qualifiers: Nodes
    keyword: trees.Node  # `global`, `constant`, `alias` or `ifunc`
    type: Nodes
    initializer: Nodes
    trailing: list[Nodes]  # such as `align 4`


def global_(form: str, whole: bool = True) -> Global | None:
    """If not `whole`, a long initializer is cut short."""
    parsed = tree(form if whole or len(form) <= _HEAD else forms.abridged(form, _HEAD))
    position = trees.find(parsed.nodes, "global", "constant", "alias", "ifunc")
    if position is None or not (parts := trees.items(parsed.nodes[position + 1 :])):
        return None
    _, type_, initializer = typed(parts[0])
    initializer = [node for node in initializer if node.kind != "GROUP"]
    return Global(parsed, parsed.nodes[2:position], parsed.nodes[position], type_, initializer, parts[1:])


def members(value: Nodes) -> list[Typed] | None:
    """Those of a constant array, vector or struct."""
    if len(value) != 1 or value[0].kind not in _OPENING:
        return None
    inner = value[0].children
    is_packed = value[0].kind == "<" and len(inner) == 1 and inner[0].kind == "{"
    return [typed(item) for item in trees.items(inner[0].children if is_packed else inner)]


def fields(node: Nodes) -> dict[str, Nodes]:
    """The `key: value` items of a metadata node such as `!DILocation(line: 3)`."""
    listed = trees.items(node[-1].children) if node else []
    return {item[0].text: item for item in listed if len(item) > 2 and item[1].text == ":"}
