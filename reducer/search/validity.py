"""Keep a loose predicate from turning a valid input into an invalid result."""

from reducer.bench import Bench, Verdict
from reducer.errors import ReduceError
from reducer.running.pool import Lost, Ticket
from reducer.search.candidate import Candidate
from reducer.search.oracle import Oracle
from reducer.search.wide import WIDE

_NOT_IR = "this is not IR\n"


class Validity:
    def __init__(self, oracle: Oracle, start: Candidate, verifiers: int) -> None:
        self.oracle, self._start = oracle, start
        self.verifiers = list(range(verifiers))
        self.lax: bool | None = None  # whether the predicate takes broken files; if not, it is its own verifier
        self._proven = False
        # With workers to spare this takes no round of its own. A winner is cheaper to ask about, though.
        self._early = [self._broken(start), self._submit("")] if oracle.jobs >= WIDE else None

    def _broken(self, candidate: Candidate) -> Ticket[Verdict]:
        return self._submit(candidate.text + candidate.module.format.broken)

    def _submit(self, text: str) -> Ticket[Verdict]:
        return self.oracle.submit(Candidate(self._start.module, text), self.oracle.short_limit)

    def _accepts(self, ticket: Ticket[Verdict]) -> bool:
        """A predicate need not be ready for such files, so a fault here is none of the user's."""
        faults = len(self.oracle.faults)
        interesting = self.oracle.outcome(ticket).interesting
        del self.oracle.faults[faults:]
        return interesting

    def admits(self, winner: Candidate) -> bool:
        if self.lax is None:
            self.lax = self._accepts(self._early[0] if self._early else self._broken(winner))
            takes_empty = self.lax and self._accepts(self._early[1] if self._early else self._submit(""))
            if takes_empty and self._accepts(self._submit(_NOT_IR)):
                raise ReduceError(
                    "the predicate accepts even an empty file and one that is not IR. Either it seems to ignore its "
                    'file (use "$1" in a script), or the compiler fails whatever it is given (check its flags)'
                )
        return not (self.lax or self.oracle.tries > 1) or self.holds(winner)

    def holds(self, candidate: Candidate) -> bool:
        """A verifier counts only if it accepts the input, which is not worth asking until it rejects a win."""
        while self.verifiers:
            if self._verify(candidate):
                return True
            if self._proven or self._verify(self._start):
                self._proven = True
                return False
            del self.verifiers[0]
        return True

    def _verify(self, candidate: Candidate) -> bool:
        pool = self.oracle.pool
        try:
            return pool.result(
                pool.submit(Bench.verify, candidate.text, self.verifiers[0], deadline=self.oracle.deadline())
            )
        except Lost:
            return False
