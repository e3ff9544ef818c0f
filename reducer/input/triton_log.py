"""Read what Triton prints when a pass fails: the IR, and the pipeline that says how it was being compiled."""

import re
from typing import NamedTuple

from reducer.input.dumps import split_reproducers
from reducer.toolchains import iree
from reducer.toolchains.triton import Triton, target_of, unusual

_OPTIONS = {  # by their names in a pipeline, or in the module
    "num[-_]stages": "num_stages", "num-warps": "num_warps", "num-ctas": "num_ctas", "maxnreg": "maxnreg",
    "kPack": "kpack", "matrix-instruction-size": "matrix_instr_nonkdim",
}  # fmt: skip
_REST_OF_TTGIR = re.compile(r"\(tritongpu-coalesce,.*accelerate-matmul")
_LAYOUT = re.compile(r", (?:#\w+|#ttg\.\w+<\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}>)(?=>)")


class Logged(NamedTuple):
    text: str
    suffix: str
    triton: Triton


def read_log(log: str) -> Logged | None:
    """Give its first reproducer. A file that is no such log gives nothing."""
    if not (reproducers := split_reproducers(log)):
        return None
    reproducer = reproducers[0].text
    text, pipeline = reproducer.rpartition("{-#")[0].rstrip() + "\n", iree.reproducer_pipeline(reproducer) or ""
    said = f"{pipeline} {''.join(re.findall(r'(?m)^module.*', text))}"
    stated = {
        name: int(found[1]) for key, name in _OPTIONS.items() if (found := re.search(rf'{key}"? ?= ?(\d+)', said))
    }
    options = unusual(stated)
    target = target_of(text) or _first(r"\btarget=([\w:-]+)", pipeline) or _of_inductor(log)
    if "to-llvm" in pipeline:
        return Logged(text, ".ttgir", Triton(target, "llir", options))
    if "gluon-" in pipeline:
        return Logged(text, ".ttgir", Triton(target, "ttgir", options))
    if not target_of(text):
        return Logged(text, ".ttir", Triton(target, "ttgir" if "tritongpu" in pipeline else "ttir", options))
    if _REST_OF_TTGIR.search(pipeline):
        return Logged(_without_layouts(text), ".ttir", Triton(target, "ttgir", options))
    return None  # no stage of Triton's has this pipeline


def _first(pattern: str, text: str) -> str | None:
    return next(iter(re.findall(pattern, text)), None)


def _of_inductor(log: str) -> str | None:
    """Give the target in the metadata that Inductor logs."""
    backend, arch = _first(r"'device_type': '(\w+)'", log), _first(r"'cc': '?(\w+)", log)
    return backend and arch and f"{backend}:{arch}"


def _without_layouts(text: str) -> str:
    """Turn it back into TTIR. A back end may print its reproducer just after it has given each tensor a layout."""
    text = _LAYOUT.sub("", re.sub(r"(?m)^#\w+ = #ttg\..*\n", "", text))
    text = re.sub(r"(?m)^module attributes .*", "module {", text)
    return text.replace("ttg.convert_layout", "tt.broadcast")  # to the same type, which is folded away
