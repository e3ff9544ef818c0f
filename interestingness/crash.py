"""`crash[:REGEX]`: the compiler fails as it does on the input, or with a message that matches."""

import re
from dataclasses import dataclass, replace
from typing import Self

from reducer import Case, Command, Failure, NotInteresting, Predicate, Run

_BAD_COMMAND = re.compile(
    r".*(?:Unknown command line argument|Too many positional|unknown (?:\w+ )?pass|not refer to a registered pass).*"
)


def _is_crash(run: Run) -> bool:
    failure = Failure.of(run)
    return any((failure.signal, failure.assertion, failure.in_pass, failure.frames, "LLVM ERROR" in run.stderr))


@dataclass
class Crash(Predicate):
    pattern: re.Pattern[str] | None = None
    failure: Failure | None = None  # until one is learned, any failure counts
    status: int = 0
    stage: str | None = None  # in which the input fails; later ones need not run
    symbolized: bool = False
    mere_error: bool = False

    @classmethod
    def parse(cls, argument: str) -> Self:
        return cls(re.compile(argument, re.M) if argument else None)

    def _run(self, case: Case) -> Run:
        slow = (
            replace(case.compiler, environment={}) if self.symbolized and isinstance(case.compiler, Command) else None
        )
        return case.run(slow, until=self.stage)

    def learn(self, case: Case) -> Self:
        run = case.run()
        if run.ok or run.stopped:
            raise NotInteresting(f"the compiler {run}")
        if not self.pattern and run.status > 0 and (refusal := _BAD_COMMAND.search(run.stderr)):
            raise NotInteresting(f"the compiler rejects its command line: {refusal[0].strip()}")
        learned = replace(self, stage=run.place[0] if run.place else None)
        if self.pattern:
            # Symbolizing a stack trace is slow, so it is off unless the pattern needs it.
            return learned if learned(case) else replace(learned, symbolized=True)
        return replace(learned, failure=Failure.of(run), status=run.status, mere_error=not _is_crash(run))

    def __call__(self, case: Case) -> bool:
        run = self._run(case)
        if run.ok or run.stopped:
            return False
        if self.pattern:
            case.note = f"{self.pattern.pattern!r} does not match; the compiler {run}"
            return bool(self.pattern.search(run.stderr) or self.pattern.search(run.stdout))
        return self.failure is None or (run.status == self.status and Failure.of(run) == self.failure)

    def doubt(self, case: Case, shows: bool) -> str:
        if not shows or self.pattern:
            return super().doubt(case, shows)
        if _is_crash(run := case.run()):
            return ""
        return f"the compiler refuses the file or the command. If that is the bug, state it with crash:REGEX. It {run}"

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return [f"{compiler} > /dev/null"]

    def specs(self) -> list[str]:
        if self.pattern:
            return [f"crash:{self.pattern.pattern}"]
        return [f"signature:{self.failure}" if self.failure else "crash"]

    def __str__(self) -> str:
        if self.pattern:
            return f"a failure that matches {self.pattern.pattern!r}"
        kind = "no crash, but an error (is the compiler too old for the file?)" if self.mere_error else "a crash"
        return kind if self.failure is None else f"{kind}: {self.failure or f'exit status {self.status}'}"
