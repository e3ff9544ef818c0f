"""`growth:FACTOR[,of=MEASURE]`: the compiler's output outgrows its input."""

from copy import copy
from typing import Self

from interestingness import good_output, quantities
from interestingness.measures import OF_CODE, Measure
from reducer import Case, Predicate

_SHORTER = 0.8  # of its words, which a fixed compiler's output is taken to stay under


class Growth(Predicate):
    is_stateless = reads_output = True
    describes_each_file = True

    def __init__(self, factor: float | str, of: str = "operations") -> None:
        self.factor = quantities.factor(str(factor))
        self.measure = Measure.parse(of, OF_CODE)
        self.cost_unit = str(self.measure)
        self._too_many_words = 0  # of output, for the file that it has learned from

    def learn(self, case: Case) -> Self:
        learned = copy(self)
        learned._too_many_words = int(_SHORTER * len(case.run().output.split()))
        return learned

    def __call__(self, case: Case) -> bool:
        run = case.run()
        if not run.ok:
            return False
        before, after = map(self.measure.of_code, (case.text, run.output))
        case.note = case.finding = f"{self.measure} went from {before:g} to {after:g}"
        case.note = self.empty_output(run) or case.note
        if self.measure.kind == "operations" and before < 2:
            return False  # what comes of a lone return is the calling convention
        # Or anything would outgrow nothing.
        return after >= self.factor * max(before, 1)

    def cost(self, case: Case) -> float | None:
        run = case.run()
        return None if run.stopped else self.measure.of_code(run.output) * run.ok

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        bound = f"| awk '{{ words += NF }} END {{ exit words >= {self._too_many_words} }}'"
        return [f"{compiler} {good_output.FILE_CHECK if good else bound}"]

    def expectations(self, case: Case) -> list[str]:
        return good_output.check_lines(case.run(case.good).output) if case.good else []

    def evidence(self, case: Case) -> str:
        self(case)
        return f"{case.note}\n\n{good_output.difference(case)}" if case.good else case.note

    def __str__(self) -> str:
        return f"output with {self.factor:g} times the input's {self.measure}"
