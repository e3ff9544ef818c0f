"""Shrink the pipeline to the shortest stretch that shows the bug, and the input to the IR that this gets."""

from collections.abc import Callable
from functools import cache

from reducer.engine.attempts import Attempts
from reducer.formats import LLVM
from reducer.input.job import Job
from reducer.oracle.halving import Bisection, galloping
from reducer.oracle.oracle import Oracle
from reducer.toolchains import iree
from reducer.toolchains.pipelines import Pipeline, pipelines_of
from reducer.toolchains.triton_llvm import optimizer_inputs

_STEP = "isolate the pass"


def isolate(job: Job, oracle: Oracle, say: Callable[[str], None]) -> Job:
    """The job itself, if no part of its pipeline shows the same bug."""
    if job.source.is_linked:
        say("the linker lists no passes, so the whole command stays")
        return job
    attempts = Attempts(job, oracle, _STEP)
    attempts.learn()
    if known := attempts.learned.isolated:
        text, suffix, compiler = known
        if attempts.resembles(moved := attempts.moved(job.source.with_text(text, suffix), compiler)):
            assert moved
            say(f"reducing the guilty pass's input, for: {compiler}")
            return moved
        say(f"the guilty pass alone does not show the same bug ({attempts.why_not}), so the whole command stays")
        return job
    for text, compiler in iree.reproducers(
        job.harness.compiler, lambda command: attempts.run(command, job.source.text)
    ):
        if attempts.resembles(moved := attempts.moved(job.source.with_text(text, job.source.suffix), compiler)):
            assert moved
            return isolate(moved, oracle, say)
    # That the lowering gets as far as the optimizer clears Triton's own passes only of a crash or a stall.
    failing = job.harness.compiler if attempts.learned.signature() or attempts.learned.limit else None
    for text, opt in optimizer_inputs(failing, lambda triton: attempts.run(triton, job.source.text)):
        if not job.harness.good and attempts.resembles(moved := attempts.moved(job.source.with_text(text, LLVM), opt)):
            assert moved
            say(f"the bug shows in LLVM's optimizer too, under: {opt}")
            return isolate(moved, oracle, say)
    notes, isolated = ["the compiler lists no passes, so the whole command stays"], None
    for pipeline in pipelines_of(job.harness.compiler, job.source.text, attempts.run):
        if pipeline.steps and not isolated:
            notes.clear()  # only the last way that was tried is told of
            isolated = _shortest_stretch(attempts, pipeline, notes.append)
    for note in notes:
        say(note)
    return isolated or job


def _shortest_stretch(attempts: Attempts, pipeline: Pipeline, say: Callable[[str], None]) -> Job | None:
    job, last = attempts.job, _last_needed(attempts, pipeline)

    @cache
    def from_step(first: int) -> Job | None:
        """Where that stretch shows the bug."""
        source = job.source
        if first:
            if not (printed := attempts.run(pipeline.before(first), source.text, source)).ok:
                attempts.reason = f"the IR before {pipeline.steps[first]} cannot be had"
                return None
            source = source.with_text(*pipeline.read(printed.stdout))
        attempts.reason = "it has no flag of its own"
        jobs = (attempts.moved(source, compiler) for compiler in pipeline.between(first, last))
        return next((each for each in jobs if attempts.shows(each, attempts.limit)), None)

    # In steps back from the last pass. If it alone does not do, an earlier one has prepared the ground, or broken it.
    if not from_step(last):
        say(f"{pipeline.steps[last]} alone does not show the same bug ({attempts.why_not})")
    steps_back = Bisection(-1, last + 1, galloping(-1)).run(
        lambda steps: bool(from_step(last - steps)) if pipeline.can_stop_at(last - steps) else None
    )
    if steps_back > last or not (isolated := from_step(last - steps_back)):
        say("no part of the pipeline shows the same bug, so the whole command stays")
        return None
    earlier = attempts.moved(job.source, pipeline.before(last - steps_back), with_good=attempts.learned.compares)
    if attempts.shows(earlier, attempts.limit):
        say(f"the bug shows before {pipeline.steps[last - steps_back]} has run, so the whole command stays")
        return None
    if steps_back:
        first = pipeline.steps[last - steps_back]
        say(f"the bug is in the passes from {first} to {pipeline.steps[last]}; reducing their input")
    else:
        say(f"the guilty pass is {pipeline.steps[last]}; reducing its input, for: {isolated.harness.compiler}")
    return isolated


def _last_needed(attempts: Attempts, pipeline: Pipeline) -> int:
    """Gallop from the front, where the prefixes are cheap."""
    source, compares = attempts.job.source, attempts.learned.compares

    def shows_after(step: int) -> bool | None:
        if not pipeline.can_stop_at(step):
            return None
        return attempts.shows(attempts.moved(source, pipeline.through(step), with_good=compares), attempts.limit)

    return Bisection(-1, len(pipeline.steps) - 1, galloping(-1)).run(shows_after)
