"""Predicates and passes in Python, and `reduce` as a guest in another program."""

import asyncio
import logging
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from compilers import INPUTS, PROGRAM, SAMPLES, irreduce, multiplies, opcodes, sample, write

from reducer import Improved, NotInteresting, Predicate, PredicateError, Unfinished, check, dominates, parse, reduce


def test_text_goes_in_and_nothing_is_written():
    result = reduce(PROGRAM, multiplies)
    assert (opcodes(result.text, ".ll"), result.stopped, result.path) == (["mul", "ret"], "finished", None)
    assert not os.listdir()


def test_a_case_has_a_path_a_module_and_a_folder_of_its_own(program):
    def probe(case):
        fresh = not list(case.scratch.iterdir())
        (case.scratch / "mine").write_text("")
        run = case.run("opt-22 -S {}")
        whole = case.path.read_text() == case.text and (case.scratch / "mine").exists() and run.memory and run.seconds
        return (
            fresh
            and whole
            and any(user.name == "store" for op in case.module.ops("mul") for user in case.module.users(op))
        )

    assert opcodes(reduce(program, probe).text, ".ll") == ["mul", "store", "ret"]


def test_dominance_goes_through_blocks_and_regions():
    module = parse((INPUTS / "exceptions.ll").read_text())
    (compare,), (product,), (first_sum, _) = (module.ops(name) for name in ("icmp", "mul", "add"))
    assert dominates(compare, product) and not dominates(product, compare) and not dominates(product, first_sum)
    loop = parse((INPUTS / "structured.mlir").read_text()).ops("scf.for")[0]
    assert dominates(loop, loop.nested()[-1]) and not dominates(loop.nested()[-1], loop.block.ops[-1])


def test_predicates_combine(program):
    shifts = Predicate.of(lambda case: " shl " in case.text)
    assert sorted(opcodes(reduce(program, shifts & multiplies).text, ".ll")) in (
        ["mul", "ret", "shl"],
        ["mul", "ret", "shl", "store"],
    )
    assert len(opcodes(reduce(program, multiplies | shifts).text, ".ll")) == 2
    with pytest.raises(NotInteresting, match="it shows <lambda>"):
        reduce(program, multiplies & ~shifts)


def test_combined_predicates_share_a_run(program):
    tally = Path("tally").resolve()
    compiler = f"echo >> {tally}; opt-22 -S"
    assert check(program, "output:mul|div & ~crash & ~memory:4G | output:never", compiler=compiler).shows
    assert tally.read_text() == "\n"


def test_repeated_predicates_must_all_hold(program):
    assert irreduce(program, "-p", "output:mul", "-p", "output:xor", "--", "opt-22", "-S").returncode == 0
    assert {"mul", "xor"} <= set(opcodes(Path("in.reduced.ll").read_text(), ".ll"))


def test_slow_but_not_endless(program):
    assert check(program, "timeout:0.1 & ~timeout:5", compiler="head -c 300M /dev/zero | sha512sum").shows


@pytest.mark.parametrize("spec", ["mine.py", "mine.py:has_mul", "mine:has_mul"])
def test_a_predicate_is_found_by_file_or_module(program, spec):
    write("mine.py", "def has_mul(case):\n    return ' mul ' in case.text\n")
    assert "After:  2 operations" in irreduce(program, "-p", spec).stdout


def test_entry_points_add_predicates_and_passes(program):
    write("extra.py", (SAMPLES / "python" / "drop_stores.py").read_text() + "def mul(c):\n    return 'mul' in c.text\n")
    write("extra-1.dist-info/METADATA", "Name: extra\nVersion: 1\n")
    points = "[irreduce.predicates]\nmul = extra:mul\n[irreduce.passes]\nno-stores = extra:drop_stores\n"
    write("extra-1.dist-info/entry_points.txt", points)
    assert "\nmul" in irreduce("predicates").stdout and "Drop all the stores" in irreduce("passes").stdout
    assert irreduce(program, "-p", "mul", "--pass", "no-stores").returncode == 0
    assert len(opcodes(Path("in.reduced.ll").read_text(), ".ll")) < len(opcodes(PROGRAM, ".ll"))


def test_passes_can_be_added_picked_and_skipped(program):
    only = reduce(program, multiplies, passes=["drop-attributes"]).text
    assert opcodes(only, ".ll") == opcodes(PROGRAM, ".ll") and "align" not in only
    assert "mul i32" in reduce(program, multiplies, skip_passes=["simplify-elements"]).text
    own = reduce(program, multiplies, passes=["clean-up"], add_passes=[str(SAMPLES / "python" / "drop_stores.py")])
    assert "drop-stores" in {step.by for step in own.steps}


