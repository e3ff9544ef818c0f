"""What the engine tells its listener. The progress bar and an embedding program hear the same."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Size:
    operations: int
    bytes: int

    def __str__(self) -> str:
        return f"{self.operations:,} operations, {self.bytes:,} bytes"


@dataclass(frozen=True)
class Started:
    """The input is interesting."""

    size: Size
    predicate: str  # with what it learned from the input


@dataclass(frozen=True)
class Progress:
    calls: int
    activity: str


@dataclass(frozen=True)
class Improved:
    size: Size
    text: str
    confirmed: bool  # or it has passed only a short time limit
    path: Path | None


@dataclass(frozen=True)
class Notice:
    message: str


Event = Started | Progress | Improved | Notice
Listener = Callable[[Event], None]
