"""Drop bodies, initializers and module settings; shorten symbols' names; make module-wide substitutions."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from reducer.ir import Module, Role, Value
from reducer.ir.format import Simpler
from reducer.passes.attributes import whole
from reducer.passes.operations import Drop
from reducer.rewrite import Edit, Rewriter
from reducer.rewrite.rewriter import ENTRY_POINT

_LONG_NAME = 12


@dataclass(frozen=True)
class Strip:
    everything: bool

    def apply(self, rewriter: Rewriter) -> None:
        rewriter.format.strip(rewriter.module, self.everything)


@dataclass(frozen=True)
class Substitute:
    """In all text: forms, symbols, types and literals."""

    change: Simpler

    def apply(self, rewriter: Rewriter) -> None:
        pattern = whole(self.change.old)

        def changed(text: str) -> str:
            return pattern.sub(lambda _: self.change.new, text)

        ops = rewriter.module.walk()
        values = {}
        for value in {value for op in ops for value in op.results + op.inputs}:
            name, type_ = (
                changed(value.name) if value.literal else value.name,
                value.type and changed(value.type),
            )
            if (name, type_) != (value.name, value.type):
                values[value] = Value(name, type_, value.literal)
        taken = any(op.symbol == self.change.new and op.role & Role.ALIAS for op in ops)
        for op in ops:
            if taken and op.symbol == self.change.old:
                rewriter.drop([op.id])
                continue
            op.form, op.symbol = changed(op.form), op.symbol and changed(op.symbol)
            op.rename(values)


def drop(module: Module) -> Iterator[Edit]:
    functions = module.functions()
    for op in module.declarations():
        if op.role & (Role.SYMBOL | Role.SETTING | Role.ALIAS) and [op] != functions:
            yield Drop(frozenset([op.id]))


def substitute(module: Module) -> Iterator[Edit]:
    symbols = [op for op in module.declarations() if op.role & Role.SYMBOL and op.symbol]
    taken = {op.symbol for op in symbols}
    short = (name for i in count() if (name := f"@{'fgh'[i % 3]}{i // 3 or ''}") not in taken)
    for op in symbols:
        name = op.symbol or ""
        if len(name) > _LONG_NAME and name != ENTRY_POINT and module.format.can_rename(op):
            yield Substitute(Simpler(name, next(short)))
    yield from map(Substitute, dict.fromkeys(module.format.substitutions(module)))
