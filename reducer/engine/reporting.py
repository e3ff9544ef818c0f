"""The work that a report takes, once its reduction has ended."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from reducer.engine.invocation import Shortening
from reducer.engine.python_repro import python_repro
from reducer.engine.reduction import Reduction
from reducer.engine.releases import try_releases
from reducer.errors import NotInteresting, Unfinished
from reducer.events import Notice, Progress
from reducer.formats import MIR
from reducer.input.job import Job
from reducer.oracle.budget import Budget
from reducer.oracle.oracle import Oracle
from reducer.output.result import Result
from reducer.predicates.predicate import Predicate
from reducer.report.contents import Reproducer, write_report
from reducer.report.folder import Folder
from reducer.report.python import PythonRepro


def report_on(
    result: Result, reduction: Reduction, whole: Job, folder: Folder | None, began_with: str, also: Sequence[str]
) -> Result:
    """`whole` is the job before its pass was isolated. A result that has used up its budget gets a report too."""
    first = reduction.oracle
    unhurried = Oracle(first.pool, first.limit, Budget(None, None, None), reduction.listener)
    unhurried.spent.update(first.spent)
    unhurried.first_seconds = first.first_seconds
    is_finished = result.stopped == "finished"
    again = partial(_reduce_again, reduction, Shortening.NOTHING, "a larger kernel, which can be written as Python")
    python = python_repro(reduction, whole, unhurried, again if is_finished else None)
    if also:
        written, job = (python, whole) if isinstance(python, PythonRepro) else (None, reduction.job)
        result = replace(result, releases=try_releases(also, result, job, reduction.predicate, written, unhurried))
    if not folder:
        return result
    main, beside = Reproducer(result, reduction.job, reduction.predicate, unhurried), None
    if reduction.job.source.suffix == MIR and whole.source.suffix != MIR and is_finished:
        with suppress(NotInteresting, Unfinished):
            second, predicate = _reduce_again(
                reduction, Shortening.FLAGS, "the LLVM IR too, for a test beside the one in MIR", whole
            )
            beside = Reproducer(second, whole, predicate, unhurried)
    return write_report(folder, main, beside, python, began_with, unhurried)


def _reduce_again(first: Reduction, shortening: Shortening, what: str, job: Job) -> tuple[Result, Predicate]:
    """Its files are not the result, so only its progress is told."""
    listener = first.listener
    listener(Notice(f"reducing {what}"))
    oracle = Oracle(first.oracle.pool, first.oracle.limit, first.oracle.budget, listener)
    second = Reduction(
        job,
        oracle,
        first.passes,
        None,
        lambda event: listener(event) if isinstance(event, Progress) else None,
        shortening,
    )
    return second.run(explain=False), second.predicate
