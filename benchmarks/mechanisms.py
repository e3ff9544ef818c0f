"""What each mechanism of the search earns: simulated and real bugs are reduced again without it."""

import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from itertools import repeat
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

SEEDS, _MOST_CALLS = 5, 300
_SAMPLES = ("mlir-crash", "masked-division", "scalarized-loads", "static-initializer", "debug-info")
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
    "Dropping what a stall repeats": ("reducer.search.narrow.may_be_spread", lambda _: False),
    "Keeping a failed guess's opcodes": ("reducer.search.confirm.keep_opcodes_of", lambda *_: False),
    "Enlarging a failed guess": ("reducer.search.enlarge.Enlarging.try_larger", lambda _: False),
    "Expecting each pass's recent verdicts": ("reducer.search.polish._chance", lambda *_: 0.5),
}


class _Singly(Chunking):
    def size(self, *_: Any, **__: Any) -> int:
        return 1


def _bugs(seeds: int) -> list[Bug]:
    return [kind(Random(seed)) for kind in KINDS for seed in range(1 if kind is hundreds else seeds)]


def _mean(results: list[reducer.Result], measure: Callable[[reducer.Result], float]) -> float:
    return geometric_mean(map(measure, results))


def _figures_without(name: str, real: list[tuple[Path, str]]) -> list[float]:
    started = time.process_time()
    with patch(*MECHANISMS[name]) if name else nullcontext(), reducer.Workers(1) as workers:
        simulated = [simulate(bug, jobs=2, max_calls=_MOST_CALLS) for bug in _bugs(SEEDS // 2)]
        sampled = [reducer.reduce(file, test, workers=workers, max_calls=_MOST_CALLS) for file, test in real]
    calls, tokens = (lambda each: each.calls), (lambda each: each.after.tokens)
    figures = [_mean(simulated, calls), _mean(simulated, lambda each: each.seconds), _mean(simulated, tokens)]
    return [*figures, _mean(sampled, calls), _mean(sampled, tokens), time.process_time() - started]


def mechanisms() -> Iterator[str]:
    """Each figure is a ratio to the whole search's."""
    yield "| Without | Calls | Time | Tokens | Samples' calls | Samples' tokens | Own CPU |"
    yield "|---|---|---|---|---|---|---|"
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor() as processes:
        real = [remembering(each, Path(folder, each.name)) for each in samples() if each.name in _SAMPLES]
        rows = processes.map(_figures_without, ["", *MECHANISMS], repeat(real))
        whole = next(rows)
        for name, figures in zip(MECHANISMS, rows, strict=True):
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
