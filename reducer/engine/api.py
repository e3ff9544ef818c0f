"""`reduce` and `check`: the whole tool as functions."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from reducer.capture.watcher import Program
from reducer.engine.common_ir import readable_by_both
from reducer.engine.workers import Workers
from reducer.errors import MissingTool, NoCompiler, ReduceError, Unfinished
from reducer.events import Listener, Notice
from reducer.execution.pool import Lost, Pool
from reducer.input.job import Choices, Job, Predicates, combined
from reducer.input.source import Input
from reducer.oracle.budget import Budget, Flag, Stop
from reducer.output.files import Output, keeping_the_input
from reducer.output.result import Result
from reducer.predicates.harness import Harness
lazy from reducer.engine.cut_loose import reduce_in_stages
lazy from reducer.engine.front_end import to_ir
lazy from reducer.engine.invocation import Shortening
lazy from reducer.engine.isolate import isolate
lazy from reducer.engine.program import find_job, job_in_cache
lazy from reducer.engine.reduction import Reduction
lazy from reducer.engine.reporting import report_on
lazy from reducer.formats import own_passes
lazy from reducer.oracle.oracle import Oracle
lazy from reducer.passes.selection import Selection
lazy from reducer.report.folder import Folder

if TYPE_CHECKING:
    from distributed import Client

    from reducer.passes.selection import PassLike


def reduce(
    file: Input | Program,
    predicate: Predicates = "crash",
    *,
    output: str | os.PathLike[str] | Output | None = None,
    resume: bool = False,
    jobs: int | None = None,
    scheduler: str | Client | None = None,
    workers: Workers | None = None,
    max_seconds: float | None = None,
    max_calls: int | None = None,
    cancel: Flag | None = None,
    listener: Listener | None = None,
    isolate_pass: bool = False,
    add_passes: Sequence[PassLike] = (),
    passes: Sequence[str] = (),
    skip_passes: Sequence[str] = (),
    explain: bool = False,
    report: str | os.PathLike[str] | None = None,
    also: Sequence[str] = (),
    **choices: Unpack[Choices],
) -> Result:
    """Reduce a file, IR text, or the guilty compile of a program, for as long as the predicate holds.

    Nothing is written unless asked for.
    Raises `NotInteresting` if it does not hold for the input, and `ReduceError` for any other misuse.
    """
    saved = output if isinstance(output, Output | None) else Output(Path(output), resume=resume)
    tell: Listener = listener or (lambda _: None)

    def say(message: str) -> None:
        tell(Notice(message))

    with ExitStack() as stack:
        workers = workers or stack.enter_context(Workers(jobs, scheduler))
        stack.enter_context(workers.in_use)
        budget = Budget(max_seconds, max_calls, cancel, workers.clock)
        workers.launch()
        stack.enter_context(_stopping())
        if isinstance(file, Program):
            job = stack.enter_context(find_job(file, combined(predicate), choices, workers, budget, say))
        elif not isinstance(file, bytes | list) and os.path.isdir(file):
            job = job_in_cache(Path(file), combined(predicate), choices, workers, budget, say)
        else:
            [job] = readable_by_both([Job.of(file, predicate, **choices)], workers, say)
        if saved:
            saved.check(job.source)
        pool = stack.enter_context(_running(job, workers, tell))
        # Imported while the workers start.
        selection = Selection(
            own_passes(job.source.format()) if passes or skip_passes else (), add_passes, passes, skip_passes
        )
        oracle = Oracle(pool, job.harness.predicate.limit, budget, tell)
        if pool.jobs > 1 and job.harness.workspace.locks_by_a_folder():
            tell(Notice("the script takes a lock with mkdir and a relative path, so its tests run one at a time"))
            oracle.width = 1
        shortening = Shortening.FLAGS_AT_LAST if report else Shortening.NOTHING
        if also and (job.harness.predicate.is_script or not (job.harness.compiler or job.source.is_program)):
            raise ReduceError("--also takes the place of a compiler, and none is named")
        folder = None
        if report:
            folder = Folder(Path(report), job.source.file, saved.path if saved else None)
        began_with = str(job.harness.compiler or "").replace("{}", job.source.name)
        if not (job.source.is_program or isolate_pass):
            began_with = ""
        if job.source.is_program:
            job, shortening = to_ir(job, oracle, say), Shortening.FLAGS
            began_with = job.source.made_by or began_with
        whole = job
        if isolate_pass:
            job, shortening = isolate(job, oracle, say), Shortening.PASSES
        stage = partial(Reduction, oracle=oracle, passes=selection, shortening=shortening)
        reduction, result = reduce_in_stages(stage, job, saved, tell, explain or bool(report))
        if not (report or also):
            return result
        return report_on(result, reduction, whole, folder, began_with, also)


@contextmanager
def _running(job: Job, workers: Workers, tell: Listener = lambda _: None) -> Iterator[Pool]:
    """What ends a run before it has begun becomes an error for the user."""
    try:
        with ExitStack() as stack:
            pool = workers.pool_for(job.harness)
            stack.enter_context(keeping_the_input(job.source, lambda message: tell(Notice(message))))
            stack.callback(pool.cancel_all)
            yield pool
    except NoCompiler as error:
        raise ReduceError(f"{error}{job.advice()}") from None


@contextmanager
def _stopping() -> Iterator[None]:
    try:
        yield
    except Stop as stop:
        raise Unfinished(stop.reason) from None


@dataclass(frozen=True)
class Check:
    shows: bool | None  # whether the bug does; None where this compiler cannot judge
    reason: str


def check(
    file: Input, predicate: Predicates = "crash", *, workers: Workers | None = None, **choices: Unpack[Choices]
) -> Check:
    """Run the predicate once, at its full limit."""
    with ExitStack() as stack:
        workers = workers or stack.enter_context(Workers(1))
        stack.enter_context(workers.in_use)
        workers.launch()
        job = Job.of(file, predicate, own_verifier=True, **choices)
        pool = stack.enter_context(_running(job, workers))
        try:
            return Check(*pool.result(pool.submit(Harness.check, job.source.text, job.source.data)))
        except MissingTool as error:
            return Check(None, str(error))
        except Lost as reason:
            return Check(None, f"the test {reason}")
