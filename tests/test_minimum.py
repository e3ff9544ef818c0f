"""Each reduction reaches the smallest file that a simple predicate allows."""

import random
import re
import time
from math import prod
from pathlib import Path

import pytest
from compilers import INPUTS, complaint, opcodes, output_of, sample, write

from reducer import reduce
from samples.generators import llvm_programs


def smallest(name, text, *patterns, jobs=1):
    result = reduce(write(name, text), lambda case: all(re.search(p, case.text) for p in patterns), jobs=jobs)
    assert not complaint(result.text, Path(name).suffix)
    return result.text


@pytest.fixture
def llvm():
    return (INPUTS / "exceptions.ll").read_text()


@pytest.fixture
def mlir():
    return (INPUTS / "structured.mlir").read_text()


def test_one_instruction_takes_arguments_and_is_returned(llvm):
    assert smallest("in.ll", llvm, r"= mul") == "define i8 @shared(i8 %x) {\n  %mul = mul i8 %x, %x\n  ret i8 %mul\n}\n"


def test_a_landing_pad_keeps_its_invoke(llvm):
    assert sorted(opcodes(smallest("in.ll", llvm, "landingpad"), ".ll")) == ["br", "invoke", "landingpad", "ret"]


def test_vectors_and_integers_narrow_with_their_intrinsics(llvm):
    text = smallest("in.ll", llvm, r"call .*smax")
    assert "call <1 x i8> @llvm.smax.v1i8(<1 x i8> %v, <1 x i8> " in text


def test_poison_and_addresses_become_arguments(llvm):
    text = smallest("in.ll", llvm, "shufflevector", "store volatile")
    assert not re.search(r"poison|undef|null|@\d", text)
    assert opcodes(text, ".ll") == ["store", "ret", "shufflevector", "ret"]


def test_a_loop_gives_way_to_its_body():
    text = smallest("in.ll", llvm_programs.program(5, 2), r"add nuw")
    assert opcodes(text, ".ll") == ["add", "ret"]


def test_calls_are_inlined():
    callee = "define i8 @g(i8 %a) {\n  %r = udiv i8 %a, 3\n  ret i8 %r\n}\n"
    caller = "define i8 @f(i8 %b) {\n  %c = call i8 @g(i8 %b)\n  %r = xor i8 %c, 5\n  ret i8 %r\n}\n"
    text = smallest("in.ll", callee + caller, "udiv", r"xor i8 %(call|udiv|c\b)")
    assert opcodes(text, ".ll") == ["udiv", "xor", "ret"]


def test_typed_pointers_stay_typed():
    text = "define void @f(i32* %p) {\n  %a = load i32, i32* %p\n  %b = udiv i32 %a, 3\n  %c = mul i32 %a, 5\n"
    text += "  %d = add i32 %b, %c\n  store i32 %d, i32* %p\n  ret void\n}\n"
    reduced = reduce(write("in.ll", text), lambda case: {"udiv", "mul"} <= set(case.text.split()), jobs=1).text
    assert "ptr" not in reduced and opcodes(reduced, ".ll") == ["udiv", "mul", "ret"]


def test_an_arm_and_a_body_take_their_operations_places(mlir):
    assert smallest("in.mlir", mlir, "fastmath") == (
        "func.func @loops(%arg0: f32) -> f32 {\n"
        "  %0 = arith.addf %arg0, %arg0 fastmath<fast> : f32\n"
        "  return %0 : f32\n"
        "}\n"
    )


def test_carried_values_go_and_the_loop_stays(mlir):
    text = smallest("in.mlir", mlir, r"scf\.for")
    assert opcodes(text, ".mlir") == ["scf.for", "return"] and "iter_args" not in text


def test_an_arm_is_dropped(mlir):
    assert "else" not in smallest("in.mlir", mlir, r"affine\.if.*\n.*affine\.store")


