"""The order of the work: learn which clean-ups are safe, narrow, then polish."""

from dataclasses import replace
from itertools import count
from math import sqrt
from random import Random

from reducer.passes.contract import Pass, Stage
from reducer.passes.drop_operations import Drop
from reducer.passes.registry import CLEAN_UP, NARROW
from reducer.rewrite import Orphans, StandIn, Style
from reducer.search.explicit import Printers, polish_explicitly
from reducer.search.narrow import narrow_functions, narrow_operations
from reducer.search.parts import MANY
from reducer.search.polish import Polisher
from reducer.search.probe import Clues, probe
from reducer.search.program import narrow_program
from reducer.search.state import Search
from reducer.search.text import reduce_text

_DETAIL_SWEEPS = 2  # after which one that takes out no operation is the last
_HANDFUL = 8  # operations; no other way to the bug is likely to be shorter
_DESCENTS, _WAY_BACK = 3, 3  # each from a winner of three times the size
_CHEAP = 300  # calls
_ERRATIC = 2  # edits that have lost and then won
_FEW = 24  # operations; with no more left, what has failed twice is not tried a third time


def reduce_fully(search: Search, clues: Clues, printers: list[Printers]) -> None:
    if not search.current.format.structured:
        reduce_text(search)
        return
    is_first = search.rounds == 0
    search.rounds += 1
    if search.style == Style():
        probe(search, clues)
    polisher = Polisher(search)
    narrows = NARROW in search.passes and (is_first or search.current.operations > _FEW)
    if narrows and search.style.runnable:
        narrow_program(search, polisher)
    elif narrows:
        needed = (frozenset([op]) for op in _narrow(search))
        polisher.failed.update(Drop(op, how) for op in needed for how in (Orphans.KEEP_ALIVE, Orphans.REMOVE))
    search.current = search.history.best
    search.history.checkpoint()
    _polish(search, polisher, printers)
    if polisher.revivals >= _ERRATIC and _can_afford_more(search):
        _persevere(search, polisher, printers)
        _descend_again(search, printers)
    search.current = search.history.best
    polisher.run(_passes(search, Stage.FINISH))
    search.moves_to(CLEAN_UP, search.smaller(CLEAN_UP, []))


def _passes(search: Search, *stages: Stage, explicit: bool = False) -> list[Pass]:
    chosen = search.passes.of(search.current.format, *stages, program=search.style.runnable)
    return [each for each in chosen if each.explicit == explicit]


def _polish(search: Search, polisher: Polisher, printers: list[Printers]) -> None:
    stages = [Stage.STRUCTURE, Stage.DETAIL, Stage.TYPES]
    searched_explicitly = None
    for sweep in count():
        before = search.current
        for position, stage in enumerate(stages):
            if stage is Stage.TYPES:
                search.history.checkpoint()
            # Under a time limit, a smaller type is too likely to be undone for idle workers to try it early.
            later = [each for each in stages[position + 1 :] if each is not Stage.TYPES or not search.oracle.limit]
            polisher.run(_passes(search, stage), _passes(search, *later))
            if stage is Stage.STRUCTURE and search.current.operations != searched_explicitly:
                polish_explicitly(search, _passes(search, stage, explicit=True), printers)
                searched_explicitly = search.current.operations
        if search.current is before or (search.current.operations == before.operations and sweep >= _DETAIL_SWEEPS):
            return
        # Predicates are not monotone, so what failed gets a second chance, and more while much is left.
        if search.current.operations < before.operations and (not sweep or search.current.operations > _FEW):
            polisher.forget()


def _can_afford_more(search: Search) -> bool:
    oracle = search.oracle
    return not oracle.short and search.current.operations <= _FEW and oracle.calls < _CHEAP * sqrt(oracle.width)


def _persevere(search: Search, polisher: Polisher, printers: list[Printers]) -> None:
    """Where verdicts turn with each edit, no loss is final. Try everything again, while that takes out any more."""
    while True:
        before = search.current.operations
        polisher.forget()
        polisher.run(_passes(search, Stage.STRUCTURE, Stage.LAST_RESORT))
        _polish(search, polisher, printers)
        if search.current.operations == before:
            return


def _descend_again(search: Search, printers: list[Printers]) -> None:
    """Where such a search ends is chance. Go back some way, and take the edits in other orders."""
    history = search.history
    larger = [each for each in history.line[1:] if each.operations > _WAY_BACK * history.best.operations]
    for seed in range(_DESCENTS if larger and larger[-1].is_read and not search.style.runnable else 0):
        if history.best.operations > _HANDFUL and larger[-1].operations < 2 * MANY:
            search.current = larger[-1]
            _persevere(search, Polisher(search, Random(seed)), printers)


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
