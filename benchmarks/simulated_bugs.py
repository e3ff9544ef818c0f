"""Generated programs with generated bugs. A bug says whether a text shows it, and how long the compiler takes."""

import re
from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import NamedTuple
from zlib import crc32

from samples.generators import llvm_programs

_RARE = ("udiv", "srem", "ashr", "sdiv")  # the generator makes none of these
_PLAIN = re.compile(r"(?<== )(?:add nsw|sub|mul|and|or|xor)(?= i32)")
_OPCODE = re.compile(r"^  (?:%\S+ = )?(\w+)", re.M)
_FOR_EVER = 1e6  # seconds


class Bug(NamedTuple):
    text: str
    shows: Callable[[str], bool]
    least: int  # operations that a good result has
    seconds: Callable[[str], float] = lambda text: 0.05 + len(text) / 1e6
    limit: float | None = None  # for a stall, which shows where the compiler takes longer than this
    rate: float = 1  # at which a file that has the bug shows it


def _program(random: Random, trigger: str = "") -> str:
    return llvm_programs.program(random.randrange(1 << 30), random.choice((1, 2, 4, 10, 24)), trigger)


def _planted(random: Random, text: str, opcodes: list[str]) -> str:
    """Put these opcodes in the place of as many plain ones, anywhere."""
    places = [found.start() for found in _PLAIN.finditer(text)]
    chosen = dict(zip(random.sample(places, len(opcodes)), opcodes, strict=True))
    return _PLAIN.sub(lambda found: chosen.get(found.start(), found[0]), text)


def chain(random: Random) -> Bug:
    """A few operations, each of which uses the one before."""
    opcodes = _RARE[: random.randint(1, 4)]
    names = ["%in", *(f"%link{i}" for i in range(len(opcodes) - 1)), "%out"]
    lines = (f"{new} = {opcode} i32 {old}, %limit" for opcode, (old, new) in zip(opcodes, pairwise(names), strict=True))

    def shows(text: str) -> bool:
        reached = None
        for opcode in opcodes:
            found = re.findall(rf"(%\S+) = {opcode} \w+ (\S+),", text)
            reached = {result for result, operand in found if reached is None or operand in reached}
        return bool(reached)

    return Bug(_program(random, "\n".join(lines)), shows, len(opcodes) + 1)


def scattered(random: Random) -> Bug:
    """A few operations that have nothing to do with each other."""
    opcodes = list(_RARE[: random.randint(2, 3)])
    text = _planted(random, _program(random), opcodes)
    return Bug(text, lambda text: all(f"= {opcode} " in text for opcode in opcodes), 2 * len(opcodes))


def in_a_loop(random: Random) -> Bug:
    """An operation that uses a phi."""

    def shows(text: str) -> bool:
        return bool({*re.findall(r"(%\S+) = phi", text)} & {*re.findall(r"= udiv \w+ (\S+),", text)})

    text = _program(random)
    counters = [found.start() for found in re.finditer("add nuw", text)]
    if not counters:
        return in_a_loop(random)
    place = random.choice(counters)
    return Bug(text[:place] + "udiv" + text[place + len("add nuw") :], shows, 4)


def hundreds(random: Random) -> Bug:
    needed = random.randint(100, 130)
    text = _planted(random, llvm_programs.program(random.randrange(1 << 30), 4), ["udiv"] * needed)
    return Bug(text, lambda text: text.count("= udiv ") == needed, 2 * needed)


def look_alikes(random: Random) -> Bug:
    """Two arms that have to stay alike, so that no operation can go from one alone."""
    opcodes = [*random.choices(("add", "mul", "xor"), k=random.randint(4, 12)), "udiv"]
    lines = ["define i32 @arms(i1 %c, i32 %a0, i32 %b0, i32 %k) {", "  br i1 %c, label %a, label %b"]
    for arm in "ab":
        lines += [f"{arm}:", *(f"  %{arm}{i + 1} = {op} i32 %{arm}{i}, %k" for i, op in enumerate(opcodes))]
        lines.append(f"  ret i32 %{arm}{len(opcodes)}")

    def shows(text: str) -> bool:
        blocks = [tuple(_OPCODE.findall(block)) for block in re.split(r"^\S.*", text, flags=re.M) if "udiv" in block]
        return len(set(blocks)) < len(blocks)

    return Bug(_program(random) + "\n".join([*lines, "}\n"]), shows, 5)


def erratic(random: Random) -> Bug:
    """It comes and goes with each edit, though each file always gets the same verdict."""
    bug = chain(random)

    def luck(text: str) -> int:
        return crc32(" ".join(_OPCODE.findall(text)).encode()) % 4

    unlucky = (luck(bug.text) + 1) % 4
    return bug._replace(shows=lambda text: bug.shows(text) and luck(text) != unlucky)


def flaky(random: Random) -> Bug:
    return chain(random)._replace(rate=0.6)


def dear_wins(random: Random) -> Bug:
    bug = chain(random)
    return bug._replace(seconds=lambda text: 5 if bug.shows(text) else bug.seconds(text))


def hang(random: Random) -> Bug:
    bug = chain(random)
    return bug._replace(seconds=lambda text: _FOR_EVER if bug.shows(text) else bug.seconds(text), limit=60)


def stall(random: Random) -> Bug:
    """The time grows as a power of the number of divisions, and passes the limit with the last few of them."""
    needed, power = random.randint(4, 10), random.choice((2, 3, 5))
    text = _planted(random, _program(random), ["udiv"] * (needed + 4))

    def seconds(text: str) -> float:
        return float(0.05 + 60 * (text.count("= udiv ") / needed) ** power)

    return Bug(text, lambda text: seconds(text) >= 60, 2 * needed, seconds, limit=60)


KINDS = (chain, scattered, in_a_loop, look_alikes, erratic, flaky, dear_wins, hang, stall, hundreds)
