"""The command as a user runs it: scripts, files, messages and processes."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from compilers import complaint, irreduce, opcodes, write

from samples.generators import llvm_programs

PROGRAM = llvm_programs.program(5, 2)
UNSELECTABLE = PROGRAM.replace("  ret i32", "  call void @llvm.aarch64.clrex()\n  ret i32", 1)
UNSELECTABLE += "declare void @llvm.aarch64.clrex()\n"


@pytest.fixture(autouse=True)
def program(own_directory):
    write("in.ll", PROGRAM)


def reduced():
    return opcodes(Path("in.reduced.ll").read_text(), ".ll")


@pytest.mark.parametrize(
    "body",
    [
        'opt-22 -S "$1" | ./tools/has mul',  # llvm-reduce: an argument, in the caller's directory
        "opt-22 -S in.ll -o out.ll && grep -q mul out.ll",  # C-Vise: the input's name, in a fresh directory
        "opt-22 -S | grep -q mul",  # Shrink Ray: standard input
        'opt-22 -S "$1" | grep -qf "../${PWD##*/}/words.txt"',
    ],
)
def test_scripts_for_other_reducers_work_unchanged(body):
    write("tools/has", '#!/bin/sh\ngrep -q "$1"\n')
    write("words.txt", "mul\n")
    write("out.ll", "the user's own")
    write("test.sh", f"#!/bin/sh\n{body}\n")
    done = irreduce("in.ll", "--test", "test.sh")
    assert done.returncode == 0, done.stderr
    assert reduced() == ["mul", "ret"]
    assert (Path("in.ll").read_text(), Path("out.ll").read_text()) == (PROGRAM, "the user's own")
    before, after, cost = done.stdout.splitlines()[-3:]
    assert before.startswith("Before: ") and after.startswith("After:  2 operations") and " calls in " in cost


def test_a_loose_script_is_held_to_its_failure():
    write("in.ll", UNSELECTABLE)
    write("test.sh", "#!/bin/sh\n! llc-19 -mtriple=x86_64 <$1 >/dev/null\n")
    assert "with the failure: diagnostic Cannot select" in irreduce("in.ll", "--test", "./test.sh").stderr
    assert reduced() == ["call", "ret"]
    assert "with the failure" not in irreduce("in.ll", "--test", "./test.sh", "--any-failure").stderr
    assert reduced() == ["call", "ret"]


def test_a_script_that_accepts_broken_files_gets_a_verifier():
    """Nothing knows that this operation's result must be the size of its mask but the verifier."""
    text = "func.func @f(%a: f32) -> vector<4xf32> {\n  %v = vector.from_elements %a, %a, %a, %a : vector<4xf32>\n"
    write("in.mlir", text + "  return %v : vector<4xf32>\n}\n")
    write("test.sh", '#!/bin/sh\ngrep -q from_elements "$1"\n')
    assert irreduce("in.mlir", "--test", "test.sh", "--log", "log").returncode == 0
    assert "rejects a file" in Path("log").read_text()
    assert not complaint(Path("in.reduced.mlir").read_text(), ".mlir")


def test_files_beside_the_input_are_safe_from_the_compiler():
    write("in.s", "precious")
    before = set(os.listdir())
    assert irreduce("in.ll", "-p", "output:imul", "--", "llc-19", "-mtriple=x86_64", "{}").returncode == 0
    assert Path("in.s").read_text() == "precious" and set(os.listdir()) - before == {"in.reduced.ll"}


def test_a_file_name_is_never_shell_syntax():
    name = "a b;$(touch hacked)'.ll"
    write(name, PROGRAM)
    assert irreduce(name, "-p", "output:mul", "--run", "opt-22 -S {} | cat", "-o", "in.reduced.ll").returncode == 0
    assert reduced() == ["mul", "ret"]


