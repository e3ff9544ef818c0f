"""What is printed when a reduction ends."""

import json
import shlex
import sys
from pathlib import Path

from reducer.cli.options import Bug
from reducer.output.result import Result
from reducer.predicates.predicate import plainly
from reducer.toolchains.command import Command
from reducer.toolchains.options import command_line

_EARLY = {"time": "it ran out of time", "calls": "it ran out of calls", "interrupted": "it was interrupted"}
_CUT_SHORT = "the last one was cut short, so a single edit may still make the result smaller"
_MOST_SOURCE_LINES = 12
_LABEL = 8  # columns


def summarize(result: Result, bug: Bug, report: Path | None, as_json: bool) -> None:
    if result.faults:
        print(
            f"{result.faults} tests gave no verdict, and count as rejections. The first: {result.first_fault}",
            file=sys.stderr,
        )
    if as_json:
        print(json.dumps(result.summary(), indent=2))
        return
    lines = {
        "Bug": plainly(result.bug),
        "Hot": "\n".join(result.hot_frames),
        "Growth": result.growth,
        "Launch": result.inputs,
        "Source": _source_lines(result),
        "Needs": "\n".join(need.removeprefix("needs ") for need in result.needs),
        "Flaky": result.rate and "the result showed the bug in {} of {} runs".format(*result.rate),
        "Early": result.stopped != "finished" and f"{_EARLY[result.stopped]}; the same command goes on from here",
        "Guess": result.unconfirmed and f"{result.unconfirmed} is smaller, but has passed only a short time limit",
        "Sweep": result.stopped == "finished" and not result.is_minimal and _CUT_SHORT,
        "Also": "\n".join(f"{each.name} {each.verdict}" for each in result.releases),
        "Run": _shorter_command(result, bug),
        "Check": _check_command(result, bug),
        "Report": report and f"{report / 'report.html'}\n{result.report_check}",
        "Result": result.path,
        "Before": result.before,
        "After": result.after,
    }
    for label, text in lines.items():
        if text:
            print(f"{label + ':':{_LABEL}}" + str(text).strip().replace("\n", "\n" + " " * _LABEL))
    print(f"{result.calls:,} calls in {result.seconds:.1f} s")


def _source_lines(result: Result) -> str:
    lines = [f"{Path(line.place).name}  {line.text}" for line in result.sources if line.text]
    more = len(lines) - _MOST_SOURCE_LINES
    return "\n".join([*lines[:_MOST_SOURCE_LINES], *([f"and {more} more lines"] if more > 0 else [])])


def _shorter_command(result: Result, bug: Bug) -> str:
    """Only where it is not the one that the user gave."""
    given, compiler = bug.command or bug.run, result.compiler
    if not isinstance(compiler, Command) or (given and compiler.line == given):
        return ""
    return compiler.spelled(shlex.quote(str(result.path)))


def _check_command(result: Result, bug: Bug) -> str:
    good = str(result.good) if isinstance(result.good, Command) else None
    options = {"--good": good, "--good-python": bug.good_python, "--format": bug.format}
    words = ["check", str(result.path), *(word for flag, value in options.items() if value for word in (flag, value))]
    return command_line(words, result.predicates or bug.predicates(), result.compiler) if result.path else ""
