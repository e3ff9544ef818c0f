"""The layouts of TTGIR, as Gluon's classes."""

import re

from reducer.decompiler.expressions import NotWritable, call
from reducer.formats import forms

# For each attribute: Gluon's class, and the keys that give its arguments.
_CLASSES = {
    "ttg.blocked": ("BlockedLayout", "sizePerThread threadsPerWarp warpsPerCTA order"),
    "ttg.slice": ("SliceLayout", "dim parent"),
    "ttg.dot_op": ("DotOperandLayout", "opIdx parent kWidth"),
    "ttg.linear": ("DistributedLinearLayout", "register lane warp block shape"),
    "ttg.nvidia_mma": ("NVMMADistributedLayout", "versions warpsPerCTA instrShape"),
    "ttg.amd_mfma": ("amd.AMDMFMALayout", "version instrShape isTransposed warpsPerCTA"),
    "ttg.swizzled_shared": ("SwizzledSharedLayout", "vec perPhase maxPhase order"),
    "ttg.nvmma_shared": ("NVMMASharedLayout", "swizzlingByteWidth elementBitWidth rank transposed"),
    "gluon.auto_encoding": ("AutoLayout", ""),
    "gluon.coalesced_encoding": ("CoalescedLayout", ""),
}
_DEFAULTS = {"kWidth": "0", "rank": "2"}


class Layouts:
    """Each one that is used becomes a constant of the script."""

    def __init__(self, module_text: str) -> None:
        self._aliases = dict(re.findall(r"(?m)^(#\w+) = (.*)", module_text))
        self.names: dict[str, str] = {}  # by the Python that makes it

    def of(self, type_text: str, shape: tuple[int, ...]) -> str | None:
        """Name the layout of a tensor or of shared memory. A type of TTIR has none."""
        parts = forms.split_commas(type_text.partition("<")[2][:-1]) if shape else []
        return self._named(parts[1].strip(), shape) if parts[1:] else None

    def _named(self, attribute: str, shape: tuple[int, ...]) -> str:
        kind, _, body = self._aliases.get(attribute, attribute)[1:].partition("<{")
        if kind not in _CLASSES:
            raise NotWritable(f"the layout {kind}")
        pairs = (each.partition("=") for each in forms.split_commas(body[:-2]))
        fields = _DEFAULTS | {key.strip(): value.strip().replace("true", "True") for key, _, value in pairs}
        fields |= {key: "False" for key, value in fields.items() if value == "false"}
        fields |= {
            "shape": str(list(shape)),
            "versions": f"[{fields.get('versionMajor')}, {fields.get('versionMinor')}]",
        }
        if "parent" in fields:
            fields["parent"] = self._named(fields["parent"], shape)
        class_, keys = _CLASSES[kind]
        python = call(f"tl.{class_}", *(fields[key] for key in keys.split()), cga_layout=fields.get("CGALayout"))
        return self.names.setdefault(python, f"LAYOUT{len(self.names) + 1}")
