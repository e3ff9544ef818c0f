"""mbarriers and what signals them: TMA, Blackwell's tensor cores, and specialized warps."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from reducer.evaluator.asynchronous import InFlight, Work, finish_all_but
from reducer.evaluator.code import Instruction, means
from reducer.evaluator.descriptors import Tiles, load_tile, store_tile
from reducer.evaluator.dots import cleared, product, scaled, transposed
from reducer.evaluator.program import Program, Running
from reducer.evaluator.shared import View
from reducer.evaluator.values import Lanes, Undefined, lanes

Effect = Callable[[], None]


@dataclass
class _Barrier:
    """Its phase flips as soon as it can, but what it guards takes effect only when somebody waits for it."""

    view: View  # which keeps its address from being used again
    count: int
    arrived: int = 0
    bytes_due: int = 0
    phase: int = 0
    coming: list[Effect] = field(default_factory=list)
    complete: list[Effect] = field(default_factory=list)

    def signal(self, arrivals: int, bytes_due: int = 0, effects: Iterable[Effect] = ()) -> None:
        self.arrived, self.bytes_due = self.arrived + arrivals, self.bytes_due + bytes_due
        self.coming += effects
        if self.arrived >= self.count and not self.bytes_due:
            self.complete += self.coming
            self.arrived, self.phase, self.coming = 0, 1 - self.phase, []


def _barrier(program: Program, view: View) -> _Barrier:
    barrier: _Barrier | None = program.in_flight.barriers.get(view.data.ctypes.data)
    if not barrier:
        raise Undefined("a barrier is used before it is set up")
    return barrier


def _is_on(operands: Iterable[object]) -> bool:
    """Tell whether the predicate among these operands, if there is one, is true."""
    return all(each.number() for each in operands if isinstance(each, Lanes) and each.data.dtype == bool)


@means("ttng.init_barrier")
def _set_up(program: Program, instruction: Instruction, view: View) -> None:
    program.in_flight.barriers[view.data.ctypes.data] = _Barrier(view, instruction.number("count"))


@means("ttng.arrive_barrier", "ttng.barrier_expect")
def _arrive(program: Program, instruction: Instruction, view: View, *rest: object) -> None:
    if _is_on(rest):
        _barrier(program, view).signal(instruction.number("count", 1), instruction.number("size", 0))


@means("ttng.wait_barrier")
def _wait(program: Program, _: Instruction, view: View, phase: Lanes, *rest: object) -> Running:
    if _is_on(rest):
        barrier, parity = _barrier(program, view), phase.number() & 1
        yield lambda: barrier.phase != parity
        while barrier.complete:
            barrier.complete.pop(0)()
    return []


@means("ttng.async_tma_copy_global_to_local")
def _tma_load(program: Program, copy: Instruction, tiles: Tiles, *rest: Any) -> None:
    *corner, barrier, target, is_on = rest
    if is_on.number():
        type_ = copy.operand_type(-2)
        values = load_tile(program, type_, tiles.at(corner, type_))
        target.spoil()
        _barrier(program, barrier).signal(0, -values.data.size * type_.stored.itemsize, [partial(target.write, values)])


@means("ttng.async_tma_copy_local_to_global")
def _tma_store(program: Program, copy: Instruction, tiles: Tiles, *rest: Any) -> None:
    (*corner, source), type_ = rest, copy.operand_type(-1)
    store_tile(program, type_, tiles.at(corner, type_), source.read())
    program.in_flight.stores.append(Work([source]))


@means("ttng.async_tma_store_wait")
def _wait_for_stores(program: Program, wait: Instruction) -> None:
    finish_all_but(program.in_flight.stores, wait.number("pendings"))


@means("ttng.tc_gen5_commit")
def _commit(program: Program, _: Instruction | None, view: View, *rest: object) -> None:
    if _is_on(rest):
        unfinished = program.in_flight.tensor_dots = [
            work for work in program.in_flight.tensor_dots if not work.is_done
        ]
        _barrier(program, view).signal(1, effects=[work.finish for work in unfinished])


@means("ttng.tc_gen5_mma", "ttng.tc_gen5_mma_scaled")
def _tensor_dot(program: Program, dot: Instruction, *operands: Any) -> None:
    """These run in order, so one may add to what the last is still making."""
    (a,), (b,), (total,), _, *scale_groups, (adds,), (is_on,), barriers, predicates = dot.groups(operands)
    if not is_on.number():
        return
    left, right, scales = a.read(), b.read(), [view for (view,) in scale_groups]
    if scales:
        left = scaled(left, dot.number("a_type"), scales[0].read())
        right = transposed(scaled(transposed(right), dot.number("b_type"), scales[1].read()))
    before = lanes(total.data, total.undefined)
    result = product(left, right, before if adds.number() else cleared(before))
    total.data[...], total.undefined[...] = result.data, result.holes
    program.in_flight.tensor_dots.append(Work([a, b, *scales], [total]))
    if "is_async" not in dot.op.form:
        finish_all_but(program.in_flight.tensor_dots, 0)
    for barrier, predicate in zip(barriers, predicates, strict=True):
        _commit(program, None, barrier, predicate)


@means("ttg.warp_specialize")
def _specialize(program: Program, instruction: Instruction, *captured: Any) -> list[Any]:
    """Each partition runs until it has to wait, and then the next one does."""
    (partitions,) = instruction.regions[1][0].instructions
    arguments = [*captured, *(program.values[operand] for operand in partitions.operands)]
    default = program.region(instruction.regions[0], [])
    waiting: dict[Running, Callable[[], bool]] = {default: lambda: True}
    for region in partitions.regions:
        warps = Program(program.run, program.position, InFlight(barriers=program.in_flight.barriers))
        waiting[warps.region(region, arguments)] = lambda: True
    results: list[Any] = []
    while waiting:
        if not (running := next((each for each, may_go_on in waiting.items() if may_go_on()), None)):
            raise Undefined("it waits for ever")
        try:
            waiting[running] = next(running)
        except StopIteration as end:
            del waiting[running]
            results = end.value if running is default else results
    return results
