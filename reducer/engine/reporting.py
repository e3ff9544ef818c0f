"""The work that a report takes, once its reduction has ended."""

from contextlib import suppress

from reducer.engine.invocation import Shortening
from reducer.engine.reduction import Reduction
from reducer.errors import NotInteresting, Unfinished
from reducer.events import Notice, Progress
from reducer.formats import MIR
from reducer.input.job import Job
from reducer.oracle.budget import Budget
from reducer.oracle.oracle import Oracle
from reducer.output.result import Result
from reducer.report.contents import Reproducer, write_report
from reducer.report.folder import Folder


def report_on(result: Result, reduction: Reduction, whole: Job, folder: Folder, began_with: str) -> Result:
    """`whole` is the job before its pass was isolated. A result that has used up its budget gets a report too."""
    first, listener = reduction.oracle, reduction.listener
    unhurried = Oracle(first.pool, first.limit, Budget(None, None, None), listener)
    unhurried.spent.update(first.spent)
    unhurried.first_seconds = first.first_seconds
    main, beside = Reproducer(result, reduction.job, reduction.predicate, unhurried), None
    if reduction.job.source.suffix == MIR and whole.source.suffix != MIR and result.stopped == "finished":
        listener(Notice("reducing the LLVM IR too, for a test beside the one in MIR"))
        # Its files are not the result, so only its progress is told.
        oracle = Oracle(first.pool, first.limit, first.budget, listener)
        with suppress(NotInteresting, Unfinished):
            second = Reduction(
                whole,
                oracle,
                reduction.passes,
                None,
                lambda event: listener(event) if isinstance(event, Progress) else None,
                Shortening.FLAGS,
            )
            beside = Reproducer(second.run(explain=False), whole, second.predicate, unhurried)
    return write_report(folder, main, beside, began_with, unhurried)
