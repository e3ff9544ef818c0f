"""`capture`: save the IR of the kernels that a Python program compiles."""

import os
import tempfile
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import NamedTuple

from reducer.capture.kernels import Compile, Ending, Recorder, file_name
from reducer.capture.watcher import End, Program, watch
from reducer.engine.api import check
from reducer.formats import triton_suffix
from reducer.output.files import numbered
from reducer.toolchains.triton import Triton


class Captured(NamedTuple):
    path: Path
    triton: Triton
    ending: Ending
    launch: Path | None


def capture(
    command: list[str], limit: float, target: str | None, folder: Path, every_kernel: bool
) -> tuple[list[Captured], End]:
    """Save the input of each stage that fails or passes the time limit, and if asked, of the kernels that compile."""
    with tempfile.TemporaryDirectory(prefix="irreduce-") as notes:
        recorder = Recorder(Path(notes), limit, target)
        end = watch(Program(command, patience=inf), [recorder])
        compiles = recorder.compiles(end.stopped is not None)
        failed = {each.input_to(): each for each in compiles if _has_failed(each, limit)}
        saved = [_save(each, text, folder) for text, each in failed.items()]
        if every_kernel:
            saved += [_save(each, each.highest_input(), folder) for each in compiles if not each.failed_stage]
    return saved, end


def _has_failed(compile_: Compile, limit: float) -> bool:
    if compile_.ending is not Ending.DIED:
        return compile_.ending is not Ending.COMPILED
    text, triton = compile_.input_to(), replace(compile_.triton, stage=compile_.stage)
    return check(text, f"crash | timeout:{limit:g}", compiler=triton, format=triton_suffix(text)).shows is not False


def _save(compile_: Compile, text: str, folder: Path) -> Captured:
    folder.mkdir(parents=True, exist_ok=True)
    path = _written(folder / file_name(text), text)
    launch = _written(path.with_suffix(".json"), compile_.launch + "\n") if compile_.launch else None
    return Captured(path, replace(compile_.triton, stage=compile_.failed_stage), compile_.ending, launch)


def _written(wanted: Path, text: str) -> Path:
    """Write it under this name, or with a number if that holds something else."""
    data = text.encode(errors="surrogateescape")
    names = numbered(wanted)
    path = next(path for path in names if not os.path.lexists(path) or (path.is_file() and path.read_bytes() == data))
    path.write_bytes(data)
    return path
