"""A worker forks its tasks, so that no predicate can crash it, leak into the next or leave a process behind."""

import errno
import logging
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import QueueHandler
from multiprocessing.connection import Connection, Pipe, wait
from typing import NoReturn

import cloudpickle
import psutil

from reducer.errors import OutOfSpace, PredicateError, ReduceError
from reducer.execution.kernel import adopt_orphans
from reducer.execution.pool import WAIT, Context, Late, Lost, receive_request
from reducer.execution.process import Elapsed, Stopwatch, descendants, observers, resident, servers, terminate

Task = tuple[Callable[..., object], tuple[object, ...]]
_SELDOM = 1.0  # seconds
_LARGEST_RELAYED = 1 << 20  # bytes; a larger task is quicker to hand over by a fork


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
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
            if not (strays := [child for child in psutil.Process().children() if child.pid not in servers]):
                return
            terminate([each for child in strays for each in (child, *descendants(child))])


def serve(engine: Connection, others: list[Connection], pickled: bytes, context: Context) -> None:
    for other in others:
        other.close()
    adopt_orphans()
    tester: _Tester | None = None
    try:
        while True:
            if not (request := receive_request(engine)):
                continue  # the cancellation of a task that had ended already
            shared, search_path, deadline, task, arguments = pickle.loads(request)
            if tester and (shared != pickled or len(request) > _LARGEST_RELAYED):
                tester.end()
                tester = None
            del request
            try:
                if shared != pickled:
                    sys.path += [folder for folder in search_path if folder not in sys.path]
                    pickled, context = shared, pickle.loads(shared)
                if tester:
                    tester.pipe.send((task, arguments))
                else:
                    tester = _Tester(engine, context, [(task, arguments)])
            except Exception as error:
                engine.send(_explained(error))
                continue
            del arguments
            outcome, has_finished = tester.supervise(engine, deadline)
            if not (has_finished and context.is_stateless):
                tester.end()
                tester = None
            engine.send_bytes(outcome)
    except EOFError, OSError:
        pass  # the engine is done, or dead
    finally:
        kill_descendants()


class _Tester:
    """The process that a task runs in. Where tasks keep no state, it runs one after another."""

    def __init__(self, engine: Connection, context: Context, first: list[Task]) -> None:
        self._memory = context.prepare()
        self._interval = _SELDOM if context.is_stateless else WAIT  # such a task watches what it runs
        self.pipe, theirs = Pipe()
        self._pid = os.fork()
        if not self._pid:
            engine.close()
            self.pipe.close()
            _perform(theirs, context, first)
        theirs.close()

    def supervise(self, engine: Connection, deadline: float | None) -> tuple[bytes, bool]:
        """The pickled outcome, and whether it is the task's own."""
        watch, sampled = Stopwatch(), 0.0
        while True:
            ready = wait([self.pipe, engine], WAIT)
            watch.lap()
            if engine in ready:
                engine.recv_bytes()
                return pickle.dumps(Lost("was cancelled")), False
            if ready:
                try:
                    message = self.pipe.recv()
                except EOFError, ConnectionError:
                    return pickle.dumps(Lost("died before it gave a verdict")), False
                if isinstance(message, bytes):
                    return message, True
                if isinstance(message, Elapsed):
                    engine.send(message)
                else:
                    logging.getLogger().handle(message)
            if deadline and watch.seconds > deadline:
                return pickle.dumps(Late(f"was still running after {deadline:.0f} s")), False
            if watch.seconds - sampled >= self._interval:
                sampled = watch.seconds
                if resident(descendants(psutil.Process())) > self._memory:
                    return pickle.dumps(Lost(f"took more than {self._memory >> 20} MB")), False

    def end(self) -> None:
        self.pipe.close()
        os.kill(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)
        kill_descendants()


def _perform(worker: Connection, context: Context, first: list[Task]) -> NoReturn:
    try:
        # Through a pipe of its own: a task that is killed while it logs would wedge the shared queue.
        logging.getLogger().handlers = [PipeHandler(worker)]
        observers.append(worker.send)
        adopt_orphans()
        while True:
            task, arguments = first.pop() if first else worker.recv()
            try:
                context.enter()
                outcome = cloudpickle.dumps(task(context, *arguments))
            except BaseException as error:
                outcome = pickle.dumps(_explained(error))
            sys.stdout.flush()
            kill_descendants()
            worker.send(outcome)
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
