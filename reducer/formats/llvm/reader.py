"""Build the model from LLVM IR. Phis become block arguments, and constants become literal values."""

import re
from sys import intern

from reducer.formats import forms
from reducer.formats.llvm.instruction import CALLS, Plan, plan
from reducer.formats.llvm.scanner import NAME, Scanner
from reducer.ir import Block, Edge, Op, Role, Value
from reducer.syntax import trees
from reducer.syntax.holes import LABEL, OPERAND, PARAMS, REGION, RESULT

USE_ORDER = "uselistorder"
_NEWER_NUMBER = r"[fus]0x[0-9A-Fa-f]+|[-+](?:inf|[qs]?nan(?:\(\w+\))?)"
_HOLE = re.compile(
    rf'([%@]{NAME}|"[^"]*"|(?<= )(?:-?\d[\w.+-]*(?! x |[\w.+-])|{_NEWER_NUMBER})|[!#]\d+|(?<=able\()\d+|;[^\n]*)'
)
TAIL = re.compile(r"(?:\s*,\s*![-\w.]+\s+!(?:\d+|\w*[({][^{}]*[)}]))+$")
_DEFINES = re.compile(rf"([%@$]{NAME}|!\d+)\s*=\s*(\w*)|attributes\s+(#\d+)")
_DATA = re.compile(r"\s*=[\w\s()]*?\b(?:global|constant)\b")
_GLOBAL = re.compile(rf"@{NAME}")
_NAMED_TYPE = re.compile(rf"^[ \t]*(%{NAME})\s*=\s*type\b", re.M)
_BEFORE_TYPE = re.compile(
    r"(?:\b(?:alloca|load|volatile|x|to|phi)|(?:getelementptr|inbounds|nuw|nusw) ?\(?|\) \(|\{|\w ?\()\s*$"
)
# A lone space lies before another name or a number, which only a type can be followed by.
_AFTER_TYPE = re.compile(r"\*| $| (?!=|to |unwind |\]|\[ |seq_cst|monotonic|acq|release|syncscope|unordered)\S")
_PARAMETER_NAME = re.compile(rf"(?<=\S)\s*(%{NAME})\s*$")

_KINDS = {"%": "%", "@": "@"}
_ROLES = {
    "ret": Role.TERMINATOR | Role.RETURN,
    "call": Role.CALL,
    "invoke": Role.TERMINATOR | Role.CALL,
    "landingpad": Role.PINNED,
    "phi": Role.PARAMETER,
    "switch": Role.TERMINATOR | Role.SWITCH,
    "resume": Role.TERMINATOR | Role.UNWINDS,
    USE_ORDER: Role.WEAK | Role.CONSTANT,
    **dict.fromkeys(("br", "callbr", "unreachable"), Role.TERMINATOR),
    **dict.fromkeys(("indirectbr", "catchswitch", "catchret", "cleanupret"), Role.TERMINATOR | Role.RIGID),
    **dict.fromkeys(("catchpad", "cleanuppad"), Role.PINNED),
}


def _intrinsic(symbol: str) -> int:
    return Role.INTRINSIC if symbol.startswith("@llvm.") else 0


def top_level(lead: str, text: str) -> Op:
    """A module-level statement, with any function body left out of account. An unknown one can only be dropped."""
    if defined := _DEFINES.match(text):
        symbol = defined[1] or defined[3]
        if symbol[0] != "@":
            return Op("alias", text, Role.ALIAS, lead=lead, symbol=symbol)
        role = Role.SYMBOL | _intrinsic(symbol) | (Role.DATA if _DATA.match(text, defined.end(1)) else 0)
        return Op("global", text, role, lead=lead, symbol=symbol)
    if text.startswith(("declare", "define")) and (function := _GLOBAL.search(text)):
        name = "define" if text.startswith("define") else "declare"
        return Op(name, text, Role.SYMBOL | _intrinsic(function[0]), lead=lead, symbol=function[0])
    return Op(USE_ORDER if text.startswith(USE_ORDER) else "setting", text, Role.SETTING, lead=lead)


def parameter_list(form: str) -> tuple[int, int]:
    """Where the text inside a function header's parentheses starts and ends."""
    start = form.index("(", next(_GLOBAL.finditer(form)).end())
    return start + 1, forms.closing(form, start) - 1


