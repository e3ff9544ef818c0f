"""`miscompile` for a file with no `main`: some call of a function is defined, and the compiled code gets it wrong."""

import shlex
from dataclasses import dataclass, field, replace

from reducer import (
    CallJudge,
    Case,
    Command,
    Finding,
    Leads,
    NoCode,
    NotInteresting,
    Predicate,
    Showing,
    lowering_to_llvm,
)

_DRIVER, _EXPECTED = "driver.ll", "expected.txt"
# Calls of each function, and steps for them all. A candidate needs fewer, as it has a known call to go by.
_FOR_THE_INPUT, _FOR_A_CANDIDATE = (400, 1_000_000), (80, 30_000)
_CANNOT_JUDGE = "cannot judge: "


@dataclass(frozen=True)
class MiscompiledCall(Predicate):
    found: Finding | None = None
    leads: Leads = field(default_factory=Leads)
    showing: Showing | None = None
    as_program: str = ""
    lowering: Command | None = None  # for MLIR
    culprit: str = "the compiler"

    compares = is_stateless = True
    describes_each_file = True

    def _find(self, case: Case, judge: CallJudge, calls: int, steps: int) -> Finding | None:
        try:
            finding = judge.find(calls, steps, self.leads, self.found and self.found.symptom)
            case.note = "" if finding else _CANNOT_JUDGE * (not judge.has_judged) + judge.account()
        except NoCode as reason:
            finding, case.note = None, f"{_CANNOT_JUDGE}{reason}"
        return finding

    def learn(self, case: Case) -> Predicate:
        is_mlir = case.suffix not in (".ll", ".bc")
        lowering = self.lowering or (lowering_to_llvm(case.text, str(case.compiler)) if is_mlir else None)
        if is_mlir and not lowering:
            case.note = f"{_CANNOT_JUDGE}it has no `main`, and there is no mlir-translate to lower its functions with"
            raise NotInteresting(case.note)
        judge = CallJudge(case, lowering=lowering)
        # The test of a candidate is made first, so that a result is described by a call that its test finds.
        found = self._find(case, judge, *_FOR_A_CANDIDATE) if self.found else None
        if not (found := found or self._find(case, judge, *_FOR_THE_INPUT)):
            raise NotInteresting(case.note)
        if self.found and not found.symptom:  # what is left of a function may be easier to run
            found = replace(self, found=None)._find(case, judge, *_FOR_A_CANDIDATE) or found
        found = judge.simplest(found)
        leads = Leads(found.call, judge.functions.seen(found.call), allows_undef=found.call.has_undefined_values)
        program = judge.as_program(found) if found.symptom and not lowering else ""
        return MiscompiledCall(found, leads, judge.showing(found), program, lowering, culprit(case))

    def __call__(self, case: Case) -> bool:
        return bool(self._find(case, CallJudge(case, lowering=self.lowering), *_FOR_A_CANDIDATE))

    def doubt(self, case: Case, shows: bool) -> str:
        return doubt_in(case, shows)

    def files(self) -> dict[str, str]:
        return {_DRIVER: self.showing.driver, _EXPECTED: self.showing.expected} if self.showing else {}

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        if not self.showing:
            return []  # poison looks like any other value when the code is run
        lowered = f" | {self.lowering.spelled('-')}" if self.lowering else ""
        run = self.showing.runner.replace("%", "%%").replace("{driver}", f"%S/{_DRIVER}").replace("{}", "%t.suspect")
        return [
            f"{compiler}{lowered} > %t.suspect",
            f"sh -c {shlex.quote(run)} > %t.out",
            f"diff %S/{_EXPECTED} %t.out",
        ]

    def evidence(self, case: Case) -> str:
        return "\n".join([str(self), *self.found.call.circumstances(most=100)]) if self.found else ""

    def specs(self) -> list[str]:
        return ["miscompile"]

    def __str__(self) -> str:
        if not self.found:
            return "a call that the compiled code gets wrong"
        given = ", and ".join(self.found.call.circumstances())
        return f"`{self.found.call}` {self.found.difference} after {self.culprit}{f', where {given}' * bool(given)}"


def cannot_judge(case: Case, reason: str) -> NotInteresting:
    case.note = _CANNOT_JUDGE + reason
    return NotInteresting(case.note)


def doubt_in(case: Case, shows: bool) -> str:
    return case.note.removeprefix(_CANNOT_JUDGE) if not shows and case.note.startswith(_CANNOT_JUDGE) else ""


def culprit(case: Case) -> str:
    words = case.compiler.words() if isinstance(case.compiler, Command) else []
    passes = [word.partition("=")[2] for word in words if word.lstrip("-").startswith("passes=")]
    command = " ".join(word for word in words if word not in ("{}", "-S"))
    return f"`{passes[0] if passes else command}`" if words else "the compiler"
