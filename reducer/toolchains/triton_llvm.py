"""Leave Triton for `opt`, where a bug is in the LLVM optimizer of its `llir` stage."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from reducer.execution.process import Run
from reducer.toolchains import discovery
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.triton import Triton


def optimizer_inputs(compiler: Compiler | None, run: Callable[[Compiler], Run]) -> Iterator[tuple[str, Command]]:
    """Give what the optimizer gets, with the newest `opt`, since Triton's wheels have none and follow LLVM's trunk."""
    if not isinstance(compiler, Triton) or compiler.only_pass or compiler.stage not in (None, "llir", "make_llir"):
        return
    lowered = run(replace(compiler, stage="llir", prints="unoptimized"))
    if lowered.ok and lowered.stdout.startswith("; ModuleID"):
        for opt in islice(discovery.installed("opt"), 1):
            yield lowered.stdout, Command([opt, "-O3", "-S", "{}"])
