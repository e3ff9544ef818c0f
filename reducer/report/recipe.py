"""How someone without irreduce runs the compiler on the result."""

import os
import re
import shlex
from pathlib import Path

from reducer.execution.workspace import Workspace
from reducer.predicates.case import Invocation
from reducer.predicates.predicate import Predicate
from reducer.toolchains import places
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.linker import SPLIT_FOLDER
from reducer.toolchains.triton import Triton
from reducer.toolchains.versions import versions_of

SCRIPT, GOOD, TRITON_SCRIPT, CARRIED = "script", "good", "compile.py", "files"
SPLIT_IN_LIT = "%t.split"
_FOLDERS = re.compile(r"""(?<![\w.%/<}!])(?!/dev/)(?:~|\.{1,2})?/(?:[^\s/:'"()<>]+/)+""")
_OF_LINKS = r"split-file|llvm-as|llvm-link|ld\.lld"
_RELEASE = re.compile(
    rf"(?<![\w=/-])((?:[\w-]+-)?opt|llc|lli|clang|mlir-runner|iree-compile|{_OF_LINKS})-[\d.]+(?=\s|$)"
)
_TOOLS_FOLDER = re.compile(r"(?<![\w%.])/[^\s']+/(?=(?:[\w-]+-)?opt\b|llc\b|lli\b|clang\b|mlir-\w|iree-\w)")
_RUNNER = re.compile(r"\b(lli|mlir-runner)-\d+\b")
_NOT_ALONE = re.compile(r"\$0|\$\{0|BASH_SOURCE|__file__")
_SECRET = re.compile("TOKEN|SECRET|PASSW|KEY|CREDENTIAL|AUTH|LICENSE", re.I)
_PATH = re.compile(r"(?<![\w%./+-])[\w./+-]+")


def without_paths(text: str) -> str:
    """Only the last part of each absolute path."""
    for folder in (os.getcwd(), str(Path.home())):  # which may have spaces
        text = text.replace(folder + "/", "/_/") if folder != "/" else text
    return _FOLDERS.sub("", text)


def without_own_paths(text: str) -> str:
    """For a script or a command, in which `/a/b/` may as well be a pattern."""
    return _FOLDERS.sub(lambda found: "" if os.path.isdir(os.path.expanduser(found[0])) else found[0], text)


def _unquoted_place(word: re.Match[str]) -> str:
    return "{}".join(shlex.quote(part) if part else "" for part in word.groups())


def tools_in(line: str) -> dict[str, str]:
    """For each tool of a line, by the name that a test suite has for it: the program."""
    words = (word for word in re.findall(r"[\w./+-]+", line) if not word.startswith("-"))
    named = {_RELEASE.sub(r"\1", Path(word).name): word for word in words}
    return {
        name: word
        for name, word in named.items()
        if name != word and (places.is_compiler(name) or re.fullmatch(_OF_LINKS, name))
    }


