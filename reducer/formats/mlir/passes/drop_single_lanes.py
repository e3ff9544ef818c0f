"""In a Triton kernel, turn the tensors of one lane into scalars, and drop what only changed their shape."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from reducer.formats.mlir import types
from reducer.formats.mlir.dialects import arith
from reducer.ir import Module, Role, Value
from reducer.rewrite import Edit, Rewriter

_ONE_LANE = re.compile(r"tensor<(?:1x)+(\w+|!tt\.ptr<\w+>)>")
_ONLY_SHAPES = ("tt.splat", "tt.reshape", "tt.broadcast", "tt.expand_dims", "tt.trans")


@dataclass(frozen=True)
class DropSingleLanes:
    def apply(self, rewriter: Rewriter) -> None:
        ops = rewriter.module.walk()
        scalars = {
            v: Value(v.name, types.element_of(v.type or "")) for op in ops for v in op.results if _is_one_lane(v)
        }
        for op in ops:
            changes = any(value in scalars for value in op.results)
            op.rename(scalars)
            op.form = _ONE_LANE.sub(r"\1", op.form)
            if changes and op.name in _ONLY_SHAPES:
                rewriter.replace(op.results[0], op.operands[0])
                rewriter.drop([op.id])
            elif changes and op.name == "tt.make_range":
                zero = arith.constant("0", "i32")
                zero.results, zero.lead = op.results, op.lead
                rewriter.swap(op, zero)
            elif changes and op.role & Role.CONSTANT:
                op.form = re.sub(r"dense<([^<>]*)>", r"\1", op.form)


def _is_one_lane(value: Value) -> bool:
    return bool(_ONE_LANE.fullmatch(value.type or ""))


def propose(module: Module) -> Iterator[Edit]:
    if module.ops("tt.splat") and any(map(_is_one_lane, module.index.definition)):
        yield DropSingleLanes()
