"""Run a kernel on a launch, one program after another, and compare what two kernels store."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from reducer.errors import ParseError
from reducer.evaluator import accesses, arithmetic, barriers, control, reductions  # noqa: F401 (they fill the table)
from reducer.evaluator.asynchronous import InFlight
from reducer.evaluator.buffers import OUT_OF_BOUNDS, Buffer, Memory, address_of
from reducer.evaluator.code import Instruction
from reducer.evaluator.launch import Argument, Contents, Launch, Number, kernel_of, results_of
from reducer.evaluator.program import Program, Run
from reducer.evaluator.values import Array, Lanes, NotCovered, Stopped, Type, Undefined, parse_type
from reducer.formats import MLIR, forms, parse
from reducer.ir import Value

MOST_STEPS = 2_000_000  # about half a minute
_MOST_GROWTH = 1 << 20  # elements, for a buffer whose size is to be found
_PROGRAMS_KEPT = 16  # with all their values
_SLOWDOWN = 20  # an output that takes so many times the input's steps is taken never to end
_TOLERANCES = {1: 0.26, 2: 0.02, 4: 1e-3, 8: 1e-6}  # for stored floats, by their bytes
WRONG_VALUE = "it stores a wrong value"


class Outcome(NamedTuple):
    launch: Launch  # with the sizes that the buffers turned out to need, if those were to be found
    memory: Memory
    steps: int
    events: set[Hashable]
    programs: list[Program]  # the first few
    results: list[Value]  # of the kernel's operations

    @property
    def stores(self) -> bool:
        return bool(self.memory.writes)

    def with_values_seen(self, program: int) -> Launch:
        values = self.programs[min(program, len(self.programs)) - 1].values
        return replace(self.launch, seen=tuple(_typical(values.get(value)) for value in self.results))

    def buffers(self) -> dict[str, Array]:
        """Give each buffer as it is before and after the launch. A float is given as a float64."""
        arrays = {}
        for position, contents in enumerate(self.launch.arguments):
            if isinstance(contents, Contents):
                type_ = self.memory.buffers[position].type._replace(is_pointer=False)
                arrays[f"before{position}"] = contents.first(contents.size, type_).astype(type_.held)
                arrays[f"after{position}"] = self.buffer(position, contents.size).astype(type_.held)
        return arrays

    def buffer(self, position: int, size: int) -> Array:
        buffer = self.memory.buffers[position]
        buffer.grow(size)
        return buffer.data[:size]


class Difference(NamedTuple):
    kind: str  # which stays the same through a reduction
    launch: Launch
    where: str = ""  # more about a fault
    argument: int = 0  # for a wrong value: the buffer, its element, and the two numbers
    element: int | None = None
    got: Number = 0
    expected: Number = 0

    def told(self, names: Sequence[str], when: str) -> str:
        """Say it in a sentence, given the names of the kernel's arguments."""
        pairs = zip(names, self.launch.arguments, strict=False)
        facts = [f"{name} = {number}" for name, number in pairs if not isinstance(number, Contents)]
        if self.launch.grid != (1,):
            facts.append(f"a grid of {' x '.join(map(str, self.launch.grid))}")
        what = f"{self.kind}{f' ({self.where})' * bool(self.where)} {when}"
        if self.element is not None:
            what = f"{names[self.argument]}[{self.element}] is {self.got} {when}, and should be {self.expected}"
        return f"with {', '.join(facts)}, {what}" if facts else what


