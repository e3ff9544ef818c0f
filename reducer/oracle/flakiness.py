"""Notice a predicate that does not always give the same answer, and say how far a result can be relied on."""

from itertools import chain
from math import ceil, log
from statistics import median

from reducer.errors import ReduceError
from reducer.execution.pool import Ticket
from reducer.oracle.candidate import Candidate
from reducer.oracle.history import History
from reducer.oracle.validity import Validity
from reducer.predicates.harness import Verdict

_FEWEST_RETESTS, _SOME_RETESTS = 2, 4
_MOST_RETESTS, _RETEST_SECONDS = 10, 1  # ten would miss a 30% flake 3% of the time
# A script has a time limit if it takes noticeably long to win, and most losers are quicker, but several come close.
_NOTICEABLE, _CLEARLY_LESS, _CLOSE = 0.3, 0.9, 0.6
_REPEATS = 2
_SAMPLE = 20  # runs, to measure a rate
_MISS, _MOST_TRIES = 0.02, 20  # the chance of a wrong "no" to aim for


class Flakiness:
    def __init__(self, history: History, validity: Validity) -> None:
        self.history, self.oracle, self.validity = history, history.oracle, validity
        self.rate: tuple[int, int] | None = None  # of the input at first, and of the result at last
        self.stepped_back = False
        self._repeats = 0  # of each winner's test
        self.plan = ""  # how the search goes on, when a retest has sent it back
        self._begun: dict[Candidate, list[Ticket[Verdict]]] = {}  # retests that idle workers have started on
        self._guessed: Candidate | None = None

    def start_beside_the_confirmation(self) -> None:
        """Of a script's last guess. That is then one of its retests."""
        history = self.history
        if not self.oracle.limit and history.result is not history.best:
            self._guessed = history.best
            self._begun[history.best] = self._submit(history.best, min(self.oracle.width, _FEWEST_RETESTS) - 1)

    def start_in_case_it_is_last(self, candidate: Candidate) -> None:
        """For idle workers, where a round of retests would be noticed."""
        oracle = self.oracle
        won = oracle.verdicts.get(self.history.best.digest, Verdict(True)).seconds
        if oracle.width > _SOME_RETESTS and not oracle.short and won > _NOTICEABLE and candidate not in self._begun:
            for ticket in chain.from_iterable(self._begun.values()):
                oracle.pool.cancel(ticket)
            self._begun = {candidate: self._submit(candidate, self._runs())}

    def _submit(self, candidate: Candidate, runs: int) -> list[Ticket[Verdict]]:
        return [self.oracle.submit("retest", candidate, self.oracle.repeat_limit) for _ in range(runs)]

    def _hits(self, candidate: Candidate, runs: int, until_miss: bool = False) -> int:
        oracle, hits, done = self.oracle, 0, 0
        while done < runs and not (until_miss and hits < done):
            tickets = self._begun.pop(candidate, None) or self._submit(candidate, min(oracle.width, runs - done))
            hits += sum(oracle.outcome(ticket).interesting for ticket in tickets[: runs - done])
            done += len(tickets)
        return hits

    def admits(self, winner: Candidate) -> bool:
        """Once the search has strayed among files that win by luck, it keeps clear of them."""
        return self._always(winner, self._repeats)

    def _always(self, candidate: Candidate, runs: int) -> bool:
        return self._hits(candidate, runs, until_miss=True) == runs

    def expect_misses(self) -> None:
        """The input has failed a test. From now on a "no" has to be repeated."""
        self.rate = self._hits(self.history.line[0], _SAMPLE), _SAMPLE
        if not self.rate[0]:
            raise ReduceError(f"the predicate accepted the input once, and then not in {_SAMPLE} runs")
        missing = (_SAMPLE - self.rate[0] + 2) / (_SAMPLE + 3)
        self.oracle.tries = min(_MOST_TRIES, max(2, ceil(log(_MISS) / log(missing))))
        self.oracle.forget(lambda verdict: not verdict.interesting)

    def retest(self) -> bool:
        """Step back to a winner that can be relied on. False if the search should go on, as `plan` says."""
        line, oracle = self.history.line, self.oracle
        position, runs, input_runs = len(line) - 1, self._runs(), _MOST_RETESTS
        while position and not (self._is_valid(line[position]) and self._is_reliable(line[position], runs)):
            if not self.rate and not self._always(line[0], input_runs):
                self.expect_misses()
                self.plan = f"the predicate is flaky; going on, with {oracle.tries} tries for each candidate"
                return False
            position, runs, input_runs = position - 1, _MOST_RETESTS, 1
        if position < len(line) - 1:
            has_lost_much = line[position].operations > line[-1].operations
            self.stepped_back = True
            self.history.step_back(position)
            if has_lost_much and not self.rate and not self._repeats:
                self._repeats = _REPEATS
                self.plan = "smaller files showed the bug only at times; going on, with each winner tested again"
                return False
        return True

    def _is_valid(self, candidate: Candidate) -> bool:
        return self.validity.lax or self.validity.holds(candidate)

    def _is_reliable(self, candidate: Candidate, runs: int) -> bool:
        if not self.rate:
            return self._always(candidate, runs)
        hits = self._hits(candidate, _SAMPLE)
        if reliable := 3 * hits >= self.rate[0]:
            self.rate = hits, _SAMPLE
        return reliable

    def _runs(self) -> int:
        """As many as are quick, and four or more where the result has been pushed to a script's own time limit."""
        verdicts = self.oracle.verdicts
        won = verdicts.get(self.history.line[-1].digest, Verdict(True)).seconds
        losers = [verdict.seconds for verdict in verdicts.values() if not verdict.interesting]
        close_calls = sum(seconds > _CLOSE * won for seconds in losers)
        on_edge = won > _NOTICEABLE and close_calls > 2 and median(losers) < _CLEARLY_LESS * won
        has_hung = self.history.best is self._guessed  # which is seldom by luck
        least = _SOME_RETESTS if on_edge or (won < _RETEST_SECONDS and not has_hung) else _FEWEST_RETESTS
        runs = max(least, min(_MOST_RETESTS, int(_RETEST_SECONDS / max(won, 0.01))))
        return runs - 1 if has_hung else runs  # its confirmation was one
