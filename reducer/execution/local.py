"""Workers on this machine, all forked by one launcher in a session of its own."""

import gc
import logging
import os
import shutil
import signal
import socket
import subprocess
import sys
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Any

from reducer.errors import ReduceError
from reducer.execution import kernel
from reducer.execution.pool import WAIT, Context, Lost, Pool, Ticket, send_request
from reducer.execution.process import Elapsed
from reducer.execution.sandbox import base_folder
lazy from reducer.execution.launcher import main

log = logging.getLogger(__name__)
_LAUNCH = (
    "import sys; sys.path[:] = sys.argv[2:]; from reducer.execution.launcher import main; "
    "main(map(int, sys.argv[1].split(',')))"
)
_MOST_DEATHS = 3  # with no task done between them


class Launcher:
    """It starts at once, and waits to be told what its workers are for.

    As a new interpreter, it touches nothing of a host program. A fork saves the imports, but is only for a process
    that is all ours, and that has no threads and no large file yet.
    """

    def __init__(self, jobs: int, forks: bool = False) -> None:
        self.jobs = jobs
        ours, theirs = zip(*(socket.socketpair() for _ in range(jobs + 1)), strict=True)
        descriptors = [end.fileno() for end in theirs]
        self.wait = _forked(descriptors, ours) if forks else _spawned(descriptors)
        for end in theirs:
            end.close()
        self.control, *self.workers = (Connection(end.detach()) for end in ours)

    def dismiss(self) -> None:
        """Before it has been told anything."""
        for pipe in (self.control, *self.workers):
            pipe.close()
        self.wait()


def _spawned(descriptors: list[int]) -> Callable[[], object]:
    command = [sys.executable, "-c", _LAUNCH, ",".join(map(str, descriptors)), *map(os.path.abspath, sys.path)]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=descriptors, start_new_session=True).wait


def _forked(descriptors: list[int], unwanted: tuple[socket.socket, ...]) -> Callable[[], object]:
    gc.freeze()  # or a collection in any descendant would copy every page
    if pid := os.fork():
        return partial(_reap, pid)
    try:
        os.setsid()
        kernel.name_process("reducer-launch")  # so that `killall irreduce` leaves it to clean up
        for ending in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(ending, signal.SIG_DFL)
        for end in unwanted:
            end.close()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        main(descriptors)
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def _reap(pid: int) -> None:
    with suppress(ChildProcessError):  # it has been waited for, or the parent ignores SIGCHLD
        os.waitpid(pid, 0)


class LocalPool(Pool):
    def __init__(self, context: Context, launcher: Launcher) -> None:
        super().__init__(context, launcher.jobs)
        self._queue: deque[Ticket[Any]] = deque()
        self._deaths = 0
        self._take_over(launcher)

    def _take_over(self, launcher: Launcher) -> None:
        # The launcher makes the folder, as only it is sure to live long enough to remove it.
        self._folder = os.path.join(base_folder(), f"irreduce-{os.urandom(8).hex()}")
        self._launcher, self._control, self._workers = launcher, launcher.control, launcher.workers
        self._idle = list(self._workers)
        self._busy: dict[Connection, Ticket[Any]] = {}
        level = logging.getLogger("reducer").getEffectiveLevel()
        self._control.send((self.context, self._search_path, self._folder, level))

    def send(self, ticket: Ticket[Any]) -> None:
        self._queue.append(ticket)
        self._dispatch()

    def cancel(self, ticket: Ticket[Any]) -> None:
        ticket.cancelled = True
        if ticket in self._queue:
            self._queue.remove(ticket)
        for worker, running in self._busy.items():
            if running is ticket:
                with suppress(OSError):
                    worker.send_bytes(b"")

    def cancel_all(self) -> None:
        for ticket in [*self._queue, *self._busy.values()]:
            self.cancel(ticket)

    def _dispatch(self) -> None:
        while self._idle and self._queue:
            worker, ticket = self._idle.pop(), self._queue.popleft()
            self._busy[worker] = ticket
            with suppress(OSError):  # the next read reports it
                send_request(worker, ticket.request)

    def collect(self, seconds: float = WAIT) -> None:
        for ready in wait([self._control, *self._busy], timeout=seconds):
            assert isinstance(ready, Connection)
            try:
                message = ready.recv()
            except EOFError, OSError:
                self._start_again()
                break
            if ready is self._control:
                _relay(message)
            elif isinstance(message, Elapsed):
                self._busy[ready].cpu = message.cpu
            else:
                ticket = self._busy.pop(ready)
                ticket.done, ticket.outcome, ticket.request = True, message, ()
                self._idle.append(ready)
                if not isinstance(message, Lost):
                    self._deaths = 0
        self._dispatch()

    def _start_again(self) -> None:
        """A worker or the launcher died. A new set costs a moment, and inherits no half-read pipe."""
        if reason := self._shut_down():
            raise reason
        self._deaths += 1
        if self._deaths >= _MOST_DEATHS:
            raise ReduceError("the workers keep dying: the predicate kills its parent, or memory is short")
        log.info("a worker died, and its test is run again")
        self._queue.extendleft(ticket for ticket in self._busy.values() if not ticket.cancelled)
        self._take_over(Launcher(self.jobs))

    def _shut_down(self) -> ReduceError | None:
        """A worker takes the end of its pipe as the order to kill its task and go. The launcher may complain."""
        complaint = None
        for worker in self._workers:
            worker.close()
        with suppress(EOFError, OSError), self._control:
            while True:
                message = self._control.recv()
                if isinstance(message, ReduceError):
                    complaint = message
                else:
                    _relay(message)
        self._launcher.wait()
        shutil.rmtree(self._folder, ignore_errors=True)
        return complaint

    def close(self) -> None:
        self._shut_down()


def _relay(message: logging.LogRecord | ReduceError) -> None:
    if isinstance(message, ReduceError):
        raise message
    logger = logging.getLogger(message.name)
    if logger.isEnabledFor(message.levelno) and logger.hasHandlers():
        logger.handle(message)
