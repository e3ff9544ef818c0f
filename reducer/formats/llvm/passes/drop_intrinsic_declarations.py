"""Leave out the declarations of intrinsics, which LLVM supplies by itself from version 18 on."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module, Role
from reducer.ir.calls import call_sites
from reducer.rewrite import Edit, Rewriter


@dataclass(frozen=True)
class Undeclare:
    ops: frozenset[int]

    def apply(self, rewriter: Rewriter) -> None:
        body = rewriter.module.body
        body.ops = [op for op in body.ops if op.id not in self.ops]


def propose(module: Module) -> Iterator[Edit]:
    """All go or none does, since it depends on the compiler's version and not on the bug."""
    sites = call_sites(module)
    declared = (op for op in module.body.ops if op.name == "declare" and op.role & Role.INTRINSIC)
    if called := frozenset(op.id for op in declared if sites[op.symbol]):
        yield Undeclare(called)
