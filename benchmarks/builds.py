"""What watching costs a build of 200 files, and how many calls it takes to find two objects among many."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from reducer import reduce
from reducer.capture.builds import BuildWatcher
from reducer.capture.watcher import Program, watch
from samples.generators.links import objects_of_a_link

_FILES, _RUNS = 200, 5
_MAKEFILE = """all: $(patsubst %.c,%.o,$(wildcard *.c))
%.o: %.c
\t@clang-22 -O2 -c $< -o $@
"""
# As small as a real file gets, since the cost is for each process, and not for its work.
_SOURCE = """#include <stdio.h>
#include <string.h>
int count{0}(const char *text) {{
  int found = 0;
  for (size_t i = 0; i < strlen(text); i++)
    found += text[i] == {0} % 128;
  return printf("%d\\n", found);
}}
"""


def _seconds_to_build(folder: Path, is_watched: bool) -> tuple[float, float]:
    """Give those on the wall, and those of CPU time."""
    for old in folder.glob("*.o"):
        old.unlink()
    command = ["make", "-s", "-j2", "-C", str(folder)]
    with tempfile.TemporaryDirectory() as notes:
        started, used = time.monotonic(), sum(os.times()[:4])
        if is_watched:
            build = BuildWatcher(Path(notes), limit=60, memory=4 << 30)
            assert watch(Program(command), [build], launching=build.launching).status == 0 and build.has_seen_a_tool
        else:
            subprocess.run(command, check=True)
        return time.monotonic() - started, sum(os.times()[:4]) - used


def watching() -> Iterator[str]:
    yield "| Files | Seconds | Watched | Ratio | CPU seconds | Watched | Ratio |\n|---|---|---|---|---|---|---|"
    with tempfile.TemporaryDirectory() as name:
        Path(name, "Makefile").write_text(_MAKEFILE)
        for number in range(_FILES):
            Path(name, f"{number}.c").write_text(_SOURCE.format(number))
        pairs = [(_seconds_to_build(Path(name), False), _seconds_to_build(Path(name), True)) for _ in range(_RUNS)]
        plain, watched = (map(min, zip(*runs, strict=True)) for runs in zip(*pairs, strict=True))
        cells = (f"{one:.2f} | {other:.2f} | {other / one:.2f}" for one, other in zip(plain, watched, strict=True))
        yield f"| {_FILES} | {' | '.join(cells)} |"


def links() -> Iterator[str]:
    yield "| Objects | Calls to find the two | All calls | Seconds |\n|---|---|---|---|"
    for count in (10, 100, 1000):
        with tempfile.TemporaryDirectory() as folder:
            result = reduce(objects_of_a_link(count, Path(folder)), compiler="ld.lld-22 -shared {}", jobs=1)
        yield f"| {count:,} | {result.calls_by_pass['leave the front end']} | {result.calls} | {result.seconds:.1f} |"
