"""Keep undefined behaviour and endless loops out of a program that the predicate runs."""

from typing import NamedTuple, Protocol

from reducer.errors import ReduceError
from reducer.ir.behaviour import MOST_STEPS, Behaviour
from reducer.oracle.candidate import Candidate

_FEW_STEPS = 60_000  # they take about as long as a test, and so are worth taking before one


class Interpreter(Protocol):
    is_cheap: bool  # it needs no other tool
    is_strict: bool  # it follows the format's own IR, so whatever it does not find defined is no result

    def begin(self, start: Candidate, most_steps: int) -> Behaviour:
        """Follow the input, and choose how its entry points are called from now on."""

    def follow(self, candidate: Candidate, most_steps: int) -> Behaviour: ...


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

    def insist(self, where: str) -> None:
        """Stop before any work is done on a program of which no result could be trusted."""
        if self.is_strict and not self.behaviour.is_defined:
            undefined, unknown = self.behaviour[:2]
            what = "has undefined behaviour" if undefined else "cannot be shown to be defined"
            raise ReduceError(
                f"the predicate runs the program, and the input {what}: {where}{undefined or unknown}. A smaller "
                "program could then differ for a fault of its own, so there is no result. By itself, `-p miscompile` "
                "finds the guilty function and reduces that; give it the compiler's command after --"
            )

    def is_worth_testing(self, candidate: Candidate) -> bool:
        if self.is_quick:
            return bool(self.after(candidate))
        if not self.interpreter or not self.interpreter.is_cheap:
            return True
        return self.interpreter.follow(candidate, _FEW_STEPS // 6).undefined in ("", self.behaviour.undefined)

    def after(self, candidate: Candidate) -> Guard | None:
        """Give the guard for a search that moves to this candidate, or None if it must not."""
        last = found = self.behaviour
        if self.interpreter:
            # A run that is twice as long as the last winner's is taken to be endless.
            steps = max(_FEW_STEPS // 6, 2 * last.steps) if last.is_defined else MOST_STEPS
            found = self.interpreter.follow(candidate, steps)
        if self.is_strict:
            fits = found.is_defined
        elif found.undefined:
            fits = found.undefined == last.undefined
        else:  # past the point where it cannot be followed, only its text can be judged
            fits = found.is_defined or (bool(last.unknown) and candidate.undefined_values <= self.undefined_values)
        return Guard(self.interpreter, found, candidate.undefined_values) if fits else None
