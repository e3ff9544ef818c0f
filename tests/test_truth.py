"""No claim without a run and its control, and no refusal of what works by hand."""

import bz2
import gzip
import json
import lzma
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from compilers import IRREDUCE, PROGRAM, complaint, irreduce, multiplies, opcodes, output_of, sample, shell, write
from xopen import xopen

from reducer import BadCommand, NotInteresting, ReduceError, Triton, Workers, check, parse, reduce, triage
from samples.generators import llvm_programs

SMALL = "define i8 @f(i8 %a) {\n  %b = mul i8 %a, 3\n  %c = xor i8 %b, 5\n  ret i8 %c\n}\n"
KERNEL = """tt.func public @twice(%p: !tt.ptr<f32>) {
  %x = tt.load %p : !tt.ptr<f32>
  %y = arith.addf %x, %x : f32
  tt.store %p, %y : !tt.ptr<f32>
  tt.return
}
"""
DIES_ON_MUL = '#!/bin/sh\nif grep -q mul "$1"; then echo "LLVM ERROR: cannot multiply" >&2; exit 1; fi\n'


def test_a_compiler_that_fails_on_a_healthy_file_is_a_fault_of_the_set_up():
    needs_a_tool = "llc-22 {} -o - | (cat; kill -ABRT $$)"
    with pytest.raises(NotInteresting, match="trivial healthy file"):
        reduce(SMALL, compiler=needs_a_tool)
    assert check(SMALL, compiler=needs_a_tool).shows is None
    write("test.sh", "#!/bin/sh\necho 'LLVM ERROR: no licence' >&2\n")
    with pytest.raises(NotInteresting, match="trivial healthy file"):
        reduce(SMALL, "script:test.sh")
    with pytest.raises(BadCommand):
        triage([write("a.ll", SMALL)], compiler=needs_a_tool)


@pytest.mark.parametrize("name", ["legalizer-hang", "mir-hang", "mlir-crash"])
def test_each_formats_healthy_file_is_valid(name):
    module = parse(text := sample(name).read_text(), suffix := sample(name).suffix)
    assert not complaint(module.format.healthy(text), suffix)


def test_triton_compiles_healthy_llvm_ir_and_prints_its_last_text():
    triton = Triton("cuda:80", "llir")
    assert check(KERNEL, lambda case: Path(os.environ["OUT"]).write_text(case.run().output), compiler=triton).shows
    llvm = Path(os.environ["OUT"]).read_text()
    assert check(llvm, compiler=Triton("cuda:80")).shows is False
    assert check(KERNEL, r"output:ld\.global", compiler=Triton("cuda:80")).shows


@pytest.fixture(autouse=True)
def a_place_for_output(monkeypatch):
    monkeypatch.setenv("OUT", str(Path("../out").resolve()))


@pytest.mark.parametrize("predicate", ["output:mul", "growth:2"])
def test_no_output_is_no_verdict(predicate):
    assert check(SMALL, predicate, compiler="opt-22 -disable-output {}").shows is None


@pytest.mark.parametrize("ending", ["timeout 0.1 sleep 9", "kill -KILL $$"])
def test_a_script_that_is_cut_off_is_no_verdict(ending):
    write("test.sh", f"#!/bin/bash\n{ending}\n")
    assert check(SMALL, "script:test.sh").shows is None


def test_a_regression_names_the_compiler_that_fails_and_gives_both_numbers():
    failed = check(SMALL, "regression:operations", compiler="opt-22 -S {}", good="false")
    assert failed.shows is None and failed.reason.startswith("the good compiler exited")
    shown = check(SMALL, "regression:operations", compiler="opt-22 -S {}", good="sed '/xor/d; s/%c/%b/' {}")
    assert shown.shows and "is 3, against 2" in shown.reason


def test_no_pass_is_blamed_for_what_was_there_before_it():
    done = irreduce(
        write("in.ll", SMALL), "-p", "output:mul", "--isolate-pass", "--", "opt-22", "-passes=dce,gvn", "-S"
    )
    assert "guilty" not in done.stderr and "shows before" in done.stderr


def test_a_triple_stays_where_the_host_would_take_its_place():
    text = 'target triple = "x86_64-unknown-linux-gnu"\n' + SMALL
    assert "triple" in reduce(text, "output:xor", compiler="llc-22 {} -o -").text
    assert "triple" not in reduce(text, "output:xor", compiler="llc-22 -mtriple=x86_64 {} -o -").text


