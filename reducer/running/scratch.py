"""A worker's stand-in for the caller's directory.

Scripts for llvm-reduce expect the caller's directory, with its relative paths; those for C-Vise
expect a fresh one that holds the candidate under the input's name. This is both. It mirrors the
caller's directory and its parents by symbolic links, so new files land here and vanish.
"""

import os
import re
import shlex
import shutil
import tempfile
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_LARGEST_COPY = 8 << 20
_MOST_LINKS = 2000
_WRITTEN = re.compile(r"""(?:(?<!>)>|(?<!\S)-o=?|\btee)\s*["']?([\w.+-][\w./+-]*)""")


class Setting(NamedTuple):
    """Where the user's commands think that they run."""

    cwd: Path
    name: str  # of the candidate
    alias: str  # the input's own name, which may have a misleading suffix
    script: str  # all the text of the commands, to tell which files they may use
    luggage: tuple[tuple[Path, bytes], ...] | None = None  # on another machine, the files that came along

    def packed(self) -> "Setting":
        """With the scripts and small files that the commands name. Programs have to be on the other machine."""
        luggage = {}
        quoted = re.findall(r"'([^'\n]+)'", self.script)
        for word in dict.fromkeys([*re.findall(r"[\w./+-]+", self.script), *quoted]):
            with suppress(OSError):
                path = Path(os.path.normpath(self.cwd / word))
                if os.path.isfile(path) and path.stat().st_size <= _LARGEST_COPY and path.name != self.alias:
                    luggage[path] = path.read_bytes()
        return self._replace(luggage=tuple(item for item in luggage.items() if item[1][:4] != b"\x7fELF"))


class Scratch:
    def __init__(self, setting: Setting) -> None:
        root, cwd = Path(tempfile.mkdtemp()), setting.cwd
        self.temporary = root / "tmp"
        self.folder = root.joinpath("cwd", *cwd.parts[1:])
        self.folder.mkdir(parents=True)
        self.file = self.folder / setting.name
        if shlex.quote(str(self.folder)) != str(self.folder):  # not every command quotes its file
            (root / "here").symlink_to(self.folder)
            self.file = root / "here" / setting.name
        self.moved: dict[str, str] = {}
        if setting.luggage is not None:
            (cwd := root.joinpath("luggage", *cwd.parts[1:])).mkdir(parents=True)
            for path, data in setting.luggage:
                (copy := root.joinpath("luggage", *path.parts[1:])).parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(data)
                copy.chmod(0o755)
                self.moved[str(path)] = str(copy)
        self._links: dict[str, Path] = {}
        self._copies: dict[str, Path] = {}
        self._mirror(cwd, setting)

    def _mirror(self, cwd: Path, setting: Setting) -> None:
        mentioned = set(re.findall(r"[\w.+-]+", setting.script))
        written = [Path(os.path.normpath(name)).parts for name in _WRITTEN.findall(setting.script)]
        for entry in _entries(cwd, mentioned):
            below = [parts[1:] for parts in written if parts[:1] == (entry.name,)]
            if below and all(below) and os.path.isdir(entry):
                self._links[entry.name] = _shadow(entry, below, mentioned)
                continue
            plain = os.path.isfile(entry) and (bool(below) or not os.access(entry, os.X_OK))
            # A link would let a compiler write through to the user's file: `llc in.ll` writes `in.s`.
            if plain and entry.name.startswith(self.file.stem + ".") and entry.name not in mentioned:
                continue
            if plain and entry.name in mentioned and entry.stat().st_size <= _LARGEST_COPY:
                self._copies[entry.name] = entry
            elif not (plain and below):
                self._links[entry.name] = entry
        self._links[setting.alias] = self.file
        self._links.pop(setting.name, None)
        for name in (setting.name, setting.alias):
            self._copies.pop(name, None)
        for real, mirror, _ in zip(cwd.parents, self.folder.parents, setting.cwd.parents, strict=False):
            for entry in _entries(real, mentioned):
                with suppress(FileExistsError):
                    (mirror / entry.name).symlink_to(entry)

    def begin_test(self) -> None:
        """In the test's own process: give it a temporary folder that the next test empties."""
        self.temporary.mkdir(exist_ok=True)
        _empty(self.temporary, ())
        os.environ["TMPDIR"] = tempfile.tempdir = str(self.temporary)

    def reset(self, data: bytes) -> None:
        """Leave nothing of the last run, and put this candidate in place."""
        for name in self._links.keys() - _empty(self.folder, self._links):
            (self.folder / name).symlink_to(self._links[name])
        for name, original in self._copies.items():
            with suppress(OSError):
                shutil.copyfile(original, self.folder / name)
                os.utime(self.folder / name, (0, 0))  # to tell whether a run wrote it
        self.file.write_bytes(data)

    def new_file(self) -> Path | None:
        """What the last run wrote, if it wrote just one file."""
        files = (entry for entry in os.scandir(self.folder) if entry.is_file(follow_symlinks=False))
        fresh = [Path(entry.path) for entry in files if entry.name != self.file.name and entry.stat().st_mtime]
        return fresh[0] if len(fresh) == 1 else None


def _shadow(folder: Path, written: list[tuple[str, ...]], mentioned: set[str]) -> Path:
    """A subfolder's stand-in, which lacks the files that the commands write."""
    shadow = Path(tempfile.mkdtemp())
    for entry in _entries(folder, mentioned):
        below = [parts[1:] for parts in written if parts[0] == entry.name]
        if all(below):
            (shadow / entry.name).symlink_to(_shadow(entry, below, mentioned) if below else entry)
    return shadow


def _empty(folder: Path, links: Container[str]) -> set[str]:
    """Remove all but these links, and give those that are there."""
    present = set()
    for entry in os.scandir(folder):
        if entry.is_symlink() and entry.name in links:
            present.add(entry.name)
        elif entry.is_dir(follow_symlinks=False):
            shutil.rmtree(entry.path, ignore_errors=True)
        else:
            os.unlink(entry.path)
    return present


def _entries(folder: Path, mentioned: set[str]) -> list[Path]:
    """In a huge directory, only those that the user's commands name."""
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    return [folder / name for name in names if len(names) <= _MOST_LINKS or name in mentioned]
