"""The functions of C's library, and of MLIR's runner, whose meaning an optimizer knows or a test program needs."""

import ctypes
import re
from collections.abc import Callable
from functools import cache, cmp_to_key, partial

from reducer.formats.llvm.syntax import FAST_MATH
from reducer.formats.llvm.types import Type
from reducer.interpreter import floats, printf
from reducer.interpreter.data import Choices, Datum, Exit, Frozen, Function, Undefined, Unknown, defined, ones, signed
from reducer.interpreter.decode import Signature
from reducer.interpreter.float_types import named
from reducer.interpreter.layout import Layouts
from reducer.interpreter.memory import Memory
from reducer.interpreter.objects import NULL, Pointer
from reducer.interpreter.varargs import VariableArguments
from reducer.interpreter.world import Callee

_SIGABRT = 6
_HEAP_ALIGNMENT = 16
_STDOUT = Pointer(None, 1)
# An optimizer may fold, rewrite or delete calls of these, so nothing can be made up about them.
_KNOWN_TO_LLVM = re.compile(
    r"_*(?:st[rp]|mem|wcs|wmem|ato[fil]|ffs|fls|bc|bz|isdigit|isascii|toascii|getenv|hton|ntoh|[vp]alloc|realloc).*"
    r"|.*printf|.*_chk|f(?:put[cs]|write)_unlocked|posix_memalign|_Z[nd][wal].*|_*(?:sig)?(?:set|long)jmp|v?fork"
    r"|__(?:atomic|sync)_.*"
)
# A prototype's letters: `i` is an int, `n` a size, `p` a pointer, `f` a float, `d` a double, and `v` no result.
_Entry = tuple[str, str, Function]


@cache
def is_standard(name: str) -> bool:
    """Tell whether C's library has this function. An optimizer then knows more of it than its declaration says."""
    return name.startswith(("@__cxa_", "@_Unwind_")) or _is_exported(None, name)


def is_linked(name: str) -> bool:
    """Tell whether any program in C has this function."""
    return name == "@atexit" or _is_exported(None, name) or _is_exported("libm.so.6", name)


def _is_exported(library: str | None, name: str) -> bool:
    try:
        return name[1:].isidentifier() and hasattr(ctypes.CDLL(library or "libc.so.6"), name[1:])
    except OSError:
        return False


