"""The outline of LLVM IR. It relies on LLVM's own layout, and only lexes the functions."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from reducer.formats import forms
from reducer.formats.llvm import metadata, repairs, summary
from reducer.formats.llvm.excerpt import SINK, LongFunction
from reducer.formats.llvm.reader import TAIL, Reader, parameter_list, top_level
from reducer.formats.llvm.scanner import Scanner, has_typed_pointers
from reducer.ir import Block, Format, Module, Op, Role, Value, walk

_NODES = re.compile(r"(?:\n!\d+ = [^\n]*+)*+")
# A line that is no label, comment or instruction indented by two spaces, or has an instruction after its label.
_ODD_LINE = re.compile(
    r'\n(?!  [^\n]|[-\w$.";]|\n|\}\Z)|\n  ;|\n[^ \n;][^\n:]*(?:\n|: +[^ ;\n])'
    r"|\n  \s++(?!to |cleanup\b|catch |filter |[ib]\d+ |#dbg_)"
)
_DEBUG_RECORD = re.compile(r"\n +(?:#dbg_|(?:tail )?call void @llvm\.dbg\.)[^\n]*")
_SCOPE = re.compile(r"\n +(?:tail )?call void @llvm\.experimental\.noalias[^\n]*")
_ATTACHMENTS = re.compile(r"(?:, ![\w.]+ !\d+)+$| ![\w.]+ !\d+(?=[^\n]*\{$)|(?<=^declare)(?: ![\w.]+ !\d+)+", re.M)
_FUNCLET = re.compile(r"(?:catchswitch|cleanuppad) within ")
_REST = "rest of a function"
_NODE_AS_OPERAND = re.compile(r"call (?!void @llvm\.dbg\.)[^\n]*\bmetadata !\d")


class Untidy(Exception):
    """The text is not laid out as LLVM prints it."""


class LlvmOutline:
    def __init__(self, format_: Format, text: str, read: Callable[[Reader], Module]) -> None:
        if "blockaddress(" in text or "uselistorder" in text or "\r" in text:
            raise Untidy  # the first two tie one function to another's inside
        self._format, self._read, self._reader = format_, read, Reader(text)
        self._trailer = ""
        ops = list(self._statements())
        self.module = forms.with_header(Module(format_, Block(Value(""), ops=ops), self._trailer))
        self.functions = [op for op in ops if op.name == "define"]
        self._counts = {op.id: _count(op.form) for op in self.functions}
        self._by_name = {op.symbol.replace('"', ""): op for op in ops if op.symbol}
        self._settings = [op for op in ops if op.role & Role.SETTING and op.form[0] not in ("!", summary.SIGIL)]
        self._places = {op.id: i for i, op in enumerate(ops)}
        self._plain: dict[tuple[int, bool], tuple[Op, list[Op]]] = {}
        self._long: dict[int, LongFunction] = {}

    def _statements(self) -> Iterator[Op]:
        scanner = self._reader.scanner
        while True:
            lead, label, text = scanner.next()
            if label or text == "}":
                raise Untidy
            if not text:
                self._trailer = lead
                return
            op, start = top_level(lead, text), scanner.position - len(text)
            if op.name == "define":
                scanner.position = scanner.text.find("\n}\n", start) + len("\n}")
                if "\n" in text or scanner.position < start or _ODD_LINE.search(scanner.text, start, scanner.position):
                    raise Untidy
            elif op.role & Role.ALIAS and text[0] == "!" and (nodes := _NODES.match(scanner.text, scanner.position)):
                op.name, op.symbol, scanner.position = metadata.UNREAD, None, nodes.end()
            op.form = scanner.text[start : scanner.position]
            yield op

    def operations(self, functions: Collection[Op]) -> int:
        return sum(self._counts[function.id][0] for function in functions)

    def size(self, op: Op) -> int:
        if op.name == metadata.UNREAD:
            return 1 + op.form.count("\n")
        if op.name == _REST:
            return sum(self._counts[op.id])
        if op.name != "define" or op.regions:
            return 1 + len(op.nested())
        start, end = parameter_list(header := op.form.partition("\n")[0])
        parameters = [text for text in forms.split_commas(header[start:end]) if text.strip() != "..."]
        return 1 + len(parameters) + sum(self._counts[op.id])

    def text(self, functions: Collection[Op]) -> str:
        return str(self._with(functions))

    def _with(self, functions: Collection[Op]) -> Module:
        kept = {function.id for function in functions}
        found = dict.fromkeys([*self._settings, *functions])
        pending, plain = list(found), {}
        for op in pending:
            plain[self._places[op.id]], mentioned = self._without_metadata(op, op.id in kept)
            more = [each for each in mentioned if each not in found]
            found.update(dict.fromkeys(more))
            pending += more
        module = Module(self._format, Block(Value(""), ops=[plain[place].clone() for place in sorted(plain)]), "\n")
        repairs.declarations(module, module)
        return module

    def _without_metadata(self, op: Op, has_body: bool) -> tuple[Op, list[Op]]:
        """With the symbols that it mentions."""
        if (key := (op.id, has_body)) not in self._plain:
            plain = op.clone()
            if op.name == "define" and not has_body:
                plain.form = op.form[: op.form.index("\n")].removesuffix("{")
                self._format.symbols.declare(plain)
            else:
                plain.form = _stripped(op.form)
            plain.lead = "\n"
            names = self._by_name.keys() & self._format.symbols.mentions([plain])
            self._plain[key] = plain, [self._by_name[name] for name in sorted(names)]
        return self._plain[key]

    def open(self, functions: Collection[Op]) -> Module:
        module, body = self._with(functions), self.module.body
        needs_nodes = any(_NODE_AS_OPERAND.search(function.form) for function in functions)
        nodes = [op for op in body.ops if op.name == metadata.UNREAD and needs_nodes]
        read = self._read(self._reader.over("\n".join(op.form for op in (*functions, *nodes)) + "\n")).body.ops
        opened = {old.id: new for old, new in zip(functions, read, strict=False)}
        for old in functions:
            new = body.ops[self._places[old.id]] = opened[old.id]
            new.id, new.lead = old.id, old.lead
        body.claim(body.ops)
        self.module = Module(self._format, body, self.module.trailer, header=self.module.header)
        ops = [opened[op.id].clone() if op.id in opened else op for op in module.body.ops]
        return Module(self._format, Block(Value(""), ops=[*ops, *read[len(functions) :]]), "\n")

    def pieces(self, function: Op) -> int:
        if function.id not in self._long:
            is_numbered = any(name[1:].isdigit() for name in self._reader.types)
            if is_numbered or has_typed_pointers(function.form) or _FUNCLET.search(function.form):
                return 1
            self._long[function.id] = LongFunction(function.form, self._reader.over(""), _stripped)
        return len(self._long[function.id])

    def excerpt(self, function: Op, pieces: range) -> tuple[str, int]:
        module = self._with([function])
        form = self._long[function.id].excerpt(pieces)
        next(op for op in module.body.ops if op.id == function.id).form = form
        return str(module), _count(form)[0]

    def open_excerpt(self, function: Op, pieces: range) -> Module:
        long, module = self._long.pop(function.id), self._with([function])
        (opened,) = self._read(self._reader.over(long.excerpt(pieces) + "\n")).body.ops
        opened.id, opened.lead, own = function.id, "\n", []
        for op in walk(opened.regions[0][1:]):
            if op.operands and op.operands[-1].name == SINK:
                op.role |= Role.FILLER
            else:
                own.append(op)
        self._spell_out(function, long.cuts[pieces.start], long.cuts[pieces.stop], own)
        ops = [opened if op.id == function.id else op for op in module.body.ops]
        return Module(self._format, Block(Value(""), ops=ops), "\n")

    def _spell_out(self, function: Op, start: int, end: int, read: list[Op]) -> None:
        """In the outline, give each statement of this part of a function an operation, to be traced back to."""
        head, rest = function.clone(), Op(_REST, function.form[end:])
        head.form = function.form[:start]
        self._counts |= {op.id: _count(op.form) for op in (head, rest)}
        ops, place = self.module.body.ops, self._places[function.id]
        ops = [*ops[:place], head, *_statements_like(function.form[start:end], read), rest, *ops[place + 1 :]]
        self.module = replace(self.module, body=Block(Value(""), ops=ops))


def _stripped(text: str) -> str:
    return _ATTACHMENTS.sub("", _SCOPE.sub("", _DEBUG_RECORD.sub("", text))) if "!" in text else text


def _statements_like(text: str, ops: list[Op]) -> Iterator[Op]:
    """The text in operations that print as it does, and have the identities of those that were read from it."""
    scanner, models, start = Scanner(text), iter(ops), 0
    while any((statement := scanner.next())[1:]):
        if written := statement[2]:
            lead, start = text[start : scanner.position - len(written)], scanner.position
            tail = found[0] if (found := TAIL.search(written)) else ""
            op = Op("statement", written.removesuffix(tail), lead=lead, tail=tail)
            if _stripped("\n  " + written):
                model = next(models)
                op.name, op.role, op.edges, op.id = model.name, model.role, model.edges, model.id
            yield op
    if text[start:]:
        op.tail += text[start:]


def _count(function: str) -> tuple[int, int]:
    """Its instructions, and its debug records. Lines that go on from the one before are indented further."""
    lines = function.count("\n  ") - function.count("\n   ") - function.count("\n  ]")
    calls = function.count("call void @llvm.dbg.")
    return lines - calls - function.count("\n  #dbg_"), calls + function.count(" #dbg_")
