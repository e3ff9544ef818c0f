"""Run the user's program, and save the input of each Triton stage that fails or passes the time limit."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from reducer.capture import sitecustomize
from reducer.engine.api import check
from reducer.errors import MissingTool
from reducer.execution.process import Usage, descendants, is_alive, terminate
from reducer.formats import triton_suffix
from reducer.toolchains.triton import Triton, knobs_in


class Captured(NamedTuple):
    path: Path
    triton: Triton
    stalled: bool


def capture(command: Sequence[str], limit: float, target: str | None, folder: Path) -> tuple[list[Captured], int]:
    """Also gives the program's exit status."""
    with tempfile.TemporaryDirectory(prefix="irreduce-") as name:
        notes = Path(name)
        shutil.copy(sitecustomize.__file__, notes)
        search_path = os.pathsep.join(filter(None, [name, os.environ.get("PYTHONPATH")]))
        added = {"PYTHONPATH": search_path, sitecustomize.FOLDER: name, sitecustomize.TARGET: target or ""}
        try:
            program = subprocess.Popen(command, env={**os.environ, **added})
        except OSError as error:
            raise MissingTool(f"cannot run {command[0]}: {error.strerror}") from None
        stalled: list[dict[str, Any]] = []
        clocks: dict[str, tuple[Usage, float]] = {}
        try:
            while program.poll() is None and not stalled:
                time.sleep(0.1)
                stalled = [note for note in _read(notes, "running") if _seconds_in(note, clocks) > limit]
            failed = _read(notes, "failed")
            died = [note for note in _read(notes, "running") if not _is_alive(note["pid"])]
        finally:
            if program.poll() is None:
                root = psutil.Process(program.pid)
                terminate([root, *descendants(root)])
            status = program.wait()
    crashed = [note for note in died if "text" in note and _fails_again(note, limit)]
    distinct = {note.get("text"): note for note in failed + crashed + stalled if "text" in note}
    return [_save(note, folder, note in stalled) for note in distinct.values()], status


def _seconds_in(note: dict[str, Any], clocks: dict[str, tuple[Usage, float]]) -> float:
    """Give the time that a stage has taken, on the clock of the `timeout` predicate."""
    if not _is_alive(note["pid"]):
        return 0
    with suppress(psutil.Error):
        usage = clocks[note["id"]][0] if note["id"] in clocks else Usage(note["pid"])
        usage.sample()
        return usage.clock - clocks.setdefault(note["id"], (usage, usage.clock))[1]
    return 0


def _fails_again(note: dict[str, Any], limit: float) -> bool:
    """A process that has died in a stage may only have been ended, as a pool's are when one of them fails."""
    text = note["text"]
    return (
        check(text, f"crash | timeout:{limit:g}", compiler=_triton(note), format=triton_suffix(text)).shows is not False
    )


def _triton(note: dict[str, Any]) -> Triton:
    python = None if note["python"] == sys.executable else note["python"]
    return Triton(note["target"], note["stage"], note["options"], python, environment=knobs_in(note["environment"]))


def _is_alive(pid: int) -> bool:
    with suppress(psutil.Error):
        return is_alive(psutil.Process(pid))
    return False


def _read(notes: Path, state: str) -> list[dict[str, Any]]:
    found = []
    for path in sorted(notes.glob(f"*.{state}")):
        with suppress(FileNotFoundError):  # its stage has just ended
            found.append(json.loads(path.read_text()))
    return found


def _save(note: dict[str, Any], folder: Path, stalled: bool) -> Captured:
    text = note["text"]
    kernel, suffix = re.search(r"tt\.func (?:public )?@(\w+)", text), triton_suffix(text)
    names = (folder / f"{kernel[1][:80] if kernel else 'kernel'}{f'.{i}' * (i > 1)}{suffix}" for i in count(1))
    path = next(path for path in names if not os.path.lexists(path) or path.read_text(errors="replace") == text)
    folder.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return Captured(path, _triton(note), stalled)
