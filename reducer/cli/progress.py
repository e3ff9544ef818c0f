"""Show the engine's events: a few lines that change on a terminal, and plain lines anywhere else."""

import sys
import time
from typing import Any

lazy from tqdm import tqdm

from reducer.events import Event, Improved, Notice, Progress, Size, Sorted, Started

_QUIET_SECONDS = 5  # between plain lines
_REDRAW_SECONDS = 0.1
_PHASES = {
    "test the input": "testing the input",
    "leave the front end": "getting the IR from clang",
    "isolate the pass": "looking for the guilty pass",
    "resume": "testing the saved result",
    "pick a module": "picking one module of the file",
    "clean-up": "dropping locations and what is unused",
    "narrow": "searching for the operations that matter",
    "check the predicate": "checking that the predicate rejects a broken file",
    "enlarge": "trying larger shapes or more repeats",
    "try the environment": "finding the variables that the bug needs",
    "confirm": "confirming",
    "retest": "testing the result again",
    "describe": "describing the result",
    "explain": "finding out what the bug needs",
    "check the report": "running the report's tests",
    "run the compiler": "running the compiler",
}
_AT_FULL_LIMIT = ("test the input", "confirm", "describe", "check the report")


class Display:
    def __init__(self) -> None:
        self.unconfirmed: Improved | None = None  # the smallest file, where it has passed only a short limit
        self._confirmed: Improved | None = None
        self._input: Size | None = None
        self._progress = Progress(0, "test the input")
        self._sorted: Sorted | None = None
        self._started = self._shown = time.monotonic()
        self._lines: list[Any] = []
        if sys.stderr.isatty():
            self._lines = [tqdm(bar_format="{desc}", position=i, leave=False, dynamic_ncols=True) for i in range(3)]

    def __call__(self, event: Event) -> None:
        match event:
            case Started():
                self._input, self._confirmed, self.unconfirmed, self._sorted = event.size, None, None, None
                self.say(f"Input: {event.size}\nLooking for: {event.predicate}")
            case Notice():
                self.say(f"Note: {event.message}")
            case Improved(confirmed=True):
                self._confirmed = event
                guess = self.unconfirmed
                if guess and (guess.text == event.text or event.size.tokens < guess.size.tokens):
                    self.unconfirmed = None
            case Improved():
                self.unconfirmed = event
            case Progress():
                self._progress = event
            case Sorted():
                self._sorted = event
        if time.monotonic() - self._shown >= (_REDRAW_SECONDS if self._lines else _QUIET_SECONDS):
            self._shown = time.monotonic()
            self._show()

    def _show(self) -> None:
        elapsed = self._shown - self._started
        if sorted_ := self._sorted:
            texts = [f"{sorted_.done:,} of {sorted_.files:,} files tested", f"{sorted_.groups} groups so far", ""]
            share = sorted_.done / sorted_.files
        else:
            texts, share = [self._size(), self._phase(), self._file()], self._share_of_the_limit()
        if not self._lines:
            self.say(f"[{elapsed:4.0f} s] {'; '.join(filter(None, texts))}")
            return
        texts[0] = f"[{elapsed // 60:.0f}:{int(elapsed % 60):02}] {texts[0]}"
        # The only bar is for work whose end is known.
        bar = self._lines[1]
        bar.bar_format, bar.total, bar.n = "{desc} |{bar:20}|" if share else "{desc}", 1, min(1, share)
        for line, text in zip(self._lines, texts, strict=True):
            line.set_description_str(text)

    def _size(self) -> str:
        best = self.unconfirmed or self._confirmed
        if not (size := best.size if best else self._input):
            return "reading the input"
        doubt = " (not confirmed)" if self.unconfirmed else ""
        return f"{size.operations:,} operations, {size.tokens:,} tokens{doubt}, after {self._progress.calls:,} calls"

    def _share_of_the_limit(self) -> float:
        now = self._progress
        return now.cpu / now.limit if now.limit and now.activity in _AT_FULL_LIMIT else 0

    def _phase(self) -> str:
        now = self._progress
        phase = _PHASES.get(now.activity) or f"trying to {now.activity.replace('-', ' ')}"
        if now.limit and now.activity in _AT_FULL_LIMIT:
            return f"{phase}: {min(now.cpu, now.limit):.0f} of {round(now.limit, 1):g} CPU seconds"
        return f"{phase}, with a short limit of {now.limit:.2g} s" if now.limit else phase

    def _file(self) -> str:
        if self._confirmed and self._confirmed.path:
            return f"you can take {self._confirmed.path} ({self._confirmed.size.operations:,} operations)"
        if self.unconfirmed and self.unconfirmed.path:
            return f"nothing is confirmed yet; the best guess is in {self.unconfirmed.path}"
        return ""

    def say(self, text: str) -> None:
        if self._lines:
            self._lines[0].write(text, file=sys.stderr)
        else:
            print(text, file=sys.stderr, flush=True)

    def close(self) -> None:
        for line in reversed(self._lines):
            line.close()
