"""What a worker does with a candidate: test it, verify it, or learn from it."""

import io
import logging
import os
import re
import resource
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass, replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, NamedTuple

from reducer.errors import BadCommand, NotInteresting, OutOfSpace, ReduceError, Unreadable
from reducer.execution import machine
from reducer.execution.process import Limits, Run
from reducer.execution.sandbox import Sandbox
from reducer.execution.workspace import Workspace
from reducer.predicates.case import Case, Invocation
from reducer.predicates.predicate import Predicate
from reducer.toolchains import binary
from reducer.toolchains.command import Compiler
lazy from reducer.formats import warm_up

if TYPE_CHECKING:
    from reducer.ir import Format
    from reducer.ir.inputs import Inputs

log = logging.getLogger(__name__)
_LONGEST_PRINT = 16_000  # characters of each run's standard error: a message and its stack
_LINES_SHOWN = 8
# The least that a test may take, however little the input's did.
_LEAST_MEMORY, _LEAST_OUTPUT = 1 << 30, 128 << 20
_FIRST_OUTPUT = 2 << 30  # before anything is known of the input's
_FULL_DISK = 64 << 10  # with fewer bytes free, a failure may be the disk's
_PYTHONS_LIMIT = re.compile(r"\btimeout *= *(\d*\.?\d+)")
_STARTS = ("subprocess.Popen", "os.system", "os.posix_spawn")  # the audit events of a new process
_sandboxes: dict[tuple[Path, bool], Sandbox] = {}


class Verdict(NamedTuple):
    interesting: bool  # or, for a script that was cut short, guessed to be
    seconds: float = 0  # on the wall
    cpu: float = 0
    cut_short: bool = False  # a run reached the time limit
    detail: str = ""  # what the compiler did
    printed: str = ""  # on standard error
    data: bytes | None = None  # the bytes that were tested, where they are not the text that was sent
    inputs: Inputs | None = None  # where the predicate has found others than it was given
    limit: float = 0  # at which it holds; 0 for a run that had all the time that it took
    parsed: bool = False
    memory: int = 0
    written: int = 0  # the size of the file, or of the longest output
    faulty: bool = False  # the predicate gave no answer
    unreadable: bool = False  # the compiler took neither its flags nor the input
    bad_command: bool = False  # it would fail so whatever the input
    good_fails: bool = False  # the bug shows, but the good compiler fails on the file too
    invalid: bool = False  # a verifier rejected it, and the predicate was not asked
    commands: str = ""  # that a predicate in Python has started, and the names that its function uses
    waited_out: bool = False  # a script ran until a limit of its own
    has_alarm: bool = False  # that limit can be made to expire early
    hot_frames: tuple[str, ...] = ()  # of a run that was stopped

    def holds_at(self, limit: float) -> bool:
        """Whether it won at a limit no shorter than this one."""
        return self.interesting and (not self.limit or self.limit >= limit)


class Screen(NamedTuple):
    """A verifier to ask before the predicate."""

    verifier: Compiler
    reprints: bool = False  # the predicate gets what it prints
    winners_only: bool = False  # it is asked afterwards instead


def _repeated[**P, T](task: Callable[Concatenate[Harness, P], T]) -> Callable[Concatenate[Harness, P], T]:
    """Do a task again if it has looked for a file that was not in the sandbox yet."""

    @wraps(task)
    def until_nothing_is_missed(harness: Harness, /, *arguments: P.args, **named: P.kwargs) -> T:
        while True:
            try:
                outcome = task(harness, *arguments, **named)
            except Exception:
                if not harness.sandbox.fill_in():
                    raise
            else:
                if not harness.sandbox.fill_in():
                    return outcome

    return until_nothing_is_missed


