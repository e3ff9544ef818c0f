"""Let a program that the predicate runs into the search only if it is defined. Otherwise, say what is known of it."""

from functools import partial
from typing import NoReturn

from reducer.errors import ReduceError
from reducer.ir import Module, Op, Role
from reducer.ir.behaviour import MOST_STEPS, Behaviour
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Bisection
from reducer.passes.drop_operations import Drop
from reducer.passes.registry import NARROW
from reducer.rewrite import Orphans
from reducer.search.guard import Interpreter
from reducer.search.journal import step
from reducer.search.search import Search

_MOST_OBSTACLES = 20


@step
def admit(search: Search) -> None:
    """The search's guard must have followed the current candidate."""
    guard = search.state.guard
    assert guard
    found, interpreter = guard.behaviour, guard.interpreter
    if found.is_defined:
        return
    what = "has undefined behaviour" if found.undefined else "cannot be shown to be defined"
    what += f": {_line(search.current.module, found)}{found.undefined or found.unknown}"
    if not interpreter or not (found.undefined or interpreter.is_strict):
        search.say(f"the input {what}. What can be followed is kept defined, and no poison is let in")
    elif found.unknown and search.moves_to(NARROW, partial(_without_obstacles, search, interpreter, found)):
        search.say(f"the input {what}. The bug shows without the parts that cannot be followed, so they are gone")
    else:
        search.update(guard=None)
        search.for_certain(partial(_refuse, what, _guilty_function(search, interpreter)))


def _line(module: Module, found: Behaviour) -> str:
    return f"line {module.lines_of({found.at.id})[0]}: " if found.at and found.at.id in module.index.ops else ""


def _without_obstacles(search: Search, interpreter: Interpreter, found: Behaviour) -> Candidate | None:
    """Drop each operation at which the interpreter stops, until it gets to the end."""
    ops, dropped = search.current.module.index.ops, frozenset[int]()
    for _ in range(_MOST_OBSTACLES):
        if not found.at or found.at.id in dropped or found.at.id not in ops or found.steps > MOST_STEPS:
            return None
        dropped |= {op.id for op in ops.values() if _is_like(op, found.at)}
        if not (candidate := search.smaller(NARROW, [Drop(dropped, Orphans.REMOVE)])):
            return None
        if (found := interpreter.follow(candidate, MOST_STEPS)).is_defined:
            return candidate
        if found.undefined and found.at and found.at.role & Role.TERMINATOR:
            return None
    return None


def _is_like(op: Op, obstacle: Op) -> bool:
    return op.id == obstacle.id or bool(op.role & Role.CALL and op.symbol and op.symbol == obstacle.symbol)


def _guilty_function(search: Search, interpreter: Interpreter) -> str:
    """Give the function that has to be optimized for the bug to show, if the predicate's compiler lets that be told."""
    start = search.current
    functions = search.once(partial(interpreter.suspects, start))

    def shows(count: int) -> bool:
        return search.holds(NARROW, partial(interpreter.unoptimized, start, functions[count:]))

    if not functions or shows(0) or not shows(len(functions)):
        return ""
    return functions[Bisection(0, len(functions)).run(shows) - 1].symbol or ""


def _refuse(what: str, function: str) -> NoReturn:
    known = f" The bug shows once {function} is optimized." if function else ""
    raise ReduceError(
        f"the predicate runs the program, and the input {what}. A smaller program could then differ for a fault of "
        f"its own, so there is no result.{known} For LLVM IR, `-p miscompile` can cut the guilty function loose and "
        "reduce that: give it the compiler's command after --"
    )
