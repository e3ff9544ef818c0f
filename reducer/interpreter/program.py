"""Follow a whole program, from its constructors to its exit."""

from collections.abc import Sequence

from reducer.formats.llvm import syntax, types
from reducer.interpreter.data import Datum, Exit, Undefined, Unknown, defined
from reducer.interpreter.machine import Machine
from reducer.interpreter.memory import NULL
from reducer.ir import Module
from reducer.ir.behaviour import MOST_STEPS, Behaviour


def follow(modules: Module | Sequence[Module], entry: str = "@main", most_steps: int = MOST_STEPS) -> Behaviour:
    """What an LLVM program prints and exits with, or why that is undefined or cannot be told."""
    linked = [modules] if isinstance(modules, Module) else modules
    first, choices, value = _once(linked, entry, most_steps, second=False)
    if not first.is_defined or not choices:
        return first
    second, _, other_value = _once(linked, entry, most_steps, second=True)
    if second.is_defined and (second.output, second.status, other_value) != (first.output, first.status, value):
        return Behaviour(f"its output depends on {' or '.join(choices)}", steps=first.steps)
    return first if second.is_defined else second


def _once(modules: Sequence[Module], entry: str, most_steps: int, second: bool) -> tuple[Behaviour, list[str], Datum]:
    machine = None
    try:
        machine = Machine(modules, most_steps, second)
        status, value = _run(machine, entry)
    except Undefined as what:
        return Behaviour(str(what), at=what.at, steps=machine.steps if machine else 0), [], None
    except Unknown as why:
        return Behaviour(unknown=str(why), at=why.at, steps=machine.steps if machine else 0), [], None
    except (LookupError, ValueError, TypeError, AttributeError, StopIteration, RecursionError):
        # No verifier has seen the module, so anything may be missing from it.
        return Behaviour(unknown="it is not valid, or has syntax that the interpreter does not know"), [], None
    return (
        Behaviour(steps=machine.steps, output=machine.library.flush(), status=status),
        list(machine.choices.made),
        value,
    )


def _run(machine: Machine, entry: str) -> tuple[int, Datum]:
    if not (main := machine.symbols.get(entry)) or not main.regions:
        raise Unknown(f"it has no function {entry}")
    value = None
    try:
        for function in _listed(machine, "@llvm.global_ctors"):
            machine.call_pointer(function, [])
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
    """Constructors or destructors, by priority."""
    if (
        name not in machine.symbols
        or not (parts := syntax.global_(machine.symbols[name].form))
        or not parts.initializer
    ):
        return []
    entries = machine.constants.of(parts.tree.source(parts.initializer), types.from_nodes(parts.tree, parts.type))
    return [entry[1] for entry in sorted(entries, key=lambda entry: entry[0]) if entry[1] != NULL]


def _command_line(machine: Machine) -> list[Datum]:
    """One argument, and no environment. The program's name is not known."""
    memory, size = machine.memory, machine.layouts.pointer_bits // 8
    arguments = memory.allocate(2 * size, size, "global", zeroed=True)
    memory.store(arguments, types.parse("ptr"), memory.allocate(1, 1, "global"), 1)
    return [1, arguments, arguments.moved(size)]
