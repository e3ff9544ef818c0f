"""Runs in the user's program under `--target`: Triton compiles for that GPU, and a launch does nothing.

This needs nothing but Triton and the standard library.
"""

from __future__ import annotations

import importlib
import sys
from typing import Any


def nothing(*_: object, **__: object) -> None:
    pass


class Driver:
    def __init__(self, target: Any) -> None:
        self.target = target

    def get_current_target(self) -> Any:
        return self.target

    def get_current_device(self, *_: object) -> int:
        return 0

    get_current_stream = get_current_device

    def get_active_torch_device(self) -> Any:
        return importlib.import_module("torch").device("cpu")

    def get_benchmarker(self) -> Any:
        def benchmark(launch: Any, **_: object) -> list[float]:
            launch()
            return [0.0] * 3

        return benchmark


def load_nothing(kernel: Any) -> None:
    vars(kernel).update(_run=nothing, run=nothing, n_regs=0, n_spills=0)


def pretend(triton: Any, gpu: list[Any]) -> None:
    triton.runtime.driver.set_active(Driver(triton.backends.compiler.GPUTarget(*gpu)))
    sys.modules["triton.compiler.compiler"].CompiledKernel._init_handles = load_nothing


def generate_triton(config: Any) -> None:
    config.cpu_backend = "triton"


def keep_the_driver(helpers: Any) -> None:
    helpers.set_driver_to_cpu = helpers.set_driver_to_gpu = nothing


def use_the_target(heuristics: Any) -> None:
    heuristics.GPUTarget = lambda *_: sys.modules["triton"].runtime.driver.active.get_current_target()


# Inductor makes kernels of Triton's for tensors on the CPU, and compiles them for the GPU that is not there.
HOOKS = {
    "torch._inductor.config": generate_triton,
    "torch._inductor.runtime.triton_helpers": keep_the_driver,
    "torch._inductor.runtime.triton_heuristics": use_the_target,
}
