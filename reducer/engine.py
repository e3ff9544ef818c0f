"""One reduction from start to end: test the input, search, confirm, and report along the way."""

from contextlib import suppress
from pathlib import Path

from reducer.bench import Bench, Verdict
from reducer.errors import NotInteresting, ParseError, ReduceError, TooLarge, Unfinished
from reducer.events import Improved, Listener, Notice, Progress, Size, Started
from reducer.formats import PLAIN, parse
from reducer.ir import Module
from reducer.isolate import isolate
from reducer.job import Job
from reducer.origins import Origins
from reducer.output import Output
from reducer.passes.selection import Selection
from reducer.predicate import Predicate
from reducer.result import Interrupted, Reason, Result, Step
from reducer.running.pool import Lost, Ticket
from reducer.search.budget import Stop
from reducer.search.candidate import Candidate
from reducer.search.needs import find_needs
from reducer.search.opening import Learned, Opening
from reducer.search.oracle import Oracle
from reducer.search.record import Record, Retreat
from reducer.search.state import Search
from reducer.search.steadiness import Steadiness
from reducer.search.strategy import reduce_fully
from reducer.search.validity import Validity
from reducer.source import Source
from reducer.toolchains.command import Command
from reducer.toolchains.discovery import mlir_tools


class _Relearned(Exception):
    """At the full time limit, the input shows another bug than it seemed to at a short one."""


