"""Take a compiler's pipeline apart: get the IR before one pass, and run a stretch of passes on it."""

import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path
from textwrap import dedent

from reducer.errors import ReduceError
from reducer.execution.process import Run
from reducer.formats import LLVM, MIR, MLIR, forms, triton_suffix
from reducer.toolchains import pass_log, places
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.flags import without
from reducer.toolchains.pass_lists import Leaf, PassList
from reducer.toolchains.triton import Triton, target_of
from reducer.toolchains.triton_driver import PASS_MARK

Runner = Callable[[Compiler, str], Run]
_PASS_OF_LLC = re.compile(r"IR Dump Before .*\(([\w.-]+)\) \*\*\*")
_OF_THE_LOG = re.compile(r"--?mlir-(?:print-ir-|disable-threading)")
_MODULE = "builtin.module"
_NAMES_OF_THE_FILE = re.compile(r"^ *(?:; ModuleID|source_filename) = .*\n", re.M)


class Pipeline(ABC):
    steps: list[str]

    def can_stop_at(self, step: int) -> bool:
        return True

    @abstractmethod
    def through(self, step: int) -> Compiler:
        """Stops after the step."""

    @abstractmethod
    def before(self, step: int) -> Compiler:
        """Prints the IR that the step gets."""

    @abstractmethod
    def between(self, first: int, last: int) -> list[Compiler]:
        """Ways to run only these steps, the plainest first."""

    @abstractmethod
    def read(self, printed: str) -> tuple[str, str]:
        """What `before` printed as a file's text, and its suffix."""


def pipelines_of(compiler: Compiler | None, text: str, run: Runner) -> list[Pipeline]:
    """Give the ways to take it apart, the finest first. There is none for a compiler whose passes cannot be chosen."""
    if isinstance(compiler, Triton):
        return [_TritonPasses(compiler, text, run)]
    words = compiler.words() if isinstance(compiler, Command) else []
    name = Path(words[0]).name if words else ""
    if places.MLIR_OPT.fullmatch(name):
        written = _MlirOpt(words, text, run)
        logged = _Logged(words, written.passes, text, run) if written.has_named_pipeline else None
        return [logged, written] if logged and logged.shows_more else [written]
    for tool, kind in ((places.OPT, _Opt), (places.LLC, _Llc)):
        if tool.fullmatch(name):
            return [kind(words, text, run)]
    if places.is_compiler(name):
        return []
    raise ReduceError(
        "--isolate-pass needs Triton, or one plain command of clang, opt, llc, iree-compile or a `*-opt`, after --"
    )


def _settings(text: str) -> str:
    """The target decides some of the passes."""
    return "".join(re.findall(r"^target .*\n", text, re.M))


class _Textual(Pipeline):
    """One that can be written out on the command line."""

    printing: tuple[str, ...] = ()

    def __init__(self, passes: PassList) -> None:
        self.passes = passes
        self.steps = [leaf.name for leaf in passes.leaves]

    def through(self, step: int) -> Compiler:
        return self.passes.command(self.passes.leaves[: step + 1])

    def before(self, step: int) -> Compiler:
        words = [*without(self.passes.words, "S|disable-output|emit-bytecode|o"), *self.printing]
        return self.passes._replace(words=words).command(self.passes.leaves[:step])

    def between(self, first: int, last: int) -> list[Compiler]:
        return _ways_to_run(self.passes._replace(leaves=self.passes.leaves[first : last + 1]))


def _ways_to_run(stretch: PassList) -> list[Compiler]:
    plain = stretch._replace(leaves=[leaf._replace(options=()) for leaf in stretch.leaves])
    return [*(plain.flatter()[:1] if len(stretch.leaves) == 1 else ()), stretch.command()]


