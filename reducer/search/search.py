"""What every step of the search does: build a candidate, judge it, and move to it.

`ask` is one test. `believed` repeats it as far as the predicate is in doubt. `judge` adds the guard and the verifier,
and `holds`, `moves_to` and `first` are short for it. `shows` tests a winner once more, whatever is known of it.
"""

import logging
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

from reducer.errors import AcceptsAnything
from reducer.ir.format import Unrepairable
from reducer.ir.twins import longest_row
from reducer.oracle.candidate import Candidate
from reducer.oracle.oracle import PROBE, Outcome, Question
from reducer.passes.contract import Pass
from reducer.predicates.harness import Screen, Verdict
from reducer.rewrite import Edit, Style, rewrite
from reducer.search.journal import Entry, Journaled, step
from reducer.search.parts import MANY
from reducer.search.state import Setting, State, Tally, Win
from reducer.toolchains.command import Compiler

Make = Callable[[], Candidate | None]
log = logging.getLogger(__name__)
LIKELY, UNLIKELY = 0.97, 0.03  # the chances of an answer that is all but known
LARGE = 1000  # operations; to build or verify such a candidate takes about as long as to test it
_TRUSTED = 4  # valid candidates, and no invalid one, after which a pass needs no verifier


class Search(Journaled):
    def __init__(self, setting: Setting, state: State, journal: list[Entry], is_certain: bool) -> None:
        super().__init__(setting.oracle, state, journal, is_certain)
        self.setting, self.passes = setting, setting.passes

    @property
    def current(self) -> Candidate:
        return self.state.current

    @property
    def style(self) -> Style:
        return self.state.style

    def update(self, **changes: Any) -> None:
        self.state = self.state._replace(**changes)

    def say(self, note: str) -> None:
        self.update(notes=(*self.state.notes, note))

    def accept(self, winner: Candidate, by: str) -> None:
        respelling = self.state.respelling
        tested = self.for_certain(partial(respelling.tested, winner)) if respelling else winner
        if self.once(lambda: tested < self.state.best):
            self.update(winners=(*self.state.winners, Win(tested, by, self.state.guard)), is_minimal=False)
        self.update(current=winner)

    def step_back(self, position: int) -> None:
        """Give up the winners after the one at this position, and what was learned on the way to them."""
        winners = self.state.winners[: position + 1]
        self.update(winners=winners, current=winners[-1].candidate, lost=frozenset(), is_minimal=False)
        self.update(guard=winners[-1].guard or self.state.guard)

    def return_to_best(self) -> None:
        self.update(current=self.state.best)

    def propose(self, each: Pass) -> Iterator[Edit]:
        try:
            yield from each.propose(self.current.module)
        except Exception as error:
            self._skip(each.name, error)

    def build(
        self, by: str, edits: Sequence[Edit], style: Style | None = None, start: Candidate | None = None
    ) -> Candidate | None:
        self.oracle.budget.check()
        start, style = start or self.current, style or self.style
        try:
            module = rewrite(start.module, edits, style)
            if self.oracle.short and len(module.stands_for) > MANY:  # so many arguments could be a stall of their own
                module = rewrite(start.module, edits, replace(style, shares_arguments=True))
            return start.edited(module)
        except Unrepairable:
            return None
        except Exception as error:
            self._skip(by, error)
            return None

    def _skip(self, name: str, error: Exception) -> None:
        """On syntax that nobody foresaw, one edit is a smaller loss than the reduction."""
        log.info("an edit of %s failed", name, exc_info=error)
        self.setting.errors.setdefault(name, error)

    def smaller(self, by: str, edits: Sequence[Edit]) -> Candidate | None:
        candidate = self.build(by, edits)
        if candidate and self.state.respelling and candidate.tokens >= self.current.tokens:
            return None  # a finer gain would not outlast the reprinting
        return candidate if candidate and candidate.text != self.current.text and candidate < self.current else None

    def holds(self, by: str, make: Make, chance: float = 0.5) -> bool:
        """Test a candidate, and stay where the search is."""
        return self.judge(by, make, chance, moves=False) is Outcome.WON

    def moves_to(self, by: str, make: Make, chance: float = 0.5) -> bool:
        return self.judge(by, make, chance) is Outcome.WON

    def first[T](self, by: str, options: Iterable[T], make: Callable[[T], Candidate | None]) -> T | None:
        """Move to the first option whose candidate wins, and give that option."""
        return next((option for option in options if self.moves_to(by, partial(make, option))), None)

    @step
    def judge(
        self, by: str, make: Make, chance: float, moves: bool = True, guesses: bool = False, limit: float | None = None
    ) -> Outcome:
        """Put a candidate through every check. One from a pass that `guesses` goes to a verifier first."""
        if not (candidate := self.once(partial(self._worth_testing, make))):
            return Outcome.UNJUDGED
        outcome = self.believed(Question(candidate, by, chance, limit, screen=self._screen(by, candidate, guesses)))
        self.update(tallies={**self.state.tallies, by: self.state.tallies.get(by, Tally()).after(outcome, chance)})
        if outcome is not Outcome.WON:
            return outcome
        if guard := self.state.guard:
            once = self.once if guard.is_quick else self.for_certain
            if not (guard := once(partial(guard.after, candidate))):
                return Outcome.UNJUDGED
        if self.state.is_lax is None:
            self._probe_the_predicate(candidate)
            if self.state.is_lax and not self.is_valid(candidate):
                self.for_certain(partial(self.oracle.remember, candidate, Verdict(False, invalid=True)))
                return Outcome.UNJUDGED
        if moves:
            self.update(guard=guard)
            self.accept(self.as_run(candidate), by)
        return outcome

    def as_run(self, winner: Candidate) -> Candidate:
        """The predicate may have found other inputs than it was given, such as the sizes that buffers need."""
        if not (invocation := winner.invocation) or not invocation.inputs:
            return winner

        def revised() -> Candidate:
            verdict = self.oracle.verdict_on(winner)
            assert verdict
            found = winner.with_invocation(invocation._replace(inputs=verdict.inputs or invocation.inputs))
            found.tested = winner.tested
            self.oracle.remember(found, verdict)
            return found

        return self.for_certain(revised)

    def _worth_testing(self, make: Make) -> Candidate | None:
        candidate, guard = make(), self.state.guard
        if not candidate or not self.setting.is_same_kind(candidate):
            return None
        if self.state.alike_units and len(longest_row(candidate.module)) < self.state.alike_units:
            return None
        return candidate if not guard or guard.is_worth_testing(candidate) else None

    def believed(self, question: Question) -> Outcome:
        """Ask as often as the doubt about the predicate calls for."""
        doubt, outcome = self.state.doubt, self.ask(question)
        for attempt in range(1, doubt.tries):
            if outcome is Outcome.LOST:
                outcome = self.ask(question._replace(attempt=("try", attempt), chance=question.chance / 2**attempt))
        if outcome is Outcome.WON and not self.always_shows(question.candidate, doubt.hits - 1, "again"):
            return Outcome.LOST
        return outcome

    def shows(self, candidate: Candidate, attempt: Hashable) -> bool:
        """Test a winner afresh. A script is then given all the time that it takes."""
        limit, respelling = self.oracle.unhurried, self.state.respelling
        question = Question(candidate, "retest", LIKELY, limit, attempt, respelling.screen if respelling else None)
        return self.ask(question) is Outcome.WON

    def always_shows(self, candidate: Candidate, runs: int, purpose: str) -> bool:
        return all(self.shows(candidate, (purpose, run)) for run in range(runs))

    def _screen(self, by: str, candidate: Candidate, guesses: bool) -> Screen | None:
        """Choose a verifier to ask before the predicate, or afterwards if that would accept a broken file."""
        state, format_ = self.state, candidate.format
        if state.respelling:
            return state.respelling.screen
        tally = state.tallies.get(by, Tally())
        is_untried = not format_.exact and tally.won + tally.lost < _TRUSTED and candidate.operations < 2 * LARGE
        comes_first = guesses or is_untried or tally.invalid > 0
        if not format_.structured or not (comes_first or state.is_lax or state.doubt.tries > 1):
            return None
        verifier = self.verifier()
        return Screen(verifier, winners_only=not comes_first) if verifier else None

    def verifier(self) -> Compiler | None:
        """Give the first verifier that can read such files. A winner is quicker to try it on than the input."""

        def choose() -> None:
            files = dict.fromkeys([self.state.best, self.state.winners[0].candidate])
            able = (each for each in self.setting.verifiers if any(self.oracle.verifies(file, each) for file in files))
            self.update(verifiers=tuple(islice(able, 1)))

        if self.state.verifiers is None:
            self.for_certain(choose)
        return next(iter(self.state.verifiers or ()), None)

    def is_valid(self, candidate: Candidate) -> bool:
        verifier = self.verifier()
        return not verifier or self.for_certain(partial(self.oracle.verifies, candidate, verifier))

    def _probe_the_predicate(self, winner: Candidate) -> None:
        """Find out whether it accepts a broken file, and if so whether it looks at its file at all."""

        def accepts(text: str) -> bool:
            file = Candidate.unread(winner.format, text, 0, winner.invocation)
            return self.ask(Question(file, PROBE, UNLIKELY, self.oracle.unhurried)) is Outcome.WON

        self.update(is_lax=accepts(winner.text + winner.format.broken))
        if self.state.is_lax and accepts("") and accepts("this is not IR\n"):
            self.for_certain(_refuse)


def _refuse() -> None:
    raise AcceptsAnything(
        "the predicate accepts even an empty file and one that is not IR. Either it seems to ignore its "
        'file (use "$1" in a script), or the compiler fails whatever it is given (check its flags)'
    )