@dataclass(frozen=True)
class Harness:
    predicate: Predicate
    invocation: Invocation
    verifiers: tuple[Compiler, ...]
    workspace: Workspace
    format: Callable[[], Format]
    assembler: tuple[str, ...] = ()  # for bitcode and bytecode
    memory: int = 0  # for one test; by default, most of what is free
    output_limit: int = _FIRST_OUTPUT  # the largest file or output that a test may write
    parses: bool = False  # the predicate reads IR
    first_cpu: float = 0  # seconds that the input's test took
    hurries: bool = False  # a short limit takes the place of the script's own

    @property
    def compiler(self) -> Compiler | None:
        return self.invocation.compiler

    @property
    def good(self) -> Compiler | None:
        return self.invocation.good

    @property
    def is_stateless(self) -> bool:
        return self.predicate.is_stateless

    def fitted(self, predicate: Predicate, first: Verdict, jobs: int) -> Harness:
        """With the predicate that was learned from the input, and limits that suit what its test took."""
        share = machine.free_memory() // (jobs + 1)
        # A compiler that is stuck may go on growing and printing for far longer than its first test ran.
        usual = share if predicate.limit else min(share, max(_LEAST_MEMORY, 4 * first.memory))
        memory = max(3 * first.memory // 2, usual)
        output_limit = max(_FIRST_OUTPUT if predicate.limit else _LEAST_OUTPUT, 10 * first.written)
        limited = replace(self, memory=memory, output_limit=output_limit, first_cpu=first.cpu)
        return replace(
            limited, predicate=predicate, parses=first.parsed, hurries=first.has_alarm and not predicate.limit
        )

    def packed(self) -> Harness:
        return replace(self, workspace=self.workspace.packed())

    def start(self) -> None:
        for compiler in filter(None, (self.compiler, self.good, *self.verifiers)):
            compiler.start()

    def prepare(self) -> int:
        self.start()
        if self.parses:
            warm_up()
        self.sandbox.prepare(self.workspace)
        return 5 * self._memory() // 4  # so that a run that the test watches is stopped first, with its verdict

    def enter(self) -> None:
        if (environment := self.workspace.environment) is not None:
            for name in os.environ.keys() - environment.keys():
                del os.environ[name]
            os.environ.update({name: value for name, value in environment.items() if os.environ.get(name) != value})
        self.sandbox.enter(self.workspace)

    @property
    def sandbox(self) -> Sandbox:
        if (key := (self.workspace.cwd, self.workspace.shipped is None)) not in _sandboxes:
            _sandboxes[key] = Sandbox(self.workspace)
        return _sandboxes[key]

    def _memory(self) -> int:
        return self.memory or 3 * machine.free_memory() // 4

    def _case(self, text: str, data: bytes | None, limit: float | None, invocation: Invocation | None = None) -> Case:
        data = self._encode(text) if data is None else data
        most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
        largest = max(self.output_limit, 10 * len(data))
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest if most < 0 else min(largest, most), most))
        limits = Limits(limit, self._memory(), hurries=self.hurries)
        return Case(text, data, self.sandbox, invocation or self.invocation, limits, self.format, self.is_stateless)

    def _encode(self, text: str) -> bytes:
        data = text.encode(errors="surrogateescape")
        return binary.assemble(data, self.assembler) if self.assembler else data

    @_repeated
    def learn(
        self, text: str, data: bytes | None, limit: float | None, invocation: Invocation | None = None
    ) -> tuple[Predicate, Verdict]:
        return self._learn(self._case(text, data, limit, invocation), len(data or text))

    def _learn(self, case: Case, size: int) -> tuple[Predicate, Verdict]:
        """What a predicate in Python prints of an input that it rejects becomes part of the reason."""
        commands: list[str] = []
        if not self.is_stateless:  # so the hook goes with this process
            sys.addaudithook(lambda event, details: commands.append(_spelled(details)) if event in _STARTS else None)
        with redirect_stdout(printed := io.StringIO()), redirect_stderr(printed):
            predicate, verdict = self._learn_and_judge(case, size)
        verdict = verdict._replace(commands="\n".join([*commands, *predicate.names_in_its_code()]))
        if verdict.interesting or not (lines := printed.getvalue().splitlines()[-_LINES_SHOWN:]):
            sys.stderr.write(printed.getvalue())
            return predicate, verdict
        return predicate, verdict._replace(detail="\n  ".join([f"{verdict.detail}\nThe predicate printed:", *lines]))

    def _learn_and_judge(self, case: Case, size: int) -> tuple[Predicate, Verdict]:
        started = time.monotonic()
        try:
            predicate = self.predicate.learn(case)
        except NotInteresting as reason:
            return self.predicate, _measure(case.runs, case, started)._replace(
                detail=str(reason),
                unreadable=isinstance(reason, Unreadable),
                bad_command=isinstance(reason, BadCommand),
            )
        verdict = _judge(predicate, case, started)
        stated = map(float, _PYTHONS_LIMIT.findall(predicate.script))
        waited_out = verdict.has_alarm or any(0 < seconds <= verdict.seconds < 2 * seconds for seconds in stated)
        return predicate, verdict._replace(written=max(verdict.written, size), waited_out=waited_out)

    @_repeated
    def test(
        self, text: str, limit: float | None, invocation: Invocation | None = None, screen: Screen | None = None
    ) -> Verdict:
        if screen and not screen.winners_only:
            if not (run := self._verified(text, screen.verifier)):
                return Verdict(False, detail="the verifier rejected it", invalid=True)
            text = run.stdout.rstrip() + "\n" if screen.reprints else text
        started = time.monotonic()
        if not (data := self._encode(text)) and self.assembler:
            return Verdict(False, detail="the assembler rejected it", invalid=True)
        verdict = self._judged(text, data, limit, invocation, started)
        # Not every operation's custom syntax can be read back.
        verifies = verdict.interesting and screen and (screen.reprints or screen.winners_only)
        if screen and verifies and not self._verified(text, screen.verifier):
            return verdict._replace(interesting=False, detail="the verifier rejected what had won", faulty=True)
        outcome = "interesting" if verdict.interesting else "not interesting"
        log.info("%d lines, %.2f s: %s; %s", text.count("\n"), verdict.seconds, outcome, verdict.detail)
        differs = self.assembler or (screen and screen.reprints)
        return verdict._replace(data=data) if differs and verdict.interesting else verdict

    def _judged(
        self, text: str, data: bytes, limit: float | None, invocation: Invocation | None, started: float
    ) -> Verdict:
        """Where the predicate states no time limit, a short one stands in for its memory, or for a script's own."""
        if not limit or self.predicate.limit:
            return _judge(self.predicate, self._case(text, data, limit, invocation), started)
        if self.predicate.memory:
            case = self._case(text, data, None, invocation)
            case.share = min(1, limit / self.first_cpu)
            return _judge(self.predicate, case, started)._replace(limit=limit)
        verdict = _judge(self.predicate, self._case(text, data, limit, invocation), started)
        if not verdict.cut_short:
            return verdict._replace(limit=0)
        return verdict if self.hurries else verdict._replace(interesting=True)

    @_repeated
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
        if verdict.bad_command or verdict.good_fails:
            return None, verdict.detail
        if not verdict.interesting:
            return False, verdict.detail
        return True, ": ".join(filter(None, [str(predicate), case.finding]))

    @_repeated
    def evidence(self, predicate: Predicate, text: str, data: bytes, invocation: Invocation) -> tuple[str, list[str]]:
        """What a report shows of the result, and the lines that its test expects in the output."""
        case = self._case(text, data, predicate.limit, invocation)
        return predicate.evidence(case), predicate.expectations(case)

    @_repeated
    def costs(
        self, predicate: Predicate, text: str, limit: float | None, invocation: Invocation
    ) -> tuple[float | None, float | None]:
        """Give a file's cost under the compiler, and under any good one."""
        case = self._case(text, None, limit, invocation)
        return predicate.cost(case), predicate.cost(case.under(case.good)) if case.good else None

    @_repeated
    def verify(self, text: str, verifier: Compiler) -> bool:
        return bool(self._verified(text, verifier))

    def _verified(self, text: str, verifier: Compiler) -> Run | None:
        try:
            run = self._case(text, text.encode(errors="surrogateescape"), None).run(verifier)
        except ReduceError:  # such a tool accepts nothing, not even the input, and is then passed over
            return None
        if not run.ok:
            log.info("%s rejects a file of %d lines: it %s", verifier, text.count("\n"), run)
        return run if run.ok else None

    @_repeated
    def run(self, text: str, compiler: Compiler, limit: float | None = None) -> Run:
        return self._case(text, text.encode(errors="surrogateescape"), limit).run(compiler)


