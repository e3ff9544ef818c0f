"""How to run a program that a compiler has taken or made."""

import re
import shlex
from pathlib import Path

from reducer.errors import MissingTool
from reducer.formats import LLVM, MLIR, recognize
from reducer.toolchains import discovery
from reducer.toolchains.command import Command, Compiler

_LOWERING = (
    "--convert-linalg-to-loops --convert-vector-to-scf --expand-strided-metadata --lower-affine --convert-scf-to-cf "
    "--convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts"
)


def runner_for(program: str, compiler: Compiler | None) -> Command:
    """For LLVM IR or bitcode, MLIR, or the host's assembly or object code, by the compiler's own tools if any."""
    kind, script = LLVM if program.startswith("BC") else recognize(program), str(compiler)
    if kind == LLVM:
        for lli in discovery.llvm_tools(script, "lli"):
            return Command([lli, "-O0", "{}"])
        raise MissingTool("there is no lli to run the program: install it, or give miscompile:RUNNER")
    if kind != MLIR:
        link = "cat {} > a.o && cc a.o" if program.startswith("\x7fELF") else "cc -x assembler {}"
        return Command(f"{link} -no-pie -lm -o a.out && ./a.out")
    for opt in discovery.mlir_tools(script):
        if runner := discovery.mlir_runner(opt):
            returned = re.search(r"@main\(\)\s*->\s*(\w+)", program)
            libraries = Path(runner).resolve().parent.parent.glob("lib/libmlir_*runner_utils.so*")
            flags = [f"--entry-point-result={returned[1] if returned else 'void'}"]
            flags += [f"--shared-libs={path}" for path in sorted({path.resolve() for path in libraries})]
            return Command(f"{shlex.quote(opt)} {_LOWERING} {{}} | {shlex.join([runner, '-e', 'main', *flags])}")
    raise MissingTool("there is no mlir-runner to run the program: install it, or give miscompile:RUNNER")
