"""Runs at the start of the user's program and its children: record each Triton compile, and its first launch.

This needs nothing but Triton and the standard library. A compile's note is renamed from `.running` to `.done` or
`.failed`, so one that outlives its process marks a crash.
"""

from __future__ import annotations

import contextlib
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
NO_GPU = "irreduce_no_gpu"  # the module beside this one
MOST_VALUES = 256  # of a buffer of integers, which may be lengths or offsets; of a larger one, only the range is kept


def write(path: str, text: str) -> None:
    with open(path + ".partial", "w") as file:
        file.write(text)
    os.rename(path + ".partial", path)


def noted(name: str, stage: Any, note: dict[str, Any], is_last: bool) -> Any:
    def run(module: Any, metadata: Any) -> Any:
        path = note["path"]
        if not isinstance(module, (str, bytes)):  # later stages take LLVM IR or assembly
            write(f"{path}.{name}", str(module))
            note["inputs"].append(name)
        note.update(stage=name, hash=metadata.get("hash"))
        write(path + ".running", json.dumps(note))
        try:
            result = stage(module, metadata)
        except Exception:
            os.rename(path + ".running", path + ".failed")
            raise
        if is_last:
            os.rename(path + ".running", path + ".done")
        return result

    return run


def new_note(backend: Any, options: Any) -> dict[str, Any]:
    usual, target = vars(backend.parse_options({})), backend.target
    return {
        "path": os.path.join(os.environ[FOLDER], f"{time.time_ns()}-{os.getpid()}-{threading.get_ident()}"),
        "pid": os.getpid(),
        "python": sys.executable,
        "target": [target.backend, target.arch, target.warp_size],
        "options": {k: v for k, v in vars(options).items() if v != usual.get(k) and isinstance(v, (int, str))},
        "environment": dict(os.environ),
        "inputs": [],
    }


def record_compiles(triton: Any) -> None:
    compiler: Any = sys.modules["triton.compiler.compiler"]
    make_backend, cache = compiler.make_backend, os.path.join(os.environ[FOLDER], "cache")

    def make_recording_backend(target: Any) -> Any:
        # The program may have named a cache of its own, in which a kernel would be found and not compiled.
        os.environ["TRITON_CACHE_DIR"] = cache
        if hasattr(triton, "knobs"):
            triton.knobs.cache.dir = cache
        backend = make_backend(target)
        add_stages = backend.add_stages

        def add_noted_stages(stages: dict[str, Any], options: Any, *rest: Any) -> None:
            add_stages(stages, options, *rest)
            note, last = new_note(backend, options), list(stages)[-1]
            stages.update({name: noted(name, stage, note, name == last) for name, stage in stages.items()})

        backend.add_stages = add_noted_stages
        return backend

    compiler.make_backend = make_recording_backend


def stated(argument: Any) -> object:
    """Give a kernel's argument as a launch file has it."""
    if isinstance(argument, (int, float)):
        return argument
    tensor = getattr(argument, "base", argument)  # that `triton.reinterpret` has wrapped
    if not hasattr(tensor, "numel") or not tensor.numel():
        return {"size": 0}
    size = 1 + sum((length - 1) * stride for length, stride in zip(tensor.shape, tensor.stride()))  # noqa: B905
    if tensor.is_floating_point():  # the evaluator uses small whole numbers, whose sums are exact
        return {"size": size}
    if size <= MOST_VALUES:
        return {"values": [int(value) for value in tensor.as_strided([size], [1]).tolist()]}
    return {"size": size, "range": [int(tensor.min()), int(tensor.max())]}


def passed(types: Any, arguments: Any) -> list[Any]:
    """Give the arguments that the IR has, in its order. Triton 3.2 has left the constants out by now."""
    if len(types) != len(arguments):
        return list(arguments)
    kept = []
    for type_, argument in zip(types, arguments):  # noqa: B905 (the user's Python may be 3.9)
        if isinstance(type_, tuple):
            kept += passed(type_, argument)
        elif type_ != "constexpr":
            kept.append(argument)
    return kept


class RecordingLauncher:
    """It writes down the first launch alone, so that later ones cost next to nothing."""

    def __init__(self, kernel: Any, launcher: Any) -> None:
        self.launcher, self.types = launcher, list(kernel.src.signature.values())
        self.path: str | None = os.path.join(os.environ[FOLDER], f"{kernel.hash}.launch")

    def __call__(self, *arguments: Any) -> Any:
        if self.path:
            path, self.path = self.path, None
            # Between the grid and the kernel's arguments are the stream, the function, metadata and hooks.
            grid, own = arguments[:3], arguments[9:]
            with contextlib.suppress(Exception):  # whatever an odd argument raises, the program has to go on
                write(path, json.dumps({"grid": grid, "args": [stated(each) for each in passed(self.types, own)]}))
        return self.launcher(*arguments)

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self).get("launcher"), name)


def record_launches() -> None:
    kernels = sys.modules["triton.compiler.compiler"].CompiledKernel
    load = kernels._init_handles

    def load_and_record(kernel: Any) -> None:
        name = "_run" if hasattr(kernels, "run") else "run"
        if not isinstance(vars(kernel).get(name), RecordingLauncher):
            load(kernel)
            setattr(kernel, name, RecordingLauncher(kernel, vars(kernel)[name]))

    kernels._init_handles = load_and_record


class AfterImport(importlib.abc.MetaPathFinder):
    """It calls a function with each of some modules, once that is imported."""

    def __init__(self, hooks: dict[str, Any]) -> None:
        self.hooks = hooks

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        if name not in self.hooks:
            return None
        # This stays in place, since a program may look a module up long before it imports it.
        others = (finder.find_spec(name, path) for finder in sys.meta_path if finder is not self)
        spec: Any = next(filter(None, others), None)
        execute = spec and spec.loader.exec_module

        def execute_and_hook(module: Any) -> None:
            execute(module)
            self.hooks[name](module)

        if spec:
            spec.loader.exec_module = execute_and_hook
        return spec


def start() -> None:
    target = json.loads(os.environ[TARGET])
    no_gpu = importlib.import_module(NO_GPU) if target else None

    def after_triton(triton: Any) -> None:
        if no_gpu:
            no_gpu.pretend(triton, target)
        record_compiles(triton)
        record_launches()

    sys.meta_path.insert(0, AfterImport({"triton": after_triton, **(no_gpu.HOOKS if no_gpu else {})}))
    others = [folder for folder in sys.path if os.path.abspath(folder) != os.path.dirname(__file__)]
    hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if hidden and hidden.loader:
        hidden.loader.exec_module(importlib.util.module_from_spec(hidden))


if __name__ == "sitecustomize":
    start()
