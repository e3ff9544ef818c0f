"""A private copy of the file system, which is filled in as tests turn out to need it.

What has not been copied is a placeholder: a link that leads nowhere. Following a link sets its access time, which
tells afterwards what a test has missed. No link leads to a user's folder or data, so no write can reach them.
"""

import os
import shutil
import stat
import tempfile
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

_KERNELS_OWN = {Path("/dev"), Path("/proc"), Path("/sys")}
_SMALL_FILE = 1 << 20  # bytes; a larger one is copied only once it is known to be needed
_SPARE_DISK = 2  # a file is copied only if the disk has room for it so many times


def records_access(folder: Path) -> bool:
    """Tell whether following a link in this folder sets its access time, which a `noatime` mount does not."""
    with tempfile.TemporaryDirectory(dir=folder) as name:
        _dangle(link := Path(name, "link"), "nowhere")
        return not link.exists() and bool(link.lstat().st_atime)


def _dangle(link: Path, target: str) -> None:
    os.symlink(target, link)
    os.utime(link, (0, 0), follow_symlinks=False)


def _status(path: Path) -> os.stat_result | None:
    with suppress(OSError):
        return path.lstat()
    return None


def _version(path: Path) -> tuple[int, int, int] | None:
    found = _status(path)
    return found and (found.st_mode, found.st_size, found.st_mtime_ns)


def _names(folder: Path) -> list[str]:
    with suppress(OSError):
        return os.listdir(folder)
    return []


def remove(path: Path) -> None:
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
    else:
        shutil.rmtree(path, ignore_errors=True)


def _must_stay_in_place(file: Path) -> bool:
    """Tell whether this is a program or a library that finds its own files by its real path."""
    with suppress(OSError), file.open("rb") as opened:
        if opened.read(4) == b"\x7fELF" and (os.access(file, os.X_OK) or ".so" in file.suffixes):
            return file.stat().st_size > _SMALL_FILE or b"$ORIGIN" in opened.read()
    return False


