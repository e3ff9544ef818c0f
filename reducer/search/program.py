"""Narrow a program that has to keep running: follow the wrong value upstream, and delete round it."""

from collections import Counter
from dataclasses import replace
from functools import partial

from reducer.ir import Module, Op, Role, Value
from reducer.ir.loops import idle_loops, loop_control
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Bisection
from reducer.passes import inline_calls, wire_outputs
from reducer.passes.drop_operations import Drop
from reducer.passes.projection import candidates_to_keep
from reducer.passes.registry import NARROW, pass_in
from reducer.rewrite import Edit, Orphans
from reducer.search.journal import step
from reducer.search.narrow import narrow_operations
from reducer.search.parts import EFFORT
from reducer.search.polish import make_all
from reducer.search.search import Search

_MOST_CHUNKS = 16  # at first; four times as many after each round that does not halve the program
_WIRE, _INLINE = pass_in(wire_outputs).name, pass_in(inline_calls).name


@step
def narrow_program(search: Search) -> None:
    make_all(search, NARROW, search.once(lambda: _without_outputs(search.current.module)))
    if not search.once(lambda: wire_outputs.observers(search.current.module)):
        # All that is kept can be added into the result, so the usual search works.
        usual = search.style
        search.update(style=replace(usual, prune_arguments=False))
        narrow_operations(search)
        search.update(current=search.state.best, style=usual)
        search.moves_to(NARROW, partial(search.smaller, NARROW, []))
    make_all(search, _INLINE, search.once(lambda: _single_calls(search.current.module, only_printing=True)))
    chunks = _MOST_CHUNKS
    while (before := search.current.operations) > EFFORT and chunks < 4 * before:
        for op, old, values in search.once(lambda: list(wire_outputs.outputs(search.current.module))[:2]):
            _follow_wrong_value(search, op, old, values)
        _delete(search, chunks)
        make_all(search, _INLINE, search.once(lambda: _single_calls(search.current.module)))
        if search.current.operations >= before / 2:
            chunks *= 4


def _without_outputs(module: Module) -> list[Edit]:
    markers = frozenset(op.id for op in module.walk() if op.role & Role.WEAK)
    groups = [markers, *(frozenset([op.id]) for op in wire_outputs.observers(module))]
    return [Drop(group, Orphans.REMOVE) for group in groups if group]


def _single_calls(module: Module, only_printing: bool = False) -> list[Edit]:
    """Give the edits that inline the functions that are called once."""
    edits = [edit for edit in inline_calls.propose(module) if isinstance(edit, inline_calls.Inline)]
    times = Counter(edit.callee for edit in edits)
    wanted = {op.parent.id for op in wire_outputs.observers(module) if op.parent} if only_printing else set(times)
    return [edit for edit in reversed(edits) if times[edit.callee] == 1 and edit.callee in wanted]


@step
def _follow_wrong_value(search: Search, output: Op, old: Value, values: list[Value]) -> None:
    """Bisect for the earliest value whose sum with those before it is wrong, and show only that."""
    ends = Bisection(0, len(values))

    def showing(end: int) -> Candidate | None:
        return search.build(_WIRE, [wire_outputs.Wire(output.id, old, tuple(values[ends.low : end]))])

    end = ends.run(lambda end: search.holds(_WIRE, partial(showing, end)))
    if values and (wired := search.once(partial(showing, end))) and not search.current < wired:
        search.moves_to(_WIRE, lambda: wired, chance=0.9)


@step
def _delete(search: Search, most_chunks: int) -> None:
    """Halve the chunks, with no restarts. What they leave unused goes too."""
    count = 2
    while count <= most_chunks and search.current.operations > EFFORT:
        ops = search.once(lambda: _deletable(search.current.module))
        for i in reversed(range(count)):
            chunk = ops[i * len(ops) // count : (i + 1) * len(ops) // count]
            search.moves_to(NARROW, partial(_without, search, chunk))
        loops = search.once(lambda: list(idle_loops(search.current.module)))
        make_all(search, NARROW, (Drop(loop, Orphans.REMOVE) for loop in loops))
        count *= 2


def _deletable(module: Module) -> list[Op]:
    spared = loop_control(module) | {op.id for op in wire_outputs.observers(module)}
    ops = [op for op in candidates_to_keep(module) if op.id not in spared]
    # No constant stands in for an address, so what makes one goes only when it is unused.
    return [op for op in ops if not module.users(op) or all(module.format.values.add(v, v) for v in op.results)]


def _without(search: Search, chunk: list[Op]) -> Candidate | None:
    """Drop as much of the chunk as leaves the program defined, which a dropped store or branch often does not."""
    assert search.state.guard
    no_stores = [op for op in chunk if op.results or op.role & (Role.CALL | Role.TERMINATOR)]
    ways = chunk, no_stores, [op for op in no_stores if not op.edges and not op.role & Role.INTRINSIC]
    drops = dict.fromkeys(Drop(frozenset(op.id for op in ops), Orphans.REMOVE) for ops in ways if ops)
    candidates = filter(None, (search.smaller(NARROW, [drop]) for drop in drops))
    return next(filter(search.state.guard.is_worth_testing, candidates), None)
