"""Drop a switch's cases."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Edge, Module, Role
from reducer.passes.fold_branches import branches_of
from reducer.rewrite import Edit, Orphans, Rewriter


@dataclass(frozen=True)
class DropCase:
    switch: int
    edge: Edge

    def apply(self, rewriter: Rewriter) -> None:
        switch = rewriter.find(self.switch)
        if switch and self.edge in switch.edges[1:]:
            position = switch.edges.index(self.edge, 1)
            rewriter.format.control.drop_case(switch, position)
            switch.edges = switch.edges[:position] + switch.edges[position + 1 :]
            rewriter.release([self.edge.label, *self.edge.values], Orphans.REMOVE)


def propose(module: Module) -> Iterator[Edit]:
    for switch in branches_of(module):
        if switch.role & Role.SWITCH:
            yield from (DropCase(switch.id, edge) for edge in switch.edges[1:])
