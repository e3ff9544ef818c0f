"""The order of the work: learn which clean-ups are safe, narrow, then polish."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from reducer.passes.contract import Stage
from reducer.passes.operations import Drop
from reducer.passes.registry import NARROW
from reducer.rewrite import Orphans, StandIn, Style
from reducer.search.narrow import MANY, narrow_functions, narrow_operations
from reducer.search.polish import Polisher
from reducer.search.probe import probe
from reducer.search.program import narrow_program
from reducer.search.state import Search
from reducer.search.text import reduce_text
from reducer.search.wide import SMALL, WIDE, Rounds

_FEW = 24


def reduce_fully(search: Search, hint: str, runs_program: bool, checkpoint: Callable[[], None]) -> None:
    if not search.current.module.format.structured:
        reduce_text(search)
        return
    if search.style == Style():
        probe(search, hint, runs_program)
    polisher, needed = Polisher(search), []
    wide = search.oracle.jobs >= WIDE
    if NARROW in search.passes and search.style.runnable:
        narrow_program(search, polisher)
    elif NARROW in search.passes:
        search.oracle.activity = NARROW
        if wide:
            Rounds(search).narrow()
        if not wide or search.current.operations > max(_FEW, search.oracle.jobs):
            needed = _narrow(search)
    search.current = search.best
    checkpoint()
    if wide and search.current.operations <= SMALL:
        _polish_widely(search, checkpoint)
    else:
        polisher.failed.update(
            Drop(frozenset([op]), how) for op in needed for how in (Orphans.KEEP_ALIVE, Orphans.REMOVE)
        )
        _polish(search, polisher, checkpoint)


def _polish(search: Search, polisher: Polisher, checkpoint: Callable[[], None]) -> None:
    for sweep in count():
        before = search.current.operations
        for stage in Stage:
            if stage is Stage.TYPES:
                checkpoint()
            polisher.run(search.passes.of(stage, program=search.style.runnable))
        if search.current.operations == before and sweep:
            return
        # Predicates are not monotone, so what failed gets a second chance, and more while much is left.
        if search.current.operations < before and (not sweep or search.current.operations > _FEW):
            polisher.forget()


def _polish_widely(search: Search, checkpoint: Callable[[], None]) -> None:
    search.oracle.activity = "all passes at once"
    rounds = Rounds(search)
    if search.oracle.limit:
        rounds.polish(search.passes.of(Stage.STRUCTURE, Stage.DETAIL, program=search.style.runnable))
        checkpoint()
    rounds.polish(search.passes.of(*Stage, program=search.style.runnable))


def _narrow(search: Search) -> list[int]:
    narrow_functions(search)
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
