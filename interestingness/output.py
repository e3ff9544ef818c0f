"""`output:REGEX`: the compiler succeeds, and what it prints or writes matches."""

import re
import shlex
from typing import Self

from reducer import Case, Predicate, Run


def quoted(pattern: re.Pattern[str]) -> str:
    """On one line, with its backslashes as the user typed them."""
    return repr(pattern.pattern).replace("\\\\", "\\")


class Output(Predicate):
    is_stateless = reads_output = True

    def __init__(self, pattern: str) -> None:
        if not pattern:
            raise ValueError("expected a pattern, as in output:REGEX")
        self.pattern = re.compile(pattern, re.M)

    @classmethod
    def parse(cls, argument: str) -> Self:
        return cls(argument)

    def __call__(self, case: Case) -> bool:
        run = case.run()
        if run.ok:
            case.note = f"the compiler's output does not match {quoted(self.pattern)}"
        elif self.pattern.search(run.stderr):
            case.note = f"the compiler prints that, but {str(run).splitlines()[0]}: for a failure, use crash:REGEX"
        return run.ok and any(map(self.pattern.search, (run.output, run.stderr)))

    def empty_output(self, run: Run) -> str:
        return "" if run.stderr.strip() else super().empty_output(run)

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return [
            f"{compiler} > %t 2>&1",
            f"! grep -qzP {shlex.quote('(?m)' + self.pattern.pattern.replace('%', '%%'))} %t",
        ]

    def __str__(self) -> str:
        return f"output that matches {quoted(self.pattern)}"
