"""The IR formats: telling them apart, and reading any of them."""

import re
from functools import cache

from reducer.errors import ParseError, ReduceError
from reducer.ir import Module
from reducer.ir.format import Format
from reducer.passes.contract import BringsPasses, Pass
lazy from reducer.formats.llvm.format import Llvm
lazy from reducer.formats.mir.format import Mir
lazy from reducer.formats.mlir.format import Mlir
lazy from reducer.formats.plain import Plain

MLIR, LLVM, MIR, PLAIN = ".mlir", ".ll", ".mir", ".txt"
FAMILIES = {MLIR: MLIR, ".ttir": MLIR, ".ttgir": MLIR, ".mlirbc": MLIR, LLVM: LLVM, ".bc": LLVM, MIR: MIR}

# MIR first, since it embeds LLVM IR.
_SIGNS = {
    MIR: re.compile(r"^(?:--- \||body: *\|)", re.M),
    LLVM: re.compile(
        r"^[ \t]*(?:(?:define|declare) [^\n@]*@|source_filename =|target (?:triple|datalayout) ="
        r"|@\S+ = .*\b(?:global|constant) )",
        re.M,
    ),
    MLIR: re.compile(r'^[ \t]*"?(?:builtin\.module\b|module(?: attributes| @\S+)? ?\{|\w+\.(?:func|module)\b)', re.M),
}
_ENOUGH = 1 << 20


def recognize(text: str) -> str | None:
    """The suffix of the format that the text shows signs of."""
    return next((suffix for suffix, sign in _SIGNS.items() if sign.search(text, 0, _ENOUGH)), None)


def triton_suffix(text: str) -> str:
    """A module names its warps from the moment that it has layouts."""
    return ".ttgir" if "num-warps" in text else ".ttir"


def format_for(suffix: str) -> Format:
    """A format object for one file: it remembers what it learns while reading."""
    if (family := FAMILIES.get(suffix, suffix)) == MLIR:
        return Mlir()
    if family == LLVM:
        return Llvm()
    if family == MIR:
        return Mir()
    if family == PLAIN:
        return Plain()
    raise ReduceError(f"there is no format {suffix!r}: use one of {', '.join(FAMILIES)}")


def own_passes(*others: Format) -> list[Pass]:
    """Give the passes that the built-in formats bring, and these."""
    formats = [*map(format_for, (MLIR, LLVM, MIR)), *others]
    return [each for format_ in formats if isinstance(format_, BringsPasses) for each in format_.passes]


@cache
def warm_up() -> None:
    """Build the grammars, so that the processes forked from this one need not."""
    parse("%a = arith.constant 1 : i8", MLIR)
    parse("define void @f() {\n  ret void\n}", LLVM)
    parse("---\nname: f\nbody: |\n  bb.0:\n    RET\n", MIR)


def parse(text: str, suffix: str | None = None) -> Module:
    """Read IR text of the format that a file suffix names, or else that the text shows."""
    if not (suffix := suffix or recognize(text)):
        raise ParseError("line 1: this is not MLIR, LLVM IR or MIR")
    return format_for(suffix).read(text)