def test_shapes_and_elements_shrink_together(mlir):
    text = smallest("in.mlir", mlir, r"linalg\.generic", r"tensor<(?![12]x)")
    assert set(re.findall(r"tensor<.*?>", text)) == {"tensor<4xf32>"}


def test_only_the_resources_in_use_stay(mlir):
    text = smallest("in.mlir", mlir, r"memref\.get_global")
    assert "scales:" in text and "spare" not in text and "loc(" not in text and "#each" not in text


def test_look_alike_arms_are_edited_together():
    arm = "".join(f"%v{i + 1} = math.{name} %v{i} : f32\n" for i, name in enumerate(["sin", "cos", "exp", "log"] * 3))
    arm += "memref.store %v12, %m[] : memref<f32>\n"
    text = f"func.func @f(%c: i1, %v0: f32, %m: memref<f32>) {{\nscf.if %c {{\n{arm}}} else {{\n{arm}}}\nreturn\n}}\n"

    def arms_are_alike(case):
        arms = [
            [op.name for op in region[0].ops]
            for op in case.module.walk()
            if op.name == "scf.if"
            for region in op.regions
        ]
        return len(arms) == 2 and arms[0] == arms[1] and "math.exp" in arms[0]

    reduced = reduce(write("in.mlir", text), arms_are_alike, jobs=1).text
    assert opcodes(reduced, ".mlir") == ["scf.if", "math.exp", "math.exp", "return"]


@pytest.mark.parametrize("stage", ["finalize-isel", "prologepilog"])
def test_machine_code_loses_its_blocks_and_its_ir(stage):
    text = output_of("llc-22", "-mtriple=aarch64", f"-stop-after={stage}", text=llvm_programs.program(7, 3))
    verifier = "llc-22 -mtriple=aarch64 -run-pass=none -verify-machineinstrs -o /dev/null {}"
    reduced = reduce(write("in.mir", text), lambda case: "EORWr" in case.text, verifier=verifier, jobs=1).text
    assert not complaint(reduced, ".mir", "-mtriple=aarch64")
    assert reduced.count("bb.") == 1 and "define" not in reduced and len(opcodes(reduced, ".mir")) <= 4


def test_a_program_that_is_run_stays_runnable():
    steps = "".join(f"  %v{i + 1} = {'udiv' if i == 9 else 'add'} i32 %v{i}, {i + 2}\n" for i in range(20))
    text = f"define i32 @main() {{\n  %v0 = add i32 40, 2\n{steps}  ret i32 %v20\n}}\n"

    def division_matters(case):
        swapped = case.run("sed s/udiv/mul/ {} | lli-22")
        return 0 <= case.run("lli-22 {}").status != swapped.status

    reduced = reduce(write("in.ll", text), division_matters, jobs=1).text
    assert "@main()" in reduced and opcodes(reduced, ".ll") == ["udiv", "ret"]


@pytest.mark.parametrize("jobs", [1, 2, 8])
def test_any_number_of_jobs_gives_the_same_result_however_slow_each_test_is(jobs):
    def erratic(case):
        time.sleep(random.SystemRandom().random() / 100)
        return "shl" in case.text and "switch" in case.text

    path = write("in.ll", llvm_programs.program(8, 3))
    first, second = (reduce(path, erratic, jobs=each) for each in (1, jobs))
    assert first.text == second.text and first.calls <= second.calls <= jobs * first.calls
    assert first.after.operations <= 5


def test_the_text_is_tidied_even_where_the_names_are_needed():
    text = "; from a.c\ndefine i8 @f(ptr %p,   i8 %mine) {\n  ; thrice\n      %b = mul i8 %mine, 3\n  ret i8 %b\n}\n"
    assert smallest("in.ll", text, "mul i8 %mine, 3") == (
        "define i8 @f(i8 %mine) {\n  %b = mul i8 %mine, 3\n  ret i8 %b\n}\n"
    )


