"""Each predicate, on a compiler that has the bug and on one that does not."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from compilers import complaint, opcodes, output_of, result_of, sample, write

from reducer import Improved, NotInteresting, ReduceError, Started, Triton, reduce
from samples.generators import llvm_programs, mlir_programs

LEGALIZE = "-mcpu=gfx803 -mattr=-unaligned-access-mode -global-isel -stop-after=legalizer {} -o -"


def learned(*arguments, **options):
    """What the predicate says it looks for, without the reduction."""

    class Enough(Exception):
        pass

    def stop(event):
        if isinstance(event, Started):
            raise Enough(event.predicate)

    with pytest.raises(Enough) as caught:
        reduce(*arguments, listener=stop, jobs=1, **options)
    return str(caught.value)


def test_crash_learns_its_signature_and_reaches_the_loop():
    events = []
    result = reduce(sample("mlir-crash"), compiler="mlir-opt-19 --canonicalize {}", listener=events.append, jobs=1)
    assert "SIGSEGV" in next(event.predicate for event in events if isinstance(event, Started))
    assert opcodes(result.text, ".mlir") == ["affine.for", "affine.yield", "return"]
    assert result.calls < 60
    with pytest.raises(NotInteresting, match="finished without error"):
        reduce(sample("mlir-crash"), compiler="mlir-opt-22 --canonicalize {}")


def test_crash_does_not_slip_to_another_bug():
    text = "define void @f() {\n  call void @llvm.amdgcn.s.barrier()\n  ret void\n}\n"
    text += "define void @g() {\n  call void @llvm.aarch64.clrex()\n  ret void\n}\n"
    for first, other in (("barrier", "clrex"), ("clrex", "barrier")):
        functions = re.findall(r"define.*?\n}\n", text, re.S)
        ordered = "".join(sorted(functions, key=lambda function: first not in function))
        result = reduce(write("in.ll", ordered), compiler="llc-22 -mtriple=x86_64 {}", jobs=1)
        assert first in result.text and other not in result.text


def test_a_mistyped_flag_and_an_unreadable_file_are_no_bugs_but_a_passes_error_is():
    with pytest.raises(NotInteresting, match=r"rejects its command line.*mtripel"):
        reduce(result_of("masked-division"), compiler="llc-22 -mtripel=ve {}")
    with pytest.raises(NotInteresting, match=r"cannot read the file.*value doesn't match"):
        reduce("define void @f() {\n  ret i8 0\n}\n", compiler="opt-22 {}")
    illegal = 'func.func @f(%a: tensor<?xf32>) {\n  "x.y"(%a) : (tensor<?xf32>) -> ()\n  return\n}\n'
    bufferize = "mlir-opt-22 --allow-unregistered-dialect --one-shot-bufferize {}"
    assert "op was not bufferized" in learned(illegal, compiler=bufferize)


def test_a_stated_crash_must_match():
    options = {"compiler": "mlir-opt-19 --canonicalize {}"}
    assert "getDefiningOp" in learned(result_of("mlir-crash"), "crash:getDefiningOp", **options)
    with pytest.raises(NotInteresting, match="'other' does not match"):
        reduce(result_of("mlir-crash"), "crash:other", **options)


def test_the_good_compiler_must_not_show_the_bug():
    options = {"compiler": "mlir-opt-19 --canonicalize {}"}
    assert "crash" in learned(result_of("mlir-crash"), good="mlir-opt-22 --canonicalize {}", **options)
    with pytest.raises(NotInteresting, match="the good compiler shows the bug too"):
        reduce(result_of("mlir-crash"), good=options["compiler"], **options)
    with pytest.raises(NotInteresting, match="the good compiler fails"):
        reduce(result_of("mlir-crash"), good="opt-22 {}", **options)


def test_triton_needs_no_command():
    result = reduce(sample("triton-crash"), compiler=Triton("cuda:80", options={"num_warps": 4}))
    assert len(opcodes(result.text, ".ttir")) <= 15
    assert "tensor<1x256xf32>" in result.text and "loc(" not in result.text


def test_triton_takes_its_target_from_the_file_and_names_the_stage():
    assert "in make_llir, at ConvertBuiltinFuncToLLVM (learned" in learned(result_of("triton-stall"), "timeout:1")
    with pytest.raises(NotInteresting, match="finished without error"):
        reduce(result_of("triton-crash"), "timeout:20,in=make_ttgir", compiler=Triton("hip:gfx942"))


@pytest.mark.parametrize(
    ("triton", "message"),
    [
        (Triton(), "names no target"),
        (Triton("abacus:1"), "no backend for the target"),
        (Triton("cuda:80", stage="ptxx"), "no stage 'ptxx'"),
        (Triton("cuda:80", options={"num_wraps": 2}), "no option 'num_wraps'"),
        (Triton("cuda:80", python=sys._base_executable + "-missing"), "cannot run"),
    ],
)
def test_triton_misuse_is_named(triton, message):
    with pytest.raises(ReduceError, match=message):
        reduce(sample("triton-crash"), compiler=triton)


def test_timeout_guesses_at_a_short_limit_and_confirms_at_the_stated_one():
    events = []
    options = {"compiler": "llc-19 -O0 -global-isel {}", "output": "out.ll", "listener": events.append}
    result = reduce(sample("legalizer-hang"), "timeout:2,in=legalizer", jobs=2, **options)
    assert opcodes(result.text, ".ll") == ["call", "ret"]
    improvements = [event for event in events if isinstance(event, Improved)]
    assert {(event.confirmed, event.path.name) for event in improvements} == {
        (True, "out.ll"),
        (False, "out.unconfirmed.ll"),
    }
    assert improvements[-1].confirmed and [path.name for path in result.path.parent.glob("out.*")] == ["out.ll"]


def test_time_spent_elsewhere_does_not_count():
    hang = result_of("legalizer-hang")
    slow = "llc-19 -mtriple=aarch64 -O0 -global-isel {}"
    assert "in Legalizer (learned from the input)" in learned(hang, "timeout:0.5", compiler=slow)
    with pytest.raises(NotInteresting, match="the time goes to Legalizer, not irtranslator"):
        reduce(hang, "timeout:0.5,in=irtranslator", compiler=slow)
    with pytest.raises(NotInteresting, match="within the limit"):
        reduce(hang, "timeout:5,in=legalizer", compiler=slow.replace("19", "22"))


def test_timeout_names_an_mlir_pass():
    assert "in canonicalize" in learned(
        result_of("mlir-hang"), "timeout:0.5", compiler="mlir-opt-19 --cse --canonicalize {}"
    )


def test_a_guess_that_finishes_in_time_is_taken_back():
    """The cost falls with the size, so a short limit accepts files that the stated one does not."""
    text = "define void @f(ptr %p) {\n" + "  store volatile i8 0, ptr %p\n" * 12 + "  ret void\n}\n"
    compiler = "sleep $(grep -c store {} | awk '{ print ($1 >= 6) ? 60 : ($1 >= 3) ? 1.2 : 0 }')"
    assert reduce(write("in.ll", text), "timeout:2", compiler=compiler, jobs=2).text.count("store") == 6


def test_bitcode_is_still_bitcode_after_a_guess_is_taken_back():
    text = "define void @f(ptr %p) {\n" + "  store volatile i8 0, ptr %p\n" * 4 + "  ret void\n}\n"
    subprocess.run(["llvm-as-22", write("in.ll", text)], check=True)
    compiler = "sleep $(opt-22 -S {} | grep -c store | awk '{ print ($1 >= 2) ? 60 : ($1 >= 1) ? 1.1 : 0 }')"
    starts = set()

    def look(event):
        starts.add(event.path.read_bytes()[:2] if isinstance(event, Improved) else b"BC")

    assert reduce("in.bc", "timeout:1.5", compiler=compiler, output="o.bc", listener=look).text.count("store") == 2
    assert starts == {b"BC"}


def test_a_hang_may_take_more_memory_than_its_first_short_run_did():
    grow = "import time; time.sleep(1.3); all = bytearray(b'x') * (1400 << 20); time.sleep(60)"
    text = "define void @f() {\n  fence acquire\n  fence release\n  ret void\n}\n"
    compiler = f'if grep -q release {{}}; then python3 -c "{grow}"; fi'
    assert opcodes(reduce(text, "timeout:4", compiler=compiler, jobs=2).text, ".ll") == ["fence", "ret"]


def test_an_input_that_outlasts_only_the_short_limit_is_not_interesting():
    with pytest.raises(NotInteresting, match="within the limit of 5 s"):
        reduce(result_of("masked-division"), "timeout:5", compiler="sleep 1.6", output="out.ll", jobs=2)
    assert not list(Path().glob("out*"))


def test_masked_division_keeps_the_guard_and_the_load():
    path = write("in.ll", llvm_programs.masked_filter(600))
    result = reduce(path, "masked-division", compiler="opt-22 -O3 -S {}", jobs=1)
    assert opcodes(result.text, ".ll") == ["br", "load", "br", "phi", "udiv", "ret"]
    for file in (path, write("small.ll", result.text)):
        with pytest.raises(NotInteresting, match="keeps its mask"):
            reduce(file, "masked-division", compiler="opt-19 -O3 -S {}")


@pytest.mark.parametrize(
    "divide",
    [
        "%d = zext i8 %phi to i32\n  %q = urem i32 %x, %d",
        "%v = insertelement <1 x i8> poison, i8 %phi, i64 0\n  %l = extractelement <1 x i8> %v, i64 0\n"
        "  %d = sext i8 %l to i32\n  %q = sdiv i32 %x, %d",
    ],
)
def test_masked_division_sees_through_casts_and_lanes(divide):
    text = f"""define i32 @f(ptr %p, i1 %c, i32 %x) {{
entry:
  br i1 %c, label %on, label %join
on:
  %load = load i8, ptr %p
  br label %join
join:
  %phi = phi i8 [ %load, %on ], [ 0, %entry ]
  {divide}
  ret i32 %q
}}
"""
    options = {"compiler": "opt-22 -O3 -S {}"}
    with pytest.raises(NotInteresting, match="that feeds a divisor keeps its mask"):  # so it was found on both sides
        reduce(write("in.ll", text), "masked-division", **options)
    with pytest.raises(NotInteresting, match="no load under a mask"):
        reduce(write("in.ll", text.replace("[ 0,", "[ 1,")), "masked-division", **options)


def test_growth_of_instructions():
    result = reduce(sample("scalarized-loads"), "growth:20", compiler=f"llc-19 {LEGALIZE}", jobs=1)
    assert opcodes(result.text, ".ll") == ["load", "ret"]
    with pytest.raises(NotInteresting, match="operations went from 97 to"):
        reduce(sample("scalarized-loads"), "growth:20", compiler="opt-22 -O2 -S {}")


def test_growth_of_block_arguments():
    merging = "mlir-opt-16 --canonicalize {}"
    assert "10 times" in learned(sample("block-merging"), "growth:10,of=arguments", compiler=merging)
    with pytest.raises(NotInteresting, match="arguments went from 0 to 0"):
        reduce(sample("block-merging"), "growth:10,of=arguments", compiler=merging.replace("16", "22"))


@pytest.mark.parametrize("measure", ["vgprs", r"number=NumVgprs: (\d+)"])
def test_regression_of_a_printed_number(measure):
    new, old = (f"llc-{version} -mcpu=gfx90a {{}}" for version in (22, 19))
    assert "higher" in learned(sample("vgpr-regression"), f"regression:{measure}", compiler=new, good=old)
    with pytest.raises(NotInteresting, match="is 17, against 18 under the good compiler"):
        reduce(sample("vgpr-regression"), f"regression:{measure}", compiler=old, good=new)


@pytest.mark.parametrize("measure", ["op=br,worse=lower", "count=phi,worse=lower", "blocks,worse=lower,by=2"])
def test_regression_of_a_count(measure):
    new, old = (f"opt-{version} -O3 -S {{}}" for version in (22, 19))
    assert "lower" in learned(result_of("masked-division"), f"regression:{measure}", compiler=new, good=old)
    with pytest.raises(NotInteresting):
        reduce(result_of("masked-division"), f"regression:{measure}", compiler=old, good=new)


def test_memory():
    path = write("in.mlir", mlir_programs.twin_ladders(22))
    assert "250 MB" in learned(path, "memory:250M", compiler="mlir-opt-16 --canonicalize {}")
    with pytest.raises(NotInteresting, match="finished without error"):
        reduce(path, "memory:250M", compiler="mlir-opt-22 --canonicalize {}")


def test_output_reads_the_file_that_the_compiler_writes():
    path = write("in.ll", llvm_programs.program(5, 2))
    result = reduce(path, r"output:\bimul", compiler="llc-22 -mtriple=x86_64 {}", jobs=1)
    assert opcodes(result.text, ".ll") == ["mul", "ret"] and not complaint(result.text, ".ll")
    with pytest.raises(NotInteresting, match="does not match"):
        reduce(path, r"output:\bimul", compiler="llc-22 -mtriple=aarch64 {}")


def test_bitcode_stays_bitcode():
    subprocess.run(["llvm-as-19", write("in.ll", llvm_programs.program(5, 2))], check=True)
    result = reduce("in.bc", r"output:\bimul", compiler="llc-19 -mtriple=x86_64 {}", output="out.bc", jobs=1)
    assert result.path.read_bytes() == result.data
    assert opcodes(output_of("llvm-dis-19", "out.bc", "-o", "-"), ".ll") == ["mul", "ret"]
