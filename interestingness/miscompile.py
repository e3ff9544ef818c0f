"""`miscompile[:RUNNER]`: the compiled program behaves otherwise than under `--good`, or unoptimized."""

import re
import shlex
import shutil
from dataclasses import dataclass, replace
from typing import Self

from reducer import Case, Command, NotInteresting, Predicate, Run, runner_for

_LEAST_SECONDS = 1.0  # a program gets this, or five times what the input's took
_NOT_STARTED = re.compile(r"\b[Ee]rror:|Symbols not found|function not found|undefined reference")


@dataclass
class Miscompile(Predicate):
    runner: str = ""
    seconds: float = 60
    symptom: str = ""  # learned, so that wrong output does not slip to a crash
    runners: tuple[str, str] = ("", "")  # as they were chosen for the suspect's program and the reference

    compares = True
    runs_program = True

    @classmethod
    def parse(cls, argument: str) -> Self:
        return cls(argument)

    def _runner(self, case: Case, program: str, good: bool) -> Command:
        return Command(self.runner) if self.runner else runner_for(program, (good and case.good) or case.compiler)

    def _execute(self, case: Case, good: bool) -> Run | None:
        """None where the program could not be built or started."""
        program = case.text
        if case.good or not good:
            if not (built := case.run(case.good if good else None)).ok or not built.output:
                case.note = f"the {'good ' * good}compiler made no program: it {built}"
                return None
            program = built.output
        run = case.run(self._runner(case, program, good), text=program, seconds=self.seconds)
        if run.status > 0 and _NOT_STARTED.search(run.stderr):
            case.note = f"the program does not start: its runner {run}"
            return None
        return run

    def _symptom(self, case: Case) -> str | None:
        """How the two differ, if they do; None if they cannot be compared."""
        if not (right := self._execute(case, good=True)):
            return None
        if right.stopped or not 0 <= right.status < 128:
            case.note = f"even the reference program {right}"
            return None
        if not (wrong := self._execute(case, good=False)):
            return None
        case.note = "both programs print the same, and exit with the same status"
        if wrong.stopped or not 0 <= wrong.status < 128:
            return "never ends" if wrong.stopped else "crashes"
        return "gives another result" if (wrong.status, wrong.stdout) != (right.status, right.stdout) else ""

    def learn(self, case: Case) -> Self:
        if not (symptom := self._symptom(case)):
            raise NotInteresting(case.note)
        right = self._execute(case, good=True)
        assert right
        programs = case.run().output, case.run(case.good).output if case.good else case.text
        runners = str(self._runner(case, programs[0], False)), str(self._runner(case, programs[1], True))
        return replace(self, seconds=max(_LEAST_SECONDS, 5 * right.seconds), symptom=symptom, runners=runners)

    def __call__(self, case: Case) -> bool:
        symptom = self._symptom(case)
        return bool(symptom) and self.symptom in ("", symptom) and not _is_proven_right(case)

    def doubt(self, case: Case, shows: bool) -> str:
        return case.note if self._symptom(case) is None else ""

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        lines = [f"{compiler} > %t.suspect", f"{good or 'cat %s'} > %t.right"]
        for name, runner in zip(("%t.suspect", "%t.right"), self.runners, strict=True):
            runner = runner.replace("%", "%%")
            run = runner.replace("{}", name) if "{}" in runner else f"{runner} < {name}"
            lines.append(f"sh -c {shlex.quote(f'{run}; echo status $?')} > {name}.out")
        return [*lines, "diff %t.right.out %t.suspect.out"]

    def specs(self) -> list[str]:
        return [f"miscompile:{self.runner}".removesuffix(":")]

    def __str__(self) -> str:
        return f"a compiled program that {self.symptom or 'behaves otherwise'}"


def _is_proven_right(case: Case) -> bool:
    """If Alive2 proves each function's optimization correct, the difference comes from undefined behaviour."""
    if not shutil.which("alive-tv") or "define " not in case.text or "define " not in case.run().output:
        return False
    (target := case.scratch / "target.ll").write_text(case.run().output, errors="surrogateescape")
    judged = case.run(["alive-tv", "--smt-to=2000", "{}", str(target)], seconds=5)
    counts = {kind: n for n, kind in re.findall(r"(\d+) (correct|incorrect|failed-to-prove|Alive2)", judged.stdout)}
    proven = counts.pop("correct", "0") != "0" and set(counts.values()) == {"0"}
    case.note = "alive-tv proves the optimization correct, so the program has undefined behaviour" if proven else ""
    return proven
