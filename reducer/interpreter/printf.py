"""`printf`'s formats, with the types of the arguments checked against them."""

import math
import re
from collections.abc import Iterator

from reducer.formats.llvm.types import Type
from reducer.interpreter import floats
from reducer.interpreter.data import Datum, Undefined, Unknown, ones, signed
from reducer.interpreter.memory import Memory

_CONVERSION = re.compile(rb"%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|j|z|t|L)?(.?)", re.S)
_NARROW = {b"hh": 8, b"h": 16}


def formatted(memory: Memory, pointer_bits: int, format_: bytes, arguments: Iterator[tuple[Type, Datum]]) -> bytes:
    def take(kind: str, bits: int = 0) -> Datum:
        type_, value = next(arguments, (None, None))
        if not type_:
            raise Undefined("printf has too few arguments")
        if (type_.kind, type_.bits) != (kind, bits):
            raise Undefined("an argument of printf has another type than its format says")
        return value

    def convert(found: re.Match[bytes]) -> bytes:
        flags, width, precision, length, letter = found.groups()
        width, precision = (
            b"%d" % signed(take("integer", 32), 32) if each == b"*" else each for each in (width, precision)
        )
        spec = b"%" + flags + width + (b"" if precision is None else b"." + precision)
        padded = b"%" + flags.translate(None, b"+ #0") + width + b"s"
        if letter and letter in b"diouxX":
            bits = 64 if length in (b"ll", b"j") else pointer_bits if length in (b"l", b"z", b"t") else 32
            kept = _NARROW.get(length, bits)
            value = take("integer", bits) & ones(kept)
            spec = spec if value else spec.replace(b"#", b"")
            value = signed(value, kept) if letter in b"di" else value
            return (spec + letter) % int(value)
        if (letter and letter in b"eEfFgG" and length != b"L") or found[0] == b"%a":
            bits = take("float", 64)
            value = floats.named("double").read(bits)
            if math.isfinite(value) and letter == b"a":
                return re.sub(rb"\.?0*p", b"p", value.hex().encode())
            if math.isfinite(value):
                return (spec + letter) % value
            return bytes(padded % (b"-" * (bits >> 63) + (b"%" + letter.replace(b"a", b"f")) % abs(value)))
        if letter == b"s":
            return padded % memory.read_string(take("pointer"), None if precision is None else int(precision or 0))
        if letter == b"c":
            return padded % bytes([take("integer", 32) & 255])
        if letter == b"p":
            return padded % (b"%#x" % address if (address := memory.address(take("pointer"))) else b"(nil)")
        if letter != b"%":
            raise Unknown(f"it prints with {found[0].decode(errors='replace')!r}")
        return b"%"

    return _CONVERSION.sub(convert, format_)
