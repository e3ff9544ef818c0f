"""From a command of clang to the IR that it makes, and the commands of `opt` and `llc` that do the same to it."""

import os
import re
import shlex
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from reducer.errors import ReduceError
from reducer.toolchains import discovery, flags, places, response_files
from reducer.toolchains.backend import Backend
from reducer.toolchains.command import Command

SOURCES = (".c", ".cc", ".cp", ".cpp", ".cxx", ".c++", ".C", ".i", ".ii", ".m", ".mm", ".cl", ".cu", ".hip")
REPRODUCER = ".sh"
_ACTIONS = r"emit-obj|emit-llvm(?:-bc|-uselists)?|S|o|dependency-file|MT|MP|sys-header-deps"
_OF_FOLDERS = r"f\w+-compilation-dir|object-file-name"  # they name the scratch folder that clang was asked in
_OF_HEADERS = r"[DUI].*|include.*|i(?:system|sysroot|dirafter|quote).*|internal-\w+(?:-\w+)?"
_OF_SOURCES = rf"x|std|{_OF_HEADERS}|W.*|main-file-name|resource-dir"
_DEVICE_CODE = r"-fcuda-include-gpubinary|-fembed-offload-object"  # which the host's job can do without
_OF_OTHER_JOBS = r"fcuda-include-gpubinary|fembed-offload-object|fopenmp-host-ir-file-path"
_SIDE_OUTPUTS = (
    r"-(?:split-dwarf-output|coverage-notes-file|opt-record-file|serialize-diagnostic-file|ftime-trace|stats-file"
    r"|stack-usage-file|fmodule-output|header-include-file|diagnostic-log-file|fthin-link-bitcode|dependency-dot)"
)
_MOST_WORDS = 1000  # on a command line, whose length has a limit
# Options of `clang -cc1`, as `llc` spells them.
_FOR_LLC = {
    "-triple": "-mtriple={}", "-target-cpu": "-mcpu={}", "-target-abi": "-target-abi={}",
    "-mrelocation-model": "-relocation-model={}", "-mcmodel": "-code-model={}", "-mfloat-abi": "-float-abi={}",
    "-ffunction-sections": "-function-sections", "-fdata-sections": "-data-sections", "-emit-obj": "-filetype=obj",
    "-femulated-tls": "-emulated-tls", "-exception-model": "-exception-model={}", "-faddrsig": "-addrsig",
}  # fmt: skip
_FOR_OPT = ("-mtriple", "-mcpu", "-mattr")


def listing(command: Command, scratch: Path) -> Command:
    """Give the command that prints a driver's jobs, with their temporary files in `scratch`."""
    words = [word for word in command.words() if not word.lstrip("-").startswith(("save-temps", "fcrash-diag"))]
    if len(words) > _MOST_WORDS:
        words = [words[0], response_files.write(scratch / "driver's arguments", words[1:])]
    folders = dict.fromkeys(("TMPDIR", "CLANG_CRASH_DIAGNOSTICS_DIR"), str(scratch))  # it uses the second for both
    return replace(command, line=[*words, "-###"], environment={**command.environment, **folders})


def is_its_listing(text: str) -> bool:
    """GCC has a `-###` too."""
    return '"-cc1"' in text or "clang version" in text


def jobs_in(text: str) -> list[list[str]]:
    """Give the commands in what `-###` prints, or in a crash reproducer."""
    try:
        return [shlex.split(line) for line in text.splitlines() if line.lstrip().startswith('"')]
    except ValueError:
        return []


def is_compile(job: list[str]) -> bool:
    return job[1:2] == ["-cc1"]


def _output(job: list[str]) -> str | None:
    return next((value for flag, value in pairwise(job) if flag in ("-o", "--output-file")), None)


def writes_only_in(job: list[str], scratch: Path) -> bool:
    """Tell whether a job makes one of the driver's temporary files, and not what the user has asked for."""
    bundles = [word.partition("=")[2] for word in job if word.lstrip("-").startswith(("output=", "outputs="))]
    outputs = [each for each in (_output(job), *bundles) if each]
    return all(Path(each).is_relative_to(scratch) for each in outputs) and str(scratch) in " ".join(job)


