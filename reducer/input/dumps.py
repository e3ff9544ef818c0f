"""Files as compilers and test suites write them: logs of several modules, reproducers and `RUN:` lines."""

import re
from typing import NamedTuple

_BANNER = re.compile(r"^(?:// -----// |; |// |# )?(?:\*\*\* )?IR Dump (.*?)(?:\{.*\})? ?(?://-----|\*\*\*).*\n?", re.M)
_SPLIT = re.compile(r"^// -----[ \t\r]*$\n?", re.M)
_REPRODUCER = re.compile(
    r"^(?:[#!][\w.]+ = .*\n)*module\b.*\n(?:[ \t].*\n|\n)*\}.*\n(?:#.*\n|\n)*\{-#\n(?:[ \t].*\n)*#-\}", re.M
)
_RUN = re.compile(r"^(?://|;|#) *RUN: *(.*)", re.M)


class Part(NamedTuple):
    title: str
    text: str


def split_log(text: str) -> list[Part]:
    """The modules after each `IR Dump` banner. Whatever was logged before the first is not IR."""
    pieces = _BANNER.split(text) if "IR Dump" in text else []
    return [Part(title, body) for title, body in zip(pieces[1::2], pieces[2::2], strict=True) if body.strip()]


def split_reproducers(text: str) -> list[Part]:
    """Give each module that Triton has printed with its pipeline."""
    is_log = "mlir_reproducer" in text and "tt.func" in text
    return [Part("", each) for each in _REPRODUCER.findall(text.replace("\r\n", "\n"))] if is_log else []


def split_tests(text: str) -> list[Part]:
    """The modules between `// -----` lines."""
    chunks = _SPLIT.split(text) if "// -----" in text else [text]
    return [Part("", chunk) for chunk in chunks if re.search(r"^\s*+(?!//)\S", chunk, re.M)]


def run_line(text: str) -> str | None:
    """The compiler in the first `RUN:` line, as a line for `--run`."""
    found = _RUN.search(text, 0, 1 << 16)
    return found and re.sub(r"^not (?:--crash )?|(?: 2>&1)? *\| *(?:not )?FileCheck.*", "", found[1].strip()).replace(
        "%s", "{}"
    )
