"""Where a stall's time goes, and how it grows."""

import re
import sys
from pathlib import Path

import pytest
from compilers import DIVISION, TRITON_PYTHON, output_of, result_of, write

from reducer import Predicate, Triton, check, parse, reduce
from reducer.execution import stacks
from reducer.passes.type_classes import TypeClasses
from reducer.search import enlarge
from samples.generators import llvm_programs

STALL = result_of("triton-stall")


def two_passes(early, late):
    """Write a compiler whose two passes take so many seconds."""
    script = f"""#!{sys.executable} -IS
import re, sys, time
if '--slowly' not in sys.argv:
    sys.exit()  # as the verifier
text = open(sys.argv[-1]).read()
lanes = max(map(int, re.findall(r"<(\\d+) x", text)), default=0)
for name, seconds in ("Early", {early}), ("Late", {late}):
    print("Running pass:", name, file=sys.stderr, flush=True)
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass
"""
    return f"{write('opt-22', script).resolve()} --slowly {{}}"


def test_a_stall_of_triton_s_is_placed_in_its_pass_and_frames():
    result = reduce(STALL, "timeout:2", passes=["simplify-names"], jobs=1)
    assert result.predicates == ["timeout:2,in=make_llir,at=ConvertBuiltinFuncToLLVM"]
    assert result.hot_frames[0].startswith("ConvertBuiltinFuncToLLVM") and "mergeIdenticalBlocks" in result.hot_frames


def test_time_that_many_passes_share_is_laid_to_none_of_them():
    """Three samples can meet one pass by chance, so it gets a few tries."""
    body = "".join(f"  %d{i} = sdiv i32 %x, {i + 3}\n  call void @use(i32 %d{i})\n" for i in range(500))
    text = f"declare void @use(i32)\ndefine void @f(i32 %x) {{\n{body}  ret void\n}}\n"
    passes = ",".join(["early-cse", "gvn", "sccp", "reassociate", "instsimplify", "bdce", "newgvn", "adce"] * 1500)
    reasons = (check(text, "timeout:1", compiler=["opt-22", f"-passes={passes}", "{}"]).reason for _ in range(5))
    assert any("in no pass" in reason for reason in reasons)


def test_a_stall_in_another_pass_of_the_stage_is_not_the_bug():
    verdict = check(STALL, "timeout:1,at=SLPVectorizerPass")
    assert verdict.shows is None and "the time goes to ConvertBuiltinFuncToLLVM" in verdict.reason


def test_a_pass_that_was_learned_too_early_is_learned_again():
    too_early = Predicate.of("timeout:2")
    too_early.at = "ConvertTritonGPUToLLVM"
    verdict = check(STALL, too_early)
    assert verdict.shows and "at ConvertBuiltinFuncToLLVM" in verdict.reason


def test_a_pass_that_comes_up_often_is_not_where_a_run_has_settled():
    combining, vectorizing = (("PassManager::run", f"llvm::{name}::run") for name in ("InstCombinePass", "SLPPass"))
    assert stacks.settled_pass([combining] * 3 + [vectorizing] + [combining] * 4) == ""
    assert stacks.settled_pass([combining] * 3 + [vectorizing] * 5 + [combining]) == "SLPPass"


@pytest.mark.parametrize(
    ("frame", "name"),
    [
        ("llvm::Expected<int>::take() &&", "llvm::Expected::take"),
        ("int llvm::Tree::build(int) const &", "llvm::Tree::build"),
        ("llvm::Tree::build(int)::{lambda(int)#1}::operator()(int) const", "llvm::Tree::build::operator"),
    ],
)
def test_a_frame_is_named_without_its_types(frame, name):
    assert stacks._short_name(frame) == name


def test_a_pass_cannot_be_judged_where_the_stack_cannot_be_read(monkeypatch):
    monkeypatch.setenv("PATH", str(write("bin/nothing", "").parent.absolute()))
    verdict = check(STALL, "timeout:1,at=ConvertBuiltinFuncToLLVM", compiler=Triton(python=str(TRITON_PYTHON)))
    assert verdict.shows is None and "elfutils" in verdict.reason


def test_a_hang_of_llc_has_its_frames():
    result = reduce(result_of("legalizer-hang"), "timeout:1", compiler="llc-19 -O0 -global-isel {}", max_calls=2)
    assert result.hot_frames[:2] == ["Legalizer::runOnMachineFunction", "Legalizer::legalizeMachineFunction"]


