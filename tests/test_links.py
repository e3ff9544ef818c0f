"""From a link of many modules to the few that show its bug."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from compilers import SAMPLES, complaint, irreduce, output_of, write

from reducer import Program, ReduceError, check, parse, reduce
from reducer.passes.drop_operations import Drop
from reducer.rewrite import Style, rewrite
from reducer.toolchains import archives
from samples.generators.links import objects_of_a_link

CHECKED = "Checked: reproduce.sh and test.ll fail on this compiler."
THREE_FUNCTIONS = """int scale(int x) { return x * 37; }
__attribute__((noinline)) int offset(int x) { return x + 5; }
int quotient(int x, int y) { return offset(x) / y; }
"""


def compiled(name, text, *flags):
    output_of("clang-22", "-O2", *flags, "-c", write(f"{name}.c", text))
    return f"{name}.o"


def test_two_modules_stay_two_and_are_both_reduced():
    os.chdir(shutil.copytree(SAMPLES / "builds" / "shapes", "shapes"))
    result = reduce(Program(["make"]), report="../report")
    _, label, margin = result.text.split(";--- ")
    assert label.startswith("label.ll") and margin.startswith("margin.ll") and result.report_check == CHECKED
    assert result.after.operations <= 3 and result.before.operations > 50
    assert not any(complaint(module.partition("\n")[2], ".ll") for module in (label, margin))
    assert Path("../report/test.ll").read_text().startswith("; RUN: split-file %s")
    assert check(result.text, result.predicates, compiler=result.compiler).shows


def test_the_calls_grow_with_the_logarithm_of_the_number_of_objects():
    calls = []
    for count in (4, 64):
        (folder := Path(str(count))).mkdir()
        result = reduce(objects_of_a_link(count, folder), compiler="ld.lld-22 -shared {}", jobs=1)
        assert str(result.compiler) == "llc-22 {}" and "scale" not in result.text
        calls.append(result.calls)
    assert calls[1] - calls[0] <= 3 * 4  # for each of four doublings


@pytest.mark.parametrize("form", ["objects", "library", "thin archive", "tar"])
def test_thin_lto_from_each_form_of_input(form):
    files = objects_of_a_link(5, Path(), thin=True)
    link = ["clang-22", "-flto=thin", "-fuse-ld=lld", "-shared"]
    arguments = [*files, "--", *link, "{}"]
    if form == "library":
        output_of("llvm-ar-22", "rc", "libparts.a", *(file for file in files if file.stem != "unlock"))
        arguments = ["--", *link, "unlock.o", "-L.", "-lparts"]
    elif form == "thin archive":
        output_of("llvm-ar-22", "rcT", "parts.a", *files)
        arguments = ["parts.a", "--", "ld.lld-22", "-shared", "--whole-archive", "{}"]
    elif form == "tar":
        subprocess.run([*link, *files, "-Wl,--reproduce=link.tar"], capture_output=True)
        arguments = ["link.tar"]
    before = set(os.listdir())
    done = irreduce("-o", "result.ll", "-j", 1, *arguments)
    assert "the bug needs unlock.o, release.o" in done.stderr and "Run:    llc-22 result.ll" in done.stdout, done.stderr
    assert {name for name in set(os.listdir()) - before if not name.startswith(".")} == {"result.ll"}


def test_modules_are_merged_where_the_bug_survives_that():
    caller = compiled("caller", "int near(int); int start(int x) { return near(x) * 3; }", "-flto")
    callee = compiled("callee", "int far(int); int near(int x) { return far(x) + 1; }", "-flto", "-fvisibility=hidden")
    result = reduce(
        [caller, callee], "crash:undefined symbol: far", compiler="ld.lld-22 -e start {}", isolate_pass=True
    )
    assert ";---" not in result.text and "ld.lld-22" in str(result.compiler) and result.after.operations <= 2


def test_an_object_with_a_summary_loses_its_functions_and_keeps_a_summary():
    result = reduce(
        compiled("three", THREE_FUNCTIONS, "-flto=thin"),
        "output:idiv",
        compiler="llc-22 {} -o -",
        passes=["drop-symbols"],
    )
    text = subprocess.run(["llvm-dis-22"], input=result.data, capture_output=True).stdout.decode()
    assert text.count("define ") < 3 and "^0 = module" in text


def test_a_summary_in_text_follows_its_module():
    module = parse(output_of("llvm-dis-22", compiled("three", THREE_FUNCTIONS, "-flto=thin"), "-o", "-"))
    gone = frozenset(op.id for op in module.functions() if op.symbol == "@scale")
    text = str(rewrite(module, [Drop(gone)], Style()))
    assert "scale" not in text and 'gv: (name: "quotient"' in text and not complaint(text, ".ll")


@pytest.mark.parametrize("kind", ["gnu", "bsd"])
def test_an_archive_gives_each_member_even_if_two_have_one_name(kind):
    names = ["one/same.o", "two/same.o", "a_name_that_is_too_long_for_a_header.o"]
    output_of("llvm-ar-22", "qc", f"--format={kind}", "all.a", *(write(name, name) for name in names))
    found = [(name, data.rstrip(b"\n")) for name, data in archives.members(Path("all.a"))]
    assert found == [(Path(name).name, name.encode()) for name in names]


def test_a_link_that_cannot_be_reduced_gets_a_message():
    native = [compiled(name, "int twice(void) { return 2; }") for name in ("one", "two")]
    with pytest.raises(ReduceError, match="no bitcode"):
        reduce(native, compiler="ld.lld-22 -shared {}")
    with pytest.raises(ReduceError, match="cannot read the archive"):
        reduce(write("cut.a", "!<arch>\nnot a header"), compiler="ld.lld-22 {}")
    output_of("tar", "cf", "other.tar", *native)
    with pytest.raises(ReduceError, match="no reproducer of lld"):
        reduce("other.tar")
