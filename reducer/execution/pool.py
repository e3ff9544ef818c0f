"""The engine's view of its workers, wherever they run."""

import marshal
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from multiprocessing.connection import Connection
from types import CodeType
from typing import Any, Protocol, Self

import cloudpickle

from reducer.errors import ReduceError

WAIT = 0.2  # seconds, at most, that `collect` waits


class Context(Protocol):
    """What tasks share. It reaches the workers by cloudpickle."""

    @property
    def is_stateless(self) -> bool:
        """Whether one process may run task after task."""

    def packed(self) -> Context:
        """For workers that do not share this file system."""

    def start(self) -> None:
        """Called in the launcher, before it forks the workers."""

    def prepare(self) -> int:
        """Called in a worker, before it forks a process for tasks. Gives the memory that the task may hold."""

    def enter(self) -> None:
        """Called in that process, before each task."""


class Lost(Exception):
    """A task passed its limits, or its process died."""


class Late(Lost):
    """A task passed its deadline."""


@dataclass(eq=False)
class Ticket[T]:
    request: tuple[Any, ...]  # it is pickled only as it is sent, so that no second copy of a large file is held
    done: bool = False
    outcome: T | BaseException | None = None
    cancelled: bool = False
    cpu: float = 0  # seconds that its compiler has run, while that has a time limit

    def result(self) -> T:
        """Of a ticket that is done. Raises what its task raised."""
        if isinstance(self.outcome, BaseException):
            raise self.outcome
        return self.outcome  # type: ignore[return-value]


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, thing: object) -> object:
        """Code keeps its file's name, for the sake of tracebacks."""
        return (
            (marshal.loads, (marshal.dumps(thing),)) if isinstance(thing, CodeType) else super().reducer_override(thing)
        )


class _Pieces:
    """A file that sends what is written to it, so that a large candidate's pickle is never held whole."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def write(self, data: bytes) -> None:
        if len(data):
            self._pipe.send_bytes(data)


def send_request(pipe: Connection, request: tuple[Any, ...]) -> None:
    cloudpickle.dump(request, _Pieces(pipe))
    pipe.send_bytes(b"")


def receive_request(pipe: Connection) -> bytes:
    """Nothing is the order to cancel."""
    return b"".join(iter(pipe.recv_bytes, b""))


class Pool(ABC):
    def __init__(self, context: Context, jobs: int) -> None:
        self.jobs = jobs
        self.share(context)

    def share(self, context: Context) -> None:
        """For the tasks that are submitted from now on."""
        try:
            _Pickler(file := BytesIO()).dump(context)
            self.context, self._search_path = file.getvalue(), list(map(os.path.abspath, sys.path))
        except Exception as error:
            raise ReduceError(f"the predicate cannot be sent to the workers: {error}") from error

    def submit[T](self, task: Callable[..., T], *arguments: object, deadline: float | None = None) -> Ticket[T]:
        """Have a worker call `task(context, *arguments)`, in a process of its own."""
        ticket: Ticket[T] = Ticket((self.context, self._search_path, deadline, task, arguments))
        self.send(ticket)
        return ticket

    def result[T](self, ticket: Ticket[T]) -> T:
        while not ticket.done:
            self.collect()
        return ticket.result()

    @abstractmethod
    def send(self, ticket: Ticket[Any]) -> None: ...

    @abstractmethod
    def cancel(self, ticket: Ticket[Any]) -> None: ...

    @abstractmethod
    def cancel_all(self) -> None: ...

    @abstractmethod
    def collect(self, seconds: float = WAIT) -> None:
        """Wait for at most so long for tickets to be done."""

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
