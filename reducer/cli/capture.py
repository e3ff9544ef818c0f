"""`irreduce capture`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option


def capture(
    command: Annotated[list[str], Argument(metavar="-- PROGRAM...", help="Such as: python model.py")],
    timeout: Annotated[float, Option(min=0.1, metavar="SECONDS", help="For any one stage of a compile.")] = 60,
    target: Annotated[
        str | None, Option(metavar="GPU", help="With no GPU: compile each launch for this one, and do not run it.")
    ] = None,
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="Where to save the IR.")] = Path(),
) -> None:
    """Save the IR of a Triton compile that fails in a Python program."""
    from reducer.capture import watcher
    from reducer.toolchains.options import command_line

    found, status = watcher.capture(command, timeout, target, output)
    if not found:
        print(f"irreduce: no Triton stage failed or stalled; the program exited with {status}", file=sys.stderr)
        raise typer.Exit(1)
    for path, triton, stalled in found:
        what = f"was still running after {timeout:g} s" if stalled else "failed"
        print(f"irreduce: the stage {triton.stage} {what}. To reduce its input:", file=sys.stderr, flush=True)
        print(command_line([str(path)], [f"timeout:{timeout:g},in={triton.stage}"] * stalled, triton), flush=True)
