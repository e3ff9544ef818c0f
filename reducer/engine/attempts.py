"""Test whether another file and command show the bug that the user's own do."""

from dataclasses import replace

from reducer.errors import ReduceError
from reducer.execution.pool import Lost
from reducer.execution.process import Run
from reducer.input.job import Job
from reducer.input.source import Source
from reducer.oracle.baseline import Baseline
from reducer.oracle.oracle import Oracle
from reducer.predicates.harness import Harness, Verdict
from reducer.predicates.predicate import Predicate
from reducer.toolchains import flags
from reducer.toolchains.command import Compiler
from reducer.toolchains.triton import Triton

_LEAST_MEMORY = 1 << 30  # bytes, for a run on the way to a bug that takes all the memory that it can get


class Attempts:
    def __init__(self, job: Job, oracle: Oracle, step: str) -> None:
        self.job, self._oracle, self._step = job, oracle, step
        self.learned: Predicate = job.harness.predicate
        self.limit: float | None = None  # at which the input showed the bug
        self.reason = ""  # of the last attempt that failed

    @property
    def why_not(self) -> str:
        """Give that reason in one line."""
        return self.reason.partition("\n")[0]

    def learn(self) -> None:
        """Raises `NotInteresting`."""
        baseline = Baseline(self._oracle, self.job)
        baseline.learn()
        self.learned, self.limit = baseline.predicate, baseline.verdict.limit or None

    def run(self, compiler: Compiler, text: str, source: Source | None = None) -> Run:
        harness = self.job.harness
        workspace = harness.workspace._replace(name=source.name) if source else harness.workspace
        memory = max(2 * most, _LEAST_MEMORY) if (most := harness.predicate.memory) else harness.memory
        self._oracle.pool.share(replace(harness, workspace=workspace, memory=memory))
        return self._oracle.run(
            text, compiler, self.limit and max(self.limit, self._oracle.limit or 0) if source else self.limit
        )

    def moved(self, source: Source, compiler: Compiler, with_good: bool = True) -> Job | None:
        """The job for another file and command. None if the good compiler cannot be kept in step."""
        job, (old, good, _) = self.job, self.job.harness.invocation
        assert old
        if good and with_good and not (good := flags.in_step(good, old, compiler)):
            self.reason = "--good has other flags than the compiler, and cannot be kept in step"
            return None
        verifier = job.verifier if source.suffix == job.source.suffix else None
        return Job.on(source, job.harness.predicate, compiler, good if with_good else None, verifier)

    def shows(self, job: Job | None, limit: float | None) -> bool:
        """Test with the very predicate that was learned."""
        if not job:
            return False
        oracle = self._oracle
        oracle.pool.share(replace(job.harness, predicate=self.learned))
        ticket = oracle.call(self._step, limit, Harness.test, job.source.text, limit, deadline=oracle.deadline(limit))
        return self._judged(oracle.outcome(ticket, counts_faults=False))  # it need not be ready for another command

    def resembles(self, job: Job | None) -> bool:
        """For another tool, which words the same failure in its own way."""
        if not job:
            return False
        place = self.learned.stalls_in if isinstance(self.job.harness.compiler, Triton) else ""
        learned, verdict = self.try_to_learn(job, self._oracle.limit if place else self.limit or self._oracle.limit)
        if verdict.interesting and place not in ("", learned.stalls_in):
            verdict = Verdict(False, detail=f"its time goes to {learned.stalls_in or 'no one pass'}")
        ours, theirs = self.learned.signature(), learned.signature()
        if verdict.interesting and ours and not (theirs and theirs.resembles(ours)):
            verdict = Verdict(False, detail=f"it fails in another way: {theirs}")
        return self._judged(verdict)

    def try_to_learn(self, job: Job, limit: float | None) -> tuple[Predicate, Verdict]:
        """Test a job once, as if it were the user's own."""
        oracle = self._oracle
        oracle.pool.share(job.harness)
        try:
            return oracle.wait(oracle.call(self._step, limit, Harness.learn, job.source.text, None, limit)).result()
        except (Lost, ReduceError) as error:
            return job.harness.predicate, Verdict(False, detail=str(error))

    def _judged(self, verdict: Verdict) -> bool:
        if not verdict.interesting:
            self.reason = verdict.detail
        return verdict.interesting
