"""Faults planted in programs that use their language's library: `python -m benchmarks.real_programs [NAME...]`."""

import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from reducer import Result, check, follow, parse, reduce

PROGRAMS = Path(__file__).parent.parent / "samples" / "programs"
SOUND = "opt-22 -O2 -S {}"
_FRONT_ENDS = {
    ".c": "clang-22 -O2 -Xclang -disable-llvm-passes -S -emit-llvm -o -",
    ".cpp": "clang++-22 -std=c++17 -O2 -Xclang -disable-llvm-passes -S -emit-llvm -o -",
    ".rs": "rustc --edition=2021 -O -Ccodegen-units=1 -Cno-prepopulate-passes --emit=llvm-ir -o -",
}
# What the faulty compiler finds in its own optimized output, and what it puts in its place.
FAULTS = {
    "word_counts.cpp": ("= urem i32", "= udiv i32"),
    "ledger.cpp": ("= sdiv i64", "= udiv i64"),
    "shapes.cpp": ("= fsub double", "= fadd double"),
    "scheduler.cpp": ("= sext i16", "= zext i16"),
    "histogram.rs": ("= ashr i32", "= lshr i32"),
    "calculator.rs": ("= sdiv i64", "= udiv i64"),
    "sensors.rs": ("= sitofp i32", "= uitofp i32"),
    "search.c": ("= sext i16", "= zext i16"),
    "logger.c": ("= sdiv i32", "= udiv i32"),
    "checksum.c": ("= lshr i32", "= ashr i32"),
}


class Outcome(NamedTuple):
    result: Result
    holds_the_fault: bool
    is_defined: bool
    is_right_when_sound: bool


def unoptimized(source: Path, *flags: str) -> str:
    command = [*_FRONT_ENDS[source.suffix].split(), *flags, str(source)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def faulty(name: str) -> str:
    return "{} | sed 's/{}/{}/'".format(SOUND, *FAULTS[name])


def reduce_planted(name: str, jobs: int = 2) -> Outcome:
    result = reduce(unoptimized(PROGRAMS / name), "miscompile", compiler=faulty(name), jobs=jobs)
    optimized = subprocess.run(SOUND.split()[:-1], input=result.text, capture_output=True, text=True).stdout
    is_right = check(result.text, "miscompile", compiler=SOUND).shows is False
    is_defined = follow(parse(result.text, ".ll")).is_defined
    return Outcome(result, bool(re.search(FAULTS[name][0], optimized)), is_defined, is_right)


def table(names: Sequence[str] = tuple(FAULTS)) -> Iterator[str]:
    yield "| Program | Operations | Left | Calls | Seconds | Holds the fault | Defined | Right when sound |"
    yield "|---" * 8 + "|"
    seconds = []
    for name in names:
        result, *verdicts = reduce_planted(name)
        seconds.append(result.seconds)
        figures = result.before.operations, result.after.operations, result.calls, round(result.seconds)
        yield f"| {' | '.join([name, *map(str, figures), *('yes' if each else 'NO' for each in verdicts)])} |"
    yield f"\nThe median is {median(seconds):.0f} s."


if __name__ == "__main__":
    for row in table(sys.argv[1:] or tuple(FAULTS)):
        print(row, flush=True)
