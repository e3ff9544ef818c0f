"""Types and values. An integer has NumPy's type of its width, a pointer is an address, and every float is a float64.

Only conversions and stores round a float, so a pass that reassociates a sum changes next to nothing.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
_FLOATS = {
    "f16": np.float16, "f32": np.float32, "f64": np.float64, "bf16": ml_dtypes.bfloat16,
    "f8E5M2": ml_dtypes.float8_e5m2, "f8E4M3FN": ml_dtypes.float8_e4m3fn, "f8E4M3FNUZ": ml_dtypes.float8_e4m3fnuz,
    "f8E5M2FNUZ": ml_dtypes.float8_e5m2fnuz,
}  # fmt: skip
_INTEGERS = {"i1": np.bool_, "i8": np.int8, "i16": np.int16, "i32": np.int32, "i64": np.int64, "index": np.int64}
_WRAPPER = re.compile(
    r"(?:!tt\.tensordesc<|!tt\.ptr<(?=tensor)|tensor<|!ttg\.memdesc<)*((?:\d+x)*)(!tt\.ptr<)?[su]?([\w.!]+)"
)


class Stopped(Exception):
    program = steps = 0  # the number of the program that was running, and the steps that the launch had taken


class Undefined(Stopped):
    """The kernel has done something that has no meaning. `kind` is the same wherever that happens."""

    def __init__(self, kind: str, where: str = "") -> None:
        super().__init__(f"{kind} ({where})" if where else kind)
        self.kind, self.where = kind, where


class NotCovered(Exception):
    """The evaluator does not know an operation or a type."""


class TooLong(Stopped):
    """The launch would take too much time or memory."""


class Type(NamedTuple):
    shape: tuple[int, ...]
    element: str  # or what the elements point to
    is_pointer: bool

    @property
    def is_float(self) -> bool:
        return self.has_floats and not self.is_pointer

    @property
    def has_floats(self) -> bool:
        return self.element in _FLOATS

    @property
    def stored(self) -> np.dtype[Any]:
        """Give the type that an element, or what it points to, has in memory."""
        if not (found := _FLOATS.get(self.element) or _INTEGERS.get(self.element)):
            raise NotCovered(f"the type {self.element}")
        return np.dtype(found)

    @property
    def held(self) -> np.dtype[Any]:
        return np.dtype(np.int64 if self.is_pointer else np.float64 if self.is_float else self.stored)

    def rounded(self, data: Array) -> Array:
        return data.astype(self.stored).astype(self.held)


@cache
def parse_type(text: str) -> Type:
    if not (found := _WRAPPER.match(text)):
        raise NotCovered(f"the type {text}")
    return Type(tuple(map(int, found[1].split("x")[:-1])), found[3], bool(found[2]))


class Lanes(NamedTuple):
    """A scalar or a tensor."""

    data: Array
    undefined: Array | None = None  # in the same shape, if any lane may be
    maker: object = None  # the asynchronous work that gives it, and that has to be waited for

    @property
    def holes(self) -> Array:
        return np.zeros(self.data.shape, bool) if self.undefined is None else self.undefined

    def defined(self, what: str) -> Array:
        if self.undefined is not None and self.undefined.any():
            raise Undefined(f"{what} is undefined")
        return self.data

    def number(self) -> int:
        if self.data.size != 1:
            raise NotCovered("control flow inside a reduction")
        return int(self.defined("a condition, a bound or an index").item())


def lanes(data: Any, *undefined: Any) -> Lanes:
    """Make a value that is undefined wherever any of these masks says so."""
    data, masks = np.asarray(data), [mask for mask in undefined if mask is not None and mask.any()]
    if not masks:
        return Lanes(data)
    return Lanes(data, np.logical_or.reduce([np.broadcast_to(mask, data.shape) for mask in masks]))


def moved(move: Callable[..., Any], *values: Lanes) -> Lanes:
    """Rearrange lanes. Each takes its definedness along."""
    data = np.asarray(move(*(value.data for value in values)))
    if all(value.undefined is None for value in values):
        return Lanes(data)
    return Lanes(data, np.asarray(move(*(value.holes for value in values))))


def poison(type_: Type) -> Lanes:
    return Lanes(np.zeros(type_.shape, type_.held), np.ones(type_.shape, bool))


def unsigned(data: Array) -> Array:
    return data.view(f"u{data.itemsize}")


def signed(data: Array) -> Array:
    return -data.astype(np.int8) if data.dtype == bool else data
