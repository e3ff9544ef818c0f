"""Run a command under ptrace, and leave a note on each compiler or linker that it starts.

A build may name its compiler by any path, and one that crashes may be gone within milliseconds. Only a tracer sees
them all, and only before its parent learns of the failure are a compiler's temporary files still there.
The command is stopped when it forks, starts a program, gets a signal or ends, and never at a system call.

This runs as a process of its own, and imports only the standard library.
"""

import ctypes
import json
import os
import re
import resource
import shutil
import signal
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, NoReturn

from reducer.toolchains import places, response_files

RUNNING, FAILED, UNTRACED = "running", "failed", "untraced"  # in the folder of notes
_LARGEST_COPY = 16 << 20  # bytes; a larger file on another disk is a library, which the build will not delete
_FORGIVEN = "forgiven"
GCC = re.compile(r"cc1|cc1plus|f951|lto1")  # there is no IR to be had, but the user is told so
_TOOLS = (places.CLANG, places.RUSTC, places.LINKER, places.OPT, places.LLC, places.MLIR_OPT, places.IREE_COMPILE, GCC)
_TOOL = re.compile("|".join(tool.pattern for tool in _TOOLS))
_FATAL = {signal.SIGSEGV, signal.SIGABRT, signal.SIGILL, signal.SIGBUS, signal.SIGFPE, signal.SIGTRAP}
_SUSPENDING = {signal.SIGSTOP, signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU}
_ENDING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)

_CONTINUE, _SEIZE, _LISTEN = 7, 0x4206, 0x4208
_ON_FORK, _ON_VFORK, _ON_CLONE, _ON_EXEC, _ON_STOP = 1, 2, 3, 4, 128
_THREADS_TOO = 0x40000000  # __WALL
_ptrace = ctypes.CDLL(None).ptrace
_ptrace.argtypes, _ptrace.restype = [ctypes.c_long] * 4, ctypes.c_long


class Note(NamedTuple):
    """One run of a compiler or a linker."""

    program: str  # its real path
    words: list[str]
    folder: str
    environment: dict[str, str]
    status: int = 0  # the exit code, or minus the signal
    had_fatal_signal: bool = False  # which clang catches, to exit with a code of its own
    kept: dict[str, str] | None = None  # for each argument that is a file, a copy
    is_forgiven: bool = False  # a process above it has succeeded all the same, as after a probe of the compiler

    @classmethod
    def on(cls, pid: int) -> Note | None:
        """Give None for another kind of program, and for one that has ended."""
        with suppress(OSError, IndexError):
            program = os.readlink(f"/proc/{pid}/exe")
            if _TOOL.fullmatch(os.path.basename(program)):
                folder = os.readlink(f"/proc/{pid}/cwd")
                words = response_files.expanded(_strings(f"/proc/{pid}/cmdline"), Path(folder))
                return cls(program, words, folder, _environment_of(pid))
        return None

    def save(self, notes: Path) -> Path:
        """The build may delete its temporary objects and its generated sources, so they are kept too."""
        place = notes / FAILED / f"{len(os.listdir(notes / FAILED)):06}-{os.getpid()}"
        place.mkdir()
        kept = {}
        for number, word in enumerate(self.words[1:]):
            if os.path.isfile(file := os.path.join(self.folder, word)):
                with suppress(OSError):
                    kept[word] = _keep(file, place / str(number))
        (place / "note.json").write_text(json.dumps(self._replace(kept=kept)._asdict()))
        return place

    @classmethod
    def all_saved(cls, notes: Path) -> list[Note]:
        return [
            cls(**json.loads(file.read_text()))._replace(is_forgiven=file.with_name(_FORGIVEN).exists())
            for file in sorted((notes / FAILED).glob("*/note.json"))
        ]


def _strings(file: str) -> list[str]:
    with open(file, "rb") as opened:
        return list(map(os.fsdecode, opened.read().split(b"\0")[:-1]))


def _environment_of(pid: int) -> dict[str, str]:
    settings = (setting.partition("=") for setting in _strings(f"/proc/{pid}/environ"))
    return {name: value for name, _, value in settings if name}


