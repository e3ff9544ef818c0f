"""More effort for a bug that comes and goes with each edit, as one of register pressure does. No loss is final."""

from math import sqrt
from random import Random

from reducer.passes.contract import Stage
from reducer.search.explicit import Printers
from reducer.search.parts import MANY
from reducer.search.polish import Polisher
from reducer.search.state import Search
from reducer.search.sweeps import FEW, passes_of, polish_fully

_HANDFUL = 8  # operations; no other way to the bug is likely to be shorter
_DESCENTS, _WAY_BACK = 3, 3  # each from a winner of three times the size
_CHEAP = 300  # calls
_ERRATIC = 2  # edits that have lost and then won


def persevere(search: Search, polisher: Polisher, printers: list[Printers]) -> None:
    if polisher.revivals >= _ERRATIC and _can_afford_more(search):
        _try_all_again(search, polisher, printers)
        _descend_again(search, printers)


def _can_afford_more(search: Search) -> bool:
    oracle = search.oracle
    return not oracle.short and search.current.operations <= FEW and oracle.calls < _CHEAP * sqrt(oracle.width)


def _try_all_again(search: Search, polisher: Polisher, printers: list[Printers]) -> None:
    """While that takes out any more."""
    while True:
        before = search.current.operations
        polisher.forget()
        polisher.run(passes_of(search, Stage.STRUCTURE, Stage.LAST_RESORT))
        polish_fully(search, polisher, printers)
        if search.current.operations == before:
            return


def _descend_again(search: Search, printers: list[Printers]) -> None:
    """Where such a search ends is chance. Go back some way, and take the edits in other orders."""
    history = search.history
    larger = [each for each in history.line[1:] if each.operations > _WAY_BACK * history.best.operations]
    for seed in range(_DESCENTS if larger and larger[-1].is_read and not search.style.runnable else 0):
        if history.best.operations > _HANDFUL and larger[-1].operations < 2 * MANY:
            search.current = larger[-1]
            _try_all_again(search, Polisher(search, Random(seed)), printers)
