"""The order of the work: learn which clean-ups are safe, narrow, then polish."""

from dataclasses import replace

from reducer.passes.contract import Stage
from reducer.passes.drop_operations import Drop
from reducer.passes.registry import CLEAN_UP, NARROW
from reducer.rewrite import Orphans, StandIn, Style
from reducer.search.erratic import persevere
from reducer.search.explicit import Printers
from reducer.search.narrow import narrow_functions, narrow_operations
from reducer.search.parts import MANY
from reducer.search.polish import Polisher
from reducer.search.probe import Clues, probe
from reducer.search.program import narrow_program
from reducer.search.state import Search
from reducer.search.sweeps import FEW, passes_of, polish_fully
from reducer.search.text import reduce_text


def reduce_fully(search: Search, clues: Clues, printers: list[Printers]) -> None:
    if not search.current.format.structured:
        reduce_text(search)
        return
    is_first = search.rounds == 0
    search.rounds += 1
    if search.style == Style():
        probe(search, clues)
    polisher = Polisher(search)
    narrows = NARROW in search.passes and (is_first or search.current.operations > FEW)
    if narrows and search.style.runnable:
        narrow_program(search, polisher)
    elif narrows:
        needed = (frozenset([op]) for op in _narrow(search))
        polisher.failed.update(Drop(op, how) for op in needed for how in (Orphans.KEEP_ALIVE, Orphans.REMOVE))
    search.current = search.history.best
    search.history.checkpoint()
    polish_fully(search, polisher, printers)
    persevere(search, polisher, printers)
    search.current = search.history.best
    polisher.run(passes_of(search, Stage.FINISH))
    search.moves_to(CLEAN_UP, search.smaller(CLEAN_UP, []))


def _narrow(search: Search) -> list[int]:
    narrow_functions(search)
    usual, history = search.style, search.history
    plain = replace(usual, orphans=Orphans.LEAVE)
    # A valid stand-in or sink can still be a wrong one. Slices need neither. Exact formats have no such doubt.
    attempts = [(usual, False), (plain, True), (replace(plain, stand_in=StandIn.CONSTANT), False)]
    if search.current.format.exact:
        del attempts[1:]
    while True:
        before = history.best.operations
        for style, slices in attempts:
            search.style = style
            needed = narrow_operations(search, slices)
            search.current, search.style = history.best, usual
            if history.best.operations <= MANY:
                return needed if style is usual else []
        if history.best.operations > before / 2:
            return []
