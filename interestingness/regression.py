"""`regression:MEASURE[,by=FACTOR][,worse=lower][,in=PASS][,gap=N]`: the compiler does worse than the good one."""

import re
from copy import copy
from math import sqrt
from typing import NamedTuple, Self

from interestingness import good_output, quantities
from interestingness.by_irreduce import check_line
from interestingness.cause import opening_pass
from interestingness.measures import OF_CODE, OF_GPUS, OF_RUNS, Measure
from reducer import Case, Predicate, ReduceError, Triton

# Time and memory vary between runs, and a compiler's start-up is no regression. Seconds and megabytes.
_NOISE = {"time": 0.25, "memory": 64}
_NOISY_FACTOR = 1.5
_KEPT = 0.25  # of the input's gap in a kernel's resources; with tiny shapes, padding alone makes a small one


class _Held(NamedTuple):
    """It is what a candidate has to share with the input."""

    cause: str  # the pass in which the gap opens, if that is known
    least_gap: float


class Regression(Predicate):
    is_stateless = True
    compares = True

    def __init__(
        self, measure: str, by: float | str | None = None, worse: str = "higher", in_: str = "", gap: float | str = 0
    ) -> None:
        if worse not in ("higher", "lower"):
            raise ValueError(f"worse is higher or lower, not {worse!r}")
        self.measure, self.worse = Measure.parse(measure, OF_CODE + OF_RUNS), worse
        self.factor = quantities.factor(str(by or (_NOISY_FACTOR if measure in _NOISE else 1)))
        self.describes_each_file = measure in (*_NOISE, *OF_GPUS)
        self.reads_output = self.measure.kind in (*OF_CODE, "spills")
        self.cost_unit = {"time": "seconds", "memory": "megabytes"}.get(measure, "")
        self._held = _Held(in_, float(gap)) if in_ or gap else None
        self._numbers = 0.0, 0.0  # under the two compilers, for the file that it has learned from
        self._triton: Triton | None = None  # if the measure is one of its kernel's resources

    def _measured(self, case: Case) -> tuple[float, float]:
        bad, good = (self.measure.of_run(self.measure.run(case, each)) or 0 for each in (case.compiler, case.good))
        return bad, good

    def _is_worse(self, bad: float, good: float, least_gap: float = 0) -> bool:
        high, low = (bad, good) if self.worse == "higher" else (good, bad)
        return high >= self.factor * low and high - low > _NOISE.get(self.measure.kind, least_gap)

    def _opening_pass(self, case: Case) -> str:
        return "" if self.measure.kind in _NOISE else opening_pass(case, self.measure, self._is_worse)

    def learn(self, case: Case) -> Self:
        learned = copy(self)
        if not self(case):
            return learned
        learned._numbers = bad, good = self._measured(case)
        if isinstance(case.compiler, Triton) and self.measure.kind in OF_GPUS:
            learned._triton = case.compiler
        # It learns again from a result, which must not lower the bar.
        learned._held = self._held or _Held(self._opening_pass(case), _KEPT * abs(bad - good) if learned._triton else 0)
        return learned

    def __call__(self, case: Case) -> bool:
        if not case.good:
            raise ReduceError("regression compares two compilers: name the other with --good")
        if problem := self.doubt(case, False):
            case.note = problem
            return False
        (bad, good), (cause, least_gap) = self._measured(case), self._held or _Held("", 0)
        case.note = case.finding = f"{self.measure} is {bad:g}, against {good:g} under the good compiler"
        if not self._is_worse(bad, good, least_gap):
            return False
        if cause and (opening := self._opening_pass(case)) != cause:
            case.note = f"the gap opens in {opening or 'no pass that can be named'}, not {cause}"
            return False
        return True

    def doubt(self, case: Case, shows: bool) -> str:
        sides = ("the compiler", case.compiler), ("the good compiler", case.good)
        return next(filter(None, (self.measure.why_none(self.measure.run(case, each), who) for who, each in sides)), "")

    def cost(self, case: Case) -> float | None:
        run = case.run()
        return None if run.stopped else (self.measure.of_run(run) or 0) * run.ok

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        bad, right = self._numbers
        between = sqrt(bad * max(right, _NOISE.get(self.measure.kind, 0)))
        if self._triton:
            spec = f"exceeds:{self.measure},limit={int(max(between, right))}"
            return [check_line(spec, self._triton, compiler)] if self.worse == "higher" else []
        if self.measure.kind == "time":
            return [f"timeout -s KILL {between:.2f} {compiler} > /dev/null"]
        if self.measure.kind == "memory":
            return [f"prlimit --data={int(between) << 20} {compiler} > /dev/null"]
        return [f"{compiler}{' 2>&1' * (self.measure.kind == 'number')} {good_output.FILE_CHECK}"]

    def expectations(self, case: Case) -> list[str]:
        if self.measure.kind in _NOISE or self._triton:
            return []
        run, pattern = case.run(case.good), self.measure.pattern
        if self.measure.kind == "number":  # the order of the two streams is not known
            return good_output.check_lines(_lines_with(pattern, f"{run.output}\n{run.stderr}"), pattern)
        return good_output.check_lines(run.output, pattern)

    def evidence(self, case: Case) -> str:
        bad, good = self._measured(case)
        unit = {"time": " s", "memory": " MB"}.get(self.measure.kind, "")
        numbers = f"{self.measure}: {bad:.7g}{unit} with this compiler, {good:.7g}{unit} with the good one"
        return numbers if self._triton else f"{numbers}\n\n{good_output.difference(case)}".strip()

    def after_compiling(self) -> str:
        return self.measure.in_python

    def specs(self) -> list[str]:
        if not self._held or not any(self._held):
            return super().specs()
        cause, gap = self._held
        stated = f"regression:{self.measure},by={self.factor:g},worse={self.worse}".replace(",by=1,", ",")
        return [stated.removesuffix(",worse=higher") + f",in={cause}" * bool(cause) + f",gap={gap:g}" * bool(gap)]

    def __str__(self) -> str:
        by = f", by a factor of {self.factor:g}" if self.factor != 1 else ""
        numbers = " ({:.7g} against {:.7g})".format(*self._numbers) if self._triton else ""
        cause = f"; the gap opens in {self._held.cause}" if self._held and self._held.cause else ""
        what = self.measure.told.removeprefix("bytes of ")
        return f"{self.worse} {what} than under the good compiler{by}{numbers}{cause}"


def _lines_with(pattern: str, text: str) -> str:
    return "\n".join(line for line in text.splitlines() if re.search(pattern, line))
