"""Narrow a program that has to keep running: follow the wrong value upstream, and delete round it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from reducer.ir import Op, Role
from reducer.ir.loops import idle_loops, loop_control
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Bisection
from reducer.passes import inline_calls, wire_outputs
from reducer.passes.drop_operations import Drop
from reducer.passes.projection import candidates_to_keep
from reducer.passes.registry import NARROW
from reducer.rewrite import Orphans
from reducer.search.narrow import narrow_operations
from reducer.search.polish import Polisher
from reducer.search.state import Search

_FEW = 40  # operations, which polishing deals with
_MOST_CHUNKS = 16  # at first; four times as many after each round that does not halve the program
_WIRE = "wire-outputs"


def narrow_program(search: Search, polisher: Polisher) -> None:
    usual = search.style
    markers = frozenset(op.id for op in search.current.module.walk() if op.role & Role.WEAK)
    groups = [markers, *(frozenset([op.id]) for op in wire_outputs.observers(search.current.module))]
    polisher.sift(NARROW, [Drop(group, Orphans.REMOVE) for group in groups if group])
    if not wire_outputs.observers(search.current.module):
        # All that is kept can be added into the result, so the usual search works.
        search.style = replace(usual, prune_arguments=False)
        narrow_operations(search)
        search.current, search.style = search.history.best, usual
        search.moves_to(NARROW, search.smaller(NARROW, []))
    showing = {op.parent.id for op in wire_outputs.observers(search.current.module) if op.parent}
    _inline(search, polisher, lambda callee: callee.id in showing)
    chunks = _MOST_CHUNKS
    while (before := search.current.operations) > _FEW and chunks < 4 * before:
        _follow_wrong_value(search)
        _delete(search, polisher, chunks)
        _inline(search, polisher, lambda _: True)
        chunks *= 1 if search.current.operations < before / 2 else 4


def _inline(search: Search, polisher: Polisher, wanted: Callable[[Op], bool]) -> None:
    """The functions that are called once."""
    module = search.current.module
    edits = [edit for edit in inline_calls.propose(module) if isinstance(edit, inline_calls.Inline)]
    times = Counter(edit.callee for edit in edits)
    chosen = [edit for edit in edits if times[edit.callee] == 1 and wanted(module.index.ops[edit.callee])]
    polisher.sift("inline-calls", reversed(chosen))


def _follow_wrong_value(search: Search) -> None:
    """Bisect for the earliest value whose sum with those before it is wrong, and show only that."""
    for op, old, values in list(wire_outputs.outputs(search.current.module))[:2]:
        ends = Bisection(0, len(values))
        while probes := ends.probes():
            some = tuple(values[ends.low : probes[0]])
            ends.record(probes[0], search.holds(_WIRE, search.build(_WIRE, [wire_outputs.Wire(op.id, old, some)])))
        wired = search.build(_WIRE, [wire_outputs.Wire(op.id, old, tuple(values[ends.low : ends.high]))])
        if values and wired and not search.current < wired:
            search.moves_to(_WIRE, wired)


def _delete(search: Search, polisher: Polisher, most_chunks: int) -> None:
    """Halve the chunks, with no restarts. What they leave unused goes too."""
    chunks = 2
    while chunks <= most_chunks and search.current.operations > _FEW:
        module = search.current.module
        spared = loop_control(module) | {op.id for op in wire_outputs.observers(module)}
        # No constant stands in for an address, so what makes one goes only when it is unused.
        ops = [op for op in candidates_to_keep(module) if op.id not in spared]
        ops = [op for op in ops if not module.users(op) or all(module.format.values.add(v, v) for v in op.results)]
        pending = [ops[i * len(ops) // chunks : (i + 1) * len(ops) // chunks] for i in reversed(range(chunks))]
        while (
            won := search.first(NARROW, ((i, _without(search, chunk)) for i, chunk in enumerate(pending)))
        ) is not None:
            pending = pending[won + 1 :]
        polisher.sift(NARROW, (Drop(loop, Orphans.REMOVE) for loop in idle_loops(search.current.module)))
        chunks *= 2


def _without(search: Search, chunk: list[Op]) -> Candidate | None:
    """As much of it as can go and leave the program defined: a dropped store or branch often does not."""
    no_stores = [op for op in chunk if op.results or op.role & (Role.CALL | Role.TERMINATOR)]
    ways = chunk, no_stores, [op for op in no_stores if not op.edges and not op.role & Role.INTRINSIC]
    drops = dict.fromkeys(Drop(frozenset(op.id for op in ops), Orphans.REMOVE) for ops in ways if ops)
    candidates = filter(None, (search.smaller(NARROW, [drop]) for drop in drops))
    return next(filter(search.guard.is_worth_testing, candidates), None)
