"""Write every sample's input."""

import subprocess
from pathlib import Path

from samples.generators import kernels, llvm_programs, mlir_programs


def translated(program: str) -> str:
    command = ["llc-22", "-O0", "-global-isel", "-stop-after=irtranslator", "-o", "-"]
    return subprocess.run(command, input=program, capture_output=True, text=True, check=True).stdout


INPUTS = {
    "triton-stall/input.ttgir": kernels.stall(),
    "triton-crash/input.ttir": kernels.crash(),
    "mlir-crash/input.mlir": mlir_programs.last_index(),
    "mlir-hang/input.mlir": mlir_programs.idle_loop(),
    "block-merging/input.mlir": mlir_programs.twin_ladders(),
    "masked-division/input.ll": llvm_programs.masked_filter(),
    "legalizer-hang/input.ll": llvm_programs.saturating_pixels(),
    "mir-hang/input.mir": translated(llvm_programs.nibble_counts()),
    "scalarized-loads/input.ll": llvm_programs.packed_records(),
    "wrong-code/input.ll": llvm_programs.gain_ramp(),
    "vgpr-regression/input.ll": llvm_programs.wide_steps(),
}

for name, text in INPUTS.items():
    path = Path(__file__).parent.parent / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
