"""The note beside a result, which says what reduction it belongs to. A running reduction holds a lock on it."""

import fcntl
import glob
import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from reducer.errors import ReduceError

VERSION = 1
_SUFFIX = ".irreduce"


class ResumeState:
    def __init__(self, result: Path) -> None:
        self._result, self._path = result, result.with_name(f".{result.name}{_SUFFIX}")
        self._descriptor: int | None = None
        self.task: str | None = None  # a hash of the input, the predicate and the compilers
        self.digest: str | None = None  # of the result as it was written
        self.origins: list[Any] = []
        self.unconfirmed: dict[str, str] | None = None  # the name and digest of that file, if this task wrote one
        self.predates_names = False  # of unconfirmed files, as the notes of 0.2.0 do
        with suppress(OSError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
            if (stored := json.loads(self._path.read_bytes()))["version"] == VERSION:
                origins = [[str(name), None if place is None else int(place)] for name, place in stored["origins"]]
                self.task, self.digest, self.origins = stored["task"], stored["digest"], origins
                self.predates_names = "unconfirmed" not in stored
                if entry := stored.get("unconfirmed"):
                    self.unconfirmed = {"name": Path(entry["name"]).name, "digest": str(entry["digest"])}

    @staticmethod
    def results_beside(prefix: Path) -> list[Path]:
        """Those that have a note, and whose names start so."""
        notes = prefix.parent.glob(f".{glob.escape(prefix.name)}*{_SUFFIX}")
        return [note.with_name(note.name[1:].removesuffix(_SUFFIX)) for note in notes]

    def matches(self) -> bool:
        """Whether nobody has changed the result."""
        return not self._result.exists() or sha256(self._result.read_bytes()).hexdigest() == self.digest

    def take(self, task: str) -> bool:
        try:
            self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
            fcntl.flock(self._descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(self._descriptor or 0)
            self._descriptor = None
            return False
        except OSError as error:
            raise ReduceError(f"cannot write {self._path}: {error.strerror}") from None
        self.task = task
        return True

    def write(self, result: bytes | None, origins: list[Any]) -> None:
        if self._descriptor is None:
            return
        if result is not None:
            self.digest, self.origins = sha256(result).hexdigest(), origins
        fields = {"task": self.task, "digest": self.digest, "origins": self.origins, "unconfirmed": self.unconfirmed}
        text = json.dumps({"version": VERSION, **fields})
        # One write over the old text, as truncating first would leave a moment with no note.
        os.pwrite(self._descriptor, text.encode().ljust(os.fstat(self._descriptor).st_size), 0)
        os.ftruncate(self._descriptor, len(text))

    def release(self, keep: bool) -> None:
        if self._descriptor is not None:
            if not keep or not os.fstat(self._descriptor).st_size:
                self._path.unlink(missing_ok=True)
            os.close(self._descriptor)
            self._descriptor = None
