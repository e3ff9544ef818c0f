"""The report's files, each run by the tool that it is for."""

import html
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from compilers import SAMPLES, TRITON_PYTHON, irreduce, result_of, sample, shell, write

from reducer import Predicate, Triton, reduce

LIT = ["lit-22", "-v", "report"]
UNSELECTABLE = (
    "declare void @llvm.aarch64.clrex()\ndefine void @f() {\n  call void @llvm.aarch64.clrex()\n  ret void\n}\n"
)


def lit(tools):
    done = subprocess.run(
        LIT, env=os.environ | {"PATH": f"{tools}:{os.environ['PATH']}"}, capture_output=True, text=True
    )
    return re.findall(r"^(PASS|FAIL): ", done.stdout, re.M) or done.stdout + done.stderr


def reproduces():
    """Where irreduce is not on PATH."""
    done = shell("report/reproduce.sh", env={"PATH": "/usr/bin:/bin"})
    assert "The test fails" in done.stdout, done.stdout + done.stderr
    return done.returncode == 1


@pytest.mark.parametrize(
    ("file", "predicate", "compiler"),
    [
        (result_of("mlir-crash"), "crash", "mlir-opt-19 --canonicalize {}"),
        (result_of("legalizer-hang"), "timeout:1", "/usr/bin/llc-19 -mtriple=aarch64 -O0 -global-isel {}"),
        (result_of("wrong-code"), "miscompile", "opt-19 -passes=indvars -S"),
        (result_of("masked-division"), "output:(?s)local_unnamed_addr.*^  %phi = phi", "opt-19 -O3 -S {}"),
    ],
    ids=["crash", "hang", "wrong code", "output"],
)
def test_the_lit_test_fails_on_the_bad_release_and_passes_on_the_fixed_one(file, predicate, compiler):
    result = reduce(file, predicate, compiler=compiler, report="report", passes=["drop-symbols"])
    assert reproduces() and result.report_check.startswith("Checked: reproduce.sh and test.")
    assert (lit("/usr/lib/llvm-19/bin"), lit("/usr/lib/llvm-22/bin")) == (["FAIL"], ["PASS"])
    assert (
        "version 19" in (issue := Path("report/issue.md").read_text()) and "/usr/" not in issue and "/tmp/" not in issue
    )


def test_a_script_comes_along():
    write("test.sh", "#!/bin/sh\n! llc-19 -mtriple=x86_64 <$1\n")
    done = irreduce(write("in.ll", UNSELECTABLE), "--test", "test.sh", "--report", "report", "--json")
    assert json.loads(done.stdout) == json.loads(Path("report/summary.json").read_text())
    os.remove("test.sh")
    assert reproduces() and lit("/usr/bin") == ["FAIL"] and "! llc-19" in Path("report/issue.md").read_text()


@pytest.mark.parametrize("isolate", [False, True])
def test_triton_is_reproduced_through_python_with_its_source_lines(isolate):
    shutil.copy(SAMPLES / "generators" / "kernels.py", ".")
    result = reduce(sample("triton-crash"), compiler=Triton("cuda:80"), report="report", isolate_pass=isolate)
    assert reproduces() and lit(TRITON_PYTHON.parent) == ["FAIL"]
    assert any(place.startswith("kernels.py:") and name == "scf.for" for place, name in result.locations)
    assert any(need.startswith("needs 256 elements") for need in result.needs)
    issue = Path("report/issue.md").read_text()
    assert result.report_check.startswith("Checked") and "tritongpu-optimize-thread-locality" in issue
    assert "for start in range(0, length, 256):" in issue and issue.count("tt.func") == 1
    source = sample("triton-crash").read_text().splitlines()
    assert isolate or any("scf.for" in source[line - 1] for line in result.lines)


def test_needs_come_from_tests():
    text = "define <32 x i32> @f(<32 x i32> %a) {\n  %b = add nuw nsw <32 x i32> %a, %a\n  ret <32 x i32> %b\n}\n"
    needs = reduce(text, lambda case: bool(re.search(r"nsw <(16|32) x", case.text)), explain=True).needs
    assert needs == [
        "needs `nsw` on `add`",
        "needs 16 elements in `<16 x i8>`: it goes away with 8",
    ]
    arms = reduce(result_of("masked-division"), "masked-division", compiler="opt-22 -O3 -S", explain=True).needs
    assert arms[0].startswith("needs the `br` to be conditional")


def test_hostile_text_stays_text():
    hostile = "</pre><script>document.title='owned'</script>```$(touch owned)"
    name = "<img src=x onerror=alert(1)>$(touch owned).ll"
    write(name, f'define void @f() {{\n  call void asm "{hostile}", ""()\n  ret void\n}}\n')
    reduce(name, "crash:owned", compiler="llc-22 -mtriple=x86_64 {}", report="report")
    assert reproduces() and not list(Path().rglob("owned"))
    assert "\n````llvm\n" in Path("report/issue.md").read_text()
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync"
    flags += " --disable-component-update --user-data-dir=profile" + " --no-sandbox" * (os.geteuid() == 0)
    command = [shutil.which("chromium"), *flags.split(), "--dump-dom", Path("report/report.html").resolve().as_uri()]
    page = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "<script" not in page and "<img" not in page and page.count("<polyline") == 2
    assert hostile in html.unescape(re.search(r'<pre id="result">(.*?)</pre>', page, re.S)[1])
    assert "call void asm" in "".join(re.findall(r'<div class="kept">.*', page))


