"""From a Python program, a log or a cache to the guilty kernel of Triton's."""

import json
import os
import subprocess
from pathlib import Path

import psutil
import pytest
from compilers import SAMPLES, irreduce, write

from reducer import Failure, NotInteresting, Program, Run, Started, Triton, check, reduce
from reducer.capture.kernels import Ending, Recorder
from reducer.capture.watcher import Sight, watch
from reducer.toolchains.gpus import Gpu

MODEL, WINDOWS = (str(SAMPLES / "python" / name) for name in ("model.py", "windows.py"))
LOCALITY = "in pass TritonGPUOptimizeThreadLocality"
AMPERE = Triton("cuda:80")
HEAD = """import os, sys, types, triton, triton.language as tl
tensor = types.SimpleNamespace(dtype=tl.float32, data_ptr=lambda: 0)

@triton.jit
def healthy(p, n):
    tl.store(p, n)
"""
TUNED = """
@triton.autotune([triton.Config({"B": 32}), triton.Config({"B": 512}, num_warps=2)], key=[])
@triton.jit
def level(x, out, n, B: tl.constexpr):
    row, total = tl.arange(0, 32), tl.zeros([32], tl.float32)
    for at in range(0, n, B):
        total += tl.sum(tl.load(x + row[:, None] * n + at + tl.arange(0, B)[None, :]), 1)
    tl.store(out + row, total * total)
"""


def python(text, **options):
    return Program(["python3", str(write("program.py", text))], **options)


def recorded(program, target="cuda:90"):
    (folder := Path("notes").absolute()).mkdir()
    recorder = Recorder(folder, None, target)
    assert watch(program, [recorder]).status == 0
    return recorder.compiles(False)


def test_one_command_gives_a_report_that_leads_with_python():
    done = irreduce("--json", "--report", "bug", "--target", "cuda:80", "--", "python3", MODEL)
    summary = json.loads(done.stdout)
    assert summary["path"] == "balance.reduced.ttir" and LOCALITY in summary["bug"]
    assert Path(summary["path"]).read_text() == summary["text"]
    issue, script = Path("bug/issue.md").read_text(), Path("bug/repro.py").read_text()
    assert (
        issue.index("### Describe the bug")
        < issue.index(script)
        < issue.index("tt.func")
        < issue.index("Triton: 3.7.1")
    )
    assert "reducer" not in script and len(script.splitlines()) <= 20
    alone = subprocess.run(["python3", "bug/repro.py"], capture_output=True, text=True)
    assert LOCALITY in str(Failure.of(Run(alone.returncode, "", alone.stderr, 0, 0)))


def test_the_guilty_configuration_is_picked_and_the_program_runs_once_with_a_cache_of_its_own():
    own = 'os.environ["TRITON_CACHE_DIR"] = os.path.abspath("cache")\nprint(file=open("runs", "a"))\n'
    program = python(f"{HEAD}{TUNED}{own}healthy[(1,)](tensor, 3)\nlevel[(1,)](tensor, tensor, 1001)\n")
    result = reduce(program, compiler=AMPERE, jobs=2)
    assert LOCALITY in result.bug and result.compiler.options == {"num_warps": 2}
    assert Path("runs").read_text() == "\n" and not os.path.exists("cache")


def test_wrong_numbers_are_found_on_the_launch_that_the_program_made():
    found = []
    program = Program(["python3", WINDOWS])
    result = reduce(program, "miscompile", compiler=Triton("cuda:90"), listener=found.append, report="bug", jobs=2)
    assert "start = 640, end = 512, rows = 64" in str(next(each for each in found if isinstance(each, Started)))
    assert "fuse_nested_loops" in result.bug and result.after.operations <= 12
    script = Path("bug/repro.py").read_text()
    assert "flatten=True" in script and script.index("triton.compile") < script.index("import torch")


