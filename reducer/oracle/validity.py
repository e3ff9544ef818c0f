"""Keep invalid files from the result, where a loose predicate would take them, and from a costly predicate."""

from collections import Counter
from collections.abc import Sequence

from reducer.errors import AcceptsAnything
from reducer.execution.pool import Ticket
from reducer.oracle.candidate import Candidate
from reducer.oracle.oracle import Oracle
from reducer.predicates.harness import Harness, Screen, Verdict
from reducer.toolchains.command import Compiler

_STEP = "check the predicate"
_NOT_IR = "this is not IR\n"
_TRUSTED = 4  # valid candidates and no invalid one, after which a pass is not screened
_SMALL = 20_000  # characters; the first round then has only one candidate
_DEAR_TO_VERIFY = 2000  # operations


class Validity:
    def __init__(self, oracle: Oracle, start: Candidate, verifiers: Sequence[Compiler]) -> None:
        self.oracle, self._start = oracle, start
        self.verifiers = list(verifiers)  # the first is in use
        self.lax: bool | None = None  # whether the predicate takes broken files; if not, it is its own verifier
        self._proven = False  # the verifier in use can read such files
        self._valid: Counter[str] = Counter()  # screened candidates, by pass
        self._erring: set[str] = set()
        self._verified: set[bytes] = set()  # winners that a worker has shown to the verifier
        # With workers to spare this takes no round of its own. A winner is cheaper to ask about, though.
        has_spare = oracle.width > (1 if len(start.text) < _SMALL else 2) and not oracle.budget.counts_calls
        self._early = self._broken(start) if has_spare else None
        self._early_empty = self._submit("") if has_spare and oracle.width > 3 else None

    @property
    def early_tests(self) -> int:
        """Those that run beside the first candidates."""
        return bool(self._early) + bool(self._early_empty) if len(self.oracle.verdicts) < 2 else 0

    def _broken(self, candidate: Candidate) -> Ticket[Verdict]:
        return self._submit(candidate.text + candidate.format.broken)

    def _submit(self, text: str) -> Ticket[Verdict]:
        return self.oracle.submit(_STEP, Candidate.unread(self._start.format, text, 0), self.oracle.repeat_limit)

    def _accepts(self, ticket: Ticket[Verdict]) -> bool:
        """A predicate need not be ready for such files, so a fault here is none of the user's."""
        faults = len(self.oracle.faults)
        interesting = self.oracle.outcome(ticket).interesting
        del self.oracle.faults[faults:]
        return interesting

    def admits(self, winner: Candidate) -> bool:
        if self.lax is None:
            self.lax = self._accepts(self._early or self._broken(winner))
            if (
                self.lax
                and self._accepts(self._early_empty or self._submit(""))
                and self._accepts(self._submit(_NOT_IR))
            ):
                raise AcceptsAnything(
                    "the predicate accepts even an empty file and one that is not IR. Either it seems to ignore its "
                    'file (use "$1" in a script), or the compiler fails whatever it is given (check its flags)'
                )
        return not (self.lax or self.oracle.tries > 1) or winner.digest in self._verified or self.holds(winner)

    def holds(self, candidate: Candidate) -> bool:
        """A verifier counts only if it accepts the input, which is not worth asking until it rejects a win."""
        while self.verifiers:
            if self._verify(candidate):
                self._proven = True
                return True
            if self._proven or (candidate is not self._start and self._verify(self._start)):
                self._proven = True
                return False
            del self.verifiers[0]
        return True

    def _verify(self, candidate: Candidate) -> bool:
        oracle = self.oracle
        ticket = oracle.pool.submit(Harness.verify, candidate.text, self.verifiers[0], deadline=oracle.deadline())
        return oracle.wait(ticket).outcome is True

    def screen(self, candidate: Candidate, by: str, is_guess: bool) -> Screen | None:
        """The verifier to ask first, where the candidate is at all likely to be invalid."""
        format_ = candidate.format
        untried = not format_.exact and self._valid[by] < _TRUSTED and candidate.operations < _DEAR_TO_VERIFY
        if not format_.structured or not (is_guess or untried or by in self._erring):
            return Screen(self.verifiers[0], winners_only=True) if self.lax and self._proven else None
        if not self._proven:
            self.holds(candidate)
        return Screen(self.verifiers[0]) if self.verifiers else None

    def learn(self, by: str, candidate: Candidate, screened: Verdict, screen: Screen) -> None:
        if screened.interesting and self._proven and screen.verifier is self.verifiers[0]:
            self._verified.add(candidate.digest)
        if screen.winners_only:
            return
        if screened.invalid:
            self._erring.add(by)
        else:
            self._valid[by] += 1
