"""Build the model from MIR. A block's closing branches are one terminator, and phis are its arguments."""

import re
from functools import lru_cache
from textwrap import dedent

from reducer.errors import ParseError
from reducer.formats.errors import error_at
from reducer.formats.llvm.reader import Reader as IrReader
from reducer.formats.mir.registers import PHYSICAL, units
from reducer.ir import Block, Edge, Op, Role, Value
from reducer.syntax import trees
from reducer.syntax.holes import LABEL, OPERAND, PARAMS, REGION, RESULT

MACHINE_FUNCTION, BRANCHES = "machine function", "branches"
BLOCK_NAME = r'(?:\.(?:[-\w$.]+|"[^"]*"))?'

_SHAPES = trees.Grammar(__package__, "shape.lark")
_DOCUMENT = re.compile(r"^---.*?(?:^\.\.\.[^\n]*\n?|(?=^---)|\Z)", re.M | re.S)
_BODY = re.compile(r"^body:\s*\|.*((?:\n(?:[ \t].*|\r?)(?=\n|\Z))*)", re.M)
_LINE = re.compile(r"((?:\s|;[^\n]*)*+)([^\n]*\{[ \t\r]*\n[^}]*\}|(?:[^\n;\"]|\"[^\"\n]*\")*[^\s;])?")
_HEAD = re.compile(rf"bb\.(\d+){BLOCK_NAME}.*:$")
_HOLE = re.compile(rf'"[^"]*"|/\*.*?\*/|(%bb\.\d+{BLOCK_NAME})|(%(?!subreg\.)(?:\d+|\w+(?![\w-]|\.(?!sub))))|(\$\w+)')
_NUMBER = re.compile(r"(?<![\w.])-?\d+\b|@[-\w$.]+")
_CLASS = re.compile(r"\bid: *(\d+), *class: *(\w+)")
_DEFINED_AS = re.compile(r"(?:\.\w+)?(?::(\w+))?(\((?:[spif]\d+|bf16|<[^()]*>)\))?")
_CLOSES = re.compile(r"%bb\.|\b[A-Z]\w+_term ")  # AMDGPU sets its mask of lanes among the branches
_SIDE_ENTRY = re.compile(r"landing-pad|inlineasm-br-indirect-target")  # no branch leads to such a block
_ENDS_FUNCTION = re.compile(r"RET|Ret|BLR8?$|ENDPGM|TAIL|^Call(?:JG|BR)$|^BR$|^BX")


@lru_cache(maxsize=1 << 14)
def _plan(shape: str) -> tuple[str, tuple[str, ...]]:
    """The opcode, and for each register whether it is a "def", a "use" or "undef"."""
    nodes = _SHAPES.parse(shape.partition("::")[0]).nodes
    equals = next((i for i, node in enumerate(nodes) if node.text == "="), -1)
    opcode = next(node.text for node in nodes[equals + 1 :] if re.match(r"[A-Z]|[a-z]\d?[A-Z]", node.text))
    kinds: list[str] = []
    flags: set[str] = set()
    for i, node in enumerate(nodes):
        if node.kind in ("VIRTUAL", "PHYSICAL"):
            defines = i < equals or not flags.isdisjoint(("implicit-def", "def"))
            kinds.append("def" if defines else "undef" if flags & {"undef", "internal"} else "use")
        kinds += ["undef" for child in node.children if child.kind in ("VIRTUAL", "PHYSICAL")]
        flags = set() if node.text in (",", "=") else flags | {node.text}
    return opcode, tuple(kinds)


class Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.embedded = ("", "")  # the IR document as written, and as it would be printed
        self._values: dict[str, Value] = {}
        self._classes: dict[str, str] = {}
        self._side_entries: set[Value] = set()  # of the function that is being read
        self.position = 0

    def error(self, text: str, message: str) -> ParseError:
        return error_at(self.text, self.text.find(text), message)

    def file(self) -> tuple[Block, str]:
        body, position = Block(Value("")), 0
        for document in _DOCUMENT.finditer(self.text):
            lead, self.position = self.text[position : document.start()], document.start()
            if re.match(r"--- *\|", document[0]):
                code = dedent(re.sub(r"\A.*\n|^\.\.\..*\n?\Z", "", document[0], flags=re.M))
                body.insert(0, *IrReader(code).file(bodies=False)[0].ops)
                self.embedded = lead + document[0], "".join(op.lead + op.form for op in body.ops)
            else:
                body.append(self._function(lead, document[0]))
            position = document.end()
        if not any(op.name == MACHINE_FUNCTION for op in body.ops):
            raise self.error("", "expected a YAML document with a machine function's name and body")
        return body, self.text[position:]

    def _function(self, lead: str, text: str) -> Op:
        if not (name := re.search(r"^name: *(\S.*?)\s*$", text, re.M)):
            raise self.error(text, "this machine function has no name")
        symbol = "@" + name[1].strip("'\"")
        function = Op(MACHINE_FUNCTION, text, Role.SYMBOL, lead=lead, symbol=symbol)
        if (body := _BODY.search(text)) and body[1].strip():
            self._values, self._classes = {}, dict(_CLASS.findall(text))
            region, rest = self._blocks(body[1])
            function.form = text[: body.start(1)] + REGION + rest + text[body.end(1) :]
            function.role |= Role.FUNCTION
            function.adopt(region)
        return function

    def _blocks(self, text: str) -> tuple[list[Block], str]:
        lines: dict[Block, list[tuple[str, str]]] = {}
        block, rest = None, ""
        for found in _LINE.finditer(text):
            lead, line = found.groups()
            if not line:
                rest += lead
            elif head := _HEAD.match(line):
                label = self._label(head[1])
                label.type = "label"
                lines[block := Block(label, lead + line)] = []
            elif not block:
                raise self.error(line, f"expected a block such as 'bb.0:', not {line[:30]!r}")
            elif line.startswith(("successors:", "liveins:")):
                block.head += lead + line
            else:
                lines[block].append((lead, line))
        region = list(lines)
        self._side_entries = {block.label for block in region if _SIDE_ENTRY.search(block.head)}
        incoming: dict[Op, dict[Value, Value]] = {}
        for block, following in zip(region, [*region[1:], None], strict=True):
            self._fill(block, lines[block], following, incoming)
        phis = {block.label: block.params for block in region}
        for block in region:
            if missing := [edge.label.name for edge in block.edges if edge.label not in phis]:
                raise self.error(missing[0], f"there is no block {missing[0]}")
            block.ops[-1].edges = tuple(
                Edge(label, tuple(incoming[phi].get(block.label, phi.results[0]) for phi in phis[label]))
                for label, _ in block.edges
            )
        return region, rest

    def _label(self, number: str) -> Value:
        return self._values.setdefault(name := f"%bb.{number}", Value(name, literal=True))

    def _fill(
        self,
        block: Block,
        lines: list[tuple[str, str]],
        following: Block | None,
        incoming: dict[Op, dict[Value, Value]],
    ) -> None:
        reaching: dict[str, Value] = {}
        # Branches name blocks; so do phis, which come first.
        is_phi = [bool(re.search(r"= (?:\w+ )*?(?:G_)?PHI ", line)) for _, line in lines]
        first = next((i for i, (_, line) in enumerate(lines) if _CLOSES.search(line) and not is_phi[i]), len(lines))
        listed = re.search(r"successors:(.*)", block.head)
        targets = [self._label(number) for number in re.findall(r"%bb\.(\d+)", listed[1])] if listed else []
        if lines and first == len(lines):
            last = self._plan(lines[-1][1])[0]
            # Whatever its name, an instruction that leads to another block than the next is a branch.
            leads_away = set(targets) - self._side_entries - {following and following.label}
            first -= bool(leads_away or _ENDS_FUNCTION.search(last) or last.startswith(("G_BR", "JMP")))
        for i, (lead, line) in enumerate(lines[:first]):
            op = self._instruction(lead, line, reaching)
            if is_phi[i]:
                incoming[op] = _as_phi(op, line)
            (block.params if is_phi[i] else block.ops).append(op)
            op.block = block
        text = "".join(lead + line for lead, line in lines[first:])
        end = self._instruction("", text, reaching) if text else Op(BRANCHES, "")
        named = [edge.label for edge in end.edges]
        if not listed and following and (not text or (len(named) == 1 and "," in text)):
            targets = [following.label]
        end.edges += tuple(Edge(label) for label in targets if label not in named)
        _as_terminator(end, len(named), following)
        block.append(end)

    def _plan(self, line: str) -> tuple[str, tuple[str, ...]]:
        shape = _HOLE.sub(lambda hole: "^" if hole[1] else "%" if hole[2] else "$" if hole[3] else "", line)
        try:
            return _plan(_NUMBER.sub("0", shape).strip().rstrip("{"))
        except trees.Unbalanced, StopIteration:
            raise self.error(line, f"expected an instruction, not {line.strip()[:40]!r}") from None

    def _instruction(self, lead: str, text: str, reaching: dict[str, Value]) -> Op:
        """Virtual registers are holes. Physical ones stay text, and follow the holes as unprinted values."""
        op = Op("", "", lead=lead)
        virtual: dict[str, list[Value]] = {"def": [], "use": []}
        defined: list[str] = []
        used: list[str] = []
        labels: list[Value] = []

        def hole(match: re.Match[str]) -> str:
            if match[1]:
                labels.append(self._label(match[1].split(".")[1]))
                return LABEL
            kind = next(kinds, "undef") if match[2] or match[3] else "undef"
            if kind == "undef" and not match[2]:
                return match[0]
            if match[3]:
                (defined if kind == "def" else used).append(match[3])
                return match[0]
            value = self._values.setdefault(match[2], Value(match[2]))
            if kind == "def" or not value.type:
                self._learn_type(value, _DEFINED_AS.match(match.string, match.end()))
            virtual["def" if kind == "def" else "use"].append(value)
            return RESULT if kind == "def" else OPERAND

        for line in text.splitlines(keepends=True):
            code, comment, rest = line.partition(" ;")
            if re.search(r"\w", code) and not code.lstrip().startswith(";"):
                opcode, planned = self._plan(code)
                op.name, kinds = op.name or opcode, iter(planned)
                code = _HOLE.sub(hole, code)
            op.form += code + comment + rest
        op.operands = (*virtual["use"], *(_reaching(register, reaching) for register in used))
        op.results = (*virtual["def"], *(Value(register, PHYSICAL) for register in defined))
        for value in op.results[len(virtual["def"]) :]:
            reaching.update(dict.fromkeys(units(value.name), value))
        op.edges = tuple(map(Edge, labels))
        if op.name.startswith("DBG_"):
            op.role = Role.WEAK | Role.CONSTANT
        elif op.name in ("G_CONSTANT", "G_FCONSTANT", "G_IMPLICIT_DEF"):
            op.role = Role.CONSTANT
        if labels:
            op.source = re.sub(rf"(%bb\.\d+){BLOCK_NAME}", r"\1", text), text
        return op

    def _learn_type(self, value: Value, written: re.Match[str] | None) -> None:
        assert written
        kind = written[1] or self._classes.get(value.name[1:]) or ("_" if written[2] else None)
        if kind and (written[2] or not value.type):
            value.type = kind + (written[2] or "")


