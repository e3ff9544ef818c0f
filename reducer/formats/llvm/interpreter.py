"""Run `main`, to find the undefined behaviour that a compiled program would not show.

Integers, pointers and memory are followed. Any other value is opaque, and a branch on one ends the attempt.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from reducer.formats import forms
from reducer.formats.forms import OPERAND, RESULT
from reducer.formats.llvm import arithmetic, memory, signatures, types
from reducer.formats.llvm.attributes import VALUE_ATTRIBUTES
from reducer.formats.llvm.memory import NULL, Datum, Layouts, Object, Pointer, Undefined, Unknown, Vague
from reducer.ir import Block, Edge, Module, Op, Role, Value
from reducer.ir.format import Rehearsal
from reducer.rewrite.rewriter import ENTRY_POINT

Frame = dict[Value, Datum]
Getter = Callable[[Frame], Datum]
_POISON, _OPAQUE = Vague
_HARMLESS = re.compile(r"@(?:f?printf|f?puts|putchar|fflush|strn?cmp|strlen|memcmp|free|llvm\.(?!masked|va_).*)")
_ENDS = ("@exit", "@_exit", "@abort")
_DEEPEST_CALL, _LARGEST_COPY = 100, 1 << 16


class _Ended(Exception):
    """By a call, or for want of steps."""


def rehearse(module: Module, most_steps: int) -> Rehearsal:
    machine = _Machine(module, most_steps)
    try:
        if not (main := machine.symbols.get(ENTRY_POINT)) or not main.regions:
            raise Unknown
        if machine.call(main, [1, _OPAQUE, _OPAQUE], 0) is _POISON:
            raise Undefined("main returns poison or an uninitialized value")
    except _Ended:
        pass
    except Undefined as what:
        return Rehearsal(str(what), machine.steps)
    except (Unknown, LookupError, ValueError):
        return Rehearsal(suspects=_suspects(module))
    return Rehearsal(steps=machine.steps)


def _suspects(module: Module) -> int:
    """Where the program cannot be followed: undefined constants, and variables that are read and never written."""
    ops = module.walk()
    written = {value for op in ops if op.name != "load" and not op.role & Role.WEAK for value in op.inputs}
    unwritten = {op.results[0] for op in ops if op.name == "alloca"} - written
    return sum(value in unwritten or value.name in ("poison", "undef") for op in ops for value in op.inputs)


@lru_cache(maxsize=1 << 14)
def _typed(text: str) -> tuple[str, str]:
    """The type at the start of an operand's text, and the value after its attributes."""
    type_ = types.leading_type(text := text.strip())
    return type_, re.sub(rf"^(?:\s*(?:{VALUE_ATTRIBUTES}|immarg)(?= ))*", "", text[len(type_) :]).strip()


@lru_cache(maxsize=1 << 14)
def _words_and_parts(form: str) -> tuple[list[str], list[str]]:
    """An instruction's opcode and flags, and the text of each operand."""
    head = re.match(rf"(?:{RESULT}\s*=\s*)?((?:(?!i\d|ptr\b|half|float|double|void|label)[a-z_]+\b\s*)*)", form)
    assert head
    return head[1].split(), forms.split_commas(form[head.end() :])


