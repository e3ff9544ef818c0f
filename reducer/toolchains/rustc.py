"""From a command of rustc to the bitcode of its codegen units, and the commands of `opt` and `llc` for them."""

import os
import re
import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from reducer.toolchains import discovery
from reducer.toolchains.backend import Backend
from reducer.toolchains.command import Command, find_program

SOURCE = ".rs"
_SPELLINGS = {"--codegen": "-C"}
_WITH_A_VALUE = ("-C", "-Z", "-o", "--out-dir", "--emit", "--error-format", "--json", "--color", "--codegen")
# What says where the outputs go, and how cargo wants to be told of them.
_OF_OUTPUTS = ("-o", "--out-dir", "--error-format", "--json", "--color")
_FOR_LLC = {"target-cpu": "-mcpu={}", "target-feature": "-mattr={}", "code-model": "-code-model={}"}
_UNIT = re.compile(r"(.*)\.rcgu\.(?:(.*)\.)?bc")
_STAGES = ("opt", "input", "rename", "resolve", "internalize", "restriction", "import", "pm", "")  # by their last word


class Unit(NamedTuple):
    """The last that rustc has saved of a codegen unit which it did not finish."""

    bitcode: Path
    stage: str  # empty for what the code generator gets

    @property
    def progress(self) -> int:
        last_word = self.stage.rpartition("-")[2]
        return _STAGES.index(last_word) if last_word in _STAGES else 1

    @property
    def pipelines(self) -> list[str]:
        """Give those of `opt` that may have come next."""
        if self.stage == "no-opt":
            return ["default", "thinlto-pre-link", "lto-pre-link"]
        return ["thinlto" if self.stage.startswith("thin") else "lto"] if self.stage else []


class Rustc:
    def __init__(self, command: Command) -> None:
        self._command = command.with_variables({"RUSTC_ICE": "0"})  # or it leaves a file about its panic
        self._program, *words = command.words()
        self._flags = list(_flags(words))

    def _option(self, name: str) -> list[str]:
        """Give each value that a `-C` option gets."""
        settings = (value.partition("=") for flag, value in self._flags if flag == "-C")
        return [value for key, _, value in settings if key.replace("_", "-") == name]

    @property
    def source(self) -> str:
        return next((flag for flag, _ in self._flags if flag.endswith(SOURCE)), "main.rs")

    @property
    def name(self) -> str:
        """Under cargo, most sources are called `lib.rs`."""
        words = self._command.words()
        return (
            words[words.index("--crate-name") + 1] + SOURCE if "--crate-name" in words[:-1] else Path(self.source).name
        )

    def _writing_to(self, folder: Path, *added: str, without: tuple[str, ...] = ()) -> Command:
        words = [self._program]
        for flag, value in self._flags:
            if flag == "-C" and value.startswith("incremental="):  # which cuts the crate into other units
                value = f"incremental={folder / 'incremental'}"
            elif flag == "--emit":
                value = re.sub(r"=[^,]*", "", value)
            if flag not in (*_OF_OUTPUTS, *without):
                words += [flag, value] if value else [flag]
        return replace(self._command, line=[*words, *added, "--out-dir", str(folder)])

    def saving_units(self, folder: Path) -> Command:
        return self._writing_to(folder, "-Csave-temps")

    def emitting_ir(self, folder: Path) -> Command:
        """This one runs the front end alone, and gives the crate as one unit."""
        alone = ("--emit=llvm-ir", "-Cno-prepopulate-passes", "-Ccodegen-units=1", "-Clto=off")
        return self._writing_to(folder, *alone, without=("--emit",))

    def asking(self, *question: str) -> Command:
        toolchain = [flag for flag, _ in self._flags[:1] if flag.startswith("+")]
        return replace(self._command, line=[self._program, *toolchain, *question])

    def on_a_copy(self, name: str) -> str:
        """Give the line for a reducer of source."""
        words = self._writing_to(Path()).words()
        return shlex.join(name if word == self.source else word for word in words)

    def backend(self, tools: Tools) -> Backend:
        levels = [*("3" for flag, _ in self._flags if flag == "-O"), *self._option("opt-level")]
        target = [
            spelled.format(",".join(found)) for name, spelled in _FOR_LLC.items() if (found := self._option(name))
        ]
        options = [word for listed in self._option("llvm-args") for word in listed.split()]
        relocation = ["pic", *self._option("relocation-model")][-1].replace("pie", "pic")
        code = [f"-relocation-model={relocation}", "-function-sections", "-data-sections", "-filetype=obj"]
        return Backend(tools.opt, tools.llc, "-O" + ["0", *levels][-1], options, target, code)


def _flags(words: list[str]) -> Iterator[tuple[str, str]]:
    """Give each of the flags that matter here with its value, however that is spelled, and any other word alone."""
    left = iter(words)
    for word in left:
        name, equals, value = word.partition("=") if word.startswith("--") else (word[:2], word[2:], word[2:])
        if name in _WITH_A_VALUE:
            yield _SPELLINGS.get(name, name), value if equals else next(left, "")
        else:
            yield word, ""


def unfinished_units(folder: Path) -> list[Unit]:
    """Other threads were at work on some of them. The one that is saved last is the likeliest to be at fault."""
    saved = (
        (found[1], Unit(file, found[2] or "")) for file in folder.iterdir() if (found := _UNIT.fullmatch(file.name))
    )
    latest = dict(sorted(saved, key=lambda each: each[1].progress))
    objects = {name: folder / f"{name}.rcgu.o" for name in latest}
    left = [unit for name, unit in latest.items() if not (objects[name].exists() and objects[name].stat().st_size)]
    return sorted(left, key=lambda unit: (bool(unit.stage), -unit.bitcode.stat().st_mtime_ns))


class Tools(NamedTuple):
    opt: str
    llc: str
    is_rustcs_own: bool = False


def llvm_release(version: str) -> str:
    """Give the number that `rustc -vV` has for it."""
    return "".join(re.findall(r"^LLVM version: (\d+)", version, re.M))


def tools_for(sysroot: str, version: str) -> list[Tools]:
    """Give those of rustc's own LLVM, then those of the same release, and then the newest."""
    host = "".join(re.findall(r"^host: (\S+)", version, re.M))
    own = os.path.join(sysroot, "lib", "rustlib", host, "bin", "opt")
    found: dict[str, Tools] = {}
    for opt in (own, f"opt-{llvm_release(version)}", *list(discovery.installed("opt"))[:1]):
        if (path := find_program(opt)) and (llc := discovery.of_the_same_release("llc", opt)):
            found.setdefault(os.path.realpath(path), Tools(discovery.shortest_name(opt), llc, opt == own))
    return list(found.values())
