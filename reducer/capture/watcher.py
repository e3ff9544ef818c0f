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
from reducer.errors import MissingTool
from reducer.execution.process import descendants, kill
from reducer.formats import triton_suffix
from reducer.toolchains.triton import Triton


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
        try:
            while program.poll() is None and not stalled:
                time.sleep(0.1)
                running = (note for note in _read(notes, "running") if _is_alive(note["pid"]))
                stalled = [note for note in running if time.time() - note["started"] > limit]
            crashed = _read(notes, "failed") + [note for note in _read(notes, "running") if not _is_alive(note["pid"])]
        finally:
            if program.poll() is None:
                root = psutil.Process(program.pid)
                kill([root, *descendants(root)])
            status = program.wait()
    distinct = {note.get("text"): note for note in crashed + stalled if "text" in note}
    return [_save(note, folder, note in stalled) for note in distinct.values()], status


def _is_alive(pid: int) -> bool:
    with suppress(psutil.Error):
        return bool(psutil.Process(pid).status() != psutil.STATUS_ZOMBIE)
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
    python = None if note["python"] == sys.executable else note["python"]
    return Captured(path, Triton(note["target"], note["stage"], note["options"], python), stalled)