class _Machine:
    def __init__(self, module: Module, most_steps: int) -> None:
        self.symbols = {op.symbol: op for op in module.body.ops if op.symbol}
        named = {name: op.form.partition("type")[2].strip() for name, op in self.symbols.items() if name[0] == "%"}
        self.layout = Layouts(named).of
        self.steps, self._most_steps = 0, most_steps
        self._globals: dict[str, Object] = {}
        self._code: dict[Op, Getter] = {}
        self._blocks: dict[Op, dict[Value, Block]] = {}
        self._variables: list[Object] = []
        self._depth = 0

    def call(self, function: Op, arguments: list[Datum], depth: int) -> Datum:
        if depth > _DEEPEST_CALL:
            raise Unknown
        (region,), living = function.regions, len(self._variables)
        blocks = self._blocks.get(function) or self._blocks.setdefault(function, {b.label: b for b in region})
        block, frame, code = region[0], dict[Value, Datum](), self._code
        while True:
            frame.update(zip(block.arguments, arguments, strict=False))
            self.steps += len(block.ops)
            if self.steps > self._most_steps:
                raise _Ended
            for op in block.ops[:-1]:
                self._depth = depth
                result = (code.get(op) or code.setdefault(op, self._compile(op)))(frame)
                for value in op.results:
                    frame[value] = result
            if (end := block.ops[-1]).name == "ret":
                for variable in self._variables[living:]:
                    variable.size = 0
                del self._variables[living:]
                return self._get(end.operands[0], frame) if end.operands else 0
            edge = self._branch(end, frame)
            block, arguments = blocks[edge.label], [self._get(value, frame) for value in edge.values]

    def _get(self, value: Value, frame: Frame) -> Datum:
        return self._constant(value.type or "", value.name) if value.literal else frame[value]

    def _branch(self, end: Op, frame: Frame) -> Edge:
        if end.role & Role.JUMP:
            return end.edges[0]
        if end.name == "unreachable":
            raise Undefined("it reaches `unreachable`")
        if end.name not in ("br", "switch") or (condition := self._get(end.operands[0], frame)) is _OPAQUE:
            raise Unknown
        if condition is _POISON:
            raise Undefined("it branches on poison or an uninitialized value")
        if end.name == "br":
            return end.edges[not condition]
        cases = [self._constant(*case) for case in re.findall(r"(i\d+) (\S+),\s*label", end.form.partition("[")[2])]
        return end.edges[cases.index(condition) + 1 if condition in cases else 0]

    def _constant(self, type_: str, text: str) -> Datum:
        if text in ("poison", "undef"):
            return _POISON
        if types.is_integer(type_) and re.fullmatch(r"-?\d+|true|false|zeroinitializer", text):
            return (int(text) if text[-1].isdigit() else int(text == "true")) % (1 << int(type_[1:]))
        if text == "null":
            return NULL
        if text.startswith("getelementptr"):
            element, *rest = forms.split_commas(text[text.index("(") + 1 : -1])
            base, *indices = ((type_, self._constant(type_, value)) for type_, value in map(_typed, rest))
            return self._address(element.strip(), base[1], indices, bounded=False)
        return Pointer(self._global(text), 0) if text[0] == "@" else _OPAQUE

    def _global(self, name: str) -> Object:
        if name not in self._globals:
            op = self.symbols[name]
            if op.name != "global":
                return self._globals.setdefault(name, Object(0, _OPAQUE))
            if not (found := re.search(r" (global|constant) ", op.form)):
                raise Unknown
            type_, initial = _typed(forms.split_commas(op.form[found.end() :])[0])
            self._globals[name] = target = Object(self.layout(type_).size, 0 if initial else _OPAQUE)
            self._initialize(Pointer(target, 0), type_, initial or "zeroinitializer")
            target.writable = found[1] == "global"
        return self._globals[name]

    def _initialize(self, at: Pointer, type_: str, text: str) -> None:
        layout = self.layout(type_)
        if text.startswith('c"'):
            letters = re.findall(r"\\([0-9A-Fa-f]{2})|\\?(.)", text[2:-1], re.S)
            memory.write(at, [int(code, 16) if code else ord(letter) & 255 for code, letter in letters])
        elif text[0] in "[{<":
            members = forms.split_commas(text[2:-2] if text.startswith("<{") else text[1:-1])
            for i, member in enumerate(members):
                offset = layout.fields[i][0] if layout.fields else i * self.layout(layout.element).size
                self._initialize(at._replace(offset=at.offset + offset), *_typed(member))
        elif text != "zeroinitializer":
            memory.write(at, memory.to_cells(self._constant(type_, text), layout.size))

    def _address(self, type_: str, base: Datum, indices: list[tuple[str, Datum]], bounded: bool) -> Datum:
        if not isinstance(base, Pointer):
            return arithmetic.vague(base)
        offset = base.offset
        for position, (width, index) in enumerate(indices):
            if not isinstance(index, int):
                return arithmetic.vague(index)
            if position and (fields := self.layout(type_).fields):
                offset, type_ = offset + fields[index][0], fields[index][1]
            else:
                type_ = self.layout(type_).element if position else type_
                offset += arithmetic.signed(index, int(width[1:])) * self.layout(type_).size
        outside = not 0 <= offset <= (base.target.size if base.target else 0)
        return _POISON if bounded and outside else Pointer(base.target, offset)

    def _getters(self, op: Op, texts: list[str]) -> list[tuple[str, Getter]]:
        """A type and a way to get the value for each operand's text, whether it is a hole or not."""
        operands, found, type_ = iter(op.operands), [], ""

        def getter(text: str) -> Getter:
            value = next(operands) if OPERAND in text else Value(text, type_, literal=True)
            constant = self._constant(type_, value.name) if value.literal else _OPAQUE
            return (lambda _: constant) if value.literal else lambda frame: frame[value]

        for text in texts:
            type_, value = (type_, OPERAND) if text.strip() == OPERAND else _typed(text)
            if value and type_ != "align":
                found.append((type_, getter(value)))
        return found

    def _compile(self, op: Op) -> Getter:
        if op.role & Role.WEAK:
            return lambda _: 0
        if op.role & Role.CALL:
            return self._compile_call(op)
        (words, parts), name = _words_and_parts(op.form), op.name
        if name in ("alloca", "load", "getelementptr"):
            return self._compile_access(op, words, parts[0].strip(), self._getters(op, parts[1:]))
        if name in ("trunc", "zext", "sext", "bitcast"):
            *parts, target = parts[0].rsplit(" to ", 1)
        operands = self._getters(op, parts)
        type_, (a, b, c, *_) = operands[0][0], [getter for _, getter in operands] * 3
        bits = int(type_[1:]) if types.is_integer(type_) else 0
        if name == "store":
            size = self.layout(type_).size
            return lambda frame: memory.write(b(frame), memory.to_cells(a(frame), size)) or 0  # type: ignore[func-returns-value]
        if name in arithmetic.BINARY and bits:
            return lambda frame: arithmetic.binary(name, words, bits, a(frame), b(frame))
        if name in ("trunc", "zext", "sext") and bits:
            return lambda frame: arithmetic.cast(name, words, bits, int(target[1:]), a(frame))
        if name == "icmp":
            return lambda frame: arithmetic.compare(words, bits, a(frame), b(frame))
        if name == "select":
            return lambda frame: test if isinstance(test := a(frame), Vague) else b(frame) if test else c(frame)
        if name == "freeze":
            return lambda frame: _OPAQUE if (value := a(frame)) is _POISON else value
        if name == "bitcast" and type_.endswith("*"):
            return a
        if name in ("atomicrmw", "cmpxchg", "ptrtoint", "unknown"):
            raise Unknown
        return (lambda _: _OPAQUE) if name.startswith(("insert", "shuffle")) else lambda f: arithmetic.vague(a(f), b(f))

    def _compile_access(self, op: Op, words: list[str], type_: str, operands: list[tuple[str, Getter]]) -> Getter:
        size = self.layout(type_).size

        def allocate(frame: Frame) -> Datum:
            if not isinstance(count := operands[0][1](frame) if operands else 1, int):
                raise Unknown
            self._variables.append(Object(count * size, _POISON))
            return Pointer(self._variables[-1], 0)

        def load(frame: Frame) -> Datum:
            return memory.from_cells(memory.read(operands[0][1](frame), size), type_)

        def address(frame: Frame) -> Datum:
            base, *indices = ((width, getter(frame)) for width, getter in operands)
            return self._address(type_, base[1], indices, "inbounds" in words)

        return {"alloca": allocate, "load": load, "getelementptr": address}[op.name]

    def _compile_call(self, op: Op) -> Getter:
        if not op.symbol:
            raise Unknown
        texts, callee = signatures.argument_texts(op), self.symbols.get(op.symbol)
        getters, symbol = [getter for _, getter in self._getters(op, texts)], op.symbol
        internal = callee if callee and callee.regions else None
        if any("byval" in text for text in texts):
            raise Unknown
        external = not internal and not symbol.startswith("@llvm.")
        strict = [i for i, text in enumerate(texts) if external or "noundef" in text]

        def call(frame: Frame) -> Datum:
            arguments = [getter(frame) for getter in getters]
            if any(arguments[i] is _POISON for i in strict):
                raise Undefined(f"it passes poison or an uninitialized value to {symbol}")
            return self.call(internal, arguments, self._depth + 1) if internal else _library(symbol, arguments)

        return call


