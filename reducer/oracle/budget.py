"""When to stop early."""

import time
from collections.abc import Callable
from typing import Protocol

from reducer.events import Reason

_CONFIRMATION = 1.4  # limits; one confirmation takes its limit, and some more to start and to end


class Flag(Protocol):
    def is_set(self) -> bool: ...


class Stop(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


class Budget:
    def __init__(
        self,
        seconds: float | None = None,
        calls: int | None = None,
        cancel: Flag | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._seconds, self._calls, self._cancel, self._clock = seconds, calls, cancel, clock
        self._started = clock()
        self.reserve = 0.0  # the limit of one confirmation, for which the time and the call are kept in hand

    @property
    def elapsed(self) -> float:
        return self._clock() - self._started

    def lift(self) -> None:
        self._seconds = self._calls = self._cancel = None

    def allows(self, calls: int) -> bool:
        return self._calls is None or calls + bool(self.reserve) <= self._calls

    def check(self, calls: int = 0) -> None:
        """Raise `Stop` if the time is up, or if there is no room for so many calls."""
        if self._cancel and self._cancel.is_set():
            raise Stop("cancelled")
        if self._seconds is not None and self.elapsed + _CONFIRMATION * self.reserve >= self._seconds:
            raise Stop("time")
        if calls and not self.allows(calls):
            raise Stop("calls")
