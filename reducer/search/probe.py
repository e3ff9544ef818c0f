"""Find out which clean-ups and repairs the bug survives, and which functions the predicate needs by name."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import chain

from reducer.ir import Block, Module, Op, Role, Value
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Halving
from reducer.passes.registry import CLEAN_UP, NARROW
from reducer.passes.strip import Strip
from reducer.rewrite import Edit, StandIn, Style
from reducer.search.narrow import likely_parts
from reducer.search.state import Search

_CLEAN_UPS = ("prune_symbols", "rename", "merge_blocks", "prune_arguments")


@dataclass(frozen=True)
class Clues:
    printed: str  # by the compiler, for the input
    runs_program: bool  # the predicate says so


def probe(search: Search, clues: Clues) -> None:
    """All at once, and only if that loses the bug, one by one."""
    cleans = CLEAN_UP in search.passes
    strip: list[Edit] = [Strip(everything=True)] if cleans else []
    if not clues.runs_program:
        # A large module is dear to print and test whole, so try its parts first.
        parts = ([part] for part in (likely_parts(search, clues.printed) if NARROW in search.passes else ()))
        if probe_with(search, chain(parts, [[]])):
            return
    _find_entry_points(search, clues.runs_program)
    if cleans and not _holds(search, _cleaning(search.style, True), *strip):
        _turn_off_harmful_repairs(search)
        for name in _CLEAN_UPS:
            _holds(search, replace(search.style, **{name: True}))  # type: ignore[arg-type]
        if not search.style.rename:
            _holds(search, replace(search.style, lay_out=True))
        if not _holds(search, search.style, *strip):
            _holds(search, search.style, Strip(everything=False))


def probe_with(search: Search, choices: Iterable[list[Edit]]) -> bool:
    """Whether the bug survives one of these together with every clean-up, and other names for the functions."""
    cleans = CLEAN_UP in search.passes
    style = _cleaning(search.style, cleans)
    built = (search.build(CLEAN_UP, [*[Strip(everything=True)] * cleans, *edits], style) for edits in choices)
    if won := search.smallest(CLEAN_UP, ((True, each and _renamed(each) if cleans else each) for each in built)):
        search.style = style
    return bool(won)


def _cleaning(style: Style, on: bool) -> Style:
    return replace(style, prune_symbols=on, rename=on, merge_blocks=on, prune_arguments=on)


def _holds(search: Search, style: Style, *edits: Edit) -> bool:
    if won := search.moves_to(CLEAN_UP, search.build(CLEAN_UP, edits, style)):
        search.style = style
    return won


def _renamed(candidate: Candidate, functions: Collection[Op] | None = None) -> Candidate:
    """Only in its text, so that the next winner has the user's names again."""
    module = candidate.module
    names = {op.symbol for op in (module.functions() if functions is None else functions) if op.symbol}
    if not module.format.signatures.exist:
        return candidate
    return Candidate(module, module.format.symbols.with_other_names(candidate.text, names), candidate.invocation)


def _find_entry_points(search: Search, runs_program: bool) -> None:
    """A predicate that needs a function by name calls it, so the program has to stay runnable."""
    start = search.current
    functions = start.module.functions()
    entries = [op for op in functions if op.symbol == start.module.format.symbols.entry_point]
    others = [op for op in functions if op not in entries]
    if not (runs_program and entries):
        if search.holds(CLEAN_UP, _renamed(start)):
            return
        if not (entries and search.holds(CLEAN_UP, _renamed(start, others))):
            free = search.sift(CLEAN_UP, Halving(functions), lambda some: _renamed(start, some), moves=False)
            entries = [op for op in functions if op not in free]
    for function in entries:
        function.role |= Role.ENTRY
    search.style = replace(search.style, runnable=True, stand_in=StandIn.CONSTANT)
    behaviour = search.guard.start(start)
    where = (
        f"line {_line_of(start, behaviour.at)}: " if behaviour.at and behaviour.at.id in start.module.index.ops else ""
    )
    if behaviour.undefined:
        search.say(f"the input has undefined behaviour: {where}{behaviour.undefined}. No other kind will be let in")
    elif behaviour.unknown:
        search.say(
            f"the input cannot be shown to be defined: {where}{behaviour.unknown}. What can be followed is kept "
            "defined, and no poison is let in"
        )


def _line_of(candidate: Candidate, op: Op) -> int:
    return candidate.module.lines_of({op.id})[0]


def _turn_off_harmful_repairs(search: Search) -> None:
    """Where a format's repairs must guess, one of them alone may take the bug away."""
    start = search.current
    format_ = start.module.format
    nothing = Module(format_, Block(Value("")))  # beside which every function counts as edited
    for name, repair in () if format_.exact else format_.repairs.items():
        repair(module := start.module.clone(), nothing)
        if (text := str(module)) != start.text and not search.holds(
            CLEAN_UP, Candidate(module, text, start.invocation)
        ):
            search.style = replace(search.style, skipped_repairs=search.style.skipped_repairs | {name})
            search.say(f"the repair of {name} alone loses the bug, so it is turned off")
