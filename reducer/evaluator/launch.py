"""A launch: the grid, and a number or a buffer for each argument. It follows the kernel as that is edited."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import isfinite, prod
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from reducer.errors import ReduceError
from reducer.evaluator.buffers import MOST_ELEMENTS
from reducer.evaluator.values import Array, Type
from reducer.ir import Module, Op, Role, Value

Number = int | float
MOST_PROGRAMS = 1 << 16
_PRIVATE = re.compile(r'^tt\.func private |sym_visibility = "private"')
_OF_THE_GRID = ("tt.get_program_id", "tt.get_num_programs")


class Contents(NamedTuple):
    """A buffer. It holds `values`, or else random whole numbers within `range`."""

    size: int
    seed: int
    range: tuple[int, int] | None = None  # both ends included
    values: tuple[Number, ...] | None = None

    def bounds(self, type_: Type) -> tuple[int, int]:
        return self.range or ((-3, 3) if type_.has_floats else (0, 7))

    def first(self, count: int, type_: Type) -> Array:
        if self.values is not None:
            data = np.array(self.values[:count])
        else:
            data = np.random.default_rng([0, self.seed]).integers(*self.bounds(type_), count, endpoint=True)
        return data.astype(type_.stored) if type_.stored.kind in "ib" else data.astype(float).astype(type_.stored)


Argument = Number | Contents


@dataclass(frozen=True)
class Launch:
    grid: tuple[int, ...]
    arguments: tuple[Argument, ...]
    # For each result of the kernel's operations, in order, a number that it has held in the program that went wrong.
    seen: tuple[Number, ...] = field(default=(), repr=False, compare=False)
    guessed: tuple[int, ...] = field(default=(), repr=False, compare=False)  # the arguments that the last edit added
    is_recorded: bool = field(default=False, repr=False, compare=False)  # so it is only where a search begins

    @classmethod
    def parse(cls, text: str) -> Launch:
        launch = cls._of_any_size(text)
        elements = sum(each.size for each in launch.arguments if isinstance(each, Contents))
        if prod(launch.grid) > MOST_PROGRAMS or elements > MOST_ELEMENTS:
            raise ReduceError(f"a launch may have {MOST_PROGRAMS:,} programs and {MOST_ELEMENTS:,} elements: give less")
        return launch

    @classmethod
    def read(cls, argument: str) -> Launch:
        """The argument is a file's name, or the JSON itself."""
        try:
            return cls.parse(argument if argument.startswith("{") else Path(argument).read_text(errors="replace"))
        except OSError as error:
            raise ReduceError(f"cannot read the launch {argument}: {error.strerror}") from None

    @classmethod
    def recorded(cls, text: str) -> Launch:
        """Read a real program's launch, which has to be cut down before it is evaluated."""
        return replace(cls._of_any_size(text), is_recorded=True)

    @classmethod
    def _of_any_size(cls, text: str) -> Launch:
        try:
            stated = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise ReduceError(f"the launch is not JSON: {error}") from None
        if not isinstance(stated, dict) or set(stated) != {"grid", "args"} or not isinstance(stated["args"], list):
            raise ReduceError(
                'a launch has a "grid" and a list of "args", as in {"grid": [2], "args": [{"size": 8}, 3]}'
            )
        if not _are_integers(grid := stated["grid"]) or not 1 <= len(grid) <= 3 or min(grid) < 1:
            raise ReduceError("a launch's grid is a list of one to three positive integers")
        return cls(tuple(grid), tuple(_argument(each, i) for i, each in enumerate(stated["args"])))

    def __str__(self) -> str:
        return json.dumps({"grid": self.grid, "args": [_stated(each, i) for i, each in enumerate(self.arguments)]})

    def with_argument(self, position: int, argument: Argument) -> Launch:
        return replace(self, arguments=(*self.arguments[:position], argument, *self.arguments[position + 1 :]))

    def simpler(self) -> Iterator[Launch]:
        for axis, size in enumerate(self.grid):
            for smaller in _smaller(size, least=1):
                yield replace(self, grid=without_ones((*self.grid[:axis], smaller, *self.grid[axis + 1 :])))
        for position, argument in enumerate(self.arguments):
            if not isinstance(argument, Contents):
                yield from (self.with_argument(position, each) for each in _smaller(argument, least=0))
            elif argument != (plain := Contents(argument.size, position + 1)):
                yield self.with_argument(position, plain)
                if argument.seed != plain.seed:
                    yield self.with_argument(position, argument._replace(seed=plain.seed))

    @staticmethod
    def arguments_of(module: Module) -> list[Value]:
        kernel = kernel_of(module)
        return list(kernel.regions[0][0].arguments) if kernel else []

    def supplied(self, module: Module) -> list[Op]:
        return module.ops(*_OF_THE_GRID)

    def following(self, before: Module, after: Module) -> Launch:
        """An argument that has taken the place of a value gets the number that this value held."""
        old, new = kernel_of(before), kernel_of(after)
        if not old or not new:
            return self
        known = dict(zip(results_of(old), self.seen, strict=False))
        kept = dict(zip((param.id for param in old.regions[0][0].params), self.arguments, strict=False))
        for param in old.regions[0][0].params:
            if not isinstance(number := kept.get(param.id, 1), Contents):
                known[param.results[0]] = number
        arguments, guessed = [], []
        for position, param in enumerate(new.regions[0][0].params):
            value = param.results[0]
            if param.id not in kept:
                guessed.append(position)
                is_buffer = (value.type or "").startswith("!tt.ptr")
                number = known.get(after.stands_for.get(value, value), 1)
                kept[param.id] = Contents(0, position + 1) if is_buffer else number
            arguments.append(kept[param.id])
        grid = self.grid if self.supplied(after) else (1,)
        return Launch(grid, tuple(arguments), guessed=tuple(guessed))


