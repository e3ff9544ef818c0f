"""The functions of C's library, and of MLIR's runner, that test programs call."""

from collections.abc import Callable

from reducer.formats.llvm.types import Type
from reducer.interpreter import floats, printf
from reducer.interpreter.data import Choices, Datum, Exit, Undefined, Unknown, ones, signed
from reducer.interpreter.decode import Signature
from reducer.interpreter.instructions import Function
from reducer.interpreter.memory import NULL, Memory, Pointer

_SIGABRT = 6
_HEAP_ALIGNMENT = 16
_STDOUT = Pointer(None, 1)
# A prototype's letters: `i` is an int, `n` a size, `p` a pointer, `f` a float, `d` a double, and `v` no result.
_Entry = tuple[str, str, Callable[..., Datum]]


def _each(names: tuple[str, ...], entry: _Entry) -> dict[str, _Entry]:
    return dict.fromkeys(names, entry)


class Library:
    def __init__(self, memory: Memory, pointer_bits: int, choices: Choices) -> None:
        self._memory, self._pointer_bits, self._choices = memory, pointer_bits, choices
        self.output = bytearray()
        self.at_exit: list[tuple[Datum, list[Datum]]] = []
        self._written = bytearray()  # past the stream's buffer, so before all that is still in it
        self._functions = {**self._streams(), **self._heap(), **self._strings(), **self._endings(), **self._runner()}

    def function(self, call: Signature) -> Function:
        name = call.callee[1:]
        returns, takes, run = self._functions.get(name) or self._mathematical(name)
        letters = "".join(self._letter(type_) for type_ in call.fixed or [each.type for each in call.operands])
        sized = "i" if self._pointer_bits == 32 else "n"
        prototype = (returns + takes).replace("n", sized)
        written = self._letter(call.returns.type) + letters + ("." if call.fixed is not None else "")
        if written != prototype:
            raise Undefined("it calls a library function with another type than that has")
        if call.fixed is None:
            return run
        count, types = len(call.fixed), [each.type for each in call.operands]
        return lambda *values: run(*values[:count], zip(types[count:], values[count:], strict=True))

    @staticmethod
    def _letter(type_: Type) -> str:
        letters = {"i32": "i", "i64": "n", "float": "f", "double": "d", "void": "v"}
        return "p" if type_.kind == "pointer" else letters.get(type_.text, "?")

    def _mathematical(self, name: str) -> _Entry:
        stem, type_ = (name, "double") if name in floats.NAMES else (name.removesuffix("f"), "float")
        if stem not in floats.NAMES or stem in ("fadd", "fsub", "fmul", "fdiv", "fneg"):
            raise Unknown(f"it calls @{name}, which is defined elsewhere")
        arity = 3 if stem == "fma" else 2 if stem in ("pow", "fmod", "fmin", "fmax", "atan2", "copysign") else 1
        return type_[0], type_[0] * arity, floats.arithmetic(stem, frozenset(), floats.named(type_), self._choices)

    def flush(self) -> bytes:
        """All that standard output has received."""
        self._written += self.output
        self.output.clear()
        return bytes(self._written)

    def _put(self, data: bytes, stream: Datum = _STDOUT) -> int:
        if stream.target or stream.offset not in (1, 2):
            raise Undefined("it writes to something that is no stream")
        self.output += data if stream.offset == 1 else b""
        return len(data)

    def _format(self, format_: Datum, rest: Datum) -> bytes:
        return printf.formatted(self._memory, self._pointer_bits, self._memory.read_string(format_), rest)

    def _streams(self) -> dict[str, _Entry]:
        memory, put = self._memory, self._put

        def write(descriptor: int, pointer: Datum, size: int) -> int:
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
            return count

        return {
            "printf": ("i", "p.", lambda format_, rest: put(self._format(format_, rest))),
            "fprintf": ("i", "pp.", lambda stream, format_, rest: put(self._format(format_, rest), stream)),
            "snprintf": ("i", "pnp.", to_string),
            "sprintf": ("i", "pp.", lambda to, format_, rest: to_string(to, ones(31), format_, rest)),
            "puts": ("i", "p", lambda text: put(memory.read_string(text) + b"\n")),
            "fputs": ("i", "pp", lambda text, stream: min(1, put(memory.read_string(text), stream))),
            "putchar": ("i", "i", put_byte),
            **_each(("fputc", "putc"), ("i", "ip", put_byte)),
            "fwrite": ("n", "pnnp", put_items),
            "fflush": ("i", "p", lambda _: 0 * len(self.flush())),
            "write": ("n", "ipn", write),
        }

    def _free(self, pointer: Datum, *_: Datum) -> None:
        if pointer[:2] == NULL[:2]:
            return
        if not pointer.target or pointer.offset or pointer.target.kind != "heap" or not pointer.target.alive:
            raise Undefined("it frees what is not allocated")
        pointer.target.alive = False

    def _heap(self) -> dict[str, _Entry]:
        memory = self._memory

        def allocate(size: int, align: int = _HEAP_ALIGNMENT, zeroed: bool = False) -> Pointer:
            return memory.allocate(size, max(align, _HEAP_ALIGNMENT), "heap", zeroed)

        def reallocate(old: Datum, size: int) -> Pointer:
            new = allocate(size)
            if old.target:
                memory.copy(new, old, min(size, len(old.target.data)))
            self._free(old)
            return new

        return {
            **_each(("malloc", "_Znwm", "_Znam"), ("p", "n", allocate)),
            "calloc": ("p", "nn", lambda count, size: allocate(count * size, zeroed=True)),
            "aligned_alloc": ("p", "nn", lambda align, size: allocate(size, align)),
            "realloc": ("p", "pn", reallocate),
            **_each(("free", "_ZdlPv", "_ZdaPv"), ("v", "p", self._free)),
            **_each(("_ZdlPvm", "_ZdaPvm"), ("v", "pn", self._free)),
        }

    def _strings(self) -> dict[str, _Entry]:
        memory = self._memory

        def order(a: bytes, b: bytes) -> int:
            """Only its sign is promised."""
            size = 1 + self._choices.second("the size of a comparison's result") if a != b else 0
            return (size if a > b else -size) & ones(32)

        def find(pointer: Datum, data: bytes, byte: int) -> Datum:
            return pointer.moved(place) if (place := data.find(byte & 255)) >= 0 else NULL

        def returning_first(run: Callable[..., object]) -> Callable[..., Datum]:
            return lambda *values: (run(*values), values[0])[1]

        return {
            **_each(("memcpy", "memmove"), ("p", "ppn", returning_first(memory.copy))),
            "memset": ("p", "pin", returning_first(lambda to, byte, size: memory.fill(to, byte & 255, size))),
            "strcpy": ("p", "pp", returning_first(lambda to, a: memory.write_bytes(to, memory.read_string(a) + b"\0"))),
            "strlen": ("n", "p", lambda a: len(memory.read_string(a))),
            "strcmp": ("i", "pp", lambda a, b: order(memory.read_string(a), memory.read_string(b))),
            "strncmp": ("i", "ppn", lambda a, b, n: order(memory.read_string(a, n), memory.read_string(b, n))),
            **dict.fromkeys(
                ("memcmp", "bcmp"),
                ("i", "ppn", lambda a, b, n: order(memory.read_bytes(a, n), memory.read_bytes(b, n))),
            ),
            "strchr": ("p", "pi", lambda a, byte: find(a, memory.read_string(a) + b"\0", byte)),
            "memchr": ("p", "pin", lambda a, byte, n: find(a, memory.read_bytes(a, n), byte)),
            "abs": ("i", "i", lambda a: abs(signed(a, 32))),
            **_each(("labs", "llabs"), ("n", "n", lambda a: abs(signed(a, 64)))),
        }

    def _endings(self) -> dict[str, _Entry]:
        def end(status: int, flushes: bool = True) -> None:
            if not flushes:
                self.output.clear()
                self.at_exit.clear()
            raise Exit(status)

        def later(function: Datum, *rest: Datum) -> int:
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

    def _runner(self) -> dict[str, _Entry]:
        def put(data: bytes) -> None:
            self._put(data)

        words = {"printOpen": b"( ", "printClose": b" )", "printComma": b", ", "printNewline": b"\n"}
        return {
            **{name: ("v", "", lambda text=text: put(text)) for name, text in words.items()},
            "printI64": ("v", "n", lambda a: put(b"%d" % signed(a, 64))),
            "printU64": ("v", "n", lambda a: put(b"%d" % a)),
            "printF32": ("v", "f", lambda a: put(b"%g" % floats.named("float").read(a))),
            "printF64": ("v", "d", lambda a: put(b"%g" % floats.named("double").read(a))),
            "printString": ("v", "p", lambda a: put(self._memory.read_string(a))),
        }
