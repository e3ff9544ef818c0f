"""The samples' inputs, each with the function that makes it."""

import subprocess
from collections.abc import Callable
from pathlib import Path

from samples.generators import c_programs, llvm_programs, mlir_programs

COUNTERS = Path(__file__).parent.parent / "clang-crash" / "input.c"


def _kernel(name: str) -> Callable[[], str]:
    """It is made by the Triton of `python3` on PATH, which has to be the release with the samples' bugs."""
    command = ["python3", "-c", f"from samples.generators import kernels; print(kernels.{name}(), end='')"]
    return lambda: subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)


def _translated(program: str) -> str:
    command = ["llc-22", "-O0", "-global-isel", "-stop-after=irtranslator", "-o", "-"]
    return subprocess.run(command, input=program, capture_output=True, text=True, check=True).stdout


INPUTS: dict[str, Callable[[], str]] = {
    "triton-stall/input.ttgir": _kernel("stall"),
    "triton-steep-stall/input.ttgir": _kernel("steep_stall"),
    "triton-crash/input.ttir": _kernel("crash"),
    "triton-wrong-code/input.ttir": _kernel("wrong_code"),
    "mlir-crash/input.mlir": mlir_programs.last_index,
    "mlir-hang/input.mlir": mlir_programs.idle_loop,
    "block-merging/input.mlir": mlir_programs.twin_ladders,
    "masked-division/input.ll": llvm_programs.masked_filter,
    "legalizer-hang/input.ll": llvm_programs.saturating_pixels,
    "mir-hang/input.mir": lambda: _translated(llvm_programs.nibble_counts()),
    "scalarized-loads/input.ll": llvm_programs.packed_records,
    "wrong-code/input.ll": llvm_programs.gain_ramp,
    "vgpr-regression/input.ll": llvm_programs.wide_steps,
    "static-initializer/input.ll": lambda: c_programs.compiled(COUNTERS.read_text(), "-O2", clang="clang-19"),
    "debug-info/input.ll": lambda: c_programs.compiled(c_programs.locked_batches(), "-O2", "-g", "-fexceptions"),
    "no-main/input.ll": llvm_programs.gain_library,
}
