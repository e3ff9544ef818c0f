"""Make each improvement known: to the output file, to the listener, and in the end as a `Result`."""

from pathlib import Path

from reducer.events import Improved, Listener, Reason
from reducer.input.job import Job
from reducer.ir.outline import Outline
from reducer.oracle.candidate import Candidate
from reducer.oracle.oracle import Oracle
from reducer.output.files import ResultFiles
from reducer.output.origins import Origins
from reducer.output.result import Result, Step
from reducer.output.sources import source_lines
from reducer.predicates.predicate import Predicate


class Publisher:
    def __init__(self, oracle: Oracle, start: Candidate, outline: Outline | None, listener: Listener) -> None:
        self._oracle, self._start, self._listener = oracle, start, listener
        self.origins = Origins(start, outline)
        self.files: ResultFiles | None = None
        self.needs: list[str] | None = None  # if an explanation was asked for
        self._rate: tuple[int, int] | None = None
        self._path: Path | None = None
        self._saved: tuple[Candidate, ResultFiles | None] | None = None
        self._steps: dict[bytes, Step] = {}

    def start_over(self, start: Candidate) -> None:
        self._start, self.origins = start, Origins(start, None)

    def announce(self, candidate: Candidate, confirmed: bool, by: str) -> None:
        oracle, files = self._oracle, self.files
        path = files.write(candidate.data, confirmed, self.origins.store(candidate)) if files else None
        if confirmed:
            self._path, self._saved = path, (candidate, files)
        step = Step(oracle.budget.elapsed, oracle.calls, candidate.operations, by, candidate.tokens)
        self._steps.setdefault(candidate.digest, step)
        self._listener(Improved(candidate.size, candidate.text, confirmed, path))

    def has_saved(self, candidate: Candidate) -> bool:
        return self._saved == (candidate, self.files)

    def finish(self, rate: tuple[int, int] | None) -> None:
        self._rate = rate
        if self.files:
            self.files.drop_unconfirmed()

    def withdraw(self) -> None:
        """The guesses so far were about another bug."""
        self.finish(None)
        self.release()

    def release(self) -> None:
        if self.files:
            self.files.release()

    def result(self, best: Candidate, job: Job, predicate: Predicate, reason: Reason) -> Result:
        oracle, explained = self._oracle, self.needs is not None
        compiler, good = best.invocation or job.harness.invocation
        locations = self.origins.locations(best)
        verdict = oracle.verdicts.get(best.digest)
        return Result(
            text=best.text,
            data=best.data,
            before=self._start.size,
            after=best.size,
            calls=oracle.calls,
            seconds=oracle.budget.elapsed,
            path=self._path,
            stopped=reason,
            bug=str(predicate),
            predicates=predicate.specs(),
            compiler=compiler,
            faults=len(oracle.faults),
            first_fault=oracle.faults[0] if oracle.faults else "",
            rate=self._rate,
            needs=self.needs or [],
            steps=list(self._steps.values()),
            calls_by_pass={name: calls for name, calls in oracle.spent.items() if calls},
            lines=self.origins.lines(best) if explained else [],
            locations=locations,
            failure=verdict.printed if verdict else "",
            signature=predicate.signature(),
            good=good,
            sources=source_lines(locations, job.source.path.parent),
        )
