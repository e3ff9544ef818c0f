"""Find the pass in which a regression's gap opens, so that a result can be held to the input's."""

import re
from collections.abc import Callable
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from interestingness.measures import Measure
from reducer import Case, Command, Run, Triton, snapshots_in

IsWorse = Callable[[float, float], bool]  # given the measure under the compiler, and under the good one
_BISECT = re.compile(r"^BISECT: running pass \(\d+\) (.+?) on (.*)", re.M)


class _Trace(NamedTuple):
    """It holds a compiler's passes, and gives the measure when only so many of them have run."""

    passes: list[tuple[str, str]]  # the name of each, and what it runs on
    after: Callable[[int], float | None]


def opening_pass(case: Case, measure: Measure, is_worse: IsWorse) -> str:
    """Give nothing where the compilers do not show their passes, or the gap opens in none of them."""
    bad, good = (_trace(case, each, measure) for each in (case.compiler, case.good))
    if not bad.passes or not good.passes:
        return ""
    lost = _beyond_repair(case, measure, is_worse, bad) if isinstance(case.compiler, Command) else ""
    return lost or _parting(is_worse, bad, good)


def _trace(case: Case, compiler: object, measure: Measure) -> _Trace:
    if isinstance(compiler, Triton) and measure.of_ttgir("") is not None:
        steps = snapshots_in(case.run(replace(compiler, snapshots=("*",), prints="custom")).stdout)
        texts = [step.text for step in steps.values()]
        names = [(re.sub(r".*/|:\d+", "", name), "") for name in steps if "/" in name]
        return _Trace(names, lambda count: measure.of_ttgir(texts[count]))
    if isinstance(compiler, Command) and compiler.words() and case.suffix in (".ll", ".bc"):
        passes = _BISECT.findall(_limited(case, compiler, -1).stderr)
        return _Trace(passes, lambda count: _measured(measure, _limited(case, compiler, count)))
    return _Trace([], lambda _: None)


def _limited(case: Case, compiler: object, count: int) -> Run:
    assert isinstance(compiler, Command)
    return case.run([*compiler.words(), f"-opt-bisect-limit={count}"])


def _measured(measure: Measure, run: Run) -> float | None:
    return measure.of_run(run) if run.ok else None


def _beyond_repair(case: Case, measure: Measure, is_worse: IsWorse, bad: _Trace) -> str:
    """Give the pass after which even the good compiler does badly, since something that it needs has been lost."""
    right = measure.of_run(case.run(case.good))

    def is_lost(count: int) -> bool:
        text = _limited(case, case.compiler, count).output
        number = _measured(measure, case.run(case.good, text=text)) if "\ndefine " in text else None
        return number is not None and right is not None and is_worse(number, right)

    count = _last_change(len(bad.passes), is_lost)
    return bad.passes[count - 1][0] if count else ""


def _parting(is_worse: IsWorse, bad: _Trace, good: _Trace) -> str:
    """Of the passes that both compilers run, give the one from which on the compiler is the worse."""
    blocks = SequenceMatcher(None, bad.passes, good.passes, autojunk=False).get_matching_blocks()
    counts = [(0, 0), *((block.a + step, block.b + step) for block in blocks for step in range(1, block.size + 1))]

    def has_gap(position: int) -> bool:
        ours, theirs = bad.after(counts[position][0]), good.after(counts[position][1])
        return ours is not None and theirs is not None and is_worse(ours, theirs)

    position = _last_change(len(counts) - 1, has_gap)
    return bad.passes[counts[position][0] - 1][0] if position else ""


def _last_change(end: int, holds: Callable[[int], bool]) -> int:
    """Give the position from which on it holds, or 0. It looks from the end, as an early gap may close again."""
    if not holds(end):
        return 0
    high, step = end, 1
    while high and holds(low := max(0, high - step)):
        high, step = low, 4 * step
    while high and high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high
