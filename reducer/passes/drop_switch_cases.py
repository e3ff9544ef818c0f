"""Drop a switch's cases."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Edge, Module, Role
from reducer.passes.fold_branches import branches_of
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class DropCase:
    switch: int
    edge: Edge
    nth: int  # among the cases that have this very edge

    def apply(self, rewriter: Rewriter) -> None:
        switch = rewriter.find(self.switch)
        alike = [i for i, edge in enumerate(switch.edges if switch else ()) if i and edge == self.edge]
        if switch and self.nth < len(alike):
            position = alike[self.nth]
            rewriter.format.control.drop_case(switch, position)
            switch.edges = switch.edges[:position] + switch.edges[position + 1 :]
            rewriter.release([self.edge.label, *self.edge.values], Orphans.REMOVE)


def propose(module: Module) -> Iterator[Edit]:
    for switch in branches_of(module):
        if switch.role & Role.SWITCH:
            for edge, count in Counter(switch.edges[1:]).items():
                yield from (DropCase(switch.id, edge, nth) for nth in reversed(range(count)))  # so that none moves
