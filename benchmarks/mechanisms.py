"""What each mechanism of the search earns: simulated and real bugs are reduced again without it."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from math import inf
from pathlib import Path
from random import Random
from statistics import geometric_mean
from typing import Any
from unittest.mock import patch

import reducer
from benchmarks.passes import remembering
from benchmarks.race import samples
from benchmarks.simulated_bugs import KINDS, Bug, hundreds
from benchmarks.simulator import simulate
from reducer.oracle.halving import Chunking

SEEDS = 5
# For each mechanism: the name to replace, and what takes its place.
MECHANISMS: dict[str, tuple[str, Any]] = {
    "Reading only an outline": ("reducer.engine.reduction.narrow_outline", lambda search, outline: None),
    "Halving a large module": ("reducer.search.narrow._Narrowing.zoom_in", lambda *_: None),
    "Narrowing": ("reducer.search.narrow._Narrowing.run", lambda _: None),
    "Sorting by def-use distance": ("reducer.search.narrow._nearest_first", lambda module, needed, rest: list(rest)),
    "Keeping look-alikes together": ("reducer.search.narrow.find_twins", lambda _: {}),
    "Giving up a stuck narrowing": ("reducer.search.narrow._Narrowing._is_stuck", lambda _: False),
    "Trying edits in chunks": ("reducer.search.polish.Chunking", lambda is_bold: _Singly(is_bold)),
    "Taking easy wins first": ("reducer.search.strategy._GLANCE", inf),
    "Giving up on long shots": ("reducer.search.strategy.EFFORT", inf),
    "The last sweep": ("reducer.search.strategy.sweep", lambda *_: None),
    "The short limit": ("reducer.oracle.limit.ShortLimit.seconds", lambda self, size: 1.25 * self.full),
    "Expecting each pass's recent verdicts": ("reducer.search.polish._chance", lambda *_: 0.5),
}


class _Singly(Chunking):
    def size(self, *_: Any, **__: Any) -> int:
        return 1


def _bugs(seeds: int) -> list[Bug]:
    return [kind(Random(seed)) for kind in KINDS for seed in range(1 if kind is hundreds else seeds)]


def _mean(results: list[reducer.Result], measure: Callable[[reducer.Result], float]) -> float:
    return geometric_mean(map(measure, results))


def mechanisms() -> Iterator[str]:
    """Each figure is a ratio to the whole search's, in geometric mean."""
    yield "| Without | Calls | Time, 2 workers | Tokens | Samples' calls | Samples' seconds | Samples' tokens |"
    yield "|---|---|---|---|---|---|---|"
    bugs, whole = _bugs(SEEDS // 2), list[float]()
    with tempfile.TemporaryDirectory() as folder, reducer.Workers(1) as workers:
        real = [remembering(each, Path(folder, each.name)) for each in samples() if "hang" not in each.name]
        for file, test in real:  # so that the whole search finds the verdicts as ready as the others do
            reducer.reduce(file, test, workers=workers)
        for name, replacement in {"": None, **MECHANISMS}.items():
            with patch(*replacement) if replacement else nullcontext():
                simulated = [simulate(bug, jobs=2, max_calls=2000) for bug in bugs]
                sampled = [reducer.reduce(file, test, workers=workers, max_calls=1000) for file, test in real]
            figures = [
                _mean(results, measure)
                for results in (simulated, sampled)
                for measure in (lambda each: each.calls, lambda each: each.seconds, lambda each: each.after.tokens)
            ]
            whole = whole or figures
            if name:
                yield f"| {name} | {' | '.join(f'{a / b:.2f}' for a, b in zip(figures, whole, strict=True))} |"


def simulated() -> Iterator[str]:
    """The speed-ups are in simulated time, in which the search's own work takes none."""
    yield "| Bug | Calls | Operations left | Speed-up, 2 workers | 8 | 32 | Same result |"
    yield "|---|---|---|---|---|---|---|"
    for kind in KINDS:
        bugs = [kind(Random(seed)) for seed in range(1 if kind is hundreds else SEEDS)]
        one, *more = ([simulate(bug, jobs) for bug in bugs] for jobs in (1, 2, 8, 32))
        gains = (_mean(one, lambda each: each.seconds) / _mean(wide, lambda each: each.seconds) for wide in more)
        same = sum(len({each.text for each in results}) == 1 for results in zip(one, *more, strict=True))
        calls, left = _mean(one, lambda each: each.calls), _mean(one, lambda each: each.after.operations)
        cells = f"{calls:.0f}", f"{left:.1f}", *(f"{gain:.1f}" for gain in gains), f"{same} of {len(bugs)}"
        yield f"| {kind.__name__.replace('_', ' ')} | {' | '.join(cells)} |"
