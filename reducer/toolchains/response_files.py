"""Response files: the `@FILE` in which a build passes more arguments than a command line takes."""

import shlex
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from reducer.toolchains import places

_DEEPEST = 10  # they may name each other


def expanded(words: list[str], folder: Path) -> list[str]:
    """Give the command with each file's arguments in its place. A word that names no file stays, as for LLVM."""
    has_one_to_a_line = bool(places.RUSTC.fullmatch(Path(words[0]).name))

    def arguments(word: str, depth: int) -> list[str]:
        if word.startswith("@") and depth < _DEEPEST:
            with suppress(OSError, ValueError):
                text = (folder / word[1:]).read_text(errors="surrogateescape")
                inner = text.splitlines() if has_one_to_a_line else shlex.split(text)
                return [each for word in inner for each in arguments(word, depth + 1)]
        return [word]

    return [words[0], *(each for word in words[1:] for each in arguments(word, 0))]


def write(path: Path, arguments: Iterable[str]) -> str:
    """Give the word that stands for these arguments."""
    escaped = (word.replace("\\", "\\\\").replace('"', '\\"') for word in arguments)
    path.write_text("".join(f'"{word}"\n' for word in escaped), errors="surrogateescape")
    return f"@{path}"
