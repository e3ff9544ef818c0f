"""Find the smallest kernel that shows the bug once it is written as Python and has been through the front end."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from reducer.engine.attempts import Attempts
from reducer.engine.reduction import Reduction
from reducer.errors import NotInteresting, Unfinished
from reducer.execution.pool import Lost
from reducer.input.job import Job
from reducer.oracle.oracle import Oracle
from reducer.output.result import Result
from reducer.predicates.case import Invocation
from reducer.predicates.harness import Harness
from reducer.predicates.predicate import Predicate
from reducer.report.python import NoPython, PythonRepro
from reducer.toolchains.triton import Triton

_STEP = "write the result as Python"
_KERNELS = (".ttir", ".ttgir", ".mlir")
ReduceAgain = Callable[[Job], tuple[Result, Predicate]]


def python_repro(
    reduction: Reduction, whole: Job, oracle: Oracle, reduce_again: ReduceAgain | None
) -> PythonRepro | NoPython | None:
    """`whole` is the job before its pass was isolated. Only a kernel of Triton's has any Python."""
    predicate = reduction.predicate
    if not isinstance(whole.harness.compiler, Triton) or whole.source.suffix not in _KERNELS or predicate.is_script:
        return None
    starts = [(whole.source.text, whole.harness.invocation)]
    if reduction.job is whole:
        starts = [(each.text, each.invocation or whole.harness.invocation) for each in reversed(reduction.winners)]
    jobs = [_through_python(whole, predicate, text, invocation) for text, invocation in starts]
    job, why_not = _first_that_shows(jobs, oracle)
    if not job:
        return NoPython(why_not)
    if reduce_again and (job is not jobs[0] or reduction.job is not whole):
        try:
            result, predicate = reduce_again(job)
        except (NotInteresting, Unfinished) as error:
            return NoPython(str(error))
        job = _through_python(whole, predicate, result.text, Invocation(result.compiler, result.good, predicate.inputs))
    return _written(job, oracle)


def _through_python(whole: Job, predicate: Predicate, text: str, invocation: Invocation) -> Job:
    compiler, good = (
        replace(each, through_python=True) if isinstance(each, Triton) else each for each in invocation[:2]
    )
    harness = replace(whole.harness, predicate=predicate, invocation=Invocation(compiler, good, invocation.inputs))
    return replace(whole, source=whole.source.with_text(text, whole.source.suffix), harness=harness)


def _first_that_shows(jobs: Sequence[Job], oracle: Oracle) -> tuple[Job | None, str]:
    """If none does, give the reason of the first, which is the result."""
    attempts, reasons = Attempts(jobs[0], oracle, _STEP), []
    for job in jobs:
        if attempts.shows(job, attempts.learned.limit):
            return job, ""
        reasons.append(attempts.reason)
    return None, f"no kernel on the way to the result shows the bug as Python. Of the result: {reasons[0]}"


def _written(job: Job, oracle: Oracle) -> PythonRepro | NoPython:
    triton, predicate, text = job.harness.compiler, job.harness.predicate, job.source.text
    assert isinstance(triton, Triton)
    oracle.pool.share(job.harness)
    if predicate.describes_each_file:
        try:
            predicate, _ = oracle.wait(oracle.call(_STEP, None, Harness.learn, text, None, None)).result()
        except Lost as reason:
            return NoPython(f"its test {reason}")
    return PythonRepro(oracle.run(text, replace(triton, prints="python")).stdout, text, predicate, triton)
