"""The command line: which command runs, and the exit code that each kind of ending gets."""

import gc
import os
import signal
import sys
import traceback
from difflib import get_close_matches
from typing import Annotated, Any
lazy from importlib.metadata import version

import typer
from typer.core import TyperGroup

from reducer.cli import bisect, capture, check, listings, reduce, triage
from reducer.errors import NotInteresting, ReduceError, Unfinished

NO_RESULT, MISUSE = 1, 2
STOP_BISECTING = 128  # `git bisect run` takes any lower code for a verdict

_HELP = """Reduce compiler IR to the few operations that show a bug.

\b
  irreduce input.ttgir --predicate timeout:60
  irreduce input.mlir -- mlir-opt --canonicalize {}
  irreduce input.ll --test ./interesting.sh

\b
  -p, --predicate SPEC  crash (the default), timeout:SECONDS, miscompile, my.py...
  --good LINE           A compiler that must not show the bug
  -o FILE, -j N         Where the result goes; how many tests run at once
  --isolate-pass        Reduce the passes and flags too
  --report DIR          Write a bug report and a lit test
  irreduce reduce -h    Every option
"""


class _ReduceByDefault(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        return super().resolve_command(ctx, args if args[0] in self.commands else ["reduce", *args])


app = typer.Typer(
    cls=_ReduceByDefault,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    no_args_is_help=True,
    subcommand_metavar="FILE | COMMAND ...",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
_COMMANDS = (
    reduce.reduce,
    triage.triage,
    check.check,
    bisect.bisect,
    capture.capture,
    listings.predicates,
    listings.passes,
)
for _command in _COMMANDS:
    app.command()(_command)


def _version(wanted: bool) -> None:
    if wanted:
        print("irreduce", version("irreduce"))
        raise typer.Exit


@app.callback(help=_HELP)
def _top(
    version: Annotated[bool, typer.Option("--version", callback=_version, help="Print the version.")] = False,
) -> None:
    pass


def _run(arguments: list[str]) -> int:
    names, first = [command.__name__ for command in _COMMANDS], "".join(arguments[:1])
    if (
        first not in names
        and first.isalpha()
        and not os.path.exists(first)
        and (close := get_close_matches(first, names))
    ):
        print(f"irreduce: there is no command or file {first!r}: did you mean {close[0]}?", file=sys.stderr)
        return STOP_BISECTING
    if first.startswith("-") and not first.endswith(("-h", "--help", "--version", "-completion")):
        arguments = ["reduce", *arguments]
    elif first not in names and arguments[1:] in (["-h"], ["--help"]):
        arguments = ["reduce", "--help"]
    mistake = STOP_BISECTING if first == "check" else MISUSE
    try:
        # typer drops the `--`, and with it where the files end and the compiler's command begins.
        command = arguments[arguments.index("--") + 1 :] if "--" in arguments else None
        app(arguments, prog_name="irreduce", obj=command)
    except SystemExit as end:
        if end.code == MISUSE and "--" not in arguments and "{}" in arguments:
            print("The compiler's command goes after --.", file=sys.stderr)
        return mistake if end.code == MISUSE else int(end.code or 0)
    except ReduceError as error:
        print(f"irreduce: {error}", file=sys.stderr)
        return NO_RESULT if isinstance(error, NotInteresting | Unfinished) and first != "check" else mistake
    except OSError as error:
        print(f"irreduce: {error}", file=sys.stderr)
    except Exception:
        traceback.print_exc()
    return mistake


def main() -> None:
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) is not signal.SIG_IGN:
            signal.signal(ending, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        sys.exit(_run(sys.argv[1:]))
    finally:
        gc.freeze()  # or the exit would spend its time freeing the model
