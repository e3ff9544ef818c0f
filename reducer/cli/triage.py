"""`irreduce triage`."""

import json
from contextlib import closing
from pathlib import Path
from textwrap import shorten
from typing import Annotated

from typer import Option

import reducer
from reducer.cli.options import Bug, with_bug
from reducer.cli.progress import Display

_WIDEST = 200  # characters of a signature
_MOST_UNREADABLE = 5  # that are listed


@with_bug
def triage(
    bug: Bug,
    more_files: list[str],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="For the results.")] = Path("triage"),
    timeout: Annotated[float, Option(min=0.01, metavar="N", help="A compile of more CPU seconds is a hang.")] = 30,
    sort_only: Annotated[bool, Option("--sort-only", help="Group the files, and reduce none.")] = False,
    report: Annotated[bool, Option("--report", help="Write a bug report for each group.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print the groups as JSON.")] = False,
    isolate_pass: Annotated[bool, Option("--isolate-pass", help="Shrink each group's pipeline too.")] = False,
    jobs: Annotated[int | None, Option("--jobs", "-j", min=1, metavar="N", help="By default, all cores.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run the tests on this Dask cluster.")] = None,
) -> None:
    """Group many files by their failure, and reduce one of each group.

    Give any number of files and folders, and then -- and the compiler.
    """
    if "-" in (str(bug.file), *more_files):
        raise reducer.ReduceError("triage takes files and folders, and not standard input")
    with closing(Display()) as display:
        found = reducer.triage(
            [bug.file, *more_files],
            bug.predicates(),
            output=output,
            timeout=timeout,
            jobs=jobs,
            scheduler=scheduler,
            reduces=not sort_only,
            isolate_pass=isolate_pass,
            report=report,
            listener=display,
            **bug.choices(),
        )
    print(json.dumps(found.summary(), indent=2) if as_json else _table(found))


def _table(found: reducer.Triage) -> str:
    lines = ["Files  Failure"] if found.groups else []
    for group in found.groups:
        lines.append(f"{len(group.files):5}  {shorten(group.signature, _WIDEST, placeholder='...')}")
        lines += [f"{'':5}  also: {shorten(each, _WIDEST, placeholder='...')}" for each in group.merged]
        lines.append(f"{'':5}  -> {group.result}" if group.result else f"{'':5}  such as {group.files[0]}")
        lines += [f"{'':5}  -> {group.report / 'issue.md'}"] if group.report else []
    for path, reason in list(found.unreadable.items())[:_MOST_UNREADABLE]:
        lines.append(f"Unreadable: {path}: {reason.removeprefix(f'{path}: ')}")
    failing = sum(len(group.files) for group in found.groups)
    groups = f"{len(found.groups)} group{'s' * (len(found.groups) != 1)}"
    lines.append(
        f"{failing} files fail, in {groups}; {len(found.passing)} pass; {len(found.unreadable)} cannot be read"
    )
    if found.cut_off:
        lines[-1] += f"; {len(found.cut_off)} were cut off, and need a longer --timeout"
    return "\n".join(lines)
