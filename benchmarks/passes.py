"""What each pass earns: the samples are reduced again without it."""

import shlex
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import reducer
from benchmarks.race import Sample, samples
from reducer.formats import own_passes
from reducer.passes.registry import STEPS
from reducer.passes.selection import Selection

# Most candidates come up again and again, so the script runs once for each.
_REMEMBERING = """#!/bin/bash
known={folder}/$(sha1sum <"$1" | cut -c1-40)
if [[ ! -e $known.status ]]; then
  bash {script} "$1" >"$known.said" 2>&1
  echo $? >"$known.$$" && mv "$known.$$" "$known.status"
fi
cat "$known.said" >&2
exit "$(<"$known.status")"
"""


def passes() -> Iterator[str]:
    """Where a pass has never won, all that it does is to cost its calls. Elsewhere it is left out."""
    yield "| Pass | Wins in | Operations saved | Tokens saved | Calls saved |\n|---|---|---|---|---|"
    saved: dict[str, Counter[str]] = defaultdict(Counter)
    for sample in samples():
        for name, change in _without_each_pass(sample):
            saved[name].update(change)
    for name, total in saved.items():
        figures = (str(total[key]) for key in ("wins", "operations", "tokens", "calls"))
        yield f"| `{name}` | {' | '.join(figures)} |"


def remembering(sample: Sample, folder: Path) -> tuple[Path, str]:
    """Put a sample into a folder, and give its file and its predicate."""
    folder.mkdir(exist_ok=True)
    file, script, test = (folder / each for each in (f"input{sample.suffix}", "script.sh", "test.sh"))
    file.write_text(sample.text)
    script.write_text(sample.script)
    test.write_text(_REMEMBERING.format(folder=shlex.quote(str(folder)), script=shlex.quote(str(script))))
    test.chmod(0o755)
    return file, f"script:{test}"


def _without_each_pass(sample: Sample) -> Iterator[tuple[str, dict[str, int]]]:
    with tempfile.TemporaryDirectory() as name, reducer.Workers(1) as workers:
        file, test = remembering(sample, Path(name))
        whole = reducer.reduce(file, test, workers=workers)
        winners = {step.by for step in whole.steps}
        for each in (each for each in Selection(own_passes()).summaries if each not in STEPS):
            if each not in winners:
                yield each, {"calls": -whole.calls_by_pass.get(each, 0)}
                continue
            less = reducer.reduce(file, test, workers=workers, skip_passes=[each])
            operations, tokens = less.after.operations - whole.after.operations, less.after.tokens - whole.after.tokens
            yield each, {"wins": 1, "operations": operations, "tokens": tokens, "calls": less.calls - whole.calls}
