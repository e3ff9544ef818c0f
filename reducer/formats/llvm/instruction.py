"""Find an instruction's operands and their types. Each distinct shape is parsed only once."""

import re
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from reducer.formats.llvm import syntax
from reducer.formats.llvm.syntax import CASTS, EXPRESSIONS, LITERALS
from reducer.syntax import trees
from reducer.syntax.holes import LABEL, OPERAND, PARAMS, RESULT
from reducer.syntax.trees import Grammar, Node, Nodes

_SHAPES = Grammar(__package__, "shape.lark")
CALLS = {"call", "invoke", "callbr"}
_NO_RESULT = {
    "store", "br", "switch", "ret", "fence", "unreachable", "resume", "indirectbr", "cleanupret", "catchret",
    "uselistorder",
}  # fmt: skip
# From this operand on, constants have to stay as they are.
_FIXED_FROM = {
    "switch": 1,
    "uselistorder": 1,
    "shufflevector": 2,
    "getelementptr": 3,
    "alloca": 0,
    "landingpad": 0,
    "extractvalue": 1,
    "insertvalue": 2,
}
_HOLE_LETTERS = "%@&¶§"
_HOLE = re.compile(f"[{_HOLE_LETTERS}]")
_OPENING = ("<", "[", "{")


class Piece(NamedTuple):
    """Some text of an instruction: one hole, or a template over all of them."""

    hole: int | None
    template: str

    def of(self, holes: list[str]) -> str:
        return self.template.format(*holes) if self.hole is None else holes[self.hole]


class Operand(NamedTuple):
    text: Piece
    type: Piece | None
    local: bool


class Plan(NamedTuple):
    opcode: str
    form: Piece
    operands: list[Operand]
    labels: list[int]
    named: bool  # the first hole is its result
    has_result: bool
    type: Piece | None  # of the result, where its users need not say
    callee: int | None
    must_tail: bool


def _typed(nodes: Nodes) -> tuple[Nodes, Nodes]:
    _, type_, rest = syntax.typed(nodes)
    return type_, rest


def _value(nodes: Nodes) -> Nodes:
    """The value among attributes and orderings."""
    for i, node in enumerate(nodes):
        if node.text in EXPRESSIONS:
            ends = (j for j in range(i, len(nodes)) if nodes[j].kind in ("(", "GLOBAL"))
            ends = (j for j in ends if nodes[j - 1].text != "inrange")
            return nodes[i : next(ends, i) + 1]
        aligns = i > 0 and nodes[i - 1].text in ("align", "label")
        if node.text in LITERALS or (node.kind in ("LOCAL", "GLOBAL", "DATUM", *_OPENING) and not aligns):
            return [node] if node.kind != "DATUM" or not i or nodes[i - 1].text != "c" else []
    return []


