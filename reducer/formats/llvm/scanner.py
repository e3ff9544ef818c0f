"""Cut LLVM IR text into statements, losing no byte."""

import re

from reducer.errors import ParseError
from reducer.formats.errors import error_at

NAME = r'(?:[-\w$.]+|"[^"]*")'
GAP = r"(?:\s|;[^\n]*)*+"

_LINE = re.compile(rf'({GAP})(?:({NAME}):|((?:[^\n;"]++|"[^"]*")*))')
_REST = re.compile(rf'{GAP}(?:[^\n;"]++|"[^"]*")*')
_CONTINUES = re.compile(rf"{GAP}(?:(?:to|unwind|cleanup|catch|filter|personality)\b(?![-\w$.]*:)|[,\[])")
_WHOLE = re.compile(r'(?!define)[%a-z][^][(){}<>"]*+(?<=\w)')
_STRING = re.compile(r'"[^"]*"|;[^\n]*')
_BRACE = re.compile(r'"[^"]*"|;[^\n]*|[(){}]')


def _depth(text: str) -> int:
    if '"' in text or ";" in text:
        text = _STRING.sub("", text)
    return sum(map(text.count, "([{<")) - sum(map(text.count, ")]}>"))


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0

    def error(self, message: str) -> ParseError:
        return error_at(self.text, self.position, message)

    def next(self) -> tuple[str, str | None, str]:
        """What precedes the next statement, and then its label or its text. The end has neither."""
        line = _LINE.match(self.text, self.position)
        assert line
        lead, label, text = line.groups()
        if label:
            self.position = line.end()
            return lead, label, ""
        start = self.position = line.end(1)
        if _WHOLE.fullmatch(text) and not _CONTINUES.match(self.text, line.end()):  # most of a function
            end = line.end()
        elif text.startswith("define"):
            end = self._header_end(start)
        elif text.startswith("}"):
            end = start + 1
        elif text.startswith("!") and text.endswith((")", "}")):  # most of a large file
            end = line.end()
        else:
            end = self._end(start, text.rstrip())
        if end == start and start < len(self.text):
            raise self.error("a string is never closed")
        self.position = end
        return lead, None, self.text[start:end]

    def _end(self, start: int, text: str) -> int:
        while True:
            depth, end = _depth(text), start + len(text)
            if depth < 0 and text.endswith("}"):
                return start + len(text[:-1].rstrip())
            if depth <= 0 and not text.endswith((",", "=")) and not _CONTINUES.match(self.text, end):
                return end
            rest = _REST.match(self.text, end)
            if not rest or not rest[0].strip():
                raise self.error("this statement is never finished")
            text += rest[0].rstrip()

    def _header_end(self, start: int) -> int:
        """A function's body opens with the first brace after its parameters, bar prefix and prologue data."""
        depth = 0
        name = self.text.find("@", start)
        for token in _BRACE.finditer(self.text, name) if name >= 0 else ():
            data = re.search(r"\b(?:prefix|prologue) <?(?:\{[^{}]*\}>? <?)?$|!$", self.text[start : token.start()])
            if token[0] == "{" and not depth and not data:
                return token.end()
            depth += (token[0] in "({") - (token[0] in ")}")
        raise self.error("this function has no body")
