"""Replace numbers by 0 or 1, and long vectors by splats."""

from collections.abc import Iterator

from reducer.ir import Module
from reducer.passes.abstract_constants import ReplaceLiteral, literals_of
from reducer.rewrite import Edit


def propose(module: Module) -> Iterator[Edit]:
    """Where there are several for one literal, the first that is made stands."""
    for op, value in literals_of(module):
        for simpler in module.format.values.simpler_literals(value):
            yield ReplaceLiteral(op.id, value, simpler)
