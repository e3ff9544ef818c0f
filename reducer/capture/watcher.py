"""Run the user's own command once, while watchers look for the compiles in it."""

import os
import shlex
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, Protocol
from uuid import uuid4

import psutil

from reducer.errors import MissingTool
from reducer.execution.process import Stopwatch, descendants, is_alive, terminate

PATIENCE = 300.0  # seconds; a model may take minutes to load before it compiles anything
_POLL = 0.1  # seconds
MARK = "IRREDUCE_PROGRAM"  # the variable by which its processes are known once they are orphans


@dataclass(frozen=True)
class Program:
    """It is a command of the user's own, such as `python model.py`, in which irreduce finds the compile."""

    command: Sequence[str]
    patience: float = PATIENCE  # it is stopped once it has begun no compile for so many seconds

    def __str__(self) -> str:
        return shlex.join(self.command)


class Sight(IntEnum):
    IDLE = 0
    BUSY = 1  # a compile has begun or got further
    STALLED = 2  # one has passed its limit, so the program need not go on


class Watcher(Protocol):
    @property
    def environment(self) -> Mapping[str, str]:
        """Give the variables that the program has to be started with."""

    def look(self, root: psutil.Process) -> Sight:
        """Look at the program, which happens several times a second."""


class End(NamedTuple):
    status: int
    stopped: Sight | None  # what irreduce saw, if it ended the program itself

    def told(self, program: Program) -> str:
        if self.stopped is Sight.IDLE:
            return f"{program} began no compile for {program.patience:g} s, and was stopped (see --patience)"
        if self.stopped is Sight.STALLED:
            return f"{program} was stopped in a compile that had passed its limit"
        return f"{program} {f'died of signal {-self.status}' if self.status < 0 else f'exited with {self.status}'}"


def watch(
    program: Program,
    watchers: Sequence[Watcher],
    check: Callable[[], None] = lambda: None,
    stdout: int | None = None,
    launching: Callable[[Sequence[str]], Sequence[str]] = lambda command: command,
) -> End:
    """Run it to its end, or until it stalls or falls idle. `check` may raise, to end it early."""
    added, mark = {name: value for watcher in watchers for name, value in watcher.environment.items()}, uuid4().hex
    try:
        process = subprocess.Popen(launching(program.command), env={**os.environ, **added, MARK: mark}, stdout=stdout)
    except OSError as error:
        raise MissingTool(f"cannot run {program.command[0]}: {error.strerror}") from None
    root, idle = psutil.Process(process.pid), Stopwatch()
    stopped, children = None, set[psutil.Process]()
    try:
        while stopped is None:
            with suppress(subprocess.TimeoutExpired):
                return End(process.wait(_POLL), None)
            check()
            children = {*filter(is_alive, children), *descendants(root)}  # one that has just died has none
            sight = max(watcher.look(root) for watcher in watchers)
            idle = idle if sight is Sight.IDLE else Stopwatch()
            idle.lap()
            if sight is Sight.STALLED or idle.seconds > program.patience:
                stopped = sight
    finally:
        if process.poll() is None:
            terminate([root, *descendants(root)])
        elif process.returncode < 0:  # it had no chance to end them; one that exits may mean a server to stay
            terminate(list(children | _marked(mark)))
        process.wait()
    return End(process.returncode, stopped)


def _marked(mark: str) -> set[psutil.Process]:
    """Give the program's processes, even those that it has started since the last look."""
    return {each for each in psutil.process_iter(["environ"]) if (each.info["environ"] or {}).get(MARK) == mark}
