"""Runs at the start of the user's program and its children: note each Triton stage while it runs.

This needs nothing but Triton and the standard library. A note that outlives its stage marks a crash.
"""

from __future__ import annotations

import importlib.abc
import importlib.machinery
import importlib.util
import json
import os
import sys
import threading
import time
from typing import Any

FOLDER, TARGET = "IRREDUCE_CAPTURE", "IRREDUCE_CAPTURE_TARGET"


def noted(name: str, stage: Any, note: dict[str, Any]) -> Any:
    def run(module: Any, metadata: Any) -> Any:
        if not isinstance(module, (str, bytes)):  # later stages take LLVM IR or assembly, so keep the last MLIR
            note["text"] = str(module)
        path = os.path.join(os.environ[FOLDER], f"{os.getpid()}-{threading.get_ident()}-{time.time_ns()}")
        with open(path, "w") as file:
            json.dump(dict(note, stage=name, pid=os.getpid(), id=path, environment=dict(os.environ)), file)
        os.rename(path, path + ".running")
        try:
            result = stage(module, metadata)
        except Exception:
            os.rename(path + ".running", path + ".failed")
            raise
        os.remove(path + ".running")
        return result

    return run


def watch_backends(compiler: Any) -> None:
    make_backend = compiler.make_backend

    def watched(target: Any) -> Any:
        backend = make_backend(target)
        add_stages = backend.add_stages

        def add_noted_stages(stages: dict[str, Any], options: Any, *rest: Any) -> None:
            add_stages(stages, options, *rest)
            usual = vars(backend.parse_options({}))
            chosen = {k: v for k, v in vars(options).items() if v != usual.get(k) and isinstance(v, (int, str))}
            note = {"target": f"{target.backend}:{target.arch}", "options": chosen, "python": sys.executable}
            stages.update({name: noted(name, stage, note) for name, stage in stages.items()})

        backend.add_stages = add_noted_stages
        return backend

    compiler.make_backend = watched


def pretend_gpu(triton: Any, name: str) -> None:
    """Launches compile their kernel for this target, and do not run it."""
    kind, _, arch = name.partition(":")
    warp_size = 64 if arch.startswith("gfx9") else 32
    target = triton.backends.compiler.GPUTarget(kind, int(arch) if arch.isdigit() else arch, warp_size)

    class Driver:
        def get_current_target(self) -> Any:
            return target

        def get_current_device(self, *_: object) -> int:
            return 0

        get_current_stream = get_current_device

        def get_active_torch_device(self) -> Any:
            return importlib.import_module("torch").device("cpu")

        def get_benchmarker(self) -> Any:
            return lambda launch, **_: [launch(), [0.0] * 3][1]

    triton.runtime.driver.set_active(Driver())
    run = triton.JITFunction.run
    triton.JITFunction.run = lambda self, *arguments, **named: run(self, *arguments, **dict(named, warmup=True))


class AfterTriton(importlib.abc.MetaPathFinder):
    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        if name != "triton":
            return None
        # This stays in place, since a program may look Triton up long before it imports it.
        others = (finder.find_spec(name, path) for finder in sys.meta_path if finder is not self)
        spec: Any = next(filter(None, others), None)
        execute = spec and spec.loader.exec_module

        def execute_and_watch(triton: Any) -> None:
            execute(triton)
            watch_backends(sys.modules["triton.compiler.compiler"])
            if os.environ.get(TARGET):
                pretend_gpu(triton, os.environ[TARGET])

        if spec:
            spec.loader.exec_module = execute_and_watch
        return spec


if __name__ == "sitecustomize":
    sys.meta_path.insert(0, AfterTriton())
    others = [folder for folder in sys.path if os.path.abspath(folder) != os.path.dirname(__file__)]
    hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if hidden and hidden.loader:
        hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
