"""Put the user's choices together: the input, and the harness that its candidates are tested on."""

import os
import shlex
from dataclasses import dataclass
from functools import cached_property, reduce
from hashlib import sha256
from operator import and_
from pathlib import Path
from typing import TypedDict, Unpack

from reducer.errors import ReduceError
from reducer.execution.workspace import Workspace
from reducer.formats import FAMILIES, MLIR, PLAIN
from reducer.input import dumps
from reducer.input.source import FormatLike, Input, Source
from reducer.input.triton_log import read_log
from reducer.predicates.case import CompilerLike, Invocation, as_compiler
from reducer.predicates.harness import Harness
from reducer.predicates.predicate import Predicate, PredicateLike
from reducer.syntax.tokens import encoded_pieces
from reducer.toolchains import discovery, iree, places
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.options import command_line
from reducer.toolchains.triton import Triton

type Predicates = "PredicateLike | list[str]"


class Choices(TypedDict, total=False):
    compiler: CompilerLike | None
    good: CompilerLike | None
    verifier: CompilerLike | None
    format: FormatLike | None
    module: int | None


@dataclass(frozen=True)
class Job:
    source: Source
    harness: Harness
    verifier: Compiler | None  # that the user named
    stable_text: str = ""  # for telling tasks apart, where the source's own has a temporary folder in its locations

    @classmethod
    def of(cls, given: Input, predicate: Predicates, own_verifier: bool = False, **choices: Unpack[Choices]) -> Job:
        test, verifier = combined(predicate), choices.get("verifier")
        source, (compiler, good, _) = cls.read(given, test, **choices)
        return cls.on(source, test, compiler, good, None if verifier is None else as_compiler(verifier), own_verifier)

    @staticmethod
    def read(given: Input, test: Predicate, **choices: Unpack[Choices]) -> tuple[Source, Invocation]:
        """The input, and the compilers with what it says of them."""
        stated = choices.get("compiler"), choices.get("good"), choices.get("verifier")
        compiler, good, verifier = (None if each is None else as_compiler(each) for each in stated)
        source = Source.read(
            given, script_of(test, compiler, good, verifier), choices.get("format"), choices.get("module")
        )
        if isinstance(compiler, Triton | None) and not test.is_script and (logged := read_log(source.text)):
            source = Source(source.path.with_suffix(logged.suffix), logged.suffix, logged.text, source.file)
            compiler = (compiler or Triton()).completed_by(logged.triton)
            good = good.completed_by(compiler) if isinstance(good, Triton) else good
        compiler = compiler if test.is_script else _completed(compiler, source)
        return source, Invocation(compiler, good and _completed(good, source))

    @classmethod
    def on(
        cls,
        source: Source,
        test: Predicate,
        compiler: Compiler | None,
        good: Compiler | None,
        verifier: Compiler | None = None,
        own_verifier: bool = False,
    ) -> Job:
        script = script_of(test, compiler, good, verifier)
        workspace = Workspace(Path.cwd(), source.name, source.path.name, script, dict(os.environ))
        verifiers = [verifier] if verifier else []
        if not verifier and source.own_format:
            verifiers = list(map(Command, source.own_format.verifiers))
        elif not verifier and source.suffix != PLAIN:
            verifiers = discovery.verifiers(source.suffix, source.text, workspace.all_scripts(), compiler, own_verifier)
        invocation = Invocation(compiler, good)
        harness = Harness(test, invocation, tuple(verifiers), workspace, source.format, source.assembler)
        return cls(source, harness, verifier)

    @cached_property
    def identity(self) -> str:
        """The same for the same command on the same file."""
        return self._identity(self.stable_text or self.source.text)

    @property
    def identities(self) -> set[str]:
        """Those that its resume note may have. Up to 0.5.0, the hash took in the `ModuleID` that clang prints."""
        older = [self._identity(self.source.module_id + self.source.text)] if self.source.module_id else []
        return {self.identity, *older}

    def _identity(self, text: str) -> str:
        harness = self.harness
        task = harness.predicate.specs() or str(harness.predicate), harness.workspace.script
        digest = sha256()
        for piece in [self.source.binary] if self.source.binary else encoded_pieces(text):
            digest.update(piece)
        digest.update(ascii(task).encode())
        return digest.hexdigest()

    def by_hand(self) -> str:
        """How to run a script or a Python predicate as irreduce does, for a user whose input it rejects."""
        predicate, file = self.harness.predicate, shlex.quote(str(self.source.path))
        if predicate.is_script and predicate.command:
            return (
                f"\nTo run it by hand: {predicate.command.spelled(file)} < {file}\n"
                "irreduce runs it in a copy of this folder. If it works by hand, have it use absolute paths"
            )
        if any(".py" in spec.partition(":")[0] for spec in predicate.specs()):
            line = command_line(["check", str(self.source.path)], predicate.specs(), self.harness.compiler)
            return f"\nTo run it by hand: {line}"
        return ""

    def advice(self) -> str:
        """For a predicate that has no compiler. A file's own commands are never run unasked."""
        line = dumps.run_line(self.source.text)
        return (
            f"\nThe file's RUN line suggests: --run {shlex.quote(line)}" if line and not self.harness.compiler else ""
        )


def combined(predicate: Predicates) -> Predicate:
    if predicate == []:
        raise ReduceError(
            "the list of predicates is empty, as it is after a Python function: pass that function itself"
        )
    return reduce(and_, map(Predicate.of, predicate)) if isinstance(predicate, list) else Predicate.of(predicate)


def script_of(test: Predicate, *compilers: Compiler | None) -> str:
    return "\n".join([test.script, *(str(each) for each in compilers if each)])


def _completed(compiler: Compiler | None, source: Source) -> Compiler | None:
    """What the file itself says of its compiler: that it is Triton, or a reproducer's pipeline."""
    if FAMILIES.get(source.suffix) != MLIR:
        return compiler
    if not compiler and (source.suffix in (".ttir", ".ttgir") or "tt.func" in source.text):
        return Triton()
    if not (pipeline := iree.reproducer_pipeline(source.text)):
        return compiler
    compiler = compiler or next((Command([tool, "{}"]) for tool in discovery.mlir_tools("")), None)
    program, *flags = (compiler.words() if isinstance(compiler, Command) else []) or [""]
    if places.MLIR_OPT.fullmatch(Path(program).name) and not any(map(places.is_pipeline_flag, flags)):
        return Command([program, *flags, f"--pass-pipeline={pipeline}"])
    return compiler
