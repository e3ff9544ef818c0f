"""`miscompile[:RUNNER|launch=FILE]`: the compiled program behaves otherwise than under `--good`, or unoptimized."""

import shlex
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, Self

from interestingness.miscompiled_call import MiscompiledCall
from reducer import (
    Behaviour,
    Case,
    Command,
    NotInteresting,
    Predicate,
    ReduceError,
    Run,
    Triton,
    follow,
    has_crashed,
    has_started,
    runners_for,
)

if TYPE_CHECKING:
    from reducer import Launch

_LEAST_SECONDS, _SLOWDOWN = 1.0, 5  # a program gets so long, or so many times what the input's took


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
    launch: "Launch | None" = None

    compares = is_stateless = True
    runs_program = True

    @classmethod
    def parse(cls, argument: str) -> Self:
        if not argument.startswith("launch="):
            return cls(argument)
        from reducer import Launch  # NumPy is imported only for Triton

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
        runners = list(runners_for(program, (good and case.good) or case.compiler))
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
            case.note = "both programs print the same, and exit with the same status"
            return ""
        if not self.interprets:
            again = self._execute(case, good=True, again=True)
            if not again or (again.status, again.stdout) != right:
                case.note = "the reference program gives another result each time that it runs"
                return None
        return "never ends" if wrong.stopped else "crashes" if has_crashed(wrong) else "gives another result"

    def learn(self, case: Case) -> Predicate:
        if isinstance(case.compiler, Triton):
            from interestingness.miscompiled_kernel import MiscompiledKernel

            return MiscompiledKernel(self.launch).learn(case)
        if self.launch:
            raise ReduceError("a launch is for a Triton kernel, with --target in the place of a command")
        if not self.runner and not any(function.symbol == "@main" for function in case.module.functions()):
            return MiscompiledCall().learn(case)
        built = self._program(case, good=False)
        # `lli` is made of the same back end, and may share its bug.
        is_machine_code = case.suffix in (".ll", ".bc") and bool(built) and not _is_llvm(built or "")
        learned = replace(self, interprets=is_machine_code and not case.good and bool(_outcome(follow(case.module))))
        if not (symptom := learned._symptom(case)):
            raise NotInteresting(case.note)
        reference = self._program(case, good=True)
        assert built and reference
        runners = self._runner(case, built, good=False), self._runner(case, reference, good=True)
        seconds = _SLOWDOWN * case.run(runners[1], text=reference, seconds=self.seconds).seconds
        return replace(learned, seconds=max(_LEAST_SECONDS, seconds), symptom=symptom, runners=runners)

    def __call__(self, case: Case) -> bool:
        symptom = self._symptom(case)
        return bool(symptom) and self.symptom in ("", symptom)

    def doubt(self, case: Case, shows: bool) -> str:
        if isinstance(case.compiler, Triton):
            from interestingness.miscompiled_kernel import MiscompiledKernel

            return MiscompiledKernel(self.launch).doubt(case, shows)
        if not self.runner and not any(function.symbol == "@main" for function in case.module.functions()):
            return MiscompiledCall().doubt(case, shows)
        if shows and case.suffix in (".ll", ".bc") and (undefined := follow(case.module).undefined):
            return f"the program has undefined behaviour: {undefined}"
        return case.note if not shows and self._symptom(case) is None else ""

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        lines = [f"{compiler} > %t.suspect", f"{good or 'cat %s'} > %t.right"]
        for name, runner in zip(("%t.suspect", "%t.right"), self.runners or (), strict=False):
            line = str(runner).replace("%", "%%")
            run = line.replace("{}", name) if "{}" in line else f"{line} < {name}"
            lines.append(f"sh -c {shlex.quote(f'({run}); echo status $?')} > {name}.out")
        return [*lines, "diff %t.right.out %t.suspect.out"]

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
        return f"a compiled program that {self.symptom or 'behaves otherwise'}"


def _is_llvm(program: str) -> bool:
    return program.startswith("BC") or "define " in program


def _outcome(behaviour: Behaviour) -> _Outcome | None:
    is_sound = behaviour.is_defined and behaviour.status >= 0
    return _Outcome(behaviour.status, behaviour.output.decode(errors="surrogateescape")) if is_sound else None
