"""Show the engine's events: a bar on a terminal, plain lines anywhere else."""

import sys
import time

from reducer.events import Event, Improved, Notice, Progress, Size, Started

_QUIET_SECONDS = 5  # between plain lines


class Display:
    def __init__(self) -> None:
        self.size: Size | None = None
        self.unconfirmed: Improved | None = None
        self._progress = Progress(0, "")
        self._started = self._printed = time.monotonic()
        self._bar = None
        if sys.stderr.isatty():
            from tqdm import tqdm

            self._bar = tqdm(bar_format="{desc} |{bar:20}| {elapsed}{postfix}", total=1, leave=False)

    def __call__(self, event: Event) -> None:
        match event:
            case Started():
                self.size = self._before = event.size
                self.say(f"Input: {event.size}\nLooking for: {event.predicate}")
            case Notice():
                self.say(f"Note: {event.message}")
            case Improved():
                if not event.confirmed or (self.unconfirmed and self.unconfirmed.text == event.text):
                    self.unconfirmed = None if event.confirmed else event
                self.size = self.unconfirmed.size if self.unconfirmed else event.size
            case Progress():
                self._progress = event
        self._show()

    def _show(self) -> None:
        size = f"{self.size.operations:,} operations" if self.size else "reading"
        doing = f"{self._progress.calls} calls, {self._progress.activity}"
        if self._bar is not None:
            self._bar.set_description_str(size, refresh=False)
            self._bar.set_postfix_str(doing, refresh=False)
            gone = 1 - self.size.operations / max(1, self._before.operations) if self.size else 0
            self._bar.miniters = 0
            self._bar.update(max(0, gone) - self._bar.n)
        elif time.monotonic() - self._printed >= _QUIET_SECONDS:
            self._printed = time.monotonic()
            self.say(f"[{self._printed - self._started:4.0f} s] {size}, {doing}")

    def say(self, text: str) -> None:
        if self._bar is not None:
            self._bar.write(text, file=sys.stderr)
        else:
            print(text, file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
