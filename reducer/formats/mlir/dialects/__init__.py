"""What is known of particular dialects, one to a file."""

from functools import cache

from reducer.formats.mlir.dialects import (
    affine,
    arith,
    cf,
    conventions,
    func,
    gpu,
    iree,
    linalg,
    llvm,
    memref,
    scf,
    spirv,
    stablehlo,
    tensor,
    tosa,
    transform,
    triton,
    vector,
)
from reducer.formats.mlir.dialects.records import Dialect, Known

_FILES = (
    affine, arith, cf, func, gpu, iree, linalg, llvm, memref, scf, spirv, stablehlo, tensor, tosa, transform, triton,
    vector,
)  # fmt: skip
_DIALECTS: dict[str, Dialect] = {prefix: file.DIALECT for file in _FILES for prefix in file.PREFIXES}
NEEDED = conventions.NEEDED.union(*(each.needed for each in _DIALECTS.values()))
IRREPLACEABLE = tuple(name for each in _DIALECTS.values() for name in each.irreplaceable)


def of(name: str) -> Dialect:
    """Of an operation, a type or an attribute."""
    return _DIALECTS.get(name.lstrip("#!").partition(".")[0]) or Dialect()


@cache
def known(name: str) -> Known:
    ops = of(name).ops
    starting = (record for start, record in ops.items() if start.endswith("*") and name.startswith(start[:-1]))
    return ops.get(name) or next(starting, None) or conventions.guess(name)
