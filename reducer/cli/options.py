"""The options that say what the bug is, which `reduce`, `triage`, `check` and `bisect` share."""

import ast
import inspect
import os
import shlex
import sys
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import wraps
from itertools import dropwhile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Context, Option

import reducer
from reducer.cli import mistakes
from reducer.errors import ReduceError

if TYPE_CHECKING:
    from reducer.input.job import Choices

EACH = "{each}"


@dataclass(frozen=True)
class Bug:
    file: Annotated[Path, Argument(metavar="[FILE]", help="Triton, MLIR, LLVM IR or MIR; - for standard input.")]
    command: Annotated[
        list[str] | None,
        Argument(metavar="[-- COMMAND...]", help="The compiler, with {} for the file. With no file, your own program."),
    ] = None
    predicate: Annotated[
        list[str] | None,
        Option("--predicate", "-p", metavar="SPEC", help="By default crash. Repeat it to ask for all of several."),
    ] = None
    run: Annotated[str | None, Option(metavar="LINE", help="The compiler as a shell line, with {} in it.")] = None
    good: Annotated[str | None, Option(metavar="LINE", help="A compiler that must not show the bug.")] = None
    test: Annotated[str | None, Option(metavar="SCRIPT", help="A script that exits 0 on an interesting file.")] = None
    any_failure: Annotated[bool, Option("--any-failure", help="Do not hold to the failure that it printed.")] = False
    inverted: Annotated[bool, Option("--inverted", help="It exits non-zero instead, as for mlir-reduce.")] = False
    verify: Annotated[str | None, Option(metavar="LINE", help="Accepts only valid IR. By default, found.")] = None
    format: Annotated[str | None, Option(metavar="NAME", help="mlir, ttir, ttgir, ll, mir or text.")] = None
    module: Annotated[int | None, Option(metavar="N", help="Which module of a log: from 1, or -1 for the last.")] = None
    target: Annotated[str | None, Option(metavar="GPU", help="Triton: such as cuda:90 or hip:gfx942.")] = None
    stage: Annotated[str | None, Option(metavar="NAME", help="Triton: stop after this stage, such as llir.")] = None
    only_pass: Annotated[str | None, Option(metavar="NAME", help="Triton: run only this pass of that stage.")] = None
    option: Annotated[list[str] | None, Option(metavar="NAME=VALUE", help="Triton: such as num_stages=4.")] = None
    python: Annotated[str | None, Option(metavar="PATH", help="Triton: the Python that has it.")] = None
    good_python: Annotated[str | None, Option(metavar="PATH", help="Triton: one that must not show the bug.")] = None

    def input(self) -> bytes | Path:
        return sys.stdin.buffer.read() if str(self.file) == "-" else self.file

    def predicates(self) -> list[str]:
        if (self.any_failure or self.inverted) and not self.test:
            raise ReduceError(f"{'--inverted' if self.inverted else '--any-failure'} goes with --test")
        script = [f"script:{self.test}{',any-failure' * self.any_failure}{',inverted' * self.inverted}"]
        return [*(self.predicate or ()), *script * bool(self.test)] or ["crash"]

    def choices(self) -> Choices:
        triton = any((self.target, self.stage, self.only_pass, self.option, self.python, self.good_python))
        script_alone = self.test and not self.predicate
        _at_most_one({"a command": self.command, "--run": self.run, "--test": script_alone, "Triton's options": triton})
        _at_most_one({"--good": self.good, "--good-python": self.good_python})
        if any(os.path.realpath(word) == os.path.realpath(self.file) for word in self.command or () if word != "-"):
            raise ReduceError(f"the command names the input itself: write {{}} in place of {self.file}")
        choices: Choices = {"compiler": self.command or self.run, "good": self.good, "verifier": self.verify}
        if triton:
            options = dict(map(_triton_option, self.option or ()))
            choices["compiler"] = bad = reducer.Triton(
                self.target, self.stage, options, self.python, only_pass=self.only_pass
            )
            choices["good"] = replace(bad, python=self.good_python) if self.good_python else self.good
        return choices | {"format": self.format, "module": self.module}

    def at(self, each: str) -> Bug:
        """With this in the place of `{each}`, quoted in whatever a shell reads."""

        def line(text: str | None) -> str | None:
            return text and text.replace(EACH, shlex.quote(each))

        return replace(
            self,
            command=self.command and [word.replace(EACH, each) for word in self.command],
            predicate=self.predicate and [spec.replace(EACH, shlex.quote(each)) for spec in self.predicate],
            run=line(self.run),
            test=line(self.test),
            verify=line(self.verify),
            python=self.python and self.python.replace(EACH, each),
        )


def with_bug(command: Callable[..., None]) -> Callable[..., None]:
    """Give typer the fields of `Bug` in the place of the command's first parameter.

    A parameter `more_files` gets the files after the first, and `program` the user's command if there is no file.
    """
    shared = inspect.signature(Bug).parameters
    own = dict(list(inspect.signature(command).parameters.items())[1:])
    first = inspect.Parameter("context", inspect.Parameter.POSITIONAL_OR_KEYWORD, annotation=Context)
    parameters = [
        first,
        *shared.values(),
        *(each for name, each in own.items() if name not in ("more_files", "other_files", "program")),
    ]

    @wraps(command)
    def spread(context: Context, **values: Any) -> None:
        bug = Bug(**{each.name: values.pop(each.name) for each in fields(Bug)})
        words = bug.command or []
        # With no `--`, the command begins at the first word that is no file of IR.
        given = context.obj if context.obj is not None else list(dropwhile(_is_no_program, words))
        mistakes.check_command(given)
        more_files = words[: len(words) - len(given)]
        if len(given) > len(words):  # typer has taken its first word for the file
            mistakes.check_program(given, is_allowed="program" in own)
            command(replace(bug, command=None), program=given, **values)
        elif "more_files" in own:
            command(replace(bug, command=given or None), more_files=more_files, **values)
        elif more_files and "program" in own and mistakes.takes_several_files(bug.file, given):
            command(replace(bug, command=given or None), other_files=more_files, **values)
        else:
            mistakes.check_one_file(bug.file, more_files, takes_a_cache="program" in own)
            command(bug, **values)

    spread.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    spread.__annotations__ = {each.name: each.annotation for each in parameters}
    return spread


def _is_no_program(word: str) -> bool:
    return os.path.isdir(word) or (os.path.isfile(word) and not os.access(word, os.X_OK))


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
    except ValueError, SyntaxError:
        return name, text