class Kernel:
    def __init__(self, generic_text: str) -> None:
        try:
            module = parse(generic_text, MLIR)
        except ParseError as error:
            raise NotCovered(f"text that cannot be read ({error})") from None
        if not (op := kernel_of(module)):
            raise Undefined("the file has no kernel")
        self._op, self._is_amd = op, bool(re.search(r'target"? = "hip', generic_text))
        self._functions = {(each.symbol or "").strip('@"'): Instruction(each) for each in module.functions()}
        self._function = self._functions[(op.symbol or "").strip('@"')]
        arguments = op.regions[0][0].arguments
        self.types = [parse_type(value.type or "") for value in arguments]
        if any(type_.shape for type_ in self.types):
            raise NotCovered("a tensor or a descriptor as a kernel's argument")
        hints = forms.split_commas(self._function.attributes.get("arg_attrs", "[]")[1:-1]) or [""] * len(arguments)
        self.divisors = [int((re.findall(r"tt\.divisibility = (\d+)", hint) or [1])[0]) for hint in hints]
        self.divisors += [1] * (len(arguments) - len(self.divisors))

    def misfit(self, launch: Launch) -> str:
        """Say why the launch is not one of this kernel's, if it is not."""
        if len(launch.arguments) != len(self.types):
            return f"the launch has {len(launch.arguments)} arguments, and the kernel {len(self.types)}"
        for position, (argument, type_) in enumerate(zip(launch.arguments, self.types, strict=True)):
            if isinstance(argument, Contents) != type_.is_pointer:
                return f"argument {position} of the kernel is a {'buffer' if type_.is_pointer else 'number'}"
            if not isinstance(argument, Contents) and not type_.is_float and argument % self.divisors[position]:
                divisor = self.divisors[position]
                return f"argument {position} has to be {f'a multiple of {divisor}' if divisor > 1 else 'an integer'}"
        return ""

    def run(self, launch: Launch, finds_sizes: bool = False, most_steps: int = MOST_STEPS) -> Outcome:
        """Run it as the input, which has to be defined."""
        if misfit := self.misfit(launch):
            raise Undefined(misfit)
        return self._run(launch, finds_sizes, most_steps, is_input=True)

    def _run(self, launch: Launch, finds_sizes: bool, most_steps: int, is_input: bool, rounds: bool = False) -> Outcome:
        with np.errstate(all="ignore"):
            buffers = {
                position: Buffer(type_, partial(each.first, type_=type_), _room(each, finds_sizes))
                for position, (each, type_) in enumerate(zip(launch.arguments, self.types, strict=True))
                if isinstance(each, Contents)
            }
            memory, grid = Memory(buffers, finds_races=is_input), (*launch.grid, 1, 1)[:3]
            run = Run(self._functions, memory, grid, most_steps, is_input, self._is_amd, rounds)
            arguments = list(map(_value, range(len(self.types)), launch.arguments, self.types, strict=False))
            programs: list[Program] = []
            for memory.program, position in enumerate(np.ndindex(*grid), 1):
                program = Program(run, position, InFlight())
                if len(programs) < _PROGRAMS_KEPT:
                    programs.append(program)
                try:
                    program.to_the_end(program.region(self._function.regions[0], arguments))
                except Stopped as error:
                    error.program, error.steps = memory.program, most_steps - run.steps_left
                    raise
                except (AttributeError, LookupError, TypeError, ValueError, RecursionError) as error:
                    raise NotCovered(f"a form of an operation that it does not know ({error!r})") from error
        if finds_sizes:
            launch = _sized(launch, memory)
        return Outcome(launch, memory, most_steps - run.steps_left, set(run.seen), programs, results_of(self._op))

    def differences(self, right: Outcome, compiled: Kernel, finds_sizes: bool) -> list[Difference]:
        """Give the ways in which another kernel does not do what this one did. Raises `NotCovered`."""
        launch, most_steps = right.launch, _SLOWDOWN * right.steps + 10_000
        if compiled.types != self.types:
            raise NotCovered("a pass that changes the kernel's arguments")
        try:
            got = compiled._run(launch, finds_sizes, most_steps, is_input=False)
        except Stopped as error:
            kind, where = (error.kind, error.where) if isinstance(error, Undefined) else ("it never ends", "")
            found = [Difference(kind, right.with_values_seen(error.program), where)]
            # With the sizes that were found, it may run out of bounds before it gets that far.
            return self.differences(right, compiled, finds_sizes=False) if finds_sizes else found
        found = self._wrong_value(right, got, finds_sizes)
        if finds_sizes and got.launch != launch:
            found += [each for each in self.differences(right, compiled, False) if each.kind == OUT_OF_BOUNDS]
        return found

    def _wrong_value(self, right: Outcome, got: Outcome, finds_sizes: bool) -> list[Difference]:
        rounded = None
        for position, buffer in right.memory.buffers.items():
            size = max(buffer.touched, got.memory.buffers[position].touched)
            expected, stored = right.buffer(position, size), got.buffer(position, size)
            if not (wrong := _differ(expected, stored)).any():
                continue
            try:  # what depends on how the input rounds is no difference
                rounded = rounded or self._run(right.launch, finds_sizes, MOST_STEPS, is_input=True, rounds=True)
            except Stopped:
                return []
            if (wrong := np.flatnonzero(wrong & ~_differ(expected, rounded.buffer(position, size)))).size:
                index, writes = int(wrong[0]), [*got.memory.writes, *right.memory.writes]
                program = next((who for who, where, elements in writes if where == position and index in elements), 1)
                launch = right.with_values_seen(program)
                launch = _sized(launch, right.memory, got.memory) if finds_sizes else launch
                numbers = (_number(each[index]) for each in (stored, expected))
                return [Difference(WRONG_VALUE, launch, "", position, index, *numbers)]
        return []


def _room(contents: Contents, finds_sizes: bool) -> int:
    return max(contents.size, _MOST_GROWTH) if finds_sizes and contents.values is None else contents.size


def _sized(launch: Launch, *memories: Memory) -> Launch:
    for position, argument in enumerate(launch.arguments):
        if isinstance(argument, Contents):
            size = max(memory.buffers[position].touched for memory in memories)
            values = argument.values and argument.values[:size]
            launch = launch.with_argument(position, argument._replace(size=size, values=values))
    return launch


def _value(position: int, argument: Argument, type_: Type) -> Lanes:
    if isinstance(argument, Contents):
        return Lanes(np.array(address_of(position)))
    return Lanes(type_.rounded(np.array(argument, float if type_.is_float else np.int64)))


def _differ(expected: Array, stored: Array) -> Any:
    """Infinities and NaNs are left out, since the sign of a zero or the order of a sum can make them come and go."""
    if expected.dtype.kind in "ib":
        return expected != stored
    with np.errstate(all="ignore"):
        expected, stored, tolerance = expected.astype(float), stored.astype(float), _TOLERANCES[expected.itemsize]
        return np.isfinite(expected) & ~np.isclose(stored, expected, tolerance, tolerance)


def _number(element: Any) -> Number:
    return int(element) if element.dtype.kind in "ib" else float(f"{float(element):.7g}")


def _typical(value: object) -> Number:
    """Give a number that can stand in for a value. A mask should let something through, and a float be no zero."""
    if not isinstance(value, Lanes) or not value.data.size:
        return 1
    if value.data.dtype == bool:
        return int(value.data.any())
    return 1.0 if value.data.dtype == float else int(value.data.flat[0])
