"""From a link to the fewest modules that show its bug: as one module if that will do, and else as one file."""

import os
import re
import shlex
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from reducer.engine.descent import Descent, Innocent
from reducer.errors import NotInteresting, ReduceError
from reducer.formats.llvm import several, summary
from reducer.input.job import Job
from reducer.oracle.halving import sift
from reducer.toolchains import binary, linker
from reducer.toolchains.command import Command
from reducer.toolchains.linker import SPLIT_FOLDER, Argument, Link, Module

_OF_OTHER_SYSTEMS = re.compile(r"(?:ld64\.lld|lld-link)(?:-\d+)?")


def from_link(descent: Descent, command: Command) -> Job:
    if _OF_OTHER_SYSTEMS.fullmatch(name := Path(command.words()[0]).name):
        raise Innocent(f"{name} takes other arguments than a linker of ELF, and irreduce does not know them")
    scratch = descent.scratch / f"link-{len(os.listdir(descent.scratch))}"
    scratch.mkdir()
    link = Link.of(command, scratch)
    descent.learn_from(link.command(scratch / "arguments"))
    if not link.modules:
        raise Innocent(f"{link.program} is given no bitcode, so there is no IR: was the program compiled with -flto?")
    search = _LinkSearch(descent, link, scratch)
    search.drop_modules()
    if found := search.under_opt_or_llc():
        return found
    if not (found := search.under_the_linker()):
        raise NotInteresting(f"the modules do not show the bug once they have been text: {descent.why_not}")
    return replace(found, source=replace(found.source, is_linked=True))


class _LinkSearch:
    def __init__(self, descent: Descent, link: Link, scratch: Path) -> None:
        self._descent, self._link, self._scratch = descent, link, scratch

    def _shows(self, link: Link) -> bool:
        return self._descent.resembles(self._descent.under(link.command(self._scratch / "arguments")))

    def _drop(self, parts: Sequence[Argument | Module]) -> None:
        link = self._link
        self._link = link.without(
            sift(dict.fromkeys(parts), lambda gone: self._has_modules_that_show(link.without(gone)))
        )

    def _has_modules_that_show(self, link: Link) -> bool:
        return bool(link.modules) and self._shows(link)

    def drop_modules(self) -> None:
        """Those that are left are copied, since the linker writes what it saves beside them."""
        before = len(self._link.modules)
        self._link = next(filter(self._shows, self._link.plainer()), self._link)
        self._drop(self._link.modules)
        modules = self._link.modules
        names = self._descent.made_from = ", ".join(module.path.name for module in modules)
        if before > len(modules):
            self._descent.say(f"of the {before:,} modules in the link, the bug needs {names}")
        (folder := self._scratch / "needed").mkdir()
        copies: list[Path] = []
        for module in modules:
            stem = re.sub(r"\W", "_", module.path.name.partition(".")[0]) or "module"
            stem += f"_{len(copies)}" * any(copy.stem == stem for copy in copies)
            copies.append(Path(shutil.copyfile(module.path, folder / (stem + module.path.suffix))))
        self._link = self._link.moved(copies)

    @property
    def _name(self) -> str:
        return self._link.modules[0].path.name if len(self._link.modules) == 1 else "linked"

    def under_opt_or_llc(self) -> Job | None:
        """A bug of LTO's optimizer or code generator needs only the module that the linker gives to these."""
        link, folder = self._link, self._scratch / "needed"
        if link.only_merges:
            return None
        saving = link.command(self._scratch / "arguments", "-plugin-opt=save-temps", output=str(folder / "all modules"))
        self._descent.run(saving, "")
        backend = link.backend()
        for bitcode, pipelines in linker.saved_modules(folder):
            text = summary.removed(self._text(bitcode))
            if text and (found := self._descent.first_to_show(self._name, text, backend.commands(pipelines))):
                return found
        return None

    def under_the_linker(self) -> Job | None:
        self._drop(self._link.arguments)
        words = shlex.split(self._link.line(self._files(".o")))
        if temporary := [word for word in words if str(self._descent.scratch) in word]:
            raise NotInteresting(
                f"the bug needs {Path(temporary[0]).name} too, which is not bitcode. Unpack what holds it, and give "
                "irreduce the bitcode files, with that one in the command"
            )
        texts = [self._text(module.path) for module in self._link.modules]
        if not all(texts):
            raise ReduceError(self._descent.why_not)
        summaries = list(map(summary.is_in, texts))
        texts = list(map(summary.removed, texts))
        if alone := texts[0] if len(texts) == 1 else self._merged():
            link = self._link.moved([self._link.modules[0].path])
            if found := self._descent.first_to_show(self._name, alone, self._of_one(link, any(summaries))):
                return found
        modules = dict(zip(self._files(".ll"), texts, strict=True))
        return self._descent.first_to_show(self._name, several.joined(modules), self._of_several(summaries))

    def _merged(self) -> str:
        if self._link.only_merges:
            return ""
        paths = [str(module.path) for module in self._link.modules]
        run = self._descent.run(Command([self._tool("llvm-link"), "-S", *paths]), "", self._descent.source)
        return run.stdout if run.ok else ""

    def _files(self, suffix: str) -> list[str]:
        return [module.path.stem + suffix for module in self._link.modules]

    def _of_one(self, link: Link, has_summary: bool) -> Iterator[Command]:
        if link.only_merges:
            yield Command(link.line(["{}"]))
        for summarizes in dict.fromkeys([False, has_summary]):
            yield Command(f"{self._assembler(summarizes)} {{}} -o - | {link.line(['/dev/stdin'])}")

    def _of_several(self, summaries: list[bool]) -> Iterator[Command]:
        """The plainest comes first. Some of what a linker does, it does only to bitcode."""
        texts, objects = ([f"{SPLIT_FOLDER}/{name}" for name in self._files(suffix)] for suffix in (".ll", ".bc"))
        if self._link.only_merges:
            yield Command(" && ".join([self._splitter(), self._link.line(texts)]))
        for summarized in [[False] * len(texts), *[summaries] * any(summaries)]:
            steps = [
                f"{self._assembler(s)} {text} -o {bc}" for s, text, bc in zip(summarized, texts, objects, strict=True)
            ]
            yield Command(" && ".join([self._splitter(), *steps, self._link.line(objects)]))

    def _splitter(self) -> str:
        """Not every distribution of LLVM has the tools of its tests."""
        if tool := self._link.tool("split-file"):
            return f"{shlex.quote(tool)} {{}} {SPLIT_FOLDER}"
        splitting = f'/^;--- / {{ part = "{SPLIT_FOLDER}/" $2 }} part {{ print > part }}'
        return f"mkdir -p {SPLIT_FOLDER} && awk {shlex.quote(splitting)} {{}}"

    def _assembler(self, summarizes: bool) -> str:
        return shlex.join([self._tool("opt"), binary.SUMMARIZING] if summarizes else [self._tool("llvm-as")])

    def _text(self, module: Path) -> str:
        if module.suffix == ".ll":
            return module.read_text(errors="surrogateescape")
        return self._descent.disassembled(module, self._tool("llvm-dis"))

    def _tool(self, name: str) -> str:
        if not (tool := self._link.tool(name)):
            raise ReduceError(f"{name} is not beside {self._link.program} or on PATH: install LLVM's tools")
        return tool