def _spelled(details: tuple[Any, ...]) -> str:
    """Give the command line in the details of an audit event."""
    words = details[1] if len(details) > 1 and isinstance(details[1], list | tuple) else details[:1]
    return " ".join(map(str, words))


def _judge(predicate: Predicate, case: Case, started: float) -> Verdict:
    answer, runs = predicate(case), case.runs
    interesting = bool(answer)
    did = f"it {runs[-1]}" if runs else f"the predicate returned {answer}"
    if runs and answer is None:
        did = f"the predicate returned None; {did}"
    detail = did if interesting else case.note or did
    printed = (case.compiled or runs[0]).stderr if runs else ""
    if len(printed) > 2 * _LONGEST_PRINT:
        printed = printed[:_LONGEST_PRINT] + "\n" + printed[-_LONGEST_PRINT:]
    if interesting and case.good and not predicate.compares:
        good = case.under(case.good)
        # A predicate that runs no compiler of the user's would show the bug under any.
        shows = case.compiled and predicate(good)
        # A compiler that cannot even take the file says nothing about the bug.
        if shows or not (good.compiled or good.run()).ok:
            outcome = "shows the bug too" if shows else "fails"
            detail = f"the good compiler {outcome}: it {good.compiled}"
            return _measure(good.runs, case, started)._replace(detail=detail, printed=printed, good_fails=True)
    return _measure(runs, case, started)._replace(interesting=interesting, detail=detail, printed=printed)


def _measure(runs: list[Run], case: Case, started: float) -> Verdict:
    if shutil.disk_usage(os.environ["TMPDIR"]).free < _FULL_DISK:
        raise OutOfSpace
    usage = (resource.getrusage(whose).ru_maxrss << 10 for whose in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return Verdict(
        False,
        time.monotonic() - started,
        max((run.seconds for run in runs), default=0),
        any(run.timed_out or run.hurried for run in runs),
        inputs=case.inputs,
        limit=case.limit or 0,
        parsed="lark" in sys.modules,
        memory=max(*usage, *(run.memory for run in runs)),
        written=max((len(run.output) + len(run.stderr) for run in runs), default=0),
        has_alarm=any(run.waited_out for run in runs),
        hot_frames=next((tuple(run.hot_frames) for run in runs if run.stacks), ()),
    )
