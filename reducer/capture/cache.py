"""Read the kernels in a folder of Triton's cache, or of its dumps."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from reducer.capture.kernels import Compile, Ending
from reducer.toolchains.gpus import Gpu
from reducer.toolchains.triton import Triton, knobs_in, target_of, unusual

# The metadata mixes what a user can choose with what the compiler has found.
_OPTIONS = (
    "num_warps", "num_stages", "num_ctas", "maxnreg", "enable_fp_fusion", "debug", "waves_per_eu", "kpack",
    "matrix_instr_nonkdim", "schedule_hint",
)  # fmt: skip
_BINARIES = (".cubin", ".hsaco", ".spv", ".json")
_NEXT_STAGES = {".source": "ttir", ".ttir": "ttgir", ".ttgir": "llir"}  # that takes each kind of file


def compiles_in(folder: Path) -> list[Compile]:
    """Give those that never got to their end first, and otherwise the newest."""
    stems = {
        path.with_suffix(""): path.stat().st_mtime for suffix in _NEXT_STAGES for path in folder.rglob(f"*{suffix}")
    }
    compiles = [_compile(stem) for stem in sorted(stems, key=stems.__getitem__, reverse=True)]
    # Metadata is written last, so a compile that failed has none. It was most likely for the same GPU as the others.
    usual = next((each.triton.target for each in compiles if each.triton.target), None)
    compiles = [replace(each, triton=each.triton.completed_by(Triton(usual))) for each in compiles]
    return sorted(compiles, key=lambda each: each.ending is Ending.COMPILED)


def _compile(stem: Path) -> Compile:
    def file(suffix: str) -> Path:
        return stem.with_name(stem.name + suffix)

    inputs = {stage: file(suffix) for suffix, stage in _NEXT_STAGES.items() if file(suffix).is_file()}
    if "ttir" in inputs and target_of(inputs["ttir"].read_text(errors="replace")):  # Gluon's source is TTGIR
        inputs = {"ttgir": inputs.pop("ttir"), **inputs}
    triton = Triton(target_of(inputs["llir"].read_text(errors="replace")) if "llir" in inputs else None)
    with suppress(OSError, ValueError, KeyError, TypeError):
        triton = _stated_in(json.loads(file(".json").read_text()))
    has_ended = any(file(suffix).exists() for suffix in _BINARIES)
    # The front end's own IR has to go through the first stage, which is otherwise taken to have been run.
    stage = next(iter(inputs)) if list(inputs.values()) == [file(".source")] else None
    return Compile(Ending.COMPILED if has_ended else Ending.FAILED, stage, inputs, triton, None)


def _stated_in(metadata: dict[str, Any]) -> Triton:
    options = unusual({name: metadata.get(name) for name in _OPTIONS})
    knobs = knobs_in({name: value for name, value in metadata.items() if isinstance(value, str)})
    return Triton(str(Gpu(**metadata["target"])), options=options, environment=knobs)
