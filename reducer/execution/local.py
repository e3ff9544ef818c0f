"""Workers on this machine.

One launcher is started through `subprocess`, in a session of its own. So nothing here touches the
host's start method, signal handlers or `__main__`, and a program can embed the reducer freely.
"""

import logging
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections import deque
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from reducer.errors import ReduceError
from reducer.execution.pool import WAIT, Context, Lost, Pool, Ticket, send_request
from reducer.execution.process import Elapsed

log = logging.getLogger(__name__)
_LAUNCH = "import sys; sys.path[:] = sys.argv[2:]; from reducer.execution.launcher import main; main()"
_MOST_DEATHS = 3  # with no task done between them


class LocalPool(Pool):
    def __init__(self, context: Context, jobs: int) -> None:
        super().__init__(context, jobs)
        self._queue: deque[Ticket[Any]] = deque()
        self._deaths = 0
        self._launch()

    def _launch(self) -> None:
        # The launcher makes the folder, as only it is sure to live long enough to remove it.
        self._folder = os.path.join(tempfile.gettempdir(), f"irreduce-{os.urandom(8).hex()}")
        pairs = [socket.socketpair() for _ in range(self.jobs + 1)]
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
        self._busy: dict[Connection, Ticket[Any]] = {}
        self._control.send((self.context, self._folder, logging.getLogger("reducer").getEffectiveLevel()))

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

    def collect(self) -> None:
        for ready in wait([self._control, *self._busy], timeout=WAIT):
            assert isinstance(ready, Connection)
            try:
                message = ready.recv()
            except (EOFError, OSError):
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
        self._launch()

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
