"""Triton as a compiler, through a server that forks for each test."""

import json
import os
import re
import select
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryFile
from typing import IO, Any, NamedTuple, NoReturn

from reducer.errors import MissingTool, ReduceError
from reducer.execution.process import Exit, Limits, Run, servers, watch
from reducer.toolchains import triton_driver
from reducer.toolchains.gpus import Gpu
lazy from reducer.decompiler.expressions import NotWritable
lazy from reducer.decompiler.script import write_script

_servers: dict[str | None, tuple[socket.socket, IO[bytes], dict[str, str]]] = {}
_FIND_TRITON = "from importlib.util import find_spec; print(find_spec('triton').origin)"
_KNOWN_BACKENDS = ("cuda:", "hip:")
_FILE_OPTIONS = {"num-warps": "num_warps", "num-ctas": "num_ctas"}
_USUAL = {
    "num_warps": 4,
    "num_ctas": 1,
    "enable_fp_fusion": True,
    "debug": False,
    "kpack": 1,
    "matrix_instr_nonkdim": 0,
}
# Not those that only say where caches and dumps go.
_KNOB = re.compile(
    r"(?!\w*(?:CACHE|DUMP|_DIR|_HOME|PRINT|SYMBOLIZATION))"
    r"(?:(?:TRITON|MLIR|LLVM|AMDGCN|NVPTX|PTXAS|ALLOW_LHS|STORE_TMEM)_\w+|DISABLE_(?:LLVM|PTXAS|MMA|FAST)_\w+|USE_IR_LOC)"
)


def knobs_in(environment: Mapping[str, str]) -> dict[str, str]:
    """Give the variables that change how Triton compiles. Setting one of `triton.knobs` sets its variable too."""
    return {name: value for name, value in sorted(environment.items()) if _KNOB.fullmatch(name)}


def unusual(options: Mapping[str, object]) -> dict[str, object]:
    """Leave out the options that every release has as its default anyway."""
    return {name: value for name, value in options.items() if _USUAL.get(name) != value}


def _attribute(text: str, name: str) -> str | None:
    found = re.search(rf'\b(?:ttg|triton_gpu)\.{name}"? = "?([\w:-]+)', text)
    return found and found[1]


def target_of(text: str) -> str | None:
    return _attribute(text, "target")


def _kind(suffix: str, options: Mapping[str, int]) -> str:
    """The stage that makes such a file."""
    return {".ttir": "ttir", ".ttgir": "ttgir", ".ll": "llir"}.get(
        suffix, "ttgir" if "num_warps" in options else "ttir"
    )


class Snapshot(NamedTuple):
    name: str  # "input", "output", `STAGE/PASS` for the text after a pass, or `<STAGE/PASS` for that before it
    flag: str  # by which `triton-opt` knows the pass
    text: str


def snapshots_in(printed: str) -> dict[str, Snapshot]:
    _, *parts = re.split(rf"(?m)^{triton_driver.SNAPSHOT_MARK}(\S+) (.*)\n", printed)
    snapshots, text = {}, ""
    for name, flag, printed in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        text = printed or text  # nothing is printed after a pass that has changed nothing
        snapshots[name] = Snapshot(name, flag, text)
    return snapshots


