"""`regression:MEASURE[,by=FACTOR][,worse=lower]`: the compiler does worse than the good one."""

from interestingness import quantities
from interestingness.measures import OF_CODE, OF_RUNS, Measure
from reducer import Case, Predicate, ReduceError

# Time and memory vary between runs, and a compiler's start-up is no regression. Seconds and megabytes.
_NOISE = {"time": 0.25, "memory": 64}
_NOISY_FACTOR = 1.5


class Regression(Predicate):
    compares = True

    def __init__(self, measure: str, by: float | str | None = None, worse: str = "higher") -> None:
        if worse not in ("higher", "lower"):
            raise ValueError(f"worse is higher or lower, not {worse!r}")
        self.measure, self.worse = Measure.parse(measure, OF_CODE + OF_RUNS), worse
        self.factor = quantities.factor(str(by or (_NOISY_FACTOR if measure in _NOISE else 1)))

    def __call__(self, case: Case) -> bool:
        if not case.good:
            raise ReduceError("regression compares two compilers: name the other with --good")
        if not case.run().ok or not case.run(case.good).ok:
            return False
        bad, good = (self.measure.of_run(case.run(compiler)) for compiler in (case.compiler, case.good))
        if bad is None or good is None:
            case.note = f"the {'good ' * (good is None)}compiler printed no {self.measure}"
            return False
        case.note = f"{self.measure} is {bad:g}, against {good:g} under the good compiler"
        high, low = (bad, good) if self.worse == "higher" else (good, bad)
        return high >= self.factor * low and high - low > _NOISE.get(self.measure.kind, 0)

    def __str__(self) -> str:
        by = f", by a factor of {self.factor:g}" if self.factor != 1 else ""
        return f"{self.worse} {self.measure} than under the good compiler{by}"
