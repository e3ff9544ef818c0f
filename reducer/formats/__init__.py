"""The IR formats, by file suffix."""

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


def parse(text: str, suffix: str) -> Module:
    """Read IR text of the format that a file suffix names."""
    return format_for(suffix).read(text)
