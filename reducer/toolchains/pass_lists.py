"""The textual pipelines of `opt` and of any `*-opt`: nested passes with options, and their shorter forms."""

import re
from collections.abc import Collection, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from reducer.formats import forms
from reducer.toolchains import flags, places
from reducer.toolchains.command import Command, Compiler

_NESTED = re.compile(r"([^(){}]+)\((.*)\)", re.S)
_NAMED = re.compile(r"([^<{]+)(?:[<{](.*)[>}])?", re.S)
_NO_WORK = ("verify", "print", "BitcodeWriterPass")
_FLAGS = ("passes", "pass-pipeline", "run-pass", "p")


class Leaf(NamedTuple):
    within: tuple[tuple[int, str], ...]  # the adaptors round it, each with a number of its own
    name: str
    options: tuple[str, ...] = ()


class PassList(NamedTuple):
    words: list[str]  # of the command, without its pipeline
    flag: str
    leaves: list[Leaf]

    @classmethod
    def parse(cls, words: list[str], flag: str, text: str) -> PassList:
        leaves = _leaves(text, (), count(), "pass-pipeline" in flag)
        return cls(words, flag, [leaf for leaf in leaves if leaf.name not in _NO_WORK])

    @classmethod
    def written_in(cls, compiler: Compiler | None) -> PassList | None:
        words = compiler.words() if isinstance(compiler, Command) else []
        for flag in flags.flags_of(words) if words and places.is_compiler(Path(words[0]).name) else ():
            name, _, text = "=".join(flag).partition("=")
            if name.lstrip("-") in _FLAGS:
                spelled = "--pass-pipeline" if places.MLIR_OPT.fullmatch(Path(words[0]).name) else name
                return cls.parse(flags.without(words, "|".join(_FLAGS)), spelled, text)
        return None

    @property
    def _is_mlir(self) -> bool:
        return "pass-pipeline" in self.flag

    def command(self, leaves: list[Leaf] | None = None) -> Command:
        leaves = self.leaves if leaves is None else leaves
        text, opened = "", tuple[tuple[int, str], ...]()
        for within, name, options in leaves:
            shared = sum(opened[: i + 1] == within[: i + 1] for i in range(min(len(opened), len(within))))
            text += ")" * (len(opened) - shared) + "," * bool(text) + "".join(f"{name}(" for _, name in within[shared:])
            spelled = f"{{{' '.join(options)}}}" if self._is_mlir else f"<{';'.join(options)}>"
            text, opened = text + name + (spelled if options else ""), within
        return self._with([f"{self.flag}={text}{')' * len(opened)}"] if leaves else [])

    def _with(self, added: list[str]) -> Command:
        return Command([self.words[0], *added, *self.words[1:]])

    def options(self) -> list[tuple[int, str]]:
        return [(i, option) for i, leaf in enumerate(self.leaves) for option in leaf.options]

    def without_options(self, dropped: Collection[tuple[int, str]]) -> Command:
        kept = (
            leaf._replace(options=tuple(each for each in leaf.options if (i, each) not in dropped))
            for i, leaf in enumerate(self.leaves)
        )
        return self.command(list(kept))

    def flatter(self) -> list[Command]:
        """The same passes with less round them, the plainest first."""
        if self._is_mlir:
            return [
                self._with([f"--{name}{'=' * bool(options)}{' '.join(options)}" for _, name, options in self.leaves])
            ]
        bare = [leaf._replace(within=()) for leaf in self.leaves]
        plain = [
            leaf._replace(
                within=tuple((0, name.partition("<")[0]) for _, name in leaf.within if not name.startswith("devirt"))
            )
            for leaf in self.leaves
        ]
        return [self.command(bare), self.command(plain)]


def _leaves(text: str, within: tuple[tuple[int, str], ...], numbers: Iterator[int], is_mlir: bool) -> Iterator[Leaf]:
    for item in map(str.strip, forms.split_commas(text)):
        if nested := _NESTED.fullmatch(item):
            yield from _leaves(nested[2], (*within, (next(numbers), nested[1])), numbers, is_mlir)
        elif (named := _NAMED.fullmatch(item)) and named[1] not in ("require", "invalidate", "default"):
            options = re.findall(
                r"""(?:[^\s{}"]|\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}|"[^"]*")+""" if is_mlir else "[^;]+", named[2] or ""
            )
            yield Leaf(within, named[1], tuple(options))
        else:
            yield Leaf(within, item)
