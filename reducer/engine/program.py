"""From the user's own command, or Triton's cache, to a job: pick the compile on which the predicate holds."""

import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from reducer.capture.builds import BuildWatcher
from reducer.capture.cache import compiles_in
from reducer.capture.kernels import Compile, Ending, Recorder, file_name
from reducer.capture.watcher import Program, watch
from reducer.engine.build import job_of_build
from reducer.engine.common_ir import readable_by_both
from reducer.engine.workers import Workers
from reducer.errors import MissingTool, NotInteresting, ReduceError
from reducer.execution.pool import Lost
from reducer.input.job import Choices, Job
from reducer.input.source import Source
from reducer.oracle.budget import Budget
from reducer.predicates.case import as_compiler
from reducer.predicates.harness import Harness
from reducer.predicates.predicate import Predicate
from reducer.toolchains.command import find_program
from reducer.toolchains.triton import Triton
lazy from reducer.evaluator.launch import Launch

_PREFIX = "irreduce-"  # of the temporary folder
_MOST_REASONS = 5
_STDERR = 2  # where the program prints, since standard output is for the summary


@contextmanager
def find_job(
    program: Program, test: Predicate, choices: Choices, workers: Workers, budget: Budget, say: Callable[[str], None]
) -> Iterator[Job]:
    """What the program wrote for its compiles, such as Inductor's Python, stays until the block ends."""
    wishes = _wishes(choices, program)
    with tempfile.TemporaryDirectory(prefix=_PREFIX) as folder:
        recorder = Recorder(Path(folder), test.limit, wishes.target)
        build = BuildWatcher(Path(folder), test.limit, test.memory)
        end = watch(program, [recorder, build], budget.check, _STDERR, build.launching)
        compiles = recorder.compiles(end.stopped is not None)
        if not compiles and (job := job_of_build(build, program, end, test, choices)):
            say(end.told(program))
            yield job
            return
        if not compiles:
            raise NotInteresting(f"{end.told(program)}, and compiled no Triton kernel{_hint(end.status, wishes)}")
        say(f"{end.told(program)}, after {_counted(len(compiles))}")
        try:
            job = _pick(compiles, test, wishes, choices, workers, budget, say)
        except NotInteresting as reason:
            if end.status and all(each.ending is Ending.COMPILED for each in compiles) and not end.stopped:
                raise NotInteresting(
                    f"{end.told(program)}, in no stage of a compile: see its own error. {reason}"
                ) from None
            raise
        yield job


def job_in_cache(
    folder: Path, test: Predicate, choices: Choices, workers: Workers, budget: Budget, say: Callable[[str], None]
) -> Job:
    if not (compiles := compiles_in(folder)):
        raise ReduceError(f"{folder} is a folder, and no cache or dump of Triton's. For many files: irreduce triage")
    say(f"{folder} holds {_counted(len(compiles))}")
    return _pick(compiles, test, _wishes(choices, folder), choices, workers, budget, say)


def _wishes(choices: Choices, origin: object) -> Triton:
    if not isinstance(wishes := choices.get("compiler") or Triton(), Triton):
        raise ReduceError(f"the compiler is found in {origin}, so none can be named. For many files: irreduce triage")
    for python in (each.python for each in (wishes, choices.get("good")) if isinstance(each, Triton)):
        if python and not find_program(python):  # before the program has run for nothing
            raise MissingTool(f"cannot run {python}: there is no such program")
    return wishes


def _counted(compiles: int) -> str:
    return f"{compiles} compile{'s' * (compiles > 1)} of Triton's"


def _hint(status: int, wishes: Triton) -> str:
    may_lack_a_gpu = status > 0 and not wishes.target
    return ". If that is for want of a GPU, give one with --target, such as cuda:90" if may_lack_a_gpu else ""


def _pick(
    compiles: list[Compile],
    test: Predicate,
    wishes: Triton,
    choices: Choices,
    workers: Workers,
    budget: Budget,
    say: Callable[[str], None],
) -> Job:
    first = compiles[0]
    if first.ending is Ending.STALLED:  # which has been seen, and would take as long to see again
        if not test.limit:
            name = Path(file_name(first.input_to())).stem
            raise NotInteresting(f"the stage {first.stage} of {name} did not end: to reduce that, give -p timeout:60")
        return _job(first, test, wishes, choices)
    reasons: list[str] = []
    for _, alike in groupby(compiles, key=lambda each: each.ending):
        jobs = readable_by_both([_job(each, test, wishes, choices) for each in alike], workers, say)
        for job, why_not in _tested(jobs, workers, budget):
            if not why_not:
                say(f"reducing {job.source.path.stem}, under: {job.harness.compiler}")
                if others := len(compiles) - len(reasons) - 1:
                    say(f"that is the first to show the bug; the {others} after it may show it too")
                return job
            reasons.append(f"{job.source.path.stem}: {why_not.splitlines()[0]}")
    raise NotInteresting(
        "\n  ".join([f"The bug was found in none of {_counted(len(reasons))}:", *reasons[:_MOST_REASONS]])
    )


def _tested(jobs: list[Job], workers: Workers, budget: Budget) -> Iterator[tuple[Job, str]]:
    """Test them all at once. Give each in its turn, with the reason why it does not show the bug, if it does not."""
    pool = workers.pool_for(jobs[0].harness)
    tickets = []
    for job in jobs:
        pool.share(job.harness)
        tickets.append(pool.submit(Harness.learn, job.source.text, None, job.harness.predicate.limit))
    try:
        for job, ticket in zip(jobs, tickets, strict=True):
            while not ticket.done:
                pool.collect()
                budget.check()
            try:
                verdict = ticket.result()[1]
                yield job, "" if verdict.interesting else verdict.detail
            except Lost as reason:
                yield job, f"the test {reason}"
    finally:
        pool.cancel_all()


def _job(compile_: Compile, test: Predicate, wishes: Triton, choices: Choices) -> Job:
    """A value can go wrong in the first stage too, so a kernel that is run is taken as the front end made it."""
    is_run = test.runs_program and "ttir" in compile_.inputs
    text = compile_.input_to("ttir") if is_run else compile_.highest_input()
    path = Path(file_name(text))
    bad = wishes.completed_by(replace(compile_.triton, stage=compile_.failed_stage))
    good, verifier = (each and as_compiler(each) for each in (choices.get("good"), choices.get("verifier")))
    if isinstance(good, Triton):
        good = good.completed_by(bad)
    job = Job.on(Source(path, path.suffix, text, None), test, bad, good or None, verifier or None)
    job = replace(job, stable_text=re.sub(rf"{_PREFIX}\w+", "", text))
    if test.runs_program and compile_.launch:
        with suppress(ReduceError):  # such as for an empty grid, or an argument that is no finite number
            invocation = job.harness.invocation._replace(inputs=Launch.recorded(compile_.launch))
            job = replace(job, harness=replace(job.harness, invocation=invocation))
    return job
