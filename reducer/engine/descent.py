"""The way down from a command that makes IR to the IR itself: what clang, rustc and the linkers have in common."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from reducer.engine.attempts import Attempts
from reducer.errors import NotInteresting, ReduceError
from reducer.formats import LLVM
from reducer.input.job import Job
from reducer.input.source import Source
from reducer.oracle.oracle import Oracle
from reducer.predicates.case import Invocation
from reducer.toolchains import places
from reducer.toolchains.command import Command
from reducer.toolchains.failure import first_error

_MODULE_ID = re.compile(r"^; ModuleID = .*\n", re.M)  # it may name a temporary file, and then no run could be resumed


class Innocent(NotInteresting):
    """This command does not show the bug, though another may."""


class OrdinaryError(Innocent):
    """The compiler reports a mistake in the user's program."""


class Descent(Attempts):
    def __init__(self, job: Job, oracle: Oracle, scratch: Path, say: Callable[[str], None]) -> None:
        """Whatever a command writes goes to `scratch`, and never among the user's files."""
        super().__init__(job, oracle, "leave the front end")
        self.source, self.scratch, self.say = job.source, scratch, say
        self.made_from = ""  # where that is not the file that the IR is named after
        self.made_by = ""  # the compile that was found in a build
        self._given = job

    def learn_from(self, command: Command, is_the_only_one: bool = False) -> None:
        """Raises `Innocent`. Any slow job looks guilty at a short limit, so a choice is made at the full one."""
        self.job = replace(self._given, harness=replace(self._given.harness, invocation=Invocation(command)))
        if is_the_only_one and not self.source.commands:
            self.learn()
            return
        learned, verdict = self.try_to_learn(self.job, self.job.harness.predicate.limit)
        if not verdict.interesting:
            raise Innocent(verdict.detail)
        failure = learned.signature()
        # A user who names the compiler may well mean an error. A build fails on those every day.
        if self.source.commands and failure is not None and not failure.is_fatal(verdict.printed):
            raise OrdinaryError(first_error(verdict.printed))
        self.learned, self.limit = learned, verdict.limit or None

    def under(self, command: Command) -> Job:
        """Give the job for another command that names its own files."""
        return replace(self.job, harness=replace(self.job.harness, invocation=Invocation(command)))

    def disassembled(self, bitcode: Path, tool: str) -> str:
        """The tool is `llvm-dis` or `opt`. Give nothing if it cannot read the file."""
        flags = ["-S"] if places.OPT.fullmatch(Path(tool).name) else []
        run = self._oracle.run("", Command([tool, *flags, str(bitcode), "-o", "-"]))
        if not run.ok:
            self.reason = f"{tool} cannot read its bitcode: {first_error(run.stderr)}"
        return run.stdout if run.ok else ""

    def first_to_show(
        self, name: str, text: str, compilers: Iterable[Command | None], suffix: str = LLVM
    ) -> Job | None:
        """Give the job for this IR and the first of these commands under which it shows the same bug."""
        path = self.source.path.with_name(name).with_suffix(suffix)
        source = Source.of_ir(path, _MODULE_ID.sub("", text), self.source.file)
        source = replace(
            source, made_from=self.made_from or name, made_by=self.made_by, module_id="".join(_MODULE_ID.findall(text))
        )
        for compiler in filter(None, compilers):
            good = _good_beside(self._given.harness.good, compiler)
            if self.resembles(job := Job.on(source, self.job.harness.predicate, compiler, good, self.job.verifier)):
                return job
        return None


def _good_beside(good: object, compiler: Command) -> Command | None:
    """Give the same tool and flags, from the good clang's release."""
    if not good:
        return None
    words = good.words() if isinstance(good, Command) else []
    if not words or not places.CLANG.fullmatch((program := Path(words[0])).name):
        raise ReduceError("for a program's source, --good is one plain command of another clang")
    if not compiler.words():
        raise ReduceError(f"--good cannot be kept in step with this command, so leave it out: {compiler}")
    tool, *rest = compiler.words()
    name = Path(tool).name.partition("-")[0] + program.name.removeprefix("clang").removeprefix("++")
    return Command([str(program.with_name(name)), *rest])
