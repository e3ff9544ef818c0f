"""Take an instruction's tree apart, once for each distinct form."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from reducer.formats.llvm import syntax, types
from reducer.formats.llvm.types import Type
from reducer.ir import Op, Value
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND
from reducer.syntax.trees import Nodes, Tree

Attributes = Mapping[str, Nodes]  # by name: what is in its parentheses, or follows it
NO_TYPE = types.parse("")
_ORDERINGS = {"unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst", "syncscope"}


class Operand(NamedTuple):
    type: Type
    text: str  # a hole, a constant, or nothing where only a type is written
    attributes: Attributes
    copied: Type | None = None  # what is passed `byval`
    pointee: Type | None = None  # what `sret` or `byref` says is there


class Decoded(NamedTuple):
    words: tuple[str, ...]  # the opcode, and all that precedes the first type
    operands: tuple[Operand, ...]
    to: Type = NO_TYPE  # of a cast
    align: int = 0

    @property
    def flags(self) -> frozenset[str]:
        return frozenset(self.words[1:])


class Signature(NamedTuple):
    returns: Operand
    operands: tuple[Operand, ...]
    callee: str
    fixed: tuple[Type, ...] | None  # for a variadic function, the types before the dots
    attributes: Attributes
    bundles: tuple[tuple[str, tuple[Operand, ...]], ...] = ()


def attributes_of(nodes: Nodes) -> Attributes:
    runs = syntax.attribute_runs(nodes)
    return {run[0].text: run[1].children if len(run) == 2 and run[1].kind == "(" else run[1:] for run in runs}


def _operand(whole: Tree, item: Nodes, otherwise: Type) -> Operand:
    type_, attributes, value = syntax.argument(item)
    value = value[: trees.find(value, *_ORDERINGS)]
    stated = attributes_of(attributes)
    pointees = stated.get("byval"), stated.get("sret") or stated.get("byref")
    copied, pointee = (types.from_nodes(whole, nodes) if nodes else None for nodes in pointees)
    return Operand(types.from_nodes(whole, type_) if type_ else otherwise, whole.source(value), stated, copied, pointee)


def decode_nodes(whole: Tree, words: Nodes, nodes: Nodes) -> Decoded:
    to, align, operands = NO_TYPE, 0, list[Operand]()
    if words[0].text in syntax.CASTS:
        target = trees.after(nodes, "to")
        nodes, to = nodes[: -len(target) - 1], types.from_nodes(whole, target)
    for item in trees.items(nodes):
        if item[0].text == "align":
            align = int(item[1].text)
        elif item[0].text != "addrspace":
            operands.append(_operand(whole, item, operands[-1].type if operands else NO_TYPE))
    return Decoded(tuple(word.text for word in words if word.kind == "WORD"), tuple(operands), to, align)


@lru_cache(maxsize=1 << 14)
def decode(form: str) -> Decoded:
    whole, nodes = syntax.instruction(form)
    words = syntax.typed(nodes).before or nodes
    return decode_nodes(whole, words, nodes[len(words) :])


@lru_cache(maxsize=1 << 14)
def decode_signature(form: str) -> Signature:
    parts = syntax.signature(form)
    whole = parts.tree
    declared = trees.items(parts.spelled[0].children) if parts.spelled else parts.arguments
    is_variadic = bool(declared) and declared[-1][-1].text == "..."
    fixed = tuple(types.from_nodes(whole, syntax.typed(item).type) for item in declared[:-1]) if is_variadic else None
    operands = tuple(_operand(whole, item, NO_TYPE) for item in parts.arguments if syntax.typed(item).type)
    returns = Operand(types.from_nodes(whole, parts.type), "", attributes_of(parts.before))
    after = parts.after[: trees.find(parts.after, "to", "personality", "prefix", "prologue", "{")]
    bundles = tuple(
        (tag.text.strip('"'), tuple(_operand(whole, item, NO_TYPE) for item in trees.items(group.children)))
        for node in after
        if node.kind == "["
        for tag, group in trees.items(node.children)
    )
    stated = attributes_of([node for node in after if node.kind not in ("[", "HOLE")])
    return Signature(returns, operands, whole.source(parts.callee), fixed, stated, bundles)


@lru_cache(maxsize=1 << 12)
def decode_parameter(form: str) -> Operand:
    whole = syntax.tree(form)
    return _operand(whole, whole.nodes, NO_TYPE)


def parameters_of(function: Op) -> tuple[Operand, ...]:
    if not function.regions:
        return decode_signature(function.form).operands
    return tuple(decode_parameter(param.form) for param in function.regions[0][0].params)


def bind(op: Op, operands: tuple[Operand, ...]) -> list[Value]:
    """A value for each operand: the operation's own where the text has a hole, and otherwise a literal."""
    held = iter(op.operands)
    return [next(held) if each.text == OPERAND else Value(each.text, each.type.text, literal=True) for each in operands]