def test_a_launch_is_recorded_without_its_constants_and_with_its_indices():
    text = """import torch, triton, triton.language as tl

@triton.jit
def pick(x, index, many, one, n, scale, absent, B: tl.constexpr):
    tl.store(x + tl.load(index) + tl.load(many) + one + n + B, scale)

for n in (48, 64):
    pick[(3, 2)](torch.zeros(4, 8)[:, :2], torch.tensor([5, 7]), torch.arange(-9, 900), 1, n, 0.5, None, B=4)
"""
    [compiled] = recorded(python(text))
    arguments = [{"size": 26}, {"values": [5, 7]}, {"size": 909, "range": [-9, 899]}, 48, 0.5]
    assert json.loads(compiled.launch) == {"grid": [3, 2, 1], "args": arguments}


def test_inductor_s_kernels_are_recorded_in_its_pool_of_compilers(monkeypatch):
    monkeypatch.setenv("TORCHINDUCTOR_COMPILE_THREADS", "2")
    text = """import torch
from torch._inductor.async_compile import AsyncCompile
AsyncCompile.warm_pool()
AsyncCompile.wait_pool_ready()
torch.compile(lambda x: torch.softmax(x * 3, -1))(torch.randn(8, 256))
open("pid", "w").write(str(__import__("os").getpid()))
"""
    compiles = recorded(python(text))
    assert {each.ending for each in compiles} == {Ending.COMPILED}
    assert "softmax" in compiles[0].highest_input() and any(each.launch for each in compiles)
    assert "no difference on" in check(compiles[0].input_to("ttir"), "miscompile", compiler=Triton("cuda:90")).reason
    assert all(f"-{Path('pid').read_text()}-" not in each.inputs["ttir"].name for each in compiles)


OUTPUT_CODE = """import torch
from torch._inductor.async_compile import AsyncCompile
from torch._C import _cuda_getCurrentRawStream as get_raw_stream
empty_strided_cuda = torch._C._dynamo.guards._empty_strided_cuda
async_compile = AsyncCompile()
triton_poi_double = async_compile.triton("triton_poi_double", '''
import triton
import triton.language as tl
from torch._inductor.runtime import triton_helpers, triton_heuristics
from torch._inductor.runtime.hints import DeviceProperties
triton_helpers.set_driver_to_gpu()

@triton_heuristics.pointwise(
    size_hints={"x": 4096},
    filename=__file__,
    triton_meta={
        "signature": {"in_ptr0": "*fp32", "out_ptr0": "*fp32", "xnumel": "i32", "XBLOCK": "constexpr"},
        "device": DeviceProperties("cuda", 0, 132, 90, 9, 65536, 2048, 1024, 32),
        "constants": {},
        "configs": [{(0,): [["tt.divisibility", 16]]}],
    },
    inductor_meta={"grid_type": "Grid1D", "kernel_name": "triton_poi_double", "mutated_arg_names": []},
)
@triton.jit
def triton_poi_double(in_ptr0, out_ptr0, xnumel, XBLOCK: tl.constexpr):
    xindex = tl.program_id(0) * XBLOCK + tl.arange(0, XBLOCK)
    tl.store(out_ptr0 + xindex, 2 * tl.load(in_ptr0 + xindex, xindex < xnumel), xindex < xnumel)
''', device_str="cuda")
async_compile.wait(globals())

def call(given):
    with torch.cuda._DeviceGuard(0):
        torch.cuda.set_device(0)
        doubled = empty_strided_cuda((4000,), (1,), torch.float32)
        triton_poi_double.run(given, doubled, 4000, stream=get_raw_stream(0))
    return doubled

from torch._dynamo.testing import rand_strided
from torch._inductor.utils import print_performance
print_performance(lambda: call(rand_strided((4000,), (1,), device="cuda:0", dtype=torch.float32)), times=1, repeat=1)
"""


