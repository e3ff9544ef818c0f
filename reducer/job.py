"""Put the user's choices together: the input, and the bench that its candidates are tested on."""

import shlex
from dataclasses import dataclass
from functools import cached_property, reduce
from hashlib import sha256
from operator import and_
from pathlib import Path
from typing import TypeAlias, TypedDict, Unpack

from reducer import dumps
from reducer.bench import Bench
from reducer.case import CompilerLike, as_compiler
from reducer.formats import FAMILIES, MLIR
from reducer.predicate import Predicate, PredicateLike
from reducer.running.scratch import Setting
from reducer.source import Input, Source
from reducer.toolchains import discovery, places
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.triton import Triton

Predicates: TypeAlias = "PredicateLike | list[str]"


class Choices(TypedDict, total=False):
    compiler: CompilerLike | None
    good: CompilerLike | None
    verifier: CompilerLike | None
    format: str | None
    module: int | None


@dataclass(frozen=True)
class Job:
    source: Source
    bench: Bench
    verifier: Compiler | None  # that the user named

    @classmethod
    def of(cls, given: Input, predicate: Predicates, own_verifier: bool = False, **choices: Unpack[Choices]) -> "Job":
        test = reduce(and_, map(Predicate.of, predicate)) if isinstance(predicate, list) else Predicate.of(predicate)
        stated = choices.get("compiler"), choices.get("good"), choices.get("verifier")
        compiler, good, verifier = (None if each is None else as_compiler(each) for each in stated)
        source = Source.read(
            given, _script(test, compiler, good, verifier), choices.get("format"), choices.get("module")
        )
        compiler = compiler if test.is_script else _completed(compiler, source)
        return cls.on(source, test, compiler, good and _completed(good, source), verifier, own_verifier)

    @classmethod
    def on(
        cls,
        source: Source,
        test: Predicate,
        compiler: Compiler | None,
        good: Compiler | None,
        verifier: Compiler | None = None,
        own_verifier: bool = False,
    ) -> "Job":
        script = _script(test, compiler, good, verifier)
        verifiers = (
            [verifier] if verifier else discovery.verifiers(source.suffix, source.text, script, compiler, own_verifier)
        )
        setting = Setting(Path.cwd(), source.name, source.path.name, script)
        return cls(source, Bench(test, compiler, good, tuple(verifiers), setting, source.assembler), verifier)

    @cached_property
    def identity(self) -> str:
        """The same for the same command on the same file."""
        bench = self.bench
        task = bench.predicate.specs() or str(bench.predicate), bench.setting.script
        return sha256(self.source.data + ascii(task).encode()).hexdigest()

    def advice(self) -> str:
        """For a predicate that has no compiler. A file's own commands are never run unasked."""
        line = dumps.run_line(self.source.text)
        return f"\nThe file's RUN line suggests: --run {shlex.quote(line)}" if line and not self.bench.compiler else ""


def _script(test: Predicate, *compilers: Compiler | None) -> str:
    return "\n".join([test.script, *(str(each) for each in compilers if each)])


def _completed(compiler: Compiler | None, source: Source) -> Compiler | None:
    """What the file itself says of its compiler: that it is Triton, or a reproducer's pipeline."""
    if FAMILIES.get(source.suffix) != MLIR:
        return compiler
    if not compiler and (source.suffix in (".ttir", ".ttgir") or "tt.func" in source.text):
        return Triton()
    if not (pipeline := dumps.reproducer_pipeline(source.text)):
        return compiler
    compiler = compiler or next((Command([tool, "{}"]) for tool in discovery.mlir_tools("")), None)
    program, *flags = (compiler.words() if isinstance(compiler, Command) else []) or [""]
    if places.MLIR_OPT.fullmatch(Path(program).name) and not any(map(places.is_pipeline_flag, flags)):
        return Command([program, *flags, f"--pass-pipeline={pipeline}"])
    return compiler