def test_a_bare_signal_does_not_slide_to_a_declaration():
    text = """func.func private @g(%a: f32) -> f32 {
  %b = math.sin %a : f32
  return %b : f32
}
func.func @main(%a: f32) -> f32 {
  %b = call @g(%a) : (f32) -> f32
  return %b : f32
}
"""
    dies = "if grep -qE 'math.sin|func.func.*[^{]$' {}; then kill -SEGV $$; fi"
    assert "math.sin" in reduce(text, compiler=dies).text


def test_scaled_operands_keep_their_number_format():
    a, b, c = "tensor<64x64xf8E4M3FN>", "tensor<64x64xf8E4M3FN>", "tensor<64x64xf32>"
    text = f"""tt.func @f(%a: {a}, %b: {b}, %c: {c}) -> {c} {{
  %d = tt.dot_scaled %a, %b, %c lhs = e4m3 rhs = e4m3 {{fastMath = false}} : {a} * {b} -> {c}
  tt.return %d : {c}
}}
"""
    assert "xf8E4M3FN> * " in reduce(text, lambda case: "dot_scaled" in case.text, passes=["simplify-elements"]).text


def test_a_needed_name_is_not_taken_for_a_call():
    write("test.sh", '#!/bin/sh\nopt-22 -S $1 | grep -q "= mul" && grep -q "@step1(" $1\n')
    done = irreduce(write("in.ll", PROGRAM), "--test", "test.sh")
    assert "After:  2 operations" in done.stdout and "defined" not in done.stderr


def test_a_report_has_the_variables_and_the_script_that_its_bug_needs(monkeypatch):
    monkeypatch.setenv("MODE", "fast maths")
    monkeypatch.setenv("MY_TOKEN", "hush")
    monkeypatch.setenv("IDLE", "unneeded")
    write("drive.sh", '#!/bin/sh\ntest "$MODE" -a "$MY_TOKEN" && opt-22 -S "$1" || echo nothing\n')
    result = reduce(SMALL, "output:mul", compiler="LEVEL=2 ./drive.sh {}", report="bug")
    issue, test = Path("bug/issue.md").read_text(), Path("bug/test.ll").read_text()
    assert "export 'MODE=fast maths'" in issue and "echo nothing" in issue and "RUN: env LEVEL=2" in test
    assert "hush" not in issue + test and "IDLE" not in issue and result.report_check.startswith("Checked")
    monkeypatch.delenv("MODE")
    assert shell("bug/reproduce.sh").returncode == 1


def test_reproduce_sh_counts_no_suspended_time():
    write(
        "cc",
        f"#!/bin/bash\nOUT={os.environ['OUT']}\ngrep -q mul $1 && test ! -e $OUT && exec sleep 60\n"
        "echo $$ >$OUT.pid; kill -STOP $$\n",
    )
    reduce(SMALL, "timeout:0.5", compiler=["./cc", "{}"], report="bug", max_calls=1)
    assert shell("bug/reproduce.sh").returncode == 1
    write(os.environ["OUT"], "")
    with subprocess.Popen(["bug/reproduce.sh"]) as process:
        time.sleep(2)
        os.kill(int(Path(os.environ["OUT"] + ".pid").read_text()), signal.SIGCONT)
    assert process.returncode == 0


def test_a_python_predicates_own_writes_stay_in_the_sandbox(program):
    def writes(case):
        seen = Path("notes").read_text()
        Path("notes").write_text("lost")
        return seen == "precious" and multiplies(case)

    write("notes", "precious")
    assert reduce(program, writes).after.operations == 2 and Path("notes").read_text() == "precious"


def test_the_candidate_is_a_real_file_from_any_folder(monkeypatch):
    monkeypatch.chdir("/")
    outside = "cat /proc/1/root$(realpath {})" if os.access("/proc/1/root", os.R_OK) else "cat {}"
    assert reduce(SMALL, "output:mul", compiler=outside).after.operations == 2


@pytest.mark.parametrize(
    "lock", ["exec 9>>gpu.lock; flock 9", "until mkdir lock; do sleep .01; done; trap 'rmdir lock' EXIT"]
)
def test_a_lock_keeps_tests_apart(lock):
    write("test.sh", f'#!/bin/bash\n{lock}\necho in >>$OUT; sleep .03; echo out >>$OUT; grep -q mul "$1"\n')
    calls = reduce(SMALL, "script:test.sh", jobs=3).calls
    assert Path(os.environ["OUT"]).read_text().split()[: 2 * calls] == ["in", "out"] * calls


