"""What a worker does with a candidate: test it, verify it, or learn from it."""

import logging
import resource
import shutil
import sys
import time
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import psutil

from reducer.case import Case
from reducer.errors import NotInteresting, OutOfSpace, ReduceError
from reducer.predicate import Predicate
from reducer.running.process import Limits, Run
from reducer.running.scratch import Scratch, Setting
from reducer.toolchains import binary
from reducer.toolchains.command import Compiler

log = logging.getLogger(__name__)
_LONGEST_HINT = 4000
_LEAST_MEMORY, _LEAST_FLOOD, _FIRST_FLOOD, _LEAST_SPACE = 1 << 30, 128 << 20, 2 << 30, 64 << 10


class Verdict(NamedTuple):
    interesting: bool
    seconds: float = 0  # on the wall
    cpu: float = 0
    cut_short: bool = False  # a run reached the time limit
    detail: str = ""  # what the compiler did
    hint: str = ""  # what it printed
    data: bytes | None = None  # the file's bytes, where they are not its text
    limit: float = 0
    parsed: bool = False
    memory: int = 0
    written: int = 0  # the size of the file, or of the longest output
    faulty: bool = False  # the predicate gave no answer


_scratch = cache(Scratch)


@dataclass(frozen=True)
class Bench:
    predicate: Predicate
    compiler: Compiler | None
    good: Compiler | None
    verifiers: tuple[Compiler, ...]
    setting: Setting
    assembler: tuple[str, ...] = ()  # for bitcode and bytecode
    memory: int = 0  # for one test; by default, all that is free
    flood: int = _FIRST_FLOOD  # the largest file or output that a test may write
    parses: bool = False  # the predicate reads IR

    def fitted(self, predicate: Predicate, first: Verdict, jobs: int) -> "Bench":
        """With the predicate that was learned from the input, and limits that suit what its test took."""
        share = psutil.virtual_memory().available // (jobs + 1)
        # A compiler that is stuck may go on growing and printing for far longer than its first test ran.
        memory = max(
            3 * first.memory // 2, share if predicate.limit else min(share, max(_LEAST_MEMORY, 4 * first.memory))
        )
        flood = max(_FIRST_FLOOD if predicate.limit else _LEAST_FLOOD, 10 * first.written)
        return replace(self, predicate=predicate, parses=first.parsed, memory=memory, flood=flood)

    def packed(self) -> "Bench":
        return replace(self, setting=self.setting.packed())

    def start(self) -> None:
        for compiler in filter(None, (self.compiler, self.good, *self.verifiers)):
            compiler.start()

    def enter(self) -> int:
        if self.parses:
            from reducer.formats import warm_up

            warm_up()
        _scratch(self.setting)
        return 5 * self._memory() // 4  # so that a run that the engine watches is stopped first, with its verdict

    def _memory(self) -> int:
        return self.memory or 3 * psutil.virtual_memory().available // 4

    def _case(self, text: str, data: bytes | None, limit: float | None, compiler: Compiler | None = None) -> Case:
        data = self._encode(text) if data is None else data
        most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
        flood = max(self.flood, 10 * len(data))
        resource.setrlimit(resource.RLIMIT_FSIZE, (flood if most < 0 else min(flood, most), most))
        scratch = _scratch(self.setting)
        scratch.begin_test()
        return Case(text, data, scratch, compiler or self.compiler, self.good, Limits(limit, self._memory()))

    def _encode(self, text: str) -> bytes:
        data = text.encode(errors="surrogateescape")
        return binary.assemble(data, self.assembler) if self.assembler else data

    def learn(self, text: str, data: bytes | None, limit: float | None) -> tuple[Predicate, Verdict]:
        return self._learn(self._case(text, data, limit), len(data or text))

    def _learn(self, case: Case, size: int) -> tuple[Predicate, Verdict]:
        started = time.monotonic()
        try:
            predicate = self.predicate.learn(case)
        except NotInteresting as reason:
            return self.predicate, _measure(case.runs, case, started)._replace(detail=str(reason))
        verdict = self._judge(predicate, case, started)
        return predicate, verdict._replace(written=max(verdict.written, size))

    def test(self, text: str, limit: float | None) -> Verdict:
        started = time.monotonic()
        if not (data := self._encode(text)) and self.assembler:
            return Verdict(False, detail="the assembler rejected it")
        verdict = self._judge(self.predicate, self._case(text, data, limit), started)
        outcome = "interesting" if verdict.interesting else "not interesting"
        log.info("%d lines, %.2f s: %s; %s", text.count("\n"), verdict.seconds, outcome, verdict.detail)
        return verdict._replace(data=data) if self.assembler and verdict.interesting else verdict

    def check(self, text: str, data: bytes) -> tuple[bool | None, str]:
        """Whether the bug shows, or None if this compiler cannot say; and why."""
        case = self._case(text, data, self.predicate.limit)
        predicate, verdict = self._learn(case, 0)
        doubt = self.predicate.doubt(case, verdict.interesting)
        # A script's exit code does not tell a fixed compiler from one that cannot read the file.
        for verifier in self.verifiers[:1] if self.predicate.is_script and not doubt else ():
            if (run := case.run(verifier)).status > 0:
                doubt = f"{verifier} rejects the file: it {run}"
        if doubt:
            return None, doubt
        return verdict.interesting, str(predicate) if verdict.interesting else verdict.detail

    def _judge(self, predicate: Predicate, case: Case, started: float) -> Verdict:
        answer, runs = predicate(case), case.runs
        interesting = bool(answer)
        did = f"it {runs[-1]}" if runs else f"the predicate returned {answer}"
        if runs and answer is None:
            did = f"the predicate returned None; {did}"
        detail = did if interesting else case.note or did
        hint = "".join(run.stderr[:_LONGEST_HINT] for run in runs)
        if interesting and self.good and not predicate.compares:
            good = case.under(self.good)
            # A predicate that runs no compiler of the user's would show the bug under any.
            shows = case.compiled and predicate(good)
            # A compiler that cannot even take the file says nothing about the bug.
            if shows or not (good.compiled or good.run()).ok:
                outcome = "shows the bug too" if shows else "fails"
                interesting, runs = False, good.runs
                detail = f"the good compiler {outcome}: it {good.compiled}"
        return _measure(runs, case, started)._replace(interesting=interesting, detail=detail, hint=hint)

    def verify(self, text: str, verifier: int) -> bool:
        try:
            run = self._case(text, None, None).run(self.verifiers[verifier])
        except ReduceError:  # such a tool accepts nothing, not even the input, and is then passed over
            return False
        if not run.ok:
            log.info("%s rejects a file of %d lines: it %s", self.verifiers[verifier], text.count("\n"), run)
        return run.ok

    def run(self, text: str, compiler: Compiler, limit: float | None = None) -> Run:
        return self._case(text, None, limit).run(compiler)


def _measure(runs: list[Run], case: Case, started: float) -> Verdict:
    if shutil.disk_usage(case.scratch).free < _LEAST_SPACE:
        raise OutOfSpace
    usage = (resource.getrusage(whose).ru_maxrss << 10 for whose in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return Verdict(
        False,
        time.monotonic() - started,
        max((run.seconds for run in runs), default=0),
        any(run.timed_out for run in runs),
        limit=case.limit or 0,
        parsed="lark" in sys.modules,
        memory=max(*usage, *(run.memory for run in runs)),
        written=max((len(run.output) + len(run.stderr) for run in runs), default=0),
    )
