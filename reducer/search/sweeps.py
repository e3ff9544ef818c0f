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
    return [each for each in chosen if each.explicit == explicit]


def polish_fully(search: Search, polisher: Polisher, printers: list[Printers]) -> None:
    stages = [Stage.STRUCTURE, Stage.DETAIL, Stage.TYPES]
    searched_explicitly = None
    for sweep in count():
        before = search.current
        for position, stage in enumerate(stages):
            if stage is Stage.TYPES:
                search.history.checkpoint()
            # Under a time limit, a smaller type is too likely to be undone for idle workers to try it early.
            later = [each for each in stages[position + 1 :] if each is not Stage.TYPES or not search.oracle.limit]
            polisher.run(passes_of(search, stage), passes_of(search, *later))
            if stage is Stage.STRUCTURE and search.current.operations != searched_explicitly:
                polish_explicitly(search, passes_of(search, stage, explicit=True), printers)
                searched_explicitly = search.current.operations
        if search.current is before or (search.current.operations == before.operations and sweep >= _DETAIL_SWEEPS):
            return
        # Predicates are not monotone, so what failed gets a second chance, and more while much is left.
        if search.current.operations < before.operations and (not sweep or search.current.operations > FEW):
            polisher.forget()
