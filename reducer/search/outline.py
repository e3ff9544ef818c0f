"""Narrow a large file to a few functions while they are still text, and read only those."""

from reducer.errors import ParseError
from reducer.ir import Op
from reducer.ir.format import Unrepairable
from reducer.ir.outline import Outline
from reducer.oracle.candidate import Candidate
from reducer.passes.registry import CLEAN_UP, NARROW
from reducer.search.narrow import FEWEST_WINDOWS, named_in, windows
from reducer.search.probe import Clues, probe_with
from reducer.search.state import Search

_QUICK_TO_READ = 300  # operations


def narrow_outline(search: Search, outline: Outline, clues: Clues) -> None:
    """Where that loses the bug, the search goes on from the whole input."""
    if clues.runs_program or NARROW not in search.passes or CLEAN_UP not in search.passes:
        return
    start, kept = search.current, outline.functions
    named = named_in(clues.printed, kept)
    while len(kept) > 1 and outline.operations(kept) > _QUICK_TO_READ:
        count = min(len(kept), max(FEWEST_WINDOWS, search.oracle.width))
        parts = [part for part in (named, *windows(kept, count)) if 0 < len(part) < len(kept)]
        is_first = search.current is start
        won = search.first(NARROW, ((part, _keeping(start, search, outline, part, is_first)) for part in parts))
        if not won:
            break
        kept, named = won, []
    if (narrowed := search.current) is not start:
        try:
            search.current = Candidate(outline.open(kept), "", narrowed.invocation)
        except (ParseError, Unrepairable):
            return
        if not probe_with(search, [[]]):
            search.current = narrowed


def _keeping(
    start: Candidate, search: Search, outline: Outline, functions: list[Op], renamed: bool
) -> Candidate | None:
    """Under other names, until it is known that the predicate needs none of them."""
    try:
        text = outline.text(functions)
    except Unrepairable:
        return None
    if renamed:
        text = start.format.symbols.with_other_names(text, {op.symbol for op in functions if op.symbol})
    return Candidate.unread(start.format, text, outline.operations(functions), search.current.invocation)
