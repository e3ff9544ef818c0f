"""Compile Triton IR on request, each time in a fork of a process that has already imported Triton.

This runs under the user's Python, so it needs nothing but Triton and the standard library.
A request is a JSON datagram on the socket in argv[1], with three descriptors: a reply socket,
standard output and standard error. The replies are lines: the child's pid, then how it ended.
"""

from __future__ import annotations

import array
import contextlib
import functools
import inspect
import json
import os
import pathlib
import re
import runpy
import selectors
import signal
import socket
import subprocess
import sys
import tempfile
import traceback
from typing import Any

STAGE_MARK = "irreduce: entering stage "
PASS_MARK = "irreduce: entering pass "
PIPELINE_MARK, END_MARK = "irreduce: running ", "irreduce: the pass has ended"
SNAPSHOT_MARK = "irreduce: snapshot "
SETUP_MARK = "irreduce: cannot compile: "
PROGRESS: list[str] = []  # empty while an error would be the set-up's, and not the file's


class Misuse(Exception):
    """The request is wrong, whatever the file holds."""


def parse(path: str, backends: list[Any]) -> Any:
    from triton._C.libtriton import ir

    # Only after the fork: a child that reuses a context with threads deadlocks.
    context = ir.context()
    ir.load_dialects(context)
    for backend in backends:
        backend.load_dialects(context)
    PROGRESS.append("parsing")
    module = ir.parse_mlir_module(path, context)
    PROGRESS.clear()
    module.context = context
    return module


def front_end(script: str, backend: Any, options: Any) -> Any:
    """Run a script as far as its call of `triton.compile`, and give the IR of the kernel that it passes."""
    import triton
    from triton._C.libtriton import ir

    sources: list[Any] = []
    triton.compile = lambda source, *_, **__: sources.append(source)
    PROGRESS.append("the front end")
    runpy.run_path(script)
    context = ir.context()
    ir.load_dialects(context)
    backend.load_dialects(context)
    known = {
        "target": backend.target,
        "options": options,
        "codegen_fns": backend.get_codegen_implementation(options),
        "module_map": backend.get_module_map(),
        "context": context,
    }
    module = sources[0].make_ir(*(known[name] for name in inspect.signature(sources[0].make_ir).parameters))
    PROGRESS.clear()
    module.context = context
    return module


def plain_text(module: Any) -> str:
    """Leave out the locations, as releases from 3.4 on can."""
    return str(module.str_nodebug() if hasattr(module, "str_nodebug") else module)


def generic_text(module: Any) -> str:
    """Triton has no flag for this, but a module that fails verification prints that way."""
    from triton._C.libtriton import ir

    module.set_attr("unverifiable", ir.builder(module.context).get_int32_attr(0))
    return re.sub(r"(?:, )?unverifiable = 0 : i32", "", plain_text(module))


def backend_for(gpu: Any) -> Any:
    from triton.backends.compiler import GPUTarget
    from triton.compiler.compiler import make_backend

    name = f"{gpu[0]}:{gpu[1]}"
    try:
        return make_backend(GPUTarget(*gpu))
    except RuntimeError:
        raise Misuse(f"this Triton has no backend for the target {name!r}: write it as cuda:90 or hip:gfx942") from None
    except Exception as error:
        raise Misuse(f"the backend for {name!r} cannot be set up: {error!r}") from None


def stages_of(backend: Any, options: Any, is_gluon: bool = False) -> dict[str, Any]:
    from triton.backends import compiler

    stages: dict[str, Any] = {}
    if not hasattr(compiler, "Language"):
        backend.add_stages(stages, options)
    else:
        backend.add_stages(stages, options, compiler.Language.GLUON if is_gluon else compiler.Language.TRITON)
    return stages