def test_a_script_that_is_merely_slow_is_never_ended():
    spin = f"{sys.executable} -S -c 'import time\nwhile time.process_time() < 0.4: pass'"
    write("test.sh", f"#!/bin/bash\ngrep -q mul $1 || exit 1\necho in >>$OUT\ntimeout 60 {spin}\necho out >>$OUT\n")
    reduce(SMALL, "script:test.sh", jobs=2)
    words = Path(os.environ["OUT"]).read_text().split()
    assert words.count("in") == words.count("out") > 3


def test_what_is_ended_runs_its_trap():
    assert check(SMALL, "timeout:0.3", compiler="trap 'echo clean >$OUT' EXIT; sleep 60; true").shows
    assert Path(os.environ["OUT"]).read_text() == "clean\n"


def test_a_test_that_gave_no_verdict_is_tried_again():
    def dies_once(case):
        if "xor" not in case.text and not os.path.exists(os.environ["OUT"]):
            Path(os.environ["OUT"]).touch()
            os.abort()
        return multiplies(case)

    result = reduce(SMALL, dies_once, jobs=1)
    assert (result.text, result.faults) == (reduce(SMALL, multiplies).text, 0)


def test_suspended_time_is_not_counted():
    line = "touch $OUT; for i in 1 2 3 4 5; do sleep 0.2; done"
    with subprocess.Popen([*IRREDUCE, "check", write("in.ll", SMALL), "-p", "timeout:3", "--run", line]) as process:
        while not os.path.exists(os.environ["OUT"]):
            time.sleep(0.02)
        tree = [root := psutil.Process(process.pid), *root.children(recursive=True)]
        tree = [each for each in tree if each.name() not in ("sleep", "touch")]
        for each in tree:
            each.suspend()
        time.sleep(3.5)
        for each in tree:
            each.resume()
    assert process.returncode == 0


