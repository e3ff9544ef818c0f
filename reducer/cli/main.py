"""The command line."""

import ast
import gc
import logging
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

import reducer
from reducer.cli.progress import Display
from reducer.errors import NotInteresting, ReduceError

if TYPE_CHECKING:
    from reducer.case import CompilerLike

NOT_INTERESTING, MISUSE, INTERRUPTED = 1, 2, 130

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)


def _version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("irreduce", version("irreduce"))
        raise typer.Exit


@app.command(no_args_is_help=True, context_settings={"help_option_names": ["-h", "--help"]})
def irreduce(
    file: Annotated[Path, typer.Argument(help="A .ttgir, .ttir, .mlir, .ll, .bc or .mir file. It is never changed.")],
    command: Annotated[
        list[str] | None, typer.Argument(metavar="[-- COMMAND...]", help="The compiler, with {} for the file.")
    ] = None,
    predicate: Annotated[
        str | None,
        Option(
            "--predicate", "-p", metavar="SPEC",
            help="crash[:REGEX] (the default), timeout:SECONDS[,in=PASS], memory:SIZE, output:REGEX, "
            "growth:FACTOR[,of=MEASURE], regression:MEASURE, masked-division, or FILE.py:NAME.",
        ),
    ] = None,
    run: Annotated[str | None, Option(metavar="LINE", help="The compiler as a shell line, with {} in it.")] = None,
    good: Annotated[str | None, Option(metavar="LINE", help="A compiler that must not show the bug.")] = None,
    test: Annotated[str | None, Option(metavar="SCRIPT", help="A script that exits 0 on an interesting file.")] = None,
    any_failure: Annotated[
        bool, Option("--any-failure", help="Do not hold to the failure that the script printed for the input.")
    ] = False,
    verify: Annotated[
        str | None, Option(metavar="LINE", help="Accepts only valid IR. By default, one beside the compiler.")
    ] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="By default FILE.reduced.EXT.")] = None,
    jobs: Annotated[int | None, Option("--jobs", "-j", min=1, help="By default, the cores available.")] = None,
    log: Annotated[Path | None, Option(help="Append the workers' records to this file.")] = None,
    target: Annotated[str | None, Option(help="Triton: such as cuda:90 or hip:gfx942, if the file has none.")] = None,
    stage: Annotated[str | None, Option(help="Triton: stop after this stage, such as ttgir or llir.")] = None,
    option: Annotated[list[str] | None, Option(metavar="NAME=VALUE", help="Triton: such as num_stages=4.")] = None,
    python: Annotated[str | None, Option(help="Triton: the Python that has it. By default, this one.")] = None,
    good_python: Annotated[str | None, Option(help="Triton: a Python whose Triton must not show the bug.")] = None,
    version: Annotated[bool, Option("--version", callback=_version, is_eager=True, help="Print the version.")] = False,
) -> None:  # fmt: skip
    """Reduce compiler IR to the few operations that show a bug.

    \b
      irreduce input.ttgir --predicate timeout:60
      irreduce input.mlir -- mlir-opt --canonicalize {}
      irreduce input.ll --test ./interesting.sh
    """
    display = Display()
    try:
        triton = any((target, stage, option, python, good_python))
        _at_most_one({"a command": command, "--run": run, "--test": test, "Triton's options": triton})
        _at_most_one({"--predicate": predicate, "--test": test})
        _at_most_one({"--good": good, "--good-python": good_python})
        if any_failure and not test:
            raise ReduceError("--any-failure goes with --test")
        compiler: CompilerLike | None = command or run
        reference: CompilerLike | None = good
        if command and any(Path(word).resolve() == file.resolve() for word in command if len(word) < 255):
            raise ReduceError(f"the command names the input itself: write {{}} in place of {file}")
        if triton:
            options = dict(map(_triton_option, option or ()))
            compiler = reducer.Triton(target, stage, options, python or sys.executable)
            reference = reducer.Triton(target, stage, options, good_python) if good_python else good
        if test:
            predicate = f"script:{test}{',any-failure' * any_failure}"
        output = output or file.with_name(f"{file.stem}.reduced{file.suffix}")
        _log_to(log, file, output)
        result = reducer.reduce(
            file, predicate or "crash",
            compiler=compiler, good=reference, verifier=verify, output=output, jobs=jobs, listener=display,
        )  # fmt: skip
    except ReduceError as error:
        display.close()
        print(f"irreduce: {error}", file=sys.stderr)
        raise typer.Exit(NOT_INTERESTING if isinstance(error, NotInteresting) else MISUSE) from None
    except KeyboardInterrupt as interruption:
        display.close()
        print("Interrupted.", file=sys.stderr)
        if display.unconfirmed:
            print(f"Passed only a short limit: {display.unconfirmed.path} ({display.unconfirmed.size})")
        if best := getattr(interruption, "result", None):
            _summarize(best)
        raise typer.Exit(INTERRUPTED) from None
    display.close()
    _summarize(result)


def _at_most_one(choices: dict[str, object]) -> None:
    given = [name for name, value in choices.items() if value]
    if len(given) > 1:
        raise ReduceError(f"{given[0]} and {given[1]} do not go together")


def _triton_option(setting: str) -> tuple[str, object]:
    name, equals, text = setting.partition("=")
    if not equals:
        raise ReduceError(f"--option takes NAME=VALUE, not {setting!r}")
    try:
        return name, ast.literal_eval(text.capitalize() if text in ("true", "false") else text)
    except (ValueError, SyntaxError):
        return name, text


def _log_to(path: Path | None, *precious: Path) -> None:
    root = logging.getLogger()
    root.addHandler(logging.NullHandler())
    if not path:
        return
    if any(path.resolve() == other.resolve() for other in precious):
        raise ReduceError(f"the log {path} would overwrite the input or the result")
    try:
        handler = logging.FileHandler(path, errors="replace")
    except OSError as error:
        raise ReduceError(f"cannot write {path}: {error.strerror}") from None
    handler.setFormatter(logging.Formatter("%(asctime)s %(processName)s %(name)s: %(message)s"))
    root.addHandler(handler)
    root.setLevel(logging.DEBUG)


def _summarize(result: "reducer.Result") -> None:
    print(f"Result: {result.path}\nBefore: {result.before}\nAfter:  {result.after}")
    print(f"{result.calls:,} calls in {result.seconds:.1f} s")


def main() -> None:
    gc.set_threshold(200_000, 50, 100)  # the model is many small objects that live long
    for ending in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(ending) is not signal.SIG_IGN:
            signal.signal(ending, signal.default_int_handler)
    app(prog_name="irreduce")
