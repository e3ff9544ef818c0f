"""Use fewer arguments of one type."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Value
from reducer.rewrite import Edit, Rewriter


@dataclass(frozen=True)
class Share:
    old: Value
    new: Value
    kind: int  # which of its two choices this is

    def apply(self, rewriter: Rewriter) -> None:
        if self.kind == 0 or self.old not in rewriter.replaced:
            rewriter.replace(self.old, self.new)


def propose(module: Module) -> Iterator[Edit]:
    """Beyond two of a type, which keeps `a + b` readable."""
    shares = []
    for function in module.functions():
        by_type: dict[str | None, list[Value]] = {}
        for value in function.regions[0][0].arguments:
            alike = by_type.setdefault(value.type, [])
            if len(alike) >= 2 and module.format.values.replaceable(value):
                shares += [Share(value, alike[(len(alike) + choice) % 2], choice) for choice in (0, 1)]
            alike.append(value)
    return iter(sorted(shares, key=lambda share: share.kind))
