"""Fit the bug, the failure and the IR for other people to read."""

import re
import shlex
from pathlib import Path
from textwrap import shorten

from reducer.execution.process import Run
from reducer.output.result import Result
from reducer.predicates.predicate import plainly
from reducer.report.recipe import without_paths
from reducer.toolchains import places
from reducer.toolchains.command import Command
from reducer.toolchains.failure import MACHINERY, Failure
from reducer.toolchains.pass_lists import PassList

_NOISE = re.compile(
    r"PLEASE (?:submit|ATTACH)|Stack dump without|Program arguments|Failures have been detected|PassManager::run failed"
    r"|^\s*$|^[#!][\w.-]+ = |^Please report|^\s*\^\s*$|A signal was caught|^module\b"
)
_COPY_OF_THE_IR = re.compile(
    r"^module\b.*?^\}[^\n]*|^\{-#.*?^#-\}|^[^\n]*note: see current operation: *\n.*?^\}\)[^\n]*", re.M | re.S
)
_FRAME = re.compile(r"^\s*#?\d+ +(?:\S+ +)?0x[0-9a-f]+ *(.*?)(?: \+ \d+)?$")
_DIRECTIVE = re.compile(r"\b(?:RUN|XFAIL|REQUIRES|UNSUPPORTED|ALLOW_RETRIES|(?:RE)?DEFINE|CHECK[-A-Z]*):|\bEND\.")
_CHANGES_EACH_RUN = re.compile(r"0x[0-9a-f]{6}|\bt\d+: ")
_MOST_LINES, _MOST_FRAMES = 25, 8
_FRAMES_IN_A_TITLE = 3
_WIDEST_LINE, _WIDEST_TITLE = 300, 160  # characters


def title(result: Result) -> str:
    """From the signature that the predicate learned, or else from what the compiler printed."""
    failure = result.signature or Failure.of(Run(0, "", result.failure, 0, 0))
    is_failure = result.signature or any(spec.startswith("crash:") for spec in result.predicates)
    if is_failure and (headline := failure.headline()):
        text = _as_printed(headline, failure, result.failure)
        text = text[:1].upper() + text[1:]
        if not failure.in_pass and (flag := _only_pass(result)):
            text += f", under {flag}"
    elif result.inputs and (blame := re.search(r"after \w+(?: \(\S+\))?", result.bug)):
        text = f"{_tool(result)}: wrong code {blame[0]}"
    else:
        text = f"{_tool(result)}: {plainly(result.bug)}".removeprefix(": ")
        inside = [frame.rpartition("::")[2] for frame in result.hot_frames[1 : _FRAMES_IN_A_TITLE + 1]]
        text += f" ({' > '.join(inside)})" * bool(inside)
    return shorten(without_paths(text), _WIDEST_TITLE, placeholder="...")


def _as_printed(headline: str, failure: Failure, printed: str) -> str:
    """With the names and numbers back, for which a signature has blanks."""
    message = failure.assertion or failure.diagnostic
    parts = re.split(r"\b_\b", message)
    pattern = ".+?".join(map(re.escape, parts)) + "$" * (not parts[-1])
    found = re.search(pattern, printed, re.M) if len(parts) > 1 and parts[0] else None
    if found and len(found[0]) < _WIDEST_TITLE and not _CHANGES_EACH_RUN.search(found[0]):
        return headline.replace(message, found[0])
    return re.sub(r"(?<=: )_: | _$", "", headline)


def _only_pass(result: Result) -> str:
    if listed := PassList.written_in(result.compiler):
        return listed.leaves[0].name if len(listed.leaves) == 1 else ""
    words = result.compiler.words() if isinstance(result.compiler, Command) else []
    passes = [word for word in words if places.is_pipeline_flag(word)] if words and "-opt" in words[0] else []
    return passes[0].lstrip("-").partition("=")[0] if len(passes) == 1 else ""


def _tool(result: Result) -> str:
    if not isinstance(result.compiler, Command):
        return str(result.compiler or "").partition(" ")[0]
    return re.sub(r"-[\d.]+$", "", Path(str(result.compiler).split()[0]).name)


def trimmed(printed: str) -> str:
    """Without addresses, the signal handler's frames, and any copy of the IR."""
    lines, frames = [], 0
    for line in _COPY_OF_THE_IR.sub("", without_paths(printed)).splitlines():
        if frame := _FRAME.match(line):
            named = frame[1] and not frame[1].startswith("(") and not MACHINERY.search(frame[1])
            frames += bool(named)
            lines += [f"  at {frame[1]}"] if named and frames <= _MOST_FRAMES else []
        elif not _NOISE.search(line):
            lines.append(line.partition(": reproducer generated at")[0])
    cut = (line if len(line) <= _WIDEST_LINE else line[:_WIDEST_LINE].rpartition(" ")[0] + " ..." for line in lines)
    return "\n".join(list(cut)[:_MOST_LINES])


def without_source_paths(ir: str) -> str:
    """Only where a path is a remark on the program, and not a part of it."""
    remark = r'(?:\bloc\(|source_filename = |filename: |directory: )"[^"]*"|ModuleID = .*'
    return re.sub(remark, lambda found: without_paths(found[0]), ir)


def lit_test(runs: list[str], checks: list[str], ir: str, comment: str, reduced: str) -> str:
    """lit finds its directives anywhere. So the IR loses the comments that have any, or else stays in its own file."""
    body = "".join(
        line for line in ir.splitlines(True) if not (line.lstrip().startswith(comment) and _DIRECTIVE.search(line))
    )
    if _DIRECTIVE.search(body):
        file = re.compile("%%|(?<!FileCheck )%s")
        runs, body = [file.sub(lambda m: f"%S/{reduced}" if m[0] == "%s" else m[0], run) for run in runs], ""
    head = "".join(f"{comment} RUN: {line}\n" for line in runs)
    return "\n".join(filter(None, (head, "".join(f"{comment} {line}\n" for line in checks), body)))


def triton_opt_line(pipelines: list[str], file: str) -> str:
    listed = PassList.parse(["triton-opt", file], "--pass-pipeline", f"builtin.module({','.join(pipelines)})")
    if len(listed.leaves) == 1 and (flatter := listed.flatter()):
        return shlex.join(flatter[0].words())
    return shlex.join(listed.command().words()) if listed.leaves else ""
