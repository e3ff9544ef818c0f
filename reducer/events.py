"""What the engine tells its listener. The progress bar and an embedding program hear the same."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Reason = Literal["finished", "time", "calls", "cancelled", "interrupted"]  # why a reduction ended


@dataclass(frozen=True)
class Size:
    operations: int
    bytes: int
    tokens: int = 0

    def __str__(self) -> str:
        return f"{self.operations:,} operations, {self.tokens:,} tokens, {self.bytes:,} bytes"


@dataclass(frozen=True)
class Started:
    """The input is interesting."""

    size: Size
    predicate: str  # with what it learned from the input


@dataclass(frozen=True)
class Progress:
    calls: int
    activity: str  # the pass or step whose test is awaited
    limit: float | None = None  # of that test, in CPU seconds
    cpu: float = 0  # that it has used so far


@dataclass(frozen=True)
class Improved:
    size: Size
    text: str
    confirmed: bool  # or it has passed only a short time limit
    path: Path | None


@dataclass(frozen=True)
class Notice:
    message: str


@dataclass(frozen=True)
class Sorted:
    """How far `triage` has come with testing the files."""

    done: int
    files: int
    groups: int


Event = Started | Progress | Improved | Notice | Sorted
Listener = Callable[[Event], None]
