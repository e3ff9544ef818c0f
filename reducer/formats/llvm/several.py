"""Several modules of LLVM IR in one file, as LLVM's tests keep them for `split-file`. One is edited at a time."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from reducer.formats.llvm.format import Llvm, healthy
from reducer.ir import Module

_TITLE = re.compile(r"^(;--- \S+\.ll[ \t\r]*\n)", re.M)


def joined(modules: Mapping[str, str]) -> str:
    """Give the file for these modules, which go by their names."""
    return "\n".join(f";--- {name}\n{text.strip()}\n" for name, text in modules.items())


def holds_several(text: str) -> bool:
    return len(_TITLE.findall(text)) > 1


class SeveralModules(Llvm):
    suffixes = (".ll",)

    def __init__(self, turn: int = 0) -> None:
        self._turn, self.modules = turn, 1
        self._before = self._after = ""
        self._others: list[str] = []

    def read(self, text: str) -> Module:
        pieces = _TITLE.split(text)  # what precedes the first title, and then each title and its module
        if len(pieces) == 1:
            return super().read(text)
        self.modules = len(pieces) // 2
        place = 2 + 2 * (self._turn % self.modules)
        module = super().read(pieces[place])
        self._before, self._after = "".join(pieces[:place]) + module.header, "".join(pieces[place + 1 :])
        self._others = [pieces[other] for other in range(2, len(pieces), 2) if other != place]
        return replace(module, header="")

    def write(self, module: Module) -> str:
        text = super().write(module)
        if not module.neat:
            return self._before + text + self._after
        before = self._before if self._before[-1:] in "\n" else self._before + "\n"
        return before + text + ("\n" + self._after if self._after else "")

    def next_turn(self) -> SeveralModules:
        return SeveralModules(self._turn + 1)

    @cached_property
    def operations_aside(self) -> int:
        return sum(len(Llvm().read(text).ops()) for text in self._others)

    def outline(self, text: str) -> None:
        return None

    def healthy(self, text: str) -> str:
        titles = _TITLE.findall(text)
        return "".join(title + healthy(text).replace("@f(", f"@f{i}(") for i, title in enumerate(titles))
