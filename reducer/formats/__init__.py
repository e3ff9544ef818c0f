"""The IR formats, by file suffix."""

from functools import cache

from reducer.errors import ReduceError
from reducer.formats.base import Format
from reducer.ir import Module

SUFFIXES = (".mlir", ".ttir", ".ttgir", ".ll", ".bc", ".mir")


def format_for(suffix: str) -> Format:
    """A format object for one file: it remembers what it learns while reading."""
    if suffix in (".mlir", ".ttir", ".ttgir"):
        from reducer.formats.mlir.format import Mlir

        return Mlir()
    if suffix in (".ll", ".bc"):
        from reducer.formats.llvm.format import Llvm

        return Llvm()
    if suffix == ".mir":
        from reducer.formats.mir.format import Mir

        return Mir()
    raise ReduceError(f"cannot tell the format from the suffix {suffix!r}: use one of {', '.join(SUFFIXES)}")


@cache
def warm_up() -> None:
    """Build the grammars, so that the processes forked from this one need not."""
    parse("%a = arith.constant 1 : i8", ".mlir")
    parse("define void @f() {\n  ret void\n}", ".ll")
    parse("---\nname: f\nbody: |\n  bb.0:\n    RET\n", ".mir")


def parse(text: str, suffix: str) -> Module:
    """Read IR text of the format that a file suffix names."""
    return format_for(suffix).read(text)