class Mirror:
    """The processes that a worker forks share one, so what they fill in is kept in a journal."""

    def __init__(self, home: Path) -> None:
        self.root = home / "root"  # stands for `/`
        self.shared: set[Path] = set()  # real files that are linked, and not copied
        self.left_out: list[Path] = []  # needed, but too large for the disk
        self._journal, self._journal_read = home / "journal", 0
        self._gate = home / "gate"  # every placeholder leads through it, so one look tells whether any was followed
        self._filled: dict[Path, set[str]] = {}  # for each real folder that is mirrored, the entries that are too
        self._listed: dict[Path, int] = {}  # when each of those had last changed, as it was mirrored
        self._copies: dict[Path, Path] = {}
        self.root.mkdir()
        self._journal.touch()
        _dangle(self._gate, "nowhere")

    def inside(self, path: Path) -> Path:
        return self.root / path.relative_to("/")

    def fill(self, paths: Iterable[Path], entries: int = 0) -> bool:
        """Mirror these real paths, and so many small entries below each. Tell whether any was new."""
        self._read_journal()
        wanted = [each for path in paths for each in (path, *_nearest(path, entries)) if not self._has(each)]
        with self._journal.open("ab") as journal:
            journal.write(b"".join(bytes(path) + b"\0" for path in wanted))
        return bool(wanted)

    def _has(self, path: Path) -> bool:
        return path.name in self._filled.get(path.parent, ()) or path in self._filled

    def missed(self) -> list[Path]:
        """Give the real paths of the placeholders that have been followed since the last call."""
        if not self._gate.lstat().st_atime:
            return []
        os.utime(self._gate, (0, 0), follow_symlinks=False)
        links = (self.inside(folder) / name for folder in self._filled for name in _names(self.inside(folder)))
        followed = (os.readlink(link) for link in links if link.is_symlink() and link.lstat().st_atime)
        return [Path(target.removeprefix(str(self._gate))) for target in followed if target.startswith(str(self._gate))]

    def _read_journal(self) -> None:
        if self._journal.stat().st_size > self._journal_read:
            added = self._journal.read_bytes()[self._journal_read :]
            self._journal_read += len(added)
            for path in added.split(b"\0")[:-1]:
                self._add(Path(os.fsdecode(path)))

    def _add(self, path: Path) -> None:
        """Mirror each step of the path. Where one is a link, the rest of the path is mirrored at its target."""
        real = Path("/")
        self._filled.setdefault(real, set())
        for position, name in enumerate(path.parts[1:], 2):
            is_new = name not in self._filled[real]
            self._filled[real].add(name)
            if is_new:
                self._listed.pop(real, None)
            real /= name
            if real.is_symlink():
                target = Path(os.path.normpath(real.parent / os.readlink(real)), *path.parts[position:])
                if os.path.exists(real) and not self._has(target):
                    self._add(target)
                return
            if real in _KERNELS_OWN or not real.is_dir():
                return
            self._filled.setdefault(real, set())

    def restore(self, spared: Iterable[Path] = ()) -> None:
        """Undo what tests have written, and take over what has changed in the real folders."""
        self._read_journal()
        spared = set(spared)
        for real, copy in list(self._copies.items()):
            if _version(copy) != _version(real) and copy not in spared:
                self._listed.pop(real.parent, None)
        for folder in self._filled:
            status, mirrored = _status(folder), _status(self.inside(folder))
            if status and (not mirrored or mirrored.st_mtime_ns or self._listed.get(folder) != status.st_mtime_ns):
                self._restore_folder(folder, status, spared)

    def _restore_folder(self, folder: Path, real: os.stat_result, spared: set[Path]) -> None:
        mirrored, filled = self.inside(folder), self._filled[folder]
        if mirrored.is_symlink():
            mirrored.unlink()
        mirrored.mkdir(exist_ok=True, parents=True)
        mirrored.chmod(stat.S_IMODE(real.st_mode) | stat.S_IRWXU)
        kept = filled | {path.name for path in spared if path.parent == mirrored}
        missing = set(_names(folder)) - kept
        for entry in os.scandir(mirrored):
            if entry.name in missing and entry.is_symlink():
                missing.remove(entry.name)
            elif entry.name not in kept:
                remove(Path(entry))
        for name in missing:
            _dangle(mirrored / name, f"{self._gate}{folder / name}")
        for name in filled:
            if mirrored / name not in spared:
                with suppress(FileNotFoundError):  # it has gone since it was looked at
                    self._restore_entry(folder / name, mirrored / name)
        self.mark_unchanged(mirrored)
        self._listed[folder] = real.st_mtime_ns

    @staticmethod
    def mark_unchanged(mirrored: Path) -> None:
        os.utime(mirrored, (0, 0))

    def _restore_entry(self, real: Path, copy: Path) -> None:
        if real in self._filled and real.is_dir():
            if copy.is_symlink() or not copy.is_dir():
                remove(copy)
            return
        is_file = real.is_file() and not real.is_symlink() and real not in self.shared
        if is_file and _version(copy) == _version(real):
            self._copies[real] = copy
            return
        remove(copy)
        self._copies.pop(real, None)
        if real.is_symlink():
            target = Path(os.readlink(real))
            copy.symlink_to(self.inside(target) if target.is_absolute() else target)
        elif is_file and not _must_stay_in_place(real):
            self._copy(real, copy)
        elif real in self.shared or real.exists():  # a lock, a program, a socket or a device
            copy.symlink_to(real)

    def _copy(self, real: Path, copy: Path) -> None:
        size = real.stat().st_size
        if size > _SMALL_FILE and _SPARE_DISK * size > shutil.disk_usage(self.root).free:
            self.left_out.append(real)
            return
        with suppress(FileNotFoundError, PermissionError):
            shutil.copy2(real, copy)
            self._copies[real] = copy


def _nearest(top: Path, count: int) -> Iterator[Path]:
    """Give so many of the folders and small files below a path, breadth first, as a real path each."""
    pending = deque([top.resolve()])
    while pending and count > 0:
        folder = pending.popleft()
        for name in sorted(_names(folder) if folder not in _KERNELS_OWN else ())[:count]:
            count -= 1
            if (found := _status(folder / name)) and stat.S_ISDIR(found.st_mode):
                pending.append(folder / name)
            elif found and stat.S_ISREG(found.st_mode) and found.st_size <= _SMALL_FILE:
                yield folder / name
