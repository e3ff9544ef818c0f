"""A module that makes some calls and prints what they return and write. It needs nothing of irreduce to run."""

from collections.abc import Iterator, Sequence
from itertools import count

from reducer.formats import forms
from reducer.formats.llvm import syntax, types
from reducer.formats.llvm.types import Type
from reducer.interpreter import floats
from reducer.interpreter.data import signed
from reducer.interpreter.decode import Operand
from reducer.interpreter.inputs import BUFFER, Argument, Call
from reducer.ir import Module, Role
from reducer.syntax import trees

_PASSING = ("zeroext", "signext", "inreg")  # the attributes that both sides must agree on
_SECONDS = 2  # for one call
_FORMATS = {
    "@driver.integer": 'private constant [9 x i8] c"%s %llu\\0A\\00"',
    "@driver.real": 'private constant [10 x i8] c"%s %.17g\\0A\\00"',
    "@driver.word": 'private constant [19 x i8] c"%s+%lld 0x%016llx\\0A\\00"',
}
_SHOW = """
define internal void @driver.show(ptr %name, ptr %memory, i64 %size) {
entry:
  br label %loop
loop:
  %offset = phi i64 [ 0, %entry ], [ %next, %loop ]
  %place = getelementptr i8, ptr %memory, i64 %offset
  %word = load i64, ptr %place, align 1
  call i32 (ptr, ...) @printf(ptr @driver.word, ptr %name, i64 %offset, i64 %word)
  %next = add i64 %offset, 8
  %more = icmp ult i64 %next, %size
  br i1 %more, label %loop, label %done
done:
  ret void
}
"""
_FORKING = f"""
@driver.status = private constant [11 x i8] c"status %d\\0A\\00"
declare i32 @fork()
declare i32 @wait(ptr)
declare i32 @alarm(i32)
declare i32 @fflush(ptr)
declare void @_exit(i32)

; In a process of its own, so that one call leaves nothing behind for the next.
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


def entry_of(position: int) -> str:
    return f"@driver.call{position}"


def write_driver(module: Module, calls: Sequence[Call], apart: bool = False) -> str:
    """`main` makes the first call. If `apart`, it makes them all; each ends in a line `status N`, 0 if it returned."""
    target = [op.form for op in module.body.ops if op.role & Role.SETTING and op.form.startswith("target")]
    variables = _variables(module)
    lines = [*target, *(f"{name} = external global {type_.text}" for name, type_ in variables.items())]
    lines += dict.fromkeys(map(_declaration, calls))
    code = "\n".join(line for i, call in enumerate(calls) for line in _CallWriter(i, call, variables).lines())
    code += _SHOW if "@driver.show" in code else ""
    lines += [f"{name} = {constant}" for name, constant in _FORMATS.items() if name in code]
    lines += ["declare i32 @printf(ptr, ...)\n", code]
    if not apart:
        return "\n".join([*lines, f"define i32 @main() {{\n  call void {entry_of(0)}()\n  ret i32 0\n}}\n"])
    body = [f"  call void @driver.apart(ptr {entry_of(position)})" for position in range(len(calls))]
    return "\n".join([*lines, _FORKING, "define i32 @main() {", *body, "  ret i32 0\n}\n"])


def _variables(module: Module) -> dict[str, Type]:
    """The numbers that another file can read."""
    found = {}
    for op in module.body.ops:
        parts = syntax.global_(op.form, whole=False) if op.role & Role.DATA and not op.role & Role.INTRINSIC else None
        if parts and parts.keyword.text == "global" and parts.initializer:
            type_ = types.from_nodes(parts.tree, parts.type)
            is_hidden = trees.holds(parts.qualifiers, "private", "internal", "thread_local", "addrspace")
            element = type_.members[0] if type_.kind in ("array", "vector") and type_.length <= 64 else type_
            if not is_hidden and element.kind in ("integer", "float") and element.bits <= 64:
                found[op.symbol or ""] = type_
    return found


def _passed(operand: Operand) -> str:
    return " ".join([operand.type.text, *(word for word in _PASSING if word in operand.attributes)])


def _head(call: Call) -> str:
    words = (word for word in call.returns.attributes if word in _PASSING or word.endswith("cc"))
    return " ".join([*words, call.returns.type.text, call.function])


def _declaration(call: Call) -> str:
    return f"declare {_head(call)}({forms.commas(map(_passed, call.params))})"


def _literal(type_: Type, value: Argument) -> str:
    if not isinstance(value, int):
        return f"<{forms.commas(f'{type_.scalar.text} {_literal(type_.scalar, lane)}' for lane in value)}>"
    if type_.kind != "float":
        return ("false", "true")[value] if type_.bits == 1 else str(signed(value, type_.bits))
    if type_.bits == 16:
        return f"0x{'H' if type_.text == 'half' else 'R'}{value:04X}"
    return f"0x{floats.named('double').rounded(floats.named(type_.text).read(value)):016X}"


def _string(data: bytes) -> str:
    return f'[{len(data)} x i8] c"' + "".join(f"\\{byte:02X}" for byte in data) + '"'


class _CallWriter:
    def __init__(self, position: int, call: Call, variables: dict[str, Type]) -> None:
        self._entry, self._call, self._variables = entry_of(position), call, variables
        self._globals: list[str] = []
        self._body: list[str] = []
        self._numbers: Iterator[int] = count()

    def lines(self) -> list[str]:
        call, arguments, buffers = self._call, [], {}
        for number, (param, value) in enumerate(zip(call.params, call.arguments, strict=True), 1):
            if isinstance(value, bytes):
                buffers[f"argument{number}"] = name = f"{self._entry}.argument{number}"
                self._globals.append(f"{name} = internal global {_string(value)}, align 64")
            arguments.append(f"{_passed(param)} {name if isinstance(value, bytes) else _literal(param.type, value)}")
        made = f"call {_head(call)}({forms.commas(arguments)})"
        if call.returns.type.text == "void":
            self._body.append(made)
        else:
            self._show("result", call.returns.type, self._value(made))
        for label, name in buffers.items():
            self._body.append(f"call void @driver.show(ptr {self._label(label)}, ptr {name}, i64 {BUFFER})")
        for name, type_ in self._variables.items():
            self._show(name, type_, self._value(f"load {type_.text}, ptr {name}, align 1"))
        body = [f"  {line}" for line in (*self._body, "ret void")]
        return [*self._globals, f"; {call}", f"define internal void {self._entry}() {{", *body, "}\n"]

    def _value(self, instruction: str) -> str:
        self._body.append(f"%v{(number := next(self._numbers))} = {instruction}")
        return f"%v{number}"

    def _label(self, text: str) -> str:
        name, data = f"{self._entry}.label{next(self._numbers)}", text.encode(errors="surrogateescape") + b"\0"
        spelled = (
            f'[{len(data)} x i8] c"{text}\\00"' if text.isascii() and not set(text) & set('"\\') else _string(data)
        )
        self._globals.append(f"{name} = private constant {spelled}")
        return name

    def _show(self, label: str, type_: Type, value: str) -> None:
        """A pointer is left out, as it differs from run to run."""
        typed = f"{type_.text} {value}"
        if type_.kind in ("vector", "array", "struct"):
            for i, member in enumerate(type_.members * (type_.length or 1)):
                take = f"extractelement {typed}, i32 {i}" if type_.kind == "vector" else f"extractvalue {typed}, {i}"
                self._show(f"{label}[{i}]", member, self._value(take))
        elif type_.kind == "float":
            self._print(
                "real", label, f"double {value if type_.bits == 64 else self._value(f'fpext {typed} to double')}"
            )
        elif type_.bits > 64:
            self._show(f"{label}.low", types.parse("i64"), self._value(f"trunc {typed} to i64"))
            rest = types.parse(f"i{type_.bits - 64}")
            self._show(
                f"{label}.high",
                rest,
                self._value(f"trunc {type_.text} {self._value(f'lshr {typed}, 64')} to {rest.text}"),
            )
        elif type_.kind == "integer":
            self._print("integer", label, f"i64 {value if type_.bits == 64 else self._value(f'zext {typed} to i64')}")

    def _print(self, format_: str, label: str, argument: str) -> None:
        self._body.append(f"call i32 (ptr, ...) @printf(ptr @driver.{format_}, ptr {self._label(label)}, {argument})")
