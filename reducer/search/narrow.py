"""Search for the few things to keep.

A reducer that deletes pays for everything that it does not need. This one pays for what it does:
about log n calls for the first operation, and a few for each further one, which is usually near.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from math import sqrt

from reducer.ir import Flow, Module, Op, Role
from reducer.ir.calls import call_sites
from reducer.ir.loops import loop_control
from reducer.ir.twins import find_twins
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Bisection, galloping
from reducer.passes.contract import Pass
from reducer.passes.drop_operations import Drop
from reducer.passes.projection import Keep, candidates_to_keep
from reducer.passes.registry import NARROW
from reducer.rewrite import Edit
from reducer.rewrite.cleanup import is_stand_in
from reducer.search.parts import (
    FEWEST_WINDOWS,
    MANY,
    SMALLEST_WINDOW,
    chunks,
    groups_of_functions,
    named_in,
    windows_of_each_size,
)
from reducer.search.polish import Polisher
from reducer.search.state import Search

Item = tuple[int, ...]  # operations that are kept or dropped together

_PATIENCE, _GAIN = 40, 0.9  # calls, within which the module has to shrink to this share
_PATIENCE_IF_GAINING = 120  # in an exact format, which has no other repairs to turn to; polishing is slower still
_WORTH_WINDOWS = 4 * SMALLEST_WINDOW
_BULKY = 1 << 16  # characters in one operation: a function with such constants is dear to print
_LONGEST_CHUNK = 16  # operations
_BUILT_PER_ROUND = 100_000  # operations: one process builds the candidates, and must keep up
_LARGE = 1000  # operations; above this, small candidates save more time than few calls do


class _Narrowing:
    def __init__(self, search: Search, items: list[Item], edit: Callable[[frozenset[int]], Edit]) -> None:
        self.search, self.edit = search, edit
        self.needed: list[Item] = []
        self.rest = items
        self._milestone = search.current.operations, len(search.oracle.verdicts)

    def is_stuck(self) -> bool:
        """Much is left, and many candidates have gained little: the repairs may not suit this bug."""
        size, calls = self.search.current.operations, len(self.search.oracle.verdicts)
        if size < _GAIN * self._milestone[0]:
            self._milestone = size, calls
        is_gaining = self.search.current.format.exact and size < self._milestone[0]
        patience = _PATIENCE_IF_GAINING if is_gaining else _PATIENCE
        # More workers spend more candidates on the same gain, but not in proportion.
        return size > MANY and calls - self._milestone[1] > patience * sqrt(self.search.oracle.width)

    def is_left_to_polish(self) -> bool:
        """With a worker for every third operation, dropping each by itself takes fewer rounds."""
        width = self.search.oracle.width
        return width > FEWEST_WINDOWS and self.search.current.operations <= 3 * width and not self.search.style.runnable

    def keeping(self, items: Sequence[Item]) -> Candidate | None:
        kept = frozenset(op for item in (*self.needed, *items) for op in item)
        return self.search.build(NARROW, [self.edit(kept)])

    def zoom_in(self, parts_of: Callable[[list[Item], int], list[Sequence[Item]]]) -> None:
        while len(self.rest) > 1 and _is_worth_zooming(self.search):
            parts = (part for part in parts_of(self.rest, _round_size(self.search)) if len(part) < len(self.rest))
            if not (kept := self.search.smallest(NARROW, ((part, self.keeping(part)) for part in parts))):
                return
            self.rest = list(kept)

    def shed_chunks(self) -> None:
        """Each of many workers tries without one chunk, and what can go goes together."""
        width = self.search.oracle.width

        def left_in(module: Module) -> list[Item]:
            return [item for item in self.rest if any(op in module.index.ops for op in item)]

        def without_each(module: Module) -> Iterator[Edit]:
            items = left_in(module)
            kept = frozenset(op for item in items for op in item)
            if width < len(items) <= _LONGEST_CHUNK * width:
                yield from (self.edit(kept.difference(*chunk)) for chunk in chunks(items, width - 1))

        if width > FEWEST_WINDOWS and not self.search.style.runnable:
            Polisher(self.search).run([Pass(NARROW, without_each)])
            self.rest = left_in(self.search.current.module)

    def find_next(self, guesses: Iterable[int] = ()) -> None:
        """Find the shortest sufficient prefix of the rest, whose last item is then needed."""
        lengths = Bisection(-1, len(self.rest), guesses)
        enough = self.search.bisect(NARROW, lengths, lambda length: self.keeping(self.rest[:length]))
        self.needed += self.rest[enough - 1 : enough] if enough else []
        self.rest = self.rest[: max(enough - 1, 0)]

    def run(self) -> None:
        if self.is_left_to_polish():
            return
        self.find_next()
        if not self.rest or self.is_left_to_polish():
            return
        # What else is needed is usually near, so gallop outwards until there is enough...
        self.sort()
        self.find_next(chain([0], galloping(0)))
        while self.rest and not self.is_stuck() and not self.is_left_to_polish() and not self.search.history.outdated:
            # ...and then shed from the far end, in steps that fit how dense the needed ones have been.
            self.sort()
            length, step = len(self.rest), max(1, len(self.rest) // (len(self.needed) + 1))
            self.find_next(max(0, guess) for guess in galloping(length, -step))

    def sort(self) -> None:
        self.rest = _nearest_first(self.search.current.module, self.needed, self.rest)


def _size(function: Op) -> int:
    return len(function.nested())


def _round_size(search: Search) -> int:
    return min(search.scheduler.width, _BUILT_PER_ROUND // max(1, search.current.operations))


def likely_parts(search: Search, hint: str) -> Iterator[Edit]:
    """First guesses: the functions that the compiler's message names, then parts of a large module."""
    module = search.current.module
    functions = module.functions()
    everything = frozenset(op.id for op in functions)
    named = {op.id for op in named_in(hint, functions)}
    if named and named != everything:
        yield Drop(everything - named)
    if not _is_worth_zooming(search):
        return
    workers = _round_size(search) - 1  # one is for the whole
    if len(functions) > 1:
        light = [op for op in functions if all(len(inner.form) < _BULKY for inner in op.nested())] or functions
        groups = groups_of_functions(light, _size, workers)[: max(2, workers)]
        if light != functions:
            groups.append(light)
        yield from (Drop(everything - {op.id for op in group}) for group in groups)
    else:
        ops = [op.id for op in candidates_to_keep(module)]
        parts = windows_of_each_size(ops, workers)[: max(2, workers)]
        yield from (Keep(frozenset(ops), frozenset(part)) for part in parts)


