"""Shrink the pipeline to its guilty pass, and the input to the IR that this pass gets."""

from dataclasses import replace

from reducer.bench import Bench, Verdict
from reducer.events import Listener, Notice
from reducer.job import Job
from reducer.running.process import Run
from reducer.search.opening import Opening
from reducer.search.oracle import Oracle
from reducer.toolchains.command import Compiler
from reducer.toolchains.pipelines import pipeline_of


def isolate(job: Job, oracle: Oracle, tell: Listener) -> Job:
    """The job itself, if no pass alone shows the same bug."""
    source, bench, pool = job.source, job.bench, oracle.pool
    opening = Opening(oracle, job)
    opening.learn()
    predicate, verdict = opening.predicate, opening.verdict
    oracle.activity = "isolate the pass"
    plain = replace(bench, predicate=predicate, assembler=(), good=bench.good if predicate.compares else None)

    def run(compiler: Compiler, text: str) -> Run:
        pool.share(plain)
        return pool.result(pool.submit(Bench.run, text, compiler, verdict.limit or None))

    def test(on: Bench, text: str, limit: float | None) -> Verdict:
        pool.share(on)
        return oracle.outcome(oracle.call(Bench.test, text, limit, deadline=oracle.deadline(limit)))

    pipeline = pipeline_of(bench.compiler, source.text, run)
    # Gallop from the front, where the prefixes are cheap, and then bisect.
    innocent, guilty = -1, len(pipeline.steps) - 1
    while guilty - innocent > 1:
        step = min(2 * innocent + 2, (innocent + guilty) // 2)
        if test(replace(plain, compiler=pipeline.through(step)), source.text, verdict.limit or None).interesting:
            guilty = step
        else:
            innocent = step
    why = "the compiler lists no passes"
    if guilty >= 0:
        name, printed = pipeline.steps[guilty], run(pipeline.before(guilty), source.text)
        why = f"the IR before {name} cannot be had"
        before = source.with_text(*pipeline.read(printed.stdout))
        for compiler in pipeline.alone(guilty) if printed.ok else ():
            isolated = Job.on(
                before, bench.predicate, compiler, bench.good, job.verifier if before.suffix == source.suffix else None
            )
            if (alone := test(replace(isolated.bench, predicate=predicate), before.text, oracle.limit)).interesting:
                tell(Notice(f"the guilty pass is {name}; reducing its input, for: {compiler}"))
                return isolated
            why = f"{name} alone does not show the same bug ({alone.detail.splitlines()[0]}; try again on the result)"
    tell(Notice(f"{why}, so the whole command stays"))
    return job
