"""Narrow a large file to a few functions, or a stretch of one, while it is still text, and read only that."""

from functools import partial

from reducer.errors import ParseError
from reducer.ir import Op
from reducer.ir.format import Unrepairable
from reducer.ir.outline import Outline
from reducer.oracle.candidate import Candidate
from reducer.passes.registry import CLEAN_UP, NARROW
from reducer.search.journal import step
from reducer.search.parts import MANY, groups_of_functions, halves, named_in
from reducer.search.probe import probe_with
from reducer.search.search import LARGE, Search

_QUICK_TO_READ = 3 * MANY  # operations
_LONG_FUNCTION, _SHORT_EXCERPT = 5 * LARGE, 2 * LARGE  # an excerpt is cruder than a projection, so it must save a lot


@step
def narrow_outline(search: Search, outline: Outline) -> None:
    """Where that loses the bug, the search goes on from the whole input."""
    if search.setting.predicate.runs_program or NARROW not in search.passes or CLEAN_UP not in search.passes:
        return
    start = search.current
    kept = _to_functions(search, outline)
    pieces = _to_excerpt(search, outline, kept[0]) if len(kept) == 1 else None
    narrowed = search.current
    if narrowed is not start and (opened := search.for_certain(partial(_open, outline, kept, pieces, narrowed))):
        search.update(current=opened)
        if not probe_with(search, []):
            search.update(current=narrowed)


def _open(outline: Outline, functions: list[Op], pieces: range | None, narrowed: Candidate) -> Candidate | None:
    try:
        module = outline.open_excerpt(functions[0], pieces) if pieces else outline.open(functions)
    except ParseError, Unrepairable:
        return None
    return Candidate(module, "", narrowed.invocation)


@step
def _to_functions(search: Search, outline: Outline) -> list[Op]:
    kept = outline.functions

    def parts() -> list[list[Op]]:
        named = named_in(search.setting.message, kept) if kept is outline.functions else []
        groups = groups_of_functions(kept, lambda function: outline.operations([function]))
        return [list(part) for part in (named, *groups) if 0 < len(part) < len(kept)]

    while len(kept) > 1 and search.current.operations > _QUICK_TO_READ:
        if not (won := search.first(NARROW, search.once(parts), partial(_keeping, search, outline))):
            break
        kept = won
    return kept


@step
def _to_excerpt(search: Search, outline: Outline, function: Op) -> range | None:
    kept = None
    while search.current.operations > (_SHORT_EXCERPT if kept else _LONG_FUNCTION):
        whole = kept or range(search.for_certain(partial(outline.pieces, function)))
        parts = (range(half[0], half[-1] + 1) for half in halves(whole))
        if not (won := search.first(NARROW, parts, partial(_keeping, search, outline, [function]))):
            break
        kept = won
    return kept


def _keeping(search: Search, outline: Outline, functions: list[Op], pieces: range | None = None) -> Candidate | None:
    current = search.current
    try:
        if pieces:
            text, operations = outline.excerpt(functions[0], pieces)
        else:
            text, operations = outline.text(functions), outline.operations(functions)
    except Unrepairable:
        return None
    if search.setting.may_run_program and len(search.state.winners) == 1:  # until it is known that none is called
        text = current.format.symbols.with_other_names(text, {op.symbol for op in functions if op.symbol})
    return Candidate.unread(current.format, text, operations, current.invocation)
