"""Loops, conditions, calls and assumptions."""

from typing import Any

import numpy as np

from reducer.evaluator.code import Instruction, means
from reducer.evaluator.program import Program, Running
from reducer.evaluator.values import Lanes, NotCovered, TooLong, Undefined, lanes, unsigned


@means("scf.for")
def _for(program: Program, loop: Instruction, *operands: Any) -> Running:
    bounds, carried = operands[:3], list(operands[3:])
    if "unsignedCmp" in loop.op.form:
        bounds = tuple(each._replace(data=unsigned(each.data)) for each in bounds)
    start, end, step = (each.number() for each in bounds)
    if step <= 0:
        raise Undefined("a loop's step is not positive")
    trips = range(start, end, step)
    if (end - start) // step > program.run.steps_left:
        raise TooLong
    if program.run.is_input and trips and trips[-1] + step > np.iinfo(bounds[0].data.dtype).max:
        raise Undefined("a loop's counter overflows")
    program.run.seen[loop, -1 if end < start else len(trips).bit_length(), (end - start) % step == 0] = None
    for counter in trips:
        first = lanes(np.array(counter, bounds[0].data.dtype).view(operands[0].data.dtype))
        carried = yield from program.region(loop.regions[0], [first, *carried])
        program.run.steps_left -= 1
    return carried


@means("scf.while")
def _while(program: Program, loop: Instruction, *operands: Any) -> Running:
    carried = list(operands)
    while program.run.steps_left > 0:
        condition, *carried = yield from program.region(loop.regions[0], carried)
        if not condition.number():
            return carried
        carried = yield from program.region(loop.regions[1], carried)
        program.run.steps_left -= 1
    raise TooLong


@means("scf.if")
def _if(program: Program, instruction: Instruction, condition: Lanes) -> Running:
    way = 0 if condition.number() else 1
    program.run.seen[instruction, way] = None
    return (yield from program.region(instruction.regions[way], [])) if any(instruction.regions[way : way + 1]) else []


@means("tt.call")
def _call(program: Program, call: Instruction, *arguments: Any) -> Running:
    callee = program.run.functions.get(name := call.attributes["callee"].strip('@"'))
    if not callee or not callee.regions[0]:
        raise NotCovered(f"a call of {name}, which has no body")
    return (yield from program.region(callee.regions[0], arguments))


@means("llvm.intr.assume", "tt.assert")
def _assume(_: Program, instruction: Instruction, condition: Lanes) -> None:
    if not condition.defined("an assumption").all():
        raise Undefined("an assumption or an assertion is false")


@means("gpu.barrier", "ttg.barrier", "ttg.local_barrier")
def _barrier(program: Program, _: Instruction) -> None:
    program.run.memory.synchronize()


@means(
    "tt.print", "llvm.fence", "rocdl.s.setprio", "rocdl.sched.barrier", "rocdl.sched.group.barrier", "rocdl.s.barrier",
    "rocdl.s.waitcnt", "rocdl.iglp.opt", "amdg.cond_barrier", "amdg.instruction_sched_hint", "amdg.memory_counter_wait",
    "ttg.local_dealloc", "ttng.fence_async_shared", "ttng.inval_barrier", "ttng.tensormap_fenceproxy_acquire",
)  # fmt: skip
def _nothing(*_: object) -> None:
    """These order or schedule the threads of a program, which here run as one."""
