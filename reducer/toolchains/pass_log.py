"""Run an `*-opt` with its log of passes, which is too large to keep, and print a part of that.

    python pass_log.py 0 COMMAND...       for each run of a pass, its flag and the operation that it runs on
    python pass_log.py NUMBER COMMAND...  the whole module before that run

The command says which passes are logged. This imports nothing of irreduce.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from itertools import islice

_BANNER = b"// -----// IR Dump Before "
_FLAG = re.compile(rb"(?: \(|: )([\w.-]*)")
_OPERATION = re.compile(rb'(?:%\S+ = )?"?([a-z][\w.]*)')  # which no alias looks like


def _runs(log: Iterator[bytes]) -> Iterator[bytes]:
    for line in log:
        if line.startswith(_BANNER):
            flag = _FLAG.search(line)
            name = next((found[1] for found in map(_OPERATION.match, log) if found), b"")
            yield b"%s %s\n" % (flag[1] if flag else b"", b"builtin.module" if name == b"module" else name)


def _module(log: Iterator[bytes]) -> Iterator[bytes]:
    """Two blank lines end it. The next banner may never come, since the pass may hang."""
    last = b""
    for line in log:
        if line == last == b"\n" or line.startswith(_BANNER):
            return
        yield (last := line)


def main() -> int:
    number, command = int(sys.argv[1]), sys.argv[2:]
    flags = ["--mlir-disable-threading", *["--mlir-print-ir-module-scope"] * bool(number)]
    with subprocess.Popen([*command, *flags], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as compiler:
        assert compiler.stderr
        if not number:
            for run in _runs(compiler.stderr):
                sys.stdout.buffer.write(run)
                sys.stdout.flush()
            return 0
        banners = (line for line in compiler.stderr if line.startswith(_BANNER))
        is_reached = any(islice(banners, number - 1, number))
        sys.stdout.buffer.writelines(_module(compiler.stderr))
        compiler.kill()
        return not is_reached


if __name__ == "__main__":
    sys.exit(main())
