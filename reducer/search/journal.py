"""Run a sequential search up to its next question, and later on from there with either answer.

Python cannot copy a running function. So the search is run again from its start, and a journal lets it skip each
step that has ended. That asks two things of its code. It has to be deterministic. And a step may change nothing of
its caller's, but through the state and the value that it returns.

Say that `narrow` has made two tests, and is in its third. The journal then has two entries of depth 1. A new run
enters `narrow`, since the first entry is deeper than that step, and skips both tests. Once `narrow` ends, all its
entries give way to one of depth 0. The runner answers a question by adding the entry that `ask` would have made.
"""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, Concatenate, NamedTuple

from reducer.oracle.oracle import Oracle, Outcome, Question
from reducer.search.state import State


class Entry(NamedTuple):
    depth: int  # of the step among those that call it
    state: State  # when it ended
    value: Any


class Pause(BaseException):
    """The search waits for an answer or, with no question, until its assumed answers have come true."""

    def __init__(self, question: Question | None, depth: int) -> None:
        self.question, self.depth = question, depth


class Journaled:
    def __init__(self, oracle: Oracle, state: State, journal: list[Entry], is_certain: bool) -> None:
        self.oracle, self.state, self.journal = oracle, state, journal
        self._is_certain = is_certain  # no answer in the journal is assumed
        self._position = self._depth = 0

    def once[T](self, work: Callable[[], T]) -> T:
        """Do the work as a step, unless the journal has it. The steps inside it then shrink to one entry."""
        start, depth = self._position, self._depth
        if start == len(self.journal) or self.journal[start].depth != depth:
            self._depth += 1
            value = work()
            self._depth = depth
            self.journal[start:] = [Entry(depth, self.state, value)]
        self._position, self.state = start + 1, self.journal[start].state
        result: T = self.journal[start].value
        return result

    def for_certain[T](self, work: Callable[[], T]) -> T:
        """Do work that has an effect outside the state, or that waits for a tool. It is never done on a guess."""

        def when_certain() -> T:
            if not self._is_certain:
                raise Pause(None, self._depth - 1)
            return work()

        return self.once(when_certain)

    def ask(self, question: Question) -> Outcome:
        def answer() -> Outcome:
            if not (verdict := self.oracle.known(question)):
                raise Pause(question, self._depth - 1)
            return Outcome.of(verdict)

        return self.once(answer)


def step[J: "Journaled", **P, T](function: Callable[Concatenate[J, P], T]) -> Callable[Concatenate[J, P], T]:
    """Make each call of a function a step, which is skipped once it has ended."""

    @wraps(function)
    def journaled(search: J, /, *arguments: P.args, **named: P.kwargs) -> T:
        return search.once(partial(function, search, *arguments, **named))

    return journaled
