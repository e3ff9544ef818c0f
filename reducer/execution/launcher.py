"""The process that forks the workers, and gathers their log records for the engine."""

import gc
import logging
import multiprocessing
import os
import pickle
import resource
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Iterable
from contextlib import suppress
from multiprocessing.connection import Connection

from multiprocessing_logging import install_mp_handler

from reducer.errors import ReduceError
from reducer.execution import kernel, process, worker


class _ToEngine(worker.PipeHandler):
    """Closing multiprocessing-logging's handler waits out a poll, so a last record marks the end instead."""

    drained = threading.Event()

    def emit(self, record: logging.LogRecord) -> None:
        if record.name == __name__:
            self.drained.set()
        else:
            super().emit(record)


def main(descriptors: Iterable[int]) -> None:
    """The first is the way to the engine itself, and each other one is a worker's."""
    engine, *pipes = (Connection(descriptor) for descriptor in descriptors)
    try:
        pickled, sys.path[:], folder, level = engine.recv()
    except EOFError, OSError:
        return  # the engine has had no use for workers, or was killed
    gc.set_threshold(200_000, 50, 100)  # tests that read IR make many small objects
    tempfile.tempdir = folder
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # a host that ignores it would hide every exit status
    # Where cores go to a pipe, the kernel ignores every limit but 1. No core file fits in one byte either.
    no_core = 1 if resource.getrlimit(resource.RLIMIT_CORE)[1] else 0
    resource.setrlimit(resource.RLIMIT_CORE, (no_core, no_core))
    multiprocessing.set_start_method("fork")
    kernel.adopt_orphans()
    try:
        try:
            os.mkdir(folder, 0o711)
            context = pickle.loads(pickled)
            context.start()
        except Exception as error:
            with suppress(OSError):
                engine.send(
                    error if isinstance(error, ReduceError) else ReduceError(f"the workers cannot start: {error}")
                )
            return
        root = logging.getLogger()
        root.handlers = [_ToEngine(engine)]
        root.setLevel(level)
        install_mp_handler()
        workers = [
            multiprocessing.Process(
                target=worker.serve,
                args=(pipe, [engine, *(other for other in pipes if other is not pipe)], pickled, context),
                name=f"worker-{number}",
            )
            for number, pipe in enumerate(pipes, 1)
        ]
        for each in workers:
            each.start()
        for pipe in pipes:
            pipe.close()
        for each in workers:
            each.join()
        root.handle(logging.makeLogRecord({"name": __name__, "levelno": logging.CRITICAL}))
        _ToEngine.drained.wait(5)
    finally:
        # Here rather than in the engine, which may have been killed.
        process.servers.clear()
        worker.kill_descendants()
        shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)
