"""One reduction from start to end: test the input, search, confirm, and report along the way."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from reducer.bench import Bench, Verdict
from reducer.errors import NotInteresting, ParseError
from reducer.events import Improved, Listener, Notice, Progress, Size, Started
from reducer.formats import parse
from reducer.ir import Module
from reducer.predicate import Predicate
from reducer.running.pool import Lost, Pool, Ticket
from reducer.search.candidate import Candidate
from reducer.search.oracle import FIRST_LIMIT, Oracle
from reducer.search.record import Record, Retreat
from reducer.search.state import Search
from reducer.search.strategy import reduce_fully
from reducer.source import Output, Source
from reducer.toolchains.command import Command
from reducer.toolchains.discovery import mlir_tools

_LEAST_DEADLINE = 10.0  # a test without a limit of its own gets this, or ten times what the input took


@dataclass(frozen=True)
class Result:
    text: str
    data: bytes  # exactly what the predicate accepted
    before: Size
    after: Size
    calls: int
    seconds: float
    path: Path | None


class Interrupted(KeyboardInterrupt):
    """Ctrl-C. It carries the best confirmed result, if there is one yet."""

    def __init__(self, result: Result | None) -> None:
        self.result = result


class _Relearned(Exception):
    """At the full time limit, the input shows another bug than it seemed to at a short one."""


class Engine:
    def __init__(self, source: Source, bench: Bench, output: Output | None, listener: Listener) -> None:
        self.source, self.bench, self.output, self.listener = source, bench, output, listener
        self.started = time.monotonic()
        self.record: Record | None = None
        self.best: Candidate | None = None  # confirmed
        self._input_check: Ticket[tuple[Predicate, Verdict]] | None = None

    def run(self, jobs: int, folder: str) -> Result:
        try:
            with Pool(self.bench, jobs, folder, self._on_wait) as self.pool:
                self.oracle = Oracle(self.pool, self.bench.predicate.limit)
                self._reduce()
        except KeyboardInterrupt:
            raise Interrupted(self._result(self.best) if self.best else None) from None
        if self.output:
            self.output.drop_unconfirmed()
        assert self.best
        return self._result(self.best)

    def _reduce(self) -> None:
        oracle, stated = self.oracle, self.oracle.limit
        limit = stated and min(stated, FIRST_LIMIT)
        ticket = self._learn(limit)
        self.start = Candidate(self._read(), self.source.text)  # while the worker is busy
        predicate, verdict = self._learned(ticket)
        while stated and limit and limit < stated and verdict.cut_short and not verdict.interesting:
            predicate, verdict = self._learned(self._learn(limit := min(stated, 3 * limit)))
        if stated and limit:
            oracle.start(stated, limit)
            self._input_check = self._learn(stated) if limit < stated and verdict.interesting else None
        try:
            self._search(predicate, verdict)
        except _Relearned as change:
            oracle.verdicts.clear()
            self._search(*change.args)

    def _learn(self, limit: float | None) -> Ticket[tuple[Predicate, Verdict]]:
        self.oracle.calls += 1
        return self.pool.submit(Bench.learn, self.source.text, self.source.data, limit)

    def _learned(self, ticket: Ticket[tuple[Predicate, Verdict]]) -> tuple[Predicate, Verdict]:
        try:
            return self.pool.result(ticket)
        except Lost as reason:
            return self.bench.predicate, Verdict(False, detail=f"the test {reason}")

    def _read(self) -> Module:
        try:
            return parse(self.source.text, self.source.path.suffix)
        except ParseError as error:
            raise ParseError(f"{self.source.path}: {error}") from None

    def _search(self, predicate: Predicate, verdict: Verdict) -> None:
        oracle, start = self.oracle, self.start
        if not verdict.interesting:
            raise NotInteresting(f"{self.source.path} is not interesting: {verdict.detail}")
        self._predicate = predicate
        self.pool.share(replace(self.bench, predicate=predicate, parses=verdict.parsed))
        self.listener(Started(self._size(start), str(predicate)))
        oracle.input, oracle.verifiers = start.text, list(range(len(self.bench.verifiers)))
        oracle.deadline = None if oracle.limit else max(_LEAST_DEADLINE, 10 * verdict.seconds)
        oracle.verdicts[start.digest] = verdict
        self._learn_types(start.module)
        self.record = record = Record(oracle, start, self._announce)
        record.busy_cores = bool(self._input_check)
        search = Search(oracle, start, record.add)
        oracle.before_round = record.recheck
        while True:
            try:
                reduce_fully(search, verdict.hint, record.checkpoint)
                record.settle()
                break
            except Retreat:
                self.listener(Notice(f"a guess finished in time after all; going on at {oracle.short_limit:.3g} s"))
                search.current = search.best = record.line[-1]
                self._announce(search.best, len(record.line) - 1 == record.confirmed > 0)
        if not oracle.limit and record.retest():
            self.listener(Notice("the predicate wavers; the result is the smallest file that passed every retest"))
        if oracle.lax and not oracle.verifiers:
            self.listener(Notice("the predicate accepts broken files, and no verifier takes the input: see --verify"))
        if not record.confirmed:
            if self._input_check:
                self._learned(self._input_check)
            self._announce(start, True)

    def _learn_types(self, module: Module) -> None:
        """Custom syntax in an unknown dialect hides types that the compiler can spell out."""
        flags = ["--allow-unregistered-dialect", "--mlir-print-op-generic", "--mlir-print-local-scope", "{}"]
        for tool in mlir_tools(self.bench.script)[:2] if module.format.wants_types else ():
            ticket = self.pool.submit(Bench.output_of, self.source.text, Command([tool, *flags]), deadline=60)
            with suppress(Lost, ParseError):
                if generic := self.pool.result(ticket):
                    module.format.learn_types(module, generic)
                    return

    def _on_wait(self) -> None:
        self.listener(Progress(self.oracle.calls, self.oracle.activity))
        if self.record:
            self.record.poll()
        if self.record and self._input_check and self._input_check.done:
            ticket, self._input_check, self.record.busy_cores = self._input_check, None, 0
            predicate, verdict = self._learned(ticket)
            if not verdict.interesting or str(predicate) != str(self._predicate):
                self.record = self.best = None
                if self.output:
                    self.output.drop_unconfirmed()
                raise _Relearned(predicate, verdict)

    def _announce(self, candidate: Candidate, confirmed: bool) -> None:
        path = self.output.write(self._data(candidate), confirmed) if self.output else None
        if confirmed:
            self.best = candidate
        self.listener(Improved(self._size(candidate), candidate.text, confirmed, path))

    def _data(self, candidate: Candidate) -> bytes:
        if candidate is self.start:
            return self.source.data
        assembled = self.oracle.verdicts.get(candidate.digest, Verdict(True)).data
        return assembled or candidate.text.encode(errors="surrogateescape")

    def _size(self, candidate: Candidate) -> Size:
        return Size(candidate.operations, len(self._data(candidate)))

    def _result(self, best: Candidate) -> Result:
        sizes = self._size(self.start), self._size(best)
        seconds = time.monotonic() - self.started
        return Result(
            best.text, self._data(best), *sizes, self.oracle.calls, seconds, self.output.path if self.output else None
        )
