"""Ask compilers which release they are."""

import re
import subprocess
from contextlib import suppress

from reducer.toolchains import discovery
from reducer.toolchains.command import Compiler
from reducer.toolchains.triton import Triton

_OF_TRITON = "import triton; print('Triton version', triton.__version__)"


def versions_of(compiler: Compiler | str | None, with_host: bool = False) -> list[str]:
    """Give a line for each tool of a compiler, or of a script's text."""
    if isinstance(compiler, Triton):
        commands = [[compiler.interpreter, "-c", _OF_TRITON]]
    else:
        commands = [[tool, "--version"] for tool in discovery.compilers(str(compiler))]
    wanted = r".*version \d.*|Default target: .*" if with_host else r".*version \d.*"
    lines: list[str] = []
    for command in commands:
        with suppress(OSError):
            lines += re.findall(
                wanted, subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True).stdout
            )
    return list(dict.fromkeys(line.strip() for line in lines))
