"""The files that results go to, and the note beside them that says which reduction they belong to.

The note, `.NAME.irreduce`, is JSON: `version`; `task`, a hash of the input, predicate and compilers; and
`origins`, which ties the result's operations to the input's. A running reduction holds a lock on it.
"""

import fcntl
import json
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

from reducer.errors import ReduceError
from reducer.source import Source

VERSION = 1


def _unconfirmed(path: Path) -> Path:
    return path.with_name(f"{path.stem}.unconfirmed{path.suffix}")


def _note(path: Path) -> Path:
    return path.with_name(f".{path.name}.irreduce")


class Output:
    """With no path, the result goes beside the input, under a name that holds no other reduction's result."""

    def __init__(self, path: Path | None, *, resume: bool = False, noted: bool = False) -> None:
        self._stated, self._resume, self._noted = path, resume, noted or resume
        self._lock: BinaryIO | None = None
        self._wrote_unconfirmed = False
        self.origins: list[Any] = []
        self.written: Path | None = None  # the confirmed result

    def check(self, source: Source) -> None:
        """Before any work is done."""
        path = self._stated or source.path
        for each in (path, _unconfirmed(path)) if self._stated and source.is_file else ():
            if each.exists() and each.samefile(source.path):
                raise ReduceError(f"the output {path} would overwrite the input: give -o another name")
        if self._stated and path.exists() and not path.is_file():
            raise ReduceError(f"the output {path} is not a regular file")
        if not os.access(path.resolve().parent if self._stated else path.parent, os.W_OK):
            raise ReduceError(f"cannot write {path}: its directory is missing or read-only; give -o another path")

    def claim(self, source: Source, task: str) -> list[Path]:
        """Settle the name. Gives the files that an earlier run of this task left, if it is to be resumed."""
        self._source, self._task = source.path, task
        ours = [path for path in self._earlier_names() if self._read_note(path).get("task") == task]
        if ours and self._take(ours[-1]):
            self.origins = self._read_note(self.path).get("origins", [])
            self._wrote_unconfirmed = True
            return [path for path in (self.path, _unconfirmed(self.path)) if self._resume and path.exists()]
        self.move_on()
        return []

    def move_on(self) -> None:
        """Leave whatever is there alone, unless the user named the file."""
        self.close()
        self._wrote_unconfirmed = False
        if not self._stated:
            next(path for path in map(self._name, count(1)) if not self._is_used(path) and self._take(path))
        elif not self._take(self._stated):
            raise ReduceError(f"another reduction is writing {self._stated}: give -o another name")

    def _name(self, number: int) -> Path:
        source = self._source
        return source.with_name(f"{source.stem}.reduced{f'.{number}' * (number > 1)}{source.suffix}")

    def _earlier_names(self) -> list[Path]:
        notes = sum(name.endswith(".irreduce") for name in os.listdir(self._source.parent)) if not self._stated else 0
        return [self._stated] if self._stated else [self._name(number) for number in range(1, notes + 100)]

    @staticmethod
    def _is_used(path: Path) -> bool:
        return os.path.lexists(path) or os.path.lexists(_unconfirmed(path))

    @staticmethod
    def _read_note(path: Path) -> dict[str, Any]:
        with suppress(OSError, ValueError):
            note = json.loads(_note(path).read_bytes())
            if isinstance(note, dict) and note.get("version") == VERSION:
                return note
        return {}

    def _take(self, path: Path) -> bool:
        self.path = path
        if not self._noted:
            return True
        try:
            self._lock = open(os.open(_note(path), os.O_RDWR | os.O_CREAT, 0o666), "r+b", buffering=0)  # noqa: SIM115
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._release()
        except OSError as error:
            raise ReduceError(f"cannot write {_note(path)}: {error.strerror}") from None
        return bool(self._lock)

    def write(self, data: bytes, confirmed: bool, origins: list[Any]) -> Path:
        """Atomically, so that an interruption never leaves half a result."""
        path = self.path if confirmed else _unconfirmed(self.path)
        self._wrote_unconfirmed |= not confirmed
        target = path.resolve()
        partial = target.with_name(f".{target.name}.partial")
        try:
            partial.write_bytes(data)
            partial.replace(target)
            if confirmed:
                self.origins, self.written = origins, path
            if self._lock:
                note = json.dumps({"version": VERSION, "task": self._task, "origins": self.origins}).encode()
                # One write over the old text, as truncating first would leave a moment with no note.
                os.pwrite(self._lock.fileno(), note.ljust(os.fstat(self._lock.fileno()).st_size), 0)
                self._lock.truncate(len(note))
        except OSError as error:
            raise ReduceError(f"cannot write {path}: {error.strerror}") from None
        finally:
            partial.unlink(missing_ok=True)
        return path

    def drop_unconfirmed(self) -> None:
        if self._wrote_unconfirmed:
            _unconfirmed(self.path).unlink(missing_ok=True)

    def close(self) -> None:
        if self._lock and not (self._is_used(self.path) and os.fstat(self._lock.fileno()).st_size):
            _note(self.path).unlink(missing_ok=True)
        self._release()

    def _release(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None
