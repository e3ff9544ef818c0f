"""Bisect with a reduced file, and check the boundary with the original."""

from collections.abc import Callable
from typing import NamedTuple

from reducer.bisect.history import DoesNotBuild, History
from reducer.engine.api import Check
from reducer.errors import ReduceError
from reducer.oracle import halving

Checker = Callable[[str], Check]  # given what `{each}` stands for


class Boundary(NamedTuple):
    good: int
    bad: int  # those between could not be judged


class Bisection:
    def __init__(self, history: History, say: Callable[[str], None]) -> None:
        self.history, self._say = history, say
        self.last = len(history.entries) - 1

    def end(self, position: int) -> str:
        try:
            return self.history.prepare(position, beside=not position)
        except DoesNotBuild as output:
            raise ReduceError(f"{self.history.title(position)} does not build:\n{output}") from None

    def find(self, reduced: Checker, original: Checker) -> Boundary:
        """The ends are known to be good and bad for both files."""
        found = self._between(reduced, Boundary(0, self.last), "")
        label = " on the original input"
        if found.bad != self.last and self._judge(original, found.bad, label) is False:
            doubted = Boundary(found.good, self.last)
        elif found.good and self._judge(original, found.good, label):
            doubted = Boundary(0, found.bad)
        else:
            return found
        self._say("The reduced file has another boundary than the original input, so bisecting again with that.")
        return self._between(original, doubted, label)

    def _between(self, check: Checker, known: Boundary, label: str) -> Boundary:
        between = halving.Bisection(*known)
        between.run(lambda position: self._judge(check, position, label))
        return Boundary(between.low, between.high)

    def _judge(self, check: Checker, position: int, label: str) -> bool | None:
        try:
            verdict = check(self.history.prepare(position))
        except DoesNotBuild:
            verdict = Check(None, "it does not build")
        outcome = {True: "bad", False: "good", None: f"skipped, as {verdict.reason.splitlines()[0]}"}[verdict.shows]
        self._say(f"{self.history.title(position)}{label}: {outcome}")
        return verdict.shows
