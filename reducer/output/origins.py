"""Tie a result's operations to those of the input that they came from."""

from itertools import accumulate
from typing import Any

from reducer.ir import Module, Op, Role
from reducer.ir.outline import Outline
from reducer.oracle.candidate import Candidate

_FRAME = Role.FUNCTION | Role.TERMINATOR
_MOST = 500  # operations; nobody reads the origins of more


class Origins:
    def __init__(self, start: Candidate, outline: Outline | None) -> None:
        self._input, self._outline = start, outline
        self._unopened = outline.module if outline else None
        self._numbered: tuple[Module, dict[int, int]] | None = None

    @property
    def _start(self) -> Module:
        """The search goes on from the functions that it has opened, if there are any."""
        is_opened = self._outline and self._outline.module is not self._unopened
        return self._outline.module if self._outline and is_opened else self._input.module

    def _spans(self, module: Module) -> list[tuple[Op, int, int]]:
        """For each top-level operation, where it starts and ends in a walk of the whole input."""
        ops = module.body.ops
        sizes = (self._outline.size(op) if self._outline else 1 + len(op.nested()) for op in ops)
        ends = list(accumulate(sizes))
        return list(zip(ops, [0, *ends], ends, strict=False))

    @property
    def _positions(self) -> dict[int, int]:
        if not self._numbered or self._numbered[0] is not self._start:
            spans = self._spans(self._start)
            positions = {each.id: start + i for op, start, _ in spans for i, each in enumerate([op, *op.nested()])}
            self._numbered = self._start, positions
        return self._numbered[1]

    def of(self, op: Op) -> Op | None:
        return self._start.index.ops.get(op.id if op.origin is None else op.origin)

    def survivors(self, module: Module) -> list[Op]:
        return [origin for op in module.ops() + module.functions() if (origin := self.of(op))]

    def store(self, result: Candidate) -> list[Any]:
        """Pairs of a name and a position in the input, in the order of the text."""
        if not result.is_read or len(result.module.index.ops) > _MOST:
            return []
        pairs = ((op, self.of(op)) for op in result.module.walk() if not op.role & Role.PARAMETER)
        return [[op.name, self._positions[origin.id] if origin else None] for op, origin in pairs]

    def restore(self, module: Module, stored: list[Any]) -> None:
        """For a module that was read back from a saved result."""
        ops = [op for op in module.walk() if not op.role & Role.PARAMETER]
        positions = [position for _, position in stored] if [op.name for op in ops] == [n for n, _ in stored] else []
        if self._outline and self._outline.module is self._unopened:
            spans, known = self._spans(self._outline.module), list(filter(None, positions))
            holders = [op for op, start, end in spans if any(start < each < end for each in known)]
            self._outline.open([op for op in holders if op in self._outline.functions])
        identities = {position: identity for identity, position in self._positions.items()}
        for op, position in zip(ops, positions, strict=False):
            op.origin = identities.get(position)

    def lines(self, result: Candidate) -> list[int]:
        """The lines of the input, from 1, on which the surviving operations start."""
        if not result.is_read or not result.format.structured:
            return []
        return self._start.lines_of({op.id for op in self.survivors(result.module)})

    def locations(self, result: Candidate) -> list[tuple[str, str]]:
        """Pairs of a place in the program's source and the name of an operation that came from it."""
        if not result.is_read:
            return []
        # A function and the ends of its blocks are in any result, so their lines say nothing.
        ops = [op for op in self.survivors(result.module) if op.edges or not op.role & _FRAME][:_MOST]
        found = zip(self._start.format.locations(self._start, ops), ops, strict=True)
        return list(dict.fromkeys((place, op.name) for place, op in found if place))
