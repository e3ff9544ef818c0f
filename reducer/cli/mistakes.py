"""Mistakes on the command line that would otherwise end in a puzzling message, or a wrong run."""

import os
import shlex
import shutil
from pathlib import Path

from reducer import plugins
from reducer.errors import ReduceError
from reducer.toolchains import places

_SHELL_SIGNS = ("|", "||", "&&", ";", ">", "2>", "2>&1", "<")
# No compiler has these. Others, such as -o, -p and --target, may well be the compiler's own.
_OWN_OPTIONS = (
    "--predicate", "--isolate-pass", "--good", "--good-python", "--report", "--jobs", "--max-seconds", "--max-calls",
    "--fresh", "--skip-pass", "--add-pass", "--only-pass", "--any-failure", "--scheduler", "--sort-only", "--json",
)  # fmt: skip
_COMPILERS = ("opt", "llc", "clang", "compile")  # in a tool's name; a script of the user's may take any option


def check_command(command: list[str]) -> None:
    """The words after `--`."""
    if sign := next((word for word in command if word in _SHELL_SIGNS), None):
        raise ReduceError(f"what follows -- is not run by a shell, so {sign} does nothing: use --run 'A {{}} {sign} B'")
    if not command or not any(part in os.path.basename(command[0]) for part in _COMPILERS):
        return
    for word, following in zip(command, [*command[1:], ""], strict=True):
        names_predicate = word == "-p" and following.partition(":")[0] in plugins.registered(plugins.PREDICATES)
        is_jobs = word == "-j" and following.isdigit()
        if word.partition("=")[0] in _OWN_OPTIONS or names_predicate or is_jobs:
            raise ReduceError(f"{word} is an option of irreduce, but all that follows -- goes to {command[0]}: move it")


def check_program(command: list[str], is_allowed: bool) -> None:
    """Check the words after `--` where no file comes before it."""
    if not is_allowed or any("{}" in word for word in command):
        raise ReduceError("the file is missing: it goes before --")


def takes_several_files(first: Path, command: list[str]) -> bool:
    """They are the inputs of a link, or a compilation database and the sources to try."""
    name = os.path.basename(command[0]) if command else ""
    is_driver = (places.CLANG.fullmatch(name) or name in ("cc", "c++")) and not {"-c", "-S"} & {*command}
    return first.suffix == ".json" or bool(is_driver or places.LINKER.fullmatch(name))


def check_one_file(first: Path, extra: list[str], takes_a_cache: bool) -> None:
    """`extra` are the further words before any `--`."""
    if extra and not os.path.exists(first) and shutil.which(first):
        raise ReduceError(f"{first} is a program, and no file: put -- before your command")
    if extra and not all(map(os.path.exists, extra)):
        raise ReduceError(f"{shlex.join(extra)} is no option and no file: the compiler's whole command goes after --")
    if (os.path.isdir(first) and not takes_a_cache) or extra:
        what = "that is a folder" if os.path.isdir(first) else f"it was given {len(extra) + 1}"
        raise ReduceError(f"this command takes one file, and {what}. For many: irreduce triage FILES... -- COMMAND")
