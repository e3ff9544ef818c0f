"""The first tests of the input: what the predicate learns from it, and at how short a time limit."""

from reducer.bench import Bench, Verdict
from reducer.predicate import Predicate
from reducer.running.pool import Lost, Ticket
from reducer.search.oracle import FIRST_LIMIT, Oracle

Learned = tuple[Predicate, Verdict]
_TRIES, _SECONDS_TO_RETRY = 6, 10  # a flaky predicate may miss at first


class Opening:
    """Starts at once, so that the caller can read the input meanwhile."""

    def __init__(self, oracle: Oracle, bench: Bench, text: str, data: bytes) -> None:
        self._oracle, self._predicate, self._input = oracle, bench.predicate, (text, data)
        stated = oracle.limit
        self._limit = min(stated, FIRST_LIMIT) if stated and self._predicate.guesses else stated
        self.missed = False
        oracle.activity = "test the input"
        oracle.pool.share(bench)
        self._ticket = self.submit(self._limit)

    def submit(self, limit: float | None) -> Ticket[Learned]:
        return self._oracle.call(Bench.learn, *self._input, limit)

    def result(self, ticket: Ticket[Learned]) -> Learned:
        try:
            return self._oracle.pool.result(ticket)
        except Lost as reason:
            return self._predicate, Verdict(False, detail=f"the test {reason}", faulty=True)

    def learn(self) -> Learned:
        oracle, stated, limit = self._oracle, self._oracle.limit, self._limit
        predicate, verdict = self.result(self._ticket)
        retries = 1
        while not verdict.interesting:
            if stated and limit and limit < stated and verdict.cut_short:
                limit = min(stated, 3 * limit)
            elif retries < _TRIES and retries * verdict.seconds < _SECONDS_TO_RETRY and not verdict.faulty:
                retries, self.missed = retries + 1, True
            else:
                break
            predicate, verdict = self.result(self.submit(limit))
        oracle.first_seconds = verdict.seconds
        if stated and limit:
            oracle.start(stated, limit, self._predicate.guesses)
        return predicate, verdict
