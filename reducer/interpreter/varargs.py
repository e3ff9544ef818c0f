"""Variable arguments. All are passed on the stack, which is where each ABI looks once its registers are used up."""

from collections.abc import Sequence

from reducer.formats.llvm import types
from reducer.formats.llvm.types import Type
from reducer.interpreter.data import Datum, Unknown, ones
from reducer.interpreter.decode import Operand
from reducer.interpreter.layout import Layouts
from reducer.interpreter.memory import Memory
from reducer.interpreter.objects import Pointer

_POINTER, _INT = types.parse("ptr"), types.parse("i32")
_SLOT, _LARGEST_ALIGNMENT = 8, 16


class VariableArguments:
    def __init__(self, memory: Memory, layouts: Layouts) -> None:
        self._memory, self._layouts = memory, layouts
        triple = layouts.triple or "x86_64"
        is_plain = "windows" in triple or triple.startswith(("riscv64", "arm64-apple", "powerpc64le"))
        # The size of a `va_list`, where it has its pointer to the stack, and what says that no register is left.
        self._size, self._place, self._counters = 0, 0, dict[int, int]()
        if is_plain and layouts.pointer_bits == 64:
            self._size = 8
        elif triple.startswith("x86_64") and layouts.pointer_bits == 64:
            self._size, self._place, self._counters = 24, 8, {0: 48, 4: 176}
        elif triple.startswith("aarch64-"):
            self._size, self._counters = 32, {24: 0, 28: 0}

    def _slot(self, type_: Type) -> tuple[int, int]:
        """Give its size and its alignment."""
        size, align, *_ = self._layouts.of(type_)
        if not self._size or align > _LARGEST_ALIGNMENT:
            raise Unknown("it takes variable arguments, by a convention that is not known")
        return size + -size % _SLOT, max(align, _SLOT)

    def pass_on_stack(self, operands: Sequence[Operand], values: Sequence[Datum]) -> Pointer:
        offsets, end = [], 0
        for operand in operands:
            size, align = self._slot(operand.copied or operand.type)
            offsets.append(end := end + -end % align)
            end += size
        area = self._memory.allocate(end, _LARGEST_ALIGNMENT, "copy")
        for operand, offset, value in zip(operands, offsets, values, strict=True):
            if operand.copied:
                self._memory.copy(area.moved(offset), value, self._layouts.of(operand.copied).size)
            else:
                self._memory.store(area.moved(offset), operand.type, value, 1)
        return area

    def start(self, list_: Datum, area: Datum) -> None:
        self._slot(_INT)
        self._memory.fill(list_, 0, self._size)
        list_.target.has_va_list = True
        self._memory.store(list_.moved(self._place), _POINTER, area, 1)
        for offset, count in self._counters.items():
            self._memory.store(list_.moved(offset), _INT, count & ones(32), 1)

    def copy(self, to: Datum, source: Datum) -> None:
        self._slot(_INT)
        self._memory.copy(to, source, self._size)
        to.target.has_va_list = source.target.has_va_list

    def take(self, list_: Datum, type_: Type) -> Datum:
        size, align = self._slot(type_)
        self._memory.holding(list_, self._size)
        area = self._memory.load(place := list_.moved(self._place), _POINTER, 1)
        self._memory.holding(area, 0)
        area = area.moved(-area.offset % align)
        self._memory.store(place, _POINTER, area.moved(size), 1)
        return self._memory.load(area, type_, 1)

    @property
    def is_passed_by_address(self) -> bool:
        """Tell whether a function that takes a `va_list` gets a pointer to one."""
        return self._size > _SLOT
