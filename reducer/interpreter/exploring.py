"""Make up a call by running it: each input is chosen when the function first asks for it, and so by its type.

Nothing is judged by this run. It only yields a `Call`, which is then made again like any other.
"""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache

from reducer.formats.llvm import types
from reducer.formats.llvm.types import Type
from reducer.interpreter import promises
from reducer.interpreter.c_names import is_standard
from reducer.interpreter.calls import FRESH, OPERAND, Address, Buffer, Call, Cell, Place, Scalar
from reducer.interpreter.contracts import Contract
from reducer.interpreter.data import POISON, Choices, Datum, Function, Undefined, Unknown, ones
from reducer.interpreter.decode import parameters_of
from reducer.interpreter.inputs import Inventor
from reducer.interpreter.layout import Layouts
from reducer.interpreter.memory import Memory
from reducer.interpreter.objects import WRITE, Object, Pointer
from reducer.interpreter.surroundings import LARGEST_ALLOCATION, ROOM, Surroundings
from reducer.interpreter.world import Callee
from reducer.ir import Module, Op, Role
from reducer.ir.behaviour import Behaviour

_BYTE, _NAME = types.parse("i8"), types.parse("label")
_ALIGNMENT = 64  # of a buffer that is not tight
_TRIES = 12  # for a value that keeps its promises
_MOST_BUFFERS = 200
_MOST_WRITTEN, _MOST_CHANGED = 512, 32  # bytes that a callee writes to an object with no name, and to one with
_NEIGHBOURS = range(-64, 1024)  # how far from a real address another may be, to count as in the same object
_ROOM_BEFORE = 128

Trace = Mapping[int, Sequence[int]]  # by an operation's identity: the values that it really had, in order


class _LazyMemory(Memory):
    """A byte may stand for one of the input that has yet to be chosen. So does a copy of it."""

    explorer: Explorer

    def restart(self) -> None:
        super().restart()
        self.sources: dict[Object, str] = {}  # all their bytes stand for the input's, but for those in `links`
        self.links = defaultdict[Object, dict[int, Place | None]](dict)
        self.touched = defaultdict[Object, int](int)
        self.alignments = defaultdict[Object | None, int](lambda: 1)
        self._chosen: dict[str, tuple[Object, set[int]]] = {}

    def _origins(self, target: Object, offset: int, size: int) -> list[Place | None]:
        links, source = self.links.get(target, {}), self.sources.get(target)
        if not links and not source:
            return []
        return [links.get(i, Place(source, i) if source else None) for i in range(offset, offset + size)]

    def holding(self, pointer: Datum, size: int) -> Object:
        target = super().holding(pointer, size)
        self.touched[target] = max(self.touched[target], pointer.offset + size)
        return target

    def is_aligned(self, pointer: Pointer, align: int) -> bool:
        self.alignments[pointer.target] = max(self.alignments[pointer.target], align)
        return super().is_aligned(pointer, align)

    def reach(self, pointer: Datum, size: int, align: int, access: int) -> Object:
        target = super().reach(pointer, size, align, access)
        if access == WRITE and (target in self.sources or target in self.links):
            self.links[target].update(dict.fromkeys(range(pointer.offset, pointer.offset + size)))
        return target

    def copy(self, to: Datum, source: Datum, size: int, aligns: tuple[int, int] = (1, 1)) -> None:
        origins = self._origins(self.holding(source, size), source.offset, size)
        super().copy(to, source, size, aligns)
        if any(origins):
            self.links[to.target].update(enumerate(origins, to.offset))

    def _read(self, target: Object, offset: int, type_: Type) -> Datum:
        if type_.kind in ("integer", "float", "pointer"):
            self._reveal(target, offset, type_)
        return super()._read(target, offset, type_)

    def read_bytes(self, pointer: Datum, size: int) -> bytes:
        for i in range(size if size and self.holding(pointer, size) else 0):
            self._reveal(pointer.target, pointer.offset + i, _BYTE)
        return super().read_bytes(pointer, size)

    def read_until(self, pointer: Datum, last: int, most: int | None = None) -> bytes:
        target = self.holding(pointer, 1) if most != 0 else None
        for i in range(pointer.offset, len(target.data))[:most] if target else ():
            self._reveal(pointer.target, i, _BYTE, last)
            if pointer.target.data[i] == last:
                break
        return super().read_until(pointer, last, most)

    def _reveal(self, target: Object, offset: int, type_: Type, last: int | None = None) -> None:
        size = self._layouts.of(type_).stored
        if not any(origins := self._origins(target, offset, size)):
            return
        first = origins[0]
        if not first or origins != [(first.holder, first.offset + i) for i in range(size)]:
            for i in range(size):
                self._reveal(target, offset + i, _BYTE)
            return
        if first.holder not in self._chosen:
            self._chosen[first.holder] = Object(bytearray(), bytearray(), 1, 0, 0, "input"), set()
        original, chosen = self._chosen[first.holder]
        for array in (original.data, original.undef):
            array.extend(bytes(max(0, first.offset + size - len(array))))
        span = range(first.offset, first.offset + size)
        missing = [(first.offset, type_)] if chosen.isdisjoint(span) else [(i, _BYTE) for i in span if i not in chosen]
        for start, part in missing:
            self.write(original, start, part, self.explorer.content(Place(first.holder, start), part, last))
        chosen.update(span)
        self._move(target, offset, original, first.offset, size)
        self.links[target].update(dict.fromkeys(range(offset, offset + size)))


