"""Give two releases of Triton a kernel that both can read, by way of Python, which is the form that they share."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from reducer.engine.workers import Workers
from reducer.execution.pool import Lost
from reducer.input.job import Job
from reducer.predicates.harness import Harness
from reducer.toolchains.triton import Triton


def readable_by_both(jobs: Sequence[Job], workers: Workers, say: Callable[[str], None]) -> list[Job]:
    """Where the good release cannot lower a kernel's TTIR, take the TTIR that its own front end makes of it."""
    if not isinstance(jobs[0].harness.good, Triton):
        return list(jobs)
    pool, tickets = workers.pool_for(jobs[0].harness), []
    for job in jobs:
        pool.share(job.harness)
        tickets.append(pool.submit(_remade, job.source.text, job.source.suffix))
    texts = [""] * len(jobs)
    for position, ticket in enumerate(tickets):
        with suppress(Lost):
            texts[position] = pool.result(ticket)
    if any(texts):
        say("the good Triton cannot read this one's TTIR, so it goes through Python and the good one's front end")
    return [
        replace(
            job, source=job.source.with_text(text, job.source.suffix), stable_text=job.stable_text or job.source.text
        )
        if text
        else job
        for job, text in zip(jobs, texts, strict=True)
    ]


def _remade(harness: Harness, text: str, suffix: str) -> str:
    """Give nothing where there is no need, or no way."""
    good = harness.good
    assert isinstance(good, Triton)
    if suffix != ".ttir" or harness.run(text, replace(good, stage="ttgir", only_pass=None, first_passes=1)).ok:
        return ""
    remade = harness.run(text, replace(good, stage="ttir", only_pass=None, through_python=True))
    return remade.stdout if remade.ok else ""
