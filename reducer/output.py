"""The files that results go to."""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from reducer.errors import ReduceError
from reducer.note import Note
from reducer.source import Source


def is_same_file(one: Path, other: Path) -> bool:
    """Through links of either kind, and for files that have yet to be written."""
    return one.resolve() == other.resolve() or (one.exists() and other.exists() and one.samefile(other))


class Slot:
    """One name for a result, with the one beside it for a result that is not confirmed."""

    def __init__(self, path: Path) -> None:
        self.path, self.note = path, Note(path)
        self.unconfirmed = path.with_name(f"{path.stem}.unconfirmed{path.suffix}")
        self.owns_unconfirmed = False

    @property
    def files(self) -> list[Path]:
        return [path for path in (self.path, self.unconfirmed) if os.path.lexists(path)]

    def write(self, data: bytes, confirmed: bool, origins: list[Any]) -> Path:
        """Atomically, so that an interruption never leaves half a result."""
        path = self.path if confirmed else self.unconfirmed
        self.owns_unconfirmed |= not confirmed
        target = path.resolve()
        partial = target.with_name(f".{target.name}.partial")
        try:
            partial.unlink(missing_ok=True)
            partial.write_bytes(data)
            partial.replace(target)
            self.note.write(data if confirmed else None, origins)
        except OSError as error:
            raise ReduceError(f"cannot write {path}: {error.strerror}") from None
        finally:
            partial.unlink(missing_ok=True)
        return path

    def drop_unconfirmed(self) -> None:
        if self.owns_unconfirmed:
            self.unconfirmed.unlink(missing_ok=True)

    def release(self) -> None:
        self.note.release(keep=bool(self.files))


class Output:
    """The user's wish. With no path, the result goes beside the input, under a name that holds nothing else."""

    def __init__(self, path: Path | None, *, resume: bool = False, noted: bool = False) -> None:
        self.path, self._resume, self._noted = path, resume, noted or resume

    def check(self, source: Source) -> None:
        """Before any work is done."""
        path = self.path or source.path
        if self.path and self._holds_input(Slot(path), source):
            raise ReduceError(f"the output {path} would overwrite the input: give -o another name")
        if self.path and path.exists() and not path.is_file():
            raise ReduceError(f"the output {path} is not a regular file")
        if not os.access(path.resolve().parent if self.path else path.parent, os.W_OK):
            raise ReduceError(f"cannot write {path}: its directory is missing or read-only; give -o another path")

    @staticmethod
    def _holds_input(slot: Slot, source: Source) -> bool:
        return source.is_file and any(is_same_file(path, source.path) for path in slot.files)

    def _slots(self, source: Source) -> Iterator[Slot]:
        stem, suffix = source.path.stem, source.path.suffix
        names = (f"{stem}.reduced{f'.{number}' * (number > 1)}{suffix}" for number in count(1))
        return (Slot(source.path.with_name(name)) for name in names)

    def earlier(self, source: Source, task: str) -> Slot | None:
        """Where the last run of this task left its result."""
        paths = [self.path] if self.path else Note.results_beside(source.path.with_name(f"{source.path.stem}.reduced"))
        slots = (slot for slot in map(Slot, paths) if slot.note.task == task and not self._holds_input(slot, source))
        return max(slots, key=lambda slot: (len(slot.path.name), slot.path.name), default=None)

    def saved(self, earlier: Slot | None) -> list[Path]:
        return earlier.files if earlier and self._resume else []

    def claim(self, source: Source, task: str, earlier: Slot | None) -> Slot:
        """The earlier slot is used again only if it holds what was written there."""
        if earlier and (self.path or earlier.note.matches()) and earlier.note.take(task):
            earlier.owns_unconfirmed = True
            return earlier
        free = [Slot(self.path)] if self.path else (slot for slot in self._slots(source) if not slot.files)
        for slot in free:
            if not self._noted or slot.note.take(task):
                return slot
        raise ReduceError(f"another reduction is writing {self.path}: give -o another name")
