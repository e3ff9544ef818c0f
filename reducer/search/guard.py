"""Keep undefined behaviour and endless loops out of a program that the predicate runs."""

from typing import Protocol

from reducer.ir.behaviour import MOST_STEPS, Behaviour
from reducer.oracle.candidate import Candidate

_CHEAP = 60_000  # steps that take about as long as a test, and so are worth taking before one
_LONGER, _LEAST = 2, 10_000  # a run that is so much longer than the last winner's is taken to be endless


class Interpreter(Protocol):
    is_cheap: bool  # it needs no other tool

    def begin(self, start: Candidate, most_steps: int) -> Behaviour:
        """Follow the input, and choose how its entry points are called from now on."""

    def follow(self, candidate: Candidate, most_steps: int) -> Behaviour: ...


class Guard:
    """What is known of the last winner is demanded of the next. It does nothing until it is started."""

    def __init__(self, interpreter: Interpreter | None) -> None:
        self._interpreter = interpreter
        self.last: Behaviour | None = None
        self._known: dict[bytes, Behaviour] = {}
        self._undefined_values = 0

    def start(self, candidate: Candidate) -> Behaviour:
        unknown = Behaviour(unknown="programs in this format cannot be followed")
        self.last = self._interpreter.begin(candidate, MOST_STEPS) if self._interpreter else unknown
        self._undefined_values = candidate.undefined_values
        return self.last

    def is_worth_testing(self, candidate: Candidate) -> bool:
        if not self.last or not self._interpreter or not self._interpreter.is_cheap:
            return True
        if self.last.steps <= _CHEAP:
            return self._fits(candidate, self._follow(candidate))
        glance = self._interpreter.follow(candidate, _LEAST)
        return not glance.undefined or glance.undefined == self.last.undefined

    def admits(self, winner: Candidate) -> bool:
        if not self.last:
            return True
        if not self._fits(winner, found := self._follow(winner)):
            return False
        self.last, self._undefined_values = found, winner.undefined_values
        return True

    def _follow(self, candidate: Candidate) -> Behaviour:
        assert self.last
        if candidate.digest not in self._known and self._interpreter:
            steps = max(_LEAST, _LONGER * self.last.steps) if self.last.is_defined else MOST_STEPS
            self._known[candidate.digest] = self._interpreter.follow(candidate, steps)._replace(output=b"")
        return self._known.get(candidate.digest, self.last)

    def _fits(self, candidate: Candidate, found: Behaviour) -> bool:
        assert self.last
        if found.is_defined:
            return True
        if found.undefined:
            return found.undefined == self.last.undefined
        # Past the point where it cannot be followed, only its text can be judged.
        return bool(self.last.unknown) and candidate.undefined_values <= self._undefined_values
