"""What a predicate is given: one candidate, and the means to run compilers on it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from reducer.errors import ReduceError
from reducer.running.process import Limits, Run
from reducer.running.scratch import Scratch
from reducer.toolchains.command import Command, Compiler

if TYPE_CHECKING:
    from reducer.ir import Module

CompilerLike = Compiler | str | Sequence[str]


def as_compiler(compiler: CompilerLike) -> Compiler:
    return Command(compiler) if isinstance(compiler, str | Sequence) else compiler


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
        self.text = text  # the IR; for bitcode, its disassembly
        self.compiler, self.good = compiler, good
        self.limit = limits.seconds  # the time limit of this test, if the predicate has one
        self.runs: list[Run] = []
        self.note = ""  # a predicate may say here why the case is not interesting
        self._data, self._scratch, self._memory = data, scratch, limits.memory
        self._memo: dict[object, Run] = {}

    @property
    def path(self) -> Path:
        """A scratch copy, under the input's name."""
        if not self._scratch.file.exists() or self.runs:
            self._scratch.file.write_bytes(self._data)
        return self._scratch.file

    @cached_property
    def module(self) -> "Module":
        from reducer.formats import parse

        return parse(self.text, self._scratch.file.suffix)

    def run(
        self,
        compiler: CompilerLike | None = None,
        *,
        memory: int | None = None,
        locate: bool = False,
        until: str | None = None,
    ) -> Run:
        """Run the user's compiler, or another, on a fresh copy. The same run is not made twice.

        `locate` finds `Run.place` at the time limit. A compiler with stages may stop after `until`.
        """
        if not (chosen := as_compiler(compiler) if compiler else self.compiler):
            raise ReduceError("this predicate needs a compiler: put its command after --, or give --run")
        key = repr(chosen), memory, locate
        if key not in self._memo:
            self._scratch.reset(self._data)
            run = chosen.run(self._scratch.file, Limits(self.limit, memory or self._memory, locate), until)
            written = None if run.stdout else self._scratch.new_file()
            output = written.read_text(errors="surrogateescape") if written else run.stdout
            self._memo[key] = run = replace(run, output=output)
            self.runs.append(run)
        return self._memo[key]


Test = Callable[[Case], bool]
