"""What a pass is.

A pass looks at a module and yields edits. It changes nothing and tests nothing. An edit may break
the module in any way that `rewrite.repair` mends, and need not make it smaller: the search skips
candidates that are not.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from reducer.ir import Module, Op
from reducer.ir.twins import find_twins
from reducer.rewrite import Edit, Rewriter


class Tactic(Enum):
    EACH = auto()  # one at a time
    BULK = auto()  # all at once, halving on failure
    LADDER = auto()  # each is a `Ladder`, to be searched for its lowest rung that holds


class Stage(Enum):
    STRUCTURE = auto()  # changes which operations there are
    DETAIL = auto()  # makes those that are left plainer
    TYPES = auto()  # last, because under a time limit these are the likeliest to be undone


class Pass(NamedTuple):
    name: str
    propose: Callable[[Module], Iterable[Edit]]
    tactic: Tactic = Tactic.EACH
    stage: Stage = Stage.STRUCTURE
    summary: str = ""
    for_programs: bool = False  # only where the predicate runs the program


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
    for twins in (find_twins(module, far=True), find_twins(module)):
        for op in ops:
            if (group := twins.get(op.id)) and op is group[-1]:
                yield from map(Together, zip(*map(edits_for, group), strict=False))
    for op in ops:
        yield from edits_for(op)
