"""Tell whether what a compiler's output does on a call is among the things that its input may do."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from reducer.formats.llvm import types
from reducer.formats.llvm.types import Type
from reducer.interpreter.calls import readable
from reducer.interpreter.data import POISON, Datum, Frozen, Partial, split
from reducer.interpreter.layout import Layouts
from reducer.interpreter.objects import Image, Object, Pointer
from reducer.interpreter.observations import EXITS, RETURNS, THROWS, Event, Observation

_BYTE = types.parse("i8")
_CHUNK = 16  # bytes that are compared one by one
_SHOWN = 40  # bytes of what is printed


class Difference(NamedTuple):
    right: str  # what the input does, such as "returns 3"
    wrong: str  # what the output gives in its place

    def __str__(self) -> str:
        return f"{self.right}, and {self.wrong}"


def difference(right: Observation, wrong: Observation, layouts: Layouts) -> Difference | None:
    """Give the first. The output may have stopped short, and is then compared as far as it got."""
    for ours, theirs in zip_longest(right.events, wrong.events):
        if not theirs and wrong.behaviour.undefined:
            return Difference("is defined", f"has undefined behaviour ({wrong.behaviour.undefined})")
        if not theirs and wrong.behaviour.unknown:
            return None
        if not ours or not theirs or (ours.name, len(ours.values)) != (theirs.name, len(theirs.values)):
            return Difference(_deed(ours), _deed(theirs))
        if found := next(_Comparison(right, wrong, ours, theirs, layouts).differences(), None):
            return found
        if lost := ours.liberties - theirs.liberties:
            return Difference(f"calls {ours.name}, which may {min(lost)}", "that is ruled out")
    return None


def _deed(event: Event | None) -> str:
    if not event:
        return "does no more"
    return event.name if event.name in (RETURNS, THROWS, EXITS) else f"calls {event.name}"


def shown(value: Datum, type_: Type) -> str:
    if type(value) is Pointer:
        if value.is_revoked:
            return "a pointer that was not to be captured"
        if not value.target:
            return f"the address {value.offset:#x}" if value.offset else "null"
        return f"&{value.target.name or 'an object'}{f'{value.offset:+}' if value.offset else ''}"
    if type(value) is Frozen:
        return "a NaN or a frozen value"
    return "poison" if value is POISON else "undef" if isinstance(value, Partial) else readable(type_, value)


def _allows(right: Datum, wrong: Datum) -> bool:
    """Compare two numbers, either of which may be poison or have open bits."""
    if right is POISON or wrong is POISON:
        return right is POISON
    (bits, mask), (other, other_mask) = split(right), split(wrong)
    return not ((bits ^ other) | other_mask) & ~mask and not (type(right) is Frozen and type(wrong) is Partial)


def _as_number(value: Datum) -> Datum:
    return value.address if type(value) is Pointer else value


def _byte(image: Image, i: int) -> Datum:
    if i in image.poison:
        return POISON
    mask = image.undef[i]
    return (Frozen if i in image.frozen else Partial)(image.data[i] & ~mask, mask) if mask else image.data[i]


class _Comparison:
    def __init__(self, right: Observation, wrong: Observation, ours: Event, theirs: Event, layouts: Layouts) -> None:
        self._right, self._wrong, self._ours, self._theirs, self._layouts = right, wrong, ours, theirs, layouts
        self._pointer_size = layouts.pointer_bits // 8
        self._compared: set[tuple[Object, int, Object, int]] = set()

    def differences(self) -> Iterator[Difference]:
        ours, theirs = self._ours, self._theirs
        printed, other = self._right.behaviour.output[: ours.printed], self._wrong.behaviour.output[: theirs.printed]
        if printed != other:
            start = next(i for i, pair in enumerate(zip_longest(printed, other)) if pair[0] != pair[1])
            start = printed.rfind(b"\n", max(0, start - _SHOWN // 2), start) + 1 or max(0, start - _SHOWN // 2)
            texts = [repr(each[start : start + _SHOWN].decode(errors="replace")) for each in (printed, other)]
            yield Difference(f"prints {texts[0]}", texts[1])
        for i, (type_, a, b) in enumerate(zip(ours.types, ours.values, theirs.values, strict=True)):
            if type_ != theirs.types[i]:
                continue
            is_end = ours.name in (RETURNS, EXITS)
            place = "its result" if is_end else f"argument {i + 1} of {ours.name}"
            yield from self._of_values(a, b, type_, f"{ours.name} {{}}" if is_end else f"passes {{}} as {place}", place)
        names = ours.written.keys() if ours.hidden is None else {*ours.written, *theirs.written} - ours.hidden
        for name in sorted(names):
            initial = self._right.initial.get(name), self._wrong.initial.get(name)
            a = ours.written.get(name) or initial[0] or initial[1]
            b = theirs.written.get(name) or initial[1] or initial[0]
            if a and b:
                yield from self._of_images(a, 0, b, 0, name)

    def _of_values(self, a: Datum, b: Datum, type_: Type, deed: str, place: str) -> Iterator[Difference]:
        if type(a) is list:
            members = self._layouts.resolved(type_).members
            for i, pair in enumerate(zip(a, b, strict=True)):
                yield from self._of_values(*pair, members[i % len(members)], f"{deed} in element {i}", place)
        elif type(a) is Pointer and type(b) is Pointer:
            if not self._may_be_the_same(a, b):
                yield Difference(deed.replace("{}", shown(a, type_), 1), shown(b, type_))
            else:
                yield from self._of_targets(a, b, place)
        elif a is not None and not self._is_useless(a) and not _allows(_as_number(a), _as_number(b)):
            yield Difference(deed.replace("{}", shown(a, type_), 1), shown(b, type_))

    def _is_useless(self, value: Datum) -> bool:
        """Tell whether nothing can be done with a pointer of the input's, so that any value may take its place."""
        if type(value) is not Pointer or not (target := value.target):
            return False
        return value.is_revoked or not (target.alive or target in self._ours.images)

    def _may_be_the_same(self, a: Pointer, b: Pointer) -> bool:
        """An object with no name may be merged with another, or have another put in its place."""
        if self._is_useless(a):
            return True
        if not a.target or not b.target:
            return a.address == b.address
        if b.is_revoked:
            return False
        return not a.target.name or (a.target.name, a.offset) == (b.target.name, b.offset)

    def _of_targets(self, a: Pointer, b: Pointer, place: str) -> Iterator[Difference]:
        if (
            not a.target
            or not b.target
            or a.is_revoked
            or (key := (a.target, a.offset, b.target, b.offset)) in self._compared
        ):
            return
        self._compared.add(key)
        ours = self._ours.images.get(a.target)
        theirs = self._theirs.images.get(b.target) or self._theirs.written.get(b.target.name)
        if ours and theirs and a.offset >= 0 <= b.offset:
            yield from self._of_images(ours, a.offset, theirs, b.offset, f"the target of {place}")

    def _of_images(self, a: Image, start: int, b: Image, other_start: int, name: str) -> Iterator[Difference]:
        shift, end = other_start - start, min(len(a.data), len(b.data) + start - other_start)
        when = "" if self._ours.name in (RETURNS, THROWS) else f" when it calls {self._ours.name}"
        skipped = set[int]()
        for i, pointer in a.pointers.items():
            skipped.update(range(i, i + self._pointer_size))
            if not start <= i <= end - self._pointer_size:
                continue
            place, type_ = f"{name}+{i - start}", types.parse("ptr")
            if other := b.pointers.get(i + shift):
                yield from self._of_values(pointer, other, type_, f"leaves {{}} in {place}{when}", name)
            elif not self._is_useless(pointer):
                # It was copied as a number, if it is there at all.
                raw = [_byte(b, j + shift) for j in range(i, i + self._pointer_size)]
                if not any(raw) or any(type(each) is not int for each in raw):
                    yield Difference(f"leaves {shown(pointer, type_)} in {place}{when}", "no pointer")
        for i in _suspicious(a, b, start, end, shift):
            if i not in skipped and not _allows(ours := _byte(a, i), theirs := _byte(b, i + shift)):
                yield Difference(f"leaves {shown(ours, _BYTE)} in {name}+{i - start}{when}", shown(theirs, _BYTE))


def _suspicious(a: Image, b: Image, start: int, end: int, shift: int) -> Iterator[int]:
    """Give the bytes that are not plainly the same. Most of a large buffer is."""
    yield from sorted(i for i in {*(j - shift for j in b.poison), *a.frozen} if start <= i < end)
    pending = [(start, end)]
    while pending:
        low, high = pending.pop()
        ours, theirs = slice(low, high), slice(low + shift, high + shift)
        is_same = a.data[ours] == b.data[theirs] and a.undef[ours] == b.undef[theirs]
        if is_same or a.undef.count(255, low, high) == high - low:
            continue
        if high - low <= _CHUNK:
            yield from range(low, high)
        else:
            pending += [((low + high) // 2, high), (low, (low + high) // 2)]
