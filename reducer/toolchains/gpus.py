"""The GPUs that Triton compiles for, and their names on the command line."""

import json
import re
from typing import Any, NamedTuple

from reducer.errors import ReduceError

# Kilobytes of shared memory that one block can have, by compute capability and by AMD's architecture.
_SHARED = {70: 96, 75: 64, 80: 163, 86: 99, 87: 163, 89: 99, 90: 227, 100: 227, 103: 227, 120: 99, 121: 99}
_LDS = {"gfx908": 64, "gfx90a": 64, "gfx942": 64, "gfx950": 160, "gfx11": 64, "gfx120": 64}
_TMEM_COLUMNS = 512


class Gpu(NamedTuple):
    """These are the arguments of Triton's `GPUTarget`."""

    backend: str
    arch: Any  # a number, a name, or for some back ends a dictionary
    warp_size: int

    @classmethod
    def named(cls, name: str) -> Gpu:
        """Read `BACKEND:ARCH[:WARP_SIZE]`, in which ARCH may be JSON."""
        if not (found := re.fullmatch(r"([\w-]+):(.+?)(?::(\d+))?", name)):
            raise ReduceError(f"{name!r} names no GPU: write it as cuda:90 or hip:gfx942")
        backend, arch, warp_size = found.groups()
        try:
            parsed = json.loads(arch) if arch.isdigit() or arch.startswith("{") else arch
        except ValueError as error:
            raise ReduceError(f"the architecture in {name!r} is not JSON: {error}") from None
        return cls(backend, parsed, int(warp_size or _usual_warp_size(arch)))

    def __str__(self) -> str:
        arch = self.arch if isinstance(self.arch, str) else json.dumps(self.arch)
        return f"{self.backend}:{arch}" + f":{self.warp_size}" * (self.warp_size != _usual_warp_size(arch))

    def capacity(self, resource: str) -> int | None:
        """Give the bytes of `shared` memory or the columns of `tmem` that a kernel can have, if they are known."""
        if resource == "tmem":
            return _TMEM_COLUMNS
        of_amd = next((size for name, size in _LDS.items() if str(self.arch).startswith(name)), None)
        kilobytes = _SHARED.get(self.arch) if self.backend == "cuda" else of_amd
        return kilobytes << 10 if kilobytes and resource == "shared" else None


def _usual_warp_size(arch: str) -> int:
    return 64 if arch.startswith("gfx9") else 32
