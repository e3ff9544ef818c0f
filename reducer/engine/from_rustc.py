"""From a command of rustc to the IR of the codegen unit that shows the bug."""

import shlex
from itertools import product
from pathlib import Path

from reducer.engine.descent import Descent
from reducer.errors import NotInteresting
from reducer.execution.process import Run
from reducer.input.job import Job
from reducer.toolchains import rustc
from reducer.toolchains.command import Command
from reducer.toolchains.demangling import with_rust_names
from reducer.toolchains.failure import Failure, first_error


def from_rustc(descent: Descent, command: Command) -> Job:
    compiler, saved, emitted = rustc.Rustc(command), descent.scratch / "units", descent.scratch / "ir"
    saved.mkdir()
    if not (descent.learned.runs_program or descent.learned.reads_output):  # those can judge only IR
        descent.learn_from(compiler.saving_units(saved))
    sysroot, version = (descent.run(compiler.asking(*each), "").stdout for each in (["--print", "sysroot"], ["-vV"]))
    toolsets = rustc.tools_for(sysroot.strip(), version)
    descent.reason = "no opt and llc are installed"
    for tools in toolsets:
        backend = compiler.backend(tools)
        for unit in rustc.unfinished_units(saved):
            text = descent.disassembled(unit.bitcode, tools.opt)
            if text and (found := descent.first_to_show(compiler.name, text, backend.commands(unit.pipelines))):
                return found
    # The bug may be in the front end, or in a unit that rustc has finished, as for code that is wrong or slow.
    if not (raw := descent.run(compiler.emitting_ir(emitted), "", descent.source)).ok:
        raise NotInteresting(with_rust_names(_front_end_advice(compiler, raw)))
    for file, backend in product(emitted.glob("*.ll"), map(compiler.backend, toolsets)):
        optimizing = backend.optimizing()
        text = file.read_text(errors="surrogateescape")
        found = descent.first_to_show(compiler.name, text, [optimizing])
        if not found and optimizing and (optimized := descent.run(optimizing, text, descent.source)).ok:
            found = descent.first_to_show(compiler.name, optimized.stdout, backend.commands([]))
        if found:
            return found
    raise NotInteresting(_what_to_install(compiler, toolsets, rustc.llvm_release(version), descent.why_not))


def _what_to_install(compiler: rustc.Rustc, toolsets: list[rustc.Tools], release: str, why_not: str) -> str:
    said = f"the IR of {compiler.name} does not show the bug outside rustc: {why_not}"
    if any(tools.is_rustcs_own for tools in toolsets):
        return f"{said}\nThe opt and llc of rustc's own LLVM were tried, so reduce the source, with treereduce-rust"
    return (
        f"{said}\nrustc has its own build of LLVM {release}. Install that one's opt and llc, and try again:\n"
        "  rustup component add llvm-tools"
    )


def _front_end_advice(compiler: rustc.Rustc, run: Run) -> str:
    if not run.stopped and not Failure.of(run).is_fatal(run.stderr):
        return f"rustc cannot compile {compiler.name}: {first_error(run.stderr)}"
    name = Path(compiler.source).name
    line = compiler.on_a_copy(name)
    test = f"{line} 2>&1 | grep -qE 'internal compiler error|panicked at|interrupted by SIG|overflowed its stack'"
    if run.stopped:
        test = f"timeout 10 {line}; test $? = 124"
    return (
        "the bug is in rustc's front end, before there is any IR. Reduce a copy of the source: a whole crate with "
        f"cargo-minimize, and one file with C-Vise:\n  cvise --not-c --commands {shlex.quote(test)} {shlex.quote(name)}"
    )