def test_an_early_summary_names_the_unconfirmed_file_and_the_next_run_takes_it_up():
    arguments = [write("in.ll", PROGRAM), "-p", "timeout:2", "-j2", "--run", "! grep -q mul {} || sleep 60"]
    with subprocess.Popen([*IRREDUCE, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as run:
        while not Path("in.reduced.unconfirmed.ll").exists():
            time.sleep(0.02)
        run.send_signal(signal.SIGTERM)
        assert "in.reduced.unconfirmed.ll" in run.communicate()[0]
    assert "resuming from in.reduced.unconfirmed.ll" in irreduce(*arguments).stderr


def test_triage_notices_a_rebuilt_compiler_and_a_longer_limit():
    write("files/a.ll", SMALL)
    compiler = [write("cc", DIES_ON_MUL).resolve(), "{}"]
    assert len(triage("files", compiler=compiler, reduces=False).groups) == 1
    write("cc", "#!/bin/sh\n")
    assert triage("files", compiler=compiler, reduces=False).passing == [Path("files/a.ll")]
    write("test.sh", "#!/bin/sh\nsleep 1\n")
    assert triage("files", "script:test.sh", reduces=False, timeout=0.3).cut_off == [Path("files/a.ll")]
    assert len(triage("files", "script:test.sh", reduces=False, timeout=9).groups) == 1


def test_triage_opens_a_state_without_stamps_and_keeps_an_edit_from_any_folder(monkeypatch):
    write("files/a.ll", SMALL)
    compiler = [write("cc", DIES_ON_MUL).resolve(), "{}"]
    (group,) = triage("files", compiler=compiler, output="out").groups
    state = json.loads(Path("out/.irreduce-triage").read_text())
    for task in state["tasks"].values():
        for record in (task, *task["groups"].values()):
            del record["stamp"]
    write("out/.irreduce-triage", json.dumps(state))
    written = group.result.stat().st_mtime_ns
    assert triage("files", compiler=compiler, output="out").groups == [group]
    assert group.result.stat().st_mtime_ns == written
    edited = write(group.result, "; mine\n" + group.result.read_text()).resolve()
    monkeypatch.chdir("files")
    assert triage(".", compiler=compiler, output="../out").groups[0].result.resolve() != edited
    assert edited.read_text().startswith("; mine")


def test_triage_survives_a_file_that_vanishes():
    gone = write("files/a.ll", SMALL).resolve()
    write("files/b.ll", SMALL + "; larger\n")
    compiler = [write("cc", f"#!/bin/sh\nrm -f {gone}\n{DIES_ON_MUL}").resolve(), "{}"]
    (group,) = triage("files", compiler=compiler, jobs=1).groups
    assert opcodes(group.result.read_text(), ".ll") == ["mul", "ret"]


def test_workers_take_a_changed_script_and_one_thread_at_a_time():
    with Workers(2) as workers, ThreadPoolExecutor(2) as threads:
        for opcode in ("mul", "xor"):
            write("test.sh", f'#!/bin/sh\ngrep -q {opcode} "$1"\n')
            assert opcodes(reduce(SMALL, "script:test.sh", workers=workers).text, ".ll") == [opcode, "ret"]
        both = threads.map(lambda op: reduce(SMALL, f"output:{op}", compiler="cat", workers=workers), ["mul", "xor"])
        assert [opcodes(result.text, ".ll")[0] for result in both] == ["mul", "xor"]


def test_one_set_of_workers_drives_triton_after_other_work():
    with Workers(1) as workers:
        assert check(SMALL, multiplies, workers=workers).shows
        for _ in range(2):
            assert check(KERNEL, lambda case: case.run().ok, compiler=Triton("cuda:80", "ttgir"), workers=workers).shows


def test_a_host_that_ignores_its_children_gets_their_statuses():
    host = "import reducer, signal, sys; signal.signal(signal.SIGCHLD, signal.SIG_IGN)\n"
    host += "print(reducer.check(sys.stdin.read(), 'crash:', compiler='! grep -q mul {} || kill -SEGV $$').reason)"
    assert "SIGSEGV" in output_of(sys.executable, "-c", host, text=SMALL)


@pytest.mark.parametrize("suffix", [".gz", ".xz", ".bz2", ".zst"])
def test_a_compressed_file_gives_the_same_result(suffix):
    data = {".gz": gzip.compress, ".xz": lzma.compress, ".bz2": bz2.compress}
    if suffix in data:
        Path("in.ll" + suffix).write_bytes(data[suffix](SMALL.encode()))
    else:
        with xopen("in.ll.zst", "wt", threads=0) as file:
            file.write(SMALL)
    irreduce("in.ll" + suffix, "-p", "output:mul", "--", "cat", "{}")
    assert Path("in.reduced.ll").read_text() == reduce(SMALL, multiplies).text
    Path("in.ll" + suffix).write_bytes(Path("in.ll" + suffix).read_bytes()[:30])
    with pytest.raises(ReduceError, match=r"cannot read|is empty"):
        check("in.ll" + suffix, multiplies)


def test_utf_16_is_named():
    with pytest.raises(ReduceError, match="UTF-16"):
        check(SMALL.encode("utf-16"), multiplies, format="ll")


@pytest.mark.parametrize("indent", ["", " ", "    ", "\t"])
def test_any_indentation_counts_the_same(indent):
    text = llvm_programs.program(4, 30)
    before = reduce(text.replace("\n  ", "\n" + indent), multiplies, max_calls=2).before
    assert before.operations == len(parse(text).ops())


def test_byte_types_and_blocks_of_module_asm_are_read():
    text = 'module asm(target_features: "+c")\n    "nop"\n    "ret"\n\n'
    text += (
        "define b8 @f(ptr %p) {\n  %a = load b8, ptr %p\n  br label %b\nb:\n  %c = phi b8 [ %a, %0 ]\n  ret b8 %c\n}\n"
    )
    module = parse(text)
    assert str(module) == text and len(module.body.ops) == 2 and module.ops("load")[0].results[0].type == "b8"


def test_a_targets_suffix_is_a_part_of_it():
    text = 'module attributes {ttg.target = "hip:gfx1250-strict"} {}'
    assert Triton().request(Path("k.ttgir"), text)["gpu"] == ("hip", "gfx1250-strict", 32)


def test_a_compiler_that_wants_a_main_does_not_thereby_run_it():
    write("xla", '#!/bin/sh\ngrep -q "@main(" $1 || exit 1\ngrep -q xor $1 && kill -SEGV $$\nexit 0\n')
    text = SMALL.replace("@f(i8 %a)", "@main(i8 %a, i8 %u, i8 %v, i8 %w)")
    assert reduce(text, compiler=["./xla", "{}"]).text.partition("\n")[0].count("%") == 1


def test_a_report_carries_what_a_script_reads_from_a_parent_folder_and_not_what_it_writes():
    write("../common/env.sh", "WANTED=mul\n")
    write("out.ll", "precious")
    write("test.sh", '#!/bin/sh\n. ../common/env.sh && opt-22 -S "$1" -o out.ll && grep -q "$WANTED" out.ll\n')
    assert reduce(SMALL, "script:test.sh", report="bug").report_check.startswith("Checked")
    assert Path("bug/files/common/env.sh").exists() and "precious" not in Path("bug/issue.md").read_text()
