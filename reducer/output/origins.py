"""Tie a result's operations to those of the input that they came from."""

from functools import cached_property
from typing import Any

from reducer.ir import Module, Op, Role

_MOST = 500  # operations; nobody reads the origins of more


class Origins:
    def __init__(self, start: Module) -> None:
        self._start = start

    @cached_property
    def _positions(self) -> dict[int, int]:
        return {identity: i for i, identity in enumerate(self._start.index.ops)}

    def of(self, op: Op) -> Op | None:
        return self._start.index.ops.get(op.id if op.origin is None else op.origin)

    def survivors(self, module: Module) -> list[Op]:
        return [origin for op in module.ops() + module.functions() if (origin := self.of(op))]

    def store(self, module: Module) -> list[Any]:
        """Pairs of a name and a position in the input, in the order of the text."""
        if len(module.index.ops) > _MOST:
            return []
        pairs = ((op, self.of(op)) for op in module.walk() if not op.role & Role.PARAMETER)
        return [[op.name, self._positions[origin.id] if origin else None] for op, origin in pairs]

    def restore(self, module: Module, stored: list[Any]) -> None:
        """For a module that was read back from a saved result."""
        ops, identities = [op for op in module.walk() if not op.role & Role.PARAMETER], list(self._start.index.ops)
        if [op.name for op in ops] == [name for name, _ in stored]:
            for op, (_, position) in zip(ops, stored, strict=True):
                op.origin = identities[position] if position is not None and position < len(identities) else None

    def lines(self, module: Module) -> list[int]:
        """The lines of the input, from 1, on which the surviving operations start."""
        return self._start.lines_of({op.id for op in self.survivors(module)}) if module.format.structured else []

    def locations(self, module: Module) -> list[tuple[str, str]]:
        """Pairs of a place in the program's source and the name of an operation that came from it."""
        ops = self.survivors(module)[:_MOST]
        found = zip(self._start.format.locations(self._start, ops), ops, strict=True)
        return list(dict.fromkeys((place, op.name) for place, op in found if place))