def _each(names: tuple[str, ...], entry: _Entry) -> dict[str, _Entry]:
    return dict.fromkeys(names, entry)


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
        self._functions = {**self._streams(), **self._heap(), **self._strings(), **self._endings(), **self._runner()}
        self.is_out_of_memory = False  # as it may be at any time
        self.restart()

    def restart(self) -> None:
        self.output = bytearray()
        self.transcript = bytearray()  # of every stream, in order
        self.at_exit: list[tuple[Datum, list[Datum]]] = []
        self.is_portable = True  # a driver that is linked with the C library would see the same
        self._written = bytearray()  # past the stream's buffer, so before all that is still in it

    def function(self, callee: Callee, call: Signature, is_made_up: bool) -> Function | None:
        """Give nothing for a function that is not known here, nor to an optimizer."""
        name = callee.name[1:]
        if not (entry := self._functions.get(name) or self._mathematical(name, call)):
            if callee.has("allockind"):
                return self._allocator(callee)
            is_mathematical = not is_standard(callee.name) and _is_exported("libm.so.6", callee.name)
            if is_mathematical or (_KNOWN_TO_LLVM.fullmatch(name) and (is_standard(callee.name) or name[0] == "_")):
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

    def _mathematical(self, name: str, call: Signature) -> _Entry | None:
        stem, type_ = (name, "double") if name in (*floats.NAMES, "ldexp") else (name.removesuffix("f"), "float")
        flags, letter = frozenset(call.returns.attributes) & FAST_MATH, type_[0]
        if stem == "ldexp":
            return letter, letter + "i", floats.with_exponent("ldexp", flags, named(type_), 32, self._choices)
        if (
            stem not in floats.NAMES
            or not _is_exported("libm.so.6", f"@{name}")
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

    def _streams(self) -> dict[str, _Entry]:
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

        formatting: dict[str, _Entry] = {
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
            **_each(("fputc", "putc"), ("i", "ip", put_byte)),
            "fwrite": ("n", "pnnp", put_items),
            "fflush": ("i", "p", lambda _: 0 * len(self.flush())),
            "write": ("n", "ipn", write),
        }

    def _with_a_list(self, run: Function, *values: Datum) -> Datum:
        if not self._varargs.is_passed_by_address:
            raise Unknown("it hands on variable arguments, by a convention that is not known")
        self._varargs.copy(list_ := self._memory.allocate(32, 8, "copy"), values[-1])
        return run(*values[:-1], partial(self._varargs.take, list_))

    def _allocate(self, size: int, align: int = _HEAP_ALIGNMENT, zeroed: bool = False) -> Pointer:
        if align & (align - 1) or not 0 < align <= 1 << 20:
            raise Unknown("it allocates with an alignment that is none")
        if self.is_out_of_memory:
            return NULL
        return self._memory.allocate(size, max(align, _HEAP_ALIGNMENT), "heap", zeroed)

    def _reallocate(self, old: Datum, size: int, align: int = _HEAP_ALIGNMENT) -> Pointer:
        if not size:
            raise Unknown("it reallocates to no bytes")
        if (new := self._allocate(size, align)) == NULL:
            return NULL
        if old.target:
            self._memory.copy(new, old, min(size, len(old.target.data)))
        self._free_as_c_does(old)
        return new

    def _free(self, pointer: Datum, *_: Datum) -> None:
        self._memory.free(pointer)

    def _free_as_c_does(self, pointer: Datum) -> None:
        self.is_portable &= not pointer.target or pointer.target.kind == "heap"
        self._memory.free(pointer)

    def _allocator(self, callee: Callee) -> Function:
        """Its attributes say what it does, as those of Rust's allocator do."""
        attributes = {name: value for each in callee.contracts for name, value in each.attributes.items()}
        kind = attributes["allockind"][0].text.strip('"').split(",")
        factors = [int(node.text) for node in attributes.get("allocsize", ()) if node.kind == "NUMBER"]

        def run(*values: Datum) -> Datum:
            defined(list(values), "passes a library function")
            old, align = (
                [value for i, value in enumerate(values) if callee.argument_has(i, name)]
                for name in ("allocptr", "allocalign")
            )
            self.is_portable &= max(align, default=1) <= _HEAP_ALIGNMENT
            if "free" in kind and old:
                return self._free(*old)
            if not factors or "free" in kind or not {"zeroed", "uninitialized", "realloc"} & set(kind):
                raise Unknown(f"it calls {callee.name}, which is defined elsewhere")
            size = values[factors[0]] * (values[factors[1]] if factors[1:] else 1)
            if "realloc" in kind:
                return self._reallocate(old[0], size, *align)
            return self._allocate(size, next(iter(align), _HEAP_ALIGNMENT), "zeroed" in kind)

        return run

    def _heap(self) -> dict[str, _Entry]:
        allocate = self._allocate
        return {
            **_each(("malloc", "_Znwm", "_Znam"), ("p", "n", allocate)),
            "calloc": ("p", "nn", lambda count, size: allocate(count * size, zeroed=True)),
            "aligned_alloc": ("p", "nn", lambda align, size: allocate(size, align)),
            "realloc": ("p", "pn", self._reallocate),
            "free": ("v", "p", self._free_as_c_does),
            **_each(("_ZdlPv", "_ZdaPv"), ("v", "p", self._free)),
            **_each(("_ZdlPvm", "_ZdaPvm"), ("v", "pn", self._free)),
        }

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

    def _strings(self) -> dict[str, _Entry]:
        memory, string = self._memory, self._memory.read_string

        def order(a: bytes, b: bytes) -> int:
            """Only its sign is promised."""
            if a == b:
                return 0
            self._choices.second("the size of a comparison's result")
            size = 1 + 101 * self._choices.variant
            return (size if a > b else -size) & ones(32)

        def differ(a: Datum, b: Datum, size: int) -> int:
            if memory.read_bytes(a, size) == memory.read_bytes(b, size):
                return 0
            return ones(32) if self._choices.second("the sign of `bcmp`") else 1

        def at(pointer: Datum, place: int) -> Datum:
            return pointer.moved(place) if place >= 0 else NULL

        def put(to: Datum, text: bytes) -> Datum:
            """Give a pointer to its null."""
            memory.write_bytes(to, text + b"\0")
            return to.moved(len(text))

        def copy(to: Datum, source: Datum, size: int) -> None:
            if size:
                memory.copy(to, source, size)

        def fill(to: Datum, byte: int, size: int) -> None:
            if size:
                memory.fill(to, byte & 255, size)

        def pad(to: Datum, source: Datum, size: int) -> None:
            if size and memory.holding(to, size):
                memory.write_bytes(to, string(source, size).ljust(size, b"\0"))

        def giving_first(run: Callable[..., object]) -> Function:
            return lambda *values: (run(*values), values[0])[1]

        def absolute(bits: int, value: int) -> int:
            if value == 1 << (bits - 1):
                raise Undefined("it takes the absolute value of the least integer")
            return abs(signed(value, bits))

        return {
            "memcpy": ("p", "ppn", giving_first(memory.copy_apart)),
            "memmove": ("p", "ppn", giving_first(copy)),
            "memset": ("p", "pin", giving_first(fill)),
            "strcpy": ("p", "pp", giving_first(lambda to, a: put(to, string(a)))),
            "stpcpy": ("p", "pp", lambda to, a: put(to, string(a))),
            "strcat": ("p", "pp", giving_first(lambda to, a: put(to.moved(len(string(to))), string(a)))),
            "strncpy": ("p", "ppn", giving_first(pad)),
            "strdup": ("p", "p", lambda a: giving_first(put)(self._allocate(len(string(a)) + 1), string(a))),
            "strlen": ("n", "p", lambda a: len(string(a))),
            "strnlen": ("n", "pn", lambda a, n: len(string(a, n))),
            "strcmp": ("i", "pp", lambda a, b: order(string(a), string(b))),
            "strncmp": ("i", "ppn", lambda a, b, n: order(string(a, n), string(b, n))),
            "memcmp": ("i", "ppn", lambda a, b, n: order(memory.read_bytes(a, n), memory.read_bytes(b, n))),
            "bcmp": ("i", "ppn", differ),
            "strchr": ("p", "pi", lambda a, byte: at(a, (string(a) + b"\0").find(byte & 255))),
            "strrchr": ("p", "pi", lambda a, byte: at(a, (string(a) + b"\0").rfind(byte & 255))),
            "strstr": ("p", "pp", lambda a, b: at(a, string(a).find(string(b)))),
            "memchr": ("p", "pin", lambda a, byte, n: at(a, memory.read_until(a, byte & 255, n).find(byte & 255))),
            "qsort": ("v", "pnnp", self._sort),
            "abs": ("i", "i", partial(absolute, 32)),
            **_each(("labs", "llabs"), ("n", "n", partial(absolute, self._pointer_bits))),
        }

    def _endings(self) -> dict[str, _Entry]:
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

    def _runner(self) -> dict[str, _Entry]:
        def put(data: bytes) -> None:
            self._put(data)
            self.is_portable = False

        widen = floats.resize(frozenset(), named("float"), named("double"), self._choices)
        words = {"printOpen": b"( ", "printClose": b" )", "printComma": b", ", "printNewline": b"\n"}
        return {
            **{name: ("v", "", partial(put, text)) for name, text in words.items()},
            "printI64": ("v", "n", lambda a: put(b"%d" % signed(a, 64))),
            "printU64": ("v", "n", lambda a: put(b"%d" % a)),
            "printF32": ("v", "f", lambda a: put(printf.format_double(b"%g", self._choices.settling(widen)(a)))),
            "printF64": ("v", "d", lambda a: put(printf.format_double(b"%g", a))),
            "printString": ("v", "p", lambda a: put(self._memory.read_string(a))),
        }
