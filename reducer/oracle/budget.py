"""When to stop early."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from reducer.events import Reason

_CONFIRMATION = 1.4  # limits: the margin, and some for starting up


class Flag(Protocol):
    def is_set(self) -> bool: ...


class Stop(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


class Budget:
    def __init__(self, seconds: float | None = None, calls: int | None = None, cancel: Flag | None = None) -> None:
        self._seconds, self._calls, self._cancel = seconds, calls, cancel
        self._started = time.monotonic()
        self._reserve = 0.0

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    @property
    def counts_calls(self) -> bool:
        return self._calls is not None

    @contextmanager
    def reserving(self, limit: float | None) -> Iterator[None]:
        """Keep the time and the call in hand for one confirmation at this limit."""
        self._reserve = limit or 0
        try:
            yield
        finally:
            self._reserve = 0

    def check(self, calls: int = 0) -> None:
        """Raise `Stop` if there is no room for so many calls."""
        if self._cancel and self._cancel.is_set():
            raise Stop("cancelled")
        if self._seconds is not None and self.elapsed + _CONFIRMATION * self._reserve >= self._seconds:
            raise Stop("time")
        if self._calls is not None and calls and calls + bool(self._reserve) > self._calls:
            raise Stop("calls")
