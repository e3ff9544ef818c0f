"""Where a test runs: a private stand-in for the caller's directory, with the candidate in it.

Scripts for llvm-reduce expect the caller's directory, with its relative paths. Those for C-Vise
expect a fresh one that holds the candidate under the input's name. A sandbox is both.
"""

import os
import shlex
import shutil
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path

from reducer.execution.workspace import Workspace


class Sandbox(ABC):
    """Made once in a worker, and entered by each test that the worker forks."""

    def __init__(self, cwd: Path) -> None:
        self.cwd = cwd
        self.home = Path(tempfile.mkdtemp())
        self.root = self.home / "root"  # stands for `/`
        self.folder = self.inside(cwd)
        self.is_entered = self.shields_the_input = False
        self._quotable = self.folder
        if shlex.quote(str(self.folder)) != str(self.folder):  # not every command quotes its file
            self._quotable = self.home / "here"
            self._quotable.symlink_to(self.folder)

    def inside(self, path: Path) -> Path:
        return self.root / path.relative_to("/")

    def enter(self, workspace: Workspace) -> None:
        """In the process of the tests, before each."""
        self._workspace, self._is_ready = workspace, False
        self.file = self._quotable / workspace.name
        temporary = self.home / "tmp"
        shutil.rmtree(temporary, ignore_errors=True)
        temporary.mkdir(exist_ok=True)
        os.environ["TMPDIR"] = tempfile.tempdir = str(temporary)
        if not self.is_entered:
            self._isolate(workspace)
        self.is_entered = True
        self._shield_input(workspace)

    def reset(self, data: bytes) -> None:
        """Leave nothing of the last run, and put this candidate in place."""
        self._clear()
        self._is_ready = True
        for name in (self._workspace.name, self._workspace.alias):
            (self.folder / name).unlink(missing_ok=True)
        self.file.write_bytes(data)
        if self._workspace.alias != self._workspace.name:
            (self.folder / self._workspace.alias).symlink_to(self.file.name)

    def place(self, data: bytes) -> Path:
        """Put the candidate in place, and leave what lies beside it."""
        if self._is_ready:
            self.file.write_bytes(data)
        else:
            self.reset(data)
        return self.file

    def new_file(self) -> Path | None:
        """What the last run wrote in its directory, if it wrote just one file."""
        written = [name for name in self._written() if name != self.file.name]
        return self.folder / written[0] if len(written) == 1 else None

    @abstractmethod
    def program(self, path: str) -> str:
        """The path by which to run a program, so that a script which changes to its own folder stays inside."""

    @abstractmethod
    def _isolate(self, workspace: Workspace) -> None: ...

    def _shield_input(self, workspace: Workspace) -> None:  # noqa: B027
        """Where nothing can, the engine still checks it."""

    @abstractmethod
    def _clear(self) -> None: ...

    @abstractmethod
    def _written(self) -> Iterator[str]: ...
