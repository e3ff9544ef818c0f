"""`irreduce FILE`."""

import logging
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Option

import reducer
from reducer.cli.options import Bug, with_bug
from reducer.cli.progress import Display
from reducer.errors import ReduceError
lazy from reducer.capture.watcher import PATIENCE, Program
lazy from reducer.cli.summary import summarize
lazy from reducer.engine import api
lazy from reducer.output.files import Output, is_same_file


@with_bug
def reduce(
    bug: Bug,
    output: Annotated[Path | None, Option("--output", "-o", help="By default FILE.reduced.EXT.")] = None,
    fresh: Annotated[bool, Option("--fresh", help="Start over, and do not resume from a saved result.")] = False,
    report: Annotated[Path | None, Option(metavar="DIR", help="Write a bug report and a lit test here.")] = None,
    also: Annotated[
        list[str] | None, Option(metavar="COMPILER", help="Try the result under this compiler or Python too.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the summary as JSON.")] = False,
    isolate_pass: Annotated[bool, Option("--isolate-pass", help="Reduce the passes and flags too.")] = False,
    jobs: Annotated[
        int | None, Option("--jobs", "-j", min=1, metavar="N", help="By default, the cores available.")
    ] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run the tests on this Dask cluster.")] = None,
    max_seconds: Annotated[float | None, Option(min=0, metavar="N", help="Stop after so long.")] = None,
    max_calls: Annotated[int | None, Option(min=1, metavar="N", help="Stop after so many tests.")] = None,
    passes: Annotated[list[str] | None, Option("--pass", metavar="NAME", help="Run only these passes.")] = None,
    skip_pass: Annotated[list[str] | None, Option(metavar="NAME", help="Leave these out.")] = None,
    add_pass: Annotated[list[str] | None, Option(metavar="FILE.py[:NAME]", help="Run one of your own too.")] = None,
    log: Annotated[Path | None, Option(help="Append the workers' records to this file.")] = None,
    patience: Annotated[
        float | None,
        Option(min=0, metavar="N", help="Stop a program that begins no compile for so many seconds [300]."),
    ] = None,
    program: list[str] | None = None,
    other_files: list[str] | None = None,
) -> None:
    """Reduce a file, or the compile that fails in a program. This is the default command."""
    _log_to(log, bug.file, output)
    workers = reducer.Workers(jobs, scheduler)
    run = api.reduce  # this imports what the workers need too
    workers.launch(forks=True)  # before tqdm's thread
    display = Display()
    files = [bug.file, *map(Path, other_files)] if other_files else None
    try:
        with workers, closing(display):
            result = run(
                Program(program, PATIENCE if patience is None else patience) if program else files or bug.input(),
                bug.predicates(),
                output=Output(output, resume=not fresh, noted=True),
                workers=workers,
                max_seconds=max_seconds,
                max_calls=max_calls,
                listener=display,
                isolate_pass=isolate_pass,
                add_passes=add_pass or (),
                passes=passes or (),
                skip_passes=skip_pass or (),
                explain=as_json,
                report=report,
                also=also or (),
                **bug.choices(),
            )
    except (KeyboardInterrupt, reducer.Unfinished) as stop:
        if display.unconfirmed:
            display.say(f"Passed only a short limit: {display.unconfirmed.path} ({display.unconfirmed.size})")
        if best := getattr(stop, "result", None):
            summarize(best, bug, None, as_json)
        raise
    summarize(result, bug, report, as_json)


def _log_to(path: Path | None, *precious: Path | None) -> None:
    root = logging.getLogger()
    root.addHandler(logging.NullHandler())
    if not path:
        return
    if any(other and is_same_file(path, other) for other in precious):
        raise ReduceError(f"the log {path} would overwrite the input or the result")
    try:
        handler = logging.FileHandler(path, errors="replace")
    except OSError as error:
        raise ReduceError(f"cannot write {path}: {error.strerror}") from None
    handler.setFormatter(logging.Formatter("%(asctime)s %(processName)s %(name)s: %(message)s"))
    root.addHandler(handler)
    root.setLevel(logging.DEBUG)
