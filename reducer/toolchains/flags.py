"""A command line as flags that can come and go, for the compiler and for a good one that is kept in step."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from reducer.toolchains import places
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.triton import Triton

_LISTS = re.compile(r"--?mattr=")
_FEWER_PASSES = ("run-pass", "start-before", "start-after", "stop-before", "stop-after")  # without one, more run
_FILE = "{}"


class Flag(NamedTuple):
    words: tuple[str, ...]  # with its value, where that is a word of its own
    item: str | None = None  # or only this item of its list


def flags_of(words: list[str]) -> list[tuple[str, ...]]:
    """The arguments, with each flag joined to a value that follows it."""
    grouped: list[tuple[str, ...]] = []
    for word in words[1:]:
        last = grouped[-1] if grouped else ("",)
        is_open = len(last) == 1 and last[0].startswith("-") and last[0] != "-" and "=" not in last[0]
        takes_any = last[0] in ("-mllvm", "-Xclang", "-o", "-target-feature")
        if is_open and (takes_any or not (word.startswith("-") or _FILE in word)):
            grouped[-1] += (word,)
        else:
            grouped.append((word,))
    return grouped


def without(words: list[str], names: str) -> list[str]:
    """Less the flags whose names match."""
    kept = (flag for flag in flags_of(words) if not re.fullmatch(rf"--?(?:{names})", flag[0].partition("=")[0]))
    return [words[0], *(word for flag in kept for word in flag)]


def optional(compiler: Compiler, text: str) -> list[Flag]:
    """What is worth trying without. A triple that the file does not state would be the host's, so it stays."""
    if isinstance(compiler, Triton):
        return [Flag((name,)) for name in compiler.options]
    words = compiler.words() if isinstance(compiler, Command) else []
    if not words or not places.is_compiler(Path(words[0]).name):
        return []
    needed = ("cc1", *_FEWER_PASSES, *(() if "target triple" in text else ("mtriple", "march", "triple", "target")))
    found = []
    for flag in flags_of(words):
        name = flag[0].partition("=")[0]
        if (
            name.startswith("-")
            and name != "-"
            and name.lstrip("-") not in needed
            and not any(_FILE in word for word in flag)
        ):
            items = flag[0].partition("=")[2].split(",") if _LISTS.match(flag[0]) else [None]
            found += [Flag(flag, item) for item in items]
    return found


def dropping(compiler: Compiler, dropped: list[Flag]) -> Compiler:
    if isinstance(compiler, Triton):
        return replace(
            compiler, options={name: value for name, value in compiler.options.items() if Flag((name,)) not in dropped}
        )
    assert isinstance(compiler, Command)
    words = compiler.words()
    kept = words[:1]
    for flag in flags_of(words):
        if listed := _LISTS.match(flag[0]):
            items = [item for item in flag[0][listed.end() :].split(",") if Flag(flag, item) not in dropped]
            kept += [listed[0] + ",".join(items)] if items else []
        elif Flag(flag) not in dropped:
            kept += flag
    return replace(compiler, line=kept)


def in_step(good: Compiler, old: Compiler, new: Compiler) -> Compiler | None:
    """The good compiler with the change that leads from `old` to `new`. None unless it has all of `old`'s flags."""
    if isinstance(good, Triton):
        return (
            replace(new, python=good.python)
            if isinstance(new, Triton) and replace(good, python=None) == _bare(old)
            else None
        )
    theirs, before, after = (each.words() if isinstance(each, Command) else [] for each in (good, old, new))
    if not (theirs and before and after) or not {*flags_of(before)} - {(_FILE,)} <= {*flags_of(theirs)}:
        return None
    own = [word for flag in flags_of(theirs) if flag not in (*flags_of(before), (_FILE,)) for word in flag]
    program = theirs[0]
    if before[0] != after[0]:  # another tool of the same release
        tool, other = (re.sub(r"-\d[\d.]*$", "", Path(each).name) for each in (program, after[0]))
        program = str(Path(program).with_name(Path(program).name.replace(tool, other, 1)))
    return Command([program, *after[1:], *own])


def _bare(compiler: Compiler) -> Compiler:
    return replace(compiler, python=None) if isinstance(compiler, Triton) else compiler
