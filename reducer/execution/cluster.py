"""Workers on a Dask cluster. Each test gets a local pool of one over there, and so the same care."""

import pickle
from concurrent.futures import CancelledError
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any
from uuid import uuid4

import cloudpickle

from reducer.errors import ReduceError
from reducer.execution.local import Launcher, LocalPool
from reducer.execution.pool import WAIT, Context, Lost, Pool, Ticket

try:
    import distributed
except ImportError:
    raise ReduceError("a scheduler needs Dask: install irreduce with its `dask` extra") from None

_PATIENCE = 10  # seconds, for the scheduler and for its first worker


class ClusterPool(Pool):
    def __init__(self, context: Context, jobs: int | None, scheduler: str | distributed.Client) -> None:
        self._owns_client = isinstance(scheduler, str)
        self._futures: dict[Ticket[Any], distributed.Future] = {}
        self._ended: SimpleQueue[Ticket[Any]] = SimpleQueue()
        try:
            if isinstance(scheduler, str):
                scheduler = distributed.Client(scheduler, timeout=_PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise ReduceError(f"cannot reach the scheduler {scheduler}: {error}") from None
        self._client = scheduler
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            self.close()
            raise ReduceError("the scheduler has no workers") from None
        super().__init__(context, jobs or sum(self._client.nthreads().values()))

    def share(self, context: Context) -> None:
        super().share(context.packed())

    def send(self, ticket: Ticket[Any]) -> None:
        key = f"irreduce-{uuid4().hex}"
        self._futures[ticket] = future = self._client.submit(_perform, cloudpickle.dumps(ticket.request), key, key=key)
        future.add_done_callback(lambda _: self._ended.put(ticket))

    def cancel(self, ticket: Ticket[Any]) -> None:
        if future := self._futures.pop(ticket, None):
            future.cancel()

    def collect(self, seconds: float = WAIT) -> None:
        if self._client.status != "running":
            raise ReduceError("the scheduler has gone")
        with suppress(Empty):
            ticket = self._ended.get(timeout=seconds)
            if future := self._futures.pop(ticket, None):
                try:
                    ticket.outcome = pickle.loads(future.result())
                except distributed.KilledWorker:
                    ticket.outcome = Lost("killed each worker that it was given to")
                except CancelledError:
                    raise ReduceError("the scheduler has gone") from None
                except Exception as error:
                    raise ReduceError(
                        f"the cluster cannot run a test; do its workers have irreduce? {error!r}"
                    ) from error
                ticket.done, ticket.request = True, ()

    def cancel_all(self) -> None:
        for ticket in list(self._futures):
            self.cancel(ticket)

    def close(self) -> None:
        self.cancel_all()
        if self._owns_client:
            self._client.close()


def _perform(request: bytes, key: str) -> bytes:
    """On a Dask worker. Dask cannot stop a thread, so this watches for its own cancellation."""
    tasks, ticket = distributed.get_worker().state.tasks, Ticket[object](pickle.loads(request))
    try:
        with LocalPool(pickle.loads(ticket.request[0]), Launcher(1)) as pool:
            pool.send(ticket)
            while not ticket.done and key in tasks and tasks[key].state != "cancelled":
                pool.collect()
    except ReduceError as error:
        ticket.outcome = error
    return bytes(cloudpickle.dumps(ticket.outcome))
