"""Return one lane of an earlier vector, in the place of a checksum over all of them."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.formats.mlir import types
from reducer.formats.mlir.dialects import vector
from reducer.ir import Module, Role, Value
from reducer.ir.cfg import available_before
from reducer.rewrite import Edit, Orphans, Rewriter
from reducer.rewrite.cleanup import returns_of


@dataclass(frozen=True)
class ShowLane:
    exit: int
    vector: Value
    position: tuple[int, ...]

    def apply(self, rewriter: Rewriter) -> None:
        if exit_ := rewriter.find(self.exit):
            lane = vector.lane(self.vector, self.position)
            exit_.block.insert_like(exit_, len(exit_.block.ops) - 1, [lane])
            rewriter.release(exit_.operands, Orphans.REMOVE)
            exit_.operands = lane.results


def propose(module: Module) -> Iterator[Edit]:
    entries = (function for function in module.functions() if function.role & Role.ENTRY)
    for exit_ in (op for function in entries for op in returns_of(function) if len(op.operands) == 1):
        computed = (
            value for op in available_before(module, exit_) if not op.role & Role.CONSTANT for value in op.results
        )
        for value in reversed(list(computed)):
            parts, shape = types.shaped(value.type or ""), types.static_shape(value.type or "")
            if parts and parts.kind == "vector" and shape and parts.element == exit_.operands[0].type:
                # The first lane is right under most mistakes, so take the second, and the last but one.
                second = (*[0] * (len(shape) - 1), min(1, shape[-1] - 1))
                near_end = (*(size - 1 for size in shape[:-1]), max(0, shape[-1] - 2))
                yield from (ShowLane(exit_.id, value, position) for position in dict.fromkeys((second, near_end)))
