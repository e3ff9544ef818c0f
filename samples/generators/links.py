"""Objects for LTO, of which two together crash the code generator."""

import subprocess
from pathlib import Path

_TARGET = """target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"
"""
_HARMLESS = """define i32 @scale{0}(i32 %x) {{
  %y = mul i32 %x, {0}
  ret i32 %y
}}
"""
# Nothing uses it but the caller, so without that one it is never compiled. x86 has no such instruction.
_CALLEE = """define hidden void @release() {
  call void @llvm.aarch64.clrex()
  ret void
}
"""
_CALLER = """declare hidden void @release()
define void @unlock(ptr %lock) {
  store i32 0, ptr %lock
  call void @release()
  ret void
}
"""


def objects_of_a_link(count: int, folder: Path, thin: bool = False) -> list[Path]:
    texts = {f"scale{number}": _HARMLESS.format(number) for number in range(count - 2)}
    modules = list(texts.items())
    modules.insert(count // 3, ("unlock", _CALLER))
    modules.insert(3 * count // 4, ("release", _CALLEE))
    for name, text in modules:
        assembler = ["opt-22", "-module-summary"] if thin else ["llvm-as-22"]
        subprocess.run([*assembler, "-o", folder / f"{name}.o"], input=_TARGET + text, text=True, check=True)
    return [folder / f"{name}.o" for name, _ in modules]
