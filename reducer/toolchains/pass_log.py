"""Run an `*-opt`, and print one module of its log of passes, or with 0 for the number all the log's banners.

    python pass_log.py NUMBER COMMAND...

The log has the whole module for each pass and function, and so is too large to keep. This imports nothing of irreduce.
"""

import subprocess
import sys
from collections.abc import Iterator
from itertools import islice

_LOGGING = ["--mlir-print-ir-before-all", "--mlir-disable-threading"]
_BANNER = b"// -----// IR Dump Before "


def _module(log: Iterator[bytes]) -> Iterator[bytes]:
    """Two blank lines end it. The next banner may never come, since the pass may hang."""
    last = b""
    for line in log:
        if line == last == b"\n" or line.startswith(_BANNER):
            return
        yield (last := line)


def main() -> int:
    number, command = int(sys.argv[1]), sys.argv[2:]
    flags = [flag for flag in (*_LOGGING, "--mlir-print-ir-module-scope") if flag.lstrip("-") not in " ".join(command)]
    with subprocess.Popen([*command, *flags], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as compiler:
        assert compiler.stderr
        banners = (line for line in compiler.stderr if line.startswith(_BANNER))
        if not number:
            for banner in banners:
                sys.stdout.buffer.write(banner)
                sys.stdout.flush()
            return 0
        is_reached = any(islice(banners, number - 1, number))
        sys.stdout.buffer.writelines(_module(compiler.stderr))
        compiler.kill()
        return not is_reached


if __name__ == "__main__":
    sys.exit(main())
