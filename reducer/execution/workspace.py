"""Where the user's commands think that they run, and which files they name."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_COMMENT = re.compile(r"^[ \t]*#.*| # .*", re.M)
_WRITTEN = re.compile(r"""(?:>|\s-o\s|\btee +(?:-a +)?)\s*["']?([\w./+-]+)""")
_FILE_LOCKING = re.compile(r"flock|lockf|filelock", re.I)
_LOCK_NAME = re.compile(r"[\w./+-]*\block(?:file)?\b[\w.+-]*", re.I)
_LOCKED = re.compile(r"""(?:\bflock(?: +-[-\w]+(?: +[\d.]+)?)* +|\b(?:[3-9]|\d\d+)(?:>>?|<>?) *)["']?([\w./+-]+)""")
_FOLDER_LOCK = re.compile(r"""\bmkdir +["']?(?!/)[\w./+-]*\block""", re.I)
_LARGEST_SHIPPED = 8 << 20  # bytes; larger files are data sets or programs, which the other machine must have


class Workspace(NamedTuple):
    cwd: Path
    name: str  # of the candidate
    alias: str  # the input's own name, which may have a misleading suffix
    script: str  # all the text of the commands
    environment: Mapping[str, str] | None = None
    shipped: tuple[tuple[Path, bytes], ...] | None = None  # on another machine, the files that came along

    def named_files(self) -> dict[Path, bytes]:
        """The scripts and small files that the commands name, and those that these name in turn."""
        found: dict[Path, bytes] = {}
        texts = [self.script]
        for text in (_COMMENT.sub("", text) for text in texts):
            for path in dict.fromkeys(map(self._path, _words(text))):
                if path not in found and path.name != self.alias and (data := _small_file(path)) is not None:
                    found[path] = data
                    if _is_script(path, data):
                        texts.append(data.decode(errors="replace"))
        return found

    def all_scripts(self) -> str:
        """The commands, and then the scripts that they run, at any depth."""
        files = self.named_files().items()
        scripts = (data.decode(errors="replace") for path, data in files if _is_script(path, data))
        return "\n".join([self.script, *scripts])

    def _path(self, word: str) -> Path:
        return Path(os.path.normpath(self.cwd / word))

    def relative_paths(self) -> list[Path]:
        """Give the files and folders that the scripts name by a relative path, other than the current one's parents."""
        words = _words(_COMMENT.sub("", self.all_scripts()))
        paths = dict.fromkeys(self._path(word) for word in words if not os.path.isabs(word) and word != self.alias)
        return [path for path in paths if os.path.exists(path) and not self.cwd.is_relative_to(path)]

    def written_files(self) -> set[Path]:
        """Give the files that the scripts write with `-o`, `>` or `tee`, and so do not need beforehand."""
        return set(map(self._path, _WRITTEN.findall(_COMMENT.sub("", self.all_scripts()))))

    def lock_files(self) -> set[Path]:
        """Give the files that the scripts lock by a relative path. A lock on a copy would keep nobody out."""
        if not _FILE_LOCKING.search(text := _COMMENT.sub("", self.all_scripts())):
            return set()
        words = {word for word in _LOCKED.findall(text) if not word.isdigit()}
        words |= {word for word in _LOCK_NAME.findall(text) if "." in word or os.path.exists(self._path(word))}
        paths = (self._path(word) for word in words if not os.path.isabs(word))
        return {path for path in paths if not os.path.exists(path) or _holds_no_data(path)}

    def locks_by_a_folder(self) -> bool:
        """Tell whether a script takes a lock with `mkdir` and a relative path, which tests cannot share."""
        return bool(_FOLDER_LOCK.search(_COMMENT.sub("", self.all_scripts())))

    def packed(self) -> Workspace:
        """For a machine that does not share this file system."""
        return self._replace(environment=None, shipped=tuple(self.named_files().items()))


def _words(text: str) -> list[str]:
    return [*re.findall(r"[\w./+-]+", text), *re.findall(r"""['"]([^'"\n]+)['"]""", text)]


def _is_script(path: Path, data: bytes) -> bool:
    return path.suffix in (".sh", ".py") or data.startswith(b"#!")


def _small_file(path: Path) -> bytes | None:
    with suppress(OSError, ValueError):
        if path.is_file() and path.stat().st_size <= _LARGEST_SHIPPED:
            data = path.read_bytes()
            return None if data.startswith(b"\x7fELF") else data
    return None


def _holds_no_data(path: Path) -> bool:
    """A lock file is empty, or has the number of a process."""
    data = _small_file(path)
    return data is not None and bool(re.fullmatch(rb"\d*\s*", data))
