"""Run the passes over a module until none of their edits wins."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, islice
from typing import NamedTuple

from reducer.ir import Module
from reducer.oracle.halving import Chunking, sift
from reducer.oracle.oracle import Outcome
from reducer.passes.contract import Ladder, Pass, Tactic, Together
from reducer.rewrite import Edit
from reducer.search.journal import step
from reducer.search.parts import FEW
from reducer.search.search import LIKELY, UNLIKELY, Search

_BATCH = 256  # edits that are proposed at a time, since a large module has far more than will be tried


class Try(NamedTuple):
    edit: Edit
    bolder: tuple[Edit, ...] = ()  # they are taken to lose if this one does


class _Progress(NamedTuple):
    chunking: Chunking
    patience: float  # how many more tests may lose in a row
    is_done: bool = False


@step
def make_all(search: Search, by: str, edits: Iterable[Edit]) -> None:
    """Make as many of these edits as can be made. One that has been made already does nothing."""
    sift(edits, lambda some: search.moves_to(by, partial(search.smaller, by, some), chance=0.75))


@step
def run_passes(search: Search, passes: Sequence[Pass], patience: float, long_shots: float) -> bool:
    """Go round the passes until none wins, and tell whether any has. Each gives up after so many losses in a row."""
    start, done_with = search.current, dict[str, object]()
    while pending := [each for each in passes if done_with.get(each.name) is not search.current]:
        for each in pending:
            run_pass(search, each, long_shots if each.long_shot else patience)
            done_with[each.name] = search.current
    return search.current is not start


@step
def run_pass(search: Search, each: Pass, patience: float) -> bool:
    """Tell whether it has got to the end of its edits."""
    progress = _Progress(Chunking(is_bold=each.tactic is Tactic.BULK), patience)
    while not progress.is_done:
        before = search.current
        progress = _until_a_win(search, each, progress)
        if search.current is not before:
            progress = progress._replace(patience=patience)
    return progress.patience > 0


@step
def _until_a_win(search: Search, each: Pass, progress: _Progress) -> _Progress:
    chunking, patience, _ = progress
    batch = None if each.tactic is Tactic.BULK else max(_BATCH, 2 * chunking.streak)
    tries = search.once(lambda: list(islice(_untried(search, each), batch)))
    lost: list[Edit] = []
    outcome, first = Outcome.UNJUDGED, 0
    while first < len(tries) and outcome is not Outcome.WON and patience > 0:
        chunk = search.once(partial(_chunk, tries, first, chunking, each.tactic))
        make = partial(search.smaller, each.name, [one.edit for one in chunk])
        outcome = search.judge(each.name, make, _chance(search, each), guesses=each.guesses)
        chunking = chunking.after(len(chunk), outcome is Outcome.WON)
        if outcome is Outcome.WON or len(chunk) > 1:
            continue
        first += 1
        lost.append(chunk[0].edit)
        if outcome is Outcome.LOST:
            lost += chunk[0].bolder
            patience -= 1
    search.update(lost=search.state.lost.union(lost))
    return _Progress(chunking, patience, is_done=not tries or patience <= 0)


def _untried(search: Search, each: Pass) -> Iterator[Try]:
    lost = search.state.lost
    for edit in search.propose(each):
        if isinstance(edit, Ladder):
            rungs = tuple(rung for rung in edit.rungs if rung not in lost)
            yield from _climb(rungs, is_new=len(rungs) == len(edit.rungs))
        elif edit not in lost:
            yield Try(edit)


def _climb(rungs: tuple[Edit, ...], is_new: bool) -> Iterator[Try]:
    """Give the rungs that a bisection tries for as long as they lose. A new ladder's boldest comes first."""
    position = 0 if is_new else (len(rungs) - 1) // 2
    while 0 <= position < len(rungs):
        yield Try(rungs[position], rungs[:position])
        position += max(1, (len(rungs) - position) // 2)


def _kind(one: Try) -> Hashable:
    return getattr(one.edit, "kind", None)


def _chunk(tries: list[Try], first: int, chunking: Chunking, tactic: Tactic) -> list[Try]:
    left = tries[first:]
    if tactic is Tactic.LADDER:
        return left[:1]
    if tactic is Tactic.EACH:  # edits of one subject are alternatives, and the first is the boldest
        left = [next(alike) for _, alike in groupby(left, lambda one: getattr(one.edit, "subject", one.edit))]
    return left[: chunking.size(left, _kind)]


def _chance(search: Search, each: Pass) -> float:
    """Most of what is tried in bulk wins, and most of what is tried singly loses."""
    if search.state.is_sweeping:
        return UNLIKELY
    if tally := search.state.tallies.get(each.name):
        return min(LIKELY, max(UNLIKELY, tally.chance))
    return 0.75 if each.tactic is Tactic.BULK else 0.25


@step
def sweep(search: Search, passes: Sequence[Pass], patience: int) -> None:
    """Try every edit by itself, whatever it did before. If none wins and none is left out, the module is minimal."""
    start = search.current
    search.update(lost=frozenset(), is_sweeping=True)
    are_done = [run_pass(search, singly(each), patience) for each in passes]
    search.update(is_minimal=search.current is start and all(are_done), is_sweeping=False)


def singly(each: Pass) -> Pass:
    def propose(module: Module) -> Iterator[Edit]:
        for edit in each.propose(module):
            yield from edit.rungs if isinstance(edit, Ladder) else [edit]

    return each._replace(propose=propose, tactic=Tactic.EACH)


def wholly(each: Pass) -> Pass:
    """Fit a pass to a long row, whose units have to stay alike. Each try is dear, so only its first few are made."""

    def by_kind(module: Module) -> Iterator[Edit]:
        kinds: dict[Hashable, list[Edit]] = defaultdict(list)
        for edit in each.propose(module):
            kinds[getattr(edit, "kind", None)].append(edit)
        return (Together(tuple(edits)) for edits in kinds.values())

    propose, tactic = (by_kind, Tactic.EACH) if each.tactic is Tactic.BULK else (each.propose, each.tactic)
    return each._replace(propose=lambda module: islice(propose(module), FEW), tactic=tactic)
