"""`regression:MEASURE[,by=FACTOR][,worse=lower]`: the compiler does worse than the good one."""

import re
from copy import copy
from math import sqrt
from typing import Self

from interestingness import good_output, quantities
from interestingness.measures import OF_CODE, OF_RUNS, Measure
from reducer import Case, Predicate, ReduceError

# Time and memory vary between runs, and a compiler's start-up is no regression. Seconds and megabytes.
_NOISE = {"time": 0.25, "memory": 64}
_NOISY_FACTOR = 1.5


class Regression(Predicate):
    is_stateless = True
    compares = True

    def __init__(self, measure: str, by: float | str | None = None, worse: str = "higher") -> None:
        if worse not in ("higher", "lower"):
            raise ValueError(f"worse is higher or lower, not {worse!r}")
        self.measure, self.worse = Measure.parse(measure, OF_CODE + OF_RUNS), worse
        self.factor = quantities.factor(str(by or (_NOISY_FACTOR if measure in _NOISE else 1)))
        self.describes_each_file = measure in _NOISE
        self.reads_output = self.measure.kind in (*OF_CODE, "spills")
        self._between = 0.0  # the two compilers' time or memory, for the file that it has learned from

    def _measured(self, case: Case) -> list[float | None]:
        return [self.measure.of_run(case.run(compiler)) for compiler in (case.compiler, case.good)]

    def learn(self, case: Case) -> Self:
        learned = copy(self)
        if self.describes_each_file and self(case):
            bad, good = self._measured(case)
            learned._between = sqrt((bad or 0) * max(good or 0, _NOISE[self.measure.kind]))
        return learned

    def __call__(self, case: Case) -> bool:
        if not case.good:
            raise ReduceError("regression compares two compilers: name the other with --good")
        if problem := self.doubt(case, False):
            case.note = problem
            return False
        bad, good = (number or 0 for number in self._measured(case))
        case.note = case.finding = f"{self.measure} is {bad:g}, against {good:g} under the good compiler"
        high, low = (bad, good) if self.worse == "higher" else (good, bad)
        return high >= self.factor * low and high - low > _NOISE.get(self.measure.kind, 0)

    def doubt(self, case: Case, shows: bool) -> str:
        for name, compiler in (("the compiler", case.compiler), ("the good compiler", case.good)):
            if not (run := case.run(compiler)).ok:
                return f"{name} {run}"
            if self.measure.of_run(run) is None or (self.reads_output and not run.output.strip()):
                return f"{name} printed {'nothing' if self.reads_output else f'no {self.measure}'}"
        return ""

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        if self.measure.kind == "time":
            return [f"timeout -s KILL {self._between:.2f} {compiler} > /dev/null"]
        if self.measure.kind == "memory":
            return [f"prlimit --data={int(self._between) << 20} {compiler} > /dev/null"]
        return [f"{compiler}{' 2>&1' * (self.measure.kind == 'number')} {good_output.FILE_CHECK}"]

    def expectations(self, case: Case) -> list[str]:
        if self.measure.kind in _NOISE:
            return []
        run, pattern = case.run(case.good), self.measure.pattern
        if self.measure.kind == "number":  # the order of the two streams is not known
            return good_output.check_lines(_lines_with(pattern, f"{run.output}\n{run.stderr}"), pattern)
        return good_output.check_lines(run.output, pattern)

    def evidence(self, case: Case) -> str:
        bad, good = self._measured(case)
        unit = {"time": " s", "memory": " MB"}.get(self.measure.kind, "")
        numbers = f"{self.measure}: {bad or 0:.6g}{unit} with this compiler, {good or 0:.6g}{unit} with the good one"
        return f"{numbers}\n\n{good_output.difference(case)}".strip()

    def __str__(self) -> str:
        by = f", by a factor of {self.factor:g}" if self.factor != 1 else ""
        return f"{self.worse} {self.measure} than under the good compiler{by}"


def _lines_with(pattern: str, text: str) -> str:
    return "\n".join(line for line in text.splitlines() if re.search(pattern, line))
