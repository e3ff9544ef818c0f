"""`miscompile[:RUNNER|launch=FILE]`: the compiled program behaves otherwise than under `--good`, or unoptimized."""

import shlex
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from interestingness import good_output
from interestingness.miscompiled_call import MiscompiledCall, cannot_judge, culprit, doubt_in
from interestingness.miscompiled_program import MisinterpretedProgram
from reducer import (
    Behaviour,
    Case,
    Command,
    GuiltyFunction,
    Leads,
    MissingTool,
    NotInteresting,
    Predicate,
    ReduceError,
    Run,
    Triton,
    emulating,
    follow,
    has_crashed,
    has_started,
    is_machine_code,
    runners_for,
)
lazy from interestingness.miscompiled_kernel import MiscompiledKernel
lazy from reducer import Launch

_LEAST_SECONDS, _SLOWDOWN = 1.0, 5  # a program gets so long, or so many times what the input's took
_SIGILL = 4
_THE_SAME = "both programs print the same, and exit with the same status"


class _Outcome(NamedTuple):
    status: int
    stdout: str


@dataclass
class Miscompile(Predicate):
    runner: str = ""
    seconds: float = 60
    symptom: str = ""  # learned, so that wrong output does not slip to a crash
    runners: tuple[Command, Command] | None = None  # for the suspect's program, and for the reference
    interprets: bool = False  # the interpreter is the reference
    launch: "None | Launch" = None  # noqa: RUF036, UP037 (a dataclass looks the first name up, which imports NumPy)
    cut_loose: tuple[str, Predicate] | None = None

    compares = is_stateless = True
    runs_program = True

    @classmethod
    def parse(cls, argument: str) -> Self:
        if not argument.startswith("launch="):
            return cls(argument)
        return cls(launch=Launch.read(argument.removeprefix("launch=")))

    def _program(self, case: Case, good: bool) -> str | None:
        if good and not case.good:
            return case.text
        if not (built := case.run(case.good if good else None)).ok or not built.output:
            case.note = f"the {'good ' * good}compiler made no program: it {built}"
            return None
        return built.output

    def _runner(self, case: Case, program: str, good: bool) -> Command:
        """The first that can read the program."""
        if self.runners or self.runner:
            return self.runners[good] if self.runners else Command(self.runner)
        runners = list(runners_for(program, (good and case.good) or case.compiler, source=case.text))
        return next(
            (each for each in runners if has_started(case.run(each, text=program, seconds=self.seconds))), runners[0]
        )

    def _execute(self, case: Case, good: bool, again: bool = False) -> Run | None:
        """None where the program could not be built or started."""
        if (program := self._program(case, good)) is None:
            return None
        runner = self._runner(case, program, good)
        if again:  # with another environment, which also moves the stack
            runner = replace(runner, environment={**runner.environment, "IRREDUCE_SECOND_RUN": "1"})
        if not has_started(run := case.run(runner, text=program, seconds=self.seconds)):
            case.note = f"the program does not start: its runner {run}"
            return None
        if run.status == -_SIGILL and is_machine_code(program):
            run = case.run(emulating(runner, case.compiler, case.text) or runner, text=program, seconds=self.seconds)
            if run.status == -_SIGILL:
                case.note = "the program has an instruction that cannot be run here"
                return None
        return run

    def _reference(self, case: Case) -> _Outcome | None:
        if self.interprets:
            behaviour = follow(case.module)
            case.note = f"the program is not defined: {behaviour.undefined or behaviour.unknown or 'it aborts'}"
            return _outcome(behaviour)
        if not (run := self._execute(case, good=True)):
            return None
        case.note = f"even the reference program {run}"
        return None if run.stopped or has_crashed(run) else _Outcome(run.status, run.stdout)

    def _symptom(self, case: Case) -> str | None:
        """How the two differ, if they do; None if they cannot be compared."""
        if not (right := self._reference(case)) or not (wrong := self._execute(case, good=False)):
            return None
        if (wrong.status, wrong.stdout) == right and not wrong.stopped:
            case.note = _THE_SAME
            return ""
        if not self.interprets:
            again = self._execute(case, good=True, again=True)
            if not again or (again.status, again.stdout) != right:
                case.note = "the reference program gives another result each time that it runs"
                return None
        return "never ends" if wrong.stopped else "crashes" if has_crashed(wrong) else "gives another result"

    def learn(self, case: Case) -> Predicate:
        if isinstance(case.compiler, Triton):
            return MiscompiledKernel(self.launch).learn(case)
        if self.launch:
            raise ReduceError("a launch is for a Triton kernel, with --target in the place of a command")
        if not self.runner and not _has_main(case):
            return MiscompiledCall().learn(case)
        if case.suffix not in (".ll", ".bc") or not _has_main(case):
            return self._by_running(case)
        behaviour = follow(case.module)
        return self._of_a_defined_program(case, behaviour) if _outcome(behaviour) else self._by_cutting(case, behaviour)

    def _by_running(self, case: Case) -> Miscompile:
        if not (symptom := self._symptom(case)):
            raise NotInteresting(case.note) if symptom == "" else cannot_judge(case, case.note)
        built = self._program(case, good=False)
        assert built
        runner = self._runner(case, built, good=False)
        if self.interprets:  # which is far slower than any processor
            return replace(self, seconds=_LEAST_SECONDS * _SLOWDOWN, symptom=symptom, runners=(runner, runner))
        reference = self._program(case, good=True)
        assert reference
        runners = runner, self._runner(case, reference, good=True)
        seconds = _SLOWDOWN * case.run(runners[1], text=reference, seconds=self.seconds).seconds
        return replace(self, seconds=max(_LEAST_SECONDS, seconds), symptom=symptom, runners=runners)

    def _of_a_defined_program(self, case: Case, behaviour: Behaviour) -> Predicate:
        if is_machine_code(self._program(case, good=False) or ""):
            # `lli` is made of the same back end, and may share its bug.
            return replace(self, interprets=not case.good)._by_running(case)
        by_meaning = MisinterpretedProgram(culprit=culprit(case))
        try:
            learned = self._by_running(case)
        except NotInteresting, MissingTool:
            note = case.note
            if self.runner or (found := by_meaning.judge(case, behaviour)) is None:
                case.note = note
                raise
            if not found:
                case.note = _THE_SAME
                raise NotInteresting(case.note) from None
            return replace(by_meaning, found=found)
        if not self.runner and not case.good and by_meaning.judge(case, behaviour) == "":
            raise cannot_judge(case, "the two programs differ when they are run, and not when they are interpreted")
        return learned

    def _by_cutting(self, case: Case, behaviour: Behaviour) -> Predicate:
        """Two runs that differ prove nothing until the code at fault is shown to be defined."""
        why = (
            f"has undefined behaviour: {behaviour.undefined}"
            if behaviour.undefined
            else "cannot be shown to be defined"
        )
        why += f": {behaviour.unknown or 'it aborts'}" if not behaviour.undefined else ""
        shares_the_back_end = not case.good and is_machine_code(self._program(case, good=False) or "")
        try:
            learned = self._by_running(case)
        except NotInteresting:
            if not shares_the_back_end or doubt_in(case, False):
                raise
            learned = self
        search = GuiltyFunction(case, learned.seconds)
        if loose := search.cut_loose(is_seen=bool(learned.symptom)):
            text, finding = str(loose.module), loose.finding
            successor = MiscompiledCall(finding, Leads(finding.call, allows_undef=False), culprit=culprit(case))
            return (
                replace(learned, cut_loose=(text, successor))
                if learned.symptom
                else _InOneFunction(case.text, (text, successor))
            )
        if not learned.symptom:
            raise cannot_judge(
                case, f"the only reference has the compiler's own back end, as the program {why}. Give --good"
            )
        known = f"the compiled program {learned.symptom}, and {search.what_is_known()}"
        raise cannot_judge(case, f"{known}. But no defined call was found that goes wrong, and the program {why}")

    def __call__(self, case: Case) -> bool:
        symptom = self._symptom(case)
        return bool(symptom) and self.symptom in ("", symptom)

    def doubt(self, case: Case, shows: bool) -> str:
        if isinstance(case.compiler, Triton):
            return MiscompiledKernel(self.launch).doubt(case, shows)
        return doubt_in(case, shows)

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        runs = []
        for name, runner in zip(("%t.suspect", "%t.right"), self.runners or (), strict=False):
            line = str(runner).replace("%", "%%")
            run = line.replace("{}", name) if "{}" in line else f"{line} < {name}"
            runs.append(f"sh -c {shlex.quote(f'({run}); echo status $?')} > {name}.out")
        if self.interprets:
            return [
                f"{compiler} > %t.suspect",
                *runs[:1],
                f"cat %t.suspect.out {good_output.FILE_CHECK} --match-full-lines",
            ]
        lines = [f"{compiler} > %t.suspect", f"{good or 'cat %s'} > %t.right"]
        return [*lines, *runs, "diff %t.right.out %t.suspect.out"]

    def expectations(self, case: Case) -> list[str]:
        if not self.interprets or not (right := self._reference(case)):
            return []
        lines = f"{right.stdout}status {right.status}".splitlines()
        return [f"CHECK{{LITERAL}}: {line.strip()}" for line in lines if line.strip()]

    def evidence(self, case: Case) -> str:
        right, wrong = self._reference(case), self._execute(case, good=False)
        if not right or not wrong:
            return ""
        return "\n".join(
            f"{title}: exit status {status}\n{printed}".rstrip()
            for title, (status, printed) in (("expected", right), ("compiled", (wrong.status, wrong.stdout)))
        )

    def specs(self) -> list[str]:
        return [f"miscompile:launch={self.launch}" if self.launch else f"miscompile:{self.runner}".removesuffix(":")]

    def __str__(self) -> str:
        program = f"a compiled program that {self.symptom or 'behaves otherwise'}"
        return f"{program}, since {self.cut_loose[1]}" if self.cut_loose else program


@dataclass
class _InOneFunction(Predicate):
    """The program's own run shows nothing, and yet one of its functions is compiled wrongly."""

    text: str
    cut_loose: tuple[str, Predicate]

    def __call__(self, case: Case) -> bool:
        return case.text == self.text

    def __str__(self) -> str:
        return f"a function that goes wrong when it is cut loose: {self.cut_loose[1]}"


def _has_main(case: Case) -> bool:
    return any(function.symbol == "@main" for function in case.module.functions())


def _outcome(behaviour: Behaviour) -> _Outcome | None:
    is_sound = behaviour.is_defined and behaviour.status >= 0
    return _Outcome(behaviour.status, behaviour.output.decode(errors="surrogateescape")) if is_sound else None
