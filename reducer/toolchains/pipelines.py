"""Take a compiler's pipeline apart: run its first passes, get the IR before one, and run that one alone."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from textwrap import dedent

from reducer.errors import ReduceError
from reducer.formats import LLVM, MIR, MLIR, forms, triton_suffix
from reducer.running.process import Run
from reducer.toolchains import places
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.triton import Triton
from reducer.toolchains.triton_driver import PASS_MARK

Runner = Callable[[Compiler, str], Run]
_NESTED = re.compile(r"([^(){}]+)\((.*)\)", re.S)


class Pipeline(ABC):
    steps: list[str]

    @abstractmethod
    def through(self, step: int) -> Compiler: ...

    @abstractmethod
    def before(self, step: int) -> Compiler:
        """Prints the IR that the step gets."""

    @abstractmethod
    def alone(self, step: int) -> list[Compiler]:
        """Ways to run only that step, the plainest first."""

    @abstractmethod
    def read(self, printed: str) -> tuple[str, str]:
        """What `before` printed as a file's text, and its suffix."""


def pipeline_of(compiler: Compiler | None, text: str, run: Runner) -> Pipeline:
    if isinstance(compiler, Triton):
        return _TritonPasses(compiler, text, run)
    words = compiler.words() if isinstance(compiler, Command) else []
    for tool, kind in ((places.OPT, _Opt), (places.MLIR_OPT, _MlirOpt), (places.LLC, _Llc)):
        if words and tool.fullmatch(Path(words[0]).name):
            return kind(words, text, run)
    raise ReduceError("--isolate-pass needs Triton, or one plain command of opt, llc or a `*-opt`, after --")


def _without(words: list[str], flags: str, with_values: str = "") -> list[str]:
    """A flag that has a value may have it in the next word."""
    valued = re.compile(rf"--?(?:{with_values or '(?!)'})")
    pairs = zip(["", *words], words, strict=False)
    kept = (word for before, word in pairs if not valued.fullmatch(before) and not valued.fullmatch(word.split("=")[0]))
    return [word for word in kept if not re.fullmatch(rf"--?(?:{flags})", word)]


def _settings(text: str) -> str:
    """The target decides some of the passes."""
    return "".join(re.findall(r"^target .*\n", text, re.M))


def _leaves(text: str, within: tuple[tuple[int, str], ...] = ()) -> Iterator[tuple[tuple[tuple[int, str], ...], str]]:
    """Each pass of a nested pipeline, with the position and name of each adaptor round it."""
    for position, item in enumerate(map(str.strip, forms.split_commas(text))):
        nested = _NESTED.fullmatch(item)
        yield from _leaves(nested[2], (*within, (position, nested[1]))) if nested else [(within, item)]


class _Textual(Pipeline):
    """One that can be written out on the command line."""

    def __init__(self, words: list[str], text: str, flag: str) -> None:
        self._words, self._flag = words, flag
        self._leaves = [leaf for leaf in _leaves(text) if not re.fullmatch("verify|print|BitcodeWriterPass", leaf[1])]
        self.steps = [re.split("[<{]", text)[0] for _, text in self._leaves]

    def _spell(self, steps: slice) -> str:
        text, opened = "", tuple[tuple[int, str], ...]()
        for within, leaf in self._leaves[steps]:
            shared = sum(opened[: i + 1] == within[: i + 1] for i in range(min(len(opened), len(within))))
            text += ")" * (len(opened) - shared) + "," * bool(text) + "".join(f"{name}(" for _, name in within[shared:])
            text, opened = text + leaf, within
        return text + ")" * len(opened)

    def _with(self, flag: str, words: list[str] | None = None) -> Command:
        program, *rest = words or self._words
        return Command([program, *filter(None, [flag]), *rest])

    def through(self, step: int) -> Compiler:
        return self._with(self._flag + self._spell(slice(step + 1)))

    def before(self, step: int) -> Compiler:
        words = _without(self._words, "S|disable-output|emit-bytecode", "o") + ["-S"] * isinstance(self, _Opt)
        return self._with(self._flag + self._spell(slice(step)) if step else "", words)


