"""The commands in a `compile_commands.json`, or in one entry of it."""

import json
import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from reducer.errors import ReduceError
from reducer.toolchains.command import Command

SUFFIX = ".json"


def commands(path: Path, text: str, sources: Sequence[Path], number: int | None) -> tuple[Command, ...]:
    """Give those that compile these sources, or the one with this number, or else all."""
    try:
        parsed = json.loads(text.strip().removesuffix(","))  # `clang -MJ` writes an entry with its comma
        entries = [
            (folder := path.absolute().parent / entry["directory"], folder / entry["file"], _words(entry))
            for entry in (parsed if isinstance(parsed, list) else [parsed])
        ]
    except ValueError, TypeError, KeyError, AttributeError:
        raise ReduceError(
            f"{path} is no compilation database: each entry has a directory, a file and a command"
        ) from None
    if number is not None:
        if not 1 <= abs(number) <= len(entries):
            raise ReduceError(f"there is no entry {number}: {path} holds {len(entries)}, counted from 1")
        entries = [entries[number - (number > 0)]]
    if sources:
        wanted = set(map(os.path.realpath, sources))
        entries = [entry for entry in entries if os.path.realpath(entry[1]) in wanted]
    if not entries:
        raise ReduceError(f"{path} has no entry" + "".join(f" for {source}" for source in sources[:1]))
    if gone := next((folder for folder, _, _ in entries if not folder.is_dir()), None):
        raise ReduceError(f"{path} has a command that runs in {gone}, which is not there: configure the build again")
    return tuple(Command(words, folder=folder) for folder, _, words in entries)


def _words(entry: dict[str, object]) -> list[str]:
    arguments = entry.get("arguments")
    return list(map(str, arguments)) if isinstance(arguments, list) else shlex.split(str(entry["command"]))
