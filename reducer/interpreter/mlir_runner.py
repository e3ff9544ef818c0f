"""The functions of the library that MLIR's runner gives a program."""

from collections.abc import Callable
from functools import partial
from itertools import product
from math import prod, sumprod

from reducer.formats.llvm import types
from reducer.formats.llvm.types import Type
from reducer.interpreter import floats, printf
from reducer.interpreter.c_names import Entry
from reducer.interpreter.data import Choices, Datum, Undefined, Unknown, defined, signed
from reducer.interpreter.float_types import named
from reducer.interpreter.memory import MOST_MEMBERS, Memory
from reducer.interpreter.objects import Pointer

_INDEX, _POINTER = types.parse("i64"), types.parse("ptr")
_WORD = 8  # bytes of each field in a memref's descriptor
_ELEMENTS = {"I32": "i32", "I64": "i64", "Ind": "i64", "F32": "float", "F64": "double"}
_PUNCTUATION = {"printOpen": b"( ", "printClose": b" )", "printComma": b", ", "printNewline": b"\n"}


class RunnerLibrary:
    def __init__(self, memory: Memory, choices: Choices, put: Callable[[bytes], None]) -> None:
        self._memory, self._put = memory, put
        self._widen = choices.settling(floats.resize(frozenset(), named("float"), named("double"), choices))

    def functions(self) -> dict[str, Entry]:
        entries: dict[str, Entry] = {
            **{name: ("v", "", partial(self._put, text)) for name, text in _PUNCTUATION.items()},
            "printI64": ("v", "n", partial(self._print, _INDEX)),
            "printU64": ("v", "n", lambda number: self._put(b"%d" % number)),
            "printF32": ("v", "f", partial(self._print, types.parse("float"))),
            "printF64": ("v", "d", partial(self._print, types.parse("double"))),
            "printString": ("v", "p", lambda text: self._put(self._memory.read_string(text))),
            "memrefCopy": ("v", "npp", self._copy),
        }
        for name, element in _ELEMENTS.items():
            show = partial(self._print_memref, types.parse(element))
            entries[f"printMemref{name}"] = "v", "np", show
            entries[f"_mlir_ciface_printMemref{name}"] = "v", "p", lambda at, show=show: show(*self._unranked(at))
        return entries

    def _print(self, type_: Type, value: Datum) -> None:
        if type_.kind == "integer":
            self._put(b"%d" % signed(defined(value, "prints"), type_.bits))
        else:
            self._put(printf.format_double(b"%g", self._widen(value) if type_.text == "float" else value))

    def _print_memref(self, element: Type, rank: int, descriptor: Pointer) -> None:
        """Only the elements are printed. The real function adds an address, so its output is no reference either."""
        for pointer in self._elements(rank, descriptor, element.bits // 8):
            self._print(element, self._memory.load(pointer, element, 1))
            self._put(b"\n")

    def _copy(self, size: int, source: Pointer, to: Pointer) -> None:
        old, new = (self._elements(*self._unranked(each), size) for each in (source, to))
        if len(old) != len(new):
            raise Undefined("it copies between memrefs of two sizes")
        for pair in zip(new, old, strict=True):
            self._memory.copy(*pair, size)

    def _field(self, base: Pointer, position: int, type_: Type = _INDEX) -> Datum:
        return defined(self._memory.load(base.moved(position * _WORD), type_, 1), "describes a memref by")

    def _unranked(self, memref: Pointer) -> tuple[int, Pointer]:
        return self._field(memref, 0), self._field(memref, 1, _POINTER)

    def _elements(self, rank: int, descriptor: Pointer, size: int) -> list[Pointer]:
        data = self._field(descriptor, 1, _POINTER)
        offset, *rest = (signed(self._field(descriptor, 2 + i), _INDEX.bits) for i in range(1 + 2 * rank))
        sizes, strides = rest[:rank], rest[rank:]
        if prod(max(1, each) for each in sizes) > MOST_MEMBERS:
            raise Unknown("it has a value too large to be followed")
        return [data.moved(size * (offset + int(sumprod(index, strides)))) for index in product(*map(range, sizes))]
