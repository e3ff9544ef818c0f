"""What a pass is.

A pass looks at a module and yields edits. It changes nothing and tests nothing. An edit may break
the module in any way that `rewrite.repair` mends, and need not make it smaller: the search skips
candidates that are not.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol, runtime_checkable

from reducer.ir import Module, Op
from reducer.ir.twins import find_twins, twins_in_a_row
from reducer.rewrite import Edit, Rewriter

_LONGEST_QUOTE = 120  # characters


class Tactic(Enum):
    EACH = auto()  # one at a time, or several while most win; edits with the same `subject` are alternatives
    BULK = auto()  # all at once, halving on failure; edits with the same `kind` stay together longest
    LADDER = auto()  # each is a `Ladder`, to be searched for its lowest rung that holds


class Stage(Enum):
    STRUCTURE = auto()  # changes which operations there are
    DETAIL = auto()  # makes those that are left plainer
    TYPES = auto()  # late, because under a time limit these are the likeliest to be undone
    LAST_RESORT = auto()  # only where edits that had lost have won after all
    FINISH = auto()  # makes the text shorter in ways that would hide things from other passes


class Pass(NamedTuple):
    name: str
    propose: Callable[[Module], Iterable[Edit]]
    tactic: Tactic = Tactic.EACH
    stage: Stage = Stage.STRUCTURE
    summary: str = ""
    for_programs: bool = False  # only where the predicate runs the program
    guesses: bool = False  # its candidates may be invalid, so a verifier is asked before the predicate
    long_shot: bool = False  # after a long run of losses, only a sample of its edits is tried
    explicit: bool = False  # it works on the explicit syntax that the user's own tool prints and reads back


@runtime_checkable
class BringsPasses(Protocol):
    """A format with passes of its own."""

    @property
    def passes(self) -> Sequence[Pass]: ...


@runtime_checkable
class Telling(Protocol):
    """An edit that can say what the bug needs, if making it loses the bug."""

    def need(self, module: Module) -> str | None: ...


def code(text: str) -> str:
    """IR, quoted for a sentence."""
    printable = "".join(letter if letter.isprintable() and letter != "`" else " " for letter in text)
    return f"`{' '.join(printable.strip(', :').split())[:_LONGEST_QUOTE]}`"


@dataclass(frozen=True)
class Together:
    edits: tuple[Edit, ...]

    def apply(self, rewriter: Rewriter) -> None:
        for edit in self.edits:
            edit.apply(rewriter)


@dataclass(frozen=True)
class Ladder:
    """Alternatives, from the boldest to the mildest."""

    rungs: tuple[Edit, ...]

    def apply(self, rewriter: Rewriter) -> None:
        self.rungs[0].apply(rewriter)


def with_twins(module: Module, edits_for: Callable[[Op], Iterable[Edit]]) -> Iterator[Edit]:
    """Each operation's edits, users first: made in all its look-alikes at once, and then alone."""
    ops = list(reversed(module.index.ops.values()))
    for twins in (find_twins(module, far=True), find_twins(module), twins_in_a_row(module)):
        for op in ops:
            if (group := twins.get(op.id)) and op is group[-1]:
                yield from map(Together, zip(*map(edits_for, group), strict=False))
    for op in ops:
        yield from edits_for(op)
