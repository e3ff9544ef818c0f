"""Kernels as Python: the decompiler, `repro.py`, further releases, and a kernel's resources."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path

import front_end
import pytest
from compilers import opcodes, output_of, result_of, write

from reducer import Kernel, Launch, Triton, Workers, check, reduce, snapshots_in

HOPPER = Triton("cuda:90")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """Give what some compilers print for a kernel."""
    out = tmp_path_factory.mktemp("printed") / "out"

    def run(text, *compilers):
        def test(case):
            return out.write_text(json.dumps([[(run := case.run(each)).stdout, run.stderr] for each in compilers]))

        assert check(text, test, compiler=HOPPER, workers=workers).shows
        return [stdout or stderr for stdout, stderr in json.loads(out.read_text())]

    with Workers(1) as workers:
        yield run


@pytest.fixture
def ttir(printed):
    """Give a kernel as it is in Triton's cache."""
    return lambda name, target: printed(front_end.ttir_of(name, target), Triton(target, "ttir"))[0]


@pytest.mark.parametrize("name", front_end.KERNELS)
def test_a_kernel_stores_the_same_once_it_has_been_through_python(printed, ttir, name):
    optimized = ttir(name, "cuda:90")
    direct = replace(HOPPER, stage="ttir", snapshots=(), prints="generic")
    before, after = (
        Kernel(snapshots_in(each)["input"].text)
        for each in printed(optimized, direct, replace(direct, through_python=True))
    )
    right = before.run(Launch.parse(json.dumps(front_end.launch_of(name))))
    assert right.stores and not before.differences(right, after, finds_sizes=False)


BRANCHES = """tt.func @f(%p: !tt.ptr<i32>, %n: i32, %c: i1) {
  cf.cond_br %c, ^odd, ^join(%n : i32)
^odd:
  %m = tt.load %p : !tt.ptr<i32>
  cf.br ^join(%m : i32)
^join(%v: i32):
  tt.store %p, %v : !tt.ptr<i32>
  tt.return
}
"""


def test_branches_stay_branches(printed):
    [again] = printed(BRANCHES, replace(HOPPER, stage="ttir", through_python=True))
    assert opcodes(again, ".ttir") == opcodes(BRANCHES, ".ttir")


def test_a_gluon_kernel_keeps_its_layouts(printed):
    text = """#wide = #ttg.blocked<{sizePerThread = [4], threadsPerWarp = [32], warpsPerCTA = [2], order = [0]}>
#shared = #ttg.swizzled_shared<{vec = 1, perPhase = 1, maxPhase = 1, order = [0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 2 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func @f(%m: !ttg.memdesc<256xf16, #shared, #ttg.shared_memory>) -> tensor<256xf16, #wide> {
    %0 = ttg.local_load %m : !ttg.memdesc<256xf16, #shared, #ttg.shared_memory> -> tensor<256xf16, #wide>
    tt.return %0 : tensor<256xf16, #wide>
  }
}
"""  # noqa: E501
    script, again = printed(text, replace(HOPPER, prints="python"), replace(HOPPER, stage="ttgir", through_python=True))
    assert "@gluon.jit" in script and "tl." not in script
    assert "sizePerThread = [4], threadsPerWarp = [32], warpsPerCTA = [2]" in again and "ttg.local_load" in again


def test_a_result_that_the_front_end_refuses_gives_way_to_a_larger_one(ttir):
    result = reduce(
        ttir("batched_matmul", "cuda:90"), "output:tt.dot", compiler=replace(HOPPER, stage="ttir"), report="bug", jobs=2
    )
    script = Path("bug/repro.py").read_text()
    assert "tensor<1x1x" in result.text and "tl.dot(" in script and "16" in script
    assert len(script.splitlines()) <= 20 and subprocess.run(["python3", "bug/repro.py"]).returncode == 0


def test_a_report_says_why_it_has_no_python():
    text = BRANCHES.replace("cf.br ^join(%m : i32)", "cf.cond_br %c, ^odd, ^join(%m : i32)")
    result = reduce(
        text, "output:tt.load", compiler=replace(HOPPER, stage="ttir"), passes=["simplify-names"], report="bug"
    )
    assert "There is no repro.py" in result.report_check and "a loop that is made of branches" in result.report_check
    assert not Path("bug/repro.py").exists()


