"""Check what a kernel or a pass asserts about a value's lanes, since later stages rely on it."""

import numpy as np

from reducer.evaluator.code import Instruction
from reducer.evaluator.values import Array, Lanes, Undefined


def _in_runs(data: Array, axis: int, length: int) -> Array:
    return np.moveaxis(data, axis, -1).reshape(-1, min(length, data.shape[axis]))


def _steps_by(data: Array, axis: int, length: int, step: int, active: Array | None = None) -> bool:
    """Tell whether each run of lanes along the axis goes up by this step. A run with no active lane does not count."""
    fits = (np.diff(_in_runs(data, axis, length)) == step).all(-1)
    return bool((fits if active is None else fits | ~_in_runs(active, axis, length).any(-1)).all())


def check_hints(instruction: Instruction, value: Lanes) -> None:
    type_ = instruction.type
    if type_.is_float or value.undefined is not None:
        return
    data, step = np.atleast_1d(value.data).astype(np.int64), type_.stored.itemsize if type_.is_pointer else 1
    for axis in range(data.ndim):
        divisor, rising, equal = (
            (instruction.numbers(f"tt.{hint}") or [1])[: axis + 1][-1]
            for hint in ("divisibility", "contiguity", "constancy")
        )
        holds = _steps_by(data, axis, rising, step) and _steps_by(data, axis, equal, 0)
        # Divisibility is that of each run's first lane. The compiler works out the runs if they are not stated.
        is_stated = instruction.numbers("tt.contiguity") is not None
        while not is_stated and rising < data.shape[axis] and _steps_by(data, axis, 2 * rising, step):
            rising *= 2
        if not holds or (_in_runs(data, axis, rising)[:, 0] % divisor).any():
            raise Undefined("a hint is false", f"on {instruction.name}")


def check_contiguity(instruction: Instruction, addresses: Lanes, active: Array, step: int) -> None:
    """An access with this attribute is made in vectors of that length."""
    length, data = instruction.number("contiguity", 1), addresses.data
    if length == 1 or addresses.undefined is not None:
        return
    axes = (axis for axis in range(data.ndim) if data.shape[axis] >= length)
    if not any(_steps_by(data, axis, length, step, active) for axis in axes):
        raise Undefined("an access claims a contiguity that is false", f"{length}, on {instruction.name}")