def test_a_python_predicate_logs_from_the_workers():
    write("mine.py", "import logging\ndef divides(case):\n    logging.info('asked')\n    return 'mul' in case.text\n")
    assert irreduce("in.ll", "-p", "mine.py:divides", "-j", "2", "--log", "log").returncode == 0
    assert reduced() == ["mul", "ret"]
    assert {line.split()[2] for line in Path("log").read_text().splitlines() if "asked" in line} == {
        "worker-1",
        "worker-2",
    }


def test_an_input_that_is_not_interesting_says_what_happened():
    done = irreduce("in.ll", "--", "opt-22", "-S", "{}")
    assert done.returncode == 1 and "in.ll is not interesting: the compiler finished without error" in done.stderr
    assert not Path("in.reduced.ll").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("gone.ll -- opt-22", "cannot read gone.ll"),
        ("in.c -- opt-22", "cannot tell the format"),
        ("in.ll", "needs a compiler"),
        ("in.ll -- no-such-opt {}", "cannot run no-such-opt"),
        ("in.ll --run no-such-opt", "cannot run no-such-opt"),
        ("in.ll -- opt-22 in.ll", "write {} in place of in.ll"),
        ("in.ll -o in.ll -- opt-22", "would overwrite the input"),
        ("in.ll --log in.ll -- opt-22", "would overwrite the input"),
        ("in.ll -o gone/out.ll -- opt-22", "cannot write gone/out.ll"),
        ("in.ll -p timeout:soon -- opt-22", "expected a positive amount"),
        ("in.ll -p timeout:5,at=x -- opt-22", "unexpected keyword argument 'at'"),
        ("in.ll -p crash:( -- opt-22", "bad predicate"),
        ("in.ll -p slow -- opt-22", "there is no predicate 'slow'"),
        ("in.ll -p regression:time -- opt-22", "name the other with --good"),
        ("in.ll -p bad.py", "the predicate raised ZeroDivisionError"),
        ("in.ll --test gone.sh", "there is no script gone.sh"),
        ("in.ll --test bad.py", "not executable"),
        ("in.ll --test bad.py --run opt-22", "do not go together"),
    ],
)
def test_misuse_gets_one_line(arguments, message):
    write("bad.py", "def interesting(case):\n    return 1 / 0\n")
    done = irreduce(*arguments.split())
    assert done.returncode == 2 and message in done.stderr and len(done.stderr.splitlines()) == 1
    assert Path("in.ll").read_text() == PROGRAM


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interruption_keeps_the_best_result_and_leaves_no_process(ending):
    # GNU timeout leaves the process group, and setsid the session.
    stall = "test $(wc -l <$1) -lt 60 && setsid timeout 100 sleep 100"
    write("test.sh", f"#!/bin/sh\n{stall}\nopt-22 -S $1 | grep -q mul\n")
    command = [sys.executable, "-m", "reducer", "in.ll", "--test", "test.sh"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        while not any(child.info["name"] == "sleep" for child in descendants(process.pid)):
            assert process.poll() is None
            time.sleep(0.05)
        family = descendants(process.pid)
        process.send_signal(ending)
        printed = process.communicate()[0]
    psutil.wait_procs(family, timeout=10)
    assert not [child for child in family if child.is_running() and child.status() != psutil.STATUS_ZOMBIE]
    assert "mul" in reduced() and len(reduced()) < len(opcodes(PROGRAM, ".ll"))
    if ending != signal.SIGKILL:
        assert process.returncode == 130 and "Result: in.reduced.ll" in printed


def descendants(pid):
    family = psutil.Process(pid).children(recursive=True)
    return [process for process in psutil.process_iter(["name"]) if process in family]


def test_a_host_on_standard_input_keeps_its_start_method():
    host = """
import multiprocessing, reducer
wanted = "mul"
result = reducer.reduce("in.ll", lambda case: wanted in case.text)
multiprocessing.set_start_method("spawn")
print(result.after.operations, result.path)
"""
    done = subprocess.run([sys.executable, "-"], input=host, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("2 None\n", "")
