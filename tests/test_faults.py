"""Kills, floods, flakes and mistakes: nothing is lost, and nothing is left behind."""

import json
import os
import re
import resource
import signal
import subprocess
import time
from hashlib import sha256
from pathlib import Path

import psutil
import pytest
from compilers import IRREDUCE, PROGRAM, irreduce, multiplies, opcodes, sample, write

from reducer import ReduceError, reduce

pytestmark = pytest.mark.usefixtures("program")
HAS_MUL = 'grep -q " mul " "$1"\n'


@pytest.fixture(autouse=True)
def nothing_temporary_is_left(tmp_path, monkeypatch):
    (folder := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    yield
    assert not os.listdir(folder)


def script(body):
    return write("test.sh", f"#!/bin/bash\n{body}")


def reduced(name="in.reduced.ll"):
    return opcodes(Path(name).read_text(), ".ll")


def descendants(pid):
    family = psutil.Process(pid).children(recursive=True)
    return [process for process in psutil.process_iter(["name"]) if process in family]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_an_interruption_keeps_the_best_result_and_the_same_command_resumes(ending):
    # GNU timeout leaves the process group, and setsid the session.
    script(
        f'mktemp; n=$(wc -l <$1); test -n "$STALL" -a $n -lt 60 -a $n -gt 2 && setsid timeout 100 sleep 100\n{HAS_MUL}'
    )
    command = [*IRREDUCE, "in.ll", "--test", "test.sh", "-j", "1"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"STALL": "1"},
        preexec_fn=lambda: [signal.signal(each, signal.SIG_DFL) for each in (signal.SIGINT, signal.SIGHUP)],
    ) as process:
        while not any(child.info["name"] == "sleep" for child in descendants(process.pid)):
            assert process.poll() is None
            time.sleep(0.05)
        family = descendants(process.pid)
        process.send_signal(ending)
        printed = process.communicate()[0]
    assert not [
        child
        for child in family
        if child.is_running() and child.status() != psutil.STATUS_ZOMBIE and not psutil.wait_procs([child], 5)[0]
    ]
    assert "mul" in reduced() and len(reduced()) < len(opcodes(PROGRAM, ".ll"))
    if ending != signal.SIGKILL:
        assert process.returncode == 130 and "Result: in.reduced.ll" in printed
    assert "resuming from in.reduced.ll" in irreduce(*command[len(IRREDUCE) :]).stderr
    assert reduced() == ["mul", "ret"] and Path("in.ll").read_text() == PROGRAM


def test_another_reduction_gets_another_name():
    def run(opcode, *more):
        return irreduce("in.ll", "-p", f"output: {opcode} i", *more, "--", "opt-22", "-S")

    write("in.reduced.ll", "from some other tool")
    assert "Result: in.reduced.2.ll" in run("mul").stdout and "Result: in.reduced.3.ll" in run("xor").stdout
    assert "resuming from in.reduced.2.ll" in run("mul").stderr
    assert "resuming" not in run("mul", "--fresh").stderr
    write("in.reduced.3.ll", "; edited until the bug was gone\n")
    assert "Result: in.reduced.4.ll" in run("xor").stdout
    write("in.ll", PROGRAM + "\n")
    assert "Result: in.reduced.5.ll" in run("mul").stdout
    assert (
        Path("in.reduced.ll").read_text() == "from some other tool" and "edited" in Path("in.reduced.3.ll").read_text()
    )


def test_an_edited_result_is_resumed_from_and_kept():
    arguments = ["in.ll", "-p", "output:mul", "--", "opt-22", "-S"]
    irreduce(*arguments)
    edited = write("in.reduced.ll", "; my notes\n" + Path("in.reduced.ll").read_text()).read_text()
    assert "resuming from in.reduced.ll" in irreduce(*arguments).stderr and reduced("in.reduced.2.ll") == ["mul", "ret"]
    write("in.reduced.2.ll", edited)
    assert "Result: in.reduced.3.ll" in irreduce("--fresh", *arguments).stdout
    assert Path("in.reduced.ll").read_text() == Path("in.reduced.2.ll").read_text() == edited


def test_no_link_leads_a_write_to_the_input():
    arguments = ["in.ll", "-p", "output:mul", "--", "opt-22", "-S"]
    irreduce(*arguments)
    os.remove("in.reduced.ll")
    os.symlink("in.ll", "in.reduced.ll")
    os.link("in.ll", "log")
    assert irreduce(*arguments).returncode == 0 and "would overwrite" in irreduce("--log", "log", *arguments).stderr
    assert Path("in.ll").read_text() == PROGRAM


def test_what_a_command_writes_does_not_reach_the_users_files():
    files = [write(name, "#!precious") for name in ("a.bin", "out/deep/x.s", "out/kept")]
    line = "test -f out/kept && opt-22 -S {} -o out/deep/x.s && tee a.bin < out/deep/x.s"
    assert reduce("in.ll", "output:mul", compiler=line).after.operations == 2
    assert [file.read_text() for file in files] == ["#!precious"] * 3


def test_a_folder_with_a_space_suits_a_command_that_quotes_nothing(monkeypatch):
    monkeypatch.chdir(write("my work/in put.ll", PROGRAM).parent)
    assert reduce("in put.ll", "output:mul", compiler=["sh", "-c", "opt-22 -S {}"]).after.operations == 2


def test_a_real_time_signal_is_a_crash():
    assert reduce("in.ll", compiler="grep -q mul {} && kill -35 $$; true").bug == "a crash: SIG35"


