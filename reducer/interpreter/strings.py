"""The functions of `string.h`, and the few others that need only memory."""

from collections.abc import Callable
from functools import partial

from reducer.interpreter.c_names import Entry, each_of
from reducer.interpreter.data import Choices, Datum, Function, Undefined, ones, signed
from reducer.interpreter.heap import Heap
from reducer.interpreter.memory import Memory
from reducer.interpreter.objects import NULL


def functions(memory: Memory, heap: Heap, choices: Choices, pointer_bits: int) -> dict[str, Entry]:
    string = memory.read_string

    def order(a: bytes, b: bytes) -> int:
        """Only its sign is promised."""
        if a == b:
            return 0
        choices.second("the size of a comparison's result")
        size = 1 + 101 * choices.variant
        return (size if a > b else -size) & ones(32)

    def differ(a: Datum, b: Datum, size: int) -> int:
        if memory.read_bytes(a, size) == memory.read_bytes(b, size):
            return 0
        return ones(32) if choices.second("the sign of `bcmp`") else 1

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
        "strdup": ("p", "p", lambda a: giving_first(put)(heap.allocate(len(string(a)) + 1), string(a))),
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
        "abs": ("i", "i", partial(absolute, 32)),
        **each_of(("labs", "llabs"), ("n", "n", partial(absolute, pointer_bits))),
    }
