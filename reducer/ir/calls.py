"""Who calls which function."""

from collections import defaultdict
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from reducer.ir.model import Module, Op, Role


def call_sites(module: Module) -> dict[str | None, list[Op]]:
    sites: dict[str | None, list[Op]] = defaultdict(list)
    for op in module.walk():
        if op.role & Role.CALL and op.symbol:
            sites[op.symbol].append(op)
    return sites


def in_call_order(module: Module) -> Module:
    """Give a clone in which callees come before their callers, so that a chain of calls reads as a row."""
    ordered = module.clone()
    for block in {function.block for function in ordered.functions()}:
        functions = {op.symbol: op for op in block.ops if op.role & Role.FUNCTION}
        callees = {name: [inner.symbol for inner in op.nested()] for name, op in functions.items()}
        if len(functions) < sum(bool(op.role & Role.FUNCTION) for op in block.ops):
            continue  # their names do not tell them apart
        with suppress(CycleError):
            order = iter([functions[name] for name in TopologicalSorter(callees).static_order() if name in functions])
            leads = [op.lead for op in block.ops]
            block.ops = [next(order) if op.role & Role.FUNCTION else op for op in block.ops]
            for op, lead in zip(block.ops, leads, strict=True):
                op.lead = lead
    return ordered
