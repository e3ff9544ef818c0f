"""A link as its modules of bitcode and its other arguments, either of which can be left out."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from reducer.toolchains import archives, binary, discovery, places, response_files
from reducer.toolchains.backend import Backend
from reducer.toolchains.command import Command, find_program

SPLIT_FOLDER = "split.tmp"  # which the command of a result with several modules makes
_ELF = b"\x7fELF"
_NAMES_A_BINARY = re.compile(r"--?(?:o|output|plugin|dynamic-linker|soname|h|load-pass-plugin|just-symbols|override)")
# What makes it write elsewhere, or take its code from a cache.
_OF_OUTPUTS = re.compile(
    r"--?(?:plugin-opt=)?(?:o|output|Map|dependency-file|reproduce|why-extract|print-archive-stats|time-trace.*"
    r"|(?:thinlto-)?cache-(?:dir|policy)|save-temps|(?:lto-)?obj-path|dwo_dir|opt-remarks-\w+|stats-file|out-implib)"
    r"(?:=.*)?"
)
_OF_CODE = re.compile(r"--?(?:plugin|plugin-opt|lto[-\w]*|thinlto[-\w]*|mllvm|flavor|m|load-pass-plugin)(?:=.*)?")
# With these, a function stays though nothing calls it, so the modules that lead from `main` to it can go.
_EXPORTING = (("-shared",), ("--export-dynamic", "--unresolved-symbols=ignore-all"))
_SAVED = re.compile(r"(.*)\.(\d)\.(\w+)\.bc")

Argument = tuple[str, ...]  # a flag with its value, or an input that is not bitcode


class Module(NamedTuple):
    path: Path
    is_lazy: bool = False  # a member of an archive, which is linked only if something needs it


@dataclass(frozen=True)
class Link:
    origin: Command  # for its program, folder and variables
    parts: tuple[Argument | Module, ...]

    @classmethod
    def of(cls, command: Command, scratch: Path) -> Link:
        """The members of each archive of bitcode are copied to `scratch`."""
        command = replace(command, folder=command.folder or Path.cwd())
        return cls(command, tuple(_Reader(command, scratch).parts()))

    @property
    def program(self) -> str:
        return discovery.shortest_name(self.origin.words()[0])

    @property
    def only_merges(self) -> bool:
        return bool(places.LLVM_LINK.fullmatch(Path(self.program).name))

    @property
    def modules(self) -> list[Module]:
        return [part for part in self.parts if isinstance(part, Module)]

    @property
    def arguments(self) -> list[Argument]:
        return [part for part in self.parts if not isinstance(part, Module)]

    def without(self, dropped: Collection[Argument | Module]) -> Link:
        gone = set(dropped)
        return replace(self, parts=tuple(part for part in self.parts if part not in gone))

    def plainer(self) -> list[Link]:
        """Give links of all the modules, with nothing else but what chooses the code."""
        flags = [flag for flag in self.arguments if _OF_CODE.fullmatch(flag[0])]
        modules = [Module(module.path) for module in self.modules]
        ways = () if self.only_merges else _EXPORTING
        return [replace(self, parts=(*flags, *((word,) for word in way), *modules)) for way in ways]

    def moved(self, paths: list[Path]) -> Link:
        """Give it with other files for its modules. Those that there is no path for are left out."""
        moves = dict(zip(self.modules, paths, strict=False))
        parts = (part for part in self.parts if not isinstance(part, Module) or part in moves)
        return replace(self, parts=tuple(p._replace(path=moves[p]) if isinstance(p, Module) else p for p in parts))

    def _words(self, names: dict[Module, str]) -> Iterator[str]:
        knows_lazy = places.LLD.fullmatch(name := Path(self.program).name) or name.endswith("gold")
        for part in self.parts:
            if not isinstance(part, Module):
                yield from part
            else:
                yield from ("--start-lib", names[part], "--end-lib") if part.is_lazy and knows_lazy else [names[part]]

    def command(self, response_file: Path, *added: str, output: str = os.devnull) -> Command:
        """The modules go by relative paths, which `--chroot` leaves alone."""
        assert self.origin.folder
        folder = self.origin.folder.resolve()
        words = list(self._words({module: os.path.relpath(module.path.resolve(), folder) for module in self.modules}))
        flavor = words[:2] if words[:1] == ["-flavor"] else []  # which has to come first
        listed = response_files.write(response_file, words[len(flavor) :])
        return replace(self.origin, line=[self.program, *flavor, listed, *added, "-o", output])

    def line(self, names: list[str]) -> str:
        """Give a shell line that runs in any folder, with these names for the modules."""
        anywhere = replace(self, parts=tuple(p if isinstance(p, Module) else self._absolute(p) for p in self.parts))
        words = anywhere._words(dict(zip(self.modules, names, strict=True)))
        return str(Command([self.program, *words, "-o", os.devnull]))

    def _absolute(self, argument: Argument) -> Argument:
        def absolute(word: str) -> str:
            found = re.fullmatch(r"(-L|--?[\w-]+=|(?!-))(.+)", word)
            path = found and self.origin.folder and self.origin.folder / found[2]
            return f"{found[1]}{path}" if found and path and os.path.exists(path) else word

        return tuple(map(absolute, argument))

    def tool(self, name: str) -> str | None:
        """Give one of the release that the linker, or its plugin, belongs to. Any later one reads its bitcode too."""
        plugins = (Path(flag[1]).resolve() for flag in self.arguments if flag[0] == "-plugin")
        programs = [str(plugin.parent.parent / "bin" / "lld") for plugin in plugins]
        if self.only_merges or places.LLD.fullmatch(Path(self.program).name):
            programs = [os.path.realpath(find_program(self.program) or self.program), self.program]
        own = discovery.of_the_same_release(name, *programs)
        return own or next(map(discovery.shortest_name, discovery.installed(name)), None)

    def backend(self) -> Backend:
        flags = ["=".join(flag).lstrip("-").replace("plugin-opt=", "lto-") for flag in self.arguments]
        levels = ["-O2", *(flag.removeprefix("lto") for flag in flags if re.fullmatch(r"lto-O\d", flag))]
        options = [found[1] for flag in flags if (found := re.fullmatch(r"(?:mllvm=|lto-)(-.*)", flag))]
        target = [flag.removeprefix("lto") for flag in flags if flag.startswith("lto-mcpu=")]
        code = ["-relocation-model=pic"] if {"shared", "pie"} & {*flags} else []
        code += ["-function-sections", "-data-sections", "-filetype=obj"]
        return Backend(self.tool("opt"), self.tool("llc"), levels[-1], options, target, code)


class _Reader:
    def __init__(self, command: Command, scratch: Path) -> None:
        assert command.folder
        self._folder, self._scratch, self._numbers = command.folder, scratch, count()
        self._arguments = self._grouped(command.words()[1:])

    def _grouped(self, words: list[str]) -> list[Argument]:
        grouped: list[Argument] = []
        for word in words:
            flag = grouped[-1][0] if grouped and len(grouped[-1]) == 1 else ""
            is_open = flag.startswith("-") and "=" not in flag
            takes_any = flag in ("-mllvm", "--mllvm", "-plugin-opt") or _NAMES_A_BINARY.fullmatch(flag)
            if is_open and (takes_any or not (word.startswith("-") or _is_input(self._folder / word))):
                grouped[-1] += (word,)
            else:
                grouped.append((word,))
        return grouped

    def parts(self) -> Iterator[Argument | Module]:
        is_whole = False
        for argument in self._arguments:
            if argument[0].endswith("-whole-archive"):
                is_whole = "-no-" not in argument[0]
            path = self._library(argument) if argument[0].startswith("-") else self._folder / argument[0]
            if path and _holds_ir(path):
                yield Module(path)
            elif path and _start(path).startswith(archives.MAGIC) and _has_bitcode(path):
                yield from self._members(path, is_lazy=not is_whole)
            elif not _OF_OUTPUTS.fullmatch(argument[0]):
                yield argument

    def _library(self, argument: Argument) -> Path | None:
        """Give the archive that `-lNAME` stands for, unless a shared library comes before it."""
        if not (name := _value(argument, "-l", "--library")):
            return None
        folders = filter(None, (_value(each, "-L", "--library-path") for each in self._arguments))
        names = [name[1:]] if name.startswith(":") else [f"lib{name}.so", f"lib{name}.a"]
        if any(each[0].lstrip("-") in ("static", "Bstatic") for each in self._arguments):
            names.reverse()
        return next(
            filter(os.path.isfile, (self._folder / folder / file for folder in folders for file in names)), None
        )

    def _members(self, archive: Path, is_lazy: bool) -> Iterator[Argument | Module]:
        for name, data in archives.members(archive):
            (path := self._scratch / f"member-{next(self._numbers)}" / name).parent.mkdir()
            path.write_bytes(data)
            if _holds_ir(path):
                yield Module(path, is_lazy)
            elif data.startswith(_ELF):
                yield ("--start-lib", str(path), "--end-lib") if is_lazy else (str(path),)


def _value(argument: Argument, short: str, long: str) -> str:
    found = re.fullmatch(rf"(?:{short}=?|{long}=)(.+)", "=".join(argument))
    return found[1] if found else ""


def _start(path: Path, size: int = 8) -> bytes:
    if not os.path.isfile(path) or not os.access(path, os.R_OK):
        return b""
    with path.open("rb") as opened:
        return opened.read(size)


def _holds_ir(path: Path) -> bool:
    return binary.MAGIC.get(_start(path, 4)) == ".bc" or (path.suffix == ".ll" and os.path.isfile(path))


def _is_input(path: Path) -> bool:
    return _holds_ir(path) or _start(path).startswith((_ELF, *archives.MAGIC))


def _has_bitcode(archive: Path) -> bool:
    return any(binary.MAGIC.get(data[:4]) == ".bc" for _, data in archives.members(archive))


def saved_modules(folder: Path) -> list[tuple[Path, list[str]]]:
    """Give the last that `save-temps` has kept of each module, with the pipeline of `opt` that came next, if any."""
    latest = {found[1]: found for file in sorted(folder.iterdir()) if (found := _SAVED.fullmatch(file.name))}
    pipelines = {"precodegen": [], "opt": [], "import": ["thinlto"]}
    saved = [(folder / found[0], pipelines.get(found[3], ["lto"])) for found in latest.values()]
    return sorted(saved, key=lambda each: -each[0].stat().st_mtime_ns)