class _Opt(_Textual):
    printing = ("-S",)

    def __init__(self, words: list[str], text: str, run: Runner) -> None:
        listing = Command([*without(words, "S|disable-output|o"), "-print-pipeline-passes", "-disable-output"])
        super().__init__(
            PassList.parse(without(words, "O[0-3sz]|passes|p"), "-passes", run(listing, _settings(text)).stdout)
        )

    def read(self, printed: str) -> tuple[str, str]:
        return _NAMES_OF_THE_FILE.sub("", printed), LLVM


def _written_out(words: list[str], run: Runner) -> str:
    """Give the pipeline of an `*-opt` with all its options, or nothing if the command is refused."""
    said = run(Command([*words, "--dump-pass-pipeline"]), "module {}\n").stderr
    start = re.search(r"^[\w.]+(?=\()", said, re.M)
    return said[start.start() : forms.closing(said, start.end())] if start else ""


class _MlirOpt(_Textual):
    def __init__(self, words: list[str], text: str, run: Runner) -> None:
        pipeline = _written_out(words, run)
        rest = [word for word in without(words, "pass-pipeline|p") if not places.is_pipeline_flag(word)]
        if any(word.lstrip("-").startswith(("pass-pipeline", "p=")) or word == "-p" for word in words):
            rest = without(words, "pass-pipeline|p")  # then no other flag can be a pass
        super().__init__(PassList.parse(rest, "--pass-pipeline", pipeline))
        listed = PassList.written_in(Command(words))
        flags = [word.lstrip("-").partition("=")[0] for word in words if word not in rest]
        self.has_named_pipeline = not {*([leaf.name for leaf in listed.leaves] if listed else flags)} <= {*self.steps}

    def read(self, printed: str) -> tuple[str, str]:
        return printed, MLIR


class _Logged(Pipeline):
    """Each run of a pass in the log of the user's own command.

    A named pipeline is not always what it prints: a pass may run others, have settings that are no options, or have no
    flag at all.
    """

    def __init__(self, words: list[str], written: PassList, text: str, run: Runner) -> None:
        self._words = [word for word in without(words, "o") if not _OF_THE_LOG.match(word)]
        self._written, self._run = written, run
        self._runs: list[tuple[str, str]] = re.findall(r"(\S*) (\S*)\n", run(self._logging(0), text).stdout)
        self.steps, self._options = [name for name, _ in self._runs], cache(self._find_options)
        has_hidden_passes = not {*self.steps} <= {leaf.name for leaf in written.leaves}
        self.shows_more = has_hidden_passes or not _written_out(written.command().words(), run)

    def _logging(self, number: int, only: str = "") -> Command:
        logged = f"--mlir-print-ir-before={only}" if only else "--mlir-print-ir-before-all"
        return Command([sys.executable, "-I", "-S", pass_log.__file__, str(number), *self._words, logged])

    def through(self, step: int) -> Compiler:
        return self.before(step + 1) if step + 1 < len(self.steps) else Command(self._words)

    def before(self, step: int) -> Compiler:
        """The module is printed for each function, so only this pass is logged if it has a flag."""
        if self._options(name := self.steps[step]) is None:
            return self._logging(step + 1)
        return self._logging(self.steps[: step + 1].count(name), only=name)

    def between(self, first: int, last: int) -> list[Compiler]:
        """The passes of a function are in the log once for each function, and those with no flag are left out."""
        leaves: list[Leaf] = []
        for anchor, runs in groupby(self._runs[first : last + 1], key=lambda run: run[1]):
            names = [name for name, _ in runs]
            within = [(0, _MODULE), *([] if anchor == _MODULE else [(len(leaves) + 1, anchor)])]
            for name in names if anchor == _MODULE else dict.fromkeys(names):
                if (options := self._options(name)) is not None:
                    leaves.append(Leaf(tuple(within), name, options))
        return _ways_to_run(self._written._replace(leaves=leaves)) if leaves else []

    def _find_options(self, name: str) -> tuple[str, ...] | None:
        """A pass that another one runs gets the options of the user's that it knows."""
        if not (alone := _written_out([*self._written.words, f"--{name}"], self._run)):
            return None
        if listed := next((leaf for leaf in self._written.leaves if leaf.name == name), None):
            return listed.options
        given = re.findall(r"(?<=[= {])\w[\w-]*=[^\s{}]+", " ".join(self._words))
        return tuple(option for option in given if re.search(rf"[{{ ]{option.partition('=')[0]}=", alone))

    def read(self, printed: str) -> tuple[str, str]:
        return printed, MLIR


