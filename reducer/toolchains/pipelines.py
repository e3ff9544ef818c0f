"""Take a compiler's pipeline apart: get the IR before one pass, and run a stretch of passes on it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from textwrap import dedent

from reducer.errors import ReduceError
from reducer.execution.process import Run
from reducer.formats import LLVM, MIR, MLIR, forms, triton_suffix
from reducer.toolchains import places
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.flags import without
from reducer.toolchains.pass_lists import PassList
from reducer.toolchains.triton import Triton, target_of
from reducer.toolchains.triton_driver import PASS_MARK

Runner = Callable[[Compiler, str], Run]
_PASS_OF_LLC = re.compile(r"IR Dump Before .*\(([\w.-]+)\) \*\*\*")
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


def pipeline_of(compiler: Compiler | None, text: str, run: Runner) -> Pipeline | None:
    """None for a compiler whose passes cannot be chosen."""
    if isinstance(compiler, Triton):
        return _TritonPasses(compiler, text, run)
    words = compiler.words() if isinstance(compiler, Command) else []
    name = Path(words[0]).name if words else ""
    for tool, kind in ((places.OPT, _Opt), (places.MLIR_OPT, _MlirOpt), (places.LLC, _Llc)):
        if tool.fullmatch(name):
            return kind(words, text, run)
    if places.is_compiler(name):
        return None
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
        self._passes = passes
        self.steps = [leaf.name for leaf in passes.leaves]

    def through(self, step: int) -> Compiler:
        return self._passes.command(self._passes.leaves[: step + 1])

    def before(self, step: int) -> Compiler:
        words = [*without(self._passes.words, "S|disable-output|emit-bytecode|o"), *self.printing]
        return self._passes._replace(words=words).command(self._passes.leaves[:step])

    def between(self, first: int, last: int) -> list[Compiler]:
        stretch = self._passes._replace(leaves=self._passes.leaves[first : last + 1])
        plain = stretch._replace(leaves=[leaf._replace(options=()) for leaf in stretch.leaves])
        return [*(plain.flatter()[:1] if first == last else ()), stretch.command()]


class _Opt(_Textual):
    printing = ("-S",)

    def __init__(self, words: list[str], text: str, run: Runner) -> None:
        listing = Command([*without(words, "S|disable-output|o"), "-print-pipeline-passes", "-disable-output"])
        super().__init__(
            PassList.parse(without(words, "O[0-3sz]|passes|p"), "-passes", run(listing, _settings(text)).stdout)
        )

    def read(self, printed: str) -> tuple[str, str]:
        return _NAMES_OF_THE_FILE.sub("", printed), LLVM


class _MlirOpt(_Textual):
    def __init__(self, words: list[str], text: str, run: Runner) -> None:
        said = run(Command([*words, "--dump-pass-pipeline"]), "module {}\n").stderr
        start = re.search(r"^[\w.]+(?=\()", said, re.M)
        pipeline = said[start.start() : forms.closing(said, start.end())] if start else ""
        rest = [word for word in without(words, "pass-pipeline|p") if not places.is_pipeline_flag(word)]
        if any(word.lstrip("-").startswith(("pass-pipeline", "p=")) or word == "-p" for word in words):
            rest = without(words, "pass-pipeline|p")  # then no other flag can be a pass
        super().__init__(PassList.parse(rest, "--pass-pipeline", pipeline))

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
