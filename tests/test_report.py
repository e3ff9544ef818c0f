"""The report's files, each run by the tool that it is for."""

import html
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from compilers import irreduce, result_of, sample, shell, write

from reducer import Triton, reduce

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
        (result_of("masked-division"), "output:^  %phi = phi", "opt-19 -O3 -S {}"),
    ],
    ids=["crash", "hang", "wrong code", "output"],
)
def test_the_lit_test_fails_on_the_bad_release_and_passes_on_the_fixed_one(file, predicate, compiler):
    reduce(file, predicate, compiler=compiler, report="report", passes=["drop-symbols"])
    assert reproduces()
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
    result = reduce(sample("triton-crash"), compiler=Triton("cuda:80"), report="report", isolate_pass=isolate)
    assert reproduces() and lit(Path(sys.executable).parent) == ["FAIL"]
    assert any(place.startswith("kernels.py:") and name == "scf.for" for place, name in result.locations)
    assert any(need.startswith("needs 256 elements") for need in result.needs)
    source = sample("triton-crash").read_text().splitlines()
    assert isolate or any("scf.for" in source[line - 1] for line in result.lines)


def test_needs_come_from_tests():
    text = "define <32 x i32> @f(<32 x i32> %a) {\n  %b = add nuw nsw <32 x i32> %a, %a\n  ret <32 x i32> %b\n}\n"
    needs = reduce(text, lambda case: bool(re.search(r"nsw <(16|32) x", case.text)), explain=True).needs
    assert needs == [
        "goes away without `nsw`",
        "needs 16 elements in `<16 x i8>`: goes away with 8",
        "goes away without the `add`",
    ]
    arms = reduce(result_of("masked-division"), "masked-division", compiler="opt-22 -O3 -S", explain=True).needs
    assert arms[0].startswith("needs both arms of the `br`")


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
    title = "# Cannot select: intrinsic llvm.aarch64.clrex in X86 DAG-\\>DAG Instruction Selection\n"
    assert Path("report/issue.md").read_text().startswith(title)