def _reaching(register: str, reaching: dict[str, Value]) -> Value:
    """The definition in this block that a use of a physical register sees, or else a literal."""
    found = reaching.get(min(units(register)))
    return found if found and found.name == register else Value(register, literal=True)


def _as_phi(op: Op, line: str) -> dict[Value, Value]:
    incoming = {edge.label: value for edge, value in zip(op.edges, op.operands, strict=False)}
    listed = ", ".join(f"{value.name}, {label.name}" for label, value in incoming.items())
    head = op.form[: op.form.index(OPERAND)].removesuffix("undef ")
    op.form, op.role = head + PARAMS, Role.PARAMETER
    op.source = head.replace(RESULT, op.results[0].name) + listed, line
    op.operands, op.edges = tuple(incoming), ()
    return incoming


def _as_terminator(end: Op, named: int, following: Block | None) -> None:
    """Edges beyond the named ones are a fall-through, or the targets of a table or an unwinder."""
    unnamed = [edge.label for edge in end.edges[named:]]
    is_conditional = any(value.name != "$noreg" for value in end.operands)  # ARM's jumps have an empty predicate
    end.role = Role.TERMINATOR
    if unnamed and (not following or unnamed != [following.label] or "jump-table" in end.form):
        end.role |= Role.RIGID
    elif len(end.edges) == 1 and not is_conditional and len(end.form.split("\n")) <= 2:
        end.role |= Role.JUMP
