"""A signature tells two bugs apart, and lets go of what shrinks with the file."""

import subprocess

import pytest
from compilers import irreduce, result_of, write

from reducer import Failure, NotInteresting, Run, check, reduce
from reducer.toolchains import places


def signature(printed, status=1):
    return Failure.of(Run(status, "", printed, 0, 0))


PTXAS = "ptxas /tmp/a.ptx, line {}\nptxas fatal   : Ptx assembly aborted\n"
UNREACHABLE = "{}\nUNREACHABLE executed at /src/Legalize.cpp:12!\n"
PANIC = "thread 'main' panicked at src/lower.rs:3:9:\n{}\n"
ILLEGAL = "a.mlir:3:4: error: failed to legalize operation {}\n"
DOMINANCE = "a.mlir:3:4: error: operand #0 does not dominate this use\na.mlir:3:4: note: see current operation: {}\n"
CLANG = "Stack dump:\n0  clang 0x55 {}\nclang: error: clang frontend command failed with exit code 139\n"


@pytest.mark.parametrize(
    ("template", "same", "other"),
    [
        (PTXAS, ("9; error   : Bad shape", "71; error   : Bad shape"), "9; error   : Unknown modifier"),
        (UNREACHABLE, ("Bad node t4", "Bad node t19"), "Bad register class"),
        (PANIC, ("index 4 is out of range", "index 7 is out of range"), "no such block"),
        ("LLVM ERROR: unknown {}\n", ("codeview register R19", "codeview register R22B"), "fixup kind"),
        (ILLEGAL, ("'tt.dot': %1 = \"tt.dot\"(%2)", "'tt.dot': %7 = \"tt.dot\"(%3)"), "'tt.scan'"),
        (DOMINANCE, ('%1 = "stream.copy"(%2)', '%9 = "stream.copy"(%4)'), '%1 = "arith.addi"(%2, %2)'),
        (CLANG, ("llvm::GVN::run() + 12", "llvm::GVN::run() + 98"), "llvm::SROA::run() + 12"),
    ],
    ids=["ptxas", "unreachable", "panic", "register", "legalization", "dominance", "clang"],
)
def test_bugs_differ_and_their_details_do_not(template, same, other):
    first, second, third = (signature(template.format(each)) for each in (*same, other))
    assert first == second != third and not first.resembles(third) and Failure.parse(str(first)) == first


def test_a_sanitizers_report_is_a_crash(program):
    source = """#include <stdio.h>
#include <stdlib.h>
int main(void) { char *p = malloc(1); free(p); for (int c; (c = getchar()) >= 0;) if (c == '%') return *p; }
"""
    subprocess.run(["cc", "-fsanitize=address", "-w", write("tool.c", source), "-o", "tool"], check=True)
    verdict = check(program, compiler="./tool")
    assert verdict.shows and "AddressSanitizer: heap-use-after-free" in verdict.reason


@pytest.mark.parametrize("banner", ["Canonicalizer (canonicalize)", "CanonicalizerPass: canonicalize{top-down=true}"])
def test_both_kinds_of_dump_banner_name_the_pass(banner):
    assert "canonicalize" in places.find(f"// -----// IR Dump Before {banner} //----- //\nmodule {{}}\n")


def test_a_compiler_that_cannot_parse_the_file_is_no_bug_unless_that_is_stated():
    text = "define i64 @f(i32 %a) {\n  %b = mul i32 %a, %a\n  %c = zext nneg i32 %b to i64\n  ret i64 %c\n}\n"
    with pytest.raises(NotInteresting, match="cannot read the file"):
        reduce(text, compiler="llc-16 {}")
    assert "mul" not in reduce(text, "crash:zext nneg", compiler="llc-16 {}").text


def test_an_operation_that_an_error_names_keeps_its_parent():
    """Alone, it fails in the same words."""
    body = '"q.outer"() ({\n"q.other"() : () -> ()\n"q.inner"() : () -> ()\n}) : () -> ()\n'
    compiler = "grep -q q.inner {} || exit 0; echo \"error: failed to legalize operation 'q.inner'\" >&2; kill -ABRT $$"
    reduced = reduce(f"func.func @f() {{\n{body}return\n}}\n", compiler=compiler).text
    assert "q.outer" in reduced and "q.other" not in reduced


def test_check_prints_json():
    done = irreduce("check", result_of("mlir-crash"), "--json", "--", "mlir-opt-19", "--canonicalize", "{}")
    assert done.returncode == 1 and '"shows": true' in done.stdout and "SIGSEGV" in done.stdout


def test_the_verifiers_complaint_is_the_same_from_clang_and_opt():
    warning = "In file included from a.c:2:\na.h:6:2: warning: old [-W#warnings]\n    6 | #warning old\n      |  ^\n"
    complaint = "Instruction does not dominate all uses!\n  %a = add i8 %x, 1\n  %b = phi i8 [ %a, %c ]\n"
    broken = "LLVM ERROR: Broken {} found, compilation aborted!\n"
    from_clang = signature(warning + complaint + broken.format("function"))
    assert from_clang.diagnostic.endswith(": Instruction does not dominate all uses!")
    assert from_clang.about == "add, phi"
    assert from_clang.resembles(signature(complaint + broken.format("module")))
    assert not from_clang.resembles(signature("Wrong types for attribute\n" + broken.format("module")))
