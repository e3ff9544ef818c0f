"""`memory:SIZE`: the compiler's processes come to hold this much. They are stopped when they do."""

from copy import copy
from typing import Self

from interestingness import quantities
from reducer import Case, Predicate, Sampling


class Memory(Predicate):
    is_stateless = True
    cost_unit = "megabytes"

    def __init__(self, size: str) -> None:
        self.size = self.memory = quantities.size(size)
        self._base = 0  # what the compiler holds with next to nothing to compile

    def learn(self, case: Case) -> Self:
        learned, control = copy(self), case.control()
        learned._base = control.memory if control and control.memory < self.size else 0
        return learned

    def __call__(self, case: Case) -> bool:
        size = self.size - int((1 - case.share) * (self.size - self._base))
        run = case.run(memory=size, sampling=Sampling(1) if size == self.size else None)
        case.note = f"the compiler took {run.memory >> 20} MB, and {run}"
        return run.memory > size

    def cost(self, case: Case) -> float | None:
        run = case.run(memory=self.size)
        return None if run.stopped else run.memory / 2**20 * run.ok

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        """The limit on data does not count the compiler's own code, which its resident size does."""
        return [f"prlimit --data={self.size - self._base} {compiler} > /dev/null"]

    def __str__(self) -> str:
        return f"more than {self.size >> 20} MB of memory"
