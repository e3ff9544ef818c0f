"""Polish stage by stage, and again, until nothing more goes."""

from itertools import count

from reducer.passes.contract import Pass, Stage
from reducer.search.explicit import Printers, polish_explicitly
from reducer.search.polish import Polisher
from reducer.search.state import Search

_DETAIL_SWEEPS = 2  # after which one that takes out no operation is the last
FEW = 24  # operations; with no more left, what has failed twice is not tried a third time


def passes_of(search: Search, *stages: Stage, explicit: bool = False) -> list[Pass]:
    chosen = search.passes.of(search.current.format, *stages, program=search.style.runnable)
    return [each for each in chosen if each.explicit == explicit and each.name not in search.barred]


def polish_fully(search: Search, polisher: Polisher, printers: list[Printers]) -> None:
    if search.oracle.short:
        # A stall tends to grow steeply with a shape, so a guess that has the input's own is likelier to hold.
        _sweep(search, polisher, printers, [Stage.STRUCTURE, Stage.DETAIL])
        search.history.checkpoint()
    _sweep(search, polisher, printers, [Stage.STRUCTURE, Stage.DETAIL, Stage.TYPES])


def _sweep(search: Search, polisher: Polisher, printers: list[Printers], stages: list[Stage]) -> None:
    searched_explicitly = None
    for sweep in count():
        before = search.current
        for position, stage in enumerate(stages):
            polisher.run(passes_of(search, stage), passes_of(search, *stages[position + 1 :]))
            if stage is Stage.STRUCTURE and search.current.operations != searched_explicitly:
                polish_explicitly(search, passes_of(search, stage, explicit=True), printers)
                searched_explicitly = search.current.operations
        if search.current is before or (search.current.operations == before.operations and sweep >= _DETAIL_SWEEPS):
            return
        # Predicates are not monotone, so what failed gets a second chance, and more while much is left.
        if search.current.operations < before.operations and (not sweep or search.current.operations > FEW):
            polisher.forget()
