"""Build the model from scanned MLIR: resolve names, and give each value a type where one can be found."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from reducer.formats import forms
from reducer.formats.forms import STRING
from reducer.formats.mlir import dialects
from reducer.formats.mlir.dialects import conventions
from reducer.formats.mlir.dialects.records import Structure
from reducer.formats.mlir.scanner import NAME, RESULTS, Scanner, Section, Statement
from reducer.formats.mlir.statement import Signature, signature
from reducer.ir import Block, Edge, Op, Region, Role, Value, walk
from reducer.syntax.holes import BOUND, LABEL, OPERAND, PARAMS, PASSED, REGION, RESULT

SYMBOL = rf"@(?:[\w$.-]+|{STRING})"
_TOP_MODULES = ("module", "builtin.module")
RESOURCES, RESOURCE = "resources", "resource"

_START = re.compile(rf'({RESULTS})?(?:"([^"\n]+)"|([\w$.]+))')
_OPAQUE = re.compile(rf"({RESULTS})?()()")
_ALIAS = re.compile(r"([#!][\w$.-]+)\s*=")
_RESULT = re.compile(rf"(%{NAME})(?:\s*:\s*(\d+))?")
_MENTION = re.compile(rf"{STRING}|//[^\n]*|(%{NAME}(?:#\d+)?)|(\^{NAME})")
_LOCATION = re.compile(rf"\s+loc\((?:{STRING}|[^\"{REGION}])*\)$")
_TYPE = re.compile(r"\s*:\s*([!\w$.]+|(?=\())")
_ELIDED = re.compile(r"(?<=^[ (])-?\d[\w.+-]*(?= :)|(?<=dense<)[^<>]*|(?<=dense_resource<)\w+|(?<=\s)//[^\n\"]*(?=\n)")
_DEFINED_SYMBOL = re.compile(rf'\s*(?:(?:\w+|"\w+")\s+)*({SYMBOL})')
_NAMED = re.compile(rf'\b(?:sym_name = "([^"]*)"|callee = ({SYMBOL}))')
_RESOURCE = re.compile(rf'(\s*)([\w$.-]+|{STRING})\s*:\s*"0x[^"]*"(,?)')
_MARKS = str.maketrans(OPERAND + BOUND + PASSED + LABEL + REGION + PARAMS, "%%%^§ ")
_SEGMENTS = re.compile(r"operand_?[sS]egment_?[sS]izes = (?:array<i32: |dense<\[)([\d, ]+)")


def type_at(text: str, position: int) -> str | None:
    """The type in a declaration such as `%a: tensor<4xf32> {attributes}`, given where the name ends."""
    if not (match := _TYPE.match(text, position)):
        return None
    end = match.end()
    if text[end : end + 1] in ("<", "("):
        end = forms.closing(text, end)
    if not match[1] and (arrow := re.compile(r"\s*->\s*").match(text, end)):
        result = type_at(":" + text[arrow.end() :], 0) or ""
        end = arrow.end() + len(result)
    return text[match.start(1) : end]


class Reader:
    def __init__(self, text: str) -> None:
        self.scanner = Scanner(text)
        self.guessed: set[Value] = set()  # values whose types the text leaves in doubt
        self._scopes: list[dict[str, Value | None]] = [{}]  # what each name hid
        self._in_sight: dict[str, Value | None] = {}
        self._forward: dict[str, Value] = {}  # used, but not yet defined
        self._labels: dict[str, Value] = {}
        self._declared: dict[str, Value] = {}  # by the header that is being read
        self._in_function = False
        self.position = 0

    @property
    def _depth(self) -> int:
        return len(self._scopes) - 1

    def file(self) -> tuple[Block, str]:
        statements, trailer = self.scanner.file()
        statements.reverse()
        body = Block(Value(""), ops=[self._top_level(statements.pop()) for _ in range(len(statements))])
        for value in self._forward.values():
            value.literal = True  # defined in some way that is not understood, so left alone
        return body, trailer

    def _top_level(self, statement: Statement) -> Op:
        if alias := _ALIAS.match(statement.text):
            return Op("alias", statement.text, Role.ALIAS, lead=statement.lead, symbol=alias[1])
        if statement.text.startswith("{-#"):
            return _resources(statement)
        return self._op(statement)

    def _visible(self, name: str) -> Value | None:
        find = self._in_sight.get
        return find(name) or find(name + "#0") or find(name.removesuffix("#0"))

    def _use(self, name: str) -> Value:
        return self._visible(name) or self._forward.setdefault(name, Value(name))

    def _define(self, name: str, type_: str | None, made: Value | None = None) -> Value:
        value = self._forward.pop(name, None) or made or Value(name)
        value.type = type_ or value.type
        self._scopes[-1].setdefault(name, self._in_sight.get(name))
        self._in_sight[name] = value
        return value

    def _op(self, statement: Statement) -> Op:
        self.position, start = statement.start, _START.match(statement.text) or _OPAQUE.match(statement.text)
        assert start
        name, head, text = start[2] or start[3] or "unknown", start[1] or "", statement.text[start.end() :]
        op = Op(name, "", dialects.known(name).role, lead=statement.lead)
        if text.endswith(")") and "loc(" in text and (location := _own_location(text)):
            text, op.tail = text[: location.start()], location[0]
        if not self._in_function and not head and (statement.regions or not self._takes_values(text)):
            self._read_symbol(op, text, statement)
        elif op.role & Role.CALL and (callee := re.search(SYMBOL, text)):
            op.symbol = callee[0]
        params: list[Op] = []
        bound: list[dict[str, str | None]] = [{} for _ in statement.regions]  # names that each region's head defines
        if op.role & Role.FUNCTION and not start[2]:
            text, params = self._read_parameters(text)
            if PARAMS not in text:
                op.role &= ~Role.FUNCTION
        self._declared = {param.results[0].name: param.results[0] for param in params}
        text = self._read_mentions(op, text, bound)
        names = [
            f"{base}#{i}" if int(count or 1) > 1 else base
            for base, count in _RESULT.findall(head)
            for i in range(int(count or 1))
        ]
        found = signature(name, _shape(text), len(names))
        self._learn_operand_types(op, found)
        op.form = _RESULT.sub(lambda m: RESULT + m[0][len(m[1]) :], head) + start[0][len(head) :] + text
        if op.edges:
            self._read_branch(op, generic=bool(start[2]))
        if statement.regions:
            later = [_parameters(names, names.values()) for names in bound[1:]]
            if dialects.known(name).structure is Structure.TESTED_LOOP:
                later = [_bound_parameters(op, bound[0], found) for _ in later]
            self._read_regions(op, statement.regions, [params + _bound_parameters(op, bound[0], found), *later])
        if op.operands or op.regions:
            op.role &= ~Role.CONSTANT
        types = found.results if len(found.results) == len(names) else [None] * len(names)
        op.results = tuple(map(self._define, names, types, strict=False))
        if not found.certain or not found.results:
            self.guessed.update(op.results)
        if "#0" in statement.text or any("#" in value.name for value in op.operands):
            self._remember_spelling(op, statement)
        return op

    @staticmethod
    def _remember_spelling(op: Op, statement: Statement) -> None:
        """`%a` and `%a#0` are one value."""
        if not op.regions:
            printed = forms.fill(op, forms.Names(), [value.name.partition("#")[0] for value in op.results])
            op.source = printed, statement.text.removesuffix(op.tail)

    def _takes_values(self, text: str) -> bool:
        """Then a symbol after its name is one that it uses, as a call does, and not one that it defines."""
        return "%" in text and any(self._visible(match[1]) for match in _MENTION.finditer(text) if match[1])

    def _read_symbol(self, op: Op, text: str, statement: Statement) -> None:
        if named := _DEFINED_SYMBOL.match(text):
            op.symbol = named[1]
        elif (named := _NAMED.search(text)) and named[1]:
            op.symbol = "@" + named[1] if re.fullmatch(r"[\w$.]+", named[1]) else f'@"{named[1]}"'
        if op.symbol and (not op.role & Role.CONTAINER or self._depth or op.name not in _TOP_MODULES):
            op.role |= Role.SYMBOL
            if statement.regions and statement.regions[0] and conventions.FUNCTION.search(op.name):
                op.role |= Role.FUNCTION

    def _read_parameters(self, text: str) -> tuple[str, list[Op]]:
        symbol = re.search(rf"{SYMBOL}\s*\(", text)
        if not symbol:
            return text, []
        end = forms.closing(forms.blank_comments(text), symbol.end() - 1) - 1
        declarations = _declarations(text[symbol.end() : end])
        if not all(any(mention[1] for mention in _MENTION.finditer(each)) for each in declarations):
            return text, []
        start = symbol.end() if declarations else end
        return text[:start] + PARAMS + text[end:], [_parameter(declaration) for declaration in declarations]

    def _read_mentions(self, op: Op, text: str, bound: list[dict[str, str | None]]) -> str:
        """Make holes of the values and labels. In an operation with regions, an unseen name is a definition."""
        operands: list[Value] = []
        edges: list[tuple[Value, list[Value]]] = []
        passing = 0

        def hole(match: re.Match[str]) -> str:
            nonlocal passing
            if label := match[2]:
                edges.append((self._label(label), []))
                passing = forms.closing(text, match.end()) if text.startswith("(", match.end()) else 0
                return LABEL
            if not (name := match[1]):
                return match[0]
            if match.start() < passing:
                edges[-1][1].append(self._use(name))
                return PASSED
            ahead = bound[text.count(REGION, 0, match.start()) :] if bound else []
            if ahead and name not in ahead[0] and self._binds(op, name, text, match.end()):
                ahead[0][name] = type_at(text, match.end())
                return BOUND
            operands.append(self._declared.get(name) or self._use(name))
            return OPERAND

        form = _MENTION.sub(hole, text)
        op.operands = tuple(operands)
        if edges:
            op.edges = tuple(Edge(label, tuple(values)) for label, values in edges)
        return form

    def _binds(self, op: Op, name: str, text: str, end: int) -> bool:
        if text[end:].lstrip().startswith("="):
            return True
        # As in `} other(%a : i8) {` or `reducer(%a: i8) {`. MLIR prints an operand with a space before its colon.
        declared = (REGION in text[:end] or text.startswith(":", end)) and type_at(text, end)
        binds_by_equals = dialects.known(op.name).structure not in (None, Structure.WHILE, Structure.PARALLEL)
        # After its parameters, a function's header can only refer to them, as a result that is tied to one does.
        is_reference = self._visible(name) or (op.role & Role.FUNCTION and name in self._declared)
        return not (is_reference or binds_by_equals or (text.startswith("(") and not declared))

    def _label(self, name: str) -> Value:
        return self._labels.setdefault(name, Value(name, "label", literal=True))

    def _learn_operand_types(self, op: Op, found: Signature) -> None:
        if found.operands and len(found.operands) == len(op.operands):
            for value, type_ in zip(op.operands, found.operands, strict=True):
                if type_ and (value in self.guessed or not value.type):
                    value.type = type_
                    self.guessed.discard(value)

    @staticmethod
    def _read_branch(op: Op, generic: bool) -> None:
        op.role |= Role.TERMINATOR
        if not dialects.known(op.name).is_branch or (generic and op.role & Role.SWITCH):
            op.role |= Role.RIGID
        elif generic:
            segments = _SEGMENTS.search(op.form)
            sizes = [int(size) for size in segments[1].split(",")] if segments else [0, len(op.operands)]
            if len(sizes) != len(op.edges) + 1:
                op.role |= Role.RIGID
                return
            values = iter(op.operands)
            op.operands, *passed = (tuple(next(values) for _ in range(size)) for size in sizes)
            op.edges = tuple(Edge(edge.label, group) for edge, group in zip(op.edges, passed, strict=True))
            op.form = op.form.replace(OPERAND, PASSED).replace(PASSED, OPERAND, sizes[0])

    def _read_regions(self, op: Op, regions: list[list[Section]], params: list[list[Op]]) -> None:
        outer = self._labels, self._in_function
        self._in_function |= bool(op.role & Role.FUNCTION)
        built = []
        for sections, declared in zip(regions, params, strict=True):
            self._scopes.append({})
            self._labels = {}
            built.append(self._region(op, sections, declared))
            self._in_sight.update(self._scopes.pop())
        self._labels, self._in_function = outer
        op.adopt(*built)
        if dialects.known(op.name).structure is Structure.PRESCRIBED:
            for end in (block.ops[-1] for region in built for block in region if block.ops):
                end.role |= Role.TERMINATOR | Role.RIGID
        if not dialects.known(op.name).structure and not op.role & Role.FUNCTION:
            # Nothing in the text says so, so a region that uses no outer value is taken to see none.
            closed = [_is_closed(region) for region in built]
            with_arguments = (shut and region and region[0].params for shut, region in zip(closed, built, strict=True))
            op.role |= Role.ISOLATED if all(closed) or any(with_arguments) else 0

    def _region(self, owner: Op, sections: list[Section], params: list[Op]) -> Region:
        region: Region = []
        starts = []
        for section in sections or ([Section("", [])] if params else []):
            block = self._block_head(section.head) if section.head else Block(Value("", "label", literal=True))
            if not region:
                block.params[:0] = params
            for param in block.params:
                param.block, (value,) = block, param.results
                param.results = (self._define(value.name, value.type, value),)
            section.statements.reverse()
            while section.statements:  # each is let go at once, since a constant may take megabytes
                starts.append(section.statements[-1].start)
                block.append(self._op(section.statements.pop()))
            if block.ops:
                _mark_terminator(owner, block.ops[-1])
            region.append(block)
        if missing := self._labels.keys() - {block.label.name for block in region}:
            raise self.scanner.error(starts[0], f"this region has no block {min(missing)}")
        return region

    def _block_head(self, head: str) -> Block:
        label = next(match for match in _MENTION.finditer(head) if match[2])
        rest = head[label.end() :]
        declarations: list[str] = []
        if "%" in rest:
            start, end = rest.index("(") + 1, rest.rindex(")")
            declarations, rest = _declarations(rest[start:end]), rest[:start] + PARAMS + rest[end:]
        params = [_parameter(declaration) for declaration in declarations]
        return Block(self._label(label[2]), head[: label.start()] + LABEL + rest, params)


def _own_location(text: str) -> re.Match[str] | None:
    """It ends the text. One in an attribute is closed before that."""
    found = _LOCATION.search(text)
    while found and (end := forms.closing(text, text.index("(", found.start()))) < len(text):
        found = _LOCATION.search(text, end)
    return found


def _declarations(text: str) -> list[str]:
    ends = [0, *accumulate(len(part) + 1 for part in forms.split_commas(forms.blank_comments(text)))]
    return [text[start : end - 1] for start, end in pairwise(ends)]


def _is_closed(region: Region) -> bool:
    ops = walk(region)
    defined = {value for op in ops for value in op.results}
    return all(value in defined for op in ops for value in op.inputs)


def _shape(text: str) -> str:
    """Leave out what cannot bear on types, so that few statements differ."""
    return _ELIDED.sub("0", text).translate(_MARKS)


def _parameter(declaration: str) -> Op:
    name = next((match for match in _MENTION.finditer(declaration) if match[1]), None)
    if not name:
        return Op("argument", declaration, Role.PARAMETER | Role.PINNED, (Value("%"),))
    form = declaration[: name.start()] + RESULT + declaration[name.end() :]
    return Op("argument", form, Role.PARAMETER, (Value(name[1], type_at(declaration, name.end())),))


def _bound_parameters(op: Op, bound: dict[str, str | None], found: Signature) -> list[Op]:
    """The region arguments that the operation's own text defines."""
    types: Sequence[str | None] = list(bound.values())
    structure = dialects.known(op.name).structure
    if structure is Structure.LOOP:
        types = [found.counter, *found.results]
    elif structure is Structure.WHILE:
        types = [*found.operands]
    elif structure is Structure.TESTED_LOOP:
        types = [*found.results]
    elif structure:
        outputs = found.results if "shared_outs" in op.form else ()
        types = ["index"] * (len(bound) - len(outputs)) + list(outputs)
    if len(types) != len(bound):
        types = [None] * len(bound)
    return _parameters(bound, types)


