"""`exceeds:MEASURE[,limit=N]`: a kernel needs more of a resource than the GPU has, or than the limit."""

from copy import copy
from typing import Self

from interestingness import quantities
from interestingness.by_irreduce import check_line
from interestingness.measures import OF_GPUS, Measure
from reducer import Case, Predicate, ReduceError, Triton


class Exceeds(Predicate):
    is_stateless = True

    def __init__(self, measure: str, limit: float | str | None = None) -> None:
        self.measure = Measure.parse(measure, (*OF_GPUS, "number"))
        self.most = None if limit is None else quantities.count(str(limit))
        self._compiler: object = None

    def learn(self, case: Case) -> Self:
        learned = copy(self)
        learned.most, learned._compiler = self._most(case), case.compiler
        return learned

    def _most(self, case: Case) -> int:
        if self.most is not None or self.measure.kind == "spills":
            return self.most or 0
        if isinstance(case.compiler, Triton) and (most := case.compiler.gpu(case.text).capacity(self.measure.kind)):
            return most
        raise ReduceError(f"say how much is too much, as in exceeds:{self.measure},limit=128")

    def __call__(self, case: Case) -> bool:
        if problem := self.doubt(case, False):
            case.note = problem
            return False
        needed, most = self.measure.of_run(self.measure.run(case, case.compiler)) or 0, self._most(case)
        case.note = case.finding = f"{self.measure} is {needed:g}, and the limit is {most}"
        return needed > most

    def doubt(self, case: Case, shows: bool) -> str:
        return self.measure.why_none(self.measure.run(case, case.compiler), "the compiler")

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return [check_line(self.specs()[0], self._compiler, compiler)] if self.measure.kind in OF_GPUS else []

    def evidence(self, case: Case) -> str:
        self(case)
        return case.note

    def after_compiling(self) -> str:
        return self.measure.in_python

    def specs(self) -> list[str]:
        return [f"exceeds:{self.measure}" + f",limit={self.most}" * (self.most is not None)]

    def __str__(self) -> str:
        return f"more {self.measure.told} than {'the GPU has' if self.most is None else self.most}"
