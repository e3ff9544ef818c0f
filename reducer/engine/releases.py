"""Try a result under further releases of its compiler."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from reducer.errors import ReduceError
from reducer.execution.pool import Lost
from reducer.input.job import Job, combined
from reducer.oracle.oracle import Oracle
from reducer.output.result import Release, Result
from reducer.predicates.case import Invocation
from reducer.predicates.harness import Harness
from reducer.predicates.predicate import Predicate
from reducer.report.python import PythonRepro
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.triton import Triton
from reducer.toolchains.versions import versions_of


def try_releases(
    others: Sequence[str], result: Result, job: Job, learned: Predicate, python: PythonRepro | None, oracle: Oracle
) -> list[Release]:
    """Releases of Triton may not read each other's IR, so they get the Python where there is any."""
    text, data, compiler, good = result.text, result.data, result.compiler, result.good
    if python:
        text, data, compiler, learned = python.ir, python.ir.encode(), python.triton, python.predicate
        good = replace(good, through_python=True) if isinstance(good, Triton) else good
    assert compiler
    # By its description, a predicate holds to the failure that was learned, and does not learn another.
    predicate = combined(specs) if (specs := learned.specs()) else learned
    releases = []
    for other in others:
        tried = None
        try:
            tried = _in_place_of(compiler, other)
            invocation = Invocation(tried, good if predicate.compares else None)
            oracle.pool.share(replace(job.harness, predicate=predicate, invocation=invocation))
            shows, reason = oracle.wait(oracle.pool.submit(Harness.check, text, data)).result()
        except (Lost, ReduceError) as error:
            shows, reason = None, str(error)
        releases.append(Release(other, ", ".join(versions_of(tried)), shows, reason.partition("\n")[0]))
    return releases


def _in_place_of(compiler: Compiler, other: str) -> Compiler:
    """`other` is a Python for Triton, and else a whole command, or another release of one of its programs."""
    if isinstance(compiler, Triton):
        return replace(compiler, python=other)
    if len(other.split()) > 1:
        return Command(other)
    tool = re.sub(r"-[\d.]+$", "", Path(other).name)
    releases = rf"(?<!\S)(?:\S*/)?{re.escape(tool)}(?:-[\d.]+)?(?!\S)"
    line, count = re.subn(releases, lambda _: shlex.quote(other), str(compiler))
    if not count:
        raise ReduceError(f"the result's command runs no {tool}, so give --also a whole one")
    return Command(line)
