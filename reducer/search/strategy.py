"""The order of the work: learn which clean-ups are safe, narrow, polish, and sweep."""

from dataclasses import replace
from math import inf

from reducer.ir.twins import LONG_ROW
from reducer.passes.contract import Pass, Stage
from reducer.passes.registry import NARROW
from reducer.search.enlarge import keep_shapes_that_stall
from reducer.search.explicit import polish_explicitly
from reducer.search.inputs import reduce_inputs
from reducer.search.journal import step
from reducer.search.narrow import narrow
from reducer.search.parts import EFFORT, MANY
from reducer.search.polish import run_passes, singly, sweep, wholly
from reducer.search.probe import clean_up, probe
from reducer.search.program import narrow_program
from reducer.search.search import Search
from reducer.search.text import reduce_text

_GLANCE = 2  # losses in a row, after which a pass waits until the others have had their easy wins


@step
def reduce_fully(search: Search, narrows: bool = True) -> None:
    if not search.current.format.structured:
        reduce_text(search)
        return
    if not search.state.is_probed:
        search.update(style=replace(search.style, launched=bool(search.setting.predicate.inputs)))
        probe(search)
        search.update(is_probed=True)
    if NARROW in search.passes and narrows:
        (narrow_program if search.state.guard else narrow)(search)
    search.return_to_best()
    _polish(search)
    _sweep_until_minimal(search)
    search.update(alike_units=0)


def _passes(search: Search, *stages: Stage, explicit: bool = False) -> list[Pass]:
    chosen = search.passes.of(search.current.format, *stages, program=bool(search.state.guard))
    if search.state.alike_units > LONG_ROW:
        chosen = list(map(wholly, chosen))
    return [each for each in chosen if each.explicit == explicit and each.name not in search.state.barred]


@step
def _polish(search: Search) -> None:
    """Each win makes all the earlier losses uncertain, so the likeliest wins are taken first."""
    shape = [Stage.STRUCTURE, Stage.DETAIL]
    # A stall tends to grow steeply with a shape, so a winner that has the input's own is likelier to be confirmed.
    for stages in [shape, [*shape, Stage.TYPES]] if search.oracle.short else [[*shape, Stage.TYPES]]:
        if Stage.TYPES in stages:
            keep_shapes_that_stall(search)
        passes = _passes(search, *stages)
        if search.current.operations > EFFORT:  # a long shot that wins early often spoils a larger gain
            passes = [each for each in passes if not (each.long_shot and each.stage is Stage.STRUCTURE)]
        run_passes(search, passes, _GLANCE, _GLANCE)
        polish_explicitly(search, _passes(search, *stages, explicit=True))
        while run_passes(search, _passes(search, *stages), inf, EFFORT):
            if not polish_explicitly(search, _passes(search, *stages, explicit=True)):
                break


@step
def _sweep_until_minimal(search: Search) -> None:
    """There is no sweep where it would take hours: over many operations, or where each test comes near a long limit."""
    short, explicit = search.oracle.short, _passes(search, *Stage, explicit=True)
    while True:
        run_passes(search, _passes(search, Stage.FINISH), inf, EFFORT)
        clean_up(search)
        reduce_inputs(search)
        before = search.current
        if before.operations > MANY or (short and search.for_certain(short.is_long)):
            return
        sweep(search, _passes(search, *Stage), MANY)
        if search.current is before and not polish_explicitly(search, list(map(singly, explicit))):
            search.update(
                is_minimal=search.state.is_minimal and not search.state.barred and not search.state.alike_units
            )
            return
        _polish(search)
