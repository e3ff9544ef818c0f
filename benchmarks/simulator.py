"""Run the real search against simulated workers and a simulated clock, in which its own work takes no time."""

from collections import deque
from collections.abc import Callable
from math import inf
from random import Random
from typing import Any

from benchmarks.simulated_bugs import Bug
from reducer import Predicate, Result, Workers, reduce
from reducer.execution.pool import WAIT, Context, Pool, Ticket
from reducer.predicates.harness import Harness, Verdict

_LONGEST_STEP = 1  # seconds; the search has to see a budget run out in the middle of a long test


class SimulatedPool(Pool):
    def __init__(self, bug: Bug, jobs: int, seed: int = 0) -> None:
        self.jobs, self.now = jobs, 0.0
        self._bug, self._random = bug, Random(seed)
        self._queue: deque[Ticket[Any]] = deque()
        self._running: dict[Ticket[Any], tuple[float, object]] = {}  # when each ends, and with what

    def share(self, context: Context) -> None:
        assert isinstance(context, Harness)
        self._predicate = context.predicate

    def submit(self, task: Callable[..., Any], *arguments: object, deadline: float | None = None) -> Ticket[Any]:
        self.send(ticket := Ticket[Any]((task, *arguments)))
        return ticket

    def send(self, ticket: Ticket[Any]) -> None:
        self._queue.append(ticket)
        self._dispatch()

    def _dispatch(self) -> None:
        while self._queue and len(self._running) < self.jobs:
            ticket = self._queue.popleft()
            seconds, outcome = self._perform(*ticket.request)
            self._running[ticket] = self.now + seconds, outcome

    def _perform(self, task: object, text: str, *rest: Any) -> tuple[float, object]:
        if task is Harness.verify:
            return 0.01, True
        verdict = self.test(text, rest[1] if task is Harness.learn else rest[0])
        return verdict.seconds, (self._predicate, verdict) if task is Harness.learn else verdict

    def test(self, text: str, limit: float | None) -> Verdict:
        bug, is_broken = self._bug, "@broken" in text
        whole = 0.01 if is_broken else bug.seconds(text)
        seconds = min(whole, limit or inf)
        shows = seconds < whole if bug.limit else bug.shows(text) and self._random.random() < bug.rate
        return Verdict(shows and not is_broken, seconds, seconds, cut_short=seconds < whole, limit=limit or 0)

    def collect(self, seconds: float = WAIT) -> None:
        if seconds and self._running:
            first_end = min(end for end, _ in self._running.values())
            self.now = min(first_end, self.now + (_LONGEST_STEP if seconds == WAIT else seconds))
        for ticket in [ticket for ticket, (end, _) in self._running.items() if end <= self.now]:
            ticket.done, ticket.outcome = True, self._running.pop(ticket)[1]
        self._dispatch()

    def cancel(self, ticket: Ticket[Any]) -> None:
        if not self._running.pop(ticket, None) and ticket in self._queue:
            self._queue.remove(ticket)
        self._dispatch()

    def cancel_all(self) -> None:
        self._queue.clear()
        self._running.clear()

    def close(self) -> None:
        self.cancel_all()


class SimulatedWorkers(Workers):
    def __init__(self, pool: SimulatedPool) -> None:
        super().__init__(pool.jobs)
        self._pool = self._simulated = pool

    def clock(self) -> float:
        return self._simulated.now


class _Simulated(Predicate):
    is_stateless = True

    def __init__(self, limit: float | None, holds_its_pass: bool) -> None:
        self.limit, self.holds_its_pass = limit, holds_its_pass


def simulate(bug: Bug, jobs: int = 1, holds_its_pass: bool = False, **options: Any) -> Result:
    """The options are those of `reduce`. The result's `seconds` are simulated."""
    workers = SimulatedWorkers(SimulatedPool(bug, jobs))
    return reduce(bug.text, _Simulated(bug.limit, holds_its_pass), workers=workers, verifier="true", **options)
