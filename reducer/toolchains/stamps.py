"""Notice that a compiler has been rebuilt, or a script changed, since an answer was stored."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from reducer.execution.workspace import Workspace
from reducer.toolchains import discovery
from reducer.toolchains.command import Compiler
from reducer.toolchains.triton import Triton, knobs_in

_ANY_NAME = re.compile(r"[\w.+-]*\w")


def stamp(workspace: Workspace, compilers: Iterable[Compiler | None]) -> str:
    """Give a digest of the sizes and times of the programs, their libraries, and the files that the commands read."""
    tritons = [each for each in compilers if isinstance(each, Triton)]
    files = set(_files_of(workspace)).union(*map(_files_of_triton, tritons))
    states: list[object] = [knobs_in(workspace.environment or {}) if tritons else {}]
    for file in sorted({file.resolve() for file in files}):
        with suppress(OSError):
            states.append((str(file), file.stat().st_size, file.stat().st_mtime_ns))
    return sha256(ascii(states).encode()).hexdigest()


def _files_of(workspace: Workspace) -> Iterator[Path]:
    # A program on PATH may be a wrapper script, which names the real one.
    wrappers = discovery.programs(workspace.script, _ANY_NAME)
    workspace = workspace._replace(script="\n".join([workspace.script, *wrappers]))
    yield from workspace.named_files().keys() - workspace.written_files()
    for program in map(Path, discovery.programs(workspace.all_scripts(), _ANY_NAME)):
        yield program
        yield from program.resolve().parent.parent.glob("lib/*.so*")


def _files_of_triton(triton: Triton) -> Iterator[Path]:
    if package := triton.package():
        yield from package.glob("_C/*.so")
        yield from package.glob("backends/*/compiler.py")