def _library(symbol: str, arguments: list[Datum]) -> Datum:
    if symbol in _ENDS:
        raise _Ended
    if re.match(r"@(?:llvm\.)?mem(?:cpy|move|set)\b", symbol):
        target, source, size = arguments[:3]
        if not isinstance(size, int) or size > _LARGEST_COPY:
            raise Unknown
        memory.write(target, [source] * size if "set" in symbol else memory.read(source, size))
        return target
    if symbol == "@malloc" and isinstance(arguments[0], int):
        return Pointer(Object(arguments[0], _POISON), 0)
    if symbol == "@llvm.assume" and arguments[0] in (0, _POISON):
        raise Undefined("it assumes what is false")
    if symbol == "@printf":
        _check_format(arguments)
    if not _HARMLESS.fullmatch(symbol):
        raise Unknown
    return arithmetic.vague(*arguments)


def _check_format(arguments: list[Datum]) -> None:
    if isinstance(text := arguments[0] if arguments else NULL, Pointer):
        target, _ = memory.reach(text, 1, writing=False)
        cells = memory.read(text, target.size - text.offset)
        letters = bytes(cell for cell in cells if isinstance(cell, int)).partition(b"\0")[0]
        if letters.replace(b"%%", b"").count(b"%") >= len(arguments):
            raise Undefined("printf has too few arguments")
