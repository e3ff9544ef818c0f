"""Who calls which function."""

from collections import defaultdict

from reducer.ir.model import Module, Op, Role


def call_sites(module: Module) -> dict[str | None, list[Op]]:
    sites: dict[str | None, list[Op]] = defaultdict(list)
    for op in module.walk():
        if op.role & Role.CALL and op.symbol:
            sites[op.symbol].append(op)
    return sites
