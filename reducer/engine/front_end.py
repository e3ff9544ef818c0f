"""From source, objects or a build's commands to the IR, and the plainest tool, that show the same bug."""

import os
import tempfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from reducer.engine.descent import Descent, Innocent, OrdinaryError
from reducer.engine.from_clang import from_cc1, from_clang
from reducer.engine.from_link import from_link
from reducer.engine.from_rustc import from_rustc
from reducer.errors import NotInteresting, ReduceError
from reducer.formats import FAMILIES
from reducer.input.job import Job
from reducer.input.source import Source
from reducer.oracle.oracle import Oracle
from reducer.toolchains import clang, flags, lld_reproducers, places, response_files
from reducer.toolchains.command import Command, find_program
from reducer.toolchains.demangling import with_rust_names

_CACHES = ("ccache", "sccache", "distcc", "icecc")
_MOST_WORDS_SHOWN = 100  # of a command, in a report


def to_ir(job: Job, oracle: Oracle, say: Callable[[str], None]) -> Job:
    source, reasons = job.source, []
    for command in source.commands or [None]:
        with tempfile.TemporaryDirectory(prefix="irreduce-") as scratch:
            try:
                found = _descend(Descent(job, oracle, Path(scratch), say), command)
            except Innocent as reason:
                reasons.append(reason)
                continue
        say(f"the bug shows on the IR of {found.source.made_from}, under: {found.harness.compiler}")
        return found
    raise NotInteresting(with_rust_names(_why_none(source, reasons)))


def _why_none(source: Source, reasons: list[Innocent]) -> str:
    if not source.commands:
        return f"{source.path} is not interesting: {reasons[0]}"
    if error := next((reason for reason in reasons if isinstance(reason, OrdinaryError)), None):
        return (
            f"the build fails on an ordinary error, and no compiler has crashed: {error}\n"
            "If that error is the bug, state it with -p crash:REGEX"
        )
    if len(reasons) == 1:
        return f"run by itself, this does not show the bug: {source.commands[0]}\nThere, {reasons[0]}"
    return f"none of the {len(reasons)} commands shows the bug when it is run by itself. In the first, {reasons[0]}"


def _descend(descent: Descent, command: Command | None) -> Job:
    source = descent.source
    if not command and source.path.suffix == clang.REPRODUCER:
        return from_cc1(descent, clang.from_reproducer(source.path, source.text))
    if source.is_tar:
        compiler = descent.job.harness.compiler
        return from_link(descent, lld_reproducers.unpacked(source.path, compiler, descent.scratch / "tar"))
    words = (command := command or _users_command(descent.job)).words()
    words = response_files.expanded(words[Path(words[0]).name in _CACHES :] or words, command.folder or Path.cwd())
    command = replace(command, line=words)
    if source.commands and len(words) < _MOST_WORDS_SHOWN:
        descent.made_by = str(command)
    names = Path(words[0]).name, os.path.basename(os.path.realpath(find_program(words[0]) or ""))
    for tool, route in _ROUTES:
        if any(map(tool.fullmatch, names)):
            return route(descent, command)
    return from_clang(descent, command)  # which goes by many names, such as `cc` and `hipcc`


def _users_command(job: Job) -> Command:
    """The files go by their own paths, so that what they include is found."""
    source, compiler = job.source, job.harness.compiler
    if not isinstance(compiler, Command) or not (words := compiler.words()):
        raise ReduceError(
            f"{source.path} is not IR: put one plain command of clang, rustc or a linker after --, with {{}} for it"
        )
    if not any("{}" in word for word in words):
        raise ReduceError(f"the command does not name {source.path}: is there a {{}} for the file?")
    files = [str(file.absolute()) for file in source.files or [source.path]]
    spelled = ([word.replace("{}", file) for file in files] if "{}" in word else [word] for word in words)
    return replace(compiler, line=[word for each in spelled for word in each])


def _from_ir_tool(descent: Descent, command: Command) -> Job:
    """A build may run `opt` or the like itself, on a file that is IR already."""
    words = flags.without(command.words(), "o")
    descent.learn_from(replace(command, line=[*words, "-o", os.devnull]))
    paths = {word: (command.folder or Path()) / word for word in words[1:]}
    if not (name := next((word for word in reversed(paths) if os.path.isfile(paths[word])), None)):
        raise NotInteresting(f"this reads its IR from a pipe. Save that to a file, and give that: {command}")
    source = Source.read(paths[name], str(command))
    alone = Command([*("{}" if word == name else word for word in words), "-o", "-"])
    suffix = FAMILIES[source.suffix] if source.binary else source.suffix
    if not (found := descent.first_to_show(paths[name].name, source.text, [alone], suffix)):
        raise NotInteresting(f"{name} does not show the bug outside the build: {descent.why_not}")
    return found


_ROUTES = (
    (places.RUSTC, from_rustc),
    (places.LINKER, from_link),
    *((tool, _from_ir_tool) for tool in (places.OPT, places.LLC, places.MLIR_OPT, places.IREE_COMPILE)),
)
