"""Cut MLIR text into operations, blocks and regions, knowing no dialect and losing no byte."""

import re
import sys
from typing import NamedTuple

from reducer.errors import ParseError, TooLarge
from reducer.formats.errors import error_at
from reducer.formats.forms import STRING
from reducer.syntax.holes import REGION, SOFT_BREAK, masked

NAME = r"(?:\d+|[a-zA-Z$._-][\w$.-]*)"
RESULTS = rf"%{NAME}(?:\s*:\s*\d+)?(?:\s*,\s*%{NAME}(?:\s*:\s*\d+)?)*\s*=(?!=)\s*"
_GAP = r"(?:[\s\0]|//[^\n]*)*+"

_SPACE = re.compile(_GAP)
_EVENT = re.compile(rf'{STRING}|//|[(){{}}\[\]\n"]')
_HEAD = re.compile(rf"\^{NAME}\s*(?:\((?:{STRING}|//[^\n]*+|[^\"^])*?\))?\s*:(?!\s*[\w!]+\s*[,)])")
_OPENS_OP = re.compile(
    rf"""{RESULTS}(?:[a-zA-Z_]|")|"[\w$.-]+"\s*\(|[#!][\w$.-]+\s*=|\{{-\#
    |(?:[a-zA-Z_][\w$]*\.[\w$.]+|return|call|call_indirect|yield)(?![\w$.]|\s*=)|module(?![\w$.(]|\s*=)""",
    re.X,
)
_QUALIFIED = re.compile(rf"{RESULTS}(?!pdl)\w+\.")
_CONTINUES = re.compile(
    r"(?:else|do|cond|then|case|default|ins|outs|to|into|from|loc|attributes|iter_args|init|combiner|step|partition\d+)\b"
    r"|\w+(?:\(|\s*=)"
)
_DICTIONARY = re.compile(
    rf"""\{{{_GAP}(?:\}}|(?:[\w$.-]+|{STRING})\s*[=,]|\w+:|(?!{RESULTS})%|[-\d\[(<\#@!]
    |(?!(?:\w+\.[\w.]*)?(?:return|yield|terminator)\s*\}})(?:[\w$.]+|{STRING})[ \t]*\}})""",
    re.X,
)
_OPERATION = (
    rf'{RESULTS}(?:[a-zA-Z_][\w$]*\.|"|call\b)[\w$.]*"?|"[\w$]+\.[\w$.]+"(?=\()'
    r"|(?:[a-zA-Z_][\w$]*\.[\w$.]+|return|call|module)(?![\w$.-]|\s*[=,<])"
)
_CROWDED = re.compile(rf"\r(?!\n)|^[^/\n]*?[\w>)] +(?:{RESULTS}[a-z_]+\.[a-z]|return\b(?! *[=,(]))", re.M)
_STATEMENT_START = re.compile(
    rf"(?P<cr>(?://[^\r\n]*)?\r(?!\n))|//[^\r\n]*|(?<![,(<=:] )(?<=[\s{{}}])"
    rf"(?P<start>{_OPERATION}|[#!][\w$.-]+ =|\^{NAME}(?=(?:\([^:()]*:[^^]*?\))?:)|\{{-#)|{STRING}"
)
_SAMPLE = 1 << 16  # characters that show how a file is laid out
DEEPEST = 2000
_FRAMES_PER_LEVEL = 12
_CLOSERS = {")": "(", "]": "[", "}": "{"}


def is_crowded(text: str) -> bool:
    """Whether operations share a line, or lines end in a bare carriage return."""
    return bool(_CROWDED.search(text, 0, _SAMPLE))


def spread(text: str) -> str:
    """With a soft break before whatever may start an operation. `Scanner` decides whether it does."""

    def broken(found: re.Match[str]) -> str:
        if found["cr"]:
            return found[0] + SOFT_BREAK
        return SOFT_BREAK + found[0] if found["start"] else found[0]

    return _STATEMENT_START.sub(broken, text)


class Statement(NamedTuple):
    lead: str
    text: str  # with a hole for each region
    regions: list[list[Section]]
    start: int


class Section(NamedTuple):
    """A block."""

    head: str
    statements: list[Statement]


