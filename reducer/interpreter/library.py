"""The functions of C's library, and of MLIR's runner, whose meaning an optimizer knows or a test program needs."""

from collections.abc import Callable
from functools import cmp_to_key, partial

from reducer.formats.llvm.syntax import FAST_MATH
from reducer.formats.llvm.types import Type
from reducer.interpreter import c_names, floats, printf, strings
from reducer.interpreter.c_names import Entry, each_of
from reducer.interpreter.data import Choices, Datum, Exit, Frozen, Function, Undefined, Unknown, defined, ones, signed
from reducer.interpreter.decode import Signature
from reducer.interpreter.float_types import named
from reducer.interpreter.heap import Heap
from reducer.interpreter.layout import Layouts
from reducer.interpreter.memory import Memory
from reducer.interpreter.mlir_runner import RunnerLibrary
from reducer.interpreter.objects import Pointer
from reducer.interpreter.varargs import VariableArguments
from reducer.interpreter.world import Callee

_SIGABRT = 6
_STDOUT = Pointer(None, 1)


class Library:
    def __init__(
        self,
        memory: Memory,
        layouts: Layouts,
        choices: Choices,
        varargs: VariableArguments,
        call_back: Callable[[Datum, list[Datum]], Datum],
    ) -> None:
        self._memory, self._pointer_bits, self._choices = memory, layouts.pointer_bits, choices
        self._varargs, self._call_back = varargs, call_back
        self.heap = Heap(memory)
        self._functions = {
            **self._streams(),
            **self.heap.functions(),
            **strings.functions(memory, self.heap, choices, self._pointer_bits),
            "qsort": ("v", "pnnp", self._sort),
            **self._endings(),
            **RunnerLibrary(memory, choices, self._put_for_mlir).functions(),
        }
        self.restart()

    def restart(self) -> None:
        self.output = bytearray()
        self.transcript = bytearray()  # of every stream, in order
        self.at_exit: list[tuple[Datum, list[Datum]]] = []
        self.is_portable = self.heap.is_portable = True  # a driver that is linked with the C library would see the same
        self._written = bytearray()  # past the stream's buffer, so before all that is still in it

    def function(self, callee: Callee, call: Signature, is_made_up: bool) -> Function | None:
        """Give nothing for a function that is not known here, nor to an optimizer."""
        name = callee.name[1:]
        if not (entry := self._functions.get(name) or self._mathematical(name, call)):
            if callee.has("allockind"):
                return self.heap.by_attributes(callee)
            if c_names.is_known_to_llvm(callee.name):
                raise Unknown(f"it calls {callee.name}, which is defined elsewhere")
            return None
        if is_made_up and name in ("qsort", "write", "fflush"):
            return None  # no optimizer knows what these do
        returns, takes, run = entry
        letters = "".join(self._letter(type_) for type_ in call.fixed or [each.type for each in call.operands])
        sized = "i" if self._pointer_bits == 32 else "n"
        written = self._letter(call.returns.type) + letters + ("." if call.fixed is not None else "")
        if written != (returns + takes).replace("n", sized):
            raise Unknown(f"it calls {callee.name} with another type than the C library's has")
        count = len(takes.rstrip("."))
        rest = [each.type for each in call.operands[count:]]
        takes_floats = not {"f", "d"}.isdisjoint(takes)

        def checked(*values: Datum) -> Datum:
            fixed = values[:count] if takes_floats else defined(list(values[:count]), "passes a library function")
            return run(*fixed, *([printf.taking(rest, values[count:])] if call.fixed is not None else []))

        return checked

    @staticmethod
    def _letter(type_: Type) -> str:
        letters = {"i32": "i", "i64": "n", "float": "f", "double": "d", "void": "v"}
        return "p" if type_.kind == "pointer" else letters.get(type_.text, "?")

    def _mathematical(self, name: str, call: Signature) -> Entry | None:
        stem, type_ = (name, "double") if name in (*floats.NAMES, "ldexp") else (name.removesuffix("f"), "float")
        flags, letter = frozenset(call.returns.attributes) & FAST_MATH, type_[0]
        if stem == "ldexp":
            return letter, letter + "i", floats.with_exponent("ldexp", flags, named(type_), 32, self._choices)
        if (
            stem not in floats.NAMES
            or not c_names.is_mathematical(f"@{name}")
            or stem[1:] in ("add", "sub", "mul", "div")
        ):
            return None
        arity = 3 if stem == "fma" else 2 if stem in floats.WITH_TWO_OPERANDS else 1
        return (
            letter,
            letter * arity,
            self._choices.settling(floats.arithmetic(stem, flags, named(type_), self._choices)),
        )

    def flush(self) -> bytes:
        """Give all that standard output has received."""
        self._written += self.output
        self.output.clear()
        return bytes(self._written)

    def _put(self, data: bytes, stream: Datum = _STDOUT) -> int:
        if stream.target.kind != "input" if stream.target else stream.offset not in (1, 2):
            raise Undefined("it writes to something that is no stream")
        self.is_portable &= stream[:2] == _STDOUT[:2]
        self._memory.note_effect()
        self.transcript += data
        self.output += data if stream[:2] == _STDOUT[:2] else b""
        return len(data)

    def _format(self, format_: Datum, take: printf.Take) -> bytes:
        return printf.formatted(self._memory, self._pointer_bits, self._memory.read_string(format_), take)

    def _streams(self) -> dict[str, Entry]:
        memory, put = self._memory, self._put

        def write(descriptor: int, pointer: Datum, size: int) -> int:
            if descriptor not in (1, 2):
                raise Unknown("it writes to a file")
            memory.note_effect()
            self._written += memory.read_bytes(pointer, size) if descriptor == 1 else b""
            return size

        def to_string(to: Datum, room: int, format_: Datum, rest: Datum) -> int:
            text = self._format(format_, rest)
            if room:
                memory.write_bytes(to, text[: room - 1] + b"\0")
            return len(text)

        def put_byte(byte: int, stream: Datum = _STDOUT) -> int:
            put(bytes([byte & 255]), stream)
            return byte & 255

        def put_items(pointer: Datum, size: int, count: int, stream: Datum) -> int:
            put(memory.read_bytes(pointer, size * count), stream)
            return count if size else 0

        def put_string(text: bytes, stream: Datum = _STDOUT) -> Datum:
            put(text, stream)
            return 1 if self._choices.is_suspect else Frozen(0, ones(31))  # any number that is not negative

        formatting: dict[str, Entry] = {
            "printf": ("i", "p.", lambda format_, rest: put(self._format(format_, rest))),
            "fprintf": ("i", "pp.", lambda stream, format_, rest: put(self._format(format_, rest), stream)),
            "snprintf": ("i", "pnp.", to_string),
            "sprintf": ("i", "pp.", lambda to, format_, rest: to_string(to, ones(31), format_, rest)),
        }
        with_a_list = {
            f"v{name}": ("i", takes.replace(".", "p"), partial(self._with_a_list, run))
            for name, (_, takes, run) in formatting.items()
        }
        return {
            **formatting,
            **with_a_list,
            "puts": ("i", "p", lambda text: put_string(memory.read_string(text) + b"\n")),
            "fputs": ("i", "pp", lambda text, stream: put_string(memory.read_string(text), stream)),
            "putchar": ("i", "i", put_byte),
            **each_of(("fputc", "putc"), ("i", "ip", put_byte)),
            "fwrite": ("n", "pnnp", put_items),
            "fflush": ("i", "p", lambda _: 0 * len(self.flush())),
            "write": ("n", "ipn", write),
        }

    def _with_a_list(self, run: Function, *values: Datum) -> Datum:
        if not self._varargs.is_passed_by_address:
            raise Unknown("it hands on variable arguments, by a convention that is not known")
        self._varargs.copy(list_ := self._memory.allocate(32, 8, "copy"), values[-1])
        return run(*values[:-1], partial(self._varargs.take, list_))

    def _sort(self, base: Datum, count: int, size: int, compare: Datum) -> None:
        """The order of the comparisons is open, and so is that of equal elements."""
        if not count * size:
            return
        memory = self._memory
        memory.holding(base, count * size)
        places = list(range(0, count * size, size))

        def order(a: int, b: int) -> int:
            return signed(defined(self._call_back(compare, [base.moved(a), base.moved(b)]), "sorts by"), 32)

        if self._choices.second("how `qsort` goes about its work"):
            places.reverse()
        places.sort(key=cmp_to_key(order))
        memory.copy(old := memory.allocate(count * size, 1, "copy"), base, count * size)
        for i, place in enumerate(places):
            memory.copy(base.moved(i * size), old.moved(place), size)

    def _endings(self) -> dict[str, Entry]:
        def end(status: int, flushes: bool = True) -> None:
            self._memory.note_end()
            if not flushes:
                self.output.clear()
                self.at_exit.clear()
            raise Exit(status)

        def later(function: Datum, *rest: Datum) -> int:
            self.is_portable = False
            self.at_exit.append((function, list(rest[:1])))
            return 0

        return {
            "exit": ("v", "i", lambda status: end(status & 255)),
            "_exit": ("v", "i", lambda status: end(status & 255, flushes=False)),
            "abort": ("v", "", lambda: end(-_SIGABRT, flushes=False)),
            "__assert_fail": ("v", "ppip", lambda *_: end(-_SIGABRT, flushes=False)),
            "atexit": ("i", "p", later),
            "__cxa_atexit": ("i", "ppp", later),
        }

    def _put_for_mlir(self, data: bytes) -> None:
        self._put(data)
        self.is_portable = False
