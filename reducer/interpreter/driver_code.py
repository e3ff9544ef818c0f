"""The text of a driver: its fixed parts, and a writer of the rest."""

from itertools import count

from reducer.formats import forms

_SECONDS = 2  # for one call
OWN = {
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
SHOW = """define internal void @driver.show(ptr %memory, ptr %masks, i64 %size) {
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
APART = f"""; In a process of its own, so that one call leaves nothing behind for the next.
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


class Code:
    def __init__(self) -> None:
        self.globals: list[str] = []
        self.body: list[str] = []  # of the function that is being written
        self._numbers = count()

    def do(self, instruction: str) -> str:
        self.body.append(instruction)
        return ""

    def value(self, instruction: str) -> str:
        self.body.append(f"%v{(number := next(self._numbers))} = {instruction}")
        return f"%v{number}"

    def data(self, data: bytes) -> str:
        name = f"@driver.data{next(self._numbers)}"
        spelled = "".join(chr(byte) if 32 <= byte < 127 and byte not in b'"\\' else f"\\{byte:02X}" for byte in data)
        self.globals.append(f'{name} = private constant [{len(data)} x i8] c"{spelled}"')
        return name

    def print(self, text: str, *arguments: str, is_format: bool = False) -> None:
        data = (text if is_format else text.replace("%", "%%")).encode(errors="surrogateescape") + b"\0"
        self.do(f"call i32 (ptr, ...) @printf({forms.commas([f'ptr {self.data(data)}', *arguments])})")

    def moved(self, pointer: str, offset: int) -> str:
        return self.value(f"getelementptr i8, ptr {pointer}, i64 {offset}") if offset else pointer
