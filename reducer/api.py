"""`reduce` and `check`: the whole tool as functions."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from reducer.bench import Bench
from reducer.errors import MissingTool, NoCompiler, ReduceError, Unfinished
from reducer.events import Listener, Progress
from reducer.job import Choices, Job, Predicates
from reducer.output import Output
from reducer.result import Result
from reducer.running.local import LocalPool
from reducer.running.pool import Lost, Pool
from reducer.search.budget import Budget, Flag, Stop
from reducer.source import Input

if TYPE_CHECKING:
    from distributed import Client

    from reducer.passes.selection import PassLike


def reduce(
    file: Input,
    predicate: Predicates = "crash",
    *,
    output: str | os.PathLike[str] | Output | None = None,
    resume: bool = False,
    jobs: int | None = None,
    scheduler: "str | Client | None" = None,
    max_seconds: float | None = None,
    max_calls: int | None = None,
    cancel: Flag | None = None,
    listener: Listener | None = None,
    isolate_pass: bool = False,
    add_passes: "Sequence[PassLike]" = (),
    passes: Sequence[str] = (),
    skip_passes: Sequence[str] = (),
    explain: bool = False,
    report: str | os.PathLike[str] | None = None,
    **choices: Unpack[Choices],
) -> Result:
    """Reduce a file, or IR text, for as long as the predicate holds. Nothing is written unless asked for.

    Raises `NotInteresting` if it does not hold for the input, and `ReduceError` for any other misuse.
    """
    budget, job = Budget(max_seconds, max_calls, cancel), Job.of(file, predicate, **choices)
    if jobs is not None and jobs < 1:
        raise ReduceError("the number of jobs must be at least 1")
    saved = output if isinstance(output, Output | None) else Output(Path(output), resume=resume)
    if saved:
        saved.check(job.source)
    tell: Listener = listener or (lambda _: None)
    with _advising(job), _pool(job.bench, jobs, scheduler) as pool:
        # Imported while the workers start.
        from reducer.engine import Engine
        from reducer.isolate import isolate
        from reducer.passes.selection import Selection
        from reducer.search.oracle import Oracle

        selection, oracle = Selection(add_passes, passes, skip_passes), Oracle(pool, job.bench.predicate.limit, budget)
        if report:
            from reducer.report import Report

            folder = Report(Path(report), job.source, saved.path if saved else None)

        def on_wait() -> None:
            tell(Progress(oracle.calls, oracle.activity))
            budget.check()

        pool.on_wait = on_wait
        job = isolate(job, oracle, tell) if isolate_pass else job
        engine = Engine(job, oracle, selection, saved, tell)
        result = engine.run(explain or bool(report))
    if report:
        folder.write(result, job, engine.opening.predicate)
    return result


@contextmanager
def _advising(job: Job) -> Iterator[None]:
    """Turn what ends a run before it has begun into an error for the user."""
    try:
        yield
    except NoCompiler as error:
        raise ReduceError(f"{error}{job.advice()}") from None
    except Stop as stop:
        raise Unfinished(stop.reason) from None


def _pool(bench: Bench, jobs: int | None, scheduler: "str | Client | None") -> Pool:
    if scheduler is None:
        return LocalPool(bench, jobs or len(os.sched_getaffinity(0)))
    from reducer.running.cluster import ClusterPool

    return ClusterPool(bench, jobs, scheduler)


@dataclass(frozen=True)
class Check:
    shows: bool | None  # whether the bug does; None where this compiler cannot judge
    reason: str


def check(file: Input, predicate: Predicates = "crash", **choices: Unpack[Choices]) -> Check:
    """Run the predicate once, at its full limit."""
    job = Job.of(file, predicate, own_verifier=True, **choices)
    with _advising(job), LocalPool(job.bench, 1) as pool:
        try:
            return Check(*pool.result(pool.submit(Bench.check, job.source.text, job.source.data)))
        except MissingTool as error:
            return Check(None, str(error))
        except Lost as reason:
            return Check(None, f"the test {reason}")
