"""What a predicate is given: one candidate, and the means to run compilers on it."""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from reducer.errors import NoCompiler
from reducer.running.process import Limits, Run
from reducer.running.scratch import Scratch
from reducer.toolchains.command import Command, Compiler

if TYPE_CHECKING:
    from reducer.ir import Module

CompilerLike = Compiler | str | Sequence[str]


def as_compiler(compiler: CompilerLike) -> Compiler:
    return Command(compiler) if isinstance(compiler, str | Sequence) else compiler


class _Request(NamedTuple):
    compiler: Compiler
    data: bytes
    limits: Limits
    until: str | None

    def is_met_by(self, earlier: "_Request", run: Run) -> bool:
        if self == earlier:
            return True
        # Locating adds flags to some compilers, whose chatter other predicates must not see.
        quiet = not earlier.limits.dump or self.limits.dump or self.compiler.locating() == self.compiler
        whole = not run.stopped and (earlier.until in (None, self.until) or not run.ok)
        timed_out_alike = run.timed_out and self.limits.seconds == earlier.limits.seconds and not self.limits.dump
        return self[:2] == earlier[:2] and (timed_out_alike or (quiet and whole))


class Case:
    def __init__(
        self,
        text: str,
        data: bytes,
        scratch: Scratch,
        compiler: Compiler | None,
        good: Compiler | None,
        limits: Limits,
    ) -> None:
        self.text = text  # the IR; for bitcode and bytecode, its disassembly
        self.compiler, self.good = compiler, good
        self.limit = limits.seconds  # the time limit of this test, if the predicate has one
        self.note = ""  # a predicate may say here why the case is not interesting
        self._data, self._scratch, self._memory = data, scratch, limits.memory
        self._made: list[tuple[_Request, Run]] = []

    @property
    def path(self) -> Path:
        """A fresh copy, under the input's name."""
        self._scratch.file.write_bytes(self._data)
        return self._scratch.file

    @cached_property
    def scratch(self) -> Path:
        """An empty folder, which goes when the test ends."""
        return Path(tempfile.mkdtemp())

    @cached_property
    def module(self) -> "Module":
        from reducer.formats import parse

        return parse(self.text, self._scratch.file.suffix)

    @property
    def runs(self) -> list[Run]:
        return [run for _, run in self._made]

    @property
    def compiled(self) -> Run | None:
        """The last run of the user's compiler, if there was one."""
        return next((run for request, run in reversed(self._made) if request.compiler == self.compiler), None)

    def under(self, compiler: Compiler) -> "Case":
        """The same candidate, with another compiler for the user's."""
        return Case(self.text, self._data, self._scratch, compiler, self.good, Limits(self.limit, self._memory))

    def run(
        self,
        compiler: CompilerLike | None = None,
        *,
        text: str | None = None,
        seconds: float | None = None,
        memory: int | None = None,
        locate: bool = False,
        until: str | None = None,
    ) -> Run:
        """Run the user's compiler, or another, on a fresh copy or on other `text`. No run is made twice.

        `locate` finds `Run.place` at the time limit. A compiler with stages may stop after `until`.
        """
        if not (chosen := as_compiler(compiler) if compiler else self.compiler):
            raise NoCompiler
        data = self._data if text is None else text.encode(errors="surrogateescape")
        request = _Request(chosen, data, Limits(seconds or self.limit, memory or self._memory, locate), until)
        for earlier, run in self._made:
            if request.is_met_by(earlier, run):
                return run
        self._scratch.reset(data)
        if isinstance(chosen, Command):
            chosen = chosen.with_paths(self._scratch.moved)
        run = chosen.run(self._scratch.file, request.limits, until)
        written = None if run.stdout else self._scratch.new_file()
        run = replace(run, output=written.read_bytes().decode(errors="surrogateescape") if written else run.stdout)
        self._made.append((request, run))
        return run


Test = Callable[[Case], bool]
