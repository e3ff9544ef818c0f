"""Make each improvement known: to the output file, to the listener, and in the end as a `Result`."""

from pathlib import Path

from reducer.events import Improved, Listener, Notice, Reason
from reducer.input.job import Job
from reducer.ir.outline import Outline
from reducer.oracle.candidate import Candidate
from reducer.oracle.oracle import Oracle
from reducer.output.files import ResultFiles
from reducer.output.origins import Origins
from reducer.output.result import Result, Step
from reducer.output.sources import source_lines
from reducer.predicates.predicate import Predicate
from reducer.search.state import State, Win
from reducer.toolchains.demangling import with_rust_names


class Publisher:
    def __init__(self, oracle: Oracle, start: Candidate, outline: Outline | None, listener: Listener) -> None:
        self._oracle, self._start, self._listener = oracle, start, listener
        self.origins = Origins(start, outline)
        self.files: ResultFiles | None = None
        self.needs: list[str] | None = None  # if an explanation was asked for
        self._path: Path | None = None
        self._unconfirmed: Path | None = None
        self._saved: tuple[Candidate, ResultFiles | None] | None = None
        self._steps: dict[bytes, Step] = {}
        self._winners: tuple[Win, ...] = ()
        self._notes = 0
        self.has_skipped_edits = False  # since a pass raised

    def start_over(self, start: Candidate) -> None:
        self._start, self.origins = start, Origins(start, None)

    def show(self, state: State, confirmed: Candidate | None) -> None:
        """Make known what is new in the search's state. The input itself is saved only as a last resort."""
        for note in state.notes[self._notes :]:
            self._listener(Notice(note))
        earlier, self._winners, self._notes = self._winners, state.winners, len(state.notes)
        if state.winners is not earlier:
            known = sum(old is new for old, new in zip(earlier, state.winners, strict=False))
            for position in range(max(1, min(known, len(state.winners) - 1)), len(state.winners)):
                candidate, by, _ = state.winners[position]
                is_confirmed = candidate is confirmed or not self._oracle.short
                self._announce(candidate, is_confirmed, by)
        if confirmed and (confirmed is not self._start or self._saved):
            self.save(confirmed)

    def _announce(self, candidate: Candidate, confirmed: bool, by: str = "") -> None:
        oracle, files = self._oracle, self.files
        path = files.write(candidate.data, confirmed, self.origins.store(candidate)) if files else None
        if confirmed:
            self._path, self._saved = path, (candidate, files)
        else:
            self._unconfirmed = path
        step = Step(oracle.budget.elapsed, oracle.calls, candidate.operations, by, candidate.tokens)
        self._steps.setdefault(candidate.digest, step)
        self._listener(Improved(candidate.size, candidate.text, confirmed, path))

    def save(self, confirmed: Candidate) -> None:
        if self._saved != (confirmed, self.files):
            self._announce(confirmed, confirmed=True)

    def drop_unconfirmed(self) -> None:
        if self.files:
            self.files.drop_unconfirmed()

    def withdraw(self) -> None:
        """The winners so far were about another bug."""
        self.drop_unconfirmed()
        self.release()
        self._winners, self._notes = (), 0

    def release(self) -> None:
        if self.files:
            self.files.release()

    def result(self, best: Candidate, state: State, job: Job, predicate: Predicate, reason: Reason) -> Result:
        oracle, explained = self._oracle, self.needs is not None
        compiler, good, inputs = best.invocation or job.harness.invocation
        locations = self.origins.locations(best)
        verdict = oracle.verdict_on(best)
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
            rate=state.doubt.rate,
            needs=list(map(with_rust_names, self.needs or [])),
            steps=list(self._steps.values()),
            calls_by_pass={name: calls for name, calls in oracle.spent.items() if calls},
            lines=self.origins.lines(best) if explained else [],
            locations=locations,
            failure=with_rust_names(verdict.printed) if verdict else "",
            hot_frames=list(verdict.hot_frames) if verdict else [],
            signature=predicate.signature(),
            good=good,
            is_minimal=state.is_minimal and best is state.best and not (oracle.faults or self.has_skipped_edits),
            unconfirmed=None if best is state.best else self._unconfirmed,
            inputs=str(inputs or ""),
            sources=source_lines(locations, job.source.path.parent),
        )
