"""How to run a program that a compiler has taken or made."""

import re
import shlex
import subprocess
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path

from reducer.errors import MissingTool
from reducer.execution.process import Run
from reducer.formats import LLVM, MLIR, recognize
from reducer.toolchains import discovery
from reducer.toolchains.builds import NO_PROGRAM, Build
from reducer.toolchains.command import Command, Compiler

_TO_LOOPS = (
    "convert-linalg-to-loops", "convert-vector-to-scf", "expand-strided-metadata", "lower-affine", "convert-scf-to-cf",
    "convert-vector-to-llvm",
)  # fmt: skip
# Before release 17, each dialect has only a pass of its own.
_TO_LLVM = ("math", "index", "arith", "memref", "func", "cf")
_BUFFERIZE = "one-shot-bufferize=bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map"
_NOT_STARTED = re.compile(
    rf"^(?:\S*/)?(?:lli|mlir-[\w-]+?)(?:-\d+)?: |JIT session error|Symbols not found|^{NO_PROGRAM}|undefined reference"
    r"|^\S*:\d+:\d+: error: |^loc\(.*\): error: |^Error: (?:entry point|could not|only single)|function not found",
    re.M,
)
_CRASHED = re.compile(
    r"^Stack dump|\d+ +(?:Segmentation fault|Aborted|Illegal instruction|Floating point|Bus error)", re.M
)


def has_started(run: Run) -> bool:
    """Whether the runner got as far as the program, whose own messages are none of the runner's."""
    return run.status <= 0 or not _NOT_STARTED.search(run.stderr)


def has_crashed(run: Run) -> bool:
    """An exit code of 128 or more is only a number, unless a shell says that it stands for a signal."""
    return run.status < 0 or (run.status > 128 and bool(_CRASHED.search(run.stderr)))


def kind_of(program: str) -> str | None:
    """None for assembly and object code."""
    return LLVM if program.startswith(("BC", "; ModuleID")) else recognize(program)


def is_machine_code(program: str) -> bool:
    return bool(program) and not kind_of(program)


def runner_for(program: str, compiler: Compiler | None) -> Command:
    """For LLVM IR or bitcode, MLIR, or the host's assembly or object code, by the compiler's own tools if any."""
    return next(runners_for(program, compiler))


def runners_for(program: str, compiler: Compiler | None, driver: str = "", source: str = "") -> Iterator[Command]:
    """Give the likeliest first. `driver` is a word of shell for a file of LLVM IR that has the `main`.

    `source` is the IR that the program was made from, which may name its target and its language.
    """
    kind, script = kind_of(program), str(compiler)
    if kind == MLIR:
        if not (found := list(_mlir_runners(program, script))):
            raise MissingTool("there is no mlir-runner to run the program: install it, or give miscompile:RUNNER")
        return iter(found)
    builds = Build.each(source or program, compiler)
    if kind != LLVM:
        return (build.running(program, driver) for build in builds)
    lines = (
        [lli, "-O0", "{}"] if not driver else f"{shlex.quote(lli)} -O0 --extra-module={{}} {driver}"
        for lli in discovery.llvm_tools(script, "lli")
    )
    # `lli` has no library but C's and a part of C++'s, and runs only what is for this machine.
    can_load = builds[0].is_for_this_machine and (driver or not builds[0].is_rust)
    in_process = list(map(Command, lines)) if can_load else []
    built = (build.running(program, driver) for build in builds)
    return chain(in_process[:1], islice(built, 1), in_process[1:], built)


def _mlir_runners(program: str, script: str) -> Iterator[Command]:
    for opt in discovery.mlir_tools(script):
        if runner := discovery.beside(opt, "mlir-runner") or discovery.beside(opt, "mlir-cpu-runner"):  # before 20
            returned = re.search(r"@main\(\)\s*->\s*(\w+)", program)
            libraries = Path(runner).resolve().parent.parent.glob("lib/libmlir_*runner_utils.so*")
            flags = [f"--entry-point-result={returned[1] if returned else 'void'}"]
            flags += [f"--shared-libs={path}" for path in sorted({path.resolve() for path in libraries})]
            yield Command(f"{_lowering(opt, program)} {{}} | {shlex.join([runner, '-e', 'main', *flags])}")
            return


def lowering_to_llvm(program: str, script: str) -> Command | None:
    """From MLIR to LLVM IR, where the tools for that are to be found."""
    for opt in discovery.mlir_tools(script):
        if translate := discovery.beside(opt, "mlir-translate"):
            return Command(f"{_lowering(opt, program)} {{}} | {shlex.quote(translate)} --mlir-to-llvmir")
    return None


def _lowering(opt: str, program: str) -> str:
    has_main = "@main" in program
    passes = [_BUFFERIZE, *(() if has_main else ("buffer-results-to-out-params",))] if "tensor<" in program else []
    passes += _TO_LOOPS
    # A function that is called from outside takes each buffer as one pointer.
    passes += [] if has_main else ["convert-func-to-llvm=use-bare-ptr-memref-call-conv"]
    passes += ["convert-to-llvm"] if _has_one_lowering(opt) else [f"convert-{name}-to-llvm" for name in _TO_LLVM]
    return shlex.join([opt, *(f"--{name}" for name in (*passes, "reconcile-unrealized-casts"))])


@cache
def _has_one_lowering(opt: str) -> bool:
    return not subprocess.run([opt, "--convert-to-llvm"], input=b"", capture_output=True).returncode
