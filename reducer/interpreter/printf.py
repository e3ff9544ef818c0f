"""`printf`'s formats. The arguments are checked against them here, and the C library does the formatting."""

import ctypes
import re
from collections.abc import Callable

from reducer.formats.llvm import types
from reducer.formats.llvm.types import Type
from reducer.interpreter import floats
from reducer.interpreter.data import Datum, Frozen, Undefined, Unknown, defined, signed
from reducer.interpreter.float_types import named
from reducer.interpreter.memory import Memory

Take = Callable[[Type], Datum]  # gives the next argument, which must have this type
_CONVERSION = re.compile(rb"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|j|z|t|L)?(.?)", re.S)
_LONGEST = 1 << 16  # bytes of one conversion
_INT, _DOUBLE, _POINTER = map(types.parse, ("i32", "double", "ptr"))
_C = ctypes.CDLL(None)


def _converted(conversion: bytes, value: object) -> bytes:
    size = _C.snprintf(None, ctypes.c_size_t(0), conversion, value)
    if not 0 <= size < _LONGEST:
        raise Unknown("it prints a field too wide to be followed")
    text = ctypes.create_string_buffer(size + 1)
    _C.snprintf(text, ctypes.c_size_t(size + 1), conversion, value)
    return text.raw[:size]


def format_double(conversion: bytes, value: Datum) -> bytes:
    """Its last bits may be open, as long as they are not printed."""
    double = named("double")
    possible = floats.ends(double, value) if type(value) is Frozen else None
    texts = {_converted(conversion, ctypes.c_double(double.read(each))) for each in possible or ()}
    if len(texts) == 1:
        return texts.pop()
    return _converted(conversion, ctypes.c_double(double.read(defined(value, "prints"))))


def formatted(memory: Memory, pointer_bits: int, format_: bytes, take: Take) -> bytes:
    def number(type_: Type) -> int:
        return signed(defined(take(type_), "prints"), type_.bits)

    def convert(found: re.Match[bytes]) -> bytes:
        flags, width, precision, length, letter = found.groups()
        width, precision = (b"%d" % number(_INT) if each == b"*" else each for each in (width, precision))
        precision = None if precision is None or precision.startswith(b"-") else precision
        if max(abs(int(each or 0)) for each in (width, precision)) >= _LONGEST:
            raise Unknown("it prints a field too wide to be followed")
        spec = b"%" + flags + width + (b"" if precision is None else b"." + precision)
        if letter and letter in b"diouxX" and length != b"L":
            bits = 64 if length in (b"ll", b"j") else pointer_bits if length in (b"l", b"z", b"t") else 32
            value = number(types.parse(f"i{bits}"))
            if bits == 64:
                return _converted(spec + b"ll" + letter, ctypes.c_longlong(value))
            return _converted(spec + (length if length in (b"h", b"hh") else b"") + letter, ctypes.c_int(value))
        if letter and letter in b"aAeEfFgG" and length in (None, b"l"):
            return format_double(spec + letter, take(_DOUBLE))
        if letter == b"s" and not length:
            text = memory.read_string(take(_POINTER), None if precision is None else int(precision or 0))
            return _converted(spec + letter, ctypes.c_char_p(text))
        if letter == b"c" and not length:
            return _converted(spec + letter, ctypes.c_int(number(_INT)))
        if letter == b"p":
            return _converted(spec + letter, ctypes.c_void_p(memory.observe(defined(take(_POINTER), "prints"))))
        if found[0] != b"%%":
            raise Unknown(f"it prints with {found[0].decode(errors='replace')!r}")
        return b"%"

    return _CONVERSION.sub(convert, format_)


def taking(types_: list[Type], values: tuple[Datum, ...]) -> Take:
    arguments = zip(types_, values, strict=True)

    def take(wanted: Type) -> Datum:
        type_, value = next(arguments, (None, None))
        if not type_:
            raise Undefined("printf has too few arguments")
        if (type_.kind, type_.bits) != (wanted.kind, wanted.bits):
            raise Undefined("an argument of printf has another type than its format says")
        return value

    return take
