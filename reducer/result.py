"""What a reduction gives back."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

from reducer.events import Size
from reducer.toolchains.command import Compiler

Reason = Literal["finished", "time", "calls", "cancelled", "interrupted"]
SUMMARY_VERSION = 1


class Step(NamedTuple):
    """One improvement."""

    seconds: float
    calls: int
    operations: int
    by: str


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

    def summary(self) -> dict[str, Any]:
        """As JSON."""
        left_out = ("data", "failure")
        return {
            "version": SUMMARY_VERSION,
            **{name: value for name, value in asdict(self).items() if name not in left_out},
            "path": self.path and str(self.path),
            "compiler": self.compiler and str(self.compiler),
            "steps": [step._asdict() for step in self.steps],
        }


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. It carries the best confirmed result, if there is one yet."""

    def __init__(self, result: Result | None) -> None:
        self.result = result
