"""The tar that `lld --reproduce` writes: every input of a link, and its arguments in `response.txt`."""

import os
import re
import tarfile
from pathlib import Path

from reducer.errors import ReduceError
from reducer.toolchains import discovery, places, response_files
from reducer.toolchains.command import Command, Compiler, find_program


def unpacked(path: Path, compiler: Compiler | None, folder: Path) -> Command:
    """Give its link. The linker is the user's, or else the installed one of the release that the tar names."""
    _unpack(path, folder)
    if not (listed := next(folder.glob("*/response.txt"), None)):
        raise ReduceError(f"{path} is no reproducer of lld: it has no response.txt")
    versions = (file.read_text(errors="replace") for file in listed.parent.glob("version.txt"))
    own = (f"ld.lld-{release}" for release in re.findall(r"LLD (\d+)", "".join(versions)))
    words = [next(filter(find_program, [*own, *discovery.installed("ld.lld")]), "ld.lld")]
    if isinstance(compiler, Command):
        words = [word for word in compiler.words() if "{}" not in word]
    if not words or not places.LLD.fullmatch(Path(words[0]).name):
        raise ReduceError(f"{path} has its own arguments: give no command, or only the linker, such as ld.lld")
    program = find_program(words[0]) or words[0]
    return Command(response_files.expanded([program, *words[1:], "@response.txt"], listed.parent), folder=listed.parent)


def _unpack(path: Path, folder: Path) -> None:
    """Only plain files are taken, and none whose name leads out of the folder."""
    try:
        with tarfile.open(path) as tar:
            for member in tar:
                target = Path(os.path.normpath(folder / member.name))
                if member.isfile() and target.is_relative_to(folder) and (data := tar.extractfile(member)):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    target.write_bytes(data.read())
    except (tarfile.TarError, OSError, EOFError) as error:
        raise ReduceError(f"cannot unpack {path}: {error}") from None
