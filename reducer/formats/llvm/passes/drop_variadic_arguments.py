"""Drop the variable arguments of calls such as `printf`, each with its part of the format."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from reducer.formats.llvm import syntax
from reducer.ir import Module, Op, Role
from reducer.rewrite import Edit, Orphans, Rewriter
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND

_STRING = re.compile(r'\[\d+ x i8\] c"([^"]*)"')
_PIECE = re.compile(r"(?:[^%]|%%)*%[-+ #0-9.]*[hljztL]*[a-zA-Z]")  # a conversion, and the words that lead up to it
_BYTE = re.compile(r"\\[0-9A-Fa-f]{2}|\\\\|[^\\]")


@dataclass(frozen=True)
class KeepArguments:
    """It acts on all the calls that share a format."""

    calls: tuple[int, ...]
    format: int | None
    count: int  # of the variable arguments
    kept: tuple[int, ...]

    @property
    def subject(self) -> tuple[int, ...]:
        return self.calls

    def apply(self, rewriter: Rewriter) -> None:
        calls = list(filter(None, map(rewriter.find, self.calls)))
        if not calls or any(_count(call) != self.count for call in calls):
            return
        for call in calls:
            first = len(call.operands) - self.count
            positions = {first + i for i in range(self.count) if i not in self.kept}
            rewriter.release((call.operands[i] for i in positions), Orphans.REMOVE)
            rewriter.format.signatures.drop_operands(call, positions)
        if self.format is not None and (string := rewriter.find(self.format)):
            string.form = _STRING.sub(self._shortened, string.form, count=1)

    def _shortened(self, string: re.Match[str]) -> str:
        pieces = _PIECE.findall(string[1])
        text = "".join(pieces[i] for i in self.kept) + string[1].removeprefix("".join(pieces))
        text = text if 0 in self.kept else text.lstrip(", ")
        return f'[{len(_BYTE.findall(text))} x i8] c"{text}"'


def _count(call: Op) -> int:
    """Count the variable arguments of a direct call."""
    if not call.role & Role.CALL or not call.symbol or call.role & (Role.INTRINSIC | Role.FIXED):
        return 0
    parts = syntax.signature(call.form)
    declared = trees.items(parts.spelled[0].children) if parts.spelled else []
    is_plain = [item[-1].text for item in parts.arguments] == [OPERAND] * len(call.operands)
    return len(call.operands) - len(declared) + 1 if is_plain and declared and declared[-1][0].text == "..." else 0


def _format_of(call: Op, strings: dict[str | None, Op]) -> Op | None:
    """It is the last fixed argument, and has one conversion for each of the others."""
    count = _count(call)
    op = strings.get(call.operands[-count - 1].name) if count < len(call.operands) else None
    string = _STRING.search(op.form) if op else None
    return op if string and len(_PIECE.findall(string[1])) == count else None


def propose(module: Module) -> Iterator[Edit]:
    strings = {op.symbol: op for op in module.body.ops if op.role & Role.DATA}
    sharing: dict[Op, list[Op]] = defaultdict(list)
    for call in filter(_count, module.index.ops.values()):
        sharing[_format_of(call, strings) or call].append(call)
    for shared, calls in sharing.items():
        identities, every = tuple(call.id for call in calls), range(_count(calls[0]))
        format_ = shared.id if shared.role & Role.DATA else None
        choices = [(), *((i,) for i in every), *(tuple(j for j in every if j != i) for i in every)]
        for kept in dict.fromkeys(choices):
            if len(kept) < len(every):
                yield KeepArguments(identities, format_, len(every), kept)
