"""Find the environment variables that a bug needs, by testing its result without them."""

import re
from dataclasses import replace

from reducer.input.job import Job
from reducer.oracle.halving import sift
from reducer.oracle.oracle import Oracle
from reducer.output.result import Result
from reducer.predicates.case import Invocation
from reducer.predicates.harness import Harness
from reducer.predicates.predicate import Predicate
from reducer.toolchains.triton import Triton

_EVERYWHERE = re.compile(r"PATH|HOME|USER|LOGNAME|TMPDIR|LANG|LC_\w+")


def needed_variables(result: Result, job: Job, predicate: Predicate, oracle: Oracle) -> dict[str, str]:
    """A bug that shows only at times would seem to need any of them, so it is said to need none."""
    given = dict(job.harness.workspace.environment or {})
    compiler, good = (
        replace(each, environment={}) if isinstance(each, Triton) else each for each in (result.compiler, result.good)
    )
    if isinstance(result.compiler, Triton):  # which may have knobs that the user's program has set
        given |= result.compiler.environment
    invocation = Invocation(compiler, good)
    # A result may only just outlast the limit, and noise would then put the blame on any variable.
    limit = predicate.limit and predicate.limit / (2 if predicate.guesses else 1)

    def shows_without(names: list[str]) -> bool:
        environment = {name: value for name, value in given.items() if name not in names}
        workspace = job.harness.workspace._replace(environment=environment)
        oracle.pool.share(replace(job.harness, predicate=predicate, workspace=workspace))
        test = Harness.test, result.text, limit, invocation
        ticket = oracle.call("try the environment", limit, *test, deadline=oracle.deadline(limit))
        return oracle.outcome(ticket, counts_faults=False).interesting

    optional = [] if result.rate else [name for name in given if not _EVERYWHERE.fullmatch(name)]
    gone = sift(optional, shows_without)
    oracle.pool.share(replace(job.harness, predicate=predicate))
    return {name: given[name] for name in optional if name not in gone}
