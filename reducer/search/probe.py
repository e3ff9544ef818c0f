"""Find out which clean-ups and repairs the bug survives, and which functions the predicate needs by name."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial

from reducer.ir import Block, Module, Op, Role, Value
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import sift
from reducer.passes.registry import CLEAN_UP, NARROW
from reducer.passes.strip import Strip
from reducer.rewrite import Edit, StandIn, Style
from reducer.search.admission import admit
from reducer.search.guard import Guard
from reducer.search.journal import step
from reducer.search.narrow import likely_parts
from reducer.search.search import LARGE, LIKELY, Search
from reducer.search.spread import trades_operations_for_rows

_CLEAN_UPS = ("prune_symbols", "rename", "merge_blocks", "prune_arguments")


@step
def probe(search: Search) -> None:
    """Try them all at once, and only if that loses the bug, one by one."""
    setting, start = search.setting, search.current
    if not setting.predicate.runs_program:
        if NARROW in search.passes and _stalls_in_a_small_part(search):
            return
        # A large module is dear to print and test whole, so its parts come first.
        parts = search.once(lambda: list(likely_parts(start.module, start.operations > LARGE, setting.message)))
        if any(probe_with(search, [part]) for part in parts if NARROW in search.passes) or probe_with(search, []):
            return
    if setting.predicate.runs_program or setting.may_run_program:
        _find_entry_points(search)
    if CLEAN_UP not in search.passes or _adopt(search, _cleaning(search.style), [Strip(everything=True)]):
        return
    if not _adopt(search, _cleaning(search.style)):  # most often it is the metadata that the bug needs
        _turn_off_harmful_repairs(search)
        for name in _CLEAN_UPS:
            _adopt(search, replace(search.style, **{name: True}))  # type: ignore[arg-type]
        if not search.style.rename:
            _adopt(search, replace(search.style, lay_out=True))
    if not _adopt(search, search.style, [Strip(everything=True)]):
        _adopt(search, search.style, [Strip(everything=False)])


def _stalls_in_a_small_part(search: Search) -> bool:
    """Where a kernel takes long even to get to its stall, this is far quicker than any test of the whole."""
    style, edits = (
        (_cleaning(search.style), [Strip(everything=True)]) if CLEAN_UP in search.passes else (search.style, [])
    )
    if won := search.current.operations > LARGE and trades_operations_for_rows(search, style, edits):
        search.update(style=style)
    return won


def probe_with(search: Search, edits: list[Edit]) -> bool:
    """Tell whether the bug survives these edits together with every clean-up, and other names for the functions."""
    if CLEAN_UP not in search.passes:
        return _adopt(search, search.style, edits)
    edits = [Strip(everything=True), *edits]
    return _adopt(search, _cleaning(search.style), edits, renames=search.setting.may_run_program)


def clean_up(search: Search) -> None:
    """What once lost the bug may be harmless by now."""
    styles = dict.fromkeys([_cleaning(search.style), search.style] if CLEAN_UP in search.passes else [search.style])
    start = search.current

    def cleaned(style: Style) -> Candidate | None:
        candidate = search.build(CLEAN_UP, [], style)
        return candidate if candidate and candidate.text != start.text and candidate < start else None

    search.update(style=search.first(CLEAN_UP, styles, cleaned) or search.style)


def _cleaning(style: Style) -> Style:
    return replace(style, prune_symbols=True, rename=True, merge_blocks=True, prune_arguments=True)


def _adopt(search: Search, style: Style, edits: Iterable[Edit] = (), renames: bool = False) -> bool:
    """Go on in this style if the bug survives it."""

    def make() -> Candidate | None:
        candidate = search.build(CLEAN_UP, list(edits), style)
        return _renamed(candidate, candidate.module.functions()) if candidate and renames else candidate

    if won := search.moves_to(CLEAN_UP, make, chance=0.7):
        search.update(style=style)
    return won


def _renamed(candidate: Candidate, functions: Collection[Op]) -> Candidate:
    """Only its text changes, so that the next winner has the user's names again."""
    module, names = candidate.module, {op.symbol for op in functions if op.symbol}
    if not module.format.signatures.exist:
        return candidate
    return Candidate(module, module.format.symbols.with_other_names(candidate.text, names), candidate.invocation)


@step
def _find_entry_points(search: Search) -> None:
    """A predicate that can run programs, and needs a function by its name, is taken to call that function."""
    start = search.current
    functions = start.module.functions()

    def can_rename(some: list[Op]) -> bool:
        return search.holds(CLEAN_UP, partial(_renamed, start, some))

    entries = [op for op in functions if op.symbol == start.format.symbols.entry_point]
    if not (search.setting.predicate.runs_program and entries):
        if can_rename(functions):
            return
        if not (entries and can_rename([op for op in functions if op not in entries])):
            free = sift(functions, can_rename)
            entries = [op for op in functions if op not in free]
    search.for_certain(partial(_keep_runnable, search, entries))
    admit(search)


def _keep_runnable(search: Search, entries: list[Op]) -> None:
    for function in entries:
        function.role |= Role.ENTRY
    guard = Guard.over(search.current, search.setting.interpreter)
    search.update(guard=guard, style=replace(search.style, runnable=True, stand_in=StandIn.CONSTANT))


@step
def _turn_off_harmful_repairs(search: Search) -> None:
    """Where a format's repairs must guess, one of them alone may take the bug away."""
    start, format_ = search.current, search.current.format
    if format_.exact:
        return

    def repaired(name: str) -> Candidate:
        nothing = Module(format_, Block(Value("")))  # beside which every function counts as edited
        format_.repairs[name](module := start.module.clone(), nothing)
        return Candidate(module, str(module), start.invocation)

    for name in format_.repairs:
        if not search.holds(CLEAN_UP, partial(repaired, name), LIKELY):
            search.update(style=replace(search.style, skipped_repairs=search.style.skipped_repairs | {name}))
            search.say(f"the repair of {name} alone loses the bug, so it is turned off")
