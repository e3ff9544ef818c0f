"""A module that makes some calls of compiled code, and prints what they do. It needs nothing of irreduce to run.

It stands in for whatever the code declares, as the interpreter did, and leaves out every bit that LLVM leaves open.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from reducer.formats import forms
from reducer.formats.llvm import syntax, types
from reducer.formats.llvm.symbols import is_declaration
from reducer.formats.llvm.types import Type
from reducer.interpreter import library
from reducer.interpreter.calls import OPERAND, Address, Cell, Place, argument
from reducer.interpreter.data import POISON, Datum, Partial, Unknown, ones, split
from reducer.interpreter.decode import Operand, Signature, decode_signature, parameters_of
from reducer.interpreter.float_types import named
from reducer.interpreter.functions import Trial
from reducer.interpreter.objects import Image, Pointer
from reducer.interpreter.observations import RETURNS, Event
from reducer.interpreter.surroundings import ROOM, Surroundings
from reducer.ir import Op, Role

_PASSING = ("zeroext", "signext", "inreg", "nest", "swiftself")  # the attributes that both sides must agree on
_SECONDS = 2  # for one call
_BEYOND = 32  # bytes that are shown past the last that a function should touch
_OF_A_TARGET, _DEEPEST = 64, 3  # bytes that are shown of an object with no name, and how many pointers away
_NARROW_VECTOR = 128  # bits; how a wider one is passed depends on the processor's features
_OWN = {
    "@printf": "declare i32 @printf(ptr, ...)",
    "@putchar": "declare i32 @putchar(i32)",
    "@fork": "declare i32 @fork()",
    "@wait": "declare i32 @wait(ptr)",
    "@alarm": "declare i32 @alarm(i32)",
    "@fflush": "declare i32 @fflush(ptr)",
    "@_exit": "declare void @_exit(i32)",
    "@memcpy": "declare ptr @memcpy(ptr, ptr, i64)",
    "@calloc": "declare ptr @calloc(i64, i64)",
    "@realloc": "declare ptr @realloc(ptr, i64)",
    "@driver.events": "@driver.events = internal global i32 0",
    "@driver.byte": '@driver.byte = private constant [5 x i8] c"%02x\\00"',
    "@driver.newline": '@driver.newline = private constant [2 x i8] c"\\0A\\00"',
    "@driver.status": '@driver.status = private constant [11 x i8] c"status %d\\0A\\00"',
}
_SHOW = """define internal void @driver.show(ptr %memory, ptr %masks, i64 %size) {
entry:
  br label %loop
loop:
  %offset = phi i64 [ 0, %entry ], [ %next, %loop ]
  %place = getelementptr i8, ptr %memory, i64 %offset
  %byte = load i8, ptr %place
  %mask.place = getelementptr i8, ptr %masks, i64 %offset
  %mask = load i8, ptr %mask.place
  %known = and i8 %byte, %mask
  %wide = zext i8 %known to i32
  call i32 (ptr, ...) @printf(ptr @driver.byte, i32 %wide)
  %next = add i64 %offset, 1
  %more = icmp ult i64 %next, %size
  br i1 %more, label %loop, label %done
done:
  call i32 (ptr, ...) @printf(ptr @driver.newline)
  ret void
}
"""
_APART = f"""; In a process of its own, so that one call leaves nothing behind for the next.
define internal void @driver.apart(ptr %call) {{
entry:
  %status = alloca i32
  call i32 @fflush(ptr null)
  %pid = call i32 @fork()
  %is_child = icmp eq i32 %pid, 0
  br i1 %is_child, label %child, label %parent
child:
  call i32 @alarm(i32 {_SECONDS})
  call void %call()
  call i32 @fflush(ptr null)
  call void @_exit(i32 0)
  unreachable
parent:
  call i32 @wait(ptr %status)
  %code = load i32, ptr %status
  call i32 (ptr, ...) @printf(ptr @driver.status, i32 %code)
  ret void
}}
"""
_STOP = ["call i32 @fflush(ptr null)", "call void @_exit(i32 0)", "unreachable"]


class Line(NamedTuple):
    """One that the driver prints: a label, and then a number or some bytes."""

    label: str
    deed: str  # how it is said, with `{}` for the value
    type: Type | None  # none for bytes

    def value(self, printed: str) -> str:
        return printed.removeprefix(self.label).strip()


class Focus(NamedTuple):
    """The one thing that a driver is to print."""

    label: str
    byte: int = 0


class Driver:
    def __init__(self, world: Surroundings, knows_features: bool = True, focus: Focus | None = None) -> None:
        self._world, self._symbols, self._layouts = world, world.machine.symbols, world.machine.layouts
        self._knows_features, self._focus = knows_features, focus
        self._globals: list[str] = []
        self._entries: list[str] = []
        self._answers = defaultdict[str, dict[int, list[str]]](dict)  # by callee and by the number of the event
        self._numbers, self._events, self._features = count(), 0, ""
        self._mentioned: dict[str, None] = {}
        self.expected: list[str] = []  # for each call
        self.lines: dict[str, Line] = {}

    def add(self, trial: Trial) -> bool:
        """Tell whether this call can be made of compiled code. It must have been observed with no pinned addresses."""
        call, observation = trial
        passed = [each for event in observation.events for each in event.types] + list(call.types)
        is_wide = any(each.lanes * each.scalar.bits > _NARROW_VECTOR for each in passed)
        if not observation.is_portable or (is_wide and not self._knows_features):
            return False
        if any(event.name in _OWN for event in observation.events):
            return False
        function, self._trial, self._printed = self._symbols[call.function], trial, list[str]()
        self._entry = f"@driver.call{len(self._entries)}"
        stated = self._world.machine.attributes(decode_signature(function.form))
        own = ('"target-cpu"', '"target-features"', '"min-legal-vector-width"')
        self._features = "".join(f" {name}={stated[name][-1].text}" for name in own if name in stated)
        self._body, self._storage = list[str](), dict[str, str]()
        self._set_up()
        given = [self._literal(argument(i), type_, ()) for i, type_ in enumerate(call.types)]
        header, params = decode_signature(function.form), parameters_of(function)
        passing = (f"{_passed(param)} {value}" for param, value in zip(params, given, strict=True))
        spelled = f"({forms.commas([*(each.type.text for each in params), '...'])}) " * (header.fixed is not None)
        made = f"call {_head(header, spelled + call.function)}({forms.commas(passing)})"
        self._mentioned[call.function] = None
        result = self._do(made) if header.returns.type.text == "void" else self._value(made)
        main, position = self._body, 0
        for event in observation.events:
            self._printed.append(
                observation.behaviour.output[position : event.printed].decode(errors="surrogateescape")
            )
            position = event.printed
            if event.name == RETURNS:
                self._body = main
                self._show_the_end(event, result)
            else:
                self._answer(event)
        body = [f"  {line}" for line in (*main, "ret void")]
        self._entries.append(
            "\n".join([f"; {call}", f"define internal void {self._entry}(){self._features} {{", *body, "}\n"])
        )
        self.expected.append("".join(self._printed))
        return True

    def text(self, apart: bool = False) -> str:
        """If `apart`, each call has a process of its own, and ends in a line `status N`: 0 if it has returned."""
        entries = [f"@driver.call{position}" for position in range(len(self._entries))]
        calls = [f"  call void @driver.apart(ptr {each})" if apart else f"  call void {each}()" for each in entries]
        stubs = list(self._stand_ins())
        code = "\n".join(
            [*stubs, *self._entries, *[_APART] * apart, "define i32 @main() {", *calls, "  ret i32 0\n}\n"]
        )
        code = _SHOW + "\n" + code if "@driver.show" in code else code
        ops = self._world.module.body.ops
        settings = [op.form for op in ops if op.form.startswith("target ") or (op.symbol or " ")[0] == "%"]
        own = [line for name, line in _OWN.items() if re.search(rf"{re.escape(name)}\b", code)]
        declared = filter(None, map(self._declaration, self._mentioned))
        return "\n".join([*settings, *self._globals, *declared, *own, "", code])

    def _declaration(self, name: str) -> str:
        op = self._symbols[name]
        if op.regions:
            header = decode_signature(op.form)
            params = [*map(_passed, parameters_of(op)), *["..."] * (header.fixed is not None)]
            return f"declare {_head(header, name)}({forms.commas(params)})"
        return "" if is_declaration(op) else f"{name} = external {_thread_local(op)}global i8"

    def _stand_ins(self) -> Iterator[str]:
        """They are weak, so that an optimizer that gets them too learns nothing from them."""
        for name, op in self._symbols.items():
            if op.role & Role.INTRINSIC or name in _OWN or name == "@main" or not is_declaration(op):
                continue
            if op.name == "declare" and (name in self._answers or not library.is_linked(name)):
                yield self._stub(name, op)
            elif op.name == "global" and name not in ("@stdout", "@stderr", "@__dso_handle"):
                yield f"{name} = weak {_thread_local(op)}global [{self._size_of(op)} x i8] zeroinitializer, align 64"

    def _size_of(self, variable: Op) -> int:
        parts = syntax.global_(variable.form)
        assert parts
        try:
            return self._layouts.of(types.from_nodes(parts.tree, parts.type)).size or ROOM
        except Unknown:
            return ROOM

    def _stub(self, name: str, op: Op) -> str:
        header, answers = decode_signature(op.form), self._answers.get(name, {})
        params = [f"{_passed(each)} %p{i}" for i, each in enumerate(header.operands)] + ["..."] * (
            header.fixed is not None
        )
        self._body = []
        if allocating := self._allocating(name, header):
            self._body = allocating
        elif self._focus and len(answers) == 1:
            (self._body,) = answers.values()
        else:
            if answers:
                number = self._value("load i32, ptr @driver.events")
                self._do(f"store i32 {self._value(f'add i32 {number}, 1')}, ptr @driver.events")
                cases = " ".join(f"i32 {each}, label %event{each}" for each in answers)
                self._body += [f"switch i32 {number}, label %unexpected [ {cases} ]", "unexpected:"]
            self._announce(name)
            self._body += [_returning_zero(header.returns.type)] if self._focus else _STOP
            for number_, lines in answers.items():
                self._body += [f"event{number_}:", *lines]
        body = [line if line.endswith(":") else f"  {line}" for line in self._body]
        return "\n".join(
            [f"define weak {_head(header, name)}({forms.commas(params)}){self._features} {{", *body, "}\n"]
        )

    def _allocating(self, name: str, header: Signature) -> list[str]:
        """An allocator's own library may not be at hand. Nothing is freed."""
        stated = self._world.machine.attributes(header)
        kind = stated["allockind"][0].text if "allockind" in stated else ""
        if "free" in kind or name.startswith("@_Zd"):
            return [_returning_zero(header.returns.type)]
        if not kind and not name.startswith("@_Zn"):
            return []
        factors = [f"i64 %p{node.text}" for node in stated.get("allocsize", ()) if node.kind == "NUMBER"] or ["i64 %p0"]
        made = (
            f"@realloc(ptr %p0, {factors[0]})"
            if "realloc" in kind
            else f"@calloc({', '.join([*factors, 'i64 1'][:2])})"
        )
        return [f"%new = call ptr {made}", "ret ptr %new"]

    def _set_up(self) -> None:
        call, observation = self._trial
        holders = {place.holder for place in call.cells}
        for number, (name, buffer) in enumerate(call.buffers.items()):
            self._storage[name] = f"{self._entry}.buffer{number}"
            self._globals.append(
                f"{self._storage[name]} = global [{buffer.size} x i8] zeroinitializer, align {max(buffer.align, 64)}"
            )
        for name, image in observation.initial.items():
            if name not in call.buffers and not is_declaration(self._symbols[name]):
                continue
            address = self._address(Address(name))
            if not self._focus and (size := self._extent(name, image)):
                self._do(f"call ptr @memcpy(ptr {address}, ptr {self._data(image.data[:size])}, i64 {size})")
            if name in holders:
                self._store(name, address, only_pointers=not self._focus)
        if not self._focus or len(observation.events) > 2:
            self._do(f"store i32 {self._events}, ptr @driver.events")

    def _extent(self, name: str, image: Image) -> int:
        buffer = self._trial.call.buffers.get(name)
        return min(len(image.data), buffer.touched + _BEYOND if buffer else ROOM)

    def _store(self, holder: str, base: str, only_pointers: bool = False) -> None:
        for (name, offset), cell in self._trial.call.cells.items():
            if name == holder and (cell.type.kind == "pointer" or not only_pointers):
                self._do(f"store {cell.type.text} {self._scalar(cell, ())}, ptr {self._moved(base, offset)}, align 1")

    def _moved(self, pointer: str, offset: int) -> str:
        return self._value(f"getelementptr i8, ptr {pointer}, i64 {offset}") if offset else pointer

    def _address(self, address: Address) -> str:
        name, offset = address
        if name in self._symbols:
            self._mentioned[name] = None
        base = self._storage.get(name, name) or "null"
        return f"getelementptr (i8, ptr {base}, i64 {offset})" if offset else base

    def _scalar(self, cell: Cell, operands: Sequence[str]) -> str:
        type_, value = cell
        if isinstance(value, Address):
            is_operand = value.buffer.startswith(OPERAND)
            return operands[int(value.buffer.removeprefix(OPERAND))] if is_operand else self._address(value)
        return named(type_.text).spelled(value) if type_.kind == "float" and isinstance(value, int) else str(cell)

    def _literal(self, holder: str, type_: Type, operands: Sequence[str]) -> str:
        positions, cells = count(), self._trial.call.cells

        def built(type_: Type) -> str:
            if (resolved := self._layouts.resolved(type_)).kind not in ("struct", "vector", "array"):
                return self._scalar(cells[Place(holder, next(positions))], operands)
            whole = "zeroinitializer"
            for i, member in enumerate(resolved.members * (1 if resolved.kind == "struct" else resolved.length)):
                parts = f"{type_.text} {whole}, {member.text} {built(member)}"
                whole = self._value(f"insertelement {parts}, i32 {i}" if type_.kind == "vector" else f"insertvalue {parts}, {i}")
            return whole

        return built(type_)

    def _answer(self, event: Event) -> None:
        header = decode_signature(self._symbols[event.name].form)
        self._body, operands = [], [f"%p{i}" for i in range(len(header.operands))]
        if not self._focus or self._focus.label == f"calls {event.name}":
            self._announce(event.name)
            self._printed.append(f"calls {event.name}\n")
        for i, (operand, type_, value) in enumerate(zip(operands, event.types, event.values, strict=False)):
            place = f"argument {i + 1} of {event.name}"
            self._show(Line(place, f"passes {{}} as {place}", type_), operand, value, event)
            self._store(f"{event.answer}, argument {i + 1}", operand)
        for name, holder in self._trial.call.changed_by(event.answer).items():
            self._store(holder, self._address(Address(name)))
        if event is self._trial.observation.events[-1]:
            self._body += _STOP
        elif (type_ := header.returns.type).text == "void":
            self._do("ret void")
        else:
            self._do(f"ret {type_.text} {self._literal(f'the result of {event.answer}', type_, operands)}")
        self._answers[event.name][self._events] = self._body
        self._events += 1

    def _show_the_end(self, event: Event, result: str) -> None:
        self._show(Line("result", "returns {}", event.types[0]), result, event.values[0], event)
        for name, initial in self._trial.observation.initial.items():
            if name not in (event.hidden or ()) and (name in self._storage or name in event.written):
                image = event.written.get(name, initial)
                if not name.startswith("new "):
                    self._show_memory(name, self._address(Address(name)), image, 0, self._extent(name, image), event, 0)

    def _show(self, line: Line, operand: str, value: Datum, event: Event, depth: int = 0) -> None:
        assert line.type
        type_, label = self._layouts.resolved(line.type), line.label
        if self._focus and label not in self._focus.label:
            return
        if type(value) is list:
            for i, each in enumerate(value):
                whole = f"{line.type.text} {operand}"
                part = self._value(
                    f"extractelement {whole}, i32 {i}" if type_.kind == "vector" else f"extractvalue {whole}, {i}"
                )
                member = Line(f"{label}[{i}]", f"{line.deed} in element {i}", type_.members[i % len(type_.members)])
                self._show(member, part, each, event, depth)
        elif type(value) is Pointer:
            self._show_pointer(line, operand, value, event, depth)
        elif value is not None and value is not POISON and type_.kind != "pointer":
            bits = type_.bits
            self._show_bits(
                line,
                self._value(f"bitcast {type_.text} {operand} to i{bits}") if type_.kind == "float" else operand,
                bits,
                value,
            )

    def _show_pointer(self, line: Line, operand: str, pointer: Pointer, event: Event, depth: int) -> None:
        assert line.type
        target = pointer.target
        if pointer.is_revoked or line.type.text != "ptr":
            return
        if not target or target.name in self._storage:
            number = self._value(f"ptrtoint ptr {operand} to i64")
            if target:
                number = self._value(f"sub i64 {number}, ptrtoint (ptr {self._storage[target.name]} to i64)")
            deed = line.deed.replace("{}", "a pointer with the offset {}", 1)
            self._show_bits(Line(line.label, deed, types.parse("i64")), number, 64, pointer.offset & ones(64))
        elif (
            (image := event.images.get(target))
            and target.kind not in ("constant", "input")
            and depth < _DEEPEST
            and pointer.offset >= 0
        ):
            end = min(len(image.data), pointer.offset + _OF_A_TARGET)
            self._show_memory(f"the target of {line.label}", operand, image, pointer.offset, end, event, depth + 1)

    def _show_bits(self, line: Line, operand: str, width: int, value: Datum) -> None:
        bits, mask = split(value)
        if mask == ones(width) or (self._focus and self._focus.label != line.label):
            return
        if mask:
            operand = self._value(f"and i{width} {operand}, {ones(width) ^ mask}")
        words = []
        for low in reversed(range(0, width, 64)):
            word = self._value(f"lshr i{width} {operand}, {low}") if low else operand
            if width != 64 and not (self._focus and width == 32):
                word = self._value(f"{'zext' if width < 64 else 'trunc'} i{width} {word} to i64")
            words.append(f"i32 {word}" if self._focus and width == 32 else f"i64 {word}")
        self.lines[line.label] = line
        if self._focus:
            self._print("%x" if width == 32 else "%llx" * len(words), *words, is_format=True)
        else:
            self._print(f"{line.label.replace('%', '%%')} {'%016llx' * len(words)}\n", *words, is_format=True)
        self._printed.append(f"{line.label} {bits:0{16 * len(words)}x}\n")

    def _show_memory(
        self, label: str, pointer: str, image: Image, start: int, end: int, event: Event, depth: int
    ) -> None:
        masks = bytearray(0 if i in image.poison else image.undef[i] ^ 255 for i in range(start, end))
        inner = {i - start: each for i, each in image.pointers.items() if start - 8 < i < end}
        for i in inner:
            masks[max(0, i) : i + 8] = bytes(len(masks[max(0, i) : i + 8]))
        if self._focus and self._focus.label == label and (i := self._focus.byte) < len(masks):
            byte = self._value(f"load i8, ptr {self._moved(pointer, i)}")
            self._show_bits(Line(label, "", None), byte, 8, Partial(0, masks[i] ^ 255))
        elif any(masks) and not self._focus:
            self.lines[label] = Line(label, f"leaves {{}} in {label}", None)
            self._print(f"{label} ")
            self._do(f"call void @driver.show(ptr {pointer}, ptr {self._data(bytes(masks))}, i64 {len(masks)})")
            self._printed.append(
                f"{label} {bytes(a & b for a, b in zip(image.data[start:], masks, strict=False)).hex()}\n"
            )
        for i, each in inner.items():
            place = f"{label}+{i}"
            if 0 <= i <= end - start - 8 and (not self._focus or place in self._focus.label):
                loaded = self._value(f"load ptr, ptr {self._moved(pointer, i)}, align 1")
                self._show_pointer(
                    Line(place, f"leaves {{}} in {place}", types.parse("ptr")), loaded, each, event, depth
                )

    def _announce(self, callee: str) -> None:
        if self._focus:
            self._do("call i32 @putchar(i32 33)")
        else:
            self._print(f"calls {callee}\n")

    def _do(self, instruction: str) -> str:
        self._body.append(instruction)
        return ""

    def _value(self, instruction: str) -> str:
        self._body.append(f"%v{(number := next(self._numbers))} = {instruction}")
        return f"%v{number}"

    def _data(self, data: bytes) -> str:
        name = f"@driver.data{next(self._numbers)}"
        spelled = "".join(chr(byte) if 32 <= byte < 127 and byte not in b'"\\' else f"\\{byte:02X}" for byte in data)
        self._globals.append(f'{name} = private constant [{len(data)} x i8] c"{spelled}"')
        return name

    def _print(self, text: str, *arguments: str, is_format: bool = False) -> None:
        data = (text if is_format else text.replace("%", "%%")).encode(errors="surrogateescape") + b"\0"
        self._do(f"call i32 (ptr, ...) @printf({forms.commas([f'ptr {self._data(data)}', *arguments])})")


def _passed(operand: Operand) -> str:
    words = [word for word in _PASSING if word in operand.attributes]
    if operand.copied:
        align = operand.attributes.get("align")
        words += [f"byval({operand.copied.text})", *([f"align {align[-1].text}"] if align else [])]
    return " ".join([operand.type.text, *words, *["sret(i8)"] * ("sret" in operand.attributes)])


def _head(header: Signature, name: str) -> str:
    words = (word for word in header.returns.attributes if word in _PASSING or word.endswith("cc"))
    return " ".join([*words, header.returns.type.text, name])


def _returning_zero(type_: Type) -> str:
    return "ret void" if type_.text == "void" else f"ret {type_.text} zeroinitializer"


def _thread_local(variable: Op) -> str:
    return "thread_local " if " thread_local" in variable.form[:200] else ""
