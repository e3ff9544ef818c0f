"""Reduce a function that a predicate has cut out of a program, and then make a program of it again."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from reducer.errors import NotInteresting, ReduceError
from reducer.events import Listener, Notice, Progress, Size
from reducer.formats import LLVM
from reducer.input.job import Job
from reducer.output.files import Output, write_atomically
from reducer.output.result import Interrupted, Result
from reducer.predicates.predicate import Predicate


class CutLoose(Exception):
    """The input cannot be reduced as it is, and this text can."""

    def __init__(self, text: str, predicate: Predicate, before: Size) -> None:
        self.text, self.predicate, self.before = text, predicate, before


class Stage(Protocol):
    predicate: Predicate  # with what it has learned from the result

    def run(self, explain: bool) -> Result: ...


def reduce_in_stages[S: Stage](
    stage: Callable[..., S], job: Job, output: Output | None, tell: Listener, explain: bool
) -> tuple[S, Result]:
    """Most inputs take one stage. Give the last, with its result."""
    try:
        whole = stage(job, output=output, listener=tell)
        return whole, whole.run(explain)
    except CutLoose as cut:
        loose = cut
    tell(Notice("the program cannot be interpreted to its end, so the guilty function has been cut loose"))
    function = stage(_moved(job, loose.text, loose.predicate), output=output, listener=tell)
    try:
        result = _of_the_input(function.run(explain), loose.before)
    except NotInteresting as reason:  # another part of the predicate needs the rest of the program
        raise NotInteresting(
            f"there is no result, since the predicate does not hold for the guilty function by itself. It has to show "
            f"{loose.predicate}. With only that function, {reason}"
        ) from None
    if result.stopped != "finished" or not (text := function.predicate.as_program):
        return function, result

    def tell_progress(event: object) -> None:
        if isinstance(event, Progress):  # its files are not the result until it has ended
            tell(event)

    try:
        with suppress(ReduceError):
            program = stage(_moved(job, text, job.harness.predicate), output=None, listener=tell_progress)
            if (runnable := program.run(explain)).stopped == "finished":
                if result.path:
                    write_atomically(result.path, runnable.data)
                bug = f"{runnable.bug}; by itself, {result.bug}"
                return program, replace(
                    _of_the_input(runnable, loose.before), path=result.path, steps=result.steps, bug=bug
                )
    except CutLoose:
        pass
    except Interrupted:
        raise Interrupted(result) from None
    tell(Notice("the result is the function alone, with no `main`"))
    return function, result


def _moved(job: Job, text: str, predicate: Predicate) -> Job:
    compiler, good, _ = job.harness.invocation
    return Job.on(job.source.with_text(text, LLVM), predicate, compiler, good, job.verifier)


def _of_the_input(result: Result, before: Size) -> Result:
    """The lines that it names are those of the cut, which the user has never seen."""
    return replace(result, before=before, lines=[])
