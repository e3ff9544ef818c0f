"""The input file, and the files that results go to."""

import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from reducer.errors import ReduceError
from reducer.toolchains.discovery import llvm_tools


@dataclass(frozen=True)
class Source:
    path: Path
    data: bytes
    text: str
    assembler: str | None = None  # for bitcode

    @classmethod
    def read(cls, path: Path, script: str) -> "Source":
        try:
            data = path.read_bytes()
        except OSError as error:
            raise ReduceError(f"cannot read {path}: {error.strerror}") from None
        if path.suffix != ".bc":
            return cls(path, data, data.decode(errors="surrogateescape"))
        problem = "llvm-dis and llvm-as are not beside the compiler or on PATH"
        for disassembler in llvm_tools(script, "llvm-dis")[:1]:
            done = subprocess.run([disassembler], input=data, capture_output=True)
            assembler = Path(disassembler).with_name(Path(disassembler).name.replace("llvm-dis", "llvm-as"))
            if not done.returncode and assembler.exists():
                return cls(path, data, done.stdout.decode(errors="surrogateescape"), str(assembler))
            problem = done.stderr.decode(errors="replace").strip() or problem
        raise ReduceError(f"cannot read {path} as bitcode: {problem}")


class Output:
    def __init__(self, path: Path, source: Path) -> None:
        self.path = path
        self.unconfirmed = path.with_name(f"{path.stem}.unconfirmed{path.suffix}")
        self._wrote_unconfirmed = False
        if any(each.exists() and each.samefile(source) for each in (path, self.unconfirmed)):
            raise ReduceError(f"the output {path} would overwrite the input")
        if path.exists() and not path.is_file():
            raise ReduceError(f"the output {path} is not a regular file")
        if not os.access(path.resolve().parent, os.W_OK):
            raise ReduceError(f"cannot write {path}: its directory is missing or read-only")

    def write(self, data: bytes, confirmed: bool) -> Path:
        """Atomically, so that an interruption never leaves half a result."""
        path = self.path if confirmed else self.unconfirmed
        self._wrote_unconfirmed |= not confirmed
        try:
            with tempfile.TemporaryDirectory(dir=path.resolve().parent, prefix=".irreduce-") as folder:
                (partial := Path(folder, path.name)).write_bytes(data)
                partial.replace(path.resolve())
        except OSError as error:
            raise ReduceError(f"cannot write {path}: {error.strerror}") from None
        return path

    def drop_unconfirmed(self) -> None:
        if self._wrote_unconfirmed:
            self.unconfirmed.unlink(missing_ok=True)