def test_a_report_says_which_releases_show_the_bug():
    also = ["mlir-opt-22", "mlir-opt-19 --inline {}", "mlir-opt-1", "mlir-opt-19", "opt-22"]
    result = reduce(
        result_of("mlir-crash"), compiler="env A=1 mlir-opt-19 --canonicalize {} | cat", also=also, report="bug", jobs=2
    )
    assert [release.shows for release in result.releases] == [False, True, None, True, None]
    assert "version 22" in result.releases[0].version and "which does not show it" in Path("bug/issue.md").read_text()


def test_another_python_gets_the_kernel_as_python():
    result = reduce(result_of("triton-crash"), compiler=Triton("cuda:80"), also=["python3"], jobs=2)
    assert [(each.version, each.shows) for each in result.releases] == [("Triton version 3.7.1", True)]


@pytest.mark.parametrize(
    ("target", "measure", "key"), [("cuda:80", "shared", "shared"), ("cuda:100", "tmem", "tmem_size")]
)
def test_memory_is_measured_as_triton_does(ttir, target, measure, key):
    text = write("k.ttir", ttir("split_k", target)).read_text()
    gpu = f"triton.backends.compiler.GPUTarget('cuda', {target[5:]}, 32)"
    needed = int(output_of("python3", "-c", f"import triton; print(triton.compile('k.ttir', {gpu}).metadata.{key})"))
    verdicts = [check(text, f"exceeds:{measure},limit={needed - less}", compiler=Triton(target)) for less in (0, 1)]
    assert [each.shows for each in verdicts] == [False, True]


@pytest.mark.parametrize("target", ["cuda:80", "hip:gfx942"])
def test_one_warp_runs_out_of_registers(ttir, target):
    text = ttir("descriptor_matmul", target)
    one, many = (Triton(target, options={"num_warps": warps}) for warps in (1, 16))
    assert check(text, "exceeds:spills & exceeds:registers,limit=250", compiler=one).shows
    assert check(text, "exceeds:spills | exceeds:registers,limit=250", compiler=many).shows is False


def test_the_limit_is_by_default_what_the_gpu_has(ttir):
    text, deep = ttir("descriptor_matmul", "cuda:89"), {"num_stages": 5}
    assert "the limit is 101376" in check(text, "exceeds:shared", compiler=Triton("cuda:89", options=deep)).reason


def test_a_regression_in_shared_memory_keeps_its_pass_and_a_gap_that_means_something(ttir):
    bad, good = (Triton("cuda:80", options={"num_stages": stages}) for stages in (4, 2))
    result = reduce(ttir("split_k", "cuda:80"), "regression:shared", compiler=bad, good=good, max_calls=40, jobs=2)
    ours, theirs = map(int, result.bug.partition("(")[2].partition(")")[0].split(" against "))
    assert result.bug.endswith("the gap opens in pipeline") and ours - theirs > 4096
    assert "scf.for" in result.text and result.after.operations < result.before.operations


LOST_RANGE = """declare void @trap()

define void @f(i8 %x, ptr %p) {
  %slot = alloca i8
  store i8 %x, ptr %slot
  %v = load i8, ptr %slot, !range !0
  %w = zext i8 %v to i32
  store i32 %w, ptr %p
  %c = icmp ugt i32 %w, 9
  br i1 %c, label %bad, label %fine
bad:
  call void @trap()
  br label %fine
fine:
  ret void
}

!0 = !{i8 0, i8 5}
"""


def test_a_regression_stays_in_the_pass_that_loses_what_the_good_compiler_needs():
    good = ["opt-22", "-passes=function(correlated-propagation,simplifycfg),default<O2>", "-S", "{}"]
    result = reduce(LOST_RANGE, "regression:op=call", compiler="opt-22 -O2 -S {}", good=good, jobs=2)
    assert result.bug.endswith("the gap opens in sroa") and "alloca" in result.text
    assert result.predicates == ["regression:op=call,in=sroa"]
    elsewhere = check(result.text, "regression:op=call,in=gvn", compiler="opt-22 -O2 -S {}", good=good)
    assert elsewhere.shows is False and "opens in sroa" in elsewhere.reason
