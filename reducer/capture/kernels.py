"""What the recorder in the user's program has noted of each Triton compile."""

import json
import os
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any

import psutil

from reducer.capture import no_gpu, sitecustomize
from reducer.capture.watcher import Sight
from reducer.execution.process import Usage, is_alive
from reducer.formats import triton_suffix
from reducer.toolchains.gpus import Gpu
from reducer.toolchains.triton import Triton, knobs_in


class Ending(Enum):
    """They are in the order in which to suspect them."""

    STALLED = "was still running"
    FAILED = "failed"
    DIED = "was running when its process died"  # perhaps only because a pool ends its workers when one fails
    COMPILED = "compiled"


@dataclass(frozen=True)
class Compile:
    ending: Ending
    stage: str | None  # the last that began, if that is known
    inputs: dict[str, Path]  # of each stage that takes MLIR
    triton: Triton
    launch: str | None  # the first, as a launch file has it

    @property
    def failed_stage(self) -> str | None:
        return None if self.ending is Ending.COMPILED else self.stage

    def input_to(self, *stages: str) -> str:
        """Give the input of the first of these stages that was reached, or else the last MLIR."""
        reached = [stage for stage in stages if stage in self.inputs] or list(self.inputs)[-1:]
        return self.inputs[reached[0]].read_text(errors="surrogateescape")

    def highest_input(self) -> str:
        """Give the TTIR, from which Python can be written. A Gluon kernel has none."""
        text = self.input_to("ttgir")
        return text if triton_suffix(text) == ".ttir" else self.input_to()


def file_name(text: str) -> str:
    """Name a kernel's file after it."""
    kernel = re.search(r"tt\.func (?:public )?@(\w+)", text)
    return (kernel[1][:80] if kernel else "kernel") + triton_suffix(text)


class Recorder:
    """It watches the compiles of one run. A stage that takes longer than `limit` has stalled."""

    def __init__(self, folder: Path, limit: float | None, target: str | None) -> None:
        self._folder, self._limit = folder, limit
        self._clocks: dict[tuple[str, str], tuple[Usage, float]] = {}
        self._running: list[str] = []  # at the last look
        self._stalled: list[str] = []
        self._changed = 0
        hooks = folder / "hooks"
        hooks.mkdir()
        shutil.copy(sitecustomize.__file__, hooks)
        shutil.copy(no_gpu.__file__, hooks / f"{sitecustomize.NO_GPU}.py")
        self.environment = {
            "PYTHONPATH": os.pathsep.join(filter(None, [str(hooks), os.environ.get("PYTHONPATH")])),
            sitecustomize.FOLDER: str(folder),
            sitecustomize.TARGET: json.dumps(target and Gpu.named(target)),
            # With caches of its own every kernel is compiled, and the user's stay as they are.
            "TRITON_CACHE_DIR": str(folder / "cache"),
            "TORCHINDUCTOR_CACHE_DIR": str(folder / "inductor"),
            "TORCHINDUCTOR_USE_STATIC_CUDA_LAUNCHER": "0",  # which would launch behind Triton's back
        }

    def look(self, root: psutil.Process) -> Sight:
        changed, self._changed = self._changed, self._folder.stat().st_mtime_ns
        if changed != self._changed or self._running:
            notes = [note for note in self._notes("running") if _is_alive(note["pid"])]
            self._running = [note["path"] for note in notes]
            self._stalled = [note["path"] for note in notes if self._limit and self._seconds_in(note) > self._limit]
        if self._stalled:
            return Sight.STALLED
        return Sight.BUSY if changed != self._changed or (self._running and self._limit) else Sight.IDLE

    def compiles(self, was_stopped: bool) -> list[Compile]:
        """Give each distinct compile, the likeliest to be at fault first."""
        stalled = self._stalled or (self._running if was_stopped else [])
        endings = {"running": Ending.DIED, "failed": Ending.FAILED, "done": Ending.COMPILED}
        found = {
            note["hash"]: self._compile(note, Ending.STALLED if note["path"] in stalled else ending)
            for state, ending in reversed(endings.items())
            for note in self._notes(state)
            if note["inputs"]
        }
        return sorted(found.values(), key=lambda each: list(Ending).index(each.ending))

    def _compile(self, note: dict[str, Any], ending: Ending) -> Compile:
        python = None if note["python"] == Triton().interpreter else note["python"]
        knobs = knobs_in(note["environment"])
        triton = Triton(str(Gpu(*note["target"])), None, note["options"], python, environment=knobs)
        launch = self._folder / f"{note['hash']}.launch"
        inputs = {stage: Path(f"{note['path']}.{stage}") for stage in note["inputs"]}
        return Compile(ending, note["stage"], inputs, triton, launch.read_text() if launch.exists() else None)

    def _notes(self, state: str) -> list[dict[str, Any]]:
        found = []
        for path in sorted(self._folder.glob(f"*.{state}")):
            with suppress(FileNotFoundError):  # its compile has just ended
                found.append(json.loads(path.read_text()))
        return found

    def _seconds_in(self, note: dict[str, Any]) -> float:
        """Give the time that a stage has taken, on the clock of the `timeout` predicate."""
        key = note["path"], note["stage"]
        with suppress(psutil.Error):
            usage = self._clocks[key][0] if key in self._clocks else Usage(note["pid"])
            usage.sample()
            return usage.clock - self._clocks.setdefault(key, (usage, usage.clock))[1]
        return 0


def _is_alive(pid: int) -> bool:
    with suppress(psutil.Error):
        return is_alive(psutil.Process(pid))
    return False