class Stepper:
    """Run each pass as a stage adds it, so that some can be left out. Stages change one module in place."""

    def __init__(self, module: Any, request: dict[str, Any]) -> None:
        from triton._C import libtriton

        self.module, self.left = module, request["first_passes"]
        self.only = request["only_pass"].split(",") if request["only_pass"] else []
        self.spells_out = request["syntax"] == "pipeline"
        self.snapshots, self.is_generic, self.last = request["snapshots"], request["syntax"] == "generic", ""
        self.stage = ""
        self.seen: list[str] = []
        holders = [libtriton]
        for holder in holders:
            for name, member in list(vars(holder).items()):
                if isinstance(member, type(libtriton)) and member.__name__.startswith(holder.__name__ + "."):
                    holders.append(member)
                elif name.startswith("add_") and "passes" in holder.__name__:
                    setattr(holder, name, functools.partial(self.step, name[4:], member))

    def step(self, name: str, add: Any, _: object, *arguments: object) -> None:
        from triton._C.libtriton import ir

        self.seen.append(name)
        name += f":{self.seen.count(name)}" * (self.seen.count(name) > 1)
        if self.left != 0 and (not self.only or name in self.only):
            wanted = f"{self.stage}/{name}" in (self.snapshots or ())
            if wanted:
                self.snapshot(f"<{self.stage}/{name}")
            if not self.only and self.snapshots is None:
                print(PASS_MARK + self.stage, name, file=sys.stderr, flush=True)
            manager = ir.pass_manager(self.module.context)
            add(manager, *arguments)
            if self.spells_out:
                print(PIPELINE_MARK + manager.get_pipeline_str(), file=sys.stderr, flush=True)
            manager.run(self.module, *["irreduce"] * ("arg1" in manager.run.__doc__))
            if self.spells_out:
                print(END_MARK, file=sys.stderr, flush=True)
            if wanted or (self.snapshots == ["*"] and plain_text(self.module) != self.last):
                flags = re.findall(r"[\w-]+", manager.get_pipeline_str().partition("{")[0])
                self.snapshot(f"{self.stage}/{name}", "".join(flags[-1:]))
            elif self.snapshots == ["*"]:
                print(f"{SNAPSHOT_MARK}{self.stage}/{name} ")
            if not self.only and self.left:
                self.left -= 1
            elif self.only[-1:] == [name]:
                self.left = 0
        if self.left == 0:
            self.finish()

    def finish(self) -> None:
        if self.snapshots is None:
            print(self.module)
        else:
            self.snapshot("output")
        sys.exit(0)

    def snapshot(self, name: str, flag: str = "") -> None:
        from triton._C.libtriton import ir

        text = self.last = plain_text(self.module)
        if self.is_generic and name == "output":
            text = generic_text(self.module)
        elif self.is_generic:  # which spoils a module, so it takes a copy
            with tempfile.NamedTemporaryFile("w") as file:
                print(text, file=file, flush=True)
                copy = ir.parse_mlir_module(file.name, self.module.context)
            copy.context = self.module.context
            text = generic_text(copy)
        print(f"{SNAPSHOT_MARK}{name} {flag}\n{text}")


def compile_file(request: dict[str, Any]) -> None:
    backend = backend_for(request["gpu"])
    from triton._C import libtriton

    # To be verified, a file need name no target, so any vendor's operations may be in it.
    vendors = [getattr(libtriton, name) for name in ("amd", "nvidia") if request["verify"] and hasattr(libtriton, name)]
    is_llvm = request["kind"] == "llir"
    module: Any = pathlib.Path(request["file"]).read_text() if is_llvm else parse(request["file"], [backend, *vendors])
    if request["verify"]:
        if not module.verify():
            sys.exit(1)
        if request["syntax"]:
            print(generic_text(module) if request["syntax"] == "generic" else plain_text(module))
        return
    try:
        options = backend.parse_options(dict(request["options"]))
    except (AssertionError, TypeError, ValueError) as error:
        raise Misuse(f"the backend rejects the options: {error}") from None
    if unknown := [name for name in request["options"] if not hasattr(options, name)]:
        raise Misuse(f"the backend has no option {unknown[0]!r}; it has {', '.join(vars(options))}")
    if request["script"]:
        module = front_end(request["script"], backend, options)
    # The stage that makes a kind of IR takes it too, and runs only for a bug that is said to be in it.
    # For TTGIR that is Gluon's, whose kernels have layouts from the start.
    takes_snapshots = request["snapshots"] is not None
    repeats = (request["until"] == request["kind"] or takes_snapshots or request["script"]) and not is_llvm
    is_gluon = request["kind"] == "ttgir" and (request["is_gluon"] or (repeats and not request["only_pass"]))
    stages = stages_of(backend, options, is_gluon)
    names = list(stages)
    names = names[names.index(request["kind"]) + (0 if repeats or is_gluon else 1) :]
    if request["only_pass"] and request["until"] in stages:
        names = [request["until"]]
    if request["until"] not in [None, *names]:
        raise Misuse(f"there is no stage {request['until']!r} for this file; there are {', '.join(names)}")
    metadata = dict(vars(options), target=backend.target, hash="irreduce")
    if is_llvm:
        libtriton.llvm.init_targets()  # which only the stage that makes LLVM IR does by itself
    last_text = module
    is_stepwise = request["only_pass"] or request["first_passes"] is not None or takes_snapshots
    stepper = Stepper(module, request) if is_stepwise else None
    if stepper and takes_snapshots:
        stepper.snapshot("input")
    for name in names:
        PROGRESS.append(name)
        print(STAGE_MARK + name, file=sys.stderr, flush=True)
        if stepper:
            stepper.stage, stepper.seen = name, []
        module = stages[name](module, metadata)
        last_text = last_text if isinstance(module, bytes) else module
        if name == request["until"]:
            break
    if request["only_pass"]:
        raise Misuse(f"that stage has no pass {request['only_pass']!r}")
    if stepper and takes_snapshots:
        stepper.finish()
    if request["print"]:
        print(last_text)
    if request["syntax"] == "resources":
        print_resources(metadata, module if names[-1:] == ["cubin"] and isinstance(module, bytes) else None)


