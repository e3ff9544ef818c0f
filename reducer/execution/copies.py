"""A sandbox made of copies, for machines that allow no private mounts, and for those of a cluster."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from reducer.execution import kernel
from reducer.execution.sandbox import Sandbox
from reducer.execution.workspace import Workspace

# Each run checks every copy, and each worker holds them all.
_MOST_ENTRIES, _MOST_BYTES = 3000, 64 << 20


class Copies(Sandbox):
    """What is too large to copy is linked if Landlock can make it read-only, and is otherwise left out."""

    def __init__(self, cwd: Path, shipped: tuple[tuple[Path, bytes], ...] | None) -> None:
        super().__init__(cwd)
        self._folders = {self.folder, *(parent for parent in self.folder.parents if parent.is_relative_to(self.root))}
        self._files: dict[Path, Path | bytes] = {self.inside(path): data for path, data in shipped or ()}
        self._folders |= {parent for path in self._files for parent in path.parents if parent.is_relative_to(self.root)}
        self._links: dict[Path, Path] = {}
        self._writable: list[Path] = []
        if shipped is None:
            too_large = self._choose_copies()
            if kernel.has_landlock():
                self._choose_links([*too_large, *(path for path in _entries(cwd.parent) if path != cwd)])

    def _choose_copies(self) -> list[Path]:
        """Whole entries of the directory, files first. Gives those that do not fit."""
        entries, size, too_large = 0, 0, []
        for top in sorted(_entries(self.cwd), key=Path.is_dir):
            tree, total = [top], size
            for path in tree:
                if entries + len(tree) > _MOST_ENTRIES or total > _MOST_BYTES or path == self.home:
                    total = _MOST_BYTES + 1
                    break
                tree += _entries(path)
                total += path.stat().st_size if path.is_file() else 0
            if total > _MOST_BYTES:
                too_large.append(top)
                continue
            entries, size = entries + len(tree), total
            self._folders.update(self.inside(path) for path in tree if path.is_dir())
            self._files.update((self.inside(path), path) for path in tree if path.is_file())
        return too_large

    def _choose_links(self, paths: list[Path]) -> None:
        """Landlock takes what may be written: here, everything that no link leads to."""
        needed = (self.home, Path(tempfile.gettempdir()), Path("/dev"), Path("/proc"))
        paths = [path for path in paths if not any(each.is_relative_to(path.resolve()) for each in needed)]
        self._links = {self.inside(path): path for path in paths}
        protected = {path.resolve() for path in paths}
        on_the_way = {parent for path in protected for parent in path.parents}
        on_the_way -= {path for path in on_the_way if not protected.isdisjoint((path, *path.parents))}
        beside = (path for folder in on_the_way for path in _entries(folder) if not path.is_symlink())
        self._writable = [path for path in beside if path not in protected and path not in on_the_way]

    def program(self, path: str) -> str:
        real = Path(os.path.normpath(self.cwd / path))
        if "/" not in path:
            return path
        return str(self.inside(real) if self.inside(real) in self._files else real)

    def _isolate(self, workspace: Workspace) -> None:
        if self._links:
            kernel.allow_writes_only_in(self._writable)

    def _clear(self) -> None:
        intact = set(self._sweep(self.root)) if self.root.exists() else set()
        for folder in sorted(self._folders - intact):
            folder.mkdir(exist_ok=True)
        for link in self._links.keys() - intact:
            link.symlink_to(self._links[link])
        for copy in self._files.keys() - intact:
            with suppress(FileNotFoundError, PermissionError):
                if isinstance(original := self._files[copy], Path):
                    shutil.copy(original, copy)
                else:
                    copy.write_bytes(original)
                    copy.chmod(0o755)
                os.utime(copy, (0, 0))  # to tell whether a run wrote it

    def _sweep(self, folder: Path) -> Iterator[Path]:
        """Remove what a run made or changed, and give the rest."""
        for entry in os.scandir(folder):
            path = Path(entry)
            if entry.is_dir(follow_symlinks=False):
                if path in self._folders:
                    yield path
                    yield from self._sweep(path)
                else:
                    shutil.rmtree(path, ignore_errors=True)
            elif path in self._links if entry.is_symlink() else path in self._files and not entry.stat().st_mtime:
                yield path
            else:
                path.unlink()

    def _written(self) -> Iterator[str]:
        files = (entry for entry in os.scandir(self.folder) if entry.is_file(follow_symlinks=False))
        return (entry.name for entry in files if entry.stat().st_mtime)


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        return list(folder.iterdir())
    return []
