"""What a reduction gives back."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from reducer.events import Reason, Size
from reducer.toolchains.command import Compiler
from reducer.toolchains.failure import Failure

SUMMARY_VERSION = 1


class Step(NamedTuple):
    """One improvement."""

    seconds: float
    calls: int
    operations: int
    by: str
    tokens: int = 0


class SourceLine(NamedTuple):
    """A line of the program that some of the result came from."""

    place: str  # as `file:line`
    text: str  # empty where the file is not at hand
    operations: list[str]


class Release(NamedTuple):
    """It is another release of the compiler, under which the result was tried."""

    name: str  # as the user gave it
    version: str
    shows: bool | None  # whether the bug does; None where this release cannot judge
    reason: str

    @property
    def verdict(self) -> str:
        return {True: "shows the bug", False: "does not show it", None: f"cannot be judged: {self.reason}"}[self.shows]


@dataclass(frozen=True)
class Result:
    text: str
    data: bytes = field(repr=False)  # exactly what the predicate accepted
    before: Size
    after: Size
    calls: int
    seconds: float
    path: Path | None
    stopped: Reason
    bug: str  # what it shows, for a person to read
    predicates: list[str]  # the same, for `--predicate`
    compiler: Compiler | None  # after `isolate_pass`, the one that runs a single pass
    faults: int  # tests in which the predicate raised, died or hung
    first_fault: str
    rate: tuple[int, int] | None  # for a flaky predicate: in how many of how many runs the result showed the bug
    needs: list[str]
    steps: list[Step] = field(repr=False)
    calls_by_pass: dict[str, int] = field(repr=False)
    lines: list[int] = field(repr=False)  # of the input, whose operations survive
    locations: list[tuple[str, str]] = field(repr=False)
    failure: str = field(repr=False)  # what the compiler printed
    signature: Failure | None = field(default=None, repr=False)  # that candidates were held to
    good: Compiler | None = None  # kept in step with `compiler`
    sources: list[SourceLine] = field(default_factory=list, repr=False)
    report_check: str = ""  # what came of running the report's tests
    is_minimal: bool = False  # every single edit of it was tried, and lost
    unconfirmed: Path | None = None  # after an early stop, a smaller file that has passed only a short time limit
    inputs: str = ""  # that it is run on, where the predicate has any
    hot_frames: list[str] = field(default_factory=list)  # where its time or memory goes, from the pass inwards
    growth: str = ""  # with a report: what its cost grows with, and how
    releases: list[Release] = field(default_factory=list)

    def summary(self) -> dict[str, Any]:
        """As JSON."""
        left_out = ("data", "failure", "signature")
        return {
            "version": SUMMARY_VERSION,
            **{name: value for name, value in asdict(self).items() if name not in left_out},
            "path": self.path and str(self.path),
            "unconfirmed": self.unconfirmed and str(self.unconfirmed),
            "compiler": self.compiler and str(self.compiler),
            "good": self.good and str(self.good),
            "sources": [line._asdict() for line in self.sources],
            "releases": [release._asdict() for release in self.releases],
            "steps": [step._asdict() for step in self.steps],
        }


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. It carries the best confirmed result, if there is one yet."""

    def __init__(self, result: Result | None) -> None:
        self.result = result
