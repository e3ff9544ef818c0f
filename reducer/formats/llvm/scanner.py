"""Cut LLVM IR text into statements, losing no byte."""

import re

from reducer.errors import ParseError
from reducer.formats.errors import error_at
from reducer.syntax.holes import SOFT_BREAK, masked

NAME = r'(?:[-\w$.]+|"[^"]*")'
GAP = r"(?:\s|;[^\n]*)*+"

_LINE = re.compile(rf'({GAP})(?:({NAME}):|((?:[^\n;"]++|"[^"]*")*))')
_REST = re.compile(rf'{GAP}(?:[^\n;"]++|"[^"]*")*')
_CONTINUES = re.compile(rf'{GAP}(?:(?:to|unwind|cleanup|catch|filter|personality)\b(?![-\w$.]*:)|[,\[]|"[^"]*"(?!:))')
_WHOLE = re.compile(r'(?!define)[%a-z][^][(){}<>"]*+(?<=\w)')
_STRING = re.compile(r'"[^"]*"|;[^\n]*')
_BRACE = re.compile(r'"[^"]*"|;[^\n]*|[(){}]')
_BEFORE_DATA = re.compile(r"\b(?:prefix|prologue) <?(?:\{[^{}]*\}>? <?)?$|!$")
_POINTER = re.compile(r'"[^"]*"|;[^\n]*|(?<![-\w$.%@!])(ptr)\b(?![.:])|[\w\])}>](\*)')
_CROWDED = re.compile(
    r"\r(?!\n)|^[^;\n]*\)[^;\n{]*\{[ \t]*(?:%\S+ ?=|[\w.]+:|(?:ret|br|call|store|unreachable)\b)", re.M
)
_WITHOUT_RESULT = (
    "store|br|switch|ret|fence|unreachable|resume|indirectbr|cleanupret|catchret|uselistorder"
    "|(?:(?:must|no)?tail )?call"
    r"|invoke|callbr|define|declare|attributes|source_filename|module|target(?= )|#dbg_\w+"
)
_STATEMENT_START = re.compile(
    rf"""(?P<opens>[(\[])|(?P<closes>[)\]])|(?P<cr>;[^\r\n]*\r(?!\n)|\r(?!\n))|;[^\r\n]*|=\s*(?:\w*tail )?[a-z]+
    |(?<=[\s{{}}])(?P<start>[%@$!]{NAME}\s*=(?!\s*["\d])\s*(?:\w*tail[ ])?\w*|{NAME}:
    |(?:{_WITHOUT_RESULT.replace(" ", "[ ]").replace("#", "[#]")})\b(?![.$-]))
    |"[^"]*"|[%@]{NAME}""",
    re.X,
)
_SAMPLE = 1 << 16  # characters that show how a file is laid out


def has_typed_pointers(text: str) -> bool:
    """The first pointer tells."""
    return (
        next((bool(found[2]) for found in _POINTER.finditer(text) if found[1] or found[2]), False)
        if "*" in text
        else False
    )


def is_crowded(text: str) -> bool:
    """Whether statements share a line, or lines end in a bare carriage return."""
    return bool(_CROWDED.search(text, 0, _SAMPLE))


def spread(text: str) -> str:
    """With a soft break before each statement."""
    depth = 0

    def broken(found: re.Match[str]) -> str:
        nonlocal depth
        depth += bool(found["opens"]) - bool(found["closes"])
        if found["cr"]:
            return found[0] + SOFT_BREAK
        return SOFT_BREAK + found[0] if found["start"] and not depth else found[0]

    return _STATEMENT_START.sub(broken, text)


def _depth(text: str) -> int:
    if '"' in text or ";" in text:
        text = _STRING.sub("", text)
    return sum(map(text.count, "([{<")) - sum(map(text.count, ")]}>"))


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = masked(text)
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

    def _end(self, start: int, line: str) -> int:
        depth, end = 0, start
        while True:
            depth, end = depth + _depth(line), end + len(line)
            if depth < 0 and line.endswith("}"):
                return end - len(line) + len(line[:-1].rstrip())
            if depth <= 0 and not line.endswith((",", "=")) and not _CONTINUES.match(self.text, end):
                return end
            rest = _REST.match(self.text, end)
            if not rest or not rest[0].strip():
                raise self.error("this statement is never finished")
            line = rest[0].rstrip()

    def _header_end(self, start: int) -> int:
        """A function's body opens with the first brace after its parameters, bar prefix and prologue data."""
        depth = 0
        name = self.text.find("@", start)
        for token in _BRACE.finditer(self.text, name) if name >= 0 else ():
            if token[0] == "{" and not depth and not _BEFORE_DATA.search(self.text, start, token.start()):
                return token.end()
            depth += (token[0] in "({") - (token[0] in ")}")
        raise self.error("this function has no body")
