"""Reduce a file that is not well formed: by balanced brackets, then lines, then tokens."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import sift
from reducer.search.journal import step
from reducer.search.search import Search

Span = tuple[int, int]
_BRACKET = re.compile(r'"[^"\n]*"|[(\[{}\])]')
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_TOKEN = re.compile(r'(?:"[^"\n]*"|[%@^#!]?[\w.$-]+|\S)[ \t]*')
_LONGEST_RUN = 4  # of tokens, to be tried at every position


@step
def reduce_text(search: Search) -> None:
    before = None
    while before is not search.current:
        before = search.current
        for depth in count():
            if not search.once(partial(_contents, search.current.text, depth)):
                break
            _cut(search, "brackets", partial(_statements, depth=depth))
            _cut(search, "brackets", partial(_contents, depth=depth))
        _cut(search, "lines", partial(_matches, _LINE))
        _cut(search, "tokens", partial(_matches, _TOKEN))
        for length in range(_LONGEST_RUN, 1, -1):
            _cut_runs(search, length)
    search.update(is_minimal=True)


def _matches(pattern: re.Pattern[str], text: str) -> list[Span]:
    return [match.span() for match in pattern.finditer(text)]


def _contents(text: str, depth: int) -> list[Span]:
    opened, spans = [], []
    for token in _BRACKET.finditer(text):
        if token[0] in "([{":
            opened.append(token.end())
        elif token[0] in ")]}" and opened and (start := opened.pop()) and len(opened) == depth:
            spans.append((start, token.start()))
    return spans


def _statements(text: str, depth: int) -> list[Span]:
    """Groups of several lines, from the start of the first to the end of the last."""
    spans = (span for span in _contents(text, depth) if "\n" in text[slice(*span)])
    return [(text.rfind("\n", 0, start) + 1, text.find("\n", end) + 1 or len(text)) for start, end in spans]


def _without(search: Search, text: str, spans: Sequence[Span]) -> Candidate | None:
    edges = [0, *(edge for span in sorted(spans) for edge in span), len(text)]
    rest = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    if not 0 < len(rest) < len(search.current.text):
        return None
    return Candidate(search.current.module.format.read(rest), rest, search.current.invocation)


@step
def _cut(search: Search, by: str, find: Callable[[str], list[Span]]) -> None:
    """Cut from the end backwards, so that uses go before their definitions."""
    text = search.current.text
    spans = search.once(partial(find, text))
    sift(reversed(spans), lambda gone: search.moves_to(by, partial(_without, search, text, gone)))


@step
def _cut_runs(search: Search, length: int) -> None:
    """Some tokens can go only together, such as a name with its `=`."""
    end: int | None = len(search.current.text)
    while end:
        end = _cut_last_run(search, length, end)


@step
def _cut_last_run(search: Search, length: int, end: int) -> int | None:
    text = search.current.text
    spans = search.once(partial(_matches, _TOKEN, text))
    starts = reversed(range(min(end, len(spans) - length + 1)))
    return search.first("tokens", starts, lambda start: _without(search, text, spans[start : start + length]))
