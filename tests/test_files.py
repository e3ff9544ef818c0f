"""Files as people and compilers write them."""

import os
import subprocess
from pathlib import Path

import pytest
from compilers import INPUTS, PROGRAM, complaint, irreduce, multiplies, opcodes, output_of, result_of, write

from reducer import Notice, ReduceError, reduce

STRUCTURED = (INPUTS / "structured.mlir").read_text()


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("in.ll", PROGRAM.replace("\n", "\r\n").encode()),
        ("in.ll", PROGRAM.encode("utf-8-sig")),
        ("in.ll", PROGRAM.replace("\n  ", "\n").strip().encode()),
        ("é \"'.ll", PROGRAM.replace("@step0", '@"étape 0"').encode() + b"; \xff\n"),
        ("in", PROGRAM.encode()),
        ("in.mlir", PROGRAM.encode()),
        ("in.log", b"some warning\n*** IR Dump After Inliner on [module] ***\n" + PROGRAM.encode()),
        ("in.ll", f"It crashes on this:\n```llvm\n{PROGRAM}```\nThanks!\n".encode()),
        ("in.ll", f"me@box:~$ cat in.ll\n{PROGRAM}me@box:~$ ".encode()),
        ("in.ll", PROGRAM.replace("@step0", "@\u201cstep 0\u201d").replace("  ", "\u00a0 ").encode()),
    ],
    ids=[
        "crlf",
        "bom",
        "flat",
        "not ascii",
        "no suffix",
        "wrong suffix",
        "one dump",
        "fenced",
        "after a prompt",
        "typographic",
    ],
)
def test_every_spelling_reduces_alike(name, data):
    Path(name).write_bytes(data)
    assert opcodes(reduce(name, "output: mul ", compiler="opt-22 -S {}", jobs=1).text, ".ll") == ["mul", "ret"]


def test_standard_input():
    assert irreduce("-", "-p", "output:mul", "--", "opt-22", "-S", "-", input=PROGRAM).returncode == 0
    assert opcodes(Path("input.reduced.ll").read_text(), ".ll") == ["mul", "ret"]


def test_a_compiler_sees_the_true_suffix_and_a_script_the_users():
    write("in.txt", output_of("llc-22", "-mtriple=aarch64", "-stop-after=finalize-isel", text=PROGRAM))
    write("test.sh", "llc-22 -mtriple=aarch64 -run-pass=none $1 -o /dev/null && grep -q EORW in.txt\n").chmod(0o755)
    assert irreduce("in.txt", "--test", "test.sh", "--max-calls", "12").returncode == 0
    assert len(Path("in.reduced.txt").read_text()) < len(Path("in.txt").read_text()) / 2


def test_mlir_bytecode_stays_bytecode():
    subprocess.run(["mlir-opt-22", "--emit-bytecode", "-o", "in.mlirbc"], input=STRUCTURED, text=True, check=True)
    result = reduce("in.mlirbc", "output:fastmath<fast>", compiler="mlir-opt-22 {}", output="out")
    assert result.data.startswith(b"ML") and opcodes(output_of("mlir-opt-22", "out"), ".mlir") == [
        "arith.addf",
        "return",
    ]


def test_a_log_of_several_modules_needs_a_choice():
    command = ["mlir-opt-19", "--cse", "--canonicalize", "--mlir-print-ir-before-all", result_of("mlir-crash")]
    log = subprocess.run(command, capture_output=True, text=True).stderr
    write("crash.log", log.partition("PLEASE submit")[0])
    arguments = ["--", "mlir-opt-19", "--canonicalize", "{}"]
    assert "holds 2 modules; the last is 'Before Canonicalizer" in irreduce("crash.log", *arguments).stderr
    assert "there is no module 3" in irreduce("crash.log", "--module", "3", *arguments).stderr
    assert irreduce("crash.log", "--module", "-1", *arguments).returncode == 0


