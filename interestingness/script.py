"""`script:PATH`, or `--test PATH`: the script exits 0, and prints the failure that it printed for the input."""

import os
import shlex
import shutil
from copy import copy
from pathlib import Path
from typing import Self

from interestingness.same_failure import SameFailure
from reducer import BadCommand, Case, Command, Failure, NotInteresting, Predicate, ReduceError, Run, Unreadable

_LONGEST_SCRIPT = 1 << 20
_NOT_IR = "} this is not IR\n"
_TIMED_OUT = 124  # the code of `timeout`; higher ones are for missing programs and for signals
_CANNOT_SAY = (125, 126, 127)  # as for `git bisect run`, and a shell's codes for a missing program


class Script(Predicate):
    """The script gets the file as its last argument, on standard input, and by name in its directory."""

    is_script = is_stateless = True
    command: Command

    def __init__(
        self, script: str | os.PathLike[str], any_failure: bool = False, inverted: bool = False, like: str = ""
    ) -> None:
        name = os.fspath(script)
        program, *arguments = [name] if os.path.exists(name) else shlex.split(name) or [name]
        path = program if os.path.isfile(program) else shutil.which(program)
        if not path:
            raise ReduceError(f"there is no script {program}: give its path")
        if not os.access(path, os.X_OK):
            raise ReduceError(f"{program} is not executable: run chmod +x on it")
        files = [Path(word) for word in (path, *arguments) if os.path.isfile(word)]
        texts = [file.read_text(errors="replace") for file in files if file.stat().st_size < _LONGEST_SCRIPT]
        # With no interpreter line, only a shell can run it.
        shell = [] if files[0].read_bytes()[:4].startswith((b"#!", b"\x7fELF")) else ["bash"]
        self.name, self.any_failure, self.inverted = name, any_failure, inverted
        self.command = Command([*shell, os.path.abspath(path), *arguments, "{}"], environment={})
        self.script = "\n".join([*texts, str(self.command)])
        self.stated = Failure.parse(like) if like else None
        self.same: SameFailure | None = None  # if it printed a failure for the input

    @classmethod
    def parse(cls, argument: str) -> Self:
        argument, _, like = argument.partition(",like=")
        name = argument.removesuffix(",inverted")
        return cls(name.removesuffix(",any-failure"), name.endswith(",any-failure"), name != argument, like)

    def _accepts(self, run: Run) -> bool:
        return not run.stopped and (run.status not in (0, *_CANNOT_SAY) if self.inverted else run.ok)

    def learn(self, case: Case) -> Self:
        run, learned = case.run(self.command), copy(self)
        if not self._accepts(run):
            raise NotInteresting(f"the script {run.ending}{self._advice(case, run)}")
        if not self.any_failure and not self.stated and Failure.of(run):
            # A script that looks for this very error has stated it. One that takes any has not.
            if (refusal := case.refusal(run)) and self._accepts(case.run(self.command, text=_NOT_IR)):
                raise Unreadable(f"{refusal}\nIf that is the bug, have the script look for it")
            learned.same = SameFailure.learn(case, run)
            control = case.control(self.command)
            if control and self._accepts(control) and Failure.of(control) == Failure.of(run):
                raise BadCommand(
                    "the script shows the same failure on a trivial healthy file, so check its set-up: "
                    f"{Failure.of(run)}\nIf that is the bug, add --any-failure"
                )
        return learned

    def _advice(self, case: Case, run: Run) -> str:
        if self.inverted or run.status in _CANNOT_SAY or self.stated or not case.run(self.command, text="").ok:
            return ""
        return "\nIt exits 0 on an empty file. If it exits non-zero on the bug, as for mlir-reduce, add --inverted"

    def __call__(self, case: Case) -> bool:
        run = case.run(self.command)
        if not self._accepts(run):
            return False
        if self.stated:
            return Failure.of(run).resembles(self.stated)
        return not self.same or self.same.holds(case, run)

    def signature(self) -> Failure | None:
        return self.stated or (self.same.failure if self.same else None)

    def doubt(self, case: Case, shows: bool) -> str:
        run = case.run(self.command)
        other_failure = self._accepts(run) and not shows
        was_cut_off = not shows and (run.stopped or not 0 <= run.status < _TIMED_OUT)
        return f"the script {run}" if other_failure or was_cut_off else ""

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return [compiler if self.inverted else f"! {compiler}"]

    def specs(self) -> list[str]:
        like = f",like={failure}" if (failure := self.signature()) else ""
        return [f"script:{self.name}{',any-failure' * self.any_failure}{',inverted' * self.inverted}{like}"]

    def __str__(self) -> str:
        failure = self.signature()
        verdict = f"{'a non-zero exit' if self.inverted else 'exit 0'} from {self.name}"
        return verdict + (f", with the failure: {failure}" if failure else "")
