"""Find out which clean-ups the bug survives, and whether the predicate runs the program."""

from dataclasses import replace
from itertools import chain

from reducer.ir.format import Simpler
from reducer.passes.registry import CLEAN_UP, NARROW
from reducer.passes.symbols import Strip, Substitute
from reducer.rewrite import Edit, StandIn, Style
from reducer.rewrite.rewriter import ENTRY_POINT
from reducer.search.guard import Guard
from reducer.search.narrow import likely_parts
from reducer.search.state import Search

_CLEAN_UPS = ("prune_symbols", "rename", "merge_blocks", "prune_arguments")


def probe(search: Search, hint: str, runs_program: bool) -> None:
    """All at once, and only if that loses the bug, one by one."""
    search.oracle.activity = CLEAN_UP
    module, cleans = search.current.module, CLEAN_UP in search.passes
    symbols = {op.symbol for op in module.functions()}
    strip: list[Edit] = [Strip(everything=True)] if cleans else []
    no_entry: list[Edit] = []
    if ENTRY_POINT in symbols and module.format.has_signatures and cleans:
        no_entry = [Substitute(Simpler(ENTRY_POINT, "@start" if "@start" not in symbols else "@start.main"))]

    def clean() -> Style:
        return replace(search.style, **dict.fromkeys(_CLEAN_UPS, cleans))  # type: ignore[arg-type]

    def holds(style: Style, *edits: Edit) -> bool:
        if won := search.moves_to(search.build(edits, style)):
            search.style = style
        return won

    if not runs_program:
        # A large module is dear to print and test whole, so try its parts first.
        parts = ([part] for part in (likely_parts(search, hint) if NARROW in search.passes else ()))
        if search.first((True, search.build([*strip, *no_entry, *part], clean())) for part in chain(parts, [[]])):
            search.style = clean()
            return
    # A predicate that needs `main` by name runs the program, which then has to stay runnable.
    if runs_program or (no_entry and not holds(search.style, *no_entry)):
        search.style = replace(search.style, runnable=True, stand_in=StandIn.CONSTANT)
        search.guard = Guard(search.current.module)
    if cleans and not holds(clean(), *strip):
        for name in _CLEAN_UPS:
            holds(replace(search.style, **{name: True}))  # type: ignore[arg-type]
        if not holds(search.style, *strip):
            holds(search.style, Strip(everything=False))
