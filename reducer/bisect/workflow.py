"""Check the two ends, reduce between them, and bisect with the result."""

from collections.abc import Callable
from typing import NamedTuple

from reducer.api import Check, check
from reducer.bisect.search import Bisection, Boundary
from reducer.errors import NotInteresting
from reducer.job import Choices
from reducer.predicate import Predicate
from reducer.result import Result
from reducer.source import Input


class Trial(NamedTuple):
    """How to test with one compiler."""

    predicates: list[str]
    choices: Choices
    script: str | None  # which is then the last predicate


def bisect(
    bisection: Bisection,
    original: Input,
    trial_at: Callable[[str], Trial],
    reduce: Callable[[list[str], Choices], Result],
) -> Boundary:
    first, last = (trial_at(bisection.end(position)) for position in (0, bisection.last))
    good_title, bad_title = (bisection.history.title(position) for position in (0, bisection.last))
    reference: Choices = {"good": first.choices.get("compiler")}
    compared = reference if any(Predicate.of(spec).compares for spec in last.predicates) else Choices()

    def judge(file: Input, trial: Trial, learned: list[str] | None = None) -> Check:
        specs = [spec.replace(last.script or "", trial.script or "") for spec in learned or ()] or trial.predicates
        choices = trial.choices | compared
        if file is not original:
            choices["module"] = None
        return check(file, specs, **choices)

    if not (at_last := judge(original, last)).shows:
        raise NotInteresting(f"the last compiler has to be bad, and {bad_title} is not: {at_last.reason}")
    if (at_first := judge(original, first)).shows:
        raise NotInteresting(f"the first compiler has to be good, and {good_title} is not: {at_first.reason}")
    # An old compiler that cannot read the input may yet read the result.
    readable = at_first.shows is False
    absent = [f"~{first.predicates[-1]}"] if first.script and readable else []
    result = reduce(last.predicates + absent, last.choices | (reference if readable else compared))
    reduced, learned = result.path or result.data, result.predicates[: len(result.predicates) - len(absent)]
    if not readable and (at_first := judge(reduced, first, learned)).shows is not False:
        raise NotInteresting(
            f"{good_title} is not good even on {result.path}, so start from another: {at_first.reason}"
        )
    return bisection.find(
        lambda each: judge(reduced, trial_at(each), learned), lambda each: judge(original, trial_at(each), learned)
    )
