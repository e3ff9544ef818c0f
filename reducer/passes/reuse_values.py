"""Replace a value by an earlier one, and a load by what was stored."""

from collections.abc import Iterator
from itertools import islice

from reducer.ir import Module, Op, Role, Value
from reducer.ir.cfg import available_before
from reducer.passes.contract import with_twins
from reducer.passes.drop_operations import droppable
from reducer.passes.forward_operands import forward
from reducer.rewrite import Edit
from reducer.rewrite.cleanup import is_stand_in

_ALTERNATIVES = 2  # for each value; more rarely pays for its calls


def propose(module: Module) -> Iterator[Edit]:
    def edits(op: Op) -> Iterator[Edit]:
        if not droppable(op) or len(op.results) != 1 or not module.index.users_of(op):
            return
        (result,) = op.results
        yield from (forward(module, op, result, value) for value in islice(_stored(module, op), 1))
        # Forwarding has tried the operands, and dropping a new argument; a repair's own can be shared, though.
        tried = () if op.role & Role.FILLER else op.operands
        others = (
            value
            for other in available_before(module, op)
            if op.role & (Role.FILLER | Role.CONSTANT) or not is_stand_in(other)
            for value in other.results
            if value not in tried and module.format.values.interchangeable(result, value)
        )
        yield from (forward(module, op, result, value) for value in islice(others, _ALTERNATIVES))

    return with_twins(module, edits)


def _stored(module: Module, load: Op) -> Iterator[Value]:
    """In any dialect, a store has no result, and takes a value and then the operands of its load."""
    for store in available_before(module, load) if load.operands and not load.role & Role.CALL else ():
        if not store.results and not store.role & (Role.CALL | Role.WEAK) and len(store.operands) > 1:
            for value, *place in (store.operands, store.operands[::-1]):
                if place == list(load.operands) and module.format.values.interchangeable(load.results[0], value):
                    yield value