def test_a_split_file_is_cut_to_its_guilty_module():
    text = f"func.func private @a()\n// -----\nfunc.func private @a()\n{result_of('mlir-crash').read_text()}"
    assert "private" not in reduce(text, compiler="mlir-opt-19 --split-input-file --canonicalize {}").text
    with pytest.raises(ReduceError, match="holds 2 modules: give --module N"):
        reduce(text, compiler="mlir-opt-19 --canonicalize {}")


def test_a_reproducer_brings_its_pipeline():
    command = [
        "mlir-opt-19",
        "--canonicalize",
        "--mlir-pass-pipeline-crash-reproducer=in.mlir",
        result_of("mlir-crash"),
    ]
    subprocess.run(command, capture_output=True)
    result = reduce("in.mlir", compiler="mlir-opt-19 {}")
    assert "--pass-pipeline=builtin.module(canonicalize" in str(result.compiler) and "reproducer" not in result.text


def test_a_run_line_is_offered_but_never_run_and_stays_if_it_is_needed():
    write("in.ll", "; RUN: opt -S %s -passes=licm | FileCheck %s\n" + PROGRAM)
    assert "--run 'opt -S {} -passes=licm'" in irreduce("in.ll").stderr
    reduced = reduce("in.ll", lambda case: "RUN:" in case.text and "call i32" in case.text).text
    assert reduced.startswith("; RUN: opt") and len(opcodes(reduced, ".ll")) == 2


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".ll", "quantum @q = 3\ndefine i8 @f(i8 %a) {\n  %b = <i8 %a> ~ 2\n  %c = mul i8 %b, %a\n  ret i8 %c\n}\n"),
        (".mlir", "func.func @f(%a: i8) {\n  %b = <quantum %a> : i8\n  %c = q. mul %b, %a : i8\n  return\n}\n"),
    ],
)
def test_unknown_syntax_can_still_be_dropped(suffix, text):
    events = []
    reduced = reduce(write("in" + suffix, text), multiplies, listener=events.append).text
    assert "quantum" not in reduced and "~" not in reduced
    assert not any("not well formed" in event.message for event in events if isinstance(event, Notice))


def test_a_file_that_is_not_well_formed_is_cut_as_text():
    write("in.mlir", STRUCTURED.replace("fastmath<fast>", "fastmath<fast> ]"))
    done = irreduce("in.mlir", "-p", "crash:expected ':'", "--", "mlir-opt-22", "{}")
    assert "is not well formed (line " in done.stderr and len(Path("in.reduced.mlir").read_text().split()) <= 6


def test_deep_nesting_is_reduced_up_to_its_limit():
    def nested(depth):
        return (
            "func.func @f(%c: i1) {\n"
            + "scf.if %c {\n" * depth
            + "%x = arith.muli %c, %c : i1\n"
            + "}\n" * depth
            + "return\n}\n"
        )

    write("test.sh", "#!/bin/sh\ngrep -q muli $1\n")
    assert irreduce(write("in.mlir", nested(1200)), "--test", "test.sh", "--verify", "true").returncode == 0
    reduced = Path("in.reduced.mlir").read_text()
    assert opcodes(reduced, ".mlir") == ["arith.muli", "return"] and not complaint(reduced, ".mlir")
    assert "nest more than 2,000 deep" in irreduce(write("in.mlir", nested(2500)), "--test", "test.sh").stderr


def test_a_file_past_the_size_limit_is_refused_unread():
    with open("in.ll", "wb") as file:
        file.truncate(2 << 30)
    assert "larger than 1 GiB" in irreduce("in.ll", "--", "true").stderr


def test_a_target_that_no_compiler_here_has_is_still_verified():
    events = []
    text = 'target triple = "abacus-none-elf"\n' + PROGRAM
    result = reduce(text, lambda case: "abacus" in case.text and multiplies(case), listener=events.append)
    assert opcodes(result.text, ".ll") == ["mul", "ret"] and not any(isinstance(event, Notice) for event in events)


def test_an_ascii_locale_changes_nothing(program):
    locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "After:  2 operations" in irreduce(program, "-p", "output:mul", "--", "opt-22", "-S", env=locale).stdout
