"""Search for the few things to keep.

A reducer that deletes pays for everything that it does not need. This one pays for what it does:
about log n calls for the first operation, and a few for each further one, which is usually near.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from reducer.ir import Module, Op, Role
from reducer.ir.calls import call_sites
from reducer.ir.cfg import flow_in
from reducer.ir.inputs import Inputs
from reducer.ir.loops import loop_control
from reducer.ir.twins import find_twins, twins_in_a_row
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Bisection, galloping
from reducer.passes import inline_calls
from reducer.passes.drop_operations import Drop
from reducer.passes.inline_calls import Inline
from reducer.passes.projection import Keep, candidates_to_keep
from reducer.passes.registry import NARROW, pass_in
from reducer.rewrite import Edit, Orphans, StandIn
from reducer.rewrite.cleanup import is_stand_in
from reducer.search.journal import step
from reducer.search.parts import EFFORT, MANY, groups_of_functions, halves, named_in
from reducer.search.search import LARGE, Search
from reducer.search.spread import may_be_spread, thin_out

Item = tuple[int, ...]  # operations that are kept or dropped together
_INLINE = pass_in(inline_calls).name
_GAIN = 0.9  # a module that has not shrunk to this share has gained next to nothing
_BULKY = 1 << 16  # characters in one operation; a function with such constants is dear to print


@step
def narrow(search: Search) -> None:
    # A kernel cannot be launched with a callee that is only declared, which is what dropping a function leaves.
    if not (search.style.launched and search.moves_to(NARROW, partial(_all_inlined, search), chance=0.9)):
        _narrow_functions(search)
    if (invocation := search.current.invocation) and (inputs := invocation.inputs):
        search.moves_to(NARROW, partial(_with_arguments, search, inputs))
    usual = search.style
    plain = replace(usual, orphans=Orphans.LEAVE)
    # A valid stand-in or sink can still be a wrong one. Slices need neither. Exact formats have no such doubt.
    attempts = [(usual, False), (plain, True), (replace(plain, stand_in=StandIn.CONSTANT), False)]
    while True:
        before = search.state.best.operations
        for style, slices in attempts[:1] if search.current.format.exact else attempts:
            search.update(style=style)
            needed = narrow_operations(search, slices)
            search.update(style=usual, current=search.state.best)
            if search.current.operations <= MANY:
                drops = (Drop(frozenset(item), how) for item in needed for how in (Orphans.KEEP_ALIVE, Orphans.REMOVE))
                search.update(lost=search.state.lost.union(drops if style is usual else ()))
                return
        if search.current.operations > before / 2:
            return


def _all_inlined(search: Search) -> Candidate | None:
    inlined = search.current
    for _ in search.current.module.functions() if _INLINE in search.passes else ():  # a level of calls each round
        edits = [edit for edit in inline_calls.propose(inlined.module) if isinstance(edit, Inline)]
        if not edits or not (flatter := search.build(NARROW, edits, start=inlined)):
            break
        inlined = flatter
    return None if inlined is search.current else inlined


def _with_arguments(search: Search, inputs: Inputs) -> Candidate | None:
    supplied = frozenset(op.id for op in inputs.supplied(search.current.module))
    return search.build(NARROW, [Drop(supplied, stand_in=StandIn.ARGUMENT)]) if supplied else None


class _Narrowing:
    def __init__(self, search: Search, items: Sequence[Item], edit: Callable[[frozenset[int]], Edit]) -> None:
        self._search, self._edit = search, edit
        self.needed: list[Item] = []
        self.rest = items
        self._last_gain = search.current.operations, search.state.tests

    def _keeping(self, items: Sequence[Item]) -> Candidate | None:
        kept = frozenset(op for item in (*self.needed, *items) for op in item)
        return self._search.build(NARROW, [self._edit(kept)])

    def zoom_in(self, parts_of: Callable[[Sequence[Item]], list[Sequence[Item]]]) -> None:
        """While the module is large, small candidates save more time than the few calls of a bisection would."""
        search = self._search
        while len(self.rest) > 1 and (search.current.operations > LARGE or may_be_spread(search)):
            if not (kept := search.first(NARROW, search.once(partial(parts_of, self.rest)), self._keeping)):
                return
            self.rest = kept

    def _find_next(self, guesses: Iterable[int] = ()) -> None:
        """Find the shortest prefix of the rest that is enough. Its last item is then needed."""
        search, rest = self._search, self.rest

        def is_enough(length: int) -> bool:
            return search.moves_to(NARROW, lambda: self._keeping(rest[:length]), 0.5 if length else 0.3)

        if enough := search.once(lambda: Bisection(-1, len(rest), guesses).run(is_enough)):
            self.needed.append(rest[enough - 1])
        self.rest = rest[: max(enough - 1, 0)]
        if self.rest:
            self.rest = search.once(lambda: _nearest_first(search.current.module, self.needed, self.rest))

    def _is_stuck(self) -> bool:
        """Tell whether much is left, and many tests have gained little. The repairs may then not suit this bug."""
        size, tests = self._search.current.operations, self._search.state.tests
        if size < _GAIN * self._last_gain[0]:
            self._last_gain = size, tests
        # An exact format has no other repairs to turn to, and polishing is slower still.
        is_gaining = self._search.current.format.exact and size < self._last_gain[0]
        return size > MANY and tests - self._last_gain[1] > EFFORT * (3 if is_gaining else 1)

    def run(self) -> None:
        self._find_next()
        # What else is needed is usually near, so gallop outwards until there is enough...
        if self.rest:
            self._find_next(chain([0], galloping(0)))
        # ...and then shed from the far end, in strides that fit how dense the needed ones have been.
        while self.rest and not self._is_stuck():
            stride = max(1, len(self.rest) // (len(self.needed) + 1))
            self._find_next(max(0, guess) for guess in galloping(len(self.rest), -stride))


def _size(function: Op) -> int:
    return len(function.nested())


def likely_parts(module: Module, is_large: bool, message: str) -> Iterator[Edit]:
    """Give the first edits to try: those that keep the functions that the compiler names, or a part of the module."""
    functions = module.functions()
    everything = frozenset(op.id for op in functions)
    named = {op.id for op in named_in(message, functions)}
    if named and named != everything:
        yield Drop(everything - named)
    if is_large and len(functions) > 1:
        light = [op for op in functions if all(len(inner.form) < _BULKY for inner in op.nested())] or functions
        groups = groups_of_functions(light, _size)[:2]
        if light != functions:
            groups.append(light)
        yield from (Drop(everything - {op.id for op in group}) for group in groups)
    elif is_large:
        ops = [op.id for op in candidates_to_keep(module)]
        yield from (Keep(frozenset(ops), frozenset(part)) for part in halves(ops)[:2])


@step
def _narrow_functions(search: Search) -> None:
    sizes: dict[Item, int] = search.once(lambda: {(op.id,): _size(op) for op in search.current.module.functions()})
    everything = frozenset(chain.from_iterable(sizes))
    narrowing = _Narrowing(search, list(sizes), lambda kept: Drop(everything - kept))
    narrowing.zoom_in(lambda items: groups_of_functions(items, sizes.__getitem__))
    if len(narrowing.rest) > 1:
        narrowing.run()


@step
def narrow_operations(search: Search, slices: bool = False) -> list[Item]:
    """Give what was found to be needed."""
    among, items = search.once(
        lambda: _items(search.current.module, bool(search.state.guard), bool(search.state.alike_units))
    )
    narrowing = _Narrowing(search, items, lambda kept: Keep(among, kept, slices))
    narrowing.zoom_in(halves)
    if may_be_spread(search) and thin_out(search):
        return narrow_operations(search, slices)
    narrowing.run()
    return narrowing.needed


def _items(module: Module, is_run: bool, has_row: bool) -> tuple[frozenset[int], list[Item]]:
    """Look-alikes stay or go together. A program that is run keeps what ends its loops."""
    spared, twins = (
        (loop_control(module), {}) if is_run else (set(), (twins_in_a_row if has_row else find_twins)(module))
    )
    ops = [op for op in candidates_to_keep(module) if op.id not in spared]
    among = frozenset(op.id for op in ops)
    groups = (tuple(twin.id for twin in twins.get(op.id, (op,)) if twin.id in among) for op in ops)
    return among, list(dict.fromkeys(groups))


def _nearest_first(module: Module, needed: list[Item], rest: Sequence[Item]) -> list[Item]:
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
        self.module, self.index, self.sites = module, module.index, call_sites(module)
        self.functions = {op.symbol: op for op in module.functions()}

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
        flow = flow_in(self.module, block.region)
        if op.role & Role.PARAMETER and not block.is_entry:
            yield from self.index.definitions_of(value for _, value in flow.incoming(block, block.params.index(op)))
            yield from (source.ops[-1] for source in flow.predecessors[block])
        if block in flow.idom and not block.is_entry:
            yield flow.idom[block].ops[-1]
        for successor in flow.successors[block] if op.edges else ():
            yield from successor.params
