"""LLVM bitcode and MLIR bytecode, which are reduced as text."""

import os
import subprocess
from pathlib import Path

from reducer.errors import ReduceError
from reducer.toolchains.discovery import llvm_tools, mlir_tools
lazy from reducer.formats.llvm import summary

MAGIC = {b"BC\xc0\xde": ".bc", b"\xde\xc0\x17\x0b": ".bc", b"ML\xefR": ".mlirbc"}
SUMMARIZING = "-module-summary"
Tool = tuple[str, ...]


def disassemble(data: bytes, suffix: str, script: str) -> tuple[str, Tool]:
    """The text, and the assembler of the first release that can read the file; the user's own comes first."""
    tools: list[tuple[Tool, Tool]]
    if suffix == ".bc":
        problem = "llvm-dis and llvm-as are not beside the compiler or on PATH"
        found = map(Path, llvm_tools(script, "llvm-dis"))
        tools = [((str(dis),), (str(dis.with_name(dis.name.replace("llvm-dis", "llvm-as"))),)) for dis in found]
    else:
        problem, lenient = "the command names no `*-opt`, and mlir-opt is not on PATH", "--allow-unregistered-dialect"
        tools = [((opt, lenient), (opt, lenient, "--emit-bytecode")) for opt in mlir_tools(script)]
    for disassembler, assembler in tools:
        done = subprocess.run(disassembler, input=data, capture_output=True)
        if not done.returncode and os.path.exists(assembler[0]):
            return _without_summary(done.stdout.decode(errors="surrogateescape"), assembler)
        problem = done.stderr.decode(errors="replace").strip() or problem
    raise ReduceError(f"cannot disassemble the input: {problem}")


def _without_summary(text: str, assembler: Tool) -> tuple[str, Tool]:
    """A summary describes the module as it was, so `opt` makes each candidate a new one."""
    if not summary.is_in(text):
        return text, assembler
    opt = Path(assembler[0]).with_name(Path(assembler[0]).name.replace("llvm-as", "opt"))
    return (summary.removed(text), (str(opt), SUMMARIZING)) if opt.exists() else (text, assembler)


def assemble(text: bytes, assembler: Tool) -> bytes:
    """Nothing, if it is not valid."""
    return subprocess.run(assembler, input=text, capture_output=True).stdout
