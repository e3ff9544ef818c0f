"""The files that results go to."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import chain, count
from pathlib import Path
from typing import Any

from reducer.errors import ReduceError
from reducer.input.source import Source
from reducer.output.resume import ResumeState


def is_same_file(one: Path, other: Path) -> bool:
    """Through links of either kind, and for files that have yet to be written."""
    return one.resolve() == other.resolve() or (one.exists() and other.exists() and one.samefile(other))


def numbered(path: Path) -> Iterator[Path]:
    """Give `a.ll`, `a.2.ll` and so on."""
    return chain([path], (path.with_name(f"{path.stem}.{number}{path.suffix}") for number in count(2)))


def free_names(path: Path) -> Iterator[Path]:
    return (each for each in numbered(path) if not os.path.lexists(each))


def write_atomically(path: Path, data: bytes) -> None:
    """So that an interruption never leaves half a file."""
    target = path.resolve()
    partial = target.with_name(f".{target.name}.{os.urandom(4).hex()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(target)
    except OSError as error:
        raise ReduceError(f"cannot write {path}: {error.strerror}") from None
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def keeping_the_input(source: Source, say: Callable[[str], None]) -> Iterator[None]:
    """Put the input back if it has changed, since a test can reach it by its absolute path."""
    path = source.file
    if not path or not path.is_file():
        yield
        return
    state = _state_of(path)
    is_whole = len(source.binary or source.text) == path.stat().st_size and source.path == path and not source.removed
    whole = None if is_whole else path.read_bytes()
    try:
        yield
    finally:
        if _state_of(path) != state and (now := path.read_bytes() if path.is_file() else None) != (
            whole or source.data
        ):
            aside = next(free_names(path.with_name(f"{path.stem}.changed{path.suffix}")))
            if now is not None:
                write_atomically(aside, now)
            write_atomically(path, whole or source.data)
            kept = "" if now is None else f"; what it had become is in {aside}"
            say(f"{path} was changed during the run, perhaps by a test, and has been put back{kept}")


def _state_of(path: Path) -> tuple[int, int, int] | None:
    with suppress(OSError):
        found = path.stat()
        return found.st_ino, found.st_size, found.st_ctime_ns
    return None


class ResultFiles:
    """One name for a result, with one beside it for a result that is not confirmed."""

    def __init__(self, path: Path) -> None:
        self.path, self.state = path, ResumeState(path)
        self._usual = path.with_name(f"{path.stem}.unconfirmed{path.suffix}")

    @property
    def saved(self) -> list[Path]:
        """Those to resume from."""
        guess = self._usual if self.state.predates_names else self._own_unconfirmed()
        return [path for path in (self.path, guess) if path and os.path.lexists(path)]

    def _own_unconfirmed(self) -> Path | None:
        """The file that was written, unless someone has changed it since."""
        if not (entry := self.state.unconfirmed):
            return None
        path = self.path.with_name(entry["name"] or self._usual.name)
        return path if path.is_file() and sha256(path.read_bytes()).hexdigest() == entry["digest"] else None

    def write(self, data: bytes, confirmed: bool, origins: list[Any]) -> Path:
        path = self.path if confirmed else self._own_unconfirmed() or next(free_names(self._usual))
        write_atomically(path, data)
        if not confirmed:
            self.state.unconfirmed = {"name": path.name, "digest": sha256(data).hexdigest()}
        try:
            self.state.write(data if confirmed else None, origins)
        except OSError as error:
            raise ReduceError(f"cannot write the note beside {path}: {error.strerror}") from None
        return path

    def drop_unconfirmed(self) -> None:
        if path := self._own_unconfirmed():
            path.unlink()

    def release(self) -> None:
        self.state.release(keep=bool(self.saved))


class Output:
    """The user's wish. With no path, the result goes beside the input, under a name that holds nothing else."""

    def __init__(
        self, path: Path | None, *, resume: bool = False, noted: bool = False, follows_format: bool = False
    ) -> None:
        self._follows_format = follows_format  # the name's suffix is that of the result, which isolating may change
        self.path, self._resume, self._noted = path, resume, noted or resume

    def check(self, source: Source) -> None:
        """Before any work is done."""
        path = self.path or source.path
        if self.path and self._holds_input(ResultFiles(path), source):
            raise ReduceError(f"the output {path} would overwrite the input: give -o another name")
        if self.path and path.exists() and not path.is_file():
            raise ReduceError(f"the output {path} is not a regular file")
        if not os.access(path.resolve().parent if self.path else path.parent, os.W_OK):
            raise ReduceError(f"cannot write {path}: its directory is missing or read-only; give -o another path")

    @staticmethod
    def _holds_input(files: ResultFiles, source: Source) -> bool:
        return any(source.file and is_same_file(path, source.file) for path in files.saved)

    def _default_names(self, source: Source) -> Iterator[ResultFiles]:
        stem, suffix = source.path.stem, source.path.suffix
        names = (f"{stem}.reduced{f'.{number}' * (number > 1)}{suffix}" for number in count(1))
        return (ResultFiles(source.path.with_name(name)) for name in names)

    def earlier(self, source: Source, tasks: set[str]) -> ResultFiles | None:
        """Where the last run of this task left its result."""
        if self.path and self._follows_format:
            self.path = self.path.with_suffix(source.path.suffix)
        paths = (
            [self.path]
            if self.path
            else ResumeState.results_beside(source.path.with_name(f"{source.path.stem}.reduced"))
        )
        named = (
            files
            for files in map(ResultFiles, paths)
            if files.state.task in tasks and not self._holds_input(files, source)
        )
        return max(named, key=lambda files: (len(files.path.name), files.path.name), default=None)

    def saved(self, earlier: ResultFiles | None) -> list[Path]:
        return earlier.saved if earlier and self._resume else []

    def claim(self, source: Source, task: str, earlier: ResultFiles | None) -> ResultFiles:
        """The earlier name is used again only if it holds what was written there."""
        if earlier and (self.path or earlier.state.matches()) and earlier.state.take(task):
            return earlier
        free = (
            [ResultFiles(self.path)]
            if self.path
            else (files for files in self._default_names(source) if not files.saved)
        )
        for files in free:
            if not self._noted or files.state.take(task):
                return files
        raise ReduceError(f"another reduction is writing {self.path}: give -o another name")
