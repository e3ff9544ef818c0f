"""Check the two ends, reduce between them, and bisect with the result."""

from collections.abc import Callable
from typing import NamedTuple

from reducer.bisect.search import Bisection, Boundary
from reducer.engine.api import Check, check
from reducer.engine.workers import Workers
from reducer.errors import NotInteresting
from reducer.input.job import Choices
from reducer.input.source import Input
from reducer.output.result import Result
from reducer.predicates.predicate import Predicate, atoms


class Trial(NamedTuple):
    """How to test with one compiler."""

    predicates: list[str]
    choices: Choices

    def differences(self, other: Trial) -> list[tuple[str, str]]:
        """The single predicates that name the compiler, as they are here and there."""
        ours, theirs = ([atom for spec in trial.predicates for atom in atoms(spec)] for trial in (self, other))
        return [(mine, yours) for mine, yours in zip(ours, theirs, strict=True) if mine != yours]


def bisect(
    bisection: Bisection,
    original: Input,
    trial_at: Callable[[str], Trial],
    reduce: Callable[[list[str], Choices], Result],
    workers: Workers,
) -> Boundary:
    first, last = (trial_at(bisection.end(position)) for position in (0, bisection.last))
    good_title, bad_title = (bisection.history.title(position) for position in (0, bisection.last))
    has_compilers = first.choices.get("compiler") != last.choices.get("compiler")
    reference: Choices = {"good": first.choices.get("compiler")} if has_compilers else {}
    compared = reference if any(Predicate.of(spec).compares for spec in last.predicates) else Choices()

    def judge(file: Input, trial: Trial, learned: list[str] | None = None) -> Check:
        specs = learned or trial.predicates
        for old, new in last.differences(trial) if learned else ():
            specs = [spec.replace(old, new) for spec in specs]
        choices = trial.choices | compared
        if file is not original:
            choices["module"] = None
        return check(file, specs, workers=workers, **choices)

    if not (at_last := judge(original, last)).shows:
        raise NotInteresting(f"the last compiler has to be bad, and {bad_title} is not: {at_last.reason}")
    if (at_first := judge(original, first)).shows:
        raise NotInteresting(f"the first compiler has to be good, and {good_title} is not: {at_first.reason}")
    # An old compiler that cannot read the input may yet read the result.
    readable = at_first.shows is False
    named = [atom for atom, _ in first.differences(last) if atom in first.predicates]
    absent = [f"~{named[0]}"] if len(named) == 1 and readable and not has_compilers else []
    result = reduce(last.predicates + absent, last.choices | (reference if readable else compared))
    reduced, learned = result.path or result.data, result.predicates[: len(result.predicates) - len(absent)]
    if not readable and (at_first := judge(reduced, first, learned)).shows is not False:
        raise NotInteresting(
            f"{good_title} is not good even on {result.path}, so start from another: {at_first.reason}"
        )
    of_the_input = None if result.inputs else learned  # the result's launch does not fit the input
    return bisection.find(
        lambda each: judge(reduced, trial_at(each), learned), lambda each: judge(original, trial_at(each), of_the_input)
    )
