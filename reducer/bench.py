"""What a worker does with a candidate: test it, verify it, or learn from it."""

import logging
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from reducer.case import Case
from reducer.errors import NotInteresting, ReduceError
from reducer.predicate import Predicate
from reducer.running.process import Limits
from reducer.running.scratch import Scratch
from reducer.toolchains.command import Compiler

log = logging.getLogger(__name__)
_LONGEST_HINT = 4000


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


@cache
def _scratch(cwd: Path, name: str, script: str) -> Scratch:
    return Scratch(Path(tempfile.mkdtemp()), cwd, name, script)


@dataclass(frozen=True)
class Bench:
    predicate: Predicate
    compiler: Compiler | None
    good: Compiler | None
    verifiers: tuple[Compiler, ...]
    cwd: Path
    name: str
    script: str
    memory: int
    assembler: str | None = None
    parses: bool = False  # the predicate reads IR

    def start(self) -> None:
        for compiler in filter(None, (self.compiler, self.good, *self.verifiers)):
            compiler.start()

    def enter(self) -> None:
        if self.parses:
            from reducer.formats import warm_up

            warm_up()
        _scratch(self.cwd, self.name, self.script)

    def _case(self, text: str, data: bytes | None, limit: float | None, compiler: Compiler | None = None) -> Case:
        scratch = _scratch(self.cwd, self.name, self.script)
        scratch.reset(data := self._encode(text) if data is None else data)
        return Case(text, data, scratch, compiler or self.compiler, self.good, Limits(limit, self.memory))

    def _encode(self, text: str) -> bytes:
        data = text.encode(errors="surrogateescape")
        return subprocess.run([self.assembler], input=data, capture_output=True).stdout if self.assembler else data

    def learn(self, text: str, data: bytes, limit: float | None) -> tuple[Predicate, Verdict]:
        started = time.monotonic()
        case = self._case(text, data, limit)
        try:
            predicate = self.predicate.learn(case)
        except NotInteresting as reason:
            return self.predicate, Verdict(False, cut_short=any(r.timed_out for r in case.runs), detail=str(reason))
        return predicate, self._judge(predicate, case, data, started)

    def test(self, text: str, limit: float | None) -> Verdict:
        started = time.monotonic()
        if not (data := self._encode(text)) and self.assembler:
            return Verdict(False, detail="llvm-as rejected it")
        verdict = self._judge(self.predicate, self._case(text, data, limit), data, started)
        outcome = "interesting" if verdict.interesting else "not interesting"
        log.info("%d lines, %.2f s: %s; %s", text.count("\n"), verdict.seconds, outcome, verdict.detail)
        return verdict

    def _judge(self, predicate: Predicate, case: Case, data: bytes, started: float) -> Verdict:
        interesting, runs = bool(predicate(case)), case.runs
        did = f"it {runs[-1]}" if runs else f"the predicate returned {interesting}"
        detail = did if interesting else case.note or did
        hint = "".join(run.stderr[:_LONGEST_HINT] for run in runs)
        if interesting and self.good and not predicate.compares:
            good = self._case(case.text, data, case.limit, self.good)
            shows = not predicate.script and predicate(good)
            # A compiler that cannot even take the file says nothing about the bug.
            if shows or not all(run.ok for run in good.runs or [good.run()]):
                outcome = "shows the bug too" if shows else "fails"
                interesting, detail, runs = False, f"the good compiler {outcome}: it {good.run()}", good.runs
        return Verdict(
            interesting,
            time.monotonic() - started,
            max((run.seconds for run in runs), default=0),
            any(run.timed_out for run in runs),
            detail,
            hint,
            data if self.assembler and interesting else None,
            case.limit or 0,
            "lark" in sys.modules,
        )

    def verify(self, text: str, verifier: int) -> bool:
        try:
            run = self._case(text, None, None).run(self.verifiers[verifier])
        except ReduceError:  # such a tool accepts nothing, not even the input, and is then passed over
            return False
        if not run.ok:
            log.info("%s rejects a file of %d lines: it %s", self.verifiers[verifier], text.count("\n"), run)
        return run.ok

    def output_of(self, text: str, compiler: Compiler) -> str | None:
        run = self._case(text, None, None).run(compiler)
        return run.stdout if run.ok else None
