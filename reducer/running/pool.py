"""The engine's end of the workers.

One launcher is started through `subprocess`, in a session of its own. So nothing here touches the
host's start method, signal handlers or `__main__`, and a program can embed the reducer freely.
"""

import logging
import os
import socket
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, Protocol, Self, TypeVar

import cloudpickle

from reducer.errors import ReduceError

T = TypeVar("T")
_LAUNCH = "import sys; sys.path[:] = sys.argv[2:]; from reducer.running.launcher import main; main()"


class Context(Protocol):
    """What tasks share. It reaches the workers by cloudpickle."""

    def start(self) -> None:
        """Called in the launcher, before it forks the workers."""

    def enter(self) -> None:
        """Called in a worker, before it forks a task."""


class Lost(Exception):
    """A task passed its deadline, or its process died."""


@dataclass(eq=False)
class Ticket(Generic[T]):
    request: bytes
    done: bool = False
    outcome: T | BaseException | None = None


class Pool:
    def __init__(self, context: Context, jobs: int, folder: str, on_wait: Callable[[], None]) -> None:
        self.jobs = jobs
        self._on_wait = on_wait
        self._queue: deque[Ticket[Any]] = deque()
        self._busy: dict[Connection, Ticket[Any]] = {}
        self.share(context)
        pairs = [socket.socketpair() for _ in range(jobs + 1)]
        theirs = [end.fileno() for _, end in pairs]
        self._launcher = subprocess.Popen(
            [sys.executable, "-c", _LAUNCH, ",".join(map(str, theirs)), *map(os.path.abspath, sys.path)],
            stdin=subprocess.DEVNULL,
            pass_fds=theirs,
            start_new_session=True,
        )
        for _, end in pairs:
            end.close()
        self._control, *self._workers = (Connection(end.detach()) for end, _ in pairs)
        self._idle = list(self._workers)
        self._control.send((self._context, folder, logging.getLogger("reducer").getEffectiveLevel()))

    def share(self, context: Context) -> None:
        """For the tasks that are submitted from now on."""
        try:
            self._context: bytes = cloudpickle.dumps(context)
        except Exception as error:
            raise ReduceError(f"the predicate cannot be sent to the workers: {error}") from error

    def submit(self, task: Callable[..., T], *arguments: object, deadline: float | None = None) -> Ticket[T]:
        """Have a worker call `task(context, *arguments)`, in a process of its own."""
        ticket: Ticket[T] = Ticket(cloudpickle.dumps((self._context, deadline, task, arguments)))
        self._queue.append(ticket)
        self._dispatch()
        return ticket

    def cancel(self, ticket: Ticket[Any]) -> None:
        if ticket in self._queue:
            self._queue.remove(ticket)
        for worker, running in self._busy.items():
            if running is ticket:
                worker.send_bytes(b"")

    def result(self, ticket: Ticket[T]) -> T:
        while not ticket.done:
            self._collect()
        if isinstance(ticket.outcome, BaseException):
            raise ticket.outcome
        return ticket.outcome  # type: ignore[return-value]

    def _dispatch(self) -> None:
        while self._idle and self._queue:
            worker, ticket = self._idle.pop(), self._queue.popleft()
            self._busy[worker] = ticket
            with suppress(OSError):  # the next read reports it
                worker.send_bytes(ticket.request)
            ticket.request = b""

    def _collect(self) -> None:
        for ready in wait([self._control, *self._busy], timeout=0.5):
            assert isinstance(ready, Connection)
            try:
                message = ready.recv()
            except (EOFError, OSError):
                with suppress(EOFError, OSError):
                    while self._control.poll(0.5):  # the launcher may have said why
                        _relay(self._control.recv())
                raise ReduceError("a worker process died") from None
            if ready is self._control:
                _relay(message)
            else:
                ticket = self._busy.pop(ready)
                ticket.done, ticket.outcome = True, message
                self._idle.append(ready)
        self._dispatch()
        self._on_wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """A worker takes the end of its pipe as the order to kill its task and go."""
        for worker in self._workers:
            worker.close()
        with suppress(EOFError, OSError), self._control:
            while True:
                message = self._control.recv()
                if isinstance(message, logging.LogRecord):
                    _relay(message)
        self._launcher.wait()


def _relay(message: logging.LogRecord | ReduceError) -> None:
    if isinstance(message, ReduceError):
        raise message
    logger = logging.getLogger(message.name)
    if logger.isEnabledFor(message.levelno):
        logger.handle(message)
