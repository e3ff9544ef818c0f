"""Global memory: the launch's buffers, their bounds, and who has touched each element."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from reducer.evaluator.values import Array, Lanes, TooLong, Type, Undefined

MOST_ELEMENTS = 1 << 24  # in all the buffers of a launch
_SPACING = 44  # bits; a buffer's address is its number, shifted by so many
_SEVERAL = -1  # in the place of a program's number
OUT_OF_BOUNDS = "an access is out of bounds"


def address_of(position: int) -> int:
    return (position + 1) << _SPACING


class Buffer:
    """Its contents are made only as far as they are touched, so that a run finds out how large it has to be."""

    def __init__(self, type_: Type, contents: Callable[[int], Array], most: int) -> None:
        self.type, self._contents, self.most = type_, contents, most
        self.data: Array = np.zeros(0, type_.stored)
        self.touched = 0  # elements, from the first
        # For each element: the program that has written it, the one that has read it, and when it was written.
        self.history = np.zeros((3, 0), np.int32)

    def grow(self, size: int) -> None:
        if size > (old := len(self.data)):
            size = min(self.most, max(size, 2 * old, 1024))
            self.data = np.concatenate([self.data, self._contents(size)[old:]])
            self.history = np.pad(self.history, ((0, 0), (0, size - old)))


class Memory:
    def __init__(self, buffers: dict[int, Buffer], finds_races: bool) -> None:
        self.buffers, self._finds_races = buffers, finds_races
        self.program = 0  # that is running, from 1
        self.writes: list[tuple[int, int, Array]] = []  # the program, the buffer and the elements of each store
        self._time = 1

    def synchronize(self) -> None:
        self._time += 1

    def _places(self, addresses: Lanes, active: Array, type_: Any) -> Iterator[tuple[int, Array, Array, Array]]:
        """For each buffer that is touched: its position, those lanes, their elements, and their cells of this type."""
        if (addresses.holes & active).any():
            raise Undefined("an address is undefined")
        positions = ((addresses.data + (1 << _SPACING - 1)) >> _SPACING) - 1  # the nearest
        used = positions[active]
        for position in [int(used[0])] if used.size and (used == used[0]).all() else np.unique(used).tolist():
            chosen = active & (positions == position)
            offsets = addresses.data[chosen] - address_of(position)
            if not (buffer := self.buffers.get(position)):
                raise Undefined(OUT_OF_BOUNDS, "far from any buffer")
            if (first := int(offsets.min()) // buffer.data.itemsize) < 0:
                raise Undefined(OUT_OF_BOUNDS, f"element {first} of argument {position}")
            if (offsets % type_.itemsize).any():
                raise Undefined("an address is not aligned")
            end = -(-(int(offsets.max()) + type_.itemsize) // buffer.data.itemsize)
            if end > buffer.most:
                raise Undefined(OUT_OF_BOUNDS, f"element {end - 1} of argument {position}")
            if end > buffer.touched and sum(each.touched for each in self.buffers.values()) + end > 2 * MOST_ELEMENTS:
                raise TooLong
            buffer.grow(end)
            buffer.touched = max(buffer.touched, end)
            yield position, chosen, offsets // buffer.data.itemsize, offsets // type_.itemsize

    def _cells(self, position: int, type_: Any) -> Array:
        raw = self.buffers[position].data.view(np.uint8)
        return np.asarray(raw[: len(raw) - len(raw) % type_.itemsize].view(type_))

    def read(self, addresses: Lanes, active: Array, type_: Type) -> Array:
        data = np.zeros(active.shape, type_.held)
        for position, chosen, elements, cells in self._places(addresses, active, type_.stored):
            data[chosen] = self._cells(position, type_.stored)[cells].astype(type_.held)
            if self._finds_races:
                writers, readers, times = self.buffers[position].history
                # Another thread of the same program may have made the store, unless a barrier lies between.
                is_settled = (writers[elements] == self.program) & (times[elements] < self._time)
                if ((writers[elements] != 0) & ~is_settled).any():
                    raise Undefined("a load races with a store")
                is_alone = (readers[elements] == 0) | (readers[elements] == self.program)
                readers[elements] = np.where(is_alone, self.program, _SEVERAL)
        return data

    def _claim(self, position: int, elements: Array, writer: int) -> None:
        writers, readers, times = self.buffers[position].history
        if self._finds_races:
            earlier, read_by = writers[elements], readers[elements]
            has_other_writer = (earlier != 0) & (earlier != self.program) & (earlier != writer)
            if (has_other_writer | ((read_by != 0) & (read_by != self.program))).any():
                raise Undefined("a store races with another program")
        writers[elements], times[elements] = writer, self._time
        self.writes.append((self.program, position, elements))

    def write(self, addresses: Lanes, active: Array, type_: Type, values: Lanes) -> None:
        if (values.holes & active).any():
            raise Undefined("it stores an undefined value")
        for position, chosen, elements, cells in self._places(addresses, active, type_.stored):
            self._claim(position, elements, self.program)
            raw = f"u{type_.stored.itemsize}"
            target, new = self._cells(position, np.dtype(raw)), values.data[chosen].astype(type_.stored).view(raw)
            target[cells] = new
            if (target[cells] != new).any():
                raise Undefined("two lanes store different values to one address")

    def update(self, addresses: Lanes, active: Array, type_: Type, change: Callable[[Array, Array], Array]) -> Lanes:
        """Change cells atomically, given their values and the indices of the lanes. Give the old values."""
        old, unordered = np.zeros(active.size, type_.held), ~active.reshape(-1)
        for position, chosen, elements, cells in self._places(addresses, active, type_.stored):
            self._claim(position, elements, _SEVERAL)
            target, waiting = self._cells(position, type_.stored), np.flatnonzero(chosen)
            unordered[waiting] = len(np.unique(cells)) < len(cells)
            while len(cells):
                now = np.unique(cells, return_index=True)[1]
                old[waiting[now]] = before = target[cells[now]].astype(type_.held)
                target[cells[now]] = change(before, waiting[now]).astype(type_.stored)
                cells, waiting = np.delete(cells, now), np.delete(waiting, now)
        return Lanes(old.reshape(active.shape), unordered.reshape(active.shape))