class Reader:
    def __init__(self, text: str) -> None:
        self.scanner = Scanner(text)
        self.types = set(_NAMED_TYPE.findall(text, 0, text.rfind(" type ") + len(" type ")))
        self.has_gaps = False  # in its numbering, as LLVM allows from 19 on
        self._literals: dict[tuple[str, str | None], Value] = {}
        self._values: dict[str, Value] = {}
        self._number = 0
        self.tail_calls: list[Op] = []  # those that are `musttail`

    def over(self, part: str) -> Reader:
        """For a part of the same file."""
        reader = Reader(part)
        reader.types = self.types
        return reader

    def file(self, bodies: bool = True) -> tuple[Block, str]:
        body = Block(Value(""))
        while True:
            lead, label, text = self.scanner.next()
            if not text and not label:
                return body, lead
            if label or text == "}":
                raise self.scanner.error(f"expected a definition or a declaration, not {(label or text)[:30]!r}")
            op = top_level(lead, text)
            if op.name == "define" and bodies:
                self._function(op)
            elif op.name == "define":
                start = self.scanner.position
                while (statement := self.scanner.next())[2] != "}" and any(statement[1:]):
                    pass
                op.form += self.scanner.text[start : self.scanner.position]
            body.append(op)

    def types_in(self, instruction: str) -> dict[str, str]:
        """What one instruction says of the types of the values that it uses or defines."""
        self._values = {}
        self._instruction("", instruction, {})
        return {name: value.type for name, value in self._values.items() if value.type}

    def _local(self, name: str) -> Value:
        return self._values.get(name) or self._values.setdefault(name, Value(name))

    def _define(self, name: str | None) -> Value:
        """No name means the next number."""
        if name is None or name[1:].isdigit():
            self.has_gaps |= name is not None and int(name[1:]) != self._number
            name = name or f"%{self._number}"
            self._number = int(name[1:]) + 1
        return self._local(name)

    def _function(self, function: Op) -> None:
        self._values, self._number = {}, 0
        start, end = parameter_list(function.form)
        declared = forms.split_commas(function.form[start:end])
        if declared and declared[-1].strip() == "...":
            end -= len(declared.pop()) + bool(declared)
        params = [self._parameter(text) for text in declared]
        header = function.form[: start if declared else end] + PARAMS + function.form[end:]
        region: list[Block] = []
        incoming: dict[Op, dict[Value, Value]] = {}
        block, orders = None, list[Op]()
        while True:
            lead, label, text = self.scanner.next()
            if text == "}" or not (text or label):
                break
            if label or (block is None and not text.startswith(USE_ORDER)):
                block = Block(self._define(label and "%" + label), f"{lead}{LABEL}:" if label else "")
                region.append(block)
            if text and block:
                op = self._instruction(lead, text, incoming)
                (block.params if op.role & Role.PARAMETER else block.ops).append(op)
                op.block = block
                block = None if op.role & Role.TERMINATOR else block
            elif text:
                orders.append(self._use_order(lead, text))
        self._check(function, region, closed=bool(text))
        region[0].insert(0, *orders)  # the one block that always stays; the printer puts them last
        region[0].params = params
        region[0].claim(params)
        function.form, function.role = f"{header}{REGION}{lead}}}", Role.SYMBOL | Role.FUNCTION
        function.adopt(region)
        self._pass_arguments(function, region, incoming)

    def _use_order(self, lead: str, text: str) -> Op:
        op = self._instruction(lead, text, {})
        if op.edges:  # it is about a block, which it does not branch to
            op.operands, op.edges, op.form = (op.edges[0].label,), (), op.form.replace(LABEL, OPERAND)
        return op

    def _check(self, function: Op, region: list[Block], closed: bool) -> None:
        if not closed or not region or not all(block.terminator for block in region):
            raise self.scanner.error(f"{function.symbol} is cut short, or has a block with no terminator")
        for block in region:
            block.label.type, block.label.literal = "label", True
        for label in (edge.label for block in region for edge in block.edges if not edge.label.literal):
            raise self.scanner.error(f"{function.symbol} has no block {label.name}")

    def _pass_arguments(self, function: Op, region: list[Block], incoming: dict[Op, dict[Value, Value]]) -> None:
        phis = {block.label: block.params for block in region[1:] if block.params}
        sources: dict[Value, set[Value]] = {label: set() for label in phis}
        for block in region if phis else ():
            for label in (label for label, _ in block.edges if label in phis):
                sources[label].add(block.label)
        if any(values.keys() != sources.get(phi.block.label) for phi, values in incoming.items()):
            raise self.scanner.error(f"{function.symbol} has a phi that does not match its block's predecessors")
        for block in region if phis else ():
            block.ops[-1].edges = tuple(
                Edge(label, tuple(incoming[phi][block.label] for phi in phis.get(label, ())))
                for label, _ in block.edges
            )

    def _parameter(self, text: str) -> Op:
        named = _PARAMETER_NAME.search(text)
        value = self._define(named and named[1])
        if named:
            return Op("argument", text[: named.start(1)] + RESULT + text[named.end(1) :], Role.PARAMETER, (value,))
        return Op("argument", f"{text} {RESULT}", Role.PARAMETER, (value,), source=(f"{text} {value.name}", text))

    def _kind(self, parts: list[str], i: int) -> str:
        """The hole that stands for a name, number or string in a shape."""
        hole = parts[i]
        if hole[0] == "@":
            return "&" if hole.startswith("@llvm.") else "@"
        if hole[0] != "%":
            return "§"
        if hole in self.types and ("." in hole or _BEFORE_TYPE.search(parts[i - 1]) or _AFTER_TYPE.match(parts[i + 1])):
            return "¶"
        return "%"

    def _instruction(self, lead: str, text: str, incoming: dict[Op, dict[Value, Value]]) -> Op:
        tail = ""
        if "!" in text and text[0] != "#" and (found := TAIL.search(text)):
            text, tail = text[: found.start()], found[0]
        parts = _HOLE.split(text)
        holes = parts[1::2]
        plain = self.types.isdisjoint(holes) and "@llvm." not in text
        kinds = [_KINDS.get(hole[0], "§") for hole in holes] if plain else None
        parts[1::2] = kinds or [self._kind(parts, i) for i in range(1, len(parts), 2)]
        try:
            shape = plan("".join(parts))
        except trees.Unbalanced, IndexError, ValueError:
            return self._opaque(lead, text, tail)
        op = Op(shape.opcode, intern(shape.form.of(holes)), _ROLES.get(shape.opcode, 0), lead=intern(lead), tail=tail)
        op.operands = self._operands(shape, holes)
        if shape.must_tail:
            op.role |= Role.FIXED
            self.tail_calls.append(op)
        if shape.has_result:
            op.results = (result := self._define(holes[0] if shape.named else None),)
            if shape.type:
                result.type = intern(shape.type.of(holes))
            if not shape.named:
                op.form, op.source = f"{RESULT} = {op.form}", (f"{result.name} = {text}", text)
        if not shape.labels and shape.callee is None and shape.opcode[0] != "#" and shape.opcode != "phi":
            return op  # as most are
        labels = [self._local(holes[i]) for i in shape.labels]
        if shape.opcode == "phi":
            incoming[op] = dict(zip(labels, op.operands, strict=True))
            order = {label: i for i, label in enumerate(incoming[op])}
            pairs = sorted(zip(labels, op.operands, strict=True), key=lambda pair: order[pair[0]])
            listed = ", ".join(f"[ {value.name}, {label.name} ]" for label, value in pairs)
            op.operands = tuple(labels)  # only to remember their order
            if not text.endswith(listed):
                op.source = forms.fill(op, forms.Names(), [op.results[0].name], params=listed), text
        elif labels:
            op.edges = tuple(map(Edge, labels))
            op.role |= Role.JUMP if shape.opcode == "br" and len(labels) == 1 else 0
        if shape.opcode in CALLS and shape.callee is not None:
            op.symbol = holes[shape.callee]
            op.role |= _intrinsic(op.symbol)
        if _is_debug(op):
            op.role = Role.WEAK | Role.CONSTANT
        elif op.symbol and op.symbol.startswith("@llvm.lifetime."):
            op.role |= Role.WEAK
        return op

    def _opaque(self, lead: str, text: str, tail: str) -> Op:
        """A statement of which only the values are understood. That is enough to drop it."""
        named = re.match(rf"(%{NAME})(?=\s*=)", text)
        parts = re.split(rf'("[^"]*"|%{NAME})', text[named.end() if named else 0 :])
        used = [i for i in range(1, len(parts), 2) if parts[i] in self._values]
        op = Op("unknown", "", lead=lead, tail=tail, operands=tuple(self._values[parts[i]] for i in used))
        op.form = RESULT * bool(named) + "".join(OPERAND if i in used else part for i, part in enumerate(parts))
        op.results = (self._define(named[1]),) if named else ()
        return op

    def _operands(self, shape: Plan, holes: list[str]) -> tuple[Value, ...]:
        values = []
        for text, typed, local in shape.operands:
            name, type_ = text.of(holes), typed and typed.of(holes)
            if local:
                value = self._local(name)
                value.type = value.type or (type_ and intern(type_))
            elif not (value := self._literals.get((name, type_))):  # type: ignore[assignment]
                value = self._literals[name, type_] = Value(name, type_, literal=True)
            values.append(value)
        return tuple(values)


def _is_debug(op: Op) -> bool:
    return op.name[0] == "#" or bool(
        op.symbol and op.role & (Role.CALL | Role.WEAK) and op.symbol.startswith("@llvm.dbg.")
    )