class _Opt(_Textual):
    def __init__(self, words: list[str], text: str, run: Runner) -> None:
        listing = Command([*_without(words, "S|disable-output", "o"), "-print-pipeline-passes", "-disable-output"])
        super().__init__(_without(words, "O[0-3sz]", "passes|p"), run(listing, _settings(text)).stdout, "-passes=")

    def alone(self, step: int) -> list[Compiler]:
        ways = self.steps[step], self._leaves[step][1], self._spell(slice(step, step + 1))
        return [self._with(self._flag + way) for way in dict.fromkeys(ways)]

    def read(self, printed: str) -> tuple[str, str]:
        return re.sub(r"^(?:; ModuleID|source_filename) = .*\n", "", printed, flags=re.M), LLVM


class _MlirOpt(_Textual):
    def __init__(self, words: list[str], text: str, run: Runner) -> None:
        said = run(Command([*words, "--dump-pass-pipeline"]), "module {}\n").stderr
        start = re.search(r"^[\w.]+(?=\()", said, re.M)
        pipeline = said[start.start() : forms.closing(said, start.end())] if start else ""
        rest = [word for word in _without(words, "(?!)", "pass-pipeline|p") if not places.is_pipeline_flag(word)]
        super().__init__(rest, pipeline, "--pass-pipeline=")

    def alone(self, step: int) -> list[Compiler]:
        return [self._with("--" + self.steps[step]), self._with(self._flag + self._spell(slice(step, step + 1)))]

    def read(self, printed: str) -> tuple[str, str]:
        return printed, MLIR


class _Llc(Pipeline):
    def __init__(self, words: list[str], text: str, run: Runner) -> None:
        # Any function goes through the same passes, but machine code starts where its command says.
        tiny = text if "\nbody:" in text else _settings(text) + "define void @f() {\n  ret void\n}\n"
        said = run(Command([*words, "-print-before-all"]), tiny).stderr
        self.steps = re.findall(r"IR Dump Before .*\(([\w.-]+)\) \*\*\*", said)
        self._words = _without(words, "(?!)", "stop-after|stop-before|filetype")

    def _name(self, step: int) -> str:
        return f"{self.steps[step]},{self.steps[:step].count(self.steps[step])}".removesuffix(",0")

    def through(self, step: int) -> Compiler:
        return Command([*self._words, f"-stop-after={self._name(step)}"])

    def before(self, step: int) -> Compiler:
        return Command([*_without(self._words, "(?!)", "o"), f"-stop-before={self._name(step)}", "-o", "-"])

    def alone(self, step: int) -> list[Compiler]:
        words, name = _without(self._words, "(?!)", "start-after|start-before"), self.steps[step]
        ways = [f"-run-pass={name}"], [f"-start-before={self._name(step)}", f"-stop-after={self._name(step)}"]
        return [Command([*words, *way]) for way in ways]

    def read(self, printed: str) -> tuple[str, str]:
        printed = re.sub(r"^  (?:; ModuleID|source_filename) = .*\n", "", printed, flags=re.M)
        if re.search(r"^  bb\.\d", printed, re.M):
            return printed, MIR
        # Before instruction selection there is only the embedded IR.
        return dedent(printed.partition("--- |\n")[2].partition("\n...")[0]) + "\n", LLVM


class _TritonPasses(Pipeline):
    def __init__(self, triton: Triton, text: str, run: Runner) -> None:
        self._triton = triton
        said = run(replace(triton, first_passes=-1), text).stderr
        self._passes: list[tuple[str, str]] = re.findall(rf"{PASS_MARK}(\w+) (\S+)", said)
        self.steps = [name for _, name in self._passes]

    def through(self, step: int) -> Compiler:
        return self.before(step + 1)

    def before(self, step: int) -> Compiler:
        return replace(self._triton, first_passes=step)

    def alone(self, step: int) -> list[Compiler]:
        stage, name = self._passes[step]
        return [replace(self._triton, stage=stage, only_pass=name)]

    def read(self, printed: str) -> tuple[str, str]:
        return printed, triton_suffix(printed)
