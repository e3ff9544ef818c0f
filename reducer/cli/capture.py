"""`irreduce capture`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

lazy from reducer.capture.kernels import Ending
lazy from reducer.engine import capture as recording
lazy from reducer.toolchains.options import command_line


def capture(
    command: Annotated[list[str], Argument(metavar="-- PROGRAM...", help="Such as: python model.py")],
    timeout: Annotated[float, Option(min=0.1, metavar="SECONDS", help="For any one stage of a compile.")] = 60,
    target: Annotated[
        str | None, Option(metavar="GPU", help="With no GPU: compile each launch for this one, and do not run it.")
    ] = None,
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where to save the IR.")] = Path(),
    every_kernel: Annotated[bool, Option("--all", help="Save the kernels that compile too.")] = False,
) -> None:
    """Save the IR of a Triton compile that fails in a Python program."""
    found, end = recording.capture(command, timeout, target, output, every_kernel)
    if not found:
        what = "no Triton kernel was compiled" if every_kernel else "no Triton stage failed or stalled"
        print(f"irreduce: {what}; the program exited with {end.status}", file=sys.stderr)
        raise typer.Exit(1)
    for path, triton, ending, launch in found:
        if ending is Ending.COMPILED:
            said = f"{path} compiled{f', and its launch is in {launch}' if launch else ''}. To look for wrong code:"
            predicates = ["miscompile"]
        elif ending is Ending.STALLED:
            said = f"the stage {triton.stage} was still running after {timeout:g} s. To reduce its input:"
            predicates = [f"timeout:{timeout:g},in={triton.stage}"]
        else:
            said, predicates = f"the stage {triton.stage} failed. To reduce its input:", []
        print(f"irreduce: {said}", file=sys.stderr, flush=True)
        print(command_line([str(path)], predicates, triton), flush=True)