class Engine:
    def __init__(self, job: Job, oracle: Oracle, passes: Selection, output: Output | None, listener: Listener) -> None:
        self.job, self.oracle, self.passes, self.output, self.listener = job, oracle, passes, output, listener
        self.record: Record | None = None
        self.best: Candidate | None = None  # confirmed
        self.steps: list[Step] = []
        self.needs: list[str] = []
        self._input_check: Ticket[Learned] | None = None
        self._resuming = True  # until then, the output may hold a better result than the input
        oracle.pool.on_wait = self._on_wait

    def run(self, isolate_pass: bool, explain: bool) -> Result:
        self._explain = explain
        reason: Reason = "finished"
        try:
            if isolate_pass:
                self.job = isolate(self.job, self.oracle, self._notice)
            self._reduce()
        except Stop as stop:
            reason = stop.reason
            self._confirm_in_what_is_left()
        except KeyboardInterrupt:
            raise Interrupted(self._result(self.best, "interrupted") if self.best else None) from None
        if not self.best:
            why = "was cancelled" if reason == "cancelled" else f"ran out of {reason}"
            raise Unfinished(f"the reduction {why} before any file was confirmed")
        return self._result(self.best, reason)

    def _notice(self, message: str) -> None:
        self.listener(Notice(message))

    def _reduce(self) -> None:
        oracle, source = self.oracle, self.job.source
        self._opening = opening = Opening(oracle, self.job.bench, source.text, source.data)
        self.start = Candidate(self._read(source.text), source.text)  # while the worker is busy
        self.origins = Origins(self.start.module)
        predicate, verdict = opening.learn()
        if oracle.limit and verdict.interesting and verdict.limit < oracle.limit:
            self._input_check = opening.submit(oracle.limit)
        try:
            self._search(predicate, verdict)
        except _Relearned as change:
            oracle.verdicts.clear()
            self._search(*change.args)
        if self.output:
            self.output.drop_unconfirmed()

    def _read(self, text: str, quietly: bool = False) -> Module:
        source = self.job.source
        try:
            return parse(text, source.suffix)
        except TooLarge as error:
            raise TooLarge(f"{source.path}: {error}") from None
        except ParseError as error:
            if not quietly:
                self._notice(f"{source.path} is not well formed ({error}), so it is cut by brackets, lines and tokens")
            return parse(text, PLAIN)

    def _search(self, predicate: Predicate, verdict: Verdict) -> None:
        oracle, start, bench = self.oracle, self.start, self.job.bench
        if not verdict.interesting:
            raise NotInteresting(f"{self.job.source.path} is not interesting: {verdict.detail}")
        self.predicate = predicate
        oracle.pool.share(bench.fitted(predicate, verdict, oracle.jobs))
        oracle.verdicts[start.digest] = verdict
        oracle.budget.reserve = oracle.limit or 0
        self.record = record = Record(oracle, start, self._announce)
        record.busy_cores = bool(self._input_check)
        self.best = None if self._input_check else start
        self.search = search = Search(oracle, start, self.passes, record.add)
        self.validity = Validity(oracle, start, len(bench.verifiers))
        self.steadiness = steadiness = Steadiness(record, self.validity)
        oracle.before_round, oracle.admits = record.recheck, self._admits
        self.listener(Started(self._size(start), str(predicate)))
        if self._opening.missed:
            steadiness.expect_misses()
        self._take_head_start()
        self._learn_types(search.current)
        self._search_until_sure(verdict.hint)
        if search.mishaps and search.best is start:
            self._notice("no edit could be made to the file as IR, so it is cut by brackets, lines and tokens")
            search.current = search.best = Candidate(parse(start.text, PLAIN), start.text)
            self._search_until_sure(verdict.hint)
        if not record.confirmed:
            if self._input_check:
                self._opening.result(self._input_check)
            self._announce(start, True)
        if self._explain:
            search.current = record.line[-1]
            self.needs = find_needs(search, self.validity)
        self._give_warnings()

    def _search_until_sure(self, hint: str) -> None:
        oracle, search, record = self.oracle, self.search, self.record
        assert record
        while True:
            try:
                reduce_fully(search, hint, self.predicate.runs_program, record.checkpoint)
                oracle.budget.reserve = 0
                record.settle()
                if oracle.limit or self.steadiness.retest():
                    return
                self._notice(f"the predicate is flaky; going on, with {oracle.tries} tries for each candidate")
            except Retreat:
                oracle.budget.reserve = oracle.limit or 0
                self._notice(f"a guess finished in time after all; going on at {oracle.short_limit:.3g} s")
                search.current = search.best = record.line[-1]
                self._announce(search.best, len(record.line) - 1 == record.confirmed > 0)

    def _confirm_in_what_is_left(self) -> None:
        if self.record and self.oracle.budget.reserve:
            self.oracle.budget.reserve = 0
            with suppress(Stop, Retreat, _Relearned):
                self.record.settle()
        if self.best and self.best is self.start and not self._resuming:
            self._announce(self.start, True)

    def _admits(self, winner: Candidate) -> bool:
        guard = self.search.guard
        return (not guard or guard.admits(winner.module)) and self.validity.admits(winner)

    def _take_head_start(self) -> None:
        """From what an earlier run saved, or else from one module of a file that the compiler splits."""
        oracle, output = self.oracle, self.output
        oracle.activity = "resume"
        if output:
            output.close()
        for path in output.claim(self.job.source, self.job.identity) if output else ():
            assert output
            limit = oracle.limit if path == output.path else oracle.short_limit
            if saved := self._still_interesting(path, limit):
                self.origins.restore(saved.module, output.origins)
                self._notice(f"resuming from {path}; --fresh starts over")
                self.search.accept(saved)
            elif path == output.path:
                self._notice(f"{path} no longer shows the bug, so the reduction starts over")
                output.move_on()
                break
        self._resuming = False
        if self.search.current is self.start:
            self.search.first((True, Candidate(self._read(text, quietly=True), text)) for text in self.job.source.parts)

    def _still_interesting(self, path: Path, limit: float | None) -> Candidate | None:
        try:
            text = Source.read(path, self.job.bench.setting.script, self.job.source.text_format).text
        except ReduceError:
            return None
        saved = Candidate(self._read(text, quietly=True), text)
        verdict = self.oracle.verdict(saved, self.oracle.submit(saved, limit))
        return saved if verdict.interesting and self._admits(saved) else None

    def _learn_types(self, candidate: Candidate) -> None:
        """Custom syntax in an unknown dialect hides types that the compiler can spell out."""
        flags = ["--allow-unregistered-dialect", "--mlir-print-op-generic", "--mlir-print-local-scope", "{}"]
        module, pool = candidate.module, self.oracle.pool
        for tool in mlir_tools(self.job.bench.setting.script)[:2] if module.format.wants_types else ():
            with suppress(Lost, ReduceError):
                run = pool.result(pool.submit(Bench.run, candidate.text, Command([tool, *flags]), deadline=60))
                if run.ok:
                    module.format.learn_types(module, run.stdout)
                    return

    def _give_warnings(self) -> None:
        structured = self.start.module.format.structured
        if self.steadiness.stepped_back:
            self._notice("smaller files showed the bug only at times; the result is the smallest that can be relied on")
        if self.validity.lax and not self.validity.verifiers and structured:
            self._notice("the predicate accepts broken files, and no verifier takes the input: see --verify")
        if self.search.guard and (found := self.search.guard.inherited):
            self._notice(f"the result, like the input, has undefined behaviour: {found}")
        for name, error in self.search.mishaps.items():
            self._notice(f"{name} raised {error!r}, and that edit was skipped; --log has the traceback")

    def _on_wait(self) -> None:
        self.listener(Progress(self.oracle.calls, self.oracle.activity))
        if self.record:
            self.record.poll()
        if self.record and self._input_check and self._input_check.done:
            ticket, self._input_check, self.record.busy_cores = self._input_check, None, 0
            predicate, verdict = self._opening.result(ticket)
            if not verdict.interesting or str(predicate) != str(self.predicate):
                self.record = self.best = None
                if self.output:
                    self.output.drop_unconfirmed()
                raise _Relearned(predicate, verdict)
            self.best = self.best or self.start
        self.oracle.budget.check()

    def _announce(self, candidate: Candidate, confirmed: bool) -> None:
        oracle, path = self.oracle, None
        if self.output:
            path = self.output.write(self._data(candidate), confirmed, self.origins.store(candidate.module))
        if confirmed:
            self.best = candidate
        if self.record and candidate is self.record.line[-1]:
            self.steps.append(Step(oracle.budget.elapsed, oracle.calls, candidate.operations, oracle.activity))
        self.listener(Improved(self._size(candidate), candidate.text, confirmed, path))

    def _data(self, candidate: Candidate) -> bytes:
        if candidate is self.start:
            return self.job.source.data
        assembled = self.oracle.verdicts.get(candidate.digest, Verdict(True)).data
        return assembled or candidate.text.encode(errors="surrogateescape")

    def _size(self, candidate: Candidate) -> Size:
        return Size(candidate.operations, len(self._data(candidate)))

    def _result(self, best: Candidate, reason: Reason) -> Result:
        oracle, compiler = self.oracle, self.job.bench.compiler
        return Result(
            text=best.text,
            data=self._data(best),
            before=self._size(self.start),
            after=self._size(best),
            calls=oracle.calls,
            seconds=oracle.budget.elapsed,
            path=self.output.written if self.output else None,
            stopped=reason,
            bug=str(self.predicate),
            predicates=self.predicate.specs(),
            compiler=compiler,
            faults=len(oracle.faults),
            first_fault=oracle.faults[0] if oracle.faults else "",
            rate=self.steadiness.rate,
            needs=self.needs,
            steps=self.steps,
            calls_by_pass=dict(oracle.spent),
            lines=self.origins.lines(best.module) if self._explain else [],
            locations=self.origins.locations(best.module) if self._explain else [],
            failure=oracle.verdicts.get(best.digest, Verdict(True)).hint,
        )
