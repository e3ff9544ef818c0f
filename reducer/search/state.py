"""The search's position: the module that it works on, and the best ones so far."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from reducer.ir.format import Unrepairable
from reducer.passes.contract import Pass
from reducer.passes.selection import Selection
from reducer.rewrite import Edit, Style, rewrite
from reducer.search.candidate import Candidate
from reducer.search.guard import Guard
from reducer.search.oracle import Oracle

Key = TypeVar("Key")
log = logging.getLogger(__name__)


class Search:
    def __init__(
        self, oracle: Oracle, start: Candidate, passes: Selection, on_best: Callable[[Candidate], None]
    ) -> None:
        self.oracle, self.passes = oracle, passes
        self.current = self.best = start
        self.style = Style()
        self.mishaps: dict[str, Exception] = {}  # the first error of each pass that had one
        self.guard: Guard | None = None
        self._on_best = on_best

    def propose(self, each: Pass) -> Iterator[Edit]:
        try:
            yield from each.propose(self.current.module)
        except Exception as error:
            self._skip(each.name, error)

    def build(self, edits: Sequence[Edit], style: Style | None = None) -> Candidate | None:
        try:
            module = rewrite(self.current.module, edits, style or self.style)
            if self.guard and not self.guard.is_worth_testing(module):
                return None
            return Candidate(module, str(module))
        except Unrepairable:
            return None
        except Exception as error:
            self._skip(self.oracle.activity, error)
            return None

    def _skip(self, name: str, error: Exception) -> None:
        """On syntax that nobody foresaw, one edit is a smaller loss than the reduction."""
        log.info("an edit of %s failed", name, exc_info=error)
        self.mishaps.setdefault(name, error)

    def smaller(self, edits: Sequence[Edit]) -> Candidate | None:
        candidate = self.build(edits)
        return candidate if candidate and candidate < self.current else None

    def accept(self, candidate: Candidate) -> None:
        """Narrowing may pass through a larger module, as sinks take the place of what is dropped."""
        self.current = candidate
        if candidate < self.best:
            self.best = candidate
            self._on_best(candidate)

    def moves_to(self, candidate: Candidate | None) -> bool:
        return bool(self.first([(True, candidate)]))

    def first(self, trials: Iterable[tuple[Key, Candidate | None]]) -> Key | None:
        """Move to the first interesting candidate, and give its key."""
        for key, winner in self.oracle.until_win(trials):
            if winner:
                self.accept(winner)
                return key
        return None
