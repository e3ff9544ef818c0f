"""The report's folder, in which only what an earlier report wrote is replaced."""

import os
import re
from hashlib import sha256
from pathlib import Path

from reducer.errors import ReduceError
from reducer.output.files import write_atomically
from reducer.report.recipe import CARRIED

_NAMES = re.compile(
    r"(?:reduced|test)\.\w+|reproduce\.sh|issue\.md|report\.html|summary\.json|lit\.cfg\.py|(?:compile|repro|resize)\.py|script|good"
    r"|driver\.ll|launch\.(?:json|py)|(?:before|after)\.ttg?ir"
)
_MANIFEST = ".irreduce-report"  # as `sha256sum` writes it: the files that may be overwritten


class Folder:
    def __init__(self, path: Path, *precious: Path | None) -> None:
        """Fails before the reduction, if it is going to."""
        self.path = path
        existing = next(each for each in (path, *path.resolve().parents) if each.exists())
        if not existing.is_dir() or not os.access(existing, os.W_OK):
            raise ReduceError(f"cannot write the report: {existing} is not a writable folder")
        for file in filter(None, precious):
            if file.resolve() == path.resolve():
                raise ReduceError(f"the report's folder and the result are both {path}: name another")
            if file.resolve().parent == path.resolve() and _NAMES.fullmatch(file.resolve().name):
                raise ReduceError(f"the report would overwrite {file}: name another folder")
        self._refuse_to_overwrite([each.name for each in path.glob("*") if _NAMES.fullmatch(each.name)])

    def _ours(self) -> list[str]:
        """The files that are still as a report wrote them."""
        manifest = self.path / _MANIFEST
        entries = manifest.read_text(errors="surrogateescape").splitlines() if manifest.exists() else []
        names = (entry.partition("  ")[2] for entry in entries)
        inside = (name for name in names if (self.path / name).resolve().is_relative_to(self.path.resolve()))
        return [n for n in inside if (self.path / n).is_file() and _entry(n, (self.path / n).read_bytes()) in entries]

    def _refuse_to_overwrite(self, names: list[str]) -> None:
        ours = self._ours()
        for name in names:
            if os.path.lexists(self.path / name) and name not in ours:
                raise ReduceError(f"the report would overwrite {self.path / name}: name another folder")

    def write(self, files: dict[str, bytes]) -> None:
        self._refuse_to_overwrite(list(files))
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            for name in self._ours():
                (self.path / name).unlink()
            manifest = "".join(_entry(*file) + "\n" for file in files.items())
            write_atomically(self.path / _MANIFEST, manifest.encode(errors="surrogateescape"))
            put(files, self.path)
        except OSError as error:
            raise ReduceError(f"cannot write {error.filename or self.path}: {error.strerror}") from None


def is_report(folder: Path) -> bool:
    return (folder / _MANIFEST).exists()


def put(files: dict[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)
        is_script = data.startswith(b"#!") or name == "script" or (name.startswith(CARRIED) and name.endswith(".sh"))
        path.chmod(0o755 if is_script else 0o644)


def _entry(name: str, data: bytes) -> str:
    return f"{sha256(data).hexdigest()}  {name}"