class Explorer(Surroundings):
    _memory: _LazyMemory

    def __init__(self, module: Module) -> None:
        super().__init__(module)
        self._memory.explorer, self._variables = self, cache(self._public_variables)
        pads = (op for function in module.functions() for op in function.nested() if op.name == "landingpad")
        caught = {name for name in module.format.symbols.mentions(pads) if name[0] == "@"}
        self._exceptions = ["an exception", *sorted(caught)]

    def memory(self, layouts: Layouts, choices: Choices) -> Memory:
        return _LazyMemory(layouts, choices, LARGEST_ALLOCATION)

    def explore(
        self, function: Op, inventor: Inventor, most_steps: int, constructs: bool, trace: Trace | None = None
    ) -> tuple[Call, Behaviour]:
        self._inventor, self._trace = inventor, {key: deque(values) for key, values in (trace or {}).items()}
        self._real = deque[int]()  # what the operation that is running really gave
        self._real_buffers: dict[int, str] = {}  # by the real address that stands at `_ROOM_BEFORE` in each
        self._check: Function | None = None
        self._constructs = constructs
        self._function, self._operands, self._is_fresh = function, list[Address](), False
        self._made: dict[Place, Cell] = {}
        self._buffers: dict[str, int] = {}
        call = Call(function.symbol or "", tuple(each.type for each in parameters_of(function)), {}, {})
        behaviour = self.observe(call, most_steps, constructs=constructs).behaviour
        buffers = {name: self._fitted(self._objects[name]) for name in self._buffers if name in self._objects}
        return call._replace(cells=self._made, buffers=buffers, silent=self._silent), behaviour

    def _fitted(self, target: Object) -> Buffer:
        touched, align = self._memory.touched[target], self._memory.alignments[target]
        if self._inventor.is_tight and target.name:  # of an allocation, `allocsize` may tell how large it is
            return Buffer(max(touched, 1), align, touched)
        return Buffer(ROOM, max(align, _ALIGNMENT), touched)

    def _buffer(self, name: str) -> tuple[int, Buffer]:
        if len(self._buffers) > _MOST_BUFFERS:
            raise Unknown("it follows too many pointers")
        return self._buffers.setdefault(name, len(self._buffers)), Buffer(ROOM, ROOM // 2, 0)

    def _fill(self, target: Object, name: str) -> None:
        self._memory.sources[target] = name

    def change_variable(self, target: Object) -> None:
        # An optimizer may run the constructors, which do see the initial values.
        if not self._constructs and self._inventor.changes(target.name):
            self._fill(target, target.name)

    def _record(self, *_: object, **__: object) -> None:
        pass

    def watching(self, op: Op, step: Function, check: Function | None) -> Function:
        def run(frame: Datum) -> Datum:
            real = self._trace.get(op.id)
            self._check, self._real = check, deque([real.popleft()] if real else ())
            return step(frame)

        return run

    def _value(
        self, holder: str, type_: Type, terms: Sequence[tuple[Contract, int | None]], operands: Sequence[Datum] = ()
    ) -> Datum:
        if (position := terms[0][1]) is not None:
            self._check, self._real = None, self._trace.get(self._function.regions[0][0].params[position].id, deque())
        return super()._value(holder, type_, terms, operands)

    def _result(self, callee: Callee, holder: str, arguments: list[Datum]) -> Datum:
        self._is_fresh = callee.has("noalias") or is_standard(callee.name)
        pointers = (i for i, each in enumerate(arguments) if type(each) is Pointer and each.target)
        self._operands = [Address(f"{OPERAND}{i}") for i in pointers]
        return super()._result(callee, holder, arguments)

    def _scalar(self, place: Place, type_: Type, terms: Sequence[tuple[Contract, int | None]]) -> Scalar:
        if place in self._made:
            return self._made[place].value
        is_argument = terms[0][1] is not None
        stated = [each.returns if i is None else each.params[i] for each, i in terms]
        checks = [each.check_result if i is None else each.checks.get(i) for each, i in terms]
        name = place.holder.replace("argument ", "argument").removeprefix("the result of ")
        name = FRESH * (self._is_fresh and not is_argument) + name + (f".{place.offset}" if place.offset else "")
        others = self._variables(self._function) if is_argument else self._operands
        ranges = [pair for each in stated for pair in promises.ranges(each.attributes)]
        may_be_undefined = not any("noundef" in each.attributes for each in stated) and not self._is_fresh
        may_be_undefined &= not any("nocreateundeforpoison" in each.attributes for each, _ in terms)
        first = self._inventor.undefined(type_) if may_be_undefined and not self._check else None
        return self._choose(place, type_, [*checks, self._check], name, others, ranges, first)

    def _public_variables(self, function: Op) -> list[Address]:
        mentioned = self.module.format.symbols.mentions(function.nested())
        ops = (self.machine.symbols.get(name) for name in sorted(mentioned))
        public = (
            op for op in ops if op and op.role & Role.DATA and {"private", "internal"}.isdisjoint(op.form[:200].split())
        )
        return [Address(op.symbol or "") for op in public if " global " in op.form[:200]]

    def content(self, place: Place, type_: Type, last: int | None) -> Datum:
        """Choose what a buffer holds. `last` ends the string that is being read, if one is."""
        first: Scalar | None = last if last is not None and self._inventor.random.random() < 0.2 else None
        # Never poison, which LLVM knowingly spreads when it copies several bytes as one number.
        if last is None and not self._check and self._inventor.undefined(type_) == "undef":
            first = "undef"
        name = f"{place.holder.removeprefix(FRESH)}[{place.offset}]"
        return self._datum(self._choose(place, type_, [self._check], name, (), (), first), type_)

    def _choose(
        self,
        place: Place,
        type_: Type,
        checks: Sequence[Function | None],
        name: str,
        others: Sequence[Address],
        ranges: Sequence[tuple[int, int]],
        first: Scalar | None,
    ) -> Scalar:
        inventor = self._inventor
        known = [inventor.scripted(place, type_), self._as_seen(type_, name), first]
        for value in [each for each in known if each is not None] + [None] * _TRIES:
            if value is None:
                value = inventor.pointer(name, others) if type_.kind == "pointer" else inventor.number(type_, ranges)
            if self._fits(value, type_, checks, name, others):
                break
        assert value is not None
        inventor.note(type_, Address("") if value in others else value)
        self._made[place] = Cell(type_, value)
        return value

    def _fits(
        self, value: Scalar, type_: Type, checks: Sequence[Function | None], name: str, others: Sequence[Address]
    ) -> bool:
        if isinstance(value, Address) and value.buffer:
            if name.startswith(FRESH) or value.buffer.startswith(FRESH):
                return value.buffer == name
            if value.buffer.startswith(OPERAND) or (value.buffer[0] == "@" and "[" not in value.buffer):
                return value in others
        with suppress(Undefined, AttributeError, TypeError):  # a check may be for a whole vector, or for another load
            datum = self._datum(value, type_)
            return isinstance(value, str) or all(check(datum) is not POISON for check in checks if check)
        return False

    def _as_seen(self, type_: Type, name: str) -> Scalar | None:
        if not self._real:
            return None
        real = self._real.popleft()
        if type_.kind != "pointer":
            return real & ones(type_.bits)
        if name.startswith(FRESH) or not real:
            return Address(name if real else "")
        near = [start for start in self._real_buffers if real - start in _NEIGHBOURS]
        start = min(near, key=lambda start: abs(real - start), default=real & -_ALIGNMENT)
        return Address(self._real_buffers.setdefault(start, name), real - start + _ROOM_BEFORE)

    def _write_through(self, pointer: Pointer, holder: str, callee: Callee, access: int) -> None:
        """What the callee writes is chosen only if the function goes on to read it."""
        target = pointer.target
        assert target
        if not access & WRITE or pointer.offset < 0:
            return
        overwrites = (self._inventor.overwrites or bool(self._trace)) and not is_standard(callee.name)
        if target.name and not (overwrites and self._memory.touched[target]):
            return  # nothing has been read of it that the callee could make out of date
        kept = {start + i for start in target.pointers for i in range(self._layouts.pointer_bits // 8)}
        for i in range(pointer.offset, len(target.data))[: _MOST_CHANGED if target.name else _MOST_WRITTEN]:
            is_unset = target.undef[i] and not self._memory.links[target].get(i)
            if is_unset or (overwrites and i not in kept):
                self._memory.links[target][i] = Place(holder, i - pointer.offset)

    def _write_elsewhere(self, answer: str, callee: Callee) -> None:
        for target in self._named() if self._inventor.overwrites and not self._trace else ():
            if not target.exclusive and target.kind != "constant" and target.alive:
                self._write_through(Pointer(target, 0), f"{answer}, {target.name}", callee, WRITE)

    def _exception(self, answer: str, callee: Callee) -> str:
        inventor, place = self._inventor, Place(f"{answer} throws", 0)
        if self._silent.get(callee.name) or (is_standard(callee.name) and not callee.has("noreturn")):
            return ""
        thrown = inventor.scripted(place, _NAME)
        if thrown is None and inventor.random.random() < (0.5 if "throw" in callee.name else inventor.throws):
            thrown = inventor.random.choice(self._exceptions)
        if thrown:
            self._made[place] = Cell(_NAME, thrown)
        return str(thrown or "")
