"""The command as a user runs it: scripts, files, messages and processes."""

import fcntl
import os
import pty
import re
import struct
import subprocess
import termios
from contextlib import suppress
from pathlib import Path

import pytest
from compilers import IRREDUCE, PROGRAM, complaint, irreduce, opcodes, write

pytestmark = pytest.mark.usefixtures("program")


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
    """The first bug needs a constant and an operation more than the second, to which a loose script slips."""
    first = '  %x = add i32 %a, 1\n  call void asm "", "i"(i32 %x)\n'
    second = "  call void @llvm.aarch64.clrex()\n"
    write("in.ll", f"define void @f(i32 %a) {{\n{first}  ret void\n}}\ndefine void @g() {{\n{second}  ret void\n}}\n")
    write("test.sh", '#!/bin/sh\n! llc-22 -mtriple=x86_64 <$1 >/dev/null && grep -q "clrex()" $1\n')
    assert "with the failure: " in irreduce("in.ll", "--test", "./test.sh").stderr
    assert " asm " in Path("in.reduced.ll").read_text()
    assert "with the failure" not in irreduce("in.ll", "--test", "./test.sh", "--any-failure", "-o", "any.ll").stderr
    assert " asm " not in Path("any.ll").read_text()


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
    assert Path("in.s").read_text() == "precious" and set(os.listdir()) - before == {
        "in.reduced.ll",
        ".in.reduced.ll.irreduce",
    }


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
        ("bad.py -- opt-22", "cannot tell the format"),
        ("in.ll --format c -- opt-22", "there is no format 'c'"),
        ("in.ll --skip-pass inline -- opt-22", "did you mean inline-calls?"),
        ("in.ll", "needs a compiler"),
        ("in.ll -- no-such-opt {}", "cannot run no-such-opt"),
        ("in.ll --run no-such-opt", "cannot run no-such-opt"),
        ("in.ll -- opt-22 in.ll", "write {} in place of in.ll"),
        ("in.ll -o in.ll -- opt-22", "would overwrite the input"),
        ("in.ll --log in.ll -- opt-22", "would overwrite the input"),
        ("in.ll -o gone/out.ll -- opt-22", "cannot write gone/out.ll"),
        ("in.ll -p timeout:soon -- opt-22", "expected a positive amount"),
        ("in.ll -p timeout:5,near=x -- opt-22", "unexpected keyword argument 'near'"),
        ("in.ll -p crash:( -- opt-22", "bad predicate"),
        ("in.ll -p timout:5 -- opt-22", "there is no predicate 'timout': did you mean timeout?"),
        ("in.ll -p crush:boom -- opt-22", "did you mean crash?"),
        ("in.ll -p regression:time -- opt-22", "name the other with --good"),
        ("in.ll -- opt-22 {} --isolate-pass", "--isolate-pass is an option of irreduce"),
        ("in.ll -- opt-22 {} -p timeout:5", "-p is an option of irreduce"),
        ("in.ll -- opt-22 {} | llc-22", "use --run"),
        ("in.ll in.ll -- opt-22", "irreduce triage"),
        (". -- opt-22", "irreduce triage"),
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


def test_help_fits_one_screen_and_the_lists_are_whole():
    assert len(irreduce("--help").stdout.splitlines()) <= 30
    assert "--isolate-pass" in irreduce("reduce", "--help").stdout
    assert "timeout:SECONDS" in irreduce("predicates").stdout and "shrink-shapes" in irreduce("passes").stdout


@pytest.mark.parametrize(("words", "offer"), [("irreduce bi", "bisect"), ("irreduce in.ll --isol", "--isolate-pass")])
def test_the_shell_completes(words, offer):
    asked = {"_IRREDUCE_COMPLETE": "complete_bash", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
    assert irreduce(env=os.environ | asked).stdout.split() == [offer]


def test_options_may_come_first():
    assert irreduce("-j", "1", "-p", "output:mul", "in.ll", "--", "opt-22", "-S").returncode == 0
    assert reduced() == ["mul", "ret"]


@pytest.mark.parametrize(
    ("arguments", "by_hand"),
    [("--test t.sh", "t.sh in.ll < in.ll"), ("-p mine.py", "irreduce check in.ll -p mine.py")],
)
def test_a_rejected_input_shows_what_the_predicate_printed(arguments, by_hand):
    write("t.sh", "#!/bin/sh\nseq 100; echo no GPU found; exit 3\n")
    write("mine.py", "def interesting(case):\n    print('no GPU found')\n    return False\n")
    done = irreduce("in.ll", *arguments.split())
    assert done.returncode == 1 and done.stderr.count("no GPU found") == 1 and by_hand in done.stderr


def test_the_screen_says_what_is_confirmed():
    leader, follower = pty.openpty()
    fcntl.ioctl(follower, termios.TIOCSWINSZ, struct.pack("4H", 24, 100, 0, 0))
    write("in.ll", "define void @f() {\n  fence acquire\n  fence release\n  ret void\n}\n")
    command = [*IRREDUCE, "in.ll", "-p", "timeout:3", "-j", "2", "--run", "! grep -q release {} || sleep 60"]
    shown = b""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=follower), suppress(OSError):
        os.close(follower)
        while True:
            shown += os.read(leader, 1 << 16)
    os.close(leader)
    for words in (
        r"2 operations, \d+ tokens \(not confirmed\)",
        r"confirming: \d of 3 CPU seconds",
        "best guess is in",
    ):
        assert re.search(words, shown.decode())
