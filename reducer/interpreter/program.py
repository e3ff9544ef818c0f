"""Follow a whole program, from its constructors to its exit."""

from collections.abc import Callable

from reducer.formats.llvm import syntax, types
from reducer.interpreter.data import Datum, Exit, Undefined, Unknown, defined
from reducer.interpreter.machine import Machine
from reducer.interpreter.objects import NULL
from reducer.interpreter.world import World
from reducer.ir import Module
from reducer.ir.behaviour import MOST_STEPS, Behaviour
from reducer.ir.format import Unrepairable

# No verifier has seen the module, so anything may be missing from it.
_OF_INVALID_IR = (
    LookupError, ValueError, TypeError, AttributeError, ArithmeticError, AssertionError, StopIteration, RecursionError,
    MemoryError, Unrepairable,
)  # fmt: skip
CONSTRUCTORS = "@llvm.global_ctors"


def attempt[T](work: Callable[[], T]) -> T | Behaviour:
    """Give what the work gives, or why the interpreter stopped in it."""
    try:
        return work()
    except Undefined as what:
        return Behaviour(str(what), at=what.at)
    except Unknown as why:
        return Behaviour(unknown=str(why), at=why.at)
    except _OF_INVALID_IR:
        return Behaviour(unknown="it is not valid, or has syntax that the interpreter does not know")


def follow(module: Module, entry: str = "@main", most_steps: int = MOST_STEPS) -> Behaviour:
    """Tell what an LLVM program prints and exits with, or why that is undefined or cannot be told."""
    if isinstance(machine := attempt(lambda: Machine(module, World())), Behaviour):
        return machine
    first, value = _once(machine, entry, most_steps, 0)
    if not first.is_defined or not (choices := list(machine.choices.made)):
        return first
    second, other_value = _once(machine, entry, most_steps, 1)
    if second.is_defined and (second.output, second.status, other_value) != (first.output, first.status, value):
        return Behaviour(f"its output depends on {' or '.join(choices)}", steps=first.steps)
    return first if second.is_defined else second


def follow_compiled(module: Module, right: Behaviour) -> Behaviour:
    """Follow a compiler's output. Of the things that it may do, give one that its input does not, if there is one."""
    if isinstance(machine := attempt(lambda: Machine(module, World(), is_suspect=True)), Behaviour):
        return machine
    for variant in range(3):
        found, _ = _once(machine, "@main", max(MOST_STEPS // 10, 4 * right.steps), variant)
        is_same = found.is_defined and (found.output, found.status) == (right.output, right.status)
        if not is_same or not machine.choices.made:
            break
    return found


def _once(machine: Machine, entry: str, most_steps: int, variant: int) -> tuple[Behaviour, Datum]:
    machine.restart(most_steps, variant)
    if isinstance(ended := attempt(lambda: _run(machine, entry)), Behaviour):
        return ended._replace(steps=machine.steps), None
    return Behaviour(steps=machine.steps, output=machine.library.flush(), status=ended[0]), ended[1]


def construct(machine: Machine) -> None:
    for function in _listed(machine, CONSTRUCTORS):
        machine.call_pointer(function, [])


def _run(machine: Machine, entry: str) -> tuple[int, Datum]:
    if not (main := machine.symbols.get(entry)) or not main.regions:
        raise Unknown(f"it has no function {entry}")
    value = None
    try:
        construct(machine)
        value = defined(machine.call(main, _command_line(machine)), "returns from its entry point")
        status = value & 255 if type(value) is int else 0
    except Exit as end:
        status = end.status
    try:
        while machine.library.at_exit:
            machine.call_pointer(*machine.library.at_exit.pop())
        for function in reversed(_listed(machine, "@llvm.global_dtors")) if status >= 0 else ():
            machine.call_pointer(function, [])
    except Exit as end:
        status = end.status
    return status, value if type(value) is int else None


def _listed(machine: Machine, name: str) -> list[Datum]:
    """Give the constructors or the destructors, by priority."""
    if (
        name not in machine.symbols
        or not (parts := syntax.global_(machine.symbols[name].form))
        or not parts.initializer
    ):
        return []
    entries = machine.constants.of(parts.tree.source(parts.initializer), types.from_nodes(parts.tree, parts.type))
    return [entry[1] for entry in sorted(entries, key=lambda entry: entry[0]) if entry[1] != NULL]


def _command_line(machine: Machine) -> list[Datum]:
    """There is one argument, and no environment. The program's name is not known."""
    memory, size = machine.memory, machine.layouts.pointer_bits // 8
    arguments = memory.allocate(2 * size, size, "global", zeroed=True)
    name = memory.allocate(1, 1, "global")
    assert name.target
    name.target.frozen.add(0)
    memory.store(arguments, types.parse("ptr"), name, 1)
    return [1, arguments, arguments.moved(size)]
