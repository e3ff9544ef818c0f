"""What loads and stores do, and which of them have no meaning."""

from collections.abc import Callable
from typing import Any

from reducer.formats.llvm.types import Type
from reducer.interpreter.data import (
    POISON,
    Choices,
    Datum,
    Frozen,
    Partial,
    Undefined,
    Unknown,
    defined,
    ones,
    partial,
    split,
)
from reducer.interpreter.layout import Layouts
from reducer.interpreter.objects import READ, WRITE, Barrier, Object, Pointer

_LARGEST_OBJECT = 1 << 28  # bytes
MOST_MEMBERS = 1 << 20  # of one value
_PAGE = 4096
ADDRESS = "an address"

Watcher = Callable[[Any, Object, range, int], None]  # it is given its own notes, and an access


class Memory:
    def __init__(self, layouts: Layouts, choices: Choices, largest: int = _LARGEST_OBJECT) -> None:
        self._largest = largest
        self.refuses_punning = False  # the language reference does not settle what that gives
        self._layouts, self._choices, self._order = layouts, choices, layouts.order
        self._pointer_size = layouts.pointer_bits // 8
        self.restart()

    def restart(self) -> None:
        self._descends = self._choices.variant % 2 == 1
        self._next = 3 << (min(self._layouts.pointer_bits, 47) - 2) if self._descends else 16 * _PAGE
        self._gap = self._choices.variant // 2 * 7919 % 4093  # so that each further run has other addresses
        self._exposed: dict[Object, dict[int, Pointer]] = {}  # the pointers that were made integers, by offset
        self.serial = 0
        self.barriers: list[Barrier] = []
        self.watchers: list[tuple[Watcher, Any]] = []  # of the metadata on the instructions that are running
        self.pinned: set[Object] = set()  # their addresses are a part of the input

    def allocate(self, size: int, align: int, kind: str, zeroed: bool = False) -> Pointer:
        """In the first run each address is no better aligned than it must be, and in the second they descend."""
        if size > (self._largest if kind == "heap" else _LARGEST_OBJECT):
            raise Unknown("it allocates more memory than can be followed")
        if self._descends:
            address = self._next = (self._next - size - _PAGE * (1 + self._gap % 61)) & -max(_PAGE, align)
        else:
            address = (self._next + self._gap | (2 * align - 1)) + 1 + align * (self._gap % 3 != 1)
            self._next = address + size
        if not 0 < address < ones(self._layouts.pointer_bits) - size:
            raise Unknown("it allocates more memory than its pointers can reach")
        self.serial += 1
        undef = bytearray(size) if zeroed else bytearray(b"\xff") * size
        return Pointer(Object(bytearray(size), undef, align, address, self.serial, kind), 0)

    def free(self, pointer: Datum) -> None:
        target = defined(pointer, "frees").target
        if not target and not pointer.offset:
            return
        if not target or pointer.offset or target.kind not in ("heap", "input") or not target.alive:
            raise Undefined("it frees what is not allocated")
        is_kept = any(not barrier.frees and target.serial <= barrier.serial for barrier in self.barriers)
        if is_kept or not all(each.frees or each.is_over for each in pointer.promises):
            raise Undefined("it breaks a `nofree` promise")
        self.reach(pointer, 0, 1, WRITE).alive = False

    def note_effect(self) -> None:
        """The program does something that can be seen from outside."""
        if not all(barrier.has_effects for barrier in self.barriers):
            raise Undefined("it has an effect that its `memory` attribute rules out")

    def note_end(self) -> None:
        self.note_effect()
        if any(barrier.returns_surely for barrier in self.barriers):
            raise Undefined("a `willreturn` function ends the program")

    def discard(self, pointer: Pointer) -> None:
        """What it points to is of no more use to anyone, as if it had never been written."""
        assert pointer.target
        if not self._choices.is_suspect:  # it is not known how far that goes, so the suspect is not held to it
            pointer.target.clear(max(0, pointer.offset))
            pointer.target.is_written = True

    def address(self, pointer: Pointer) -> int:
        if target := pointer.target:
            if target not in self.pinned:
                self._choices.second(ADDRESS)
            exposed = self._exposed.setdefault(target, {})
            exposed.pop(pointer.offset, None)
            exposed[pointer.offset] = pointer
        return pointer.address & ones(self._layouts.pointer_bits)

    def observe(self, pointer: Pointer) -> int:
        """Give the address to an instruction that asks for it, and does not only copy it."""
        if not self._choices.is_suspect and any(each.hides_address and not each.is_over for each in pointer.promises):
            raise Unknown("it looks at an address that it has promised not to capture")
        return self.address(pointer)

    def pointer_at(self, address: int) -> Pointer:
        """It is based on the pointer that the address was most likely taken from."""
        for target, exposed in reversed(self._exposed.items()):
            if 0 <= (offset := address - target.address) <= len(target.data):
                return Pointer(target, offset, (exposed.get(offset) or next(reversed(exposed.values()))).promises)
        for target in self.pinned:
            if 0 <= address - target.address <= len(target.data):
                return Pointer(target, address - target.address)
        return Pointer(None, address)

    def holding(self, pointer: Datum, size: int) -> Object:
        """Give the live object that has these bytes."""
        if type(pointer) is not Pointer:
            defined(pointer, "uses as an address")
            raise Unknown("it uses as an address what is none")
        target, offset, _ = pointer
        if not target or offset < 0 or offset + size > len(target.data):
            raise Undefined("it accesses memory through null or out of bounds")
        if not target.alive:
            raise Undefined("it accesses memory after it was freed, or outside its lifetime")
        return target

    def is_aligned(self, pointer: Pointer, align: int) -> bool:
        target = pointer.target
        is_by_chance = target and target.align < align and target not in self._exposed and target not in self.pinned
        return not pointer.address % align and not is_by_chance

    def reach(self, pointer: Datum, size: int, align: int, access: int) -> Object:
        target = self.holding(pointer, size)
        if align > 1 and not self.is_aligned(pointer, align):
            raise Undefined("it accesses memory at less than the alignment that it states")
        if access == WRITE:
            if target.kind == "constant":
                raise Undefined("it writes to a constant")
            target.last_image, target.is_written = None, True
            if target.tags and not self.watchers:
                for i in range(pointer.offset, pointer.offset + size):
                    target.tags.pop(i, None)
        if pointer.promises or target.exclusive or self.barriers or self.watchers or target.invariant:
            self._check_promises(target, pointer, range(pointer.offset, pointer.offset + size), access)
        return target

    def _check_promises(self, target: Object, pointer: Pointer, span: range, access: int) -> None:
        for within in (each.within for each in pointer.promises):
            if within is not None and span and not within.start <= span.start < span.stop <= within.stop:
                raise Undefined("it accesses memory beyond what `inrange` or `allocsize` allows")
        if target.kind == "constant":
            return  # to read it is no effect
        for promise in pointer.promises:
            promise.check_use(span, access)
        # An optimizer may load early what it then does not use.
        for promise in target.exclusive if access == WRITE or not self._choices.is_suspect else ():
            promise.check_alias(promise in pointer.promises, span, access)
        if access == WRITE and not target.invariant.isdisjoint(span):
            raise Undefined("it writes to memory that it has called invariant")
        for barrier in self.barriers:
            if target in barrier.callers_own:
                raise Undefined("a `tail` call touches its caller's variables")
            is_older = target.serial <= barrier.serial and target.kind != "copy"
            if is_older and access & ~barrier.allows and not any(p in pointer.promises for p in barrier.arguments):
                raise Undefined("it touches memory that its `memory` attribute rules out")
        for watcher, notes in self.watchers:
            watcher(notes, target, span, access)

    def load(self, pointer: Datum, type_: Type, align: int) -> Datum:
        target = self.reach(pointer, self._layouts.of(type_).stored, align, READ)
        return self._read(target, pointer.offset, type_)

    def store(self, pointer: Datum, type_: Type, value: Datum, align: int) -> None:
        size = self._layouts.of(type_).stored
        target = self.reach(pointer, size, align, WRITE)
        if type(value) is list:  # its padding becomes undef
            target.undef[pointer.offset : pointer.offset + size] = b"\xff" * size
        self.write(target, pointer.offset, type_, value)

    def _members(self, type_: Type) -> list[tuple[int, Type]]:
        if type_.kind == "struct":
            return list(zip(self._layouts.of(type_).offsets, type_.members, strict=True))
        if type_.length > MOST_MEMBERS:
            raise Unknown("it has a value too large to be followed")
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
            return unpacked(self._read_bits(target, offset, type_.length * type_.scalar.bits), type_, self._order)
        return [self._read(target, offset + start, member) for start, member in self._members(type_)]

    def _read_bits(self, target: Object, offset: int, bits: int) -> Datum:
        end = offset + (bits + 7) // 8
        if target.poison and not target.poison.isdisjoint(range(offset, end)):
            return POISON
        for start in range(offset - self._pointer_size + 1, end) if target.pointers else ():
            if start in target.pointers:
                if self.refuses_punning:
                    raise Unknown("it loads a pointer as a number")
                self.address(target.pointers[start])
        value = int.from_bytes(target.data[offset:end], self._order)
        mask = int.from_bytes(target.undef[offset:end], self._order)
        if not mask and not bits % 8:
            return value
        read = partial(value & ones(bits), mask & ones(bits))
        if target.frozen and mask & ones(bits):
            is_frozen = all(i in target.frozen for i in range(offset, end) if target.undef[i])
            return Frozen(*read) if is_frozen else read
        return read

    def write(self, target: Object, offset: int, type_: Type, value: Datum) -> None:
        if type(value) is not list:
            self._write_scalar(target, offset, self._layouts.bits(type_), value)
        elif (type_ := self._layouts.resolved(type_)).kind == "vector" and type_.scalar.bits % 8:
            self._write_scalar(target, offset, type_.length * type_.scalar.bits, packed(value, type_, self._order))
        else:
            for (start, member), each in zip(self._members(type_), value, strict=True):
                self.write(target, offset + start, member, each)

    def _write_scalar(self, target: Object, offset: int, bits: int, value: Datum) -> None:
        size, mask = (bits + 7) // 8, 0
        if target.poison or target.pointers or target.frozen:
            self._forget(target, offset, size)
        if type(value) is Pointer:
            if value.target:
                target.pointers[offset] = value
            value = value.address & ones(bits)
        elif value is POISON:
            target.poison.update(range(offset, offset + size))
            return
        elif isinstance(value, Partial):
            if type(value) is Frozen:
                target.frozen.update(range(offset, offset + size))
            value, mask = value
        if bits % 8 and not self._choices.is_suspect:
            mask |= ones(8 * size) ^ ones(bits)  # the rest of the last byte is not specified
        target.data[offset : offset + size] = value.to_bytes(size, self._order)
        target.undef[offset : offset + size] = mask.to_bytes(size, self._order)

    def _forget(self, target: Object, offset: int, size: int) -> None:
        """What is left of a pointer that is written over in part is only its address."""
        for marks in filter(None, (target.poison, target.frozen)):
            marks.difference_update(range(offset, offset + size))
        span = range(offset - self._pointer_size + 1, offset + size)
        for start in [
            start for start in (span if len(span) < len(target.pointers) else target.pointers) if start in span
        ]:
            if (
                pointer := target.pointers.pop(start, None)
            ) and not offset <= start <= offset + size - self._pointer_size:
                self.address(pointer)

    def copy(self, to: Datum, source: Datum, size: int, aligns: tuple[int, int] = (1, 1)) -> None:
        old, new = self.reach(source, size, aligns[1], READ), self.reach(to, size, aligns[0], WRITE)
        self._move(new, to.offset, old, source.offset, size)

    def copy_apart(self, to: Datum, source: Datum, size: int, aligns: tuple[int, int] = (1, 1)) -> None:
        if size:
            self.copy(to, source, size, aligns)
            if to.target is source.target and 0 < abs(to.offset - source.offset) < size:
                raise Undefined("it copies between ranges that overlap")

    def _move(self, new: Object, place: int, old: Object, start: int, size: int) -> None:
        shift = place - start
        poison, frozen = ([i + shift for i in marks if start <= i < start + size] for marks in (old.poison, old.frozen))
        touched = {i: each for i, each in old.pointers.items() if start - self._pointer_size < i < start + size}
        self._forget(new, place, size)
        new.data[place : place + size] = old.data[start : start + size]
        new.undef[place : place + size] = old.undef[start : start + size]
        new.poison.update(poison)
        new.frozen.update(frozen)
        for i, pointer in touched.items():
            if start <= i <= start + size - self._pointer_size:
                new.pointers[i + shift] = pointer
            else:
                self.address(pointer)

    def fill(self, to: Datum, byte: Datum, size: int, align: int = 1) -> None:
        target = self.reach(to, size, align, WRITE)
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
        value = self._read_bits(self.reach(pointer, size, 1, READ), pointer.offset, 8 * size)
        if self._choices.is_suspect and type(value) is not int:  # it may stop at a difference before that
            raise Unknown("it lets a library function read poison or an uninitialized value")
        return int(defined(value, "lets a library function read")).to_bytes(size, self._order)

    def read_until(self, pointer: Datum, last: int, most: int | None = None) -> bytes:
        """Read up to and with the first such byte, and nothing after it."""
        if most == 0:
            return b""
        data = self.holding(pointer, 1).data
        end = data.find(last, pointer.offset)
        size = (len(data) if end < 0 else end) - pointer.offset + 1
        return self.read_bytes(pointer, min(size, most or size))

    def read_string(self, pointer: Datum, most: int | None = None) -> bytes:
        """Give it without its null."""
        return self.read_until(pointer, 0, most).removesuffix(b"\0")

    def write_bytes(self, pointer: Datum, data: bytes) -> None:
        target = self.reach(pointer, len(data), 1, WRITE)
        self._write_scalar(target, pointer.offset, 8 * len(data), int.from_bytes(data, self._order))


def packed(lanes: list[Datum], type_: Type, order: str) -> Datum:
    """Give a vector as one integer."""
    if any(lane is POISON for lane in lanes):
        return POISON
    lanes = lanes if order == "little" else lanes[::-1]
    bits, mask = (sum(split(lane)[part] << i * type_.scalar.bits for i, lane in enumerate(lanes)) for part in (0, 1))
    kind = Partial if any(type(lane) is Partial for lane in lanes) else Frozen
    return kind(bits, mask) if mask else bits


def unpacked(value: Datum, type_: Type, order: str) -> list[Datum]:
    if value is POISON:
        return [POISON] * type_.length
    (bits, mask), width = split(value), type_.scalar.bits
    parts = ((bits >> i * width & ones(width), mask >> i * width & ones(width)) for i in range(type_.length))
    lanes = [type(value)(*part) if part[1] else part[0] for part in parts]
    return lanes if order == "little" else lanes[::-1]
