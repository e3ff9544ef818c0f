"""Reduce the modules of a file that has several, each in its turn."""

from functools import partial
from typing import Protocol, runtime_checkable

from reducer.ir import Format
from reducer.oracle.candidate import Candidate
from reducer.rewrite import Style
from reducer.search.journal import step
from reducer.search.search import Search
from reducer.search.state import Win
from reducer.search.strategy import reduce_fully

_STEP = "next module"


@runtime_checkable
class TakesTurns(Protocol):
    """A format that reads one module of its file, and carries the others along as text."""

    modules: int

    def next_turn(self) -> Format:
        """Give the format that reads the next one."""


@step
def reduce_other_modules(search: Search) -> None:
    """What goes from one module may free something in another, so it ends only once all have had a turn in vain."""
    in_vain = 0
    while isinstance(format_ := search.state.best.format, TakesTurns) and in_vain < format_.modules - 1:
        start = search.once(partial(_read_by, format_.next_turn(), search.state.best))
        search.update(current=start, winners=(*search.state.winners, Win(start, _STEP)))
        search.update(style=Style(), is_probed=False, lost=frozenset())
        reduce_fully(search)
        in_vain = in_vain + 1 if search.state.best is start else 0


def _read_by(format_: Format, winner: Candidate) -> Candidate:
    return Candidate(format_.read(winner.text), winner.text, winner.invocation)
