"""In which groups a pass's edits are tried. Each tactic is a queue that learns from verdicts."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby, islice

from reducer.oracle.halving import Bisection, Halving
from reducer.passes.contract import Ladder, Pass, Tactic
from reducer.rewrite import Edit

Group = tuple[Edit, ...]
_BOLDNESS = 0.7  # of the edits that win for each that loses: so many at a time win half of the time
_MEMORY = 0.8  # how much the older verdicts still count after a new one
_LARGEST_GROUP = 1 << 14  # look-alike edits can all win at once, with one and the same candidate
_LOSSES_IN_A_ROW = 40  # that a long shot is allowed; a file of a readable size has no more edits than that
_HOPELESS = 3  # invalid guesses of one kind, and no valid one, after which the kind is given up


def _kind(edit: Edit) -> Hashable:
    return getattr(edit, "kind", None)


def _one_for_each_subject(edits: Iterable[Edit]) -> Iterator[Edit]:
    """Edits of the same `subject` are alternatives, and the first is the boldest."""
    return (next(alike) for _, alike in groupby(edits, lambda edit: getattr(edit, "subject", edit)))


class Queue:
    """One edit at a time. Where most win, several: a long run of wins then costs its logarithm."""

    def __init__(self, of: Pass, propose: Callable[[], Iterable[Edit]], failed: set[Edit]) -> None:
        self.of, self._propose, self._failed = of, propose, failed
        self._edits: Iterator[Edit] | None = None
        self._won = self._lost = 0.0  # edits
        self._suspects = 0  # of the first so many, one has spoiled a group
        self._losses = 0  # in a row
        self.allowance = _LOSSES_IN_A_ROW

    def restart(self) -> None:
        """The module has changed."""
        self._edits = None

    def _untried(self) -> Iterator[Edit]:
        return (edit for edit in self._propose() if edit not in self._failed)

    def take(self) -> Group:
        """Empty when there is nothing to try, until a verdict comes or the module changes."""
        if self._edits is None:
            self._edits = self._untried()
            size = self._suspects // 2 if self._suspects else int(_BOLDNESS * self._won / (self._lost + 1))
            if size > 1:
                return tuple(islice(_one_for_each_subject(self._untried()), min(size, _LARGEST_GROUP)))
        # Each loss past the allowance passes over twice as many edits.
        if self.of.long_shot and self._losses > self.allowance:
            self._failed.update(islice(self._edits, 2 ** (self._losses - self.allowance)))
        return tuple(islice(self._edits, 1))

    def put_back(self, group: Group) -> None:
        """It was given up untested, and the module is about to change."""

    def speculate(self) -> bool:
        """For idle workers: whether there is more to try, supposing that what is under test will lose."""
        return False

    def settle(self, group: Group, won: bool, was_tested: bool) -> None:
        if not won and len(group) == 1:
            self._failed.add(group[0])
        if won:
            self._won, self._lost = self._won + len(group), _MEMORY * self._lost
            self._suspects, self._losses = max(0, self._suspects - len(group)), 0
        elif len(group) > 1:
            self._suspects, self._edits = len(group), None
        elif was_tested:
            self._suspects = 0
            self._losses += 1
            self._won, self._lost = _MEMORY * self._won, _MEMORY * self._lost + 1


class _Bulk(Queue):
    def __init__(self, of: Pass, propose: Callable[[], Iterable[Edit]], failed: set[Edit]) -> None:
        super().__init__(of, propose, failed)
        self._halving: Halving[Edit] = Halving(())
        self._fresh: dict[Edit, Edit] | None = None  # equal edits, as proposed for the module of now
        self._chunks: dict[Group, Group] = {}  # under test, each with what the halving knows it as
        self._losses_of: Counter[Hashable] = Counter()  # in a row, by kind
        self._sound_kinds: set[Hashable] = set()
        self._rejections: Counter[Hashable] = Counter()

    def restart(self) -> None:
        self._fresh = None

    def take(self) -> Group:
        if self._fresh is None:
            self._fresh = {edit: edit for edit in self._untried()}
            self._unseen = dict.fromkeys(self._fresh)
        while True:
            if not self._halving:
                if self._chunks or not (unseen := [edit for edit in self._unseen if edit not in self._failed]):
                    return ()
                self._halving = Halving(unseen, _kind)
            chunk = self._halving.take()
            for edit in chunk:
                self._unseen.pop(edit, None)
            group = tuple(self._fresh[edit] for edit in chunk if edit in self._fresh and edit not in self._failed)
            if group and group not in self._chunks:
                self._chunks[group] = chunk
                return group
            self._halving.settle(chunk, won=True)  # nothing in it is left to try, so it is not split

    def put_back(self, group: Group) -> None:
        self._halving.put_back(self._chunks.pop(group))

    def speculate(self) -> bool:
        return self._halving.speculate()

    def settle(self, group: Group, won: bool, was_tested: bool) -> None:
        self._halving.settle(self._chunks.pop(group), won)
        kinds = {_kind(edit) for edit in group}
        if was_tested:
            self._sound_kinds |= kinds
        if self.of.long_shot and len(kinds) == 1:
            (kind,) = kinds
            self._losses_of[kind] = 0 if won else self._losses_of[kind] + 1
            if self._losses_of[kind] > _LOSSES_IN_A_ROW:
                self._give_up(kind)
        if won or len(group) > 1:
            return
        self._failed.add(group[0])
        if self.of.guesses and (kind := _kind(group[0])) and kind not in self._sound_kinds:
            self._rejections[kind] += 1
            if self._rejections[kind] >= _HOPELESS:
                self._give_up(kind)

    def _give_up(self, kind: Hashable) -> None:
        self._failed.update(edit for edit in self._fresh or () if _kind(edit) == kind)


class _Ladders(Queue):
    """The boldest rung first. After that bisect, unless a win costs a whole time limit and a loss does not."""

    def __init__(self, of: Pass, propose: Callable[[], Iterable[Edit]], failed: set[Edit], bisects: bool) -> None:
        super().__init__(of, propose, failed)
        self._bisects = bisects
        self._ladders: list[Group] | None = None
        self._taken: set[Edit] = set()
        self._speculates = False

    def restart(self) -> None:
        self._ladders, self._speculates = None, False
        self._taken.clear()

    def take(self) -> Group:
        if self._ladders is None:
            self._ladders = [edit.rungs if isinstance(edit, Ladder) else (edit,) for edit in self._propose()]
        for rungs in self._ladders:
            open_ = [rung for rung in rungs if rung not in self._failed and rung not in self._taken]
            if open_ and (self._speculates or self._taken.isdisjoint(rungs)):
                bisects = self._bisects and open_[0] is not rungs[0]
                rung = open_[Bisection(-1, len(open_)).probes()[0] if bisects else 0]
                self._taken.add(rung)
                return (rung,)
        return ()

    def speculate(self) -> bool:
        was, self._speculates = self._speculates, True
        return not was

    def settle(self, group: Group, won: bool, was_tested: bool) -> None:
        (rung,) = group
        self._taken.discard(rung)
        if not won:
            self._failed.add(rung)
        if not won and was_tested:  # then the bolder ones would fail too
            for rungs in (rungs for rungs in self._ladders or () if rung in rungs):
                self._failed.update(rungs[: rungs.index(rung)])


def queue_for(of: Pass, propose: Callable[[], Iterable[Edit]], failed: set[Edit], wins_are_dear: bool) -> Queue:
    if of.tactic is Tactic.LADDER:
        return _Ladders(of, propose, failed, bisects=not wins_are_dear)
    return _Bulk(of, propose, failed) if of.tactic is Tactic.BULK else Queue(of, propose, failed)