class Recipe:
    """Commands in lit's notation: `%s` is the file, `%S` its folder, `%t` a scratch name, and `%%` a percent sign."""

    def __init__(
        self, invocation: Invocation, workspace: Workspace, predicate: Predicate, variables: dict[str, str]
    ) -> None:
        self.predicate, self._workspace = predicate, workspace
        self.secrets = [
            name for name in variables if _SECRET.search(name)
        ]  # which the bug needs, and no report may hold
        self.variables = {name: value for name, value in variables.items() if name not in self.secrets}
        self.exports = [f"export {shlex.quote(f'{name}={value}')}" for name, value in self.variables.items()]
        self.compiler, self.good = predicate.command if predicate.is_script else invocation.compiler, invocation.good
        self.files = {name: text.encode(errors="surrogateescape") for name, text in predicate.files().items()}
        self.left_behind: list[Path] = []  # named files that are too large to come along, or are programs
        self._moved: dict[Path, str] = {}  # the files that come along, and how a line names them
        script = [predicate.script] if predicate.is_script else []
        text = "\n".join([*script, *(str(each) for each in (self.compiler, self.good) if isinstance(each, Command))])
        naming = workspace._replace(script=text)
        written = naming.written_files()
        named = {path: data for path, data in naming.named_files().items() if path not in written}
        # What is named by a relative path comes along even from a parent folder, so the copies start that high up.
        self._relative = set(naming.relative_paths()) & named.keys()
        self._top = Path(os.path.commonpath([workspace.cwd, *self._relative]))
        self._carry(named)

    def _carry(self, named: dict[Path, bytes]) -> None:
        cwd, predicate = self._workspace.cwd, self.predicate
        if predicate.is_script and predicate.command and not _NOT_ALONE.search(predicate.script):
            script = next(Path(word) for word in predicate.command.words() if os.path.isabs(word))
            if script in named:
                self.files[SCRIPT], self._moved[script] = named.pop(script), f"%S/{SCRIPT}"
        in_commands = {self._path(word) for each in (self.compiler, self.good) for word in _PATH.findall(str(each))}
        for path, data in named.items():
            is_tool = places.is_compiler(path.name) and not path.is_relative_to(cwd)
            if path in self._relative or (not is_tool and (path.is_relative_to(cwd) or path in in_commands)):
                place = path if path.is_relative_to(cwd) or path in self._relative else cwd / path.name
                self.files[f"{CARRIED}/{place.relative_to(self._top)}"] = data
                self._moved[path] = shlex.quote(f"./{os.path.relpath(place, cwd)}").replace("%", "%%")

    def _path(self, word: str) -> Path:
        return Path(os.path.normpath(self._workspace.cwd / word))

    def setting_up(self) -> list[str]:
        return [*(line.replace("%", "%%") for line in self.exports), *self._entering_a_folder()]

    def _entering_a_folder(self) -> list[str]:
        """Give the lines that go to a scratch folder with the files that the command expects there."""
        name = self._workspace.alias
        carries = any(each.startswith(f"{CARRIED}/") for each in self.files)
        by_name = self.predicate.is_script and name in self.predicate.script
        if not (carries or by_name):
            return []
        lines = [f"rm -rf %t.dir && {f'cp -r %S/{CARRIED}' if carries else 'mkdir'} %t.dir && cd %t.dir"]
        if self._top != self._workspace.cwd:
            inner = shlex.quote(f"./{self._workspace.cwd.relative_to(self._top)}").replace("%", "%%")
            lines.append(f"mkdir -p {inner} && cd {inner}")
        return [*lines, f"cp %s {shlex.quote('./' + name).replace('%', '%%')}"] if by_name else lines

    def line(self, compiler: Compiler | None, portable: bool) -> str | None:
        """A portable one has no folder of this machine."""
        if isinstance(compiler, Triton):
            return f"{'python3' if portable else shlex.quote(compiler.interpreter)} %S/{TRITON_SCRIPT} %s"
        if not isinstance(compiler, Command):
            return None
        if words := compiler.words():
            writes_beside = places.LLC.fullmatch(Path(words[0]).name) and not any(w.startswith("-o") for w in words)
            compiler = Command([*words, *["-o", "-"] * bool(writes_beside)])
        # A limit is put before the line, and so would hold for only the first of several steps.
        has_steps = SPLIT_FOLDER in str(compiler) and not (self.predicate.limit or self.predicate.memory)
        stages = re.split(r" && " if has_steps else r" \| (?=\S)", str(compiler))
        if "\n" in str(compiler) or not all(Command(stage).words() for stage in stages):
            return self._in_a_file(compiler, GOOD if compiler == self.good else SCRIPT)
        # Inside a quoted word such as '--in={}', the file's place has to be outside the quotes.
        spelled = re.sub(r"'([^'\s]*)\{\}([^'\s]*)'", _unquoted_place, str(compiler))
        spelled = re.sub(r"(^|\| )(?=\w+=)", r"\1env ", spelled)  # lit's shell has no assignments
        line = Command(self._relocated(spelled.replace("%", "%%").replace(SPLIT_FOLDER, SPLIT_IN_LIT))).spelled("%s")
        line = line if "{}" in str(compiler) else re.sub(r"^(?:env (?:\w+=\S* )+)?\S+", r"\g<0> < %s", line)
        return _TOOLS_FOLDER.sub("", line) if portable else line

    def _relocated(self, line: str) -> str:
        for path, name in self._moved.items():  # these may have any letters
            line = line.replace(shlex.quote(str(path)).replace("%", "%%"), name)

        def moved(word: re.Match[str]) -> str:
            path = self._path(word[0])
            if path in self._moved or not os.path.isfile(path):
                return self._moved.get(path, word[0])
            if word.start() and path not in self.left_behind:
                self.left_behind.append(path)
            return shlex.quote(str(path)).replace("%", "%%") if word.start() or "/" in word[0] else word[0]

        return _PATH.sub(moved, line)

    def _in_a_file(self, command: Command, name: str) -> str:
        """For more shell than lit's own understands."""
        body = command.spelled('"$file"')
        script = f'#!/bin/bash\nset -o pipefail\nexport file=$1\nexec < "$file"\n{body}\n'
        self.files[name] = script.encode(errors="surrogateescape")
        return f"%S/{name} %s"

    def assertion(self, portable: bool, under_good: bool = False) -> list[str]:
        """Lines that pass once the bug is fixed. A portable one names its tools as a test suite does."""
        compiler, good = (self.line(each, portable) for each in (self.compiler, self.good))
        if not (tested := good if under_good else compiler):
            return []
        lines = self.predicate.assertion(_RELEASE.sub(r"\1", tested) if portable else tested, good)
        return [_RUNNER.sub(r"\1", _TOOLS_FOLDER.sub("", line)) for line in lines] if portable else lines

    def tools(self, compiler: Compiler | None) -> dict[str, str]:
        """What the portable names have to run, for a test of this compiler."""
        if isinstance(compiler, Triton):
            return {"python3": compiler.interpreter}
        runners = {found[1]: found[0] for found in _RUNNER.finditer(" ".join(self.assertion(portable=False)))}
        return runners | tools_in(self.line(compiler, portable=False) or "")

    def differ_in_release_alone(self) -> bool:
        """Whether the good compiler takes the same arguments, so that one test can run either."""
        bad, good = (_RELEASE.sub(r"\1", self.line(each, portable=True) or "") for each in (self.compiler, self.good))
        return bad == good

    def versions(self, compiler: Compiler | None, with_host: bool = False) -> list[str]:
        is_script = self.predicate.is_script and compiler == self.compiler
        return versions_of(self.predicate.script if is_script else compiler, with_host)
