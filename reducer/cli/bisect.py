"""`irreduce bisect`."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

import reducer
from reducer.cli.options import EACH, Bug, with_bug
from reducer.cli.progress import Display
from reducer.errors import ReduceError
lazy from reducer.bisect import workflow
lazy from reducer.bisect.history import Commits, History
lazy from reducer.bisect.search import Bisection
lazy from reducer.output.files import Output

if TYPE_CHECKING:
    from reducer.input.job import Choices


@with_bug
def bisect(
    bug: Bug,
    among: Annotated[str | None, Option(metavar="GOOD,...,BAD", help="What {each} stands for, in order.")] = None,
    commits: Annotated[
        str | None, Option(metavar="GOOD..BAD", help="A git range. {each} is then a built clone.")
    ] = None,
    repo: Annotated[Path, Option(metavar="DIR", help="The git repository.")] = Path(),
    build: Annotated[str | None, Option(metavar="LINE", help="Builds the compiler, at the top of a clone.")] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="By default FILE.reduced.EXT.")] = None,
    jobs: Annotated[int | None, Option("--jobs", "-j", min=1, metavar="N", help="For the reduction.")] = None,
) -> None:
    """Find the first bad compiler, in a list or a git range.

    \b
      irreduce bisect in.ll --among 19,20,21,22 -- opt-{each} -O3 {}
      irreduce bisect in.ll --commits v1..main --build make -- {each}/bin/opt -O3 {}
    """
    if bool(among) == bool(commits) or bool(commits) != bool(build):
        raise ReduceError("bisect takes either --among, or --commits with --build")
    if bug.at("") == bug or bug.good or bug.good_python:
        raise ReduceError(
            f"put {EACH} in the command, --run, --test, a predicate or --python; the first compiler serves as --good"
        )
    original = bug.input()

    def trial_at(each: str) -> workflow.Trial:
        return workflow.Trial(bug.at(each).predicates(), bug.at(each).choices())

    def reduce(predicates: list[str], choices: Choices) -> reducer.Result:
        with closing(Display()) as display:
            saved = Output(output, resume=True)
            result = reducer.reduce(original, predicates, output=saved, workers=workers, listener=display, **choices)
        print(f"Reduced to {result.after.operations} operations: {result.path}", file=sys.stderr)
        return result

    with tempfile.TemporaryDirectory(prefix="irreduce-") as folder, reducer.Workers(jobs) as workers:
        history = Commits(repo, commits, build or "", Path(folder)) if commits else History((among or "").split(","))
        found = workflow.bisect(
            Bisection(history, lambda line: print(line, file=sys.stderr)), original, trial_at, reduce, workers
        )
        print(f"Last good: {history.title(found.good)}")
        for position in range(found.good + 1, found.bad):
            print(f"Not judged, and may be the first bad: {history.title(position)}")
        print(f"First bad: {history.title(found.bad)}")
