"""Where the user's commands think that they run, and which files they name."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_COMMENT = re.compile(r"^[ \t]*#.*| # .*", re.M)
_LARGEST_SHIPPED = 8 << 20  # bytes; larger files are data sets or programs, which the other machine must have


class Workspace(NamedTuple):
    cwd: Path
    name: str  # of the candidate
    alias: str  # the input's own name, which may have a misleading suffix
    script: str  # all the text of the commands
    input: Path | None = None
    environment: Mapping[str, str] | None = None
    shipped: tuple[tuple[Path, bytes], ...] | None = None  # on another machine, the files that came along

    def named_files(self) -> dict[Path, bytes]:
        """The scripts and small files that the commands name, and those that these name in turn."""
        found: dict[Path, bytes] = {}
        texts = [self.script]
        for text in (_COMMENT.sub("", text) for text in texts):
            words = [*re.findall(r"[\w./+-]+", text), *re.findall(r"""['"]([^'"\n]+)['"]""", text)]
            for path in dict.fromkeys(Path(os.path.normpath(self.cwd / word)) for word in words):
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

    def packed(self) -> "Workspace":
        """For a machine that does not share this file system."""
        return self._replace(input=None, environment=None, shipped=tuple(self.named_files().items()))


def _is_script(path: Path, data: bytes) -> bool:
    return path.suffix in (".sh", ".py") or data.startswith(b"#!")


def _small_file(path: Path) -> bytes | None:
    with suppress(OSError, ValueError):
        if path.is_file() and path.stat().st_size <= _LARGEST_SHIPPED:
            data = path.read_bytes()
            return None if data.startswith(b"\x7fELF") else data
    return None
