"""Run one process tree under limits of time and memory."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from math import inf
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

import psutil

from reducer.errors import MissingTool
from reducer.execution import stacks
from reducer.execution.alarms import find_alarm
from reducer.execution.kernel import let_parent_trace
from reducer.execution.stacks import Sampling, Stack

# Seconds between looks at a running tree, with a time limit and without. Each lists all the machine's processes.
_POLL, _SLOW_POLL = 0.1, 0.25
_LONGEST_GAP = 0.5  # seconds between two looks; a longer gap means that everything was suspended
_TIME_TO_DUMP, _TIME_TO_CLEAN_UP = 0.5, 5  # seconds
_LONGEST_STDERR = 16 << 20  # bytes, from the end
_LINES_SHOWN = 8


@dataclass(frozen=True)
class Run:
    """What a compiler did."""

    status: int  # the exit code, or minus the signal
    stdout: str
    stderr: str
    seconds: float  # CPU time of the whole process tree
    memory: int  # peak bytes resident
    timed_out: bool = False
    out_of_memory: bool = False
    place: tuple[str, ...] = ()  # names of the pass or stage that it ended in, if known
    output: str = ""  # standard output or, if that is empty, the file that it wrote beside its input
    waited_out: bool = False  # it set itself a time limit, with `timeout` or `ulimit -t`, and ran for that long
    hurried: bool = False  # that limit was made to expire early
    stacks: tuple[Stack, ...] = field(default=(), repr=False)  # where those were asked for

    @property
    def settled_in(self) -> str:
        """Name the pass in which it has last stayed, if there is one."""
        return stacks.settled_pass(self.stacks)

    @property
    def is_spread(self) -> bool:
        """Tell whether its stacks show several passes, and none in which it has stayed."""
        return stacks.is_spread(self.stacks)

    @property
    def hot_frames(self) -> list[str]:
        return stacks.hot_frames(self.stacks)

    @property
    def stopped(self) -> bool:
        """Whether irreduce ended it."""
        return self.timed_out or self.out_of_memory

    @property
    def ok(self) -> bool:
        return self.status == 0 and not self.stopped

    def was_in(self, name: str) -> bool:
        """Whether it ended in this pass or stage. Case, punctuation and a final "pass" do not count."""
        wanted, *known = (re.sub(r"[\W_]", "", each.lower()).removesuffix("pass") for each in (name, *self.place))
        return wanted in known

    def __str__(self) -> str:
        return self._described([] if self.stopped else self.stderr.strip().splitlines()[:_LINES_SHOWN])

    @property
    def ending(self) -> str:
        """Like `str`, with the last lines of both streams, which is where a script says what went wrong."""
        streams = (stream[-_LONGEST_STDERR:].strip().splitlines() for stream in (self.stdout, self.stderr))
        return self._described([line for lines in streams for line in lines[-_LINES_SHOWN:]])

    def _described(self, said: list[str]) -> str:
        if self.stopped:
            how = "was still running" if self.timed_out else f"had taken {self.memory >> 20} MB"
        elif self.status < 0:
            how = f"died of {signal.Signals(-self.status).name if -self.status < 32 else f'signal {-self.status}'}"
        else:
            how = f"exited with {self.status}" if self.status else "finished without error"
        where = f" in {self.place[0]}" if self.place and not self.ok else ""
        return "\n  ".join([f"{how}{where} after {self.seconds:.2f} s", *(line[:200] for line in said)])


class Limits(NamedTuple):
    seconds: float | None = None
    memory: int | None = None
    dump: bool = False  # at the time limit, ask for a stack dump first
    hurries: bool = False  # at the time limit, make the script's own expire, and do not end it
    sampling: Sampling | None = None


class Exit(NamedTuple):
    status: int
    seconds: float
    memory: int


class Elapsed(NamedTuple):
    """How much of its time limit a run has used."""

    cpu: float


observers: list[Callable[[Elapsed], None]] = []  # in a test's process, the way to the progress line
servers: set[int] = set()  # the processes that serve test after test, and so are not ended with one
Wait = Callable[[float], Exit | None]


def descendants(root: psutil.Process) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return root.children(recursive=True)
    return []


def kill(processes: Sequence[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def terminate(processes: Sequence[psutil.Process]) -> None:
    """End these with SIGTERM, so that a script runs its traps, and kill what is left after a while."""
    for process in processes:
        with suppress(psutil.Error):
            process.terminate()
    started = time.monotonic()
    while living := list(filter(is_alive, processes)):
        waited = time.monotonic() - started
        # What goes on computing is a compiler that ignores the signal, and not a script that cleans up.
        if waited > _TIME_TO_DUMP:
            kill([process for process in living if waited > _TIME_TO_CLEAN_UP or not _is_asleep(process)])
        if waited > _TIME_TO_CLEAN_UP:
            return
        time.sleep(min(_POLL, 0.001 + waited / 4))


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    return False


def _is_asleep(process: psutil.Process) -> bool:
    """Tell whether every thread is waiting for an event. One that waits for a core, or is suspended, is not."""
    with suppress(OSError):
        states = (
            stat.read_bytes().rpartition(b") ")[2][:1] for stat in Path(f"/proc/{process.pid}/task").glob("*/stat")
        )
        return all(state in b"SZ" for state in states)
    return False


def resident(processes: Sequence[psutil.Process]) -> int:
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total


class Stopwatch:
    """It leaves out the time for which this process was suspended, so it has to be read several times a second."""

    def __init__(self) -> None:
        self.seconds, self._read = 0.0, time.monotonic()

    def lap(self) -> float:
        now = time.monotonic()
        gap, self._read = min(now - self._read, _LONGEST_GAP), now
        self.seconds += gap
        return gap


class Usage:
    """What a process tree has used. Its clock counts CPU time, and the time for which it is deadlocked or asleep."""

    def __init__(self, pid: int) -> None:
        self.root = self.busiest = psutil.Process(pid)
        self.tree = [self.root]
        self.seconds = self.asleep = 0.0
        self.memory = 0
        self._wall = Stopwatch()

    @property
    def clock(self) -> float:
        return self.seconds + self.asleep

    def sample(self) -> None:
        self.tree = [self.root, *descendants(self.root)]
        seconds, memory, most = 0.0, 0, -1.0
        for process in self.tree:
            with suppress(psutil.Error), process.oneshot():
                times = process.cpu_times()
                seconds += sum(times[:4])
                memory += process.memory_info().rss
                if times.user + times.system >= most:
                    most, self.busiest = times.user + times.system, process
        gap = self._wall.lap()
        if seconds <= self.seconds and all(map(_is_asleep, self.tree)):
            self.asleep += gap
        self.seconds, self.memory = max(seconds, self.seconds), max(memory, self.memory)


def watch(pid: int, wait: Wait, limits: Limits, stdout: IO[bytes], stderr: IO[bytes]) -> Run:
    """Wait for a process, and end its tree if it passes a limit."""
    usage, started, own_limit = None, time.monotonic(), inf
    timed_out = out_of_memory = hurried = False
    sampling, samples = limits.sampling, list[Stack]()
    left = allowed = limits.seconds or inf
    if sampling:
        left = allowed = sampling.first_at(allowed)
    while not (end := wait(min(max(left / 2, 0.01), _POLL) if limits.seconds else _SLOW_POLL)):
        with suppress(psutil.NoSuchProcess):
            usage = usage or Usage(pid)
            usage.sample()
            for observer in observers if limits.seconds else ():
                observer(Elapsed(usage.clock))
            if alarm := find_alarm(usage.tree, usage.busiest):
                own_limit = min(own_limit, alarm.seconds)
            if limits.hurries and limits.seconds and usage.clock >= allowed:
                allowed = usage.clock + limits.seconds
                if alarm:
                    alarm.ring()
                    hurried = True
            left = allowed - usage.clock
            timed_out, out_of_memory = left <= 0, usage.memory > (limits.memory or inf)
            if sampling and (timed_out or out_of_memory):
                samples.append(stacks.sample(usage.busiest.pid, sampling.only_the_pass))
                if timed_out and (later := sampling.next_at(allowed, limits.seconds or inf, samples)):
                    allowed, timed_out = later, False
            if timed_out and limits.dump:
                _ask_for_dump(usage.busiest, stderr)
            if timed_out or out_of_memory:
                terminate(usage.tree)
                while not (end := wait(1)):
                    pass
                break
    seconds, memory = end.seconds, end.memory
    if usage:
        seconds, memory = max(seconds, usage.seconds), max(memory, usage.memory)
    timed_out |= not limits.hurries and seconds >= max(limits.seconds or inf, allowed)
    printed, waited_out = (_text(stdout), _text(stderr, _LONGEST_STDERR)), time.monotonic() - started >= 0.9 * own_limit
    run = Run(end.status, *printed, seconds, memory, timed_out, out_of_memory, waited_out=waited_out, hurried=hurried)
    return replace(run, stacks=tuple(filter(None, samples)))


def _ask_for_dump(process: psutil.Process, stderr: IO[bytes]) -> None:
    """LLVM names its pass on SIGABRT. A second signal would lose the dump, and it may live on after one."""
    size = os.fstat(stderr.fileno()).st_size
    process.send_signal(signal.SIGABRT)
    deadline = time.monotonic() + _TIME_TO_DUMP
    while time.monotonic() < deadline and process.status() != psutil.STATUS_ZOMBIE:
        if b"Stack dump without" in (dump := os.pread(stderr.fileno(), 1 << 20, size)) or b" #0 " in dump:
            return
        time.sleep(0.003)


def _text(file: IO[bytes], most: int | None = None) -> str:
    size = file.seek(0, os.SEEK_END)
    file.seek(max(0, size - (most or size)))
    return file.read().decode(errors="surrogateescape")


def run(arguments: Sequence[str], folder: Path, stdin: Path, environment: Mapping[str, str], limits: Limits) -> Run:
    with TemporaryFile() as stdout, TemporaryFile() as stderr, stdin.open("rb") as source:
        try:
            process = subprocess.Popen(
                arguments,
                cwd=folder,
                stdin=source,
                stdout=stdout,
                stderr=stderr,
                env=environment,
                preexec_fn=let_parent_trace if limits.sampling else None,
            )
        except OSError as error:
            fix = "For a whole line of shell, use --run" if " " in arguments[0] else "Install it, or give its path"
            raise MissingTool(f"cannot run {arguments[0]}: {error.strerror}. {fix}") from None

        def wait(seconds: float) -> Exit | None:
            for _ in range(2):
                pid, status, usage = os.wait4(process.pid, os.WNOHANG)
                if pid:
                    process.returncode = os.waitstatus_to_exitcode(status)
                    return Exit(process.returncode, usage.ru_utime + usage.ru_stime, usage.ru_maxrss << 10)
                if seconds:
                    signal.sigtimedwait([signal.SIGCHLD], seconds)
                    seconds = 0
            return None

        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
        try:
            return watch(process.pid, wait, limits, stdout, stderr)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