def make_folders(jobs: list[list[str]], scratch: Path) -> None:
    """The driver has removed those of its temporary files again."""
    for output in filter(None, map(_output, jobs)):
        if Path(output).is_relative_to(scratch):
            Path(output).parent.mkdir(parents=True, exist_ok=True)


class Job(NamedTuple):
    """One run of `clang -cc1`."""

    words: list[str]  # without the source
    source: str
    driver: str  # as the user names it
    origin: Command  # for the folder and the variables that the source needs

    @classmethod
    def of(cls, job: list[str], driver: str, origin: Command) -> Job:
        *words, source = job
        kept = words[:1]
        for flag in flags.flags_of(flags.without(words, f"{_OF_FOLDERS}|fcolor-diagnostics")):
            name, _, value = "=".join(flag).partition("=")
            if re.fullmatch(_SIDE_OUTPUTS, name):
                kept += [name, os.devnull] if len(flag) > 1 else [f"{name}={os.devnull}"]
            elif not (re.fullmatch(_DEVICE_CODE, name) and not os.path.exists(value)):
                kept += flag
        driver = discovery.shortest_name(driver if places.CLANG.fullmatch(Path(driver).name) else words[0])
        return cls([*kept, "-fdebug-compilation-dir=."], source, driver, origin)

    @property
    def title(self) -> str:
        return f"{self.name} for {self.value('-target-cpu') or self.value('-triple')}"

    @property
    def name(self) -> str:
        return self.value("-main-file-name") or Path(self.source).name

    def value(self, name: str) -> str | None:
        return next(reversed(self._values(name)), None)

    def _values(self, name: str) -> list[str]:
        """Each time that it is given; empty for a flag that has no value."""
        found = ("=".join(flag).partition("=") for flag in flags.flags_of(self.words))
        return [value for key, _, value in found if key == name]

    def _on_source(self, without: str, *added: str) -> Command:
        return replace(self.origin, line=[*flags.without(self.words, without), *added, self.source])

    def whole(self, scratch: Path, prints: bool) -> Command:
        """Its output is kept only where it `prints` that, or where a later job needs it."""
        output = self.value("-o") or ""
        output = "-" if prints else output if output.startswith(str(scratch)) else os.devnull
        return self._on_source("o|dependency-file|MT", "-o", output)

    def emitting_ir(self, optimized: bool) -> Command:
        stop = [] if optimized else ["-disable-llvm-passes"]
        return self._on_source(_ACTIONS, "-emit-llvm", *stop, "-o", "-")

    def preprocessing(self) -> Command:
        return self._on_source(_ACTIONS, "-E", "-P")

    def on_preprocessed(self) -> Job:
        return self._replace(words=flags.without(self.words, _OF_HEADERS))

    def on_ir(self) -> Command:
        _, *rest = flags.without(self.words, f"{_OF_SOURCES}|{_OF_OTHER_JOBS}|o|dependency-file|MT")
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

    def backend(self) -> Backend:
        opt, llc = (discovery.of_the_same_release(tool, self.words[0], self.driver) for tool in ("opt", "llc"))
        target = [word for word in self._carried() if word.startswith(_FOR_OPT)]
        code = [word for word in self._carried() if word not in target]
        return Backend(opt, llc, self._level(), self._values("-mllvm"), target, code)


def from_reproducer(path: Path, text: str) -> Job:
    """The script is only read. Its preprocessed source lies beside it."""
    jobs = [job for job in jobs_in(text) if is_compile(job) and places.CLANG.fullmatch(Path(job[0]).name)]
    if not jobs:
        raise ReduceError(f"{path} is no crash reproducer of clang: it has no line that runs `clang -cc1`")
    job = Job.of(jobs[-1], jobs[-1][0], Command(jobs[-1]))
    if not (source := path.parent / Path(job.source).name).is_file():
        raise ReduceError(f"{path} compiles {source.name}, which is not beside it")
    return job._replace(source=str(source.resolve()))