def test_inductor_s_code_for_a_gpu_runs_without_one(monkeypatch):
    monkeypatch.setenv("TORCHINDUCTOR_COMPILE_THREADS", "1")
    launches = [json.loads(each.launch) for each in recorded(python(OUTPUT_CODE))]
    assert launches and all(each["args"] == [{"size": 4000}, {"size": 4000}, 4000] for each in launches)


def test_a_stall_ends_the_program():
    text = f"""import sys; sys.path.append({str(SAMPLES.parent)!r})
import triton, samples.generators.kernels as k
types = dict(zip(k.split_pool.arg_names, "*fp16 *fp16 *fp32 *fp32 i32 i32 i32".split()))
target = triton.backends.compiler.GPUTarget("hip", "gfx1151", 32)
triton.compile(triton.compiler.ASTSource(k.split_pool, types), target, {{"num_warps": 1}})"""
    assert "make_llir" in reduce(python(text), "timeout:1", jobs=1, max_calls=2).bug
    with pytest.raises(NotInteresting, match=r"the stage llir of split_pool did not end.*-p timeout"):
        reduce(python(text, patience=8))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("raise SystemExit(3)", "exited with 3, and compiled no Triton kernel"),
        (f"{HEAD}healthy[(1,)](tensor, 3)\n1 / 0", "exited with 1, in no stage of a compile"),
        ("import time; time.sleep(500)", "began no compile for 2 s, and was stopped"),
    ],
)
def test_a_program_with_no_such_bug_gets_one_message(text, message):
    patience = ["--patience", "2"] if "sleep" in text else []
    done = irreduce("--target", "cuda:80", *patience, "--", *python(text).command)
    said = [line for line in done.stderr.splitlines() if line.startswith("irreduce:")]
    assert done.returncode == 1 and len(said) == 1 and message in said[0]


def test_a_forgotten_file_is_not_taken_for_a_program():
    assert "the file is missing" in irreduce("--", "opt-22", "{}").stderr


def test_capture_saves_kernels_that_compile_with_their_launch():
    program = python(f"{HEAD}healthy[(2,)](tensor, 3)")
    done = irreduce("capture", "--all", "--target", "cuda:80", "--", *program.command)
    assert done.stdout == "irreduce healthy.ttir -p miscompile --target cuda:80\n"
    assert json.loads(Path("healthy.json").read_text())["grid"] == [2, 1, 1]


def failing(target, **options):
    """Give what Triton prints for the tuned kernel. It leaves its cache in `cache`."""
    compiling = """
for kernel, types, constants in [(healthy, "*fp32 i32", {}), (level.fn, "*fp32 *fp32 i32 constexpr", {"B": 512})]:
    source = triton.compiler.ASTSource(kernel, dict(zip(kernel.arg_names, types.split())), constants)
"""
    last = f"    triton.compile(source, triton.backends.compiler.GPUTarget(*{tuple(Gpu.named(target))}), {options})"
    command, cache = python(HEAD + TUNED + compiling + last).command, {"TRITON_CACHE_DIR": os.path.abspath("cache")}
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | cache).stderr


@pytest.mark.parametrize("target", ["cuda:86", "hip:gfx942"])
@pytest.mark.parametrize("prefix", ["", "2027-01-04T10:00:07Z [rank3]: "])
def test_a_log_is_an_input_as_it_stands(target, prefix):
    log = "".join(f"{prefix}{line}\r\n" for line in failing(target, num_warps=2).splitlines())
    result = reduce(write("job.log", log), jobs=2, max_calls=8)
    assert LOCALITY in result.bug and "#blocked" not in result.text
    assert (result.compiler.target, result.compiler.options["num_warps"]) == (target, 2)


def test_one_of_several_reproducers_in_a_log_is_picked():
    log = write("job.log", failing("cuda:80") + failing("cuda:86"))
    targets = [reduce(log, module=number, jobs=1, max_calls=1).compiler.target for number in (None, 2)]
    assert targets == ["cuda:80", "cuda:86"]


