"""From a failure of `iree-compile` to a file and a command for `iree-opt`, through MLIR's crash reproducers."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from reducer.execution.process import Run
from reducer.toolchains import flags, places
from reducer.toolchains.command import Command, Compiler, find_program

_PIPELINE = re.compile(r'mlir_reproducer: \{[^}]*?\bpipeline: "((?:[^"\\]|\\.)*)"')
_REPRODUCER = re.compile(r",?\s*external_resources: \{\s*mlir_reproducer: \{(?:[^{}\"]|\"(?:[^\"\\]|\\.)*\")*\}\s*\}")


def reproducer_pipeline(text: str) -> str | None:
    found = _PIPELINE.search(text, max(0, text.rfind("{-#")))
    return found and re.sub(r"\\([0-9A-Fa-f]{2}|.)", lambda m: chr(int(m[1], 16)) if m[1][1:] else m[1], found[1])


def reproducers(compiler: Compiler | None, run: Callable[[Command], Run]) -> Iterator[tuple[str, Command]]:
    """The failing pass with its input, and then the whole pipeline with its own."""
    words = compiler.words() if isinstance(compiler, Command) else []
    if not words or not places.IREE_COMPILE.fullmatch((program := Path(words[0])).name):
        return
    if not find_program(opt := str(program.with_name(program.name.replace("compile", "opt")))):
        return
    # Both tools know the options of IREE's targets, but only the driver its own.
    shared = [word for flag in flags.flags_of(words) if flag[0].startswith("--iree-") for word in flag]
    plain = flags.without(words, "o|mlir-disable-threading")
    for local in (["--mlir-pass-pipeline-local-reproducer"], []):
        asking = [
            *plain,
            "-o",
            "/dev/null",
            "--mlir-disable-threading",
            "--mlir-pass-pipeline-crash-reproducer=reproducer.mlir",
        ]
        text = run(Command([*asking, *local])).output
        if pipeline := reproducer_pipeline(text):
            text = re.sub(r"\{-#\s*#-\}\s*", "", _REPRODUCER.sub("", text))
            for options in ([], shared) if shared else ([],):
                yield text, Command([opt, f"--pass-pipeline={pipeline}", *options, "{}"])