class _Planner:
    def __init__(self, shape: str) -> None:
        self.shape = shape
        self.holes = [hole.start() for hole in _HOLE.finditer(shape)]
        self.marks: dict[int, tuple[int, str]] = {}  # start: end, and what to put in the form
        self.operands: dict[int, Operand] = {}
        self.labels: list[int] = []

    def piece(self, start: int, end: int, marked: bool = False) -> Piece:
        if end == start + 1 and self.shape[start] in _HOLE_LETTERS and not marked:
            return Piece(self.hole(start), "")
        text, position = [], start
        while position < end:
            letter, step = self.shape[position], position + 1
            if marked and position in self.marks:
                step, letter = self.marks[position]
            elif letter in _HOLE_LETTERS:
                letter = f"{{{self.hole(position)}}}"
            elif letter in "{}":
                letter *= 2
            text.append(letter)
            position = step
        return Piece(None, "".join(text))

    def hole(self, position: int) -> int:
        return bisect_left(self.holes, position)

    def text(self, nodes: Nodes) -> Piece | None:
        return self.piece(nodes[0].start, nodes[-1].end) if nodes else None

    def operand(self, type_: Nodes, nodes: Nodes, fixed: bool = False, plain: bool = False) -> None:
        """A constant counts too, unless it is `fixed`, or is `plain` data that may be an immediate."""
        if not (value := _value(nodes)) or (type_ and type_[0].text in ("label", "metadata")):
            return
        local = value[0].kind == "LOCAL"
        data = value[0].kind == "DATUM" or value[0].text in ("true", "false")
        start, end = value[0].start, value[-1].end
        if local or (type_ and not fixed and not (plain and data) and "%" not in self.shape[start:end]):
            self.marks[start] = end, OPERAND
            self.operands[start] = Operand(self.piece(start, end), self.text(type_), local)

    def label(self, node: Node) -> None:
        self.marks[node.start] = node.end, LABEL
        self.labels.append(self.hole(node.start))

    def leftovers(self, nodes: Nodes) -> None:
        """Labels, and values in places that have no rule of their own."""
        for i, node in enumerate(nodes):
            if node.kind == "LOCAL" and node.start not in self.marks:
                if i and nodes[i - 1].text == "label":
                    self.label(node)
                else:
                    self.operand([], [node])
            elif not i or nodes[i - 1].text != "blockaddress":
                self.leftovers(node.children)

    def call(self, nodes: Nodes) -> tuple[Nodes, int | None]:
        type_, rest = _typed(nodes)
        arguments = next((i for i, node in reversed(list(enumerate(rest))) if _is_arguments(rest, i)), 0)
        callee = rest[arguments - 1]
        plain = callee.kind in ("INTRINSIC", "DATUM")
        bundles = [group for node in rest[arguments:] if node.kind == "[" for group in node.children]
        for group in [rest[arguments], *bundles]:
            for part in trees.items(group.children):
                self.operand(*_typed(part), plain=plain or group is not rest[arguments])
        if type_ and type_[-1].kind == "(" and type_[-2].text not in ("addrspace", "target"):
            type_ = type_[:-1]
        if callee.kind == "LOCAL":
            self.operand([], [callee])
        return type_, self.hole(callee.start) if callee.kind in ("GLOBAL", "INTRINSIC") else None

    def phi(self, nodes: Nodes) -> Nodes:
        type_, rest = _typed(nodes)
        for pair in (node for node in rest if node.kind == "["):
            value, label = trees.items(pair.children)
            start, end = value[0].start, value[-1].end
            self.operands[start] = Operand(self.piece(start, end), self.text(type_), value[0].kind == "LOCAL")
            self.labels.append(self.hole(label[0].start))
        if rest:
            self.marks[rest[0].start] = rest[-1].end, PARAMS
        return type_

    def ordinary(self, opcode: str, nodes: Nodes) -> Nodes:
        result: Nodes = []
        if opcode in CASTS:
            to = max(i for i, node in enumerate(nodes) if node.text == "to")
            nodes, result = nodes[:to], nodes[to + 1 :]
        previous: Nodes = []
        for position, part in enumerate(trees.items(nodes)):
            type_, rest = _typed(part)
            if position == 1 and opcode not in _FIXED_FROM and not (type_ and rest) and part[0].text != "align":
                type_, rest = previous, part  # the second operand of `add` or `icmp`
            if opcode == "load" and not position:
                result = type_
            self.operand(type_, rest, fixed=position >= _FIXED_FROM.get(opcode, len(nodes)))
            previous = type_
        return result


def _is_arguments(nodes: Nodes, i: int) -> bool:
    callees = ("GLOBAL", "INTRINSIC", "LOCAL", "DATUM", "(")
    return nodes[i].kind == "(" and i > 0 and (nodes[i - 1].kind in callees or nodes[i - 1].text in LITERALS)


@lru_cache(maxsize=1 << 15)
def plan(shape: str) -> Plan:
    """Raises `Unbalanced`, `IndexError` or `ValueError` for text that is no instruction."""
    planner = _Planner(shape)
    nodes = _SHAPES.parse(shape).nodes
    if named := len(nodes) > 1 and nodes[0].kind == "LOCAL" and nodes[1].text == "=":
        planner.marks[0] = 1, RESULT
        nodes = nodes[2:]
    first, *rest = nodes[1:] if nodes[0].text in ("tail", "musttail", "notail") else nodes
    opcode, callee = first.text, None
    type_: Nodes = []
    if first.kind != "WORD":
        raise ValueError
    if opcode == "phi":
        type_ = planner.phi(rest)
    else:
        if opcode in CALLS:
            type_, callee = planner.call(rest)
        elif opcode[0] != "#":
            type_ = planner.ordinary(opcode, rest)
        planner.leftovers(rest)
    void = opcode in _NO_RESULT or opcode[0] == "#" or [node.text for node in type_] == ["void"]
    operands = [operand for _, operand in sorted(planner.operands.items())]
    form = planner.piece(0, len(shape), marked=True)
    return Plan(
        opcode,
        form,
        operands,
        planner.labels,
        named,
        not void,
        planner.text(type_),
        callee,
        nodes[0].text == "musttail",
    )
