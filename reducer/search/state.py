"""Where the search stands. A state never changes, so the search can go on from one in several ways at once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

from reducer.oracle.candidate import Candidate
from reducer.oracle.oracle import Oracle, Outcome
from reducer.passes.selection import Selection
from reducer.predicates.harness import Screen
from reducer.predicates.predicate import Predicate
from reducer.rewrite import Edit, Style
from reducer.search.guard import Guard, Interpreter
from reducer.toolchains.command import Compiler


@dataclass(frozen=True)
class Setting:
    """What stays the same through one reduction."""

    oracle: Oracle
    passes: Selection
    predicate: Predicate
    verifiers: Sequence[Compiler] = ()  # in order of trust
    printers: Sequence[tuple[Compiler, Compiler]] = ()  # into explicit syntax, and back into the usual one
    is_same_kind: Callable[[Candidate], bool] = lambda _: True  # of program as the input
    interpreter: Interpreter | None = None
    may_run_program: bool = False  # the predicate does not say that it does, but its commands could
    message: str = ""  # what the compiler printed for the input
    errors: dict[str, Exception] = field(default_factory=dict)  # the first of each pass that has raised one


class Win(NamedTuple):
    candidate: Candidate
    by: str
    guard: Guard | None = None  # as it was after this win


class Tally(NamedTuple):
    """How the candidates of one pass have fared."""

    won: int = 0
    lost: int = 0
    invalid: int = 0
    chance: float = 0  # that the next one wins, going by the last few

    def after(self, outcome: Outcome, expected: float) -> Tally:
        won, lost, invalid = (outcome is each for each in Outcome)
        return Tally(self.won + won, self.lost + lost, self.invalid + invalid, (2 * expected + won) / 3)


class Doubt(NamedTuple):
    """How often a test has to be made before it is believed."""

    tries: int = 1  # a candidate has lost only after so many misses
    hits: int = 1  # and has won only after so many hits in a row
    rate: tuple[int, int] | None = None  # of a flaky predicate: so many hits in so many runs


class Respelling(NamedTuple):
    """The search works on another spelling of the module than the predicate gets."""

    screen: Screen
    tested: Callable[[Candidate], Candidate]  # gives a winner as the predicate got it


class State(NamedTuple):
    current: Candidate  # it may be larger than the best, since narrowing adds sinks in the place of what it drops
    winners: tuple[Win, ...]  # the input, and then ever smaller winners
    style: Style = Style()
    is_probed: bool = False  # the style has been fitted to the bug
    guard: Guard | None = None  # only for a program that is run
    doubt: Doubt = Doubt()
    is_lax: bool | None = None  # the predicate accepts broken files; None until that is known
    verifiers: tuple[Compiler, ...] | None = None  # the one that can read such files, if any; None until that is known
    lost: frozenset[Edit] = frozenset()  # by themselves, on this module or an earlier one
    barred: frozenset[str] = frozenset()  # passes that would undo what was found to be needed
    alike_units: int = 0  # a candidate has to keep so many
    tallies: Mapping[str, Tally] = MappingProxyType({})
    respelling: Respelling | None = None
    is_sweeping: bool = False
    is_minimal: bool = False  # every single edit of the best has been tried, and has lost
    notes: tuple[str, ...] = ()  # for the user

    @classmethod
    def at(cls, start: Candidate) -> State:
        return cls(start, (Win(start, ""),))

    @property
    def best(self) -> Candidate:
        return self.winners[-1].candidate

    @property
    def tests(self) -> int:
        return sum(tally.won + tally.lost for tally in self.tallies.values())
