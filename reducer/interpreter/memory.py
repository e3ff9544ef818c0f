"""Objects, pointers to them, and what loads and stores may do."""

from dataclasses import dataclass, field
from typing import NamedTuple

from reducer.formats.llvm.types import Type
from reducer.interpreter.data import POISON, Choices, Datum, Partial, Undefined, Unknown, ones, partial, split
from reducer.interpreter.layout import Layouts
from reducer.ir import Op

_LARGEST_OBJECT = 1 << 28  # bytes
_PAGE = 4096
ADDRESS = "an address"


@dataclass(eq=False)
class Promise:
    """What a call promises of one pointer argument, for as long as the call lasts."""

    no_alias: bool
    forbids_writes: bool
    forbids_reads: bool
    # The bytes touched, by whether that was through the argument, and whether it wrote.
    touched: dict[tuple[bool, bool], set[int]] = field(default_factory=dict)

    def check(self, through_it: bool, span: range, writes: bool) -> None:
        if through_it and (self.forbids_writes if writes else self.forbids_reads):
            raise Undefined("it breaks a `readonly` or `readnone` promise")
        if self.no_alias:
            self.touched.setdefault((through_it, writes), set()).update(span)
            for wrote in (True, False) if writes else (True,):
                if not self.touched.get((not through_it, wrote), set()).isdisjoint(span):
                    raise Undefined("it breaks a `noalias` promise")


@dataclass(eq=False, slots=True)
class Object:
    data: bytearray
    undef: bytearray  # a mask for each byte
    align: int
    address: int
    serial: int
    kind: str  # "stack", "heap", "global", "constant" or "code"
    alive: bool = True
    poison: set[int] = field(default_factory=set)
    pointers: "dict[int, Pointer]" = field(default_factory=dict)  # by their first byte
    promises: list[Promise] = field(default_factory=list)
    function: Op | None = None


class Pointer(NamedTuple):
    target: Object | None
    offset: int
    promises: tuple[Promise, ...] = ()  # of the arguments that it is based on

    def moved(self, distance: int) -> "Pointer":
        return Pointer(self.target, self.offset + distance, self.promises)


NULL = Pointer(None, 0)


class Barrier(NamedTuple):
    """A call promises to leave alone the objects that are older than it is, but for some."""

    serial: int
    exempt: tuple[Object | None, ...]