def without_ones(grid: tuple[int, ...]) -> tuple[int, ...]:
    return without_ones(grid[:-1]) if len(grid) > 1 and grid[-1] == 1 else grid


def kernel_of(module: Module) -> Op | None:
    """Give the first function that has a body and is not private."""
    return next((op for op in module.functions() if not _PRIVATE.search(op.form)), None)


def results_of(kernel: Op) -> list[Value]:
    """They come in the same order in custom and in generic syntax."""
    return [value for op in kernel.nested() if not op.role & Role.PARAMETER for value in op.results]


def _smaller(number: Number, least: int) -> list[int]:
    """Multiples of 16 are among them, since a kernel may have been promised one."""
    wanted = (each for each in (0, 1, 2, 4, -1, 16, 64, int(number / 160) * 16) if not least or each >= least)
    return [each for each in dict.fromkeys(wanted) if (len(str(each)), str(each)) < (len(str(number)), str(number))]


def _are_integers(items: Any) -> bool:
    return isinstance(items, list) and all(type(each) is int and -(2**63) <= each < 2**63 for each in items)


def _is_number(item: Any) -> bool:
    return _are_integers([item]) or isinstance(item, bool) or (isinstance(item, float) and isfinite(item))


def _argument(stated: Any, position: int) -> Argument:
    if _is_number(stated):
        return stated if isinstance(stated, float) else int(stated)
    if isinstance(stated, dict) and set(stated) == {"values"}:
        if isinstance(values := stated["values"], list) and all(map(_is_number, values)):
            return Contents(len(values), position + 1, values=tuple(values))
    elif isinstance(stated, dict) and {"size"} <= set(stated) <= {"size", "range", "seed"}:
        size, seed, bounds = stated["size"], stated.get("seed", position + 1), stated.get("range", [0, 0])
        has_bounds = _are_integers(bounds) and len(bounds) == 2 and bounds[0] <= bounds[1]
        if _are_integers([size, seed]) and min(size, seed) >= 0 and has_bounds:
            return Contents(size, seed, tuple(bounds) if "range" in stated else None)
    raise ReduceError(
        f"argument {position} of the launch has to be a number, "
        '{"size": N}, {"size": N, "range": [LOW, HIGH]} with integers, or {"values": [...]}'
    )


def _stated(argument: Argument, position: int) -> object:
    if not isinstance(argument, Contents):
        return argument
    if argument.values is not None:
        return {"values": argument.values}
    stated = {"size": argument.size, "range": argument.range, "seed": argument.seed}
    return {key: value for key, value in stated.items() if value is not None and (key, value) != ("seed", position + 1)}
