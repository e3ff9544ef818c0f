"""Keep a result the same kind of program as the input, where the predicate alone would not."""

import re
from collections.abc import Callable
from pathlib import Path

from reducer.input.job import Job
from reducer.ir import Module, Role
from reducer.oracle.candidate import Candidate
from reducer.predicates.predicate import Predicate
from reducer.toolchains.failure import Failure

_TRIPLE = re.compile(r"^[ \t]*target triple = ", re.M)
_CHOOSES_A_TARGET = re.compile(r"(?<![\w-])(?:llc|clang(?:\+\+)?)(?:-\d+)?(?![\w-])")
_NAMES_A_TARGET = re.compile(r"(?<![\w-])--?(?:mtriple|triple|target)\b")
_RUNNER = re.compile(
    r"\b(?:lli|llubi|mlir-(?:cpu-)?runner|qemu\S*|iree-(?:run|benchmark)\S*|wasmtime|node|make|ninja|cargo|ssh"
    r"|ctypes|llvmlite|ExecutionEngine|follow(?:_call)?|\w*(?:_eval|interpret)\w*|torch|runners?_for)\b"
    r"|(?:^|[\s;&|(/])(?:cc|gcc|[cg]\+\+|clang(?:\+\+)?|rustc|nvcc|hipcc|ld)(?:-\d+)?\s(?!.*\s-(?:c|S|emit-\w+)\b)"
    r"|(?:^|[;&|(]|\bthen|\bif|\btimeout \S+)\s*\"?(?:\.|\$\{?\w+\}?)\"?/[\w.-]+(?<!\.sh)(?<!\.py)(?![\w./-])",
    re.M,
)


def may_run_program(job: Job, commands: str) -> bool:
    """Tell whether the predicate's text, or the commands that it was seen to start, have a way to run a program."""
    workspace, compiler = job.harness.workspace, job.harness.compiler
    text = "\n".join([workspace.all_scripts(), commands])
    # An unknown program may be the one that was compiled. A script that has been read is not, nor is the compiler.
    for known in (*workspace.named_files(), *map(Path, str(compiler or "").split()[:1])):
        text = text.replace(f"/{known.name} ", f"/ {known.name} ")
    return bool(_RUNNER.search(re.sub(r"(?m)^\s*#.*", "", text).replace("\\\n", " ")))


def same_kind(job: Job, predicate: Predicate, start: Candidate) -> Callable[[Candidate], bool]:
    script = re.sub(r"(?m)^\s*#.*", "", job.harness.workspace.all_scripts()).replace("\\\n", " ")
    has_triple = bool(_TRIPLE.search(start.text, 0, 1 << 16))
    # With no other sign than a signal, a compiler that dies on any declaration would pass for the bug.
    signature = predicate.signature()
    is_bare = bool(signature and signature == Failure(signature.signal))
    keeps_bodies = is_bare and not start.format.exact and start.is_read and not _declares_a_function(start.module)

    def is_same_kind(candidate: Candidate) -> bool:
        command = str(candidate.invocation.compiler or script) if candidate.invocation else script
        if has_triple and _compiles_for_the_host(command) and not _TRIPLE.search(candidate.text):
            return False
        return not (keeps_bodies and candidate.is_read and _declares_a_function(candidate.module))

    return is_same_kind


def _compiles_for_the_host(commands: str) -> bool:
    """Tell whether a file with no triple would get that of whichever machine the commands run on."""
    return bool(_CHOOSES_A_TARGET.search(commands)) and not _NAMES_A_TARGET.search(commands)


def _declares_a_function(module: Module) -> bool:
    return any(op.role & Role.SYMBOL and "func" in op.name and not any(op.regions) for op in module.declarations())
