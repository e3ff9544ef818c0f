"""`--test SCRIPT`: the script exits 0, and prints the failure that it printed for the input."""

import os
import shlex
import shutil
from copy import copy
from pathlib import Path
from typing import Self

from reducer import Case, Command, Failure, NotInteresting, Predicate, ReduceError

_LONGEST_SCRIPT = 1 << 20


class Script(Predicate):
    """The script gets the file as its last argument, on standard input, and by name in its directory."""

    def __init__(self, script: str | os.PathLike[str], any_failure: bool = False) -> None:
        name = os.fspath(script)
        program, *arguments = [name] if os.path.exists(name) else shlex.split(name) or [name]
        path = program if os.path.isfile(program) else shutil.which(program)
        if not path:
            raise ReduceError(f"there is no script {program}")
        if not os.access(path, os.X_OK):
            raise ReduceError(f"{program} is not executable: run chmod +x on it")
        files = [Path(word) for word in (path, *arguments) if os.path.isfile(word)]
        texts = [file.read_text(errors="replace") for file in files if file.stat().st_size < _LONGEST_SCRIPT]
        # With no interpreter line, only a shell can run it.
        shell = [] if files[0].read_bytes()[:4].startswith((b"#!", b"\x7fELF")) else ["bash"]
        self.name, self.any_failure = name, any_failure
        self.script = "\n".join([*texts, name])
        self.command = Command([*shell, os.path.abspath(path), *arguments, "{}"], environment={})
        self.failure = Failure()

    @classmethod
    def parse(cls, argument: str) -> Self:
        return cls(argument.removesuffix(",any-failure"), argument.endswith(",any-failure"))

    def learn(self, case: Case) -> Self:
        run, learned = case.run(self.command), copy(self)
        if not run.ok:
            raise NotInteresting(f"the script {run}")
        if not self.any_failure:
            learned.failure = Failure.of(run)
        return learned

    def __call__(self, case: Case) -> bool:
        run = case.run(self.command)
        return run.ok and (not self.failure or Failure.of(run) == self.failure)

    def __str__(self) -> str:
        return f"exit 0 from {self.name}" + (f", with the failure: {self.failure}" if self.failure else "")
