"""A sandbox that shows the whole file system, and keeps what is written to itself."""

import os
import re
import shutil
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from reducer.execution import kernel
from reducer.execution.sandbox import Sandbox
from reducer.execution.workspace import Workspace

_LINK_SEARCH = 5000  # entries, nearest first: all of a working folder, and a moment's work in a checkout of LLVM


class Overlay(Sandbox):
    """Copy-on-write layers over the trees that a test works in, inside a read-only copy of the root."""

    def __init__(self, cwd: Path) -> None:
        super().__init__(cwd)
        self._memory = self.home / "layers"
        self._memory.mkdir()
        self.root.mkdir()
        self._mount_points = _mount_points()
        self._links = dict(_absolute_links(cwd))
        self._trees = {self._tree_of(folder) for folder in (cwd, *self._links.values())}
        self._layers = 0
        self._shield: Path | None = None  # the layer over the input
        self._mounted: list[tuple[Path, Path]] = []  # each layer of the last run, and where it is

    def works(self) -> bool:
        """Containers and hardened kernels often allow no such mounts, and only trying tells."""
        if not (pid := os.fork()):
            status = 1
            try:
                self.enter(Workspace(self.cwd, "probe", "probe", ""))
                self.reset(b"")
                status = 0
            finally:
                os._exit(status)
        return os.waitpid(pid, 0)[1] == 0

    def _tree_of(self, path: Path) -> Path | None:
        """The largest tree round a path that holds no other mount, which a layer would hide."""
        plain = (tree for tree in (*reversed(path.parents), path) if tree not in self._mount_points)
        return next((tree for tree in plain if tree.is_dir()), None)

    def program(self, path: str) -> str:
        with suppress(OSError), open(path, "rb") as file:
            if os.path.isabs(path) and file.read(4) != b"\x7fELF":
                real = Path(path).parent.resolve() / Path(path).name
                self._trees.add(self._tree_of(real.parent))
                return str(self.inside(real))
        return path

    def _isolate(self, workspace: Workspace) -> None:
        kernel.unshare_mounts()
        kernel.bind_root_read_only(self.root)
        kernel.mount("tmpfs", self._memory)

    def _shield_input(self, workspace: Workspace) -> None:
        """Even its absolute path leads to a private copy."""
        if workspace.input and (not self._shield or os.listdir(self._shield)):
            with suppress(OSError):
                self._shield = self._new_layer()
                (view := self._shield.with_suffix(".input")).mkdir()
                self._mount_layer(workspace.input.parent, self._shield, view)
                kernel.bind(view / workspace.input.name, workspace.input)
                self.shields_the_input = True

    def _new_layer(self) -> Path:
        self._layers += 1
        upper = self._memory / str(self._layers)
        upper.mkdir()
        upper.with_suffix(".work").mkdir()
        return upper

    @staticmethod
    def _mount_layer(tree: Path, upper: Path, target: Path) -> None:
        folders = {"lowerdir": tree, "upperdir": upper, "workdir": upper.with_suffix(".work")}
        options = [name + "=" + re.sub(r"[\\,:]", r"\\\g<0>", str(path)) for name, path in folders.items()]
        kernel.mount("overlay", target, ",".join([*options, "userxattr"]))

    def _clear(self) -> None:
        while self._mounted:
            upper, target = self._mounted.pop()
            kernel.unmount(target)
            for folder in (upper, upper.with_suffix(".work")):
                shutil.rmtree(folder, ignore_errors=True)
        for tree in filter(None, self._trees):
            upper = self._new_layer()
            for link, target in self._links.items():
                if link.is_relative_to(tree):
                    (upper / link.parent.relative_to(tree)).mkdir(parents=True, exist_ok=True)
                    (upper / link.relative_to(tree)).symlink_to(self.inside(target))
            if self.cwd.is_relative_to(tree):
                # Made here, since the kernel cannot copy up a parent that belongs to another user.
                self._upper = upper / self.cwd.relative_to(tree)
                self._upper.mkdir(parents=True, exist_ok=True)
            try:
                self._mount_layer(tree, upper, self.inside(tree))
                self._mounted.append((upper, self.inside(tree)))
            except OSError:
                if self.cwd.is_relative_to(tree):
                    raise  # any other tree stays read-only

    def _written(self) -> Iterator[str]:
        return (entry.name for entry in os.scandir(self._upper) if entry.is_file(follow_symlinks=False))


def _mount_points() -> set[Path]:
    """The folders that have a mount somewhere below them."""
    lines = Path("/proc/self/mountinfo").read_text(errors="surrogateescape").splitlines()
    points = (re.sub(r"\\(\d{3})", lambda code: chr(int(code[1], 8)), line.split()[4]) for line in lines)
    return {folder for point in points for folder in Path(point).parents}


def _absolute_links(cwd: Path) -> Iterator[tuple[Path, Path]]:
    """Links to data by its absolute path, through which a relative path would leave the sandbox."""
    pending, seen = deque([cwd, cwd.parent]), 0
    while pending and seen < _LINK_SEARCH:
        folder = pending.popleft()
        with suppress(OSError):
            for entry in os.scandir(folder):
                seen += 1
                if entry.is_symlink() and os.path.isabs(os.readlink(entry)):
                    target = Path(os.path.realpath(entry))
                    is_program = target.is_file() and os.access(target, os.X_OK)
                    if not is_program and not target.is_relative_to("/dev"):
                        yield Path(entry), target
                elif entry.is_dir(follow_symlinks=False) and folder.is_relative_to(cwd):
                    pending.append(Path(entry))
