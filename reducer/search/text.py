"""Reduce a file that is not well formed: by balanced brackets, then lines, then tokens."""

import re
from collections.abc import Callable
from functools import partial

from reducer.search.candidate import Candidate
from reducer.search.state import Search

Span = tuple[int, int]
_BRACKET = re.compile(r'"[^"\n]*"|[(\[{}\])]')
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_TOKEN = re.compile(r'(?:"[^"\n]*"|[%@^#!]?[\w.$-]+|\S)[ \t]*')
_DEEPEST = 32
_LONGEST_RUN = 4  # of tokens, to be tried at every position


def reduce_text(search: Search) -> None:
    before = None
    while before is not search.current:
        before = search.current
        search.oracle.activity = "brackets"
        for depth in range(_DEEPEST):
            if not _contents(search.current.text, depth):
                break
            _cut(search, partial(_statements, depth=depth))
            _cut(search, partial(_contents, depth=depth))
        search.oracle.activity = "lines"
        _cut(search, partial(_matches, _LINE))
        search.oracle.activity = "tokens"
        _cut(search, partial(_matches, _TOKEN), sliding=_LONGEST_RUN)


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


def _without(search: Search, spans: list[Span]) -> Candidate | None:
    text = search.current.text
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    rest = "".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return Candidate(search.current.module.format.read(rest), rest) if 0 < len(rest) < len(text) else None


def _cut(search: Search, find: Callable[[str], list[Span]], sliding: int = 0) -> None:
    """Remove runs of spans from the end backwards, halving their length."""
    spans = find(search.current.text)
    length = len(spans)
    while length:
        end: int | None = len(spans)
        while end:
            starts = range(end - length, -length, -1 if length <= sliding else -length)
            end = search.first((max(i, 0), _without(search, spans[max(i, 0) : i + length])) for i in starts)
            spans = find(search.current.text)
        length = length - 1 if length <= sliding else min(length // 2, len(spans))
