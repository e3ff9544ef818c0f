"""A worker's stand-in for the caller's directory.

Scripts for llvm-reduce expect the caller's directory, with its relative paths; those for C-Vise
expect a fresh one that holds the candidate under the input's name. This is both. It mirrors the
caller's directory and its parents by symbolic links, so new files land here and vanish.
"""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

_LARGEST_COPY = 8 << 20
_MOST_LINKS = 2000


class Scratch:
    def __init__(self, root: Path, cwd: Path, name: str, script: str) -> None:
        """`script` is all the text of the user's commands, to tell which files they may write."""
        self.folder = root.joinpath(*cwd.parts[1:])
        self.file = self.folder / name
        self.folder.mkdir(parents=True)
        self._links: dict[str, Path] = {}
        self._copies: dict[str, Path] = {}
        mentioned = set(re.findall(r"[\w.+-]+", script))
        for entry in _entries(cwd, mentioned):
            plain = os.path.isfile(entry) and not os.access(entry, os.X_OK)
            # A link would let a compiler write through to the user's file: `llc in.ll` writes `in.s`.
            if entry.name == name or (plain and entry.stem == Path(name).stem and entry.name not in mentioned):
                continue
            if plain and entry.name in mentioned and entry.stat().st_size <= _LARGEST_COPY:
                self._copies[entry.name] = entry
            else:
                self._links[entry.name] = entry
        for real, mirror in zip(cwd.parents, self.folder.parents, strict=False):
            for entry in _entries(real, mentioned):
                with suppress(FileExistsError):
                    (mirror / entry.name).symlink_to(entry)

    def reset(self, data: bytes) -> None:
        """Leave nothing of the last run, and put this candidate in place."""
        present = set()
        for entry in os.scandir(self.folder):
            if entry.is_symlink() and entry.name in self._links:
                present.add(entry.name)
            elif entry.is_dir(follow_symlinks=False):
                shutil.rmtree(entry.path, ignore_errors=True)
            else:
                os.unlink(entry.path)
        for name in self._links.keys() - present:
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


def _entries(folder: Path, mentioned: set[str]) -> list[Path]:
    """In a huge directory, only those that the user's commands name."""
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    return [folder / name for name in names if len(names) <= _MOST_LINKS or name in mentioned]
