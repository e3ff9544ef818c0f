"""A compiler that is run by its command line."""

import os
import re
import shlex
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from reducer.errors import MissingTool, ReduceError
from reducer.execution import process
from reducer.execution.process import Limits, Run
from reducer.toolchains import places

_NO_SYMBOLS = "LLVM_DISABLE_SYMBOLIZATION"
_SHELL_FAILED = re.compile(r"not found|No such file|Permission denied|cannot execute|Is a directory")
_INTERPRETER = re.compile(r"(?:ba|da|z)?sh|python[\d.]*|perl")


class Compiler(Protocol):
    def start(self) -> None:
        """Get ready, in the process that the workers are forked from."""

    def locating(self) -> Compiler:
        """As it is run when it has to say where it is stuck."""

    def run(self, file: Path, limits: Limits, until: str | None) -> Run:
        """Compile the file. Past the stage `until`, a compiler that has stages may stop."""


@dataclass(frozen=True)
class Command:
    """A list of arguments, or a line for bash. `{}` stands for the file, which is also on standard input."""

    line: str | Sequence[str]
    environment: Mapping[str, str] = field(default_factory=lambda: {_NO_SYMBOLS: "1"})
    folder: Path | None = field(default=None, repr=False)  # a build's own; by default it runs beside the file

    def __post_init__(self) -> None:
        if not isinstance(self.line, str):
            object.__setattr__(self, "line", list(map(str, self.line)))  # paths too
        if not str(self).strip():
            raise ReduceError("the compiler's command is empty")

    def __str__(self) -> str:
        return self.line if isinstance(self.line, str) else shlex.join(self.line).replace("'{}'", "{}")

    def spelled(self, file: str) -> str:
        """As a shell line, with this text for the file."""
        return re.sub(r"""'\{\}'|"\{\}"|\{\}""", lambda _: file, str(self))

    def start(self) -> None:
        pass

    def words(self) -> list[str]:
        """The program and its arguments; nothing for a line that needs a shell."""
        if not isinstance(self.line, str):
            return list(self.line)
        unquoted = re.sub(r"""'[^']*'|"[^"$`\\]*\"""", "", self.line)
        if re.search(r"""[|&;<>$`*#'"\\\n]""", unquoted):
            return []
        return shlex.split(f"env {self.line}" if re.match(r"\s*\w+=", self.line) else self.line)

    def with_arguments(self, flags: Mapping[re.Pattern[str], str]) -> Command:
        """With more flags for each tool whose name matches."""
        if isinstance(self.line, str):
            line = self.line
            for tool, extra in flags.items():
                line = re.sub(rf"((?:^|[|;&(])\s*(?:\S*/)?(?:{tool.pattern}))(?=\s|$)", rf"\1 {extra}".rstrip(), line)
            return replace(self, line=line)
        program, *rest = self.line
        added = [flag for tool, extra in flags.items() if tool.fullmatch(Path(program).name) for flag in extra.split()]
        return replace(self, line=[program, *added, *rest]) if added else self

    def with_programs(self, moved: Callable[[str], str]) -> Command:
        """With another path for its program, and for the script that it gives to an interpreter."""
        if isinstance(self.line, str):
            return self
        count = 2 if _INTERPRETER.fullmatch(Path(self.line[0]).name) else 1
        return replace(self, line=[*map(moved, self.line[:count]), *self.line[count:]])

    def with_variables(self, variables: Mapping[str, str]) -> Command:
        return replace(self, environment={**variables, **self.environment})

    def symbolizing(self) -> Command:
        return replace(self, environment={name: text for name, text in self.environment.items() if name != _NO_SYMBOLS})

    def locating(self) -> Command:
        return self.with_arguments(places.flags(str(self)))

    def announcing(self, flag: str) -> Command:
        """With `llc` and `opt` made to print the title of the pass that has this flag, when they reach it."""
        extra = f"-print-before={flag}" if re.fullmatch(r"[\w.-]+", flag) else ""
        return self.with_arguments({places.LLC: extra, places.OPT: extra})

    def run(self, file: Path, limits: Limits, until: str | None = None) -> Run:
        command = self.locating() if limits.dump else self
        folder = self.folder or file.parent
        environment = {**os.environ, **self.environment, "PWD": str(folder.resolve())}
        if isinstance(command.line, str):
            # By a variable, so that no file's name is ever read as shell syntax.
            environment["IRREDUCE_FILE"] = str(file)
            arguments = ["bash", "-o", "pipefail", "-c", command.spelled('"$IRREDUCE_FILE"')]
        else:
            arguments = [word.replace("{}", str(file)) for word in command.line]
        run = process.run(arguments, folder, file, environment, limits)
        if isinstance(command.line, str) and run.status in (126, 127) and _SHELL_FAILED.search(run.stderr):
            raise MissingTool(f"cannot run {self}: {run.stderr.strip()}")
        return replace(run, place=places.find(run.stderr) if not run.ok else ())


def find_program(name: str) -> str | None:
    found = shutil.which(os.path.expanduser(name))
    return found and os.path.abspath(found)
