"""Where a test runs: a real folder that stands in for the caller's, with the candidate in it.

Scripts for llvm-reduce expect the caller's directory, with its relative paths. Those for C-Vise
expect a fresh one that holds the candidate under the input's name. A sandbox is both.
"""

import os
import shlex
import tempfile
from contextlib import suppress
from pathlib import Path

from reducer.execution.mirror import Mirror, records_access, remove
from reducer.execution.workspace import Workspace

_NEARBY = 100  # entries that are copied ahead of need, which is all of a usual working folder
_BELOW_A_NAMED_FOLDER = 3000  # `find` and `cp -r` follow no links, and so would never ask for these
_GROWTH = 4  # each repeat of a test copies this much more, so that a whole package takes only a few


def base_folder() -> str:
    """Choose where the sandboxes go: `TMPDIR`, unless scripts cannot run there or access times are not kept."""
    usual = tempfile.gettempdir()
    folders = [each for each in (usual, "/tmp", "/var/tmp", "/dev/shm") if os.access(each, os.W_OK)]
    runnable = [each for each in folders if not os.statvfs(each).f_flag & os.ST_NOEXEC]
    with suppress(OSError):  # a full disk, which the first test reports
        return next((each for each in runnable if records_access(Path(each))), [*runnable, usual][0])
    return usual


class Sandbox:
    """A worker makes one, and each test that the worker forks enters it."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._home = workspace, Path(tempfile.mkdtemp())
        self._home.chmod(0o711)  # a server that another user runs may be given the candidate's path
        self.mirror = Mirror(self._home)
        self.folder = self._quotable = self.mirror.inside(workspace.cwd)
        if shlex.quote(str(self.folder)) != str(self.folder):  # not every command quotes its file
            self._quotable = self._home / "here"
            self._quotable.symlink_to(self.folder)
        self.file = self._quotable / workspace.name
        self._repeats = 0
        self._prepared_for: str | None = None
        self._outputs: dict[str, int] = {}  # the files that were there before this run, and their times

    def prepare(self, workspace: Workspace) -> None:
        """Copy what the commands are likely to need, so that their first test seldom has to be repeated."""
        self._workspace, self.file = workspace, self._quotable / workspace.name
        if workspace.shipped is None and workspace.script != self._prepared_for:
            self._prepared_for, self.mirror.shared = workspace.script, workspace.lock_files()
            self.mirror.fill([workspace.cwd], _NEARBY if records_access(self._home) else _BELOW_A_NAMED_FOLDER)
            self.mirror.fill([*workspace.relative_paths(), *self.mirror.shared], _BELOW_A_NAMED_FOLDER)
        self._restore()

    def enter(self, workspace: Workspace) -> None:
        """Leave nothing of the last test, and make the sandbox this process's directory."""
        remove(temporary := self._home / "tmp")
        temporary.mkdir(exist_ok=True)
        os.environ["TMPDIR"] = tempfile.tempdir = str(temporary)
        self.prepare(workspace)
        os.chdir(self.folder)

    def _restore(self) -> None:
        if self._workspace.shipped is None:
            self.mirror.restore(spared=[self.folder / self._workspace.name])
            return
        for name in os.listdir(self.mirror.root):
            remove(self.mirror.root / name)
        self.folder.mkdir(parents=True, exist_ok=True)
        for path, data in self._workspace.shipped:
            (copy := self.mirror.inside(path)).parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)
            copy.chmod(0o755)

    def fill_in(self) -> bool:
        """Copy what the last test has looked for in vain. Tell whether there was any, so that it has to be repeated."""
        if is_repeated := self.mirror.fill(self.mirror.missed(), _NEARBY * _GROWTH**self._repeats):
            self._repeats += 1
            self.enter(self._workspace)
        return is_repeated

    def program(self, path: str) -> str:
        """Give the path by which to run a user's script, so that one which changes to its folder stays inside."""
        real = Path(os.path.normpath(self._workspace.cwd / path))
        if self._workspace.shipped is not None:
            return str(self.mirror.inside(real)) if "/" in path and real in dict(self._workspace.shipped) else path
        if not os.path.isabs(path) or not real.is_relative_to(self._workspace.cwd.parent) or not real.is_file():
            return path
        if self.mirror.fill([real]):
            self._restore()
        return str(self.mirror.inside(real))

    def place(self, data: bytes, alone: bool = False) -> Path:
        """Put the candidate in place. If it is to be `alone`, what earlier runs of this test wrote goes first."""
        if alone:
            self._restore()
            os.chdir(self.folder)
        is_unchanged = not self.folder.stat().st_mtime_ns
        name, alias = self._workspace.name, self._workspace.alias
        remove(self.file)
        self.file.write_bytes(data)
        if alias != name:
            remove(self.folder / alias)
            (self.folder / alias).symlink_to(name)
        elif is_unchanged:
            self.mirror.mark_unchanged(self.folder)
        self._outputs = self._files()
        return self.file

    def _files(self) -> dict[str, int]:
        files = (entry for entry in os.scandir(self.folder) if entry.is_file(follow_symlinks=False))
        return {entry.name: entry.stat().st_mtime_ns for entry in files if entry.name != self.file.name}

    def new_file(self) -> Path | None:
        """Give what the last run wrote in its directory, if it wrote just one file."""
        written = [name for name, time in self._files().items() if self._outputs.get(name) != time]
        if len(written) != 1:
            return None
        os.utime(self.folder / written[0], (1, 1))  # the next run may write it again within one tick of the clock
        return self.folder / written[0]
