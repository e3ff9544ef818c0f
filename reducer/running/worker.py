"""A worker forks each task, so that no predicate can crash it, leak into the next or leave a process behind."""

import ctypes
import logging
import os
import pickle
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import QueueHandler
from multiprocessing.connection import Connection, Pipe, wait
from typing import NoReturn

import cloudpickle
import psutil

from reducer.errors import ReduceError
from reducer.running.pool import Context, Lost
from reducer.running.process import descendants, kill

_PR_SET_CHILD_SUBREAPER = 36


class PipeHandler(QueueHandler):
    def __init__(self, pipe: Connection) -> None:
        logging.Handler.__init__(self)
        self._pipe = pipe

    def enqueue(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # nobody is listening any more
            self._pipe.send(record)


def adopt_orphans() -> None:
    """Then even a process that leaves its group, as GNU `timeout` does, stays our descendant."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def kill_descendants() -> None:
    with suppress(ChildProcessError):
        while True:
            if not os.waitpid(-1, os.WNOHANG)[0]:
                kill(descendants(psutil.Process()))
                os.waitpid(-1, 0)


def serve(engine: Connection, others: list[Connection], pickled: bytes, context: Context) -> None:
    for other in others:
        other.close()
    adopt_orphans()
    try:
        while True:
            if not (request := engine.recv_bytes()):
                continue  # the cancellation of a task that had ended already
            shared, deadline, task, arguments = pickle.loads(request)
            if shared != pickled:
                pickled, context = shared, pickle.loads(shared)
            context.enter()
            engine.send_bytes(_supervise(engine, deadline, task, (context, *arguments)))
    except (EOFError, OSError):
        pass  # the engine is done, or dead
    finally:
        kill_descendants()


def _supervise(
    engine: Connection, deadline: float | None, task: Callable[..., object], arguments: tuple[object, ...]
) -> bytes:
    reports, report = Pipe(duplex=False)
    if not (pid := os.fork()):
        engine.close()
        _perform(report, task, arguments)
    report.close()
    end = deadline and time.monotonic() + deadline
    try:
        while ready := wait([reports, engine], end and max(0, end - time.monotonic())):
            if engine in ready:
                engine.recv_bytes()
                return pickle.dumps(Lost("was cancelled"))
            try:
                message = reports.recv()
            except EOFError:
                return pickle.dumps(Lost("died before it gave a verdict"))
            if isinstance(message, bytes):
                os.waitpid(pid, 0)
                return message
            logging.getLogger().handle(message)
        return pickle.dumps(Lost(f"was still running after {deadline:.0f} s"))
    finally:
        reports.close()
        kill_descendants()


def _perform(report: Connection, task: Callable[..., object], arguments: tuple[object, ...]) -> NoReturn:
    try:
        # Through a pipe of its own: a task that is killed while it logs would wedge the shared queue.
        logging.getLogger().handlers = [PipeHandler(report)]
        try:
            outcome = cloudpickle.dumps(task(*arguments))
        except ReduceError as error:
            outcome = pickle.dumps(error)
        except BaseException as error:
            logging.getLogger(__name__).debug("the predicate raised", exc_info=True)
            frame = traceback.extract_tb(error.__traceback__)[-1]
            outcome = pickle.dumps(ReduceError(f"the predicate raised {error!r} at {frame.filename}:{frame.lineno}"))
        sys.stdout.flush()
        report.send(outcome)
    finally:
        os._exit(0)
