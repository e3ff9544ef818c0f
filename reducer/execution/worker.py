"""A worker forks each task, so that no predicate can crash it, leak into the next or leave a process behind."""

import errno
import logging
import os
import pickle
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from logging.handlers import QueueHandler
from multiprocessing.connection import Connection, Pipe, wait
from typing import NoReturn

import cloudpickle
import psutil

from reducer.errors import OutOfSpace, PredicateError, ReduceError
from reducer.execution.kernel import adopt_orphans
from reducer.execution.pool import WAIT, Context, Lost
from reducer.execution.process import Elapsed, descendants, kill, observers, resident


class PipeHandler(QueueHandler):
    def __init__(self, pipe: Connection) -> None:
        logging.Handler.__init__(self)
        self._pipe = pipe

    def enqueue(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # nobody is listening any more
            self._pipe.send(record)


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
            shared, search_path, deadline, task, arguments = pickle.loads(request)
            try:
                if shared != pickled:
                    sys.path += [folder for folder in search_path if folder not in sys.path]
                    pickled, context = shared, pickle.loads(shared)
                memory = context.prepare()
            except Exception as error:
                engine.send(_explained(error))
                continue
            engine.send_bytes(_supervise(engine, deadline, memory, partial(_in_context, context, task, arguments)))
    except (EOFError, OSError):
        pass  # the engine is done, or dead
    finally:
        kill_descendants()


def _in_context(context: Context, task: Callable[..., object], arguments: tuple[object, ...]) -> object:
    context.enter()
    return task(context, *arguments)


def _supervise(engine: Connection, deadline: float | None, memory: int, task: Callable[[], object]) -> bytes:
    reports, report = Pipe(duplex=False)
    if not (pid := os.fork()):
        engine.close()
        _perform(report, task)
    report.close()
    started = sampled = time.monotonic()
    try:
        while True:
            ready, now = wait([reports, engine], WAIT), time.monotonic()
            if engine in ready:
                engine.recv_bytes()
                return pickle.dumps(Lost("was cancelled"))
            if ready:
                try:
                    message = reports.recv()
                except EOFError:
                    return pickle.dumps(Lost("died before it gave a verdict"))
                if isinstance(message, bytes):
                    os.waitpid(pid, 0)
                    return message
                if isinstance(message, Elapsed):
                    engine.send(message)
                else:
                    logging.getLogger().handle(message)
            if deadline and now - started > deadline:
                return pickle.dumps(Lost(f"was still running after {deadline:.0f} s"))
            if now - sampled >= WAIT:
                sampled = now
                if resident(descendants(psutil.Process())) > memory:
                    return pickle.dumps(Lost(f"took more than {memory >> 20} MB"))
    finally:
        reports.close()
        kill_descendants()


def _perform(report: Connection, task: Callable[[], object]) -> NoReturn:
    try:
        # Through a pipe of its own: a task that is killed while it logs would wedge the shared queue.
        logging.getLogger().handlers = [PipeHandler(report)]
        observers.append(report.send)
        try:
            outcome = cloudpickle.dumps(task())
        except BaseException as error:
            outcome = pickle.dumps(_explained(error))
        sys.stdout.flush()
        report.send(outcome)
    finally:
        os._exit(0)


def _explained(error: BaseException) -> ReduceError:
    if isinstance(error, ReduceError):
        return error
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return OutOfSpace()
    report = traceback.TracebackException.from_exception(error)
    ours = os.path.dirname(os.path.dirname(__file__)) + os.sep
    while len(report.stack) > 1 and report.stack[0].filename.startswith(ours):
        del report.stack[0]
    return PredicateError("the predicate raised:\n" + "".join(report.format()).rstrip())