def _parameters(names: Iterable[str], types: Iterable[str | None]) -> list[Op]:
    return [Op("argument", "", Role.PARAMETER, (Value(*pair),)) for pair in zip(names, types, strict=True)]


def _mark_terminator(owner: Op, last: Op) -> None:
    if owner.role & Role.FUNCTION and conventions.RETURN.match(last.name):
        last.role |= Role.TERMINATOR | Role.RETURN
    elif conventions.TERMINATOR.search(last.name):
        last.role |= Role.TERMINATOR
    elif not (last.results or last.symbol or last.regions or owner.role & Role.CONTAINER):
        last.role |= 0 if dialects.known(owner.name).structure else Role.TERMINATOR


def _resources(statement: Statement) -> Op:
    """The `{-# ... #-}` section, with each blob as an alias of its own."""
    text = statement.text
    op = Op(RESOURCES, text, Role.SETTING, lead=statement.lead)
    blobs = list(_RESOURCE.finditer(text))
    if blobs and all(a.end() == b.start() and a[3] for a, b in pairwise(blobs)):
        op.form = text[: blobs[0].start()] + REGION + text[blobs[-1].end() :]
        entries = [
            Op(RESOURCE, text[blob.start(2) : blob.start(3)], Role.ALIAS, lead=blob[1], symbol=blob[2])
            for blob in blobs
        ]
        op.adopt([Block(Value(""), ops=entries)])
    return op


def borrow_types(body: Block, guessed: set[Value], generic: Block) -> None:
    """Take the types that custom syntax hides from the same module in generic form."""

    def defining(block: Block) -> list[Op]:
        return [op for op in walk([block]) if op.results]

    exact = defining(generic)
    position = 0
    for op in defining(body):
        # Custom syntax can leave out a whole region, as named linalg operations do.
        for ahead in range(position, min(position + 32, len(exact))):
            other = exact[ahead]
            if other.name.endswith(op.name) and len(other.results) == len(op.results):
                position = ahead + 1 + (0 if op.regions else len([o for o in other.nested() if o.results]))
                for value, known in zip(op.results, other.results, strict=True):
                    if value in guessed or not value.type:
                        value.type = known.type
                break
