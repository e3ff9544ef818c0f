"""Hangs and stalls: guesses at a short limit, and what is done when one is wrong."""

from pathlib import Path

import pytest
from compilers import opcodes, sample, shell, write

from reducer import Improved, Notice, check, reduce

STORES = (
    "define void @f(ptr %p) {\n" + "".join(f"  store volatile i8 {i}, ptr %p\n" for i in range(40)) + "  ret void\n}\n"
)
SPIN = "timeout 1 bash -c 'while :; do :; done'"


def logging_script(body):
    """It notes each run that gets to its end, with its exit code and the file's checksum."""
    return write(
        "test.sh", f"#!/bin/bash\n({body})\nstatus=$?\necho $status $(cksum <$1) >>{Path.cwd()}/ends\nexit $status\n"
    )


def ends():
    return Path("ends").read_text().splitlines()


def was_accepted(result):
    return f"0 {shell('cksum', input=result.text).stdout.strip()}" in ends()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_script_is_not_left_to_wait_out_each_hang(jobs):
    script = logging_script("timeout -s KILL 2 llc-19 -O0 -global-isel -o /dev/null $1; test $? = 137")
    events = []
    result = reduce(sample("legalizer-hang"), f"script:{script}", jobs=jobs, listener=events.append)
    assert opcodes(result.text, ".ll") == ["call", "ret"] and was_accepted(result)
    improvements = [event.confirmed for event in events if isinstance(event, Improved)]
    assert improvements[-1] and improvements.count(False) > 3


def test_a_script_that_is_slow_to_say_no_still_decides():
    script = logging_script(f"grep -q 'i8 7,' $1 && {{ {SPIN}; grep -q 'i8 30,' $1; }}")
    result = reduce(STORES, f"script:{script}", jobs=2)
    assert opcodes(result.text, ".ll") == ["store", "store", "ret"] and was_accepted(result)


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_budget_leaves_room_to_confirm_a_guess_about_a_script(jobs):
    script = logging_script(f"grep -q 'i8 7,' $1 && {{ {SPIN}; true; }}")
    result = reduce(STORES, f"script:{script}", jobs=jobs, max_calls=9 + 3 * jobs)
    assert result.stopped == "calls" and was_accepted(result)
    assert result.after.operations == min(step.operations for step in result.steps) < 10


def test_the_input_is_run_once_at_each_limit():
    runs = Path("runs").absolute()
    assert check(STORES, "timeout:0.5", compiler=f"echo >>{runs}; sleep 9").shows
    line = f"echo >>{runs}; llc-19 -O0 -global-isel {{}}"
    assert "Legalizer" in check(sample("legalizer-hang"), "timeout:0.5", compiler=line).reason
    assert len(runs.read_text().splitlines()) == 2


def test_a_guess_that_finishes_gets_larger_shapes_and_not_its_operations_back():
    """The stand-in takes time by the lanes that are divided: 1.6 s for 8 to 15 of them, and a minute for more."""
    divisions = "".join(f"  %q{i + 1} = udiv <8 x i8> %q{i}, %d\n" for i in range(6))
    text = f"define <8 x i8> @f(<8 x i8> %q0, <8 x i8> %d) {{\n{divisions}  ret <8 x i8> %q6\n}}\n"
    compiler = "sleep $(awk -F'[< ]+' '/= udiv </ { n += $5 } END { print (n > 15) ? 60 : (n > 7) ? 1.6 : 0 }' {})"
    events = []
    result = reduce(text, "timeout:4", compiler=compiler, jobs=2, listener=events.append)
    assert opcodes(result.text, ".ll") == ["udiv", "ret"] and "udiv <16 x" in result.text
    assert any(isinstance(event, Notice) and "larger shapes" in event.message for event in events)


def test_shapes_never_grow_past_all_that_the_input_has():
    text = "define void @f(<4 x i8> %a) {\n" + "  fence acquire\n" * 3 + "  %q = udiv <4 x i8> %a, %a\n  ret void\n}\n"
    weights = "/= udiv </ { n += $5; seen = 1 } /fence/ { n += 4 }"
    compiler = f"sleep $(awk -F'[< ]+' '{weights} END {{ print !seen ? 0 : (n > 15) ? 60 : (n > 3) ? 1.1 : 0 }}' {{}})"
    result = reduce(text, "timeout:2", compiler=compiler, jobs=2)
    assert result.text.count("fence") == 3 and "udiv <4 x" in result.text


def test_a_script_that_was_stopped_has_not_said_no():
    write("slow.sh", "#!/bin/sh\nsleep 1\n")
    assert not check(STORES, "timeout:0.2 & ~script:slow.sh", compiler="sleep 9").shows
