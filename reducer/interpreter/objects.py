"""Objects in memory, pointers to them, and the promises that pointers carry."""

from dataclasses import dataclass, field
from typing import NamedTuple

from reducer.interpreter.data import Undefined
from reducer.ir import Op

READ, WRITE = 1, 2  # what an access does, or may do
ANYTHING = READ | WRITE


@dataclass(eq=False)
class Promise:
    """What is promised of one pointer, most often by a call of its argument."""

    allows: int = ANYTHING  # through it, while the call lasts
    allows_later: int = ANYTHING  # through a copy that the callee has kept
    hides_address: bool = False
    unwritten: set[int] = field(default_factory=set)  # bytes that the callee has yet to initialize
    is_over: bool = False
    frees: bool = True  # the callee may
    within: range | None = None  # the only bytes of its object that it reaches
    # For `noalias`: the bytes touched, by whether that was through the argument, and how.
    touched: dict[tuple[bool, int], set[int]] = field(default_factory=dict)

    def check_use(self, span: range, access: int) -> None:
        if self.is_over:
            if access & ~self.allows_later:
                raise Undefined("it uses a pointer that a callee promised not to capture")
        elif access & ~self.allows:
            raise Undefined("it breaks a `readonly`, `writeonly` or `memory` promise about an argument")
        elif self.unwritten and access == WRITE:
            self.unwritten.difference_update(span)
        elif self.unwritten and not self.unwritten.isdisjoint(span):
            raise Undefined("it reads what it has promised to initialize")

    def check_alias(self, through_it: bool, span: range, access: int) -> None:
        self.touched.setdefault((through_it, access), set()).update(span)
        for earlier in (WRITE, READ) if access == WRITE else (WRITE,):
            if not self.touched.get((not through_it, earlier), set()).isdisjoint(span):
                raise Undefined("it breaks a `noalias` promise")


class Image(NamedTuple):
    """What an object held at some moment."""

    data: bytes
    undef: bytes
    poison: frozenset[int]
    frozen: frozenset[int]
    pointers: dict[int, Pointer]


@dataclass(eq=False, slots=True)
class Object:
    data: bytearray
    undef: bytearray  # a mask for each byte
    align: int
    address: int
    serial: int
    kind: str  # "stack", "gone", "copy", "heap", "input", "global", "constant" or "code"
    name: str = ""  # by which the world outside the module knows it
    alive: bool = True
    poison: set[int] = field(default_factory=set)
    frozen: set[int] = field(default_factory=set)  # bytes whose mask is of open bits, and not of `undef`
    pointers: dict[int, Pointer] = field(default_factory=dict)  # by their first byte
    exclusive: list[Promise] = field(default_factory=list)  # of the `noalias` arguments that point to it
    tags: dict[int, tuple[str, int]] = field(default_factory=dict)  # each byte's last `!tbaa` access
    invariant: set[int] = field(default_factory=set)
    is_written: bool = False
    has_va_list: bool = False  # whose bytes are not those that compiled code would put there
    function: Op | None = None
    last_image: Image | None = None

    def image(self) -> Image:
        if not self.last_image or any(pointer.promises for pointer in self.pointers.values()):
            marks = frozenset(self.poison), frozenset(self.frozen)
            pointers = {i: pointer.as_it_is_now() for i, pointer in self.pointers.items()}
            self.last_image = Image(bytes(self.data), bytes(self.undef), *marks, pointers)
        return self.last_image

    def clear(self, start: int = 0, end: int | None = None) -> None:
        """Make these bytes `undef`."""
        span = range(len(self.data))[start:end]
        self.undef[start:end] = b"\xff" * len(span)
        self.poison, self.frozen = ({i for i in marks if i not in span} for marks in (self.poison, self.frozen))
        self.pointers = {i: each for i, each in self.pointers.items() if i not in span}
        self.tags = {i: each for i, each in self.tags.items() if i not in span}
        self.last_image = None


class Pointer(NamedTuple):
    target: Object | None
    offset: int
    promises: tuple[Promise, ...] = ()  # of the arguments that it is based on

    def moved(self, distance: int) -> Pointer:
        return Pointer(self.target, self.offset + distance, self.promises)

    def confined(self, start: int, end: int) -> Pointer:
        """Give it with a promise to reach only the bytes between these distances from it."""
        promise = Promise(within=range(self.offset + start, self.offset + end))
        return Pointer(self.target, self.offset, (*self.promises, promise))

    @property
    def address(self) -> int:
        return (self.target.address if self.target else 0) + self.offset

    @property
    def is_revoked(self) -> bool:
        """Tell whether it has outlived a call that promised to keep no copy of it."""
        return any(each.is_over and not each.allows_later for each in self.promises)

    def as_it_is_now(self) -> Pointer:
        """Give it without the promises that may yet run out."""
        return Pointer(self.target, self.offset, (Promise(allows_later=0, is_over=True),) if self.is_revoked else ())


NULL = Pointer(None, 0)


class Barrier(NamedTuple):
    """What a call promises of the objects that are older than it is."""

    serial: int
    allows: int = ANYTHING  # but through its arguments
    arguments: tuple[Promise, ...] = ()
    has_effects: bool = True  # it may change what no pointer reaches, as printing does
    frees: bool = True
    returns_surely: bool = False
    callers_own: tuple[Object, ...] = ()  # the variables that a `tail` call leaves alone
