"""`crash[:REGEX]`: the compiler fails as it does on the input, or with a message that matches."""

import re
from dataclasses import dataclass, replace
from typing import Self

from interestingness.output import quoted
from interestingness.same_failure import SameFailure
from reducer import BadCommand, Case, Command, Failure, NotInteresting, Predicate, Run, Unreadable

_STATE_IT = "If that is the bug, state it with -p crash:REGEX"


def _is_crash(run: Run) -> bool:
    return Failure.of(run).is_fatal(run.stderr)


@dataclass
class Crash(Predicate):
    is_stateless = True

    pattern: re.Pattern[str] | None = None
    same: SameFailure | None = None  # until one is learned, any failure counts
    status: int = 0
    stage: str | None = None  # in which the input fails; later ones need not run
    symbolized: bool = False
    is_crash: bool = True  # or an error that the compiler reports in good order

    @classmethod
    def parse(cls, argument: str) -> Self:
        return cls(re.compile(argument, re.M) if argument else None)

    def _run(self, case: Case) -> Run:
        symbolizing = case.compiler.symbolizing() if self.symbolized and isinstance(case.compiler, Command) else None
        return case.run(symbolizing, until=self.stage)

    def learn(self, case: Case) -> Self:
        run = case.run()
        if run.ok or run.stopped:
            raise NotInteresting(f"the compiler {run}")
        learned = replace(self, stage=run.place[0] if run.place else None)
        if self.pattern:
            # Symbolizing a stack trace is slow, so it is off unless the pattern needs it.
            return learned if learned(case) else replace(learned, symbolized=True)
        if fault := _fault_in_the_set_up(case, run):
            raise BadCommand(f"{fault}\n{_STATE_IT}")
        if refusal := _refusal(case, run):
            raise Unreadable(f"{refusal}\n{_STATE_IT}")
        return replace(learned, same=SameFailure.learn(case, run), status=run.status, is_crash=_is_crash(run))

    def __call__(self, case: Case) -> bool:
        run = self._run(case)
        if run.ok or run.stopped:
            return False
        if self.pattern:
            case.note = f"{quoted(self.pattern)} does not match; the compiler {run}"
            return bool(self.pattern.search(run.stderr) or self.pattern.search(run.stdout))
        return not self.same or (run.status == self.status and self.same.holds(case, run))

    def signature(self) -> Failure | None:
        return self.same.failure if self.same else None

    def doubt(self, case: Case, shows: bool) -> str:
        if shows or self.pattern or (run := case.run()).status == 0:
            return super().doubt(case, shows)
        if refusal := _fault_in_the_set_up(case, run) or _refusal(case, run):
            return f"{refusal}\n{_STATE_IT}"
        return super().doubt(case, shows)

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return [f"{compiler} > /dev/null"]

    def specs(self) -> list[str]:
        if self.pattern:
            return [f"crash:{self.pattern.pattern}"]
        return [f"signature:{failure}" if (failure := self.signature()) else "crash"]

    def __str__(self) -> str:
        if self.pattern:
            return f"a failure that matches {quoted(self.pattern)}"
        kind = "a crash" if self.is_crash else "an error"
        return f"{kind}: {self.same.failure or f'exit status {self.status}'}" if self.same else kind


def _refusal(case: Case, run: Run) -> str:
    return "" if _is_crash(run) else case.refusal(run)


def _fault_in_the_set_up(case: Case, run: Run) -> str:
    control = case.control()
    if not control or control.status != run.status or Failure.of(control) != Failure.of(run):
        return ""
    said = f"the compiler fails in the same way on a trivial healthy file, so check its set-up and command: it {run}"
    return _refusal(case, run) or said
