"""Narrow a large file to a few functions, or a stretch of one, while it is still text, and read only that."""

from reducer.errors import ParseError
from reducer.ir import Op
from reducer.ir.format import Unrepairable
from reducer.ir.outline import Outline
from reducer.oracle.candidate import Candidate
from reducer.passes.registry import CLEAN_UP, NARROW
from reducer.search.parts import groups_of_functions, named_in, windows_of_each_size
from reducer.search.probe import Clues, probe_with
from reducer.search.state import Search

_QUICK_TO_READ = 300  # operations
_LONG_FUNCTION, _SHORT_EXCERPT = 5000, 2000  # an excerpt is cruder than a projection, so it has to save a lot


def narrow_outline(search: Search, outline: Outline, clues: Clues) -> None:
    """Where that loses the bug, the search goes on from the whole input."""
    if clues.runs_program or NARROW not in search.passes or CLEAN_UP not in search.passes:
        return
    start, narrowing = search.current, _Narrowing(search, outline)
    kept = narrowing.to_functions(clues.printed)
    pieces = narrowing.to_excerpt(kept[0]) if len(kept) == 1 else None
    if (narrowed := search.current) is not start:
        try:
            module = outline.open_excerpt(kept[0], pieces) if pieces else outline.open(kept)
        except (ParseError, Unrepairable):
            return
        search.current = Candidate(module, "", narrowed.invocation)
        if not probe_with(search, [[]]):
            search.current = narrowed


class _Narrowing:
    def __init__(self, search: Search, outline: Outline) -> None:
        self._search, self._outline, self._start = search, outline, search.current

    def to_functions(self, message: str) -> list[Op]:
        search, outline, kept = self._search, self._outline, self._outline.functions
        named = named_in(message, kept)
        while len(kept) > 1 and outline.operations(kept) > _QUICK_TO_READ:
            groups = groups_of_functions(kept, lambda function: outline.operations([function]), search.scheduler.width)
            parts = [list(part) for part in (named, *groups) if 0 < len(part) < len(kept)]
            if not (won := search.smallest(NARROW, ((part, self._keeping(part)) for part in parts))):
                break
            kept, named = won, []
        return kept

    def to_excerpt(self, function: Op) -> range | None:
        search, kept = self._search, None
        while search.current.operations > (_SHORT_EXCERPT if kept else _LONG_FUNCTION):
            whole = kept or range(self._outline.pieces(function))
            windows = windows_of_each_size(whole, search.scheduler.width, smallest=1)
            parts = (range(window[0], window[-1] + 1) for window in windows if 0 < len(window) < len(whole))
            if not (won := search.smallest(NARROW, ((part, self._keeping([function], part)) for part in parts))):
                break
            kept = won
        return kept

    def _keeping(self, functions: list[Op], pieces: range | None = None) -> Candidate | None:
        """Under other names, until it is known that the predicate needs none of them."""
        outline, current = self._outline, self._search.current
        try:
            if pieces:
                text, operations = outline.excerpt(functions[0], pieces)
            else:
                text, operations = outline.text(functions), outline.operations(functions)
        except Unrepairable:
            return None
        if current is self._start:
            text = current.format.symbols.with_other_names(text, {op.symbol for op in functions if op.symbol})
        return Candidate.unread(current.format, text, operations, current.invocation)