def print_resources(metadata: dict[str, Any], cubin: bytes | None) -> None:
    """AMD's assembly states its registers itself. Spills are counted as Triton does, in words of the stack."""
    print(f"shared: {metadata['shared']}\ntmem: {metadata.get('tmem_size') or 0}")
    if cubin:
        from triton.backends import nvidia

        with tempfile.NamedTemporaryFile() as file:
            file.write(cubin)
            file.flush()
            usage = subprocess.check_output([f"{nvidia.__path__[0]}/bin/cuobjdump", "-res-usage", file.name], text=True)
        for registers, stack in re.findall(r"REG:(\d+) STACK:(\d+)", usage):
            print(f"registers: {registers}\nspills: {int(stack) // 4}")


def child(request: dict[str, Any], stdout: int, stderr: int) -> None:
    status = 1
    try:
        os.setpgid(0, 0)
        os.dup2(stdout, 1)
        os.dup2(stderr, 2)
        os.environ.update(request["environment"])
        for name in [name for name, value in request["environment"].items() if not value]:
            del os.environ[name]
        os.chdir(os.path.dirname(request["file"]))
        compile_file(request)
        status = 0
    except SystemExit as end:
        status = int(end.code or 0)
    except Misuse as error:
        print(f"{SETUP_MARK}{error}", file=sys.stderr)
    except BaseException as error:
        if not PROGRESS:
            print(f"{SETUP_MARK}the backend cannot be set up: {error!r}", file=sys.stderr)
        print("".join(traceback.format_exception_only(type(error), error)), file=sys.stderr)
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)


def serve(requests: socket.socket) -> None:
    selector = selectors.DefaultSelector()
    selector.register(requests, selectors.EVENT_READ)
    while True:
        key, _ = selector.select()[0]
        if key.data is None:
            message, ancillary, _, _ = requests.recvmsg(1 << 18, socket.CMSG_SPACE(64))
            if not message:
                return
            reply, stdout, stderr = array.array("i", ancillary[0][2])
            ended, alive = os.pipe()
            pid = os.fork()
            if not pid:
                child(json.loads(message), stdout, stderr)
            for descriptor in (alive, stdout, stderr):
                os.close(descriptor)
            with contextlib.suppress(OSError):
                os.setpgid(pid, pid)
                os.write(reply, b"%d\n" % pid)
            for descriptor in (ended, reply):  # either the child ends, or whoever asked goes away
                selector.register(descriptor, selectors.EVENT_READ, (pid, ended, reply))
            continue
        pid, ended, reply = key.data
        with contextlib.suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
        _, status, usage = os.wait4(pid, 0)
        end = [os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss << 10]
        with contextlib.suppress(OSError):
            os.write(reply, json.dumps(end).encode() + b"\n")
        for descriptor in (ended, reply):
            selector.unregister(descriptor)
            os.close(descriptor)


if __name__ == "__main__":
    del sys.path[0]  # this folder has a `triton.py` of its own
    import triton.compiler.compiler  # noqa: F401

    serve(socket.socket(fileno=int(sys.argv[1])))
