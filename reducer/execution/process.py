"""Run one process tree under limits of time and memory."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

import psutil

from reducer.errors import MissingTool

# Seconds between looks at a running tree, with a time limit and without. Each lists all the machine's processes.
_POLL, _SLOW_POLL = 0.1, 0.25
_TIME_TO_DUMP = 0.5  # seconds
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
    longest: float = 0  # CPU time of its busiest process; not measured in a short run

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


class Exit(NamedTuple):
    status: int
    seconds: float
    memory: int


class Elapsed(NamedTuple):
    """How much of its time limit a run has used."""

    cpu: float


observers: list[Callable[[Elapsed], None]] = []  # in a test's process, the way to the progress line
Wait = Callable[[float], Exit | None]


def descendants(root: psutil.Process) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return root.children(recursive=True)
    return []


def kill(processes: Sequence[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def resident(processes: Sequence[psutil.Process]) -> int:
    total = 0
    for process in processes:
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total


class _Usage:
    def __init__(self, pid: int) -> None:
        self.root = psutil.Process(pid)
        self.tree = [self.root]
        self.seconds = self.asleep = self.longest = 0.0
        self.memory = 0
        self.busiest = self.root
        self._sampled = time.monotonic()

    def sample(self) -> None:
        self.tree = [self.root, *descendants(self.root)]
        seconds, memory, most, sleeping = 0.0, 0, -1.0, True
        for process in self.tree:
            with suppress(psutil.Error), process.oneshot():
                times = process.cpu_times()
                seconds += sum(times[:4])
                memory += process.memory_info().rss
                sleeping &= process.status() in (psutil.STATUS_SLEEPING, psutil.STATUS_ZOMBIE)
                if times.user + times.system >= most:
                    most, self.busiest = times.user + times.system, process
        now, self.longest = time.monotonic(), max(most, self.longest)
        # A deadlock uses no CPU. Waiting for a busy machine's cores is not sleeping, and does not count.
        if sleeping and seconds <= self.seconds:
            self.asleep += now - self._sampled
        self.seconds, self.memory, self._sampled = max(seconds, self.seconds), max(memory, self.memory), now


def watch(pid: int, wait: Wait, limits: Limits, stdout: IO[bytes], stderr: IO[bytes]) -> Run:
    """Wait for a process, and end its tree if it passes a limit."""
    usage = None
    timed_out = out_of_memory = False
    left = limits.seconds or inf
    while not (end := wait(min(max(left / 2, 0.01), _POLL) if limits.seconds else _SLOW_POLL)):
        with suppress(psutil.NoSuchProcess):
            usage = usage or _Usage(pid)
            usage.sample()
            left = limits.seconds - usage.seconds - usage.asleep if limits.seconds else left
            for observer in observers if limits.seconds else ():
                observer(Elapsed(usage.seconds + usage.asleep))
            timed_out, out_of_memory = left <= 0, usage.memory > (limits.memory or usage.memory)
            if timed_out and limits.dump:
                _ask_for_dump(usage.busiest, stderr)
            if timed_out or out_of_memory:
                kill(usage.tree)
                while not (end := wait(1)):
                    pass
                break
    seconds, memory = (
        max(end.seconds, usage.seconds if usage else 0),
        max(end.memory, usage.memory if usage else 0),
    )
    timed_out |= seconds >= (limits.seconds or seconds + 1)
    printed = _text(stdout), _text(stderr, _LONGEST_STDERR)
    return Run(end.status, *printed, seconds, memory, timed_out, out_of_memory, longest=usage.longest if usage else 0)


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
                arguments, cwd=folder, stdin=source, stdout=stdout, stderr=stderr, env=environment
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
