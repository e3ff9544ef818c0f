"""What a predicate is given: one candidate, and the means to run compilers on it."""

import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from reducer.errors import NoCompiler
from reducer.execution.process import Limits, Run
from reducer.execution.sandbox import Sandbox
from reducer.execution.stacks import Sampling
from reducer.toolchains import discovery, refusals
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.failure import Failure
from reducer.toolchains.triton import Triton

if TYPE_CHECKING:
    from reducer.ir import Format, Module
    from reducer.ir.inputs import Inputs

CompilerLike = Compiler | str | Sequence[str]


def as_compiler(compiler: CompilerLike) -> Compiler:
    return Command(compiler) if isinstance(compiler, str | Sequence) else compiler


class Invocation(NamedTuple):
    """How a candidate is compiled, and what it is then run on."""

    compiler: Compiler | None = None
    good: Compiler | None = None
    inputs: Inputs | None = None


class _Request(NamedTuple):
    compiler: Compiler
    data: bytes
    limits: Limits
    until: str | None
    attempt: int


class _Made(NamedTuple):
    request: _Request
    run: Run
    wall_seconds: float

    def answers(self, asked: _Request) -> bool:
        """Whether running again would only give the same."""
        earlier, run, limits = self.request, self.run, asked.limits
        if asked == earlier:
            return True
        if (asked.compiler, asked.data, asked.attempt) != (earlier.compiler, earlier.data, earlier.attempt):
            return False
        if limits.memory and run.memory > limits.memory:
            return False
        # A run that is sampled may have gone on past its own limit.
        has_lasted = limits.seconds == earlier.limits.seconds or (
            earlier.limits.sampling and (earlier.limits.seconds or 0) <= (limits.seconds or inf) <= run.seconds
        )
        if run.timed_out and has_lasted and limits.dump and earlier.limits.dump:
            # Stopping after the stage that it was in changes nothing.
            return asked.until == earlier.until or bool(asked.until and run.was_in(asked.until))
        if run.timed_out:
            return limits.seconds == earlier.limits.seconds and not limits.dump
        took = max(run.seconds, self.wall_seconds)
        if limits.seconds and limits.seconds != earlier.limits.seconds and took >= limits.seconds:
            return False
        # Locating adds flags to some compilers, whose chatter other predicates must not see.
        quiet = not earlier.limits.dump or limits.dump or asked.compiler.locating() == asked.compiler
        return quiet and not run.stopped and (earlier.until in (None, asked.until) or not run.ok)


class Case:
    def __init__(
        self,
        text: str,
        data: bytes,
        sandbox: Sandbox,
        invocation: Invocation,
        limits: Limits,
        format_: Callable[[], Format],
        is_stateless: bool = False,
    ) -> None:
        self.text = text  # the IR; for bitcode and bytecode, its disassembly
        self.compiler, self.good, self.inputs = invocation
        self.limit = limits.seconds  # the time limit of this test, if the predicate has one
        self.share = 1.0  # of the predicate's `memory` that makes this test a guess worth following
        self.note = ""  # a predicate may say here why the case is not interesting
        self.finding = ""  # or here what it has measured, where the case is interesting
        self._data, self._sandbox, self._limits, self._format = data, sandbox, limits, format_
        self._is_stateless = is_stateless  # or the predicate may have written files for its next run
        self._made: list[_Made] = []

    @property
    def path(self) -> Path:
        """A fresh copy, under the input's name."""
        return self._sandbox.place(self._data)

    @property
    def suffix(self) -> str:
        return self._sandbox.file.suffix

    @cached_property
    def scratch(self) -> Path:
        """An empty folder, which goes when the test ends."""
        return Path(tempfile.mkdtemp())

    @cached_property
    def module(self) -> Module:
        return self._format().read(self.text)

    @property
    def runs(self) -> list[Run]:
        return [made.run for made in self._made]

    @property
    def compiled(self) -> Run | None:
        """The last run of the user's compiler, if there was one."""
        return next((made.run for made in reversed(self._made) if made.request.compiler == self.compiler), None)

    def under(self, compiler: Compiler) -> Case:
        """The same candidate, with another compiler for the user's."""
        invocation = Invocation(compiler, self.good, self.inputs)
        return Case(self.text, self._data, self._sandbox, invocation, self._limits, self._format, self._is_stateless)

    def run(
        self,
        compiler: CompilerLike | None = None,
        *,
        text: str | None = None,
        seconds: float | None = None,
        memory: int | None = None,
        locate: bool = False,
        until: str | None = None,
        sampling: Sampling | None = None,
        attempt: int = 0,
    ) -> Run:
        """Run the user's compiler, or another, on a fresh copy or on other `text`. No run is made twice.

        `locate` finds `Run.place` at the time limit. A compiler with stages may stop after `until`.
        With `sampling`, a run that is stopped has `Run.stacks`.
        Each `attempt` is a run of its own.
        """
        if not (chosen := as_compiler(compiler) if compiler else self.compiler):
            raise NoCompiler
        data = self._data if text is None else text.encode(errors="surrogateescape")
        limits = self._limits._replace(
            seconds=seconds or self.limit, memory=memory or self._limits.memory, dump=locate, sampling=sampling
        )
        request = _Request(chosen, data, limits, until, attempt)
        for made in self._made:
            if made.answers(request):
                return made.run
        if isinstance(chosen, Command):
            chosen = chosen.with_programs(self._sandbox.program)
        self._sandbox.place(data, alone=self._is_stateless)
        started = time.monotonic()
        run = chosen.run(self._sandbox.file, request.limits, until)
        written = None if run.stdout else self._sandbox.new_file()
        run = replace(run, output=written.read_bytes().decode(errors="surrogateescape") if written else run.stdout)
        self._made.append(_Made(request, run, time.monotonic() - started))
        return run

    def control(self, compiler: CompilerLike | None = None) -> Run | None:
        """Run the compiler on a trivial, healthy file for the same target, if the format has one."""
        healthy = self._format().healthy(self.text)
        if not compiler and isinstance(self.compiler, Triton):
            compiler = self.compiler.without_knobs()  # a failure that a knob brings on is no fault of the set-up
        return None if healthy is None else self.run(compiler, text=healthy)

    def refusal(self, run: Run) -> str:
        """Why this failed run says nothing about a bug: the compiler took neither its flags nor the file."""
        if line := refusals.bad_command(run):
            return f"the compiler rejects its command line: {line}"
        line = refusals.parse_error(run, is_llvm=self.suffix in (".ll", ".mir"))
        if not line and run.status > 0 and not run.place and self._fails_to_verify(run):
            line = run.stderr.strip().partition("\n")[0]
        return line and f"the compiler cannot read the file: {line.replace(str(self._sandbox.file.parent) + '/', '')}"

    def _fails_to_verify(self, run: Run) -> bool:
        """Whether the compiler's own release says the same when it runs no pass."""
        if isinstance(self.compiler, Triton):
            return True  # it has entered no stage
        tools = discovery.verifiers(self.suffix, self.text, str(self.compiler or ""), self.compiler, own=True)
        verified = self.run(tools[0]) if tools else None
        return bool(verified and verified.status > 0 and Failure.of(verified).diagnostic == Failure.of(run).diagnostic)


Test = Callable[[Case], bool]