@dataclass(frozen=True)
class Triton:
    """Compile from the file's own stage through `stage`, or to the end. Needs no GPU."""

    target: str | None = None  # such as "cuda:90" or "hip:gfx942"; by default the file's
    stage: str | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    python: str | None = None  # by default irreduce's own if it has Triton, or else `python3` on PATH
    verify_only: bool = False
    only_pass: str | None = None  # of that stage; as `name:2` for its second run, and `a,b` for several
    first_passes: int | None = None  # stop after so many, and name each; -1 for all
    # "generic" or "custom" syntax, or "python", after verifying; each pass's "pipeline"; the kernel's "resources";
    # or the "unoptimized" LLVM IR.
    prints: str | None = None
    # Print the kernel before and after the stages on MLIR, and round these passes; `*` is after each one.
    snapshots: tuple[str, ...] | None = field(default=None, repr=False)
    environment: Mapping[str, str] = field(default_factory=dict, repr=False)  # over the caller's; "" unsets
    through_python: bool = field(default=False, repr=False)  # write the kernel as Python, and compile that

    @property
    def interpreter(self) -> str:
        """The Python that compiles. Most releases of Triton need an older one than irreduce does."""
        return self.python or (sys.executable if find_spec("triton") else shutil.which("python3") or sys.executable)

    def package(self) -> Path | None:
        """Give the folder of this Triton, if it is installed. That is far quicker than to import it."""
        try:
            found = subprocess.run([self.interpreter, "-c", _FIND_TRITON], capture_output=True, text=True)
        except OSError:
            return None
        return Path(found.stdout.strip()).parent if found.stdout else None

    def arguments(self) -> list[str]:
        """The options that choose this compiler on irreduce's command line."""
        stated = {"target": self.target, "stage": self.stage, "only-pass": self.only_pass, "python": self.python}
        pairs = [*stated.items(), *(("option", f"{name}={value}") for name, value in self.options.items())]
        return [word for name, value in pairs if value for word in (f"--{name}", value)]

    def __str__(self) -> str:
        return shlex.join(["Triton", *self.arguments()])

    def completed_by(self, seen: Triton) -> Triton:
        """Take what the user has left open from a compile that was recorded or logged."""
        return replace(
            self,
            target=self.target or seen.target,
            stage=self.stage or seen.stage,
            options={**seen.options, **self.options},
            python=self.python or seen.python,
            environment={**seen.environment, **self.environment},
        )

    def locating(self) -> Triton:
        return self

    def without_knobs(self) -> Triton:
        """Those that name a tool stay, since they are a part of the installation."""
        knobs = [name for name in knobs_in({**os.environ, **self.environment}) if not name.endswith("_PATH")]
        return replace(self, environment={**self.environment, **dict.fromkeys(knobs, "")})

    def start(self) -> None:
        if self.python in _servers:
            return
        ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        log = TemporaryFile()  # noqa: SIM115 (as long as the server lives)
        try:
            with theirs:
                server = subprocess.Popen(
                    [self.interpreter, triton_driver.__file__, str(theirs.fileno())],
                    pass_fds=[theirs.fileno()],
                    stdout=log,
                    stderr=log,
                    env=self._variables(),
                )
        except OSError as error:
            raise MissingTool(f"cannot run {self.python}: {error.strerror}") from None
        servers.add(server.pid)
        _servers[self.python] = ours, log, self._variables()

    def _variables(self) -> dict[str, str]:
        environment = {"LLVM_DISABLE_SYMBOLIZATION": "1", "OPENBLAS_NUM_THREADS": "1", **os.environ, **self.environment}
        environment |= {"TMPDIR": tempfile.gettempdir(), "TRITON_CACHE_DIR": tempfile.gettempdir()}
        return {name: value for name, value in environment.items() if value}

    def gpu(self, text: str, name: str = "the file") -> Gpu:
        """Give the GPU that this IR is compiled for."""
        stated = target_of(text)
        if not (target := self.target or stated):
            raise ReduceError(f"{name} names no target: give one, such as --target cuda:90 or --target hip:gfx942")
        gpu = Gpu.named(target)
        # Other back ends name their targets in the IR in ways of their own.
        is_known = stated and stated.startswith(_KNOWN_BACKENDS)
        if is_known and stated != f"{gpu.backend}:{gpu.arch}" and not self.verify_only:
            raise ReduceError(f"{name} is for {stated}, not {target}")
        return gpu._replace(warp_size=int(_attribute(text, "threads-per-warp") or gpu.warp_size))

    def request(self, file: Path, text: str, until: str | None = None) -> dict[str, Any]:
        options = {option: int(value) for name, option in _FILE_OPTIONS.items() if (value := _attribute(text, name))}
        if self.only_pass and not self.stage:
            raise ReduceError("--only-pass needs the --stage that the pass is in")
        stage = self.stage if self.only_pass else until or self.stage
        if self.snapshots is not None and stage != "ttir":
            stage = "ttgir"
        return {
            "file": str(file),
            "script": None,
            "kind": _kind(file.suffix, options),
            "is_gluon": "#gluon." in text,
            "gpu": self.gpu(text, file.name),
            "options": options | dict(self.options),
            "until": stage and stage.removeprefix("make_"),
            "verify": self.verify_only,
            "syntax": self.prints,
            "print": not until,
            "only_pass": self.only_pass,
            "first_passes": self.first_passes,
            "snapshots": self.snapshots,
        }

    def run(self, file: Path, limits: Limits, until: str | None = None) -> Run:
        asked = self.request(file, file.read_bytes().decode(errors="replace"), until)
        if self.prints == "python":
            return self._as_python(asked, limits)
        if not self.through_python or self.verify_only:
            return self._served(asked, limits)
        if not (written := self._as_python(asked, limits)).ok:
            return written
        with NamedTemporaryFile("w", suffix=".py") as script:
            print(written.stdout, file=script, flush=True)
            return self._served(asked | {"script": script.name}, limits)

    def _as_python(self, asked: dict[str, Any], limits: Limits) -> Run:
        generic = self._served(asked | {"verify": True, "syntax": "generic"}, limits)
        try:
            return (
                replace(generic, stdout=write_script(generic.stdout, asked["gpu"], unusual(asked["options"])))
                if generic.ok
                else generic
            )
        except NotWritable as error:
            return replace(generic, status=1, stdout="", stderr=f"irreduce cannot write Python for {error}")

    def _served(self, asked: dict[str, Any], limits: Limits) -> Run:
        self.start()
        server, log, before = _servers[self.python]
        # Only the changes, since the user's Python may be a wrapper that sets variables of its own.
        now = self._variables()
        changed = {name: now.get(name, "") for name in before | now if before.get(name) != now.get(name)}
        request = json.dumps(asked | {"environment": changed, "tracer": os.getpid()}).encode()
        ours, theirs = socket.socketpair()
        with ours, TemporaryFile() as stdout, TemporaryFile() as stderr:
            replies = ours.makefile("rb", buffering=0)

            def wait(seconds: float) -> Exit | None:
                ready = select.select([ours], [], [], seconds)[0]
                return Exit(*json.loads(replies.readline() or self._fail(log))) if ready else None

            try:
                with theirs:
                    socket.send_fds(server, [request], [theirs.fileno(), stdout.fileno(), stderr.fileno()])
                pid = int(replies.readline())
            except OSError, ValueError:
                self._fail(log)
            run = watch(pid, wait, limits._replace(dump=False), stdout, stderr)
        if misuse := re.search(f"{triton_driver.SETUP_MARK}(.*)", run.stderr):
            raise ReduceError(misuse[1])
        entered = re.compile(f"{triton_driver.STAGE_MARK}(.*)\n")
        place = [name for stage in entered.findall(run.stderr)[-1:] for name in (f"make_{stage}", stage)]
        return replace(run, stderr=entered.sub("", run.stderr), place=tuple(place))

    def _fail(self, log: IO[bytes]) -> NoReturn:
        said = os.pread(log.fileno(), 1 << 16, 0).decode(errors="replace").strip().rpartition("\n")[2]
        raise MissingTool(
            f"cannot use Triton under {self.interpreter}: {said}. Install it there, or name another --python"
        )