def test_raising_on_the_input_stops_with_the_traceback(program):
    with pytest.raises(PredicateError, match=r"(?s)Traceback.*test_python.py.*1 / 0.*ZeroDivisionError"):
        reduce(program, lambda case: 1 / 0)


@pytest.mark.parametrize(
    ("fault", "shown"),
    [("1 / 0", "ZeroDivisionError"), ("sys.exit(0)", "SystemExit"), ("os.abort()", "died before it gave a verdict")],
)
def test_a_later_fault_rejects_that_candidate(program, fault, shown):
    write("mine.py", f"import os, sys\ndef interesting(case):\n    return ' mul ' in case.text or {fault}\n")
    done = irreduce(program, "-p", "mine.py")
    assert "After:  2 operations" in done.stdout and "tests gave no verdict" in done.stderr and shown in done.stderr


def test_budgets_stop_with_the_best_so_far(program):
    counted = reduce(program, multiplies, max_calls=6, jobs=1)
    assert (counted.stopped, counted.calls) == ("calls", 6) and " mul " in counted.text
    timed = reduce(program, lambda case: multiplies(case) if len(case.text) > 4000 else time.sleep(60), max_seconds=3)
    assert timed.stopped == "time" and " mul " in timed.text
    with pytest.raises(Unfinished):
        reduce(program, lambda case: time.sleep(60), max_seconds=0.5)


def test_cancelling_keeps_the_best_so_far(program):
    cancel = threading.Event()
    result = reduce(program, multiplies, cancel=cancel, listener=lambda e: isinstance(e, Improved) and cancel.set())
    assert result.stopped == "cancelled" and 2 < result.after.operations < result.before.operations


def test_several_at_once_from_threads_under_an_event_loop(program, capfd):
    def reduced(opcode):
        return opcodes(reduce(program, lambda case: f" {opcode} i" in case.text, jobs=1).text, ".ll")

    async def host():
        with ThreadPoolExecutor() as threads:
            return [reduced("sub"), *threads.map(reduced, ["mul", "xor", "shl"])]

    before = dict(os.environ), os.getcwd(), list(logging.getLogger().handlers)
    assert asyncio.run(host()) == [[opcode, "ret"] for opcode in ("sub", "mul", "xor", "shl")]
    assert (dict(os.environ), os.getcwd(), logging.getLogger().handlers) == before and capfd.readouterr() == ("", "")


def test_a_host_on_standard_input_keeps_its_start_method_and_signals(program):
    host = """
import multiprocessing, reducer, signal
handlers = lambda: [signal.getsignal(number) for number in signal.valid_signals()]
wanted, before = "mul", handlers()
result = reducer.reduce("in.ll", lambda case: wanted in case.text)
multiprocessing.set_start_method("spawn")
print(result.after.operations, handlers() == before)
"""
    done = subprocess.run([sys.executable, "-"], input=host, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("2 True\n", "")


def test_the_sample_predicate():
    result = reduce(sample("block-merging"), str(SAMPLES / "python" / "wide_blocks.py"))
    assert result.after.operations <= 20


def test_the_sample_bisector():
    command = [sys.executable, SAMPLES / "python" / "first_fixed.py", sample("mlir-crash"), "19", "22"]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "fixed in 22\n"


def test_a_format_of_another_package_owns_its_suffix_and_its_verifier():
    source = """from reducer import Block, Format, Module, Op, Value
class Words(Format):
    suffixes, verifiers, broken = [".words"], ["grep -q begin {} && ! grep -q broken {}"], "broken\\n"
    def read(self, text):
        return Module(self, Block(Value(""), ops=[Op(line, line) for line in text.split()]))
    def write(self, module):
        return "".join(op.form + "\\n" for op in module.body.ops)
"""
    write("words.py", source)
    write("words-1.dist-info/METADATA", "Name: words\nVersion: 1\n")
    write("words-1.dist-info/entry_points.txt", "[irreduce.formats]\nwords = words:Words\n")
    irreduce(write("in.words", "begin\none\ntwo\nthree\n"), "-p", "output:two", "--", "cat", "{}")
    assert Path("in.reduced.words").read_text() == "begin\ntwo\n"


def test_a_pass_that_raises_costs_only_its_edits(program):
    def broken(module):
        raise KeyError("unforeseen")

    events = []
    assert reduce(program, multiplies, add_passes=[broken], listener=events.append).after.operations == 2
    assert any("broken raised KeyError" in getattr(event, "message", "") for event in events)
