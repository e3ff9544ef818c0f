"""From a program's source or a pile of files to the fewest passes and flags."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from compilers import SAMPLES, irreduce, output_of, result_of, write

from reducer import Notice, NotInteresting, check, reduce, triage

SOURCE = SAMPLES / "clang-crash" / "input.c"
INTRINSIC = "declare void @llvm.{0}()\ndefine void @f() {{\n  fence seq_cst\n  call void @llvm.{0}()\n  ret void\n}}\n"


def test_a_c_file_ends_as_ir_and_an_llc_line():
    shutil.copy(SOURCE, "user.c")
    done = irreduce("user.c", "--report", "report", "--", "clang-19", "-O2", "-c", "{}")
    assert "Run:    llc-19 user.reduced.ll\n" in done.stdout and "Checked: " in done.stdout, done.stderr
    assert [line.split()[0][0] for line in Path("user.reduced.ll").read_text().splitlines() if line] == ["t", "@", "@"]


def test_clangs_reproducer_is_read_and_not_run():
    subprocess.run(["clang-19", "-O2", "-c", "-fcrash-diagnostics-dir=.", SOURCE], capture_output=True)
    (script,) = Path().glob("input-*.sh")
    script.write_text(f"touch {Path('ran').resolve()}\n{script.read_text()}")
    result = reduce(script)
    assert str(result.compiler).endswith("llc-19 {}") or str(result.compiler).endswith("/llc {}")
    assert result.after.operations == 0 and not Path("ran").exists()


def test_a_crash_in_the_front_end_is_handed_to_c_vise():
    with pytest.raises(NotInteresting, match=r"(?s)front end.*cvise --commands"):
        reduce(write("user.c", "#pragma clang __debug crash\n"), compiler="clang-19 -c {}")


def test_a_bug_that_needs_two_passes_keeps_exactly_those():
    """Only once the variable is a value can the sum be folded."""
    body = (
        "%p = alloca i32\nstore i32 %a, ptr %p\nbr label %b\nb:\n%v = load i32, ptr %p\n%s = add i32 %v, %a\nret i32 %s"
    )
    text = f"define i32 @f(i32 %a) {{\n{body}\n}}\n"

    def promoted_and_folded(case):
        return "alloca" in case.text and "shl" in (output := case.run().output) and "alloca" not in output

    pipeline = "opt-22 -passes=function(dce,mem2reg,adce,instcombine,dse),globaldce -S {}"
    result = reduce(text, promoted_and_folded, compiler=pipeline.split(), isolate_pass=True, passes=["drop-symbols"])
    assert str(result.compiler) == "opt-22 -passes=mem2reg,instcombine -S {}"


def test_a_report_drops_flags_and_features_but_the_result_shows_under_the_whole_command():
    whole = "llc-22 -O2 -mtriple=x86_64 -mattr=+avx2,+bmi,+popcnt -function-sections {} -o -"
    text = "define i32 @f(i32 %a) {\n  %b = call i32 @llvm.ctpop.i32(i32 %a)\n  ret i32 %b\n}\n"
    result = reduce(text, "output:popcntl", compiler=whole, report="report")
    assert str(result.compiler) == "llc-22 -mtriple=x86_64 -mattr=+popcnt {}"
    assert check(result.text, "output:popcntl", compiler=whole).shows


def test_the_good_compiler_keeps_in_step_with_the_isolated_pass():
    options = {"compiler": "opt-22 -O3 -S {}", "good": "opt-19 -O3 -S {}", "isolate_pass": True}
    result = reduce(result_of("masked-division"), "masked-division", **options)
    assert (str(result.compiler), str(result.good)) == tuple(f"opt-{v} -passes=simplifycfg -S {{}}" for v in (22, 19))


def test_a_good_compiler_with_other_flags_stops_the_isolation():
    events = []
    options = {"compiler": "opt-22 -O3 -S {}", "good": "opt-22 -O0 -S {}", "isolate_pass": True}
    result = reduce(result_of("masked-division"), "masked-division", listener=events.append, **options)
    assert "-O3" in str(result.compiler)
    assert any("cannot be kept in step" in event.message for event in events if isinstance(event, Notice))


def test_iree_compile_comes_down_to_one_pass_of_iree_opt():
    text = """util.func public @f(%a: tensor<4xf32>) -> tensor<4xf32> {
  %b = math.sin %a : tensor<4xf32>
  %c = tosa.custom %b {domain_name = "d", implementation_attrs = "", operator_name = "o"}
    : (tensor<4xf32>) -> tensor<4xf32>
  util.return %c : tensor<4xf32>
}
"""
    result = reduce(text, compiler="iree-compile --compile-to=flow {}", isolate_pass=True, format="mlir")
    program, *flags = result.compiler.words()
    assert Path(program).name == "iree-opt" and len(flags) == 2 and "," not in flags[0] and "sin" not in result.text


@pytest.fixture
def pile():
    for number in range(3):
        write(f"pile/clrex{number}.ll", f"; {number}\n" + INTRINSIC.format("aarch64.clrex"))
    write("pile/deep/barrier.ll", INTRINSIC.format("amdgcn.s.barrier"))
    write("pile/fine.ll", output_of("opt-22", "-S", text="define void @f() {\n  ret void\n}\n"))
    write("pile/cut.ll", "define void @f() {\n")
    Path("pile/noise").write_bytes(bytes(100))
    return Path("pile")


def test_triage_groups_reduces_and_then_does_only_new_work(pile):
    tally = Path("tally").resolve()
    arguments = ["triage", pile, "-o", "out", "--json", "--run", f"echo >> {tally}; llc-22 -mtriple=x86_64 {{}} -o -"]
    found = json.loads(irreduce(*arguments).stdout)
    assert [len(group["files"]) for group in found["groups"]] == [3, 1] and found["version"] == 1
    assert (found["passing"], sorted(found["unreadable"])) == (["pile/fine.ll"], ["pile/cut.ll", "pile/noise"])
    for group, name in zip(found["groups"], ("clrex", "barrier"), strict=True):
        assert name in group["signature"] and "fence" not in Path(group["result"]).read_text()
    tally.write_text("")
    write("pile/more.ll", "; more\n" + INTRINSIC.format("aarch64.clrex"))
    assert [len(group["files"]) for group in json.loads(irreduce(*arguments).stdout)["groups"]] == [4, 1]
    assert len(tally.read_text()) <= 2


def test_triage_has_hangs_among_its_groups_and_a_report_for_each():
    files = [result_of("legalizer-hang"), write("x.ll", INTRINSIC.format("x86.sse2.pause"))]
    compiler = "llc-19 -mtriple=aarch64 -O0 -global-isel {}"
    groups = triage(files, compiler=compiler, timeout=0.4, report=True).groups
    assert sorted("timeout" in group.signature for group in groups) == [False, True]
    assert all((group.report / "issue.md").exists() for group in groups)


def test_triage_prints_a_table(pile):
    done = irreduce("triage", *pile.glob("*.ll"), "--sort-only", "--", "llc-22", "-mtriple=x86_64", "{}")
    assert "    3  " in done.stdout and done.stdout.endswith("3 files fail, in 1 group; 1 pass; 1 cannot be read\n")


@pytest.mark.parametrize("mistake", ["-mtriple=bfp", "-mtripel=bpf"])
def test_triage_does_not_call_files_passing_under_a_mistyped_command(pile, mistake):
    done = irreduce("triage", pile, "--", "llc-22", mistake, "{}")
    assert done.returncode and not done.stdout and "command" in done.stderr


def test_triage_keeps_apart_results_that_call_different_functions_and_leaves_an_edited_one_alone():
    for name in ("sin", "cos"):
        write(f"pile/{name}.ll", INTRINSIC.replace("llvm.", "").format(name))
    compiler = "grep -q 'call.*sin' {} && kill -ABRT $$; grep -q 'call.*cos' {} && kill -SEGV $$; true"
    first, _ = triage("pile", compiler=compiler).groups
    first.result.write_text("my notes")
    again, _ = triage("pile", compiler=compiler).groups
    assert first.result.read_text() == "my notes" and "call" in again.result.read_text()


def test_a_pass_that_another_pass_runs_is_isolated():
    text = """#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @values(%matrix: tensor<8x8xi4, #rows>) -> memref<?xi4> {
  %values = sparse_tensor.values %matrix : tensor<8x8xi4, #rows> to memref<?xi4>
  return %values : memref<?xi4>
}
"""
    result = reduce(text, compiler="mlir-opt-22 --sparsifier {}", isolate_pass=True, passes=["drop-symbols"])
    assert str(result.compiler) == "mlir-opt-22 --sparse-tensor-conversion {}"


def test_a_pipeline_that_cannot_be_written_out_is_opened():
    text = """func.func @f(%a: tensor<4xf32>) -> tensor<4xf32> {
  %b = stablehlo.sine %a : tensor<4xf32>
  return %b : tensor<4xf32>
}
"""
    compiler = "iree-opt --iree-stablehlo-input-transformation-pipeline {}"
    result = reduce(text, "output:math.sin", compiler=compiler, isolate_pass=True, passes=["drop-symbols"])
    assert str(result.compiler) == "iree-opt --iree-stablehlo-to-iree-input {}"


def test_output_that_varies_gets_its_pass_and_a_report():
    options = {"compiler": "opt-22 -passes=loop-vectorize,dce -S {}", "passes": ["drop-debug-records"]}
    result = reduce(result_of("varying-output"), "varies:50", isolate_pass=True, **options)
    assert str(result.compiler) == "opt-22 -passes=loop-vectorize -S {}"
    result = reduce(result.text, "varies", compiler=result.compiler, report="report", max_calls=3)
    assert result.report_check.startswith("Checked") and "+++ another run" in Path("report/issue.md").read_text()


def test_a_test_of_varying_output_stops_at_the_first_difference():
    tally, text = Path("tally").resolve(), INTRINSIC.format("trap")
    assert check(text, "varies", compiler=f"echo >> {tally}; wc -l < {tally}").shows and tally.read_text() == "\n\n"
    assert check(text, "varies:2", compiler="opt-22 -S {}").shows is False


def test_a_flag_that_the_predicate_cannot_do_without_is_no_fault_of_the_user_s():
    result = reduce(result_of("masked-division"), "masked-division", compiler="opt-22 -O3 -S", isolate_pass=True)
    assert str(result.compiler) == "opt-22 -passes=simplifycfg -S" and not result.faults
