"""What a driver prints of a value or of memory, and what it must then print. Open bits are masked out."""

from typing import NamedTuple

from reducer.formats.llvm import types
from reducer.formats.llvm.types import Type
from reducer.interpreter.data import POISON, Datum, Partial, ones, split
from reducer.interpreter.driver_code import Code
from reducer.interpreter.layout import Layouts
from reducer.interpreter.objects import Image, Pointer
from reducer.interpreter.observations import Event

_OF_A_TARGET, _DEEPEST = 64, 3  # bytes that are shown of an object with no name, and how many pointers away


class Line(NamedTuple):
    """One that the driver prints: a label, and then a number or some bytes."""

    label: str
    deed: str  # how it is said, with `{}` for the value
    type: Type | None  # none for bytes


class Focus(NamedTuple):
    """The one thing that a driver is to print."""

    label: str
    byte: int = 0


class Output:
    def __init__(self, code: Code, layouts: Layouts, focus: Focus | None) -> None:
        self._code, self._layouts, self._focus = code, layouts, focus
        self.lines: dict[str, Line] = {}
        self.printed: list[str] = []  # by the call that is being written
        self.storage: dict[str, str] = {}  # the global for each of its buffers

    def show(self, line: Line, operand: str, value: Datum, event: Event, depth: int = 0) -> None:
        assert line.type
        type_, label = self._layouts.resolved(line.type), line.label
        if self._focus and label not in self._focus.label:
            return
        if type(value) is list:
            for i, each in enumerate(value):
                whole = f"{line.type.text} {operand}"
                part = self._code.value(
                    f"extractelement {whole}, i32 {i}" if type_.kind == "vector" else f"extractvalue {whole}, {i}"
                )
                member = Line(f"{label}[{i}]", f"{line.deed} in element {i}", type_.members[i % len(type_.members)])
                self.show(member, part, each, event, depth)
        elif type(value) is Pointer:
            self._show_pointer(line, operand, value, event, depth)
        elif value is not None and value is not POISON and type_.kind != "pointer":
            bits = type_.bits
            self._show_bits(
                line,
                self._code.value(f"bitcast {type_.text} {operand} to i{bits}") if type_.kind == "float" else operand,
                bits,
                value,
            )

    def _show_pointer(self, line: Line, operand: str, pointer: Pointer, event: Event, depth: int) -> None:
        assert line.type
        target = pointer.target
        if pointer.is_revoked or line.type.text != "ptr" or (target and target.has_va_list):
            return
        if not target or target.name in self.storage:
            number = self._code.value(f"ptrtoint ptr {operand} to i64")
            if target:
                number = self._code.value(f"sub i64 {number}, ptrtoint (ptr {self.storage[target.name]} to i64)")
            deed = line.deed.replace("{}", "a pointer with the offset {}", 1)
            self._show_bits(Line(line.label, deed, types.parse("i64")), number, 64, pointer.offset & ones(64))
        elif (
            (image := event.images.get(target))
            and target.kind not in ("constant", "input")
            and depth < _DEEPEST
            and pointer.offset >= 0
        ):
            end = min(len(image.data), pointer.offset + _OF_A_TARGET)
            self.show_memory(f"the target of {line.label}", operand, image, pointer.offset, end, event, depth + 1)

    def _show_bits(self, line: Line, operand: str, width: int, value: Datum) -> None:
        bits, mask = split(value)
        if mask == ones(width) or (self._focus and self._focus.label != line.label):
            return
        if mask:
            operand = self._code.value(f"and i{width} {operand}, {ones(width) ^ mask}")
        words = []
        for low in reversed(range(0, width, 64)):
            word = self._code.value(f"lshr i{width} {operand}, {low}") if low else operand
            if width != 64 and not (self._focus and width == 32):
                word = self._code.value(f"{'zext' if width < 64 else 'trunc'} i{width} {word} to i64")
            words.append(f"i32 {word}" if self._focus and width == 32 else f"i64 {word}")
        self.lines[line.label] = line
        if self._focus:
            self._code.print("%x" if width == 32 else "%llx" * len(words), *words, is_format=True)
        else:
            self._code.print(f"{line.label.replace('%', '%%')} {'%016llx' * len(words)}\n", *words, is_format=True)
        self.printed.append(f"{line.label} {bits:0{16 * len(words)}x}\n")

    def show_memory(
        self, label: str, pointer: str, image: Image, start: int, end: int, event: Event, depth: int
    ) -> None:
        masks = bytearray(0 if i in image.poison else image.undef[i] ^ 255 for i in range(start, end))
        inner = {i - start: each for i, each in image.pointers.items() if start - 8 < i < end}
        for i in inner:
            masks[max(0, i) : i + 8] = bytes(len(masks[max(0, i) : i + 8]))
        if self._focus and self._focus.label == label and (i := self._focus.byte) < len(masks):
            byte = self._code.value(f"load i8, ptr {self._code.moved(pointer, i)}")
            self._show_bits(Line(label, "", None), byte, 8, Partial(0, masks[i] ^ 255))
        elif any(masks) and not self._focus:
            self.lines[label] = Line(label, f"leaves {{}} in {label}", None)
            self._code.print(f"{label} ")
            self._code.do(
                f"call void @driver.show(ptr {pointer}, ptr {self._code.data(bytes(masks))}, i64 {len(masks)})"
            )
            self.printed.append(
                f"{label} {bytes(a & b for a, b in zip(image.data[start:], masks, strict=False)).hex()}\n"
            )
        for i, each in inner.items():
            place = f"{label}+{i}"
            if 0 <= i <= end - start - 8 and (not self._focus or place in self._focus.label):
                loaded = self._code.value(f"load ptr, ptr {self._code.moved(pointer, i)}, align 1")
                self._show_pointer(
                    Line(place, f"leaves {{}} in {place}", types.parse("ptr")), loaded, each, event, depth
                )
