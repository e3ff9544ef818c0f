"""One set of workers, for one reduction or for many."""

import time
from threading import RLock
from typing import TYPE_CHECKING, Self

from reducer.errors import ReduceError
from reducer.execution import machine
from reducer.execution.local import Launcher, LocalPool
from reducer.execution.pool import Pool
from reducer.predicates.harness import Harness
lazy from reducer.execution.cluster import ClusterPool

if TYPE_CHECKING:
    from distributed import Client


class Workers:
    """They start with the first reduction, serve one reduction at a time, and end with the `with` block."""

    def __init__(self, jobs: int | None = None, scheduler: str | Client | None = None) -> None:
        if jobs is not None and jobs < 1:
            raise ReduceError("the number of jobs must be at least 1")
        self._jobs, self._scheduler = jobs, scheduler
        self._launcher: Launcher | None = None  # until there is a pool
        self._pool: Pool | None = None
        self.in_use = RLock()  # a second thread waits for its turn

    def clock(self) -> float:
        return time.monotonic()

    def launch(self, forks: bool = False) -> None:
        """Have them start while the input is read. Only the command line `forks`."""
        if self._scheduler is None and not (self._pool or self._launcher):
            self._launcher = Launcher(self._jobs or machine.cores(), forks)

    def pool_for(self, harness: Harness) -> Pool:
        self.launch()
        if self._pool:
            self._pool.share(harness)
        elif self._launcher:
            self._pool, self._launcher = LocalPool(harness, self._launcher), None
        else:
            assert self._scheduler is not None
            self._pool = ClusterPool(harness, self._jobs, self._scheduler)
        return self._pool

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._launcher:
            self._launcher.dismiss()
        if self._pool:
            self._pool.close()
        self._launcher = self._pool = None