def test_a_function_that_is_needed_for_its_own_sake_is_left_empty():
    text = "func.func @f(%a: f32) -> f32 {\n  %b = math.sin %a : f32\n  return %b : f32\n}\n"
    assert smallest("in.mlir", text, "return") == "func.func @f() {\n  return\n}\n"


def test_an_indirect_call_loses_its_arguments():
    text = "define void @f(ptr %callee, i8 %x) {\n  call void %callee(i8 %x, i32 7)\n  ret void\n}\n"
    assert "call void %p()" in reduce(text, lambda case: "call void %" in case.text).text


def test_a_store_that_only_keeps_a_value_alive_becomes_a_return():
    text = "define void @f(i8 %x, ptr %p) {\n  %q = udiv i8 %x, %x\n  store i8 %q, ptr %p\n  ret void\n}\n"
    result = reduce(text, "output:udiv", compiler="opt-22 -passes=dce -S {}", skip_passes=["narrow"])
    assert opcodes(result.text, ".ll") == ["udiv", "ret"]


def test_an_erratic_bug_is_not_left_where_chance_has_put_it():
    llc = "llc-{} -mcpu=gfx90a {{}}"
    result = reduce(sample("vgpr-regression"), "regression:vgprs", compiler=llc.format(22), good=llc.format(19), jobs=2)
    assert result.after.operations <= 8


ARGUMENTS = "define void @f(i8 %a, i128 %b, i16 %c) {\n  ret void\n}\n"
UNUSED = "define void @f(ptr %p) {\n  %q = load i8, ptr %p\n  ret void\n}\n"
SWITCH = """define void @f(i8 %x) {
  switch i8 %x, label %end [ i8 1, label %end  i8 2, label %end  i8 3, label %end ]
end:
  ret void
}
"""
REGIONS = """func.func @f() {
  "some.op"() ({
    "some.work"() : () -> ()
  }, {
    "some.end"() : () -> ()
  }) : () -> ()
  return
}
"""


@pytest.mark.parametrize(
    ("name", "text", "wanted", "gone"),
    [
        ("drop-arguments", ARGUMENTS, "i128", ","),
        ("return-unused-values", UNUSED, "load", "ret void"),
        ("drop-switch-cases", SWITCH, "i8 2, label", "i8 3,"),
        ("drop-optional-regions", REGIONS, r"(?s)some.op.*some.work", r"\}, \{\s*(\^|\")"),
    ],
    ids=lambda value: value.partition("\n")[0][:24],
)
def test_a_pass_that_seldom_wins_takes_out_what_no_other_can(name, text, wanted, gone):
    def result(*skipped):
        return reduce(text, lambda case: bool(re.search(wanted, case.text)), skip_passes=skipped, jobs=1).text

    assert not re.search(gone, result()) and re.search(gone, result(name))


ROWS = """tt.func @f(%p: tensor<4x128x!tt.ptr<i32>>) {
  %0 = tt.make_range {end = 128 : i32, start = 0 : i32} : tensor<128xi32>
  %1 = tt.expand_dims %0 {axis = 0 : i32} : tensor<128xi32> -> tensor<1x128xi32>
  %2 = tt.broadcast %1 : tensor<1x128xi32> -> tensor<4x128xi32>
  tt.store %p, %2 : tensor<4x128x!tt.ptr<i32>>
  tt.return
}
"""


def test_a_matrix_that_only_has_to_be_large_becomes_one_row():
    """Triton verifies the candidates, though no target is given."""

    def stores_many(case):
        return any(
            prod(map(int, re.findall(r"(\d+)x", op.operands[0].type))) >= 512 for op in case.module.ops("tt.store")
        )

    result = reduce(write("in.ttir", ROWS), stores_many, passes=["shrink-shapes", "lower-rank"])
    assert opcodes(result.text, ".ttir") == ["tt.make_range", "tt.store", "tt.return"] and "<512xi32>" in result.text
