"""`miscompile` for Triton: on some launch, the kernel stores something else after Triton's passes than before."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise
from typing import Self

from interestingness.by_irreduce import check_line
from reducer import (
    Case,
    Difference,
    Kernel,
    Launch,
    MadeUpLaunches,
    NotCovered,
    NotInteresting,
    Outcome,
    Predicate,
    ReduceError,
    Snapshot,
    TooLong,
    Triton,
    Undefined,
    gpu_script,
    snapshots_in,
)

_MORE_LAUNCHES = 100
_HOW_FAR = "This sees only what the passes on TTIR and TTGIR do to values, and not the lowering to LLVM, nor `ptxas`"
_COMPILING = """from pathlib import Path

import triton

compiled = triton.compile(str(Path(__file__).with_name("{file}")), options={options})

"""


class _CannotJudge(Exception):
    pass


def _compiled(case: Case, triton: object, *passes: str, syntax: str = "generic") -> dict[str, Snapshot]:
    if not isinstance(triton, Triton):
        raise ReduceError("a kernel is compared under Triton's own options, such as --target and --good-python")
    run = case.run(replace(triton, snapshots=passes, prints=syntax))
    if not run.ok:
        raise _CannotJudge(f"the {'good ' * (triton is case.good)}compiler {run}")
    return snapshots_in(run.stdout)


@dataclass
class MiscompiledKernel(Predicate):
    """A candidate has to go wrong in the same way as the input, and in the same pass."""

    given: Launch | None = None
    inputs: Launch | None = None
    found: Difference | None = None
    guilty: Snapshot | None = None
    _sentence: str = ""
    _launching: str = field(default="", repr=False)
    _most_steps: int = 0  # a candidate that runs far longer than the input only makes each test dear
    _triton: Triton = field(default_factory=Triton, repr=False)
    _files: dict[str, str] = field(default_factory=dict, repr=False)

    compares = is_stateless = describes_each_file = is_repeatable = True

    def learn(self, case: Case) -> Self:
        try:
            return self._learn(case)
        except NotCovered as error:
            raise NotInteresting(f"the evaluator does not cover {error}") from None
        except (_CannotJudge, Undefined) as error:
            raise NotInteresting(str(error)) from None

    def _learn(self, case: Case) -> Self:
        steps = _compiled(case, case.compiler)
        kernel, output = Kernel(steps["input"].text), Kernel(steps["output"].text)
        launch = case.inputs or self.given
        assert isinstance(launch, Launch | None)
        made_up, recorded = MadeUpLaunches(kernel), None
        if launch and launch.is_recorded:
            launch, recorded = self.given, launch
        outcomes = [self._on(kernel, launch)] if launch else made_up.outcomes(recorded)
        differences = (kernel.differences(right, output, finds_sizes=not launch) for right in outcomes)
        if found := self._most_telling(differences):
            right = kernel.run(found.launch)
            if _is_wrong_under_good(case, kernel, right):
                raise _CannotJudge(f"the good compiler is wrong too, on the launch {found.launch}")
            each_pass = list(_compiled(case, case.compiler, "*").values())
            return self._describing(case, kernel, found, right, _guilty(kernel, right, each_pass))
        if not launch and not made_up.defined:
            raise _CannotJudge(
                f"no launch was found on which the kernel is defined and stores anything ({made_up.why_undefined}): "
                "give one with -p miscompile:launch=FILE"
            )
        case.finding = _HOW_FAR
        raise NotInteresting(
            f"no difference on {'this launch' if launch else f'{made_up.defined} launches'}. {_HOW_FAR}"
        )

    def _most_telling(self, differences: Iterator[list[Difference]]) -> Difference | None:
        """A wrong value shows on any GPU, and a stray access may not, so a few more launches are worth trying."""
        kind = self.found and self.found.kind
        first = next((each for some in differences for each in some if kind in (None, each.kind)), None)
        if kind or not first or first.element is not None:
            return first
        later = (each for some in islice(differences, _MORE_LAUNCHES) for each in some)
        return next((each for each in later if each.element is not None), first)

    def _on(self, kernel: Kernel, launch: Launch) -> Outcome:
        if misfit := kernel.misfit(launch):
            raise ReduceError(f"the launch does not fit the kernel: {misfit}")
        try:
            return kernel.run(launch)
        except Undefined as error:
            raise _CannotJudge(f"the kernel is not defined on this launch: {error}") from None
        except TooLong:
            raise _CannotJudge("this launch takes too long to evaluate: give a smaller one") from None

    def _describing(self, case: Case, kernel: Kernel, found: Difference, right: Outcome, guilty: Snapshot) -> Self:
        names = [value.name.lstrip("%") for value in Launch.arguments_of(case.module)]
        stage, _, name = guilty.name.partition("/")
        sentence = found.told(names, f"after {name}" + f" ({guilty.flag})" * bool(guilty.flag))
        texts = _compiled(case, case.compiler, guilty.name, syntax="custom")
        before, after = texts[f"<{guilty.name}"].text, texts[guilty.name].text
        assert isinstance(case.compiler, Triton)
        suffix = ".ttgir" if "num-warps" in after else ".ttir"
        files = {"launch.json": f"{found.launch}\n", f"before{suffix}": before, f"after{suffix}": after}
        # `triton.compile` takes a file of TTIR to have been through that stage.
        file = f"after{suffix}" if stage == "ttir" else f"reduced{case.suffix}"
        launching = gpu_script(kernel, found)
        files["launch.py"] = _COMPILING.format(file=file, options=dict(case.compiler.options)) + launching
        case.inputs = found.launch
        learned = replace(self, inputs=found.launch, found=found, guilty=guilty, _sentence=sentence, _files=files)
        learned._launching = launching
        learned._triton, learned._most_steps = case.compiler, 2 * right.steps + 500
        learned.isolated = before, suffix, replace(case.compiler, stage=stage, only_pass=name)
        return learned

    def __call__(self, case: Case) -> bool:
        if not self.found:
            try:
                return bool(self.learn(case))
            except NotInteresting as reason:
                case.note = str(reason)
                return False
        try:
            return self._shows(case)
        except (_CannotJudge, NotCovered, Undefined) as reason:
            case.note = str(reason)
            return False

    def _shows(self, case: Case) -> bool:
        assert self.found and self.guilty
        steps = _compiled(case, case.compiler, self.guilty.name)
        kernel, output = Kernel(steps["input"].text), Kernel(steps["output"].text)
        for found in self._differences(case, kernel, output):
            right = kernel.run(found.launch)
            before, after = steps.get(f"<{self.guilty.name}"), steps.get(self.guilty.name)
            if not before or not after or _is_wrong(kernel, right, before) or not _is_wrong(kernel, right, after, True):
                case.note = f"it goes wrong in another pass than {self.guilty.name}"
            elif _is_wrong_under_good(case, kernel, right):
                case.note = "the good compiler is wrong too"
            else:
                case.inputs = found.launch
                return True
        return False

    def _differences(self, case: Case, kernel: Kernel, output: Kernel) -> Iterator[Difference]:
        launch, made_up = case.inputs or self.inputs, MadeUpLaunches(kernel)
        assert self.found and isinstance(launch, Launch)
        # A file that was not made from the last winner, such as a saved result, needs a launch of its own.
        outcomes = made_up.outcomes() if kernel.misfit(launch) else made_up.near(launch, self._most_steps)
        for right in outcomes:
            differences = kernel.differences(right, output, finds_sizes=True)
            yield from (each for each in differences if each.kind == self.found.kind)
        case.note = case.note or made_up.why_undefined or "it makes no such difference"

    def doubt(self, case: Case, shows: bool) -> str:
        if shows or case.finding == _HOW_FAR:
            return ""
        self(case)
        return case.note

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return [check_line("miscompile:launch=%S/launch.json", self._triton, compiler)]

    def evidence(self, case: Case) -> str:
        return f"{self._sentence[0].upper()}{self._sentence[1:]}.\nThe launch: {self.inputs}"

    def files(self) -> dict[str, str]:
        return self._files

    def after_compiling(self) -> str:
        return self._launching

    def specs(self) -> list[str]:
        return [f"miscompile:launch={launch}" if (launch := self.inputs or self.given) else "miscompile"]

    def group(self) -> str:
        assert self.found and self.guilty
        return f"{self.found.kind} after {self.guilty.name.partition('/')[2]}"

    def __str__(self) -> str:
        return self._sentence or "a kernel that stores something else after Triton's passes"


def _is_wrong(kernel: Kernel, right: Outcome, snapshot: Snapshot, if_not_covered: bool = False) -> bool:
    try:
        return bool(kernel.differences(right, Kernel(snapshot.text), finds_sizes=False))
    except NotCovered:
        return if_not_covered


def _is_wrong_under_good(case: Case, kernel: Kernel, right: Outcome) -> bool:
    return bool(case.good) and _is_wrong(kernel, right, _compiled(case, case.good)["output"])


def _guilty(kernel: Kernel, right: Outcome, steps: list[Snapshot]) -> Snapshot:
    """Go back from the end, since a pass may leave work that a later one completes."""
    passes = [step for before, step in pairwise(steps) if "/" in step.name and step.text != before.text]
    position = len(passes) - 1
    while position > 0 and _is_wrong(kernel, right, passes[position - 1]):
        position -= 1
    return passes[position]
