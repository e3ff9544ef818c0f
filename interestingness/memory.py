"""`memory:SIZE`: the compiler's processes come to hold this much. They are stopped when they do."""

from interestingness import quantities
from reducer import Case, Predicate, Sampling


class Memory(Predicate):
    is_stateless = True
    cost_unit = "megabytes"

    def __init__(self, size: str) -> None:
        self.size = self.memory = quantities.size(size)

    def __call__(self, case: Case) -> bool:
        run = case.run(memory=self.size, sampling=Sampling(1))
        case.note = f"the compiler took {run.memory >> 20} MB, and {run}"
        return run.memory > self.size

    def cost(self, case: Case) -> float | None:
        run = case.run(memory=self.size)
        return None if run.stopped else run.memory / 2**20 * run.ok

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return [f"prlimit --data={self.size} {compiler} > /dev/null"]

    def __str__(self) -> str:
        return f"more than {self.size >> 20} MB of memory"