def test_a_report_overwrites_only_what_a_report_wrote(program):
    def run(*more):
        return irreduce(program, "-p", "output:mul", "--report", "report", *more, "--", "opt-22", "-S")

    assert run().returncode == run().returncode == 0
    assert "would overwrite report/test.ll" in run("-o", "report/test.ll").stderr
    write("report/issue.md", "my own notes")
    assert "would overwrite report/issue.md" in run().stderr and Path("report/issue.md").read_text() == "my own notes"


def test_the_ir_and_a_long_shell_line_reach_the_report_unchanged():
    text = '@s = constant [19 x i8] c"/usr/lib/foo/RUN: x"\n'
    reduce(text, "output:/usr/lib/foo/RUN", compiler="true # it's\nopt-22 -S {}", report="report", format="ll")
    assert text in Path("report/issue.md").read_text() and "./script reduced.ll" in Path("report/issue.md").read_text()
    assert reproduces() and lit("/usr/bin") == ["FAIL"]


def test_the_title_comes_from_the_signature():
    reduce(UNSELECTABLE, compiler="llc-22 -mtriple=x86_64", report="report")
    title = "# Cannot select: intrinsic llvm.aarch64.clrex in X86 DAG->DAG Instruction Selection\n"
    assert Path("report/issue.md").read_text().startswith(title)


def test_a_regression_names_both_compilers_and_checks_the_good_output():
    new, old = (f"llc-{version} -mcpu=gfx90a {{}}" for version in (22, 19))
    result = reduce(sample("vgpr-regression"), "regression:vgprs", compiler=new, good=old, report="report", max_calls=3)
    assert result.report_check.endswith("fail on this compiler, and pass on the good one.")
    issue = Path("report/issue.md").read_text()
    assert "version 22" in issue and "version 19" in issue and "\n@@ " in issue
    assert "vgprs: 18 with this compiler, 17 with the good one" in issue
    assert "; CHECK: ; NumVgprs: 17\n" in Path("report/test.ll").read_text()


@pytest.mark.parametrize(
    ("name", "predicate", "compiler", "fixed"),
    [
        ("masked-division", "masked-division", "opt-22 -O3 -S {}", "/usr/lib/llvm-19/bin"),
        ("block-merging", "growth:10,of=arguments", "mlir-opt-16 --canonicalize {}", "/usr/lib/llvm-22/bin"),
        ("no-main", "miscompile", "opt-19 -passes=indvars -S {}", "/usr/lib/llvm-22/bin"),
    ],
)
def test_what_is_no_crash_gets_a_lit_test_too(name, predicate, compiler, fixed):
    result = reduce(result_of(name), predicate, compiler=compiler, report="report", passes=["drop-symbols"])
    assert result.report_check.startswith("Checked") and lit(fixed) == ["PASS"]


def test_a_test_that_does_not_show_the_bug_is_owned_up_to(program):
    class Wrong(Predicate):
        def __call__(self, case):
            return case.run().ok and "mul" in case.text

        def assertion(self, compiler, good):
            return [f"{compiler} > /dev/null"]

    result = reduce(program, Wrong(), compiler="opt-22 -S {}", report="report")
    assert "FAILED: reproduce.sh passes on this compiler" in result.report_check


def test_the_files_that_the_command_names_come_along():
    write("conf/flags.rsp", "-mtriple=x86_64\n")
    result = reduce(UNSELECTABLE, compiler="llc-22 @conf/flags.rsp {}", report="report")
    shutil.rmtree("conf")
    assert result.report_check.startswith("Checked") and "Cannot select" in shell("report/reproduce.sh").stderr
    shutil.rmtree("report/files")
    assert shell("report/reproduce.sh").returncode == 2


def test_a_result_in_mir_has_a_test_in_llvm_ir_beside_it():
    compiler = "llc-19 -mtriple=aarch64 -O0 -global-isel {}"
    options = {"isolate_pass": True, "report": "report", "passes": ["clean-up"]}
    result = reduce(result_of("legalizer-hang"), "timeout:0.5", compiler=compiler, **options)
    assert result.report_check == "Checked: reproduce.sh, test.mir and test.ll fail on this compiler."


def test_the_file_may_be_part_of_a_word_and_a_script_keeps_its_patterns():
    write("cc", '#!/bin/sh\n# see secret.txt\ngrep -q clrex "${1#--in=}" || exit 0\nkill -SEGV $$\n')
    write("secret.txt", "not for the report")
    reduce(UNSELECTABLE, compiler=["./cc", "--in={}"], report="report")
    assert reproduces() and os.listdir("report/files") == ["cc"]
    write("report/reduced.ll", "fixed\n")
    assert shell("report/reproduce.sh").returncode == 0
    write("test.sh", "#!/bin/sh\nsed -n '/define/,/ret/p' $1 | grep -q clrex\n")
    reduce(UNSELECTABLE, "script:test.sh", report="other")
    assert "sed -n '/define/,/ret/p'" in Path("other/issue.md").read_text()


def test_a_result_that_is_too_long_to_paste_is_to_be_attached():
    text = "".join(f"@number{i} = global i32 {i}\n" for i in range(2000))
    reduce(text, "output:number1999", compiler="opt-22 -S {}", passes=["drop-debug-records"], report="bug", max_calls=3)
    issue = Path("bug/issue.md").read_text()
    assert "`reduced.ll` is too long to paste" in issue and len(issue) < 5000
