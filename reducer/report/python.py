"""`repro.py`: the result as a Python kernel."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from reducer.execution import process
from reducer.execution.process import Limits, Run
from reducer.oracle.oracle import Oracle
from reducer.predicates.harness import Harness
from reducer.predicates.predicate import Predicate
from reducer.toolchains.failure import Failure
from reducer.toolchains.triton import Triton

REPRO = "repro.py"


class NoPython(NamedTuple):
    reason: str

    def __str__(self) -> str:
        return f"There is no {REPRO}: {self.reason}"


class PythonRepro(NamedTuple):
    compiling: str  # the kernel and its compile, exactly as the predicate has accepted them
    ir: str  # that it was written from
    predicate: Predicate  # with what it has learned of this kernel
    triton: Triton

    def up_to_the_compile(self, variables: Mapping[str, str]) -> str:
        knobs = "".join(f"os.environ[{name!r}] = {value!r}\n" for name, value in variables.items())
        return f"import os\n\n{knobs}\n" * bool(knobs) + self.compiling

    def script(self, variables: Mapping[str, str]) -> str:
        return "\n".join(filter(None, [self.up_to_the_compile(variables), self.predicate.after_compiling()]))

    def __str__(self) -> str:
        return f"The kernel in {REPRO} shows the bug too." + " Its launch was not run." * bool(self.predicate.inputs)


def checked(python: PythonRepro, variables: Mapping[str, str], oracle: Oracle) -> PythonRepro | NoPython:
    """Run it by itself, as far as the compile: a crash has to show, and a kernel that is launched has to compile."""
    signature = python.predicate.signature()
    if not signature and not python.predicate.inputs:
        return python
    ticket = oracle.call(f"run {REPRO}", oracle.limit, _run, python.up_to_the_compile(variables), python.triton)
    if not isinstance(run := oracle.wait(ticket).outcome, Run):
        return NoPython(f"it could not be run: it {run}")
    is_as_expected = not run.ok and Failure.of(run).resembles(signature) if signature else run.ok
    return python if is_as_expected else NoPython(f"by itself, it {run.ending}")


def _run(_: Harness, script: str, triton: Triton) -> Run:
    folder = Path(tempfile.mkdtemp())
    (folder / REPRO).write_text(script)
    environment = {**os.environ, "TRITON_CACHE_DIR": str(folder), "LLVM_DISABLE_SYMBOLIZATION": "1"}
    return process.run([triton.interpreter, REPRO], folder, Path(os.devnull), environment, Limits())