class Memory:
    def __init__(self, layouts: Layouts, choices: Choices, second: bool) -> None:
        self._layouts, self._choices, self._descends = layouts, choices, second
        self._pointer_size = layouts.pointer_bits // 8
        self._next = 3 << (min(layouts.pointer_bits, 47) - 2) if second else 16 * _PAGE
        self._exposed: dict[Object, None] = {}
        self.serial = 0
        self.no_reads: list[Barrier] = []
        self.no_writes: list[Barrier] = []

    def allocate(self, size: int, align: int, kind: str, zeroed: bool = False) -> Pointer:
        """In the first run each address is no better aligned than it must be, and in the second they descend."""
        if size > _LARGEST_OBJECT:
            raise Unknown("it allocates more memory than can be followed")
        if self._descends:
            address = self._next = (self._next - size - _PAGE) & -max(_PAGE, align)
        else:
            address = (self._next | (2 * align - 1)) + 1 + align
            self._next = address + size
        self.serial += 1
        undef = bytearray(size) if zeroed else bytearray(b"\xff") * size
        return Pointer(Object(bytearray(size), undef, align, address, self.serial, kind), 0)

    def address(self, pointer: Pointer) -> int:
        if not pointer.target:
            return pointer.offset & ones(self._layouts.pointer_bits)
        self._choices.second(ADDRESS)
        self._exposed[pointer.target] = None
        return (pointer.target.address + pointer.offset) & ones(self._layouts.pointer_bits)

    def pointer_at(self, address: int) -> Pointer:
        for target in reversed(self._exposed):
            if 0 <= address - target.address <= len(target.data):
                return Pointer(target, address - target.address)
        return Pointer(None, address)

    def reach(self, pointer: Datum, size: int, align: int, writes: bool) -> Object:
        if type(pointer) is not Pointer:
            raise Undefined("it uses an address that is poison or uninitialized")
        target, offset, promises = pointer
        if not target or offset < 0 or offset + size > len(target.data):
            raise Undefined("it accesses memory through null or out of bounds")
        if not target.alive:
            raise Undefined("it accesses memory after it was freed, or outside its lifetime")
        if (target.address + offset) % align or (target.align < align and target not in self._exposed):
            raise Undefined("it accesses memory at less than the alignment that it states")
        if writes and target.kind == "constant":
            raise Undefined("it writes to a constant")
        for promise in target.promises:
            promise.check(promise in promises, range(offset, offset + size), writes)
        for barrier in self.no_writes if writes else self.no_reads:
            if target.serial <= barrier.serial and target not in barrier.exempt and target.kind != "constant":
                raise Undefined("it touches memory that its `memory` attribute rules out")
        return target

    def load(self, pointer: Datum, type_: Type, align: int) -> Datum:
        target = self.reach(pointer, self._layouts.of(type_).stored, align, writes=False)
        return self._read(target, pointer.offset, type_)

    def store(self, pointer: Datum, type_: Type, value: Datum, align: int) -> None:
        size = self._layouts.of(type_).stored
        target = self.reach(pointer, size, align, writes=True)
        if type(value) is list:  # its padding becomes undef
            target.undef[pointer.offset : pointer.offset + size] = b"\xff" * size
        self.write(target, pointer.offset, type_, value)

    def _members(self, type_: Type) -> list[tuple[int, Type]]:
        if type_.kind == "struct":
            return list(zip(self._layouts.of(type_).offsets, type_.members, strict=True))
        (element,) = type_.members
        stride = self._layouts.of(element).size if type_.kind == "array" else self._layouts.bits(element) // 8
        return [(i * stride, element) for i in range(type_.length)]

    def _read(self, target: Object, offset: int, type_: Type) -> Datum:
        if type_.kind in ("integer", "float"):
            return self._read_bits(target, offset, type_.bits)
        if type_.kind == "pointer":
            if pointer := target.pointers.get(offset):
                return pointer
            bits = self._read_bits(target, offset, self._layouts.pointer_bits)
            return self.pointer_at(bits) if type(bits) is int else bits
        type_ = self._layouts.resolved(type_)
        if type_.kind == "vector" and type_.scalar.bits % 8:
            return unpacked(self._read_bits(target, offset, type_.length * type_.scalar.bits), type_)
        return [self._read(target, offset + start, member) for start, member in self._members(type_)]

    def _read_bits(self, target: Object, offset: int, bits: int) -> Datum:
        end = offset + (bits + 7) // 8
        if target.poison and not target.poison.isdisjoint(range(offset, end)):
            return POISON
        for start in range(offset - self._pointer_size + 1, end) if target.pointers else ():
            if start in target.pointers:
                self.address(target.pointers[start])
        value = int.from_bytes(target.data[offset:end], "little")
        mask = int.from_bytes(target.undef[offset:end], "little")
        return partial(value & ones(bits), mask & ones(bits)) if mask or bits % 8 else value

    def write(self, target: Object, offset: int, type_: Type, value: Datum) -> None:
        if type(value) is not list:
            self._write_scalar(target, offset, self._layouts.bits(type_), value)
        elif (type_ := self._layouts.resolved(type_)).kind == "vector" and type_.scalar.bits % 8:
            self._write_scalar(target, offset, type_.length * type_.scalar.bits, packed(value, type_))
        else:
            for (start, member), each in zip(self._members(type_), value, strict=True):
                self.write(target, offset + start, member, each)

    def _write_scalar(self, target: Object, offset: int, bits: int, value: Datum) -> None:
        size, mask = (bits + 7) // 8, 0
        if target.poison or target.pointers:
            self._forget(target, offset, size)
        if type(value) is Pointer:
            if value.target:
                target.pointers[offset] = value
            value = ((value.target.address if value.target else 0) + value.offset) & ones(bits)
        elif value is POISON:
            target.poison.update(range(offset, offset + size))
            return
        elif type(value) is Partial:
            value, mask = value
        target.data[offset : offset + size] = value.to_bytes(size, "little")
        target.undef[offset : offset + size] = mask.to_bytes(size, "little")

    def _forget(self, target: Object, offset: int, size: int) -> None:
        """What is left of a pointer that is written over in part is only its address."""
        target.poison.difference_update(range(offset, offset + size) if target.poison else ())
        span = range(offset - self._pointer_size + 1, offset + size)
        for start in [
            start for start in (span if len(span) < len(target.pointers) else target.pointers) if start in span
        ]:
            if (
                pointer := target.pointers.pop(start, None)
            ) and not offset <= start <= offset + size - self._pointer_size:
                self.address(pointer)

    def copy(self, to: Datum, source: Datum, size: int, aligns: tuple[int, int] = (1, 1)) -> None:
        old, new = self.reach(source, size, aligns[1], writes=False), self.reach(to, size, aligns[0], writes=True)
        start, shift = source.offset, to.offset - source.offset
        poison = [i + shift for i in old.poison if start <= i < start + size]
        touched = {i: each for i, each in old.pointers.items() if start - self._pointer_size < i < start + size}
        self._forget(new, to.offset, size)
        new.data[to.offset : to.offset + size] = old.data[start : start + size]
        new.undef[to.offset : to.offset + size] = old.undef[start : start + size]
        new.poison.update(poison)
        for i, pointer in touched.items():
            if start <= i <= start + size - self._pointer_size:
                new.pointers[i + shift] = pointer
            else:
                self.address(pointer)

    def fill(self, to: Datum, byte: Datum, size: int, align: int = 1) -> None:
        target = self.reach(to, size, align, writes=True)
        self._forget(target, to.offset, size)
        if byte is POISON:
            target.poison.update(range(to.offset, to.offset + size))
        else:
            for array, each in zip((target.data, target.undef), split(byte), strict=True):
                array[to.offset : to.offset + size] = bytes([each]) * size

    def read_bytes(self, pointer: Datum, size: int) -> bytes:
        """For a library function, which needs them all to be defined."""
        if not size:
            return b""
        value = self._read_bits(self.reach(pointer, size, 1, writes=False), pointer.offset, 8 * size)
        if type(value) is not int:
            raise Undefined("a library function reads poison or uninitialized memory")
        return value.to_bytes(size, "little")

    def read_string(self, pointer: Datum, most: int | None = None) -> bytes:
        """Without its null."""
        if most == 0:
            return b""
        data = self.reach(pointer, 1, 1, writes=False).data
        end = data.find(0, pointer.offset)
        size = (len(data) if end < 0 else end) - pointer.offset + 1
        return self.read_bytes(pointer, min(size, most or size)).removesuffix(b"\0")

    def write_bytes(self, pointer: Datum, data: bytes) -> None:
        target = self.reach(pointer, len(data), 1, writes=True)
        self._write_scalar(target, pointer.offset, 8 * len(data), int.from_bytes(data, "little"))


def packed(lanes: list[Datum], type_: Type) -> Datum:
    """A vector as one integer."""
    if any(lane is POISON for lane in lanes):
        return POISON
    bits, mask = (sum(split(lane)[part] << i * type_.scalar.bits for i, lane in enumerate(lanes)) for part in (0, 1))
    return partial(bits, mask)


def unpacked(value: Datum, type_: Type) -> list[Datum]:
    if value is POISON:
        return [POISON] * type_.length
    (bits, mask), width = split(value), type_.scalar.bits
    return [partial(bits >> i * width & ones(width), mask >> i * width & ones(width)) for i in range(type_.length)]
