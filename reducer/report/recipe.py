"""How someone without irreduce runs the compiler on the result."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from reducer.input.job import Job
from reducer.predicates.predicate import Predicate
from reducer.toolchains import discovery, places
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.triton import Triton

SCRIPT, GOOD, TRITON_SCRIPT = "script", "good", "compile.py"
_FOLDERS = re.compile(r"""(?<![\w.%/<}!])(?!/dev/)(?:~|\.{1,2})?/(?:[^\s/:'"()<>]+/)+""")
_RELEASE = re.compile(r"(?<![\w=-])((?:[\w-]+-)?opt|llc|lli|clang|mlir-runner)-\d+(?=\s|$)")
_RUNNERS_FOLDER = re.compile(r"(?<![\w%])/[^\s']+/(?=lli\b|mlir-\w)")
_NOT_ALONE = re.compile(r"\$0|\$\{0|BASH_SOURCE|__file__|\./")


def without_paths(text: str) -> str:
    """Only the last part of each absolute path."""
    for folder in (os.getcwd(), str(Path.home())):  # which may have spaces
        text = text.replace(folder + "/", "/_/") if folder != "/" else text
    return _FOLDERS.sub("", text)


class Recipe:
    """Commands in lit's notation: `%s` is the file, `%S` its folder, and `%%` a percent sign."""

    def __init__(self, job: Job, predicate: Predicate) -> None:
        self.job, self.predicate = job, predicate
        self.compiler = predicate.command if predicate.is_script else job.harness.compiler
        self.script: Path | None = None  # that is copied into the report
        if predicate.is_script and predicate.command and not _NOT_ALONE.search(predicate.script):
            self.script = next(Path(word) for word in predicate.command.words() if os.path.isabs(word))
        self.files: dict[str, bytes] = {SCRIPT: self.script.read_bytes()} if self.script else {}

    def line(self, compiler: Compiler | None, portable: bool) -> str | None:
        if isinstance(compiler, Triton):
            return f"{'python3' if portable else shlex.quote(compiler.python or sys.executable)} %S/{TRITON_SCRIPT} %s"
        if not isinstance(compiler, Command):
            return None
        if words := compiler.words():
            words[0] = os.path.abspath(words[0]) if "/" in words[0] else words[0]
            writes_beside = places.LLC.fullmatch(Path(words[0]).name) and not any(w.startswith("-o") for w in words)
            compiler = Command([*words, *["-o", "-"] * bool(writes_beside)])
        if "\n" in str(compiler) or not all(Command(stage).words() for stage in re.split(r" \| (?=\S)", str(compiler))):
            return self._in_a_file(compiler)
        line = Command(str(compiler).replace("%", "%%")).spelled("%s")
        if self.script:
            line = line.replace(shlex.quote(str(self.script)).replace("%", "%%"), f"%S/{SCRIPT}")
        line = line if "{}" in str(compiler) else re.sub(r"^\S+", r"\g<0> < %s", line)
        return without_paths(line) if portable else line

    def _in_a_file(self, command: Command) -> str:
        """For more shell than lit's own understands."""
        name = GOOD if command == self.job.harness.good else SCRIPT
        body = command.spelled('"$file"')
        self.files[name] = f'#!/bin/bash\nset -o pipefail\nexport file=$1\nexec < "$file"\n{body}\n'.encode(
            errors="surrogateescape"
        )
        return f"%S/{name} %s"

    def assertion(self, portable: bool) -> list[str]:
        """Lines that pass once the bug is fixed. A portable one names its tools as a test suite does."""
        compiler, good = (self.line(each, portable) for each in (self.compiler, self.job.harness.good))
        if not compiler:
            return []
        lines = self.predicate.assertion(_RELEASE.sub(r"\1", compiler) if portable else compiler, good)
        return [_RUNNERS_FOLDER.sub("", line) for line in lines] if portable else lines

    def versions(self) -> list[str]:
        if isinstance(self.compiler, Triton):
            ask = "from importlib.metadata import version; print('Triton version', version('triton'))"
            commands = [[self.compiler.python or sys.executable, "-c", ask]]
        else:
            text = self.predicate.script if self.predicate.is_script else str(self.compiler)
            commands = [[tool, "--version"] for tool in discovery.compilers(text)]
        said = (subprocess.run(each, stdin=subprocess.DEVNULL, capture_output=True, text=True) for each in commands)
        return list(dict.fromkeys(line.strip() for run in said for line in re.findall(r".*version \d.*", run.stdout)))
