"""A module that makes some calls of compiled code, and prints what they do. It needs nothing of irreduce to run.

It stands in for whatever the code declares, as the interpreter did, and leaves out every bit that LLVM leaves open.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from reducer.formats import forms
from reducer.formats.llvm import syntax, types
from reducer.formats.llvm.symbols import is_declaration
from reducer.formats.llvm.types import Type
from reducer.interpreter import c_names
from reducer.interpreter.calls import OPERAND, Address, Cell, Place, argument
from reducer.interpreter.data import Unknown
from reducer.interpreter.decode import Operand, Signature, decode_signature, parameters_of
from reducer.interpreter.driver_code import APART, OWN, SHOW, Code
from reducer.interpreter.driver_output import Focus, Line, Output
from reducer.interpreter.float_types import named
from reducer.interpreter.functions import Trial
from reducer.interpreter.objects import Image
from reducer.interpreter.observations import RETURNS, Event
from reducer.interpreter.surroundings import ROOM, Surroundings
from reducer.ir import Op, Role

_PASSING = ("zeroext", "signext", "inreg", "nest", "swiftself")  # the attributes that both sides must agree on
_BEYOND = 32  # bytes that are shown past the last that a function should touch
_NARROW_VECTOR = 128  # bits; how a wider one is passed depends on the processor's features
_STOP = ["call i32 @fflush(ptr null)", "call void @_exit(i32 0)", "unreachable"]


class Driver:
    def __init__(self, world: Surroundings, knows_features: bool = True, focus: Focus | None = None) -> None:
        self._world, self._symbols, self._layouts = world, world.machine.symbols, world.machine.layouts
        self._knows_features, self._focus = knows_features, focus
        self._code = Code()
        self.output = Output(self._code, self._layouts, focus)
        self._entries: list[str] = []
        self._answers = defaultdict[str, dict[int, list[str]]](dict)  # by callee and by the number of the event
        self._events, self._features = 0, ""
        self._mentioned: dict[str, None] = {}
        self.expected: list[str] = []  # for each call

    def add(self, trial: Trial) -> bool:
        """Tell whether this call can be made of compiled code. It must have been observed with no pinned addresses."""
        call, observation = trial
        passed = [each for event in observation.events for each in event.types] + list(call.types)
        is_wide = any(each.lanes * each.scalar.bits > _NARROW_VECTOR for each in passed)
        if not observation.is_portable or (is_wide and not self._knows_features):
            return False
        if any(event.name in OWN for event in observation.events):
            return False
        function, self._trial, self.output.printed = self._symbols[call.function], trial, list[str]()
        self._entry = f"@driver.call{len(self._entries)}"
        stated = self._world.machine.attributes(decode_signature(function.form))
        own = ('"target-cpu"', '"target-features"', '"min-legal-vector-width"')
        self._features = "".join(f" {name}={stated[name][-1].text}" for name in own if name in stated)
        self._code.body, self.output.storage = list[str](), dict[str, str]()
        self._set_up()
        given = [self._literal(argument(i), type_, ()) for i, type_ in enumerate(call.types)]
        header, params = decode_signature(function.form), parameters_of(function)
        passing = (f"{_passed(param)} {value}" for param, value in zip(params, given, strict=True))
        spelled = f"({forms.commas([*(each.type.text for each in params), '...'])}) " * (header.fixed is not None)
        made = f"call {_head(header, spelled + call.function)}({forms.commas(passing)})"
        self._mentioned[call.function] = None
        result = self._code.do(made) if header.returns.type.text == "void" else self._code.value(made)
        main, position = self._code.body, 0
        for event in observation.events:
            printed = observation.behaviour.output[position : event.printed]
            self.output.printed.append(printed.decode(errors="surrogateescape"))
            position = event.printed
            if event.name == RETURNS:
                self._code.body = main
                self._show_the_end(event, result)
            else:
                self._answer(event)
        self._entries.append(f"; {call}\n" + self._defining(f"internal void {self._entry}()", [*main, "ret void"]))
        self.expected.append("".join(self.output.printed))
        return True

    def text(self, apart: bool = False) -> str:
        """If `apart`, each call has a process of its own, and ends in a line `status N`: 0 if it has returned."""
        entries = [f"@driver.call{position}" for position in range(len(self._entries))]
        calls = [f"  call void @driver.apart(ptr {each})" if apart else f"  call void {each}()" for each in entries]
        stubs = list(self._stand_ins())
        code = "\n".join([*stubs, *self._entries, *[APART] * apart, "define i32 @main() {", *calls, "  ret i32 0\n}\n"])
        code = SHOW + "\n" + code if "@driver.show" in code else code
        ops = self._world.module.body.ops
        settings = [op.form for op in ops if op.form.startswith("target ") or (op.symbol or " ")[0] == "%"]
        own = [line for name, line in OWN.items() if re.search(rf"{re.escape(name)}\b", code)]
        declared = filter(None, map(self._declaration, self._mentioned))
        return "\n".join([*settings, *self._code.globals, *declared, *own, "", code])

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
            if op.role & Role.INTRINSIC or name in OWN or name == "@main" or not is_declaration(op):
                continue
            if op.name == "declare" and (name in self._answers or not c_names.is_linked(name)):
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
        params = [f"{_passed(each)} %p{i}" for i, each in enumerate(header.operands)]
        params += ["..."] * (header.fixed is not None)
        self._code.body = []
        if allocating := self._allocating(name, header):
            self._code.body = allocating
        elif self._focus and len(answers) == 1:
            (self._code.body,) = answers.values()
        else:
            if answers:
                number = self._code.value("load i32, ptr @driver.events")
                self._code.do(f"store i32 {self._code.value(f'add i32 {number}, 1')}, ptr @driver.events")
                cases = " ".join(f"i32 {each}, label %event{each}" for each in answers)
                self._code.body += [f"switch i32 {number}, label %unexpected [ {cases} ]", "unexpected:"]
            self._announce(name)
            self._code.body += [_returning_zero(header.returns.type)] if self._focus else _STOP
            for number_, lines in answers.items():
                self._code.body += [f"event{number_}:", *lines]
        return self._defining(f"weak {_head(header, name)}({forms.commas(params)})", self._code.body)

    def _defining(self, header: str, body: list[str]) -> str:
        lines = (line if line.endswith(":") else f"  {line}" for line in body)
        return "\n".join([f"define {header}{self._features} {{", *lines, "}\n"])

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
            self.output.storage[name] = storage = f"{self._entry}.buffer{number}"
            align = max(buffer.align, 64)
            self._code.globals.append(f"{storage} = global [{buffer.size} x i8] zeroinitializer, align {align}")
        for name, image in observation.initial.items():
            if name not in call.buffers and not is_declaration(self._symbols[name]):
                continue
            address = self._address(Address(name))
            if not self._focus and (size := self._extent(name, image)):
                self._code.do(f"call ptr @memcpy(ptr {address}, ptr {self._code.data(image.data[:size])}, i64 {size})")
            if name in holders:
                self._store(name, address, only_pointers=not self._focus)
        if not self._focus or len(observation.events) > 2:
            self._code.do(f"store i32 {self._events}, ptr @driver.events")

    def _extent(self, name: str, image: Image) -> int:
        buffer = self._trial.call.buffers.get(name)
        return min(len(image.data), buffer.touched + _BEYOND if buffer else ROOM)

    def _store(self, holder: str, base: str, only_pointers: bool = False) -> None:
        for (name, offset), cell in self._trial.call.cells.items():
            if name == holder and (cell.type.kind == "pointer" or not only_pointers):
                self._code.do(
                    f"store {cell.type.text} {self._scalar(cell, ())}, ptr {self._code.moved(base, offset)}, align 1"
                )

    def _address(self, address: Address) -> str:
        name, offset = address
        if name in self._symbols:
            self._mentioned[name] = None
        base = self.output.storage.get(name, name) or "null"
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
                whole = self._code.value(
                    f"insertelement {parts}, i32 {i}" if type_.kind == "vector" else f"insertvalue {parts}, {i}"
                )
            return whole

        return built(type_)

    def _answer(self, event: Event) -> None:
        header = decode_signature(self._symbols[event.name].form)
        self._code.body, operands = [], [f"%p{i}" for i in range(len(header.operands))]
        if not self._focus or self._focus.label == f"calls {event.name}":
            self._announce(event.name)
            self.output.printed.append(f"calls {event.name}\n")
        for i, (operand, type_, value) in enumerate(zip(operands, event.types, event.values, strict=False)):
            place = f"argument {i + 1} of {event.name}"
            self.output.show(Line(place, f"passes {{}} as {place}", type_), operand, value, event)
            self._store(f"{event.answer}, argument {i + 1}", operand)
        for name, holder in self._trial.call.changed_by(event.answer).items():
            self._store(holder, self._address(Address(name)))
        if event is self._trial.observation.events[-1]:
            self._code.body += _STOP
        elif (type_ := header.returns.type).text == "void":
            self._code.do("ret void")
        else:
            self._code.do(f"ret {type_.text} {self._literal(f'the result of {event.answer}', type_, operands)}")
        self._answers[event.name][self._events] = self._code.body
        self._events += 1

    def _show_the_end(self, event: Event, result: str) -> None:
        self.output.show(Line("result", "returns {}", event.types[0]), result, event.values[0], event)
        for name, initial in self._trial.observation.initial.items():
            if name not in (event.hidden or ()) and (name in self.output.storage or name in event.written):
                image = event.written.get(name, initial)
                if not name.startswith("new "):
                    self.output.show_memory(
                        name, self._address(Address(name)), image, 0, self._extent(name, image), event, 0
                    )

    def _announce(self, callee: str) -> None:
        if self._focus:
            self._code.do("call i32 @putchar(i32 33)")
        else:
            self._code.print(f"calls {callee}\n")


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