def _ancestors(pid: int) -> Iterator[int]:
    """Give those below the tracer."""
    while (pid := int(Path(f"/proc/{pid}/stat").read_bytes().rpartition(b") ")[2].split()[1])) not in (0, os.getpid()):
        yield pid


def _keep(file: str, folder: Path) -> str:
    folder.mkdir()
    copy = str(folder / os.path.basename(file))
    try:
        os.link(os.path.realpath(file), copy)
    except OSError:
        if os.path.getsize(file) > _LARGEST_COPY:
            raise
        shutil.copyfile(file, copy)
    return copy


class _Tracer:
    def __init__(self, notes: Path) -> None:
        self._notes = notes
        self._tools: dict[int, Note] = {}
        self._failures_below: dict[int, list[Path]] = defaultdict(list)

    def follow(self, root: int) -> int:
        """Give the root's wait status. What outlives it, such as a cache's server, goes on untraced."""
        while True:
            # Only once it has been waited for does its parent learn that a process has ended.
            event = os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT | _THREADS_TOO)
            assert event
            pid = event.si_pid
            if event.si_code in (os.CLD_EXITED, os.CLD_KILLED, os.CLD_DUMPED):
                self._ended(pid, event.si_status if event.si_code == os.CLD_EXITED else -event.si_status)
            status = os.waitpid(pid, _THREADS_TOO)[1]
            if os.WIFSTOPPED(status):
                self._resume(pid, status >> 16, os.WSTOPSIG(status))
            elif pid == root:
                return status

    def _resume(self, pid: int, event: int, signal_: int) -> None:
        if event == _ON_EXEC:
            self._forget(pid)  # it was a proxy, such as rustup's
            if note := Note.on(pid):
                self._tools[pid] = note
                with suppress(OSError):
                    (self._notes / RUNNING / str(pid)).touch()
        elif not event and signal_ in _FATAL and pid in self._tools:
            self._tools[pid] = self._tools[pid]._replace(had_fatal_signal=True)
        stays_suspended = event == _ON_STOP and signal_ in _SUSPENDING
        _ptrace(_LISTEN if stays_suspended else _CONTINUE, pid, 0, 0 if event else signal_)

    def _ended(self, pid: int, status: int) -> None:
        with suppress(OSError):  # a full disk is no reason to break the build
            for saved in self._failures_below.pop(pid, ()):
                if not status:
                    (saved / _FORGIVEN).touch()
            if (note := self._forget(pid)) and status and -status not in (*_ENDING, signal.SIGPIPE):
                saved = note._replace(status=status).save(self._notes)
                for ancestor in _ancestors(pid):
                    self._failures_below[ancestor].append(saved)

    def _forget(self, pid: int) -> Note | None:
        if note := self._tools.pop(pid, None):
            (self._notes / RUNNING / str(pid)).unlink(missing_ok=True)
        return note


def _start(command: list[str], notes: Path) -> int:
    gate, opener = os.pipe()
    if not (pid := os.fork()):
        os.close(opener)
        os.read(gate, 1)
        _become(command)
    options = sum(1 << event for event in (_ON_FORK, _ON_VFORK, _ON_CLONE, _ON_EXEC))
    if _ptrace(_SEIZE, pid, 0, options):
        (notes / UNTRACED).touch()
    os.close(opener)
    return pid


def _become(command: list[str]) -> NoReturn:
    """Undo what Python has done to the signals and the environment."""
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored, signal.SIG_DFL)
    environment = _environment_of(os.getpid())
    try:
        try:
            os.execvpe(command[0], command, environment)
        except OSError as error:
            print(f"cannot run {command[0]}: {error.strerror}", file=sys.stderr, flush=True)
    finally:
        os._exit(127)


def main() -> None:
    """Take the folder of notes and the command from the arguments, and end as the command does."""
    notes = Path(sys.argv[1])
    root = _start(sys.argv[2:], notes)
    for ending in _ENDING:  # the command gets them too, and has to be let go on to clean up
        signal.signal(ending, signal.SIG_IGN)
    code = os.waitstatus_to_exitcode(_Tracer(notes).follow(root))
    if code < 0:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(OSError):
            signal.signal(-code, signal.SIG_DFL)
        os.kill(os.getpid(), -code)
    os._exit(code)