def test_a_note_of_version_1_is_resumed_and_a_later_one_is_left_alone():
    """The note is as the first release wrote it."""
    write("in.ll", "define i8 @f(i8 %a) {\n  %b = mul i8 %a, 3\n  %c = add i8 %b, 1\n  ret i8 %c\n}\n")
    write("in.reduced.ll", "define i8 @mine(i8 %a) {\n  %b = mul i8 %a, 3\n  ret i8 %b\n}\n")
    note = {
        "version": 1,
        "task": "d36fe21099efc78ae6f62d8601fffb7696f84d78835c32bd46ee06afac85068e",
        "digest": "1c6442720379e3bd4dde45616dceeff6326f7b87db0705a290c8ad922731f64d",
        "origins": [["define", 0], ["mul", 2], ["ret", 4]],
    }
    arguments = ["in.ll", "-p", "output:mul", "--json", "--", "opt-22", "-S"]
    write(".in.reduced.ll.irreduce", json.dumps(note))
    summary = json.loads(irreduce(*arguments).stdout)
    assert "@mine" in summary["text"] and summary["lines"] == [1, 2, 4]
    write(".in.reduced.ll.irreduce", json.dumps(note | {"version": 2}))
    assert json.loads(irreduce(*arguments).stdout)["path"] == "in.reduced.2.ll"


def test_a_note_whose_hash_took_in_clang_s_module_id_is_resumed(monkeypatch):
    options = {"compiler": "clang-19 -O2 -c {}", "output": "out.ll", "resume": True, "jobs": 1}
    with monkeypatch.context() as as_it_was:
        as_it_was.setattr("reducer.engine.descent._MODULE_ID", re.compile("(?!)"))
        reduce(sample("clang-crash"), max_calls=12, **options)
    events = []
    reduce(sample("clang-crash"), max_calls=12, listener=events.append, **options)
    assert any("resuming from" in getattr(event, "message", "") for event in events)


@pytest.mark.parametrize(
    "misbehave",
    [
        "sleep 100",
        "yes",
        "yes > flood",
        "cat; read",
        'echo nonsense > "$1"; rm -f in.ll',
        "python3 -c 'import time; all = bytearray(b\"x\") * (3 << 30); time.sleep(99)'",
        "ulimit -c; kill -SEGV $$",
    ],
)
def test_a_test_that_misbehaves_is_stopped_and_the_reduction_goes_on(misbehave):
    once = Path("../once").resolve()
    script(f"{HAS_MUL.strip()} && exit 0\nmkdir {once} || exit 1\n{misbehave}\nexit 1\n")
    before = set(os.listdir())
    assert opcodes(reduce("in.ll", "script:test.sh", jobs=2).text, ".ll") == ["mul", "ret"]
    assert once.exists() and set(os.listdir()) == before and Path("in.ll").read_text() == PROGRAM


def test_a_dead_workers_test_is_run_again():
    once = Path("once").resolve()

    def kills_its_worker_once(case):
        if len(case.text) < 1000 and not once.exists():
            once.touch()
            os.kill(os.getppid(), signal.SIGKILL)
            time.sleep(60)
        return multiplies(case)

    result = reduce("in.ll", kills_its_worker_once, jobs=2)
    assert opcodes(result.text, ".ll") == ["mul", "ret"] and once.exists() and not result.faults
    with pytest.raises(ReduceError, match="the workers keep dying"):
        reduce("in.ll", lambda case: os.kill(os.getppid(), signal.SIGKILL))


def test_a_result_that_cannot_be_written_leaves_the_last_one_whole():
    def fill_the_disk(event):
        if Path("out.ll").exists() and not last:
            last.append(Path("out.ll").read_text())
            resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))

    last, limits = [], resource.getrlimit(resource.RLIMIT_FSIZE)
    try:
        with pytest.raises(ReduceError, match=r"cannot write out\.ll"):
            reduce("in.ll", multiplies, output="out.ll", listener=fill_the_disk)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert Path("out.ll").read_text() == last[0] and sorted(os.listdir()) == ["in.ll", "out.ll"]


def test_a_full_disk_in_a_test_stops_the_run():
    with pytest.raises(ReduceError, match="disk for temporary files is full"):
        reduce("in.ll", lambda case: multiplies(case) or Path("/dev/full").write_text("x"))


@pytest.mark.parametrize("misses", [(0, 4, 7), (2, 5, 6)])
def test_a_flaky_predicate_is_retried_and_its_rate_reported(misses):
    tally = Path("tally").resolve()

    def flaky(case):
        if hit := multiplies(case) and " xor " in case.text:
            with tally.open("a") as file:
                hit = file.tell() % 10 not in misses
                file.write("x")
        return hit

    result = reduce("in.ll", flaky, jobs=1)
    assert result.after.operations <= 4 and result.rate == (14, 20)


def test_a_predicate_that_ignores_its_file_is_caught_before_anything_is_written():
    script(f"grep -q mul {Path('in.ll').resolve()}\n")
    done = irreduce("in.ll", "--test", "test.sh")
    assert done.returncode == 2 and "ignore its file" in done.stderr and sorted(os.listdir()) == ["in.ll", "test.sh"]


def test_an_inverted_script_is_named_and_can_be_used():
    script(f"! {HAS_MUL}")
    assert "as for mlir-reduce, add --inverted" in irreduce("in.ll", "--test", "test.sh").stderr
    assert irreduce("in.ll", "--test", "test.sh", "--inverted").returncode == 0 and reduced() == ["mul", "ret"]


def test_the_search_goes_on_after_it_has_strayed_among_files_that_win_by_luck():
    """A file with no `xor` wins only the first time that it is tested."""
    seen = Path("seen").resolve()
    seen.mkdir()

    def lucky(case):
        mark = seen / sha256(case.text.encode()).hexdigest()
        is_new = not mark.exists()
        mark.touch()
        return multiplies(case) and (" xor " in case.text or is_new)

    result = reduce("in.ll", lucky, jobs=1)
    assert " xor " in result.text and result.after.operations <= 4
