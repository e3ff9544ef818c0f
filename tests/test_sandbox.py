"""No test changes a user's file, and irreduce deletes only what it wrote."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from compilers import PROGRAM, irreduce, multiplies, opcodes, write

from reducer import Command, Improved, ReduceError, check, reduce
from reducer.execution import machine


@pytest.mark.parametrize(
    "harm",
    [
        "echo x > 'my notes'",
        "n=notes; echo x >> deep/er/$n",
        "echo x > ../above",
        "rm -rf deep 'my notes' ../above",
        "mv deep gone; : > linked",
        'cd "$(dirname "$0")"; echo x > "my notes"',
    ],
)
def test_no_relative_path_reaches_a_users_file(program, harm):
    files = [write(name, "precious") for name in ("my notes", "deep/er/notes", "../above", "../elsewhere/data")]
    os.symlink(files[-1].resolve(), "linked")
    write("test.sh", f'#!/bin/sh\ngrep -q " mul " "$1" || exit 1\n({harm}) 2>/dev/null\ntrue\n')
    assert reduce("in.ll", "script:test.sh", passes=["drop-symbols"]).calls > 3
    assert [file.read_text() for file in files] == ["precious"] * len(files)


def test_not_even_its_absolute_path_leaves_the_input_changed(program):
    path = write("cases/k.ll", PROGRAM).resolve()
    write("test.sh", f'#!/bin/sh\ngrep -q " mul " "$1" || exit 1\necho x > {path}; rm -f {path}; true\n')
    irreduce(path, "--test", "test.sh", "--max-calls", "5")
    assert path.read_text() == PROGRAM


def test_a_run_sees_nothing_of_the_one_before(program):
    write(
        "test.sh", '#!/bin/sh\ntest -e mark -o -e "$TMPDIR/mark" && exit 0\ntouch mark "$TMPDIR/mark"; grep -q mul $1\n'
    )
    assert opcodes(reduce("in.ll", "script:test.sh", jobs=1).text, ".ll") == ["mul", "ret"]


def test_a_large_folder_is_no_obstacle(program):
    for number in range(2500):
        Path(f"{number}.txt").write_text("mul\n")
    write("test.sh", '#!/bin/sh\ngrep -qf "$((2000 + 499)).txt" "$1"\n')
    assert check("in.ll", "script:test.sh").shows


def test_a_users_file_with_the_name_for_guesses_stays(program):
    write("out.unconfirmed.ll", "precious")
    reduce(program, "timeout:1.5", compiler="! grep -q mul {} || sleep 60", output="out.ll", passes=["clean-up"])
    assert Path("out.unconfirmed.ll").read_text() == "precious" and len(list(Path().glob("out*"))) == 2


@pytest.mark.parametrize("note", ['{"version":1,"task":"x","digest":"y","origins":[["a",1e999]]}', "[", "\0", "[1]"])
def test_a_damaged_note_is_no_note(program, note):
    write(".in.reduced.ll.irreduce", note)
    write("in.reduced.ll", "precious")
    done = irreduce(program, "-p", "output:mul", "--json", "--max-calls", "3", "--", "opt-22", "-S")
    assert json.loads(done.stdout)["path"] == "in.reduced.2.ll" and Path("in.reduced.ll").read_text() == "precious"


def test_no_core_is_dumped_even_to_a_pipe(program):
    """The kernel heeds only a limit of 1 there."""
    assert check(program, r"output:^Max core file size +1 ", compiler="cat /proc/self/limits").shows


def test_a_tighter_limit_runs_again(program):
    def runs_twice(case):
        return case.run("sleep 0.5").ok and case.run("sleep 0.5", seconds=0.1).timed_out

    assert check(program, runs_twice).shows


def test_a_commands_environment_wins(program, monkeypatch):
    monkeypatch.setenv("COLOUR", "red")
    assert check(program, "output:blue", compiler=Command("echo $COLOUR", environment={"COLOUR": "blue"})).shows


def test_cores_and_memory_follow_the_container():
    write("groups/jobs/cpu.max", "50000 100000\n")
    write("groups/jobs/one/cpu.max", "max 100000\n")
    write("groups/jobs/one/memory.max", f"{100 << 20}\n")
    write("groups/jobs/one/memory.stat", f"anon {30 << 20}\nfile {50 << 20}\n")
    where = Path("groups"), write("membership", "0::/jobs/one\n")
    assert (machine.cores(*where), machine.free_memory(*where)) == (1, 70 << 20)


def test_a_result_is_never_written_over_the_input(program):
    with pytest.raises(ReduceError, match="would overwrite the input"):
        reduce(program, multiplies, output=Path("..") / Path.cwd().name / program)


def test_the_users_own_edit_of_the_input_is_never_lost(program):
    def edit(event):
        if isinstance(event, Improved):
            write("in.ll", "; mine\n")

    assert reduce("in.ll", multiplies, listener=edit).after.operations == 2
    assert "; mine\n" in [path.read_text() for path in Path().glob("in.*ll")]


def test_files_that_come_and_go_meanwhile_cost_no_verdict(program):
    churn = "while :; do for f in $(seq 30); do echo $RANDOM > $f; done; rm -f $(seq 30); done"
    with subprocess.Popen(["bash", "-c", churn]) as process:
        try:
            faults = [reduce(program, "output:mul", compiler="cat {}", jobs=2).faults for _ in range(4)]
        finally:
            process.kill()
    assert faults == [0] * 4
