"""Asynchronous copies and wgmma. Their work lands as late as it may, since a missing wait would otherwise not show."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from reducer.evaluator.accesses import in_buffer, load
from reducer.evaluator.code import Instruction, means
from reducer.evaluator.dots import cleared, product
from reducer.evaluator.program import Program
from reducer.evaluator.shared import View
from reducer.evaluator.values import Lanes, Undefined


class Work:
    """An operation that goes on using some memory until it is waited for."""

    def __init__(self, read: Sequence[View], written: Sequence[View] = ()) -> None:
        self._counts = [*(view.readers for view in (*read, *written)), *(view.writers for view in written)]
        self.is_done = False
        for counts in self._counts:
            counts += 1

    def finish(self) -> None:
        if not self.is_done:
            self.is_done = True
            for counts in self._counts:
                counts -= 1


@dataclass
class InFlight:
    """What one group of warps has started, oldest first."""

    copies: list[tuple[int, View, Lanes]] = field(default_factory=list)  # each with the number of its group
    groups: int = 0  # of copies, that have been committed
    dots: list[Work] = field(default_factory=list)
    tensor_dots: list[Work] = field(default_factory=list)
    stores: list[Work] = field(default_factory=list)
    barriers: dict[int, Any] = field(default_factory=dict)  # by their addresses; all the groups of warps share these

    def check_ready(self, operands: Sequence[object]) -> None:
        if any(isinstance(each, Lanes) and each.maker in self.dots for each in operands):
            raise Undefined("the result of an asynchronous dot is used before its wait")


def finish_all_but(queue: list[Work], newest: int) -> None:
    while len(queue) > newest:
        queue.pop(0).finish()


def _copy(program: Program, target: View, values: Lanes) -> int:
    target.spoil()
    program.in_flight.copies.append((program.in_flight.groups, target, values))
    return program.in_flight.groups


@means("ttg.async_copy_global_to_local")
def _copy_from_pointers(program: Program, copy: Instruction, *operands: Any) -> int:
    addresses, target, mask, other = copy.optional(operands, 4)
    return _copy(program, target, load(program, copy, copy.operand_type(1), addresses, mask, other))


@means("amdg.buffer_load_to_local")
def _copy_from_a_buffer(program: Program, copy: Instruction, *operands: Any) -> int:
    (target, base, offsets, mask, other), type_ = copy.optional(operands, 5), copy.operand_type(0)
    return _copy(program, target, load(program, copy, type_, in_buffer(type_, base, offsets, mask), mask, other))


@means("ttg.async_commit_group")
def _commit(program: Program, *_: object) -> int:
    program.in_flight.groups += 1
    return program.in_flight.groups - 1


@means("ttg.async_wait")
def _wait_for_copies(program: Program, wait: Instruction, *tokens: int | None) -> None:
    in_flight, known = program.in_flight, [token for token in tokens if token is not None]
    # AMD's back end works out the number afresh from the tokens, in a later stage.
    landed = max(known) + 1 if program.run.is_amd and known else in_flight.groups - wait.number("num")
    while in_flight.copies and in_flight.copies[0][0] < landed:
        _, target, values = in_flight.copies.pop(0)
        target.data[...], target.undefined[...] = values.data, values.holes


@means("ttng.warp_group_dot")
def _wgmma(program: Program, dot: Instruction, a: Any, b: View, total: Lanes, adds: Lanes | None = None) -> Lanes:
    left = a.read() if isinstance(a, View) else a
    result = product(left, b.read(), cleared(total) if adds and not adds.number() else total)
    if not dot.number("isAsync", 0):
        finish_all_but(program.in_flight.dots, 0)
        return result
    program.in_flight.dots.append(work := Work([each for each in (a, b) if isinstance(each, View)]))
    return result._replace(maker=work)


@means("ttng.warp_group_dot_wait")
def _wait_for_dots(program: Program, wait: Instruction, *operands: Any) -> list[Any]:
    finish_all_but(program.in_flight.dots, wait.number("pendings"))
    return list(operands)
