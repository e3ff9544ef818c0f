"""Make each improvement known: to the output file, to the listener, and in the end as a `Result`."""

from pathlib import Path

from reducer.bench import Verdict
from reducer.events import Improved, Listener, Size
from reducer.job import Job
from reducer.origins import Origins
from reducer.output import Slot
from reducer.predicate import Predicate
from reducer.result import Reason, Result, Step
from reducer.search.candidate import Candidate
from reducer.search.oracle import Oracle


def size_of(candidate: Candidate) -> Size:
    return Size(candidate.operations, len(candidate.data))


class Publisher:
    def __init__(self, oracle: Oracle, start: Candidate, listener: Listener) -> None:
        self._oracle, self.start, self._listener = oracle, start, listener
        self.origins = Origins(start.module)
        self.slot: Slot | None = None
        self.best: Candidate | None = None  # confirmed
        self.rate: tuple[int, int] | None = None
        self.needs: list[str] | None = None  # if an explanation was asked for
        self._path: Path | None = None
        self._steps: dict[bytes, Step] = {}

    def announce(self, candidate: Candidate, confirmed: bool) -> None:
        oracle, slot = self._oracle, self.slot
        path = slot.write(candidate.data, confirmed, self.origins.store(candidate.module)) if slot else None
        if confirmed:
            self.best, self._path = candidate, path
        step = Step(oracle.budget.elapsed, oracle.calls, candidate.operations, oracle.activity)
        self._steps.setdefault(candidate.digest, step)
        self._listener(Improved(size_of(candidate), candidate.text, confirmed, path))

    def result(self, job: Job, predicate: Predicate, reason: Reason) -> Result | None:
        oracle, best, explained = self._oracle, self.best, self.needs is not None
        if not best:
            return None
        return Result(
            text=best.text,
            data=best.data,
            before=size_of(self.start),
            after=size_of(best),
            calls=oracle.calls,
            seconds=oracle.budget.elapsed,
            path=self._path,
            stopped=reason,
            bug=str(predicate),
            predicates=predicate.specs(),
            compiler=job.bench.compiler,
            faults=len(oracle.faults),
            first_fault=oracle.faults[0] if oracle.faults else "",
            rate=self.rate,
            needs=self.needs or [],
            steps=list(self._steps.values()),
            calls_by_pass=dict(oracle.spent),
            lines=self.origins.lines(best.module) if explained else [],
            locations=self.origins.locations(best.module) if explained else [],
            failure=oracle.verdicts.get(best.digest, Verdict(True)).hint,
        )
