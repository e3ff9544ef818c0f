"""The order of the work: learn which clean-ups are safe, narrow, then polish."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from reducer.formats.base import Simpler
from reducer.passes import DETAIL, EFFECTS, STRUCTURE, TYPES
from reducer.passes.operations import Drop
from reducer.passes.symbols import Strip, Substitute
from reducer.rewrite import Edit, Orphans, StandIn, Style
from reducer.rewrite.rewriter import ENTRY_POINT
from reducer.search.narrow import MANY, likely_parts, narrow_functions, narrow_operations
from reducer.search.polish import Polisher
from reducer.search.state import Search

_FEW = 24
_CLEAN_UPS = ("prune_symbols", "rename", "merge_blocks", "prune_arguments")


def reduce_fully(search: Search, hint: str, checkpoint: Callable[[], None]) -> None:
    search.oracle.activity = "clean up"
    if search.style == Style():
        _probe_clean_ups(search, hint)
    polisher = Polisher(search)
    needed = _narrow_program(search, polisher) if search.style.runnable else _narrow(search)
    checkpoint()
    polisher.failed.update(Drop(frozenset([op]), how) for op in needed for how in (Orphans.KEEP_ALIVE, Orphans.REMOVE))
    for sweep in count():
        before = search.current.operations
        polisher.run(STRUCTURE)
        polisher.run(DETAIL)
        checkpoint()
        polisher.run(TYPES)
        if search.current.operations == before and sweep:
            return
        # Predicates are not monotone, so what failed gets a second chance, and more while much is left.
        if search.current.operations < before and (not sweep or search.current.operations > _FEW):
            polisher.forget()


def _narrow(search: Search) -> list[int]:
    search.oracle.activity = "narrow functions"
    narrow_functions(search)
    search.oracle.activity = "narrow operations"
    usual = search.style
    plain = replace(usual, orphans=Orphans.LEAVE)
    # A valid stand-in or sink can still be a wrong one. Slices need neither.
    attempts = [(usual, False), (plain, True), (replace(plain, stand_in=StandIn.CONSTANT), False)]
    while True:
        before = search.best.operations
        for style, slices in attempts:
            search.style = style
            needed = narrow_operations(search, slices)
            search.current, search.style = search.best, usual
            if search.best.operations <= MANY:
                return needed if style is usual else []
        if search.best.operations > before / 2:
            return []


def _narrow_program(search: Search, polisher: Polisher) -> list[int]:
    usual = search.style
    for each in EFFECTS:
        search.oracle.activity = each.name
        edits = list(each.propose(search.current.module))
        polisher.sift(edits)
    search.oracle.activity = "narrow operations"
    search.style = replace(usual, prune_arguments=False)  # results are the way out for what is kept
    narrow_operations(search)
    search.current, search.style = search.best, usual
    search.first([(True, search.smaller([]))])
    return []


def _probe_clean_ups(search: Search, hint: str) -> None:
    """All at once, and only if that loses the bug, one by one."""

    def holds(style: Style, *edits: Edit) -> bool:
        if won := search.first([(True, search.build(edits, style))]):
            search.style = style
        return bool(won)

    clean = replace(search.style, **dict.fromkeys(_CLEAN_UPS, True))  # type: ignore[arg-type]
    module = search.current.module
    symbols = {op.symbol for op in module.functions()}
    edits: list[Edit] = [Strip(everything=True)]
    if ENTRY_POINT in symbols and module.format.has_signatures:
        edits += [Substitute(Simpler(ENTRY_POINT, "@start" if "@start" not in symbols else "@start.main"))]
    # A large module is dear to print and test whole, so try its parts first.
    if any(holds(clean, *edits, part) for part in likely_parts(search, hint)) or holds(clean, *edits):
        return
    # A predicate that needs `main` by name runs the program, which then has to stay runnable.
    if len(edits) > 1 and not holds(search.style, edits[1]):
        search.style = replace(search.style, runnable=True, stand_in=StandIn.CONSTANT)
        clean = replace(clean, runnable=True, stand_in=StandIn.CONSTANT)
    if not holds(clean, Strip(everything=True)):
        for name in _CLEAN_UPS:
            holds(replace(search.style, **{name: True}))  # type: ignore[arg-type]
        if not holds(search.style, Strip(everything=True)):
            holds(search.style, Strip(everything=False))
