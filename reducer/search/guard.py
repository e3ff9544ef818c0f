"""Keep undefined behaviour and endless loops out of a program that the predicate runs."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from reducer.ir import Op
from reducer.ir.behaviour import MOST_STEPS, Behaviour
from reducer.oracle.candidate import Candidate

_FEW_STEPS = 60_000  # they take about as long as a test, and so are worth taking before one
_FIRST_STEPS = _FEW_STEPS // 6  # most undefined behaviour shows so early


class Interpreter(Protocol):
    is_cheap: bool  # it needs no other tool
    is_strict: bool  # it follows the format's own IR, so whatever it does not find defined is no result

    def begin(self, start: Candidate, most_steps: int) -> Behaviour:
        """Follow the input, and choose how its entry points are called from now on."""

    def follow(self, candidate: Candidate, most_steps: int) -> Behaviour: ...

    def suspects(self, start: Candidate) -> list[Op]:
        """Give the functions that an optimizer can be told to leave alone, each after those that it calls."""

    def unoptimized(self, start: Candidate, functions: Collection[Op]) -> Candidate:
        """Give the same program, with an optimizer told to leave these alone."""


class Guard(NamedTuple):
    """What is known of the last winner is demanded of the next."""

    interpreter: Interpreter | None
    behaviour: Behaviour
    undefined_values: int

    @classmethod
    def over(cls, start: Candidate, interpreter: Interpreter | None) -> Guard:
        unknown = Behaviour(unknown="programs in this format cannot be followed")
        return cls(
            interpreter, interpreter.begin(start, MOST_STEPS) if interpreter else unknown, start.undefined_values
        )

    @property
    def is_quick(self) -> bool:
        return not self.interpreter or (self.interpreter.is_cheap and self.behaviour.steps <= _FEW_STEPS)

    @property
    def is_strict(self) -> bool:
        return bool(self.interpreter and self.interpreter.is_strict)

    def is_worth_testing(self, candidate: Candidate) -> bool:
        if self.is_quick:
            return bool(self.after(candidate))
        if not self.interpreter or not self.interpreter.is_cheap:
            return True
        return not self.interpreter.follow(candidate, _FIRST_STEPS).undefined

    def after(self, candidate: Candidate) -> Guard | None:
        """Give the guard for a search that moves to this candidate, or None if it must not."""
        last = found = self.behaviour
        if self.interpreter:
            # A run that is twice as long as the last winner's is taken to be endless.
            steps = max(_FIRST_STEPS, 2 * last.steps) if last.is_defined else MOST_STEPS
            found = self.interpreter.follow(candidate, steps)
        if self.is_strict or found.undefined:
            fits = found.is_defined
        else:  # past the point where it cannot be followed, only its text can be judged
            fits = found.is_defined or (bool(last.unknown) and candidate.undefined_values <= self.undefined_values)
        return Guard(self.interpreter, found, candidate.undefined_values) if fits else None
