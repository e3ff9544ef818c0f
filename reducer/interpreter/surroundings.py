"""Make one call of a module's function, and play the part of everything outside that module."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random
from zlib import crc32

from reducer.formats.llvm import types
from reducer.formats.llvm.types import Type
from reducer.interpreter.c_names import is_standard
from reducer.interpreter.calls import FRESH, OPERAND, Address, Buffer, Call, Cell, Place, Scalar, argument
from reducer.interpreter.contracts import Contract, Effects
from reducer.interpreter.data import (
    POISON,
    Choices,
    Datum,
    Exit,
    Halt,
    Partial,
    Thrown,
    Undefined,
    Unknown,
    leaves,
    ones,
)
from reducer.interpreter.decode import decode_signature
from reducer.interpreter.layout import Layouts
from reducer.interpreter.machine import Machine
from reducer.interpreter.memory import MOST_MEMBERS, Memory
from reducer.interpreter.objects import NULL, READ, WRITE, Image, Object, Pointer
from reducer.interpreter.observations import EXITS, RETURNS, THROWS, Event, Observation, reachable
from reducer.interpreter.program import attempt, construct
from reducer.interpreter.world import Callee, World
from reducer.ir import Module, Op
from reducer.ir.behaviour import Behaviour

ROOM = 1 << 13  # bytes in a buffer of which nothing says how large it is
LARGEST_ALLOCATION = 1 << 17  # bytes; a larger one has been given a huge count
VARIABLE_ARGUMENTS = "variable arguments"
_FILLER = Random(0).randbytes(2 * ROOM)  # what a buffer holds where the function did not look
_MOST_EVENTS, _MOST_SCALARS = 300, 1024
_STATUS = types.parse("i32")


class _Stop(Halt):
    """The run ends, with nothing wrong."""


class Surroundings(World):
    """What it does comes from a `Call`, so a compiler's input and its output meet the same world."""

    is_made_up = True

    def __init__(self, module: Module, is_suspect: bool = False) -> None:
        self.module, self._is_suspect = module, is_suspect
        self.machine = Machine(module, self, is_suspect)
        self._memory, self._layouts = self.machine.memory, self.machine.layouts
        self._memory.refuses_punning = not is_suspect
        self.defined_in_the_input: frozenset[str] = frozenset()

    def memory(self, layouts: Layouts, choices: Choices) -> Memory:
        return Memory(layouts, choices, LARGEST_ALLOCATION)

    def observe(
        self, call: Call, most_steps: int, variant: int = 0, constructs: bool = False, pins: bool = True
    ) -> Observation:
        """With `pins`, the addresses of the buffers are a part of the input. Compiled code cannot be given those."""
        self.machine.restart(most_steps, variant)
        self._call, self._pins, self._is_portable = call, pins, True
        self._cells = defaultdict[str, dict[int, Cell]](dict)
        for place, cell in call.cells.items():
            self._cells[place.holder][place.offset] = cell
        self._objects: dict[str, Object] = {}
        self._initial: dict[str, Image] = {}
        self._events: list[Event] = []
        self._counts = Counter[str]()
        self._silent = dict(call.silent)
        machine = self.machine
        if stopped := attempt(lambda: self._run(machine.symbols[call.function], constructs)):
            stopped = stopped._replace(steps=machine.steps, output=bytes(machine.library.transcript))
            return Observation(stopped, self._events, self._initial)
        initial = {target.name: image for target, image in machine.constants.variables.items()} | self._initial
        behaviour = Behaviour(steps=machine.steps, output=bytes(machine.library.transcript))
        is_portable = self._is_portable and machine.library.is_portable and machine.library.heap.is_portable
        return Observation(behaviour, self._events, initial, is_portable, bool(machine.choices.made))

    @property
    def has_met_the_outside(self) -> bool:
        """Tell whether the last run has used a function or a variable that another module has a say in."""
        return bool(self._counts or self.machine.constants.variables)

    def _run(self, function: Op, constructs: bool) -> None:
        machine, contract = self.machine, self.machine.contract_of(function)
        self._is_muted = True
        try:
            arguments = [
                self._value(argument(i), param.type, [(contract, i)]) for i, param in enumerate(contract.params)
            ]
            rest = None
            if decode_signature(function.form).fixed is not None:
                rest = Pointer(self._object(VARIABLE_ARGUMENTS), 0)
                self._is_portable &= not self._cells[VARIABLE_ARGUMENTS]
            if constructs:
                construct(machine)
                self._is_portable &= not self._counts
            self._is_muted = False
            result = machine.call(function, arguments, rest, is_from_outside=True)
            self._record(RETURNS, [result], [contract.returns.type], [result])
        except Thrown:
            self._record(THROWS, [], [], [])
        except Exit as end:
            self._is_portable = False
            self._record(EXITS, [end.status & ones(32)], [_STATUS], [], sees_others=False)
        except _Stop:
            pass
        if self._is_muted:
            raise Unknown("its constructors do not return")

    def _scalar(self, place: Place, type_: Type, terms: Sequence[tuple[Contract, int | None]]) -> Scalar:
        """The terms are the contracts that say something of it, as of a parameter or of a result."""
        if (cell := self._cells[place.holder].get(place.offset)) and cell.type.kind == type_.kind:
            return cell.value
        # A function with no effect may give anything for arguments that the input has not passed it.
        callee = place.holder.removeprefix("the result of ").partition("(")[0]
        is_free = self._silent.get(callee) and not is_standard(callee) and type_.kind != "pointer"
        if self._is_suspect and is_free and not cell and not any(each.check_result for each, _ in terms):
            return crc32(place.holder.encode(errors="surrogateescape")) & ones(type_.bits)
        raise Unknown(f"it needs {place.holder}, which its input does not")

    def _value(
        self, holder: str, type_: Type, terms: Sequence[tuple[Contract, int | None]], operands: Sequence[Datum] = ()
    ) -> Datum:
        positions = count()
        return self.shaped(
            type_,
            lambda scalar: self._datum(self._scalar(Place(holder, next(positions)), scalar, terms), scalar, operands),
        )

    def shaped(self, type_: Type, scalar: Callable[[Type], Datum]) -> Datum:
        """Build a value of this type from its scalars, in order."""
        type_ = self._layouts.resolved(type_)
        if type_.text == "void":
            return None
        if self._layouts.of(type_).size > 8 * _MOST_SCALARS or type_.length > MOST_MEMBERS:
            raise Unknown("it has a value too large to be followed")
        if type_.kind in ("struct", "vector", "array"):
            members = type_.members if type_.kind == "struct" else type_.members * type_.length
            return [self.shaped(member, scalar) for member in members]
        return scalar(type_)

    def _datum(self, value: Scalar, type_: Type, operands: Sequence[Datum] = ()) -> Datum:
        if isinstance(value, int):
            return value
        if isinstance(value, str):
            self._is_portable = False
            return POISON if value == "poison" else Partial(0, ones(self._layouts.bits(type_)))
        if value.buffer.startswith(OPERAND):
            return operands[int(value.buffer.removeprefix(OPERAND))]
        if value.buffer in self.machine.symbols:
            return self.machine.constants.global_(value.buffer).moved(value.offset)
        return Pointer(self._object(value.buffer), value.offset) if value.buffer else NULL

    def _buffer(self, name: str) -> tuple[int, Buffer]:
        """Give it with its number."""
        return list(self._call.buffers).index(name), self._call.buffers[name]

    def _object(self, name: str) -> Object:
        if name not in self._objects:
            number, (size, align, _) = self._buffer(name)
            target = self._memory.allocate(size, align, "input", zeroed=True).target
            assert target
            self._objects[name] = target
            if not name.startswith(FRESH):
                target.name, target.serial = name, 0
                if self._pins and self._layouts.pointer_bits >= 32:
                    target.address = (1 << (min(self._layouts.pointer_bits, 47) - 2)) + number * 4 * ROOM + align
                    self._memory.pinned.add(target)
            self._fill(target, name)
        return self._objects[name]

    def _fill(self, target: Object, name: str) -> None:
        start, size = crc32(name.encode(errors="surrogateescape")) % ROOM, min(len(target.data), ROOM)
        target.data[:size] = _FILLER[start : start + size]
        self._write_cells(target, name)
        self._initial[name] = target.image()

    def _write_cells(self, target: Object, name: str) -> None:
        for offset, (type_, value) in self._cells[name].items():
            if offset + self._layouts.of(type_).stored <= len(target.data):
                self._memory.write(target, offset, type_, self._datum(value, type_))

    def variable(self, name: str, size: int, align: int, kind: str) -> Pointer:
        pointer = self._memory.allocate(size or ROOM, align, kind, zeroed=True)
        assert pointer.target
        pointer.target.serial = 0
        return pointer

    def fill_variable(self, name: str, target: Object) -> None:
        self._fill(target, name)

    def change_variable(self, target: Object) -> None:
        self._is_portable &= not self._cells[target.name]
        self._write_cells(target, target.name)

    def _named(self) -> Iterator[Object]:
        yield from (each for each in self._objects.values() if each.name)
        yield from self.machine.constants.variables

    def _record(
        self,
        name: str,
        values: Sequence[Datum],
        types_: Sequence[Type],
        readable: Sequence[Datum],
        sees_others: bool = True,
        answer: str = "",
        liberties: frozenset[str] = frozenset(),
    ) -> None:
        if self._is_muted:
            return
        if len(self._events) > _MOST_EVENTS:
            raise Unknown("it makes too many calls to be followed")
        if self._is_suspect:  # it is the input that says what counts
            readable, sees_others = values, True
        given = {each.target for each in leaves(list(readable)) if type(each) is Pointer}
        shown, hidden = {}, set()
        for target in self._named():
            is_visible = target.alive and (target in given or (sees_others and not target.exclusive))
            if not is_visible and not self._is_suspect:
                hidden.add(target.name)
            elif target.is_written or target in given:
                shown[target.name] = target.image() if target.alive else _poisoned(target)
        images = reachable(readable, shown.values(), sees_others)
        printed, unseen = len(self.machine.library.transcript), frozenset(hidden) if sees_others else None
        values = _as_it_is_now(list(values))
        self._events.append(Event(name, values, types_, printed, images, shown, unseen, answer, liberties))

    def call(self, callee: Callee, arguments: list[Datum]) -> Datum:
        name, site = callee.name, callee.contracts[0]
        if name in self.defined_in_the_input:
            raise Unknown(f"it calls another copy of {name}")
        effects = site.effects.within(callee.contracts[-1].effects)
        accesses = [self._access(callee, effects, i, value) for i, value in enumerate(arguments)]
        if self._is_silent(callee, effects):
            answer = self._silent_answer(callee, arguments)
        else:
            answer = self._announce(callee, effects, arguments, accesses)
        for i, pointer in enumerate(arguments):
            if type(pointer) is Pointer and pointer.target:
                self._act_on(pointer, f"{answer}, {argument(i)}", callee, i, accesses[i])
        if effects.others & WRITE and not self._silent.get(name):
            self._write_elsewhere(answer, callee)
        if not callee.has("nounwind") and (thrown := self._exception(answer, callee)):
            self._is_portable = False
            raise Thrown(self._memory.allocate(ROOM, 16, "heap"), thrown)
        if callee.has("noreturn"):
            self._memory.note_end()
            raise _Stop
        if returned := [each for i, each in enumerate(arguments) if callee.argument_has(i, "returned")]:
            self._is_portable = False
            return returned[0]
        return self._result(callee, f"the result of {answer}", arguments)

    def _result(self, callee: Callee, holder: str, arguments: list[Datum]) -> Datum:
        return self._value(
            holder, callee.contracts[0].returns.type, [(each, None) for each in callee.contracts], arguments
        )

    def _access(self, callee: Callee, effects: Effects, position: int, value: Datum) -> int:
        """Tell what the callee may do through one argument."""
        if type(value) is not Pointer or not value.target or not value.target.alive:
            return 0
        access = READ if callee.argument_has(position, "byval") else effects.arguments
        for promise in value.promises:
            access &= promise.allows_later if promise.is_over else promise.allows
        if access and any(value.target in barrier.callers_own for barrier in self._memory.barriers):
            raise Undefined("a `tail` call is given one of its caller's variables")
        return access & ~(WRITE if value.target.kind in ("constant", "code") else 0)

    def _is_silent(self, callee: Callee, effects: Effects) -> bool:
        is_silent = not (effects.inaccessible | effects.others) & WRITE and not callee.has("noreturn")
        if self._is_suspect:
            return self._silent.setdefault(callee.name, is_silent)
        if self._silent.setdefault(callee.name, is_silent) != is_silent or (is_silent and callee.has("noalias")):
            raise Unknown(f"its calls of {callee.name} make promises that do not go together")
        return is_silent

    def _silent_answer(self, callee: Callee, arguments: list[Datum]) -> str:
        """The answer depends on the numbers that are passed, and on nothing else."""
        numbers = [each for each in leaves(arguments) if type(each) is not Pointer]
        if not all(type(each) is int for each in numbers):
            raise Unknown(f"it passes {callee.name} a value that is not known")
        self._is_portable = False
        return f"{callee.name}({', '.join(map(str, numbers))})"

    def _announce(self, callee: Callee, effects: Effects, arguments: list[Datum], accesses: list[int]) -> str:
        if not self._is_suspect:
            self._memory.note_effect()
        self._counts[callee.name] += 1
        answer = f"call {self._counts[callee.name]} of {callee.name}"
        # An optimizer knows more of what the C library reads than a declaration says, and so does metadata.
        is_plain = not is_standard(callee.name) and not self._memory.watchers
        readable = [
            value
            for i, value in enumerate(arguments)
            if accesses[i] & READ
            and not callee.argument_has(i, "initializes")
            and not any(promise.unwritten for promise in value.promises)
            and (is_plain or value.target.kind == "constant")
        ]
        sees_others = is_plain and effects.others & READ and all(each.allows & READ for each in self._memory.barriers)
        params = callee.contracts[0].params
        self._is_portable &= callee.name in self.machine.symbols
        types_, liberties = [each.type for each in params], self._liberties(callee, arguments, accesses)
        self._record(callee.name, arguments, types_, readable, bool(sees_others), answer, liberties)
        return answer

    def _liberties(self, callee: Callee, arguments: list[Datum], accesses: list[int]) -> frozenset[str]:
        if is_standard(callee.name) or callee.name.startswith("@__"):
            return frozenset()  # an optimizer may know what a runtime library does
        barriers = self._memory.barriers
        allowed = {
            "have an effect": all(each.has_effects for each in barriers),
            "never return": not any(each.returns_surely for each in barriers),
        }
        for i, pointer in enumerate(arguments):
            allowed[f"write through {argument(i)}"] = bool(accesses[i] & WRITE)
            allowed[f"keep {argument(i)}"] = bool(accesses[i]) and all(each.allows_later for each in pointer.promises)
        return frozenset(deed for deed, is_allowed in allowed.items() if is_allowed)

    def _act_on(self, pointer: Pointer, holder: str, callee: Callee, position: int, access: int) -> None:
        """Write what the callee writes through one argument."""
        if callee.argument_has(position, "initializes"):
            initialized = {i for promise in pointer.promises[-len(callee.contracts) :] for i in promise.unwritten}
            for i in initialized:
                self._memory.fill(Pointer(pointer.target, i, pointer.promises), Partial(0, 255), 1)
            self._is_portable = False
        self._write_through(pointer, holder, callee, access)

    def _write_through(self, pointer: Pointer, holder: str, callee: Callee, access: int) -> None:
        assert pointer.target
        for offset, (type_, value) in self._cells.get(holder, {}).items():
            if not 0 <= pointer.offset + offset <= len(pointer.target.data) - self._layouts.of(type_).stored:
                raise Unknown("a callee has less room to write in than it had")
            self._memory.store(pointer.moved(offset), type_, self._datum(value, type_), 1)

    def _write_elsewhere(self, answer: str, callee: Callee) -> None:
        for name, holder in self._call.changed_by(answer).items():
            self._write_through(self._datum(Address(name), _STATUS), holder, callee, WRITE)

    def _exception(self, answer: str, callee: Callee) -> str:
        cell = self._cells.get(f"{answer} throws", {}).get(0)
        return str(cell.value) if cell else ""


def _as_it_is_now(value: Datum) -> Datum:
    if type(value) is list:
        return list(map(_as_it_is_now, value))
    if type(value) is not Pointer:
        return value
    return value.as_it_is_now()


def _poisoned(target: Object) -> Image:
    return target.image()._replace(poison=frozenset(range(len(target.data))))