def test_a_report_shows_how_the_time_grows_and_writes_the_file_at_any_size():
    text = "define void @f(ptr %p) {\n  store <512 x i8> zeroinitializer, ptr %p, align 64\n  ret void\n}\n"
    square = (
        "import re, sys; n = int(re.search(r'(?<=<)\\d+|$', sys.stdin.read())[0] or 0); held = b'x' * (n * n * 2000)"
    )
    result = reduce(
        text, "memory:400M", compiler=[sys.executable, "-c", square], passes=["simplify-names"], report="bug"
    )
    assert result.growth.startswith("The cost is about quadratic in the size that is 512 here")
    assert "| 256 |" in Path("bug/issue.md").read_text() and "How it grows" in Path("bug/report.html").read_text()
    assert output_of(sys.executable, "bug/resize.py", "96") == result.text.replace("512", "96")


def test_a_cost_that_is_too_steep_for_a_law_is_said_to_jump():
    compiler = two_passes("9 * (lanes >= 64)", 0)
    result = reduce(DIVISION, "timeout:1", compiler=compiler, passes=["drop-debug-records"], report="bug")
    assert re.fullmatch(r"The cost jumps with the size that is 64 here: .* at 32, and more than 1 at 64", result.growth)


def test_a_blow_up_in_memory_ends_as_a_regular_chain_with_its_law():
    compiler = "opt-22 -passes=always-inline -disable-output {}"
    result = reduce(llvm_programs.fan_out(21), "memory:200M", compiler=compiler, jobs=1, report="bug")
    assert check(result.text, "memory:200M", compiler=compiler).shows and result.calls < 150
    assert "exponential in the number of functions" in result.growth and "FAILED" not in result.report_check


def test_both_sides_of_a_reshape_get_more_rows():
    text = """tt.func @f(%a: tensor<16x2x4xi32>, %p: tensor<8x16x!tt.ptr<i32>>) {
  %0 = tt.reshape %a : tensor<16x2x4xi32> -> tensor<8x16xi32>
  tt.store %p, %0 : tensor<8x16x!tt.ptr<i32>>
  tt.return
}
"""
    classes = TypeClasses(parse(text, ".ttir"), of_sizes=True)
    grown = classes.resized({part: 2 * size for part, size in enlarge._first_axes(classes).items()})
    assert {(classes.text(part), part[1], size) for part, size in grown.items()} == {("16", 0, "32"), ("8", 0, "16")}


def test_a_bug_in_triton_s_llvm_optimizer_is_isolated_under_opt():
    blocked = "#ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [1], order = [0]}>"
    ints, flags = (f"tensor<SIZEx{element}, {blocked}>" for element in ("i32", "i1"))
    text = f"""module attributes {{"ttg.num-warps" = 1 : i32, ttg.target = "cuda:90"}} {{
  tt.func @f(%a: {ints}, %b: {ints}, %d: {ints}, %c: {flags}, %p: {ints.replace("i32", "!tt.ptr<i32>")}) {{
    %0 = arith.select %c, %a, %b : {flags}, {ints}
    %1 = arith.cmpi sgt, %0, %d : {ints}
    %2 = arith.select %1, %d, %a : {flags}, {ints}
    tt.store %p, %2 : {ints.replace("i32", "!tt.ptr<i32>")}
    tt.return
  }}
}}
""".replace("SIZE", "16384")
    result = reduce(text, "timeout:4", isolate_pass=True, passes=["simplify-names"], jobs=2)
    assert "slp-vectorizer" in str(result.compiler)


def test_an_enlarged_file_is_not_taken_for_a_stall_in_a_pass_that_the_input_only_passes_through():
    compiler = two_passes("1.1 * lanes / 64", "99 * ('sdiv' in text)")
    result = reduce(DIVISION, "timeout:1.6", compiler=compiler, jobs=1, passes=["drop-operations", "shrink-shapes"])
    assert "in Late" in result.bug and "sdiv" in result.text


def test_a_slow_run_that_finishes_is_held_to_its_pass_too():
    assert check(DIVISION, "timeout:0.5,in=Early & ~timeout:9", compiler=two_passes(1.5, 0)).shows
    assert not check(DIVISION, "timeout:0.5,in=Early & ~timeout:9", compiler=two_passes(0, 1.5)).shows


def test_a_run_that_ends_just_after_the_limit_is_held_to_the_pass_that_has_its_time():
    result = reduce(
        DIVISION,
        "timeout:1.6",
        compiler=two_passes("1.3 * (lanes > 0)", "0.8 * (lanes > 0)"),
        jobs=2,
        passes=["simplify-names"],
    )
    assert "in Early" in result.bug


def test_a_report_s_test_allows_half_the_limit():
    assert Predicate.of("timeout:60").assertion("llc %s", None) == ["timeout -s KILL 30 llc %s > /dev/null"]
