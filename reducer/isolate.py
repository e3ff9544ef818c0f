"""Shrink the pipeline to its guilty pass, and the input to the IR that this pass gets."""

from collections.abc import Callable
from dataclasses import replace

from reducer.bench import Bench
from reducer.errors import NotInteresting
from reducer.job import Job
from reducer.running.process import Run
from reducer.search.opening import Opening
from reducer.search.oracle import Oracle
from reducer.toolchains.command import Compiler
from reducer.toolchains.pipelines import pipeline_of


def isolate(job: Job, oracle: Oracle, notice: Callable[[str], None]) -> Job:
    """The job itself, if no pass alone shows the same bug."""
    source, bench, pool = job.source, job.bench, oracle.pool
    predicate, verdict = Opening(oracle, bench, source.text, source.data).learn()
    if not verdict.interesting:
        raise NotInteresting(f"{source.path} is not interesting: {verdict.detail}")
    oracle.activity = "isolate the pass"
    plain = replace(bench, predicate=predicate, assembler=(), good=bench.good if predicate.compares else None)

    def run(compiler: Compiler, text: str) -> Run:
        pool.share(plain)
        return pool.result(pool.submit(Bench.run, text, compiler, verdict.limit or None))

    def shows(on: Bench, text: str, limit: float | None) -> bool:
        pool.share(on)
        return oracle.outcome(oracle.call(Bench.test, text, limit, deadline=oracle.deadline(limit))).interesting

    pipeline = pipeline_of(bench.compiler, source.text, run)
    # Gallop from the front, where the prefixes are cheap, and then bisect.
    innocent, guilty = -1, len(pipeline.steps) - 1
    while guilty - innocent > 1:
        step = min(2 * innocent + 2, (innocent + guilty) // 2)
        if shows(replace(plain, compiler=pipeline.through(step)), source.text, verdict.limit or None):
            guilty = step
        else:
            innocent = step
    if guilty >= 0 and (printed := run(pipeline.before(guilty), source.text)).ok:
        before = source.with_text(*pipeline.read(printed.stdout))
        for compiler in pipeline.alone(guilty):
            isolated = Job.on(before, bench.predicate, compiler, bench.good)
            if shows(replace(isolated.bench, predicate=predicate), before.text, oracle.limit):
                notice(f"the guilty pass is {pipeline.steps[guilty]}; reducing its input, for: {compiler}")
                return isolated
    suspect = f"{pipeline.steps[guilty]} alone does not show" if guilty >= 0 else "the compiler lists no pass to show"
    notice(f"{suspect} the same bug, so the whole command stays")
    return job
