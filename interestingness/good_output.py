"""What a report makes of the good compiler's output: `CHECK` lines, and its difference from the bad one's."""

import re
from difflib import unified_diff

from reducer import Case

FILE_CHECK = "| FileCheck %s"
# Directives, comments and module-level lines change between releases, and say nothing about the code.
_INCIDENTAL = re.compile(r"\s*(?:$|[;#]|//|\.(?!LBB)|source_filename|target |attributes |declare |!|---|\.\.\.|- )")
_ATTRIBUTES = re.compile(r"(?<=^define ).*?(?=@)|(?<=\))[^()]*\{$| #\d+$| loc\(.*|,? !dbg .*|\s+(?:;|//|# ).*")
_MOST_DIFF_LINES = 80


def check_lines(output: str, measured: str = "") -> list[str]:
    """For its code, and for the lines in which the pattern `measured` is found."""
    checks, follows = [], False
    for line in output.partition(".amdgpu_metadata")[0].splitlines():
        if measured and re.search(measured, line):
            text, follows = " ".join(line.split()), False
        elif _INCIDENTAL.match(line):
            follows = False
            continue
        else:
            text = " ".join(_ATTRIBUTES.sub("", line).removeprefix("define ").split())
        is_literal = "{{" in text or "[[" in text
        checks.append(f"CHECK{'-NEXT' * follows}{'{LITERAL}' * is_literal}: {text}")
        follows = True
    return checks


def difference(case: Case) -> str:
    good, bad = (
        [line.expandtabs(2) for line in case.run(each).output.splitlines() if not _INCIDENTAL.match(line)]
        for each in (case.good, case.compiler)
    )
    lines = list(unified_diff(good, bad, "the good compiler", "this compiler", lineterm=""))
    left_out = [f"({len(lines) - _MOST_DIFF_LINES} more lines)"] if len(lines) > _MOST_DIFF_LINES else []
    return "\n".join([*lines[:_MOST_DIFF_LINES], *left_out])
