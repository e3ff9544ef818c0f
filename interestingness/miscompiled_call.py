"""`miscompile` for a file with no `main`: some call of a function is defined, and the compiled code gets it wrong."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from typing import NamedTuple

from reducer import (
    Call,
    Case,
    Command,
    Module,
    NotInteresting,
    ParseError,
    Predicate,
    follow_call,
    has_started,
    lowering_to_llvm,
    parse,
    runners_for,
    trials,
    write_driver,
)

_DRIVER = "driver.ll"
_BATCH = 24  # calls in one run of the compiled code
# Calls of each function, and steps for them all. A candidate needs fewer, as it has a known call to go by.
_FOR_THE_INPUT, _FOR_A_CANDIDATE = (400, 3_000_000), (24, 40_000)
_SECONDS = 60
_SIGALRM = 14


class _Mismatch(NamedTuple):
    call: Call
    expected: str
    actual: str  # with a last line `status N`

    @property
    def symptom(self) -> str:
        status = int(self.actual.rpartition("status ")[2])
        return "never ends" if status == _SIGALRM else "crashes" if status else "gives another result"


@dataclass(frozen=True)
class MiscompiledCall(Predicate):
    found: _Mismatch | None = None
    driver: str = ""  # that makes the call
    lowering: Command | None = None  # for MLIR
    runners: tuple[str, str] = ("", "")  # for the suspect's code and the reference, with `{driver}` in them
    culprit: str = "the compiler"

    compares = is_stateless = True
    describes_each_file = True

    def _llvm(self, case: Case, text: str) -> str | None:
        if not self.lowering:
            return text
        run = case.run(self.lowering, text=text)
        if not run.ok:
            case.note = f"it cannot be lowered to LLVM IR: the lowering {run}"
        return run.stdout if run.ok else None

    def _built(self, case: Case, good: bool) -> str | None:
        if good and not case.good:
            return self._llvm(case, case.text)
        if not (run := case.run(case.good if good else None)).ok or not run.output:
            case.note = f"the {'good ' * good}compiler made no code: it {run}"
            return None
        return self._llvm(case, run.output)

    def _module(self, case: Case) -> Module | None:
        try:
            return parse(text, ".ll") if (text := self._llvm(case, case.text)) else None
        except ParseError:
            return None

    def _outputs(self, case: Case, module: Module, calls: list[Call], good: bool) -> list[str] | None:
        """What each call prints, when the code is run."""
        if not (code := self._built(case, good)):
            return None
        driver = case.scratch / f"{len(case.runs)}.{_DRIVER}"
        driver.write_text(write_driver(module, calls, apart=True), errors="surrogateescape")
        for runner in self._runners(case, code, good):
            run = case.run(runner.replace("{driver}", shlex.quote(str(driver))), text=code, seconds=_SECONDS)
            outputs = re.findall(r"(?s).*?status \d+\n", run.stdout)
            if has_started(run) and len(outputs) == len(calls):
                return outputs
            case.note = f"the code does not start: its runner {run}"
        return None

    def _runners(self, case: Case, code: str, good: bool) -> list[str]:
        if self.runners[good]:
            return [self.runners[good]]
        compiler = self.lowering or (good and case.good) or case.compiler
        return [str(runner) for runner in runners_for(code, compiler, "{driver}")]

    def _mismatches(self, case: Case, module: Module, tried: list[tuple[Call, bytes]]) -> Iterator[_Mismatch]:
        """The interpreter says what is right. A reference that is run has to agree, unless it has the same back end."""
        actual = self._outputs(case, module, [call for call, _ in tried], good=False) if tried else None
        expected = (output.decode(errors="surrogateescape") + "status 0\n" for _, output in tried)
        found = [
            _Mismatch(call, right, wrong)
            for (call, _), right, wrong in zip(tried, expected, actual or (), strict=False)
            if right != wrong
        ]
        if actual and not found:
            case.note = "the compiled code agrees on every call that was tried"
        is_back_end = not case.good and "define " not in (code := self._built(case, False) or "") and code[:2] != "BC"
        if found and not is_back_end:
            reference = self._outputs(case, module, [each.call for each in found], good=True) or ()
            found = [each for each, output in zip(found, reference, strict=False) if output == each.expected]
            case.note = "the reference does not agree with the interpreter"
        return (each for each in found if not self.found or each.symptom == self.found.symptom)

    def _search(self, case: Case, each: int, most_steps: int) -> tuple[Module, _Mismatch] | None:
        if not self._built(case, good=False) or not (module := self._module(case)):
            return None
        like = self.found and self.found.call
        same = [op for op in module.functions() if like and op.symbol == like.function]
        made = trials(module, same or module.functions(), each, most_steps, like)
        defined = (
            (call, behaviour.output) for call, behaviour in made if behaviour.is_defined and not behaviour.status
        )
        case.note = "it has no `main`, and no function that can be called on defined input"
        # A call like the last one is the likeliest, and costs the least.
        batch = list(islice(defined, 1 if like else _BATCH))
        while batch:
            if mismatch := next(self._mismatches(case, module, batch), None):
                return module, mismatch
            batch = list(islice(defined, _BATCH))
        return None

    def _simplest(self, case: Case, module: Module, mismatch: _Mismatch) -> _Mismatch:
        """Make the arguments plainer, one at a time, for as long as the call still goes wrong."""
        for position in range(len(mismatch.call.arguments)):
            behaviours = ((call, follow_call(module, call)) for call in mismatch.call.plainer(position))
            tried = [(call, each.output) for call, each in behaviours if each.is_defined and not each.status]
            mismatch = next(self._mismatches(case, module, tried), mismatch)
        return mismatch

    def learn(self, case: Case) -> Predicate:
        is_mlir = case.suffix not in (".ll", ".bc")
        lowering = self.lowering or (lowering_to_llvm(case.text, str(case.compiler)) if is_mlir else None)
        if is_mlir and not lowering:
            raise NotInteresting("it has no `main`, and there is no mlir-translate to lower its functions with")
        learned = replace(self, lowering=lowering)
        if not (found := learned._search(case, *_FOR_THE_INPUT)):
            raise NotInteresting(case.note)
        module, mismatch = found
        learned = replace(learned, found=mismatch)
        mismatch = learned._simplest(case, module, mismatch)
        runners = [learned._working_runner(case, good) for good in (False, True)]
        return replace(
            learned,
            found=mismatch,
            driver=write_driver(module, [mismatch.call]),
            runners=(runners[0], runners[1]),
            culprit=_culprit(case),
        )

    def _working_runner(self, case: Case, good: bool) -> str:
        code = self._built(case, good) or ""
        (driver := case.scratch / _DRIVER).write_text("define i32 @main() {\n  ret i32 0\n}\n")
        runners = self._runners(case, code, good)
        starting = (
            each
            for each in runners
            if has_started(case.run(each.replace("{driver}", shlex.quote(str(driver))), text=code))
        )
        return next(starting, runners[0])

    def __call__(self, case: Case) -> bool:
        return bool(self._search(case, *_FOR_A_CANDIDATE))

    def doubt(self, case: Case, shows: bool) -> str:
        return "" if shows or "agrees on every call" in case.note else case.note

    def files(self) -> dict[str, str]:
        return {_DRIVER: self.driver}

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        lines = []
        for name, built, runner in zip(
            ("%t.suspect", "%t.right"), (compiler, good or "cat %s"), self.runners, strict=True
        ):
            lowered = f" | {self.lowering.spelled('-')}" if self.lowering else ""
            run = runner.replace("%", "%%").replace("{driver}", f"%S/{_DRIVER}").replace("{}", name)
            lines += [f"{built}{lowered} > {name}", f"sh -c {shlex.quote(f'({run}); echo status $?')} > {name}.out"]
        return [*lines, "diff %t.right.out %t.suspect.out"]

    def specs(self) -> list[str]:
        return ["miscompile"]

    def __str__(self) -> str:
        if not self.found:
            return "a call that the compiled code gets wrong"
        call, expected, actual = self.found
        if self.found.symptom != "gives another result":
            return f"`{call}` is defined, and {self.found.symptom} after {self.culprit}"
        right, wrong = next(
            pair for pair in zip_longest(expected.split("\n"), actual.split("\n"), fillvalue="") if pair[0] != pair[1]
        )
        (place, _, value), other = right.rpartition(" "), wrong.rpartition(" ")[2]
        what = f"returns {value}" if place == "result" else f"leaves {value} in {place}" if place else f"prints {value}"
        return f"`{call}` {what}, and {other} after {self.culprit}"


def _culprit(case: Case) -> str:
    words = case.compiler.words() if isinstance(case.compiler, Command) else []
    passes = [word.partition("=")[2] for word in words if word.lstrip("-").startswith("passes=")]
    return (
        f"`{passes[0]}`"
        if passes
        else f"`{' '.join(word for word in words if word not in ('{}', '-S'))}`"
        if words
        else "the compiler"
    )