class _Llc(Pipeline):
    def __init__(self, words: list[str], text: str, run: Runner) -> None:
        # Any function goes through the same passes, but machine code starts where its command says.
        tiny = text if "\nbody:" in text else _settings(text) + "define void @f() {\n  ret void\n}\n"
        self._tiny, self._run = tiny, run
        self.steps = self._passes_of(words)
        self._words = without(words, "stop-after|stop-before|filetype")

    def _passes_of(self, words: list[str]) -> list[str]:
        return _PASS_OF_LLC.findall(self._run(Command([*words, "-print-before-all"]), self._tiny).stderr)

    def can_stop_at(self, step: int) -> bool:
        """`llc` lists passes that it runs only because others need them, and does not stop at those."""
        ran, end = self._passes_of([*self._words, f"-stop-after={self._name(step)}"]), step + 1
        goes_on = end < len(self.steps) and ran[: end + 1] == self.steps[: end + 1]
        return ran[:end] == self.steps[:end] and not goes_on

    def _name(self, step: int) -> str:
        return f"{self.steps[step]},{self.steps[:step].count(self.steps[step])}".removesuffix(",0")

    def through(self, step: int) -> Compiler:
        return Command([*self._words, f"-stop-after={self._name(step)}"])

    def before(self, step: int) -> Compiler:
        return Command([*without(self._words, "o"), f"-stop-before={self._name(step)}", "-o", "-"])

    def between(self, first: int, last: int) -> list[Compiler]:
        words = without(self._words, "start-after|start-before")
        stretch = [f"-start-before={self._name(first)}", f"-stop-after={self._name(last)}"]
        return [Command([*words, *way]) for way in ([f"-run-pass={','.join(self.steps[first : last + 1])}"], stretch)]

    def read(self, printed: str) -> tuple[str, str]:
        printed = _NAMES_OF_THE_FILE.sub("", printed)
        if re.search(r"^  bb\.\d", printed, re.M):
            return printed, MIR
        # Before instruction selection there is only the embedded IR.
        return dedent(printed.partition("--- |\n")[2].partition("\n...")[0]) + "\n", LLVM


class _TritonPasses(Pipeline):
    """Its MLIR passes and then, as one last step, the stages that take LLVM IR."""

    def __init__(self, triton: Triton, text: str, run: Runner) -> None:
        self._triton = replace(triton, target=triton.target or target_of(text))  # LLVM IR does not name it
        listed = run(replace(triton, first_passes=-1), text)
        self._passes: list[tuple[str, str]] = re.findall(rf"{PASS_MARK}(\w+) (\S+)", listed.stderr)
        self.steps = [name for _, name in self._passes]
        if not (listed.was_in("ttir") or listed.was_in("ttgir") or listed.was_in("llir")) and listed.place:
            self.steps.append(listed.place[0])

    def through(self, step: int) -> Compiler:
        return replace(self._triton, first_passes=step + 1) if step < len(self._passes) else self._triton

    def before(self, step: int) -> Compiler:
        return (
            replace(self._triton, first_passes=step)
            if step < len(self._passes)
            else replace(self._triton, stage="llir")
        )

    def between(self, first: int, last: int) -> list[Compiler]:
        if last >= len(self._passes):
            return [self._triton] if first == last else []
        stages, names = zip(*self._passes[first : last + 1], strict=True)
        return [replace(self._triton, stage=stages[0], only_pass=",".join(names))] if len(set(stages)) == 1 else []

    def read(self, printed: str) -> tuple[str, str]:
        return printed, LLVM if printed.startswith("; ModuleID") else triton_suffix(printed)
