"""Watch a build for the compilers and linkers in it that fail, stall or take too much memory."""

import os
import re
import shutil
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from reducer.capture import tracer
from reducer.capture.tracer import Note
from reducer.capture.watcher import MARK, Sight
from reducer.execution.process import Usage, resident
from reducer.toolchains import places
from reducer.toolchains.command import Command, find_program

# The tracer takes nothing from the environment, which is the build's.
_HOME = str(Path(__file__).parents[2])
_TRACER = f"import sys; sys.path.append({_HOME!r}); from {tracer.__name__} import main; main()"
_OF_THE_BUILD_TOOL = re.compile(r"(?:CARGO_)?MAKEFLAGS|MFLAGS|MAKE\w+|TMPDIR|PWD|OLDPWD|SHLVL|_|LLD_REPRODUCE")
_BRIEF = 0.5  # seconds; most compiles are over by then, and are never measured
_CRASH_CODES = (70, 101)  # LLVM's for a fatal error, and Rust's for a panic
_MOST_ERRORS = 8  # each is run again, and one mistake in a header may fail every compile


class BuildWatcher:
    """It watches one run. A tool is stopped once it has taken `limit` seconds of CPU time, or `memory` bytes."""

    def __init__(self, folder: Path, limit: float | None, memory: int | None) -> None:
        self._notes, self._limit, self._memory = folder / "build", limit, memory
        for name in (tracer.RUNNING, tracer.FAILED):
            (self._notes / name).mkdir(parents=True)
        os.utime(self._notes / tracer.RUNNING, (0, 0))
        self._changed = 0
        self._first_seen: dict[int, float] = {}
        self._usage: dict[int, Usage] = {}
        self._running: dict[int, Note] = {}  # those that have run for a while
        # LeakSanitizer ends a program that is being traced.
        self.environment = {"LSAN_OPTIONS": ":".join(filter(None, [os.environ.get("LSAN_OPTIONS"), "detect_leaks=0"]))}

    def launching(self, command: Sequence[str]) -> Sequence[str]:
        if not find_program(command[0]):
            return command  # so that starting it says why not
        return [sys.executable, "-I", "-S", "-c", _TRACER, str(self._notes), *command]

    def _last_change(self) -> int:
        return (self._notes / tracer.RUNNING).stat().st_mtime_ns

    def look(self, root: psutil.Process) -> Sight:
        changed, self._changed = self._changed, self._last_change()
        now, pids = time.monotonic(), map(int, os.listdir(self._notes / tracer.RUNNING))
        self._first_seen = {pid: self._first_seen.get(pid, now) for pid in pids}
        self._running = {pid: note for pid, note in self._running.items() if pid in self._first_seen}
        self._usage = {pid: usage for pid, usage in self._usage.items() if pid in self._first_seen}
        for pid, since in self._first_seen.items():
            with suppress(psutil.Error):
                if now - since > _BRIEF and pid not in self._running and (note := Note.on(pid)):
                    self._running[pid] = note
                if self._is_over_a_limit(pid, now - since):
                    self._keep(pid)
                    return Sight.STALLED
        is_timed = self._first_seen and self._limit
        return Sight.BUSY if changed != self._changed or is_timed else Sight.IDLE

    def _is_over_a_limit(self, pid: int, age: float) -> bool:
        if self._memory and resident([psutil.Process(pid)]) > self._memory:
            return True
        if not self._limit or age < min(_BRIEF, self._limit / 4):
            return False
        usage = self._usage[pid] = self._usage.get(pid) or Usage(pid)
        usage.sample()
        return usage.clock > self._limit

    def _keep(self, pid: int) -> None:
        """A driver waits for the tool that it has started, so that one comes first."""
        process = psutil.Process(pid)
        tree = [*reversed(process.children(recursive=True)), process]
        drivers = [each for each in process.parents()[:1] if each.pid in self._first_seen]
        for note in filter(None, (Note.on(each.pid) for each in tree + drivers)):
            note.save(self._notes)

    @property
    def has_seen_a_tool(self) -> bool:
        return bool(self._last_change())

    @property
    def is_traced(self) -> bool:
        return not (self._notes / tracer.UNTRACED).exists()

    @property
    def unfinished(self) -> list[str]:
        """Give the names of the tools that had been at work for a while at the last look."""
        return [Path(note.words[0]).name for note in self._running.values()]

    @property
    def gcc_is_at_fault(self) -> bool:
        return any(_is_gcc(note) and not note.is_forgiven for note in Note.all_saved(self._notes))

    def suspects(self) -> list[Command]:
        """Give the commands that may be at fault, the likeliest first."""
        notes = [note for note in Note.all_saved(self._notes) if not _is_gcc(note)]
        # The driver's command is the user's own, and leads to the same job.
        notes = [note for note in notes if "-cc1" not in note.words[1:2]] or notes
        stalled = [note for note in notes if not note.status]
        crashed = [note for note in notes if _has_crashed(note)]
        errors = [note for note in notes if not (_has_crashed(note) or note.is_forgiven)]
        return list(map(_command, stalled or crashed + errors[:_MOST_ERRORS]))


def _is_gcc(note: Note) -> bool:
    return bool(tracer.GCC.fullmatch(Path(note.program).name))


def _has_crashed(note: Note) -> bool:
    return note.had_fatal_signal or note.status < 0 or note.status > 128 or note.status in _CRASH_CODES


def _command(note: Note) -> Command:
    """Give a command that does the same outside the build."""
    folder = Path(note.folder)
    gone = {word: copy for word, copy in (note.kept or {}).items() if not (folder / word).exists()}
    words = [_program(note), *(gone.get(word, word) for word in note.words[1:])]
    if places.CLANG.fullmatch(Path(note.program).name):  # a source finds its headers beside it
        words += [f"-iquote{(folder / word).parent}" for word in gone if not word.endswith(".o")]
    variables = {
        name: value
        for name, value in note.environment.items()
        if os.environ.get(name) != value and name != MARK and not _OF_THE_BUILD_TOOL.fullmatch(name)
    }
    return Command(words, folder=folder if folder.is_dir() else None).with_variables(variables)


def _program(note: Note) -> str:
    """A driver goes by the name that it was called by, so that stays where it leads to the same program."""
    called = note.words[0]
    path = (
        os.path.join(note.folder, called) if "/" in called else shutil.which(called, path=note.environment.get("PATH"))
    )
    if not path or os.path.realpath(path) != note.program:
        return note.program
    return called if find_program(called) == os.path.abspath(path) else os.path.abspath(path)