def _is_worth_zooming(search: Search) -> bool:
    """Whether to keep one part after another, rather than bisect."""
    size, width = search.current.operations, search.oracle.width
    return size > _LARGE or (width > FEWEST_WINDOWS and size > max(2 * width, _WORTH_WINDOWS))


def narrow_functions(search: Search) -> None:
    functions = search.current.module.functions()
    everything = frozenset(op.id for op in functions)
    if len(functions) > 1:
        sizes: dict[Item, int] = {(op.id,): _size(op) for op in functions}
        narrowing = _Narrowing(search, list(sizes), lambda kept: Drop(everything - kept))
        narrowing.zoom_in(lambda items, workers: groups_of_functions(items, sizes.__getitem__, workers))
        if len(narrowing.rest) > 1:
            narrowing.run()


def narrow_operations(search: Search, slices: bool = False) -> list[int]:
    """Give the operations that were found to be needed. Look-alikes stay or go together."""
    module = search.current.module
    spared = loop_control(module) if search.style.runnable else set()
    ops = [op for op in candidates_to_keep(module) if op.id not in spared]
    among = frozenset(op.id for op in ops)
    twins = {} if search.style.runnable else find_twins(module)
    groups = (tuple(twin.id for twin in twins.get(op.id, (op,)) if twin.id in among) for op in ops)
    narrowing = _Narrowing(search, list(dict.fromkeys(groups)), lambda kept: Keep(among, kept, slices))
    narrowing.zoom_in(windows_of_each_size)
    narrowing.shed_chunks()
    narrowing.run()
    return [item[0] for item in narrowing.needed if len(item) == 1]


def _nearest_first(module: Module, needed: list[Item], rest: list[Item]) -> list[Item]:
    """Order by def-use distance from what is needed, and among equals by distance in the text."""
    ops = module.index.ops
    distance = {ops[identity]: 0 for item in reversed(needed) for identity in item if identity in ops}
    neighbours = _Neighbours(module)
    queue = deque(distance)
    while queue:
        op = queue.popleft()
        for other in neighbours.of(op):
            if other not in distance:
                distance[other] = len(distance)
                queue.append(other)
    place = {identity: i for i, identity in enumerate(ops)}
    last = place.get(needed[-1][0], 0)

    def remoteness(item: Item) -> tuple[int, int]:
        return min((distance.get(ops[op], len(ops)), abs(place[op] - last)) for op in item if op in ops)

    return sorted((item for item in rest if any(op in ops for op in item)), key=remoteness)


class _Neighbours:
    def __init__(self, module: Module) -> None:
        self.index, self.sites = module.index, call_sites(module)
        self.functions = {op.symbol: op for op in module.functions()}
        self.flows: dict[int, Flow] = {}

    def of(self, op: Op) -> Iterator[Op]:
        index, block = self.index, op.block
        if op.role & Role.FUNCTION:
            yield from (parent for call in self.sites[op.symbol] for parent in call.ancestors())
            yield from (self.functions[i.symbol] for i in op.nested() if i.symbol in self.functions)
            return
        # Constants and arguments have users everywhere, which says nothing of nearness.
        yield from (source for source in index.definitions_of(op.operands) if not is_stand_in(source))
        if len(block.region) > 1:
            yield from self._through_branches(op)
        yield from index.users_of(op)
        if op.parent and not op.parent.role & Role.FUNCTION:
            yield op.parent
        for end in (b.terminator for region in op.regions for b in region):
            yield from index.definitions_of(end.operands if end else ())
        if op.role & Role.CALL and (callee := self.functions.get(op.symbol)):
            yield from (b.ops[-1] for b in callee.regions[0] if b.ops and b.ops[-1].role & Role.RETURN)

    def _through_branches(self, op: Op) -> Iterator[Op]:
        block = op.block
        flow = self.flows.get(id(block.region)) or self.flows.setdefault(id(block.region), Flow(block.region))
        if op.role & Role.PARAMETER and not block.is_entry:
            yield from self.index.definitions_of(value for _, value in flow.incoming(block, block.params.index(op)))
            yield from (source.ops[-1] for source in flow.predecessors[block])
        if block in flow.idom and not block.is_entry:
            yield flow.idom[block].ops[-1]
        for successor in flow.successors[block] if op.edges else ():
            yield from successor.params
