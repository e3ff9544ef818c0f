"""`growth:FACTOR[,of=MEASURE]`: the compiler's output outgrows its input."""

from interestingness import quantities
from interestingness.measures import OF_CODE, Measure
from reducer import Case, Predicate


class Growth(Predicate):
    def __init__(self, factor: float | str, of: str = "operations") -> None:
        self.factor = quantities.factor(str(factor))
        self.measure = Measure.parse(of, OF_CODE)

    def __call__(self, case: Case) -> bool:
        run = case.run()
        if not run.ok:
            return False
        before, after = map(self.measure.of_code, (case.text, run.output))
        case.note = f"{self.measure} went from {before:g} to {after:g}"
        if not run.output.strip():
            case.note = "the compiler printed nothing: make it write its output as text, with -S or -o -"
        # Or anything would outgrow nothing.
        return after >= self.factor * max(before, 1)

    def __str__(self) -> str:
        return f"output with {self.factor:g} times the input's {self.measure}"
