"""Spell a compiler and its predicates as irreduce's own options."""

import shlex

from reducer.toolchains.command import Command
from reducer.toolchains.triton import Triton


def command_line(words: list[str], predicates: list[str], compiler: object) -> str:
    """A whole command, to paste."""
    words = ["irreduce", *words, *(word for spec in predicates for word in ("-p", spec))]
    if isinstance(compiler, Triton):
        variables = [f"{name}={value}" for name, value in compiler.environment.items()]
        words = [*(["env", *variables] if variables else []), *words, *compiler.arguments()]
    elif isinstance(compiler, Command):
        words += ["--run", compiler.line] if isinstance(compiler.line, str) else ["--", *compiler.line]
    return " ".join(word if word == "{}" else shlex.quote(word) for word in words)