class Scanner:
    def __init__(self, text: str) -> None:
        self.text = masked(text)
        self._depth = 0

    def error(self, position: int, message: str) -> ParseError:
        return error_at(self.text, position, message)

    def file(self) -> tuple[list[Statement], str]:
        sections, end = self._region(0)
        rest = self._skip(end)
        if rest < len(self.text) or len(sections) > 1 or (sections and sections[0].head):
            raise self.error(rest, "found a '}' or a block label outside any region")
        return sections[0].statements if sections else [], self.text[end:]

    def _skip(self, position: int) -> int:
        return _SPACE.match(self.text, position).end()  # type: ignore[union-attr]

    def _nested_region(self, position: int) -> tuple[list[Section], int]:
        self._depth += 1
        if self._depth > DEEPEST:
            raise TooLarge(str(self.error(position, f"regions nest more than {DEEPEST:,} deep, which is the limit")))
        # Reading, cloning and printing all recurse.
        if self._depth > 40 and sys.getrecursionlimit() < (frames := 1000 + _FRAMES_PER_LEVEL * self._depth):
            sys.setrecursionlimit(frames)
        found = self._region(position)
        self._depth -= 1
        return found

    def _region(self, position: int) -> tuple[list[Section], int]:
        """The blocks up to a closing brace, and the end of the last one."""
        text = self.text
        sections: list[Section] = []
        while (start := self._skip(position)) < len(text) and text[start] != "}":
            if text[start] == "^":
                if not (head := _HEAD.match(text, start)):
                    raise self.error(start, "expected a block label such as '^bb1:'")
                sections.append(Section(text[position : head.end()], []))
                position = head.end()
                continue
            if not sections:
                sections.append(Section("", []))
            statement, position = self._statement(position, start)
            sections[-1].statements.append(statement)
        return sections, position

    def _statement(self, lead: int, start: int) -> tuple[Statement, int]:
        text = self.text
        if text.startswith("{-#", start):
            if (end := text.find("#-}", start) + 3) < start:
                raise self.error(start, "'{-#' is never closed")
            return Statement(text[lead:start], text[start:end], [], start), end
        pieces, regions = [], []
        opened: list[int] = []
        piece = position = start
        while event := _EVENT.search(text, position):
            token, here, position = event[0], event.start(), event.end()
            if token in ("\n", "//"):
                position = self._skip(here)
                if not opened and self._ends(start, here, position):
                    break
            elif token == "{" and not _DICTIONARY.match(text, here):
                sections, end = self._nested_region(position)
                pieces += [text[piece:position], REGION]
                regions.append(sections)
                piece = position = end
                opened.append(here)
            elif token in "([{":
                opened.append(here)
            elif token == "}" and not opened:
                break
            elif token in _CLOSERS:
                if not opened or text[opened.pop()] != _CLOSERS[token]:
                    raise self.error(here, f"{token!r} closes nothing")
            elif token == '"':
                raise self.error(here, "a string is never closed")
        else:
            here = len(text)
            if opened:
                raise self.error(opened[-1], f"{text[opened[-1]]!r} is never closed")
        last = text[piece:here].rstrip()
        return Statement(text[lead:start], "".join([*pieces, last]), regions, start), piece + len(last)

    def _ends(self, start: int, here: int, following: int) -> bool:
        """Whether the operation ends at this line's end. Nothing marks that, so the next line decides."""
        text = self.text
        if following == len(text) or text[following] == "}":
            return True
        line = text[max(start, here - 80) : here].rstrip()
        if line.endswith((",", "=", ":", "->", "<", "*")):
            return False
        if _OPENS_OP.match(text, following) or (text[following] == "^" and _HEAD.match(text, following)):
            return True
        if not text[following].isalpha() or _CONTINUES.match(text, following):
            return False
        # Results whose types have yet to come; but PDL, whose operations go by bare names, leaves types out.
        if text[start] == "%" and text.find(" : ", start, here) < 0 and _QUALIFIED.match(text, start):
            return False
        return self._column(following) <= self._column(start)

    def _column(self, position: int) -> int:
        return position - self.text.rfind("\n", 0, position)
