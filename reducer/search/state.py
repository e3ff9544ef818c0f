"""The search's position: the module that it works on, and the best ones so far."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from reducer.formats.base import Unrepairable
from reducer.rewrite import Edit, Style, rewrite
from reducer.search.candidate import Candidate
from reducer.search.oracle import Oracle

Key = TypeVar("Key")


class Search:
    def __init__(self, oracle: Oracle, start: Candidate, on_best: Callable[[Candidate], None]) -> None:
        self.oracle = oracle
        self.current = self.best = start
        self.style = Style()
        self._on_best = on_best

    def build(self, edits: Sequence[Edit], style: Style | None = None) -> Candidate | None:
        try:
            module = rewrite(self.current.module, edits, style or self.style)
        except Unrepairable:
            return None
        return Candidate(module, str(module))

    def smaller(self, edits: Sequence[Edit]) -> Candidate | None:
        candidate = self.build(edits)
        return candidate if candidate and candidate < self.current else None

    def accept(self, candidate: Candidate) -> None:
        """Narrowing may pass through a larger module, as sinks take the place of what is dropped."""
        self.current = candidate
        if candidate < self.best:
            self.best = candidate
            self._on_best(candidate)

    def first(self, trials: Iterable[tuple[Key, Candidate | None]]) -> Key | None:
        """Move to the first interesting candidate, and give its key."""
        for key, winner in self.oracle.until_win(trials):
            if winner:
                self.accept(winner)
                return key
        return None