def has_outlived_its_program():
    child = int(Path("pid").read_text())
    return psutil.pid_exists(child) and psutil.Process(child).status() != psutil.STATUS_ZOMBIE


def test_a_program_that_crashes_at_once_leaves_no_process():
    text = """import os, pathlib, subprocess
pathlib.Path("pid").write_text(str(subprocess.Popen(["sleep", "100"]).pid))
os.abort()"""
    with pytest.raises(NotInteresting, match="died of signal 6"):
        reduce(python(text))
    assert not has_outlived_its_program()


def test_a_program_that_crashes_during_a_look_leaves_no_process():
    class Crashing:
        """Once the child has been there for a whole look, it ends the program just before the next."""

        environment, root, looks = frozendict(), None, 0

        def look(self, root):
            self.root, self.looks = root, self.looks + Path("pid").exists()
            return Sight.IDLE

        def check(self):
            if self.looks > 1:
                self.root.kill()
                os.waitid(os.P_PID, self.root.pid, os.WEXITED | os.WNOWAIT)

    watcher, script = Crashing(), "env -i sleep 100 & echo $! > new; mv new pid; wait"
    assert watch(Program(["sh", "-c", script]), [watcher], watcher.check).status == -9
    assert not has_outlived_its_program()


def test_a_cache_is_an_input():
    failing("cuda:86")
    result = reduce(Path("cache"), jobs=2, max_calls=8)
    assert LOCALITY in result.bug and "@level" in result.text and result.compiler.target == "cuda:86"
    assert "@healthy" in reduce(Path("cache"), "output:st.global", jobs=2, max_calls=3).text


def test_a_reproducer_of_another_pipeline_keeps_its_layouts():
    footer = '{-#\n  external_resources: {\n    mlir_reproducer: {\n      pipeline: "builtin.module(tritongpu-coalesce)"\n    }\n  }\n#-}\n'  # noqa: E501
    text = (SAMPLES / "triton-stall" / "result.ttgir").read_text() + footer
    assert check(text, lambda case: "#blocked" in case.text).shows


def test_a_kernel_from_a_temporary_folder_is_resumed():
    write("kernel.txt", HEAD + "healthy[(1,)](tensor, 3)")
    text = """import os, runpy, shutil
os.mkdir(folder := os.environ["TORCHINDUCTOR_CACHE_DIR"])
runpy.run_path(shutil.copy("kernel.txt", folder + "/kernel.py"))"""
    line = ["-p", "output:st.global", "--target", "cuda:80", "--max-calls", "4", "--", *python(text).command]
    assert ["resuming from" in irreduce(*line).stderr for _ in range(2)] == [False, True]


@pytest.mark.parametrize("name", ["cuda:90", "hip:gfx942", "hip:gfx1100", 'xpu:{"name": "a:1", "sizes": [16]}:16'])
def test_a_target_keeps_its_name(name):
    assert str(Gpu.named(name)) == name


def test_a_backend_of_another_package_is_driven_through_its_stages(monkeypatch):
    write("site/toy-1.dist-info/METADATA", "Name: toy\nVersion: 1\n")
    write("site/toy-1.dist-info/entry_points.txt", "[triton.backends]\ntoy = toy\n")
    write("site/toy/__init__.py", "")
    write("site/toy/driver.py", "from triton.backends.nvidia.driver import CudaDriver\n")
    write(
        "site/toy/compiler.py",
        """from triton.backends import compiler
from triton.backends.nvidia import compiler as nvidia

class Toy(nvidia.CUDABackend):
    supports_target = staticmethod(lambda target: target.backend == "toy")

    def __init__(self, target):
        super().__init__(target)
        self.target = compiler.GPUTarget("cuda", target.arch["like"], 32)
""",
    )
    monkeypatch.setenv("PYTHONPATH", os.path.abspath("site"))
    verdict = check(SAMPLES / "triton-crash" / "input.ttir", compiler=Triton('toy:{"like": 80}'))
    assert verdict.shows and LOCALITY in verdict.reason
