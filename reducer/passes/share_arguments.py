"""Use fewer arguments of one type."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Value
from reducer.rewrite import Edit, Rewriter


@dataclass(frozen=True)
class Share:
    old: Value
    new: Value

    def apply(self, rewriter: Rewriter) -> None:
        rewriter.replace(self.old, self.new)


def propose(module: Module) -> Iterator[Edit]:
    """Beyond two of a type, which keeps `a + b` readable."""
    for function in module.functions():
        by_type: dict[str | None, list[Value]] = {}
        for value in function.regions[0][0].arguments:
            alike = by_type.setdefault(value.type, [])
            if len(alike) >= 2 and module.format.values.replaceable(value):
                yield Share(value, alike[len(alike) % 2])
            alike.append(value)
