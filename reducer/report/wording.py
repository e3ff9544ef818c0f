"""Fit the bug, the failure and the IR for other people to read."""

import re
from contextlib import suppress
from textwrap import shorten

from reducer.execution.process import Run
from reducer.output.result import Result
from reducer.report.recipe import without_paths
from reducer.toolchains.failure import MACHINERY, Failure

_NOISE = re.compile(r"PLEASE submit|Stack dump without|Program arguments|^\s*$")
_FRAME = re.compile(r"^\s*#?\d+ +(?:\S+ +)?0x[0-9a-f]+ *(.*?)(?: \+ \d+)?$")
_DIRECTIVE = re.compile(r"\b(?:RUN|XFAIL|REQUIRES|UNSUPPORTED|ALLOW_RETRIES|(?:RE)?DEFINE):|\bEND\.")
_MOST_LINES, _MOST_FRAMES, _WIDEST = 25, 8, 400


def title(result: Result) -> str:
    """From the signature that the predicate learned, or else from what the compiler printed."""
    failure = Failure.of(Run(0, "", result.failure, 0, 0)) if " " not in result.bug else Failure()
    with suppress(ValueError):
        failure = Failure.parse(re.sub(r"^.*?(?:crash|failure|file\?\)): ", "", result.bug))
    text = without_paths(failure.headline() or result.bug.removesuffix(" (learned from the input)"))
    return shorten(text[:1].upper() + text[1:], 120, placeholder="...")


def trimmed(printed: str) -> str:
    """Without addresses, the signal handler's frames, and a reproducer that repeats the IR."""
    lines, frames = [], 0
    for line in re.sub(r"(?ms)^module\b.*?^\}|^\{-#.*?^#-\}", "", without_paths(printed)).splitlines():
        if frame := _FRAME.match(line):
            named = frame[1] and not frame[1].startswith("(") and not MACHINERY.search(frame[1])
            frames += bool(named)
            lines += [f"  at {frame[1]}"] if named and frames <= _MOST_FRAMES else []
        elif not _NOISE.search(line):
            lines.append(line)
    return "\n".join(line[:_WIDEST] for line in lines[:_MOST_LINES])


def without_source_paths(ir: str) -> str:
    """Only where a path is a remark on the program, and not a part of it."""
    remark = r'(?:\bloc\(|source_filename = |filename: |directory: )"[^"]*"|ModuleID = .*'
    return re.sub(remark, lambda found: without_paths(found[0]), ir)


def lit_test(runs: list[str], ir: str, comment: str, reduced: str) -> str:
    """lit finds its directives anywhere. So the IR loses the comments that have any, or else stays in its own file."""
    body = "".join(
        line for line in ir.splitlines(True) if not (line.lstrip().startswith(comment) and _DIRECTIVE.search(line))
    )
    if _DIRECTIVE.search(body):
        runs, body = [re.sub("%[%s]", lambda m: f"%S/{reduced}" if m[0] == "%s" else m[0], run) for run in runs], ""
    return "".join(f"{comment} RUN: {line}\n" for line in runs) + "\n" + body
