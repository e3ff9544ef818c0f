"""From a command of clang to the IR that it makes, and the commands of `opt` and `llc` that do the same to it."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

from reducer.errors import ReduceError
from reducer.toolchains import flags, places
from reducer.toolchains.command import Command, find_program

SOURCES = (".c", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".C", ".i", ".ii", ".m", ".mm", ".cl", ".cu", ".hip")
REPRODUCER = ".sh"
_ACTIONS = r"emit-obj|emit-llvm(?:-bc|-uselists)?|S|o|dependency-file|MT|MP|sys-header-deps"
_OF_FOLDERS = r"f\w+-compilation-dir|object-file-name"  # they name the scratch folder that clang was asked in
_OF_SOURCES = (
    r"x|std|[DUI].*|include.*|i(?:system|sysroot|dirafter|quote)|internal-\w+(?:-\w+)?|W.*|main-file-name|resource-dir"
)
# Options of `clang -cc1`, as `llc` spells them.
_FOR_LLC = {
    "-triple": "-mtriple={}", "-target-cpu": "-mcpu={}", "-target-abi": "-target-abi={}",
    "-mrelocation-model": "-relocation-model={}", "-mcmodel": "-code-model={}", "-mfloat-abi": "-float-abi={}",
    "-ffunction-sections": "-function-sections", "-fdata-sections": "-data-sections", "-emit-obj": "-filetype=obj",
    "-femulated-tls": "-emulated-tls", "-exception-model": "-exception-model={}", "-faddrsig": "-addrsig",
}  # fmt: skip
_FOR_OPT = ("-mtriple", "-mcpu", "-mattr")


class Job(NamedTuple):
    """One run of `clang -cc1`."""

    words: list[str]  # without the source
    source: str
    driver: str  # as the user names it

    @classmethod
    def in_lines(cls, text: str, driver: str | None = None) -> "Job | None":
        """From a crash reproducer, or from what `-###` prints."""
        for line in reversed(text.splitlines()):
            if '"-cc1"' in line and not line.lstrip().startswith("#"):
                try:
                    *words, source = shlex.split(line)
                except ValueError:
                    return None
                words = [*flags.without(words, _OF_FOLDERS), "-fdebug-compilation-dir=."]
                return cls(words, source, driver or words[0]) if places.CLANG.fullmatch(Path(words[0]).name) else None
        return None

    @property
    def name(self) -> str:
        return self.value("-main-file-name") or Path(self.source).name

    def value(self, name: str) -> str | None:
        return next(reversed(self._values(name)), None)

    def _values(self, name: str) -> list[str]:
        """Each time that it is given; empty for a flag that has no value."""
        found = ("=".join(flag).partition("=") for flag in flags.flags_of(self.words))
        return [value for key, _, value in found if key == name]

    def whole(self) -> Command:
        return Command([*flags.without(self.words, "o|dependency-file|MT"), "-o", "/dev/null", self.source])

    def emitting_ir(self, optimized: bool) -> Command:
        stop = [] if optimized else ["-disable-llvm-passes"]
        return Command([*flags.without(self.words, _ACTIONS), "-emit-llvm", *stop, "-o", "-", self.source])

    def on_ir(self) -> Command:
        _, *rest = flags.without(self.words, f"{_OF_SOURCES}|o|dependency-file|MT")
        return Command([self.driver, *rest, "-o", "-", "-x", "ir", "{}"])

    def _level(self) -> str:
        level = next((word for word in reversed(self.words) if re.fullmatch(r"-O(?:[0-3szg]|fast)?", word)), "-O0")
        return {"-O": "-O1", "-Og": "-O1", "-Ofast": "-O3"}.get(level, level)

    def _carried(self) -> list[str]:
        carried = [
            spelled.format(value) for name, spelled in _FOR_LLC.items() if (value := self.value(name)) is not None
        ]
        carried = [word.replace("-exception-model=seh", "-exception-model=wineh") for word in carried]
        features = self._values("-target-feature")
        return [*carried, *([f"-mattr={','.join(features)}"] if features else [])]

    def _tool(self, name: str) -> str | None:
        """Of clang's own release, by its bare name where that leads to it."""
        for clang in map(Path, (self.driver, self.words[0])):
            version = "".join(re.findall(r"-\d+$", clang.name))
            for tool in (str(clang.with_name(name + version)), str(clang.with_name(name))):
                if find_program(tool) and (version in tool or "/" in tool):
                    return tool
        return None

    def opt(self) -> Command | None:
        target = [word for word in self._carried() if word.startswith(_FOR_OPT)]
        tool = self._tool("opt")
        return Command([tool, self._level(), *target, *self._values("-mllvm"), "-S", "{}"]) if tool else None

    def llc(self, bare: bool = False) -> Command | None:
        """A `bare` one leaves the target to the IR."""
        level, tool = {"-Os": "-O2", "-Oz": "-O2"}.get(self._level(), self._level()), self._tool("llc")
        target = [] if bare else self._carried()
        return Command([tool, level, *target, *self._values("-mllvm"), "{}", "-o", "-"]) if tool else None


def from_reproducer(path: Path, text: str) -> Job:
    """The script is only read. Its preprocessed source lies beside it."""
    if not (job := Job.in_lines(text)):
        raise ReduceError(f"{path} is no crash reproducer of clang: it has no line that runs `clang -cc1`")
    if not (source := path.parent / Path(job.source).name).is_file():
        raise ReduceError(f"{path} compiles {source.name}, which is not beside it")
    return job._replace(source=str(source.resolve()))
