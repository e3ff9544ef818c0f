"""The real search on simulated workers: generated bugs, no sleeping, and the same outcome in every run."""

import re
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest
from compilers import DIVISION

from benchmarks import simulated_bugs as bugs
from benchmarks.simulator import SimulatedPool, simulate
from reducer import Improved, Notice, Unfinished, parse
from reducer.ir.format import Unrepairable
from reducer.oracle.budget import Budget
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Bisection, sift
from reducer.oracle.limit import ShortLimit
from reducer.oracle.oracle import Oracle, Question
from reducer.passes.contract import Ladder, Stage
from reducer.passes.selection import Selection
from reducer.predicates.harness import Verdict
from reducer.rewrite import Style, rewrite
from reducer.search.background import Background
from reducer.search.state import State, Win

STEADY = [bugs.chain, bugs.scattered, bugs.in_a_loop, bugs.look_alikes, bugs.erratic, bugs.dear_wins]
SEEDS = range(100, 104)  # none that the benchmarks use


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", [*STEADY, bugs.hang])
def test_a_bug_of_a_few_operations_takes_few_calls(kind, seed):
    bug = kind(Random(seed))
    result = simulate(bug)
    assert bug.shows(result.text) and result.is_minimal and result.calls < 130
    assert result.after.operations <= bug.least + (4 if kind is bugs.erratic else 0)


@pytest.mark.parametrize("seed", SEEDS[:2])
@pytest.mark.parametrize("kind", STEADY)
def test_more_workers_are_faster_and_end_at_the_same_file(kind, seed):
    one, two, eight = (simulate(kind(Random(seed)), jobs) for jobs in (1, 2, 8))
    assert one.text == two.text == eight.text
    assert one.seconds > 1.25 * two.seconds > 1.25**2 * eight.seconds


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", [bugs.scattered, bugs.erratic, bugs.look_alikes])
def test_no_single_edit_of_a_finished_result_wins(kind, seed):
    bug = kind(Random(seed))
    text = simulate(bug).text
    result = Candidate(module := parse(text), text)
    edits = [edit for each in Selection(()).of(module.format, *Stage) for edit in each.propose(module)]
    lost = 0
    for edit in (rung for each in edits for rung in (each.rungs if isinstance(each, Ladder) else [each])):
        # The search merges blocks after each edit, unless that loses the bug.
        styles = (Style(merge_blocks=on, prune_symbols=True, prune_arguments=True, rename=True) for on in (True, False))
        with suppress(Unrepairable):
            candidates = [result.edited(rewrite(module, [edit], style)) for style in styles]
            if all((each.operations, each.tokens) < (result.operations, result.tokens) for each in candidates):
                assert not all(bug.shows(each.text) for each in candidates)
                lost += 1
    assert lost


def test_a_large_result_says_that_it_was_not_swept():
    bug = bugs.hundreds(Random(100))
    result = simulate(bug)
    assert bug.shows(result.text) and result.after.operations < bug.least and result.calls < 6 * bug.least
    assert result.stopped == "finished" and not result.is_minimal


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("jobs", [1, 32])
def test_a_flaky_bug_is_noticed_and_still_reduced(seed, jobs):
    bug = bugs.flaky(Random(seed))
    result = simulate(bug, jobs)
    assert bug.shows(result.text) and result.after.operations <= bug.least + 2 and 6 <= result.rate[0] <= 18


@pytest.mark.parametrize("jobs", [1, 2, 8])
def test_a_hang_costs_little_more_than_its_confirmation(jobs):
    assert 60 < simulate(bugs.hang(Random(100)), jobs).seconds < 90


@pytest.mark.parametrize("seed", SEEDS[:3])
@pytest.mark.parametrize("jobs", [1, 3])
def test_a_stall_falls_back_from_its_wrong_guesses(seed, jobs):
    bug, events = bugs.stall(Random(seed)), []
    result = simulate(bug, jobs, listener=events.append)
    assert 60 <= bug.seconds(result.text) < bug.seconds(bug.text) and result.after.operations <= bug.least + 2
    assert all(bug.seconds(each.text) >= 60 for each in events if isinstance(each, Improved) and each.confirmed)
    assert any(isinstance(each, Notice) and "finished in time" in each.message for each in events)


@pytest.mark.parametrize("seconds", [30, 90, 200, 1000])
@pytest.mark.parametrize("kind", [bugs.hang, bugs.stall])
def test_a_stop_at_any_time_gives_a_confirmed_file_or_none(kind, seconds):
    bug = kind(Random(101))
    try:
        assert bug.seconds(simulate(bug, 2, max_seconds=seconds).text) >= 60
    except Unfinished:
        assert seconds < 60


@pytest.mark.parametrize(
    ("seed", "jobs"), [(101, 1), (101, 2), (101, 8), (104, 1), (104, 2), (107, 1), (107, 2), (110, 1), (110, 2)]
)
def test_four_limits_into_a_stall_there_is_a_much_smaller_confirmed_file(seed, jobs):
    bug = bugs.stall(Random(seed))
    result = simulate(bug, jobs, max_seconds=4 * bug.limit)
    assert bug.shows(result.text) and result.after.operations < 0.6 * result.before.operations


@pytest.mark.parametrize("jobs", [1, 8])
@pytest.mark.parametrize("calls", [3, 10, 20])
def test_a_budget_of_calls_is_kept_at_any_width(jobs, calls):
    bug = bugs.scattered(Random(100))
    result = simulate(bug, jobs, max_calls=calls)
    assert (result.stopped, result.calls, result.is_minimal) == ("calls", calls, False) and bug.shows(result.text)


@pytest.mark.parametrize("seed", range(20))
def test_sifting_and_bisection_find_what_is_planted(seed):
    random, tests = Random(seed), []
    needed = set(random.sample(range(100), seed))
    gone = sift(range(100), lambda some: tests.append(some) or needed.isdisjoint(some))
    assert set(gone) == set(range(100)) - needed and len(tests) <= 1 + 9 * seed
    border = random.randrange(100)
    assert Bisection(-1, 100).run(lambda position: position >= border) == border


def test_an_input_that_has_passed_only_a_short_limit_is_no_result():
    bug = bugs.hang(Random(100))._replace(seconds=lambda text: 5)
    with pytest.raises(Unfinished):
        simulate(bug, jobs=2, max_calls=1)


def test_a_stall_in_an_unrolled_row_keeps_its_units_alike():
    unit = "  %q{0} = getelementptr i32, ptr %p, i64 {0}\n  %v{0} = load i32, ptr %q{0}\n  store i32 %v{0}, ptr %q{0}\n"
    text = f"define void @f(ptr %p) {{\n{''.join(map(unit.format, range(480)))}  ret void\n}}\n"

    def seconds(text):
        return 0.05 + 60 * (min(text.count("store "), text.count("getelementptr ")) / 150) ** 4

    result = simulate(bugs.Bug(text, lambda text: seconds(text) >= 60, 300, seconds, limit=60))
    (function,) = parse(result.text, ".ll").functions()
    assert seconds(result.text) >= 60 and result.text.count("store ") <= 240 and "load" not in result.text
    assert len(function.regions[0][0].arguments) == 3 and result.calls < 60


@pytest.mark.parametrize("stores", [40, 300])
def test_a_hang_on_two_lines_of_a_row_does_not_keep_the_row(stores):
    lines = "".join(f"  store i32 {1000 + i}, ptr %p\n" for i in range(stores))
    needed = [f"i32 {1000 + i}," for i in (3, stores - 4)]

    def seconds(text):
        return 1e6 if all(each in text for each in needed) else 0.05

    bug = bugs.Bug(f"define void @f(ptr %p) {{\n{lines}  ret void\n}}\n", bool, 3, seconds, limit=60)
    assert simulate(bug).after.operations == 3


def test_a_winner_that_was_slow_in_another_pass_does_not_keep_later_ones_from_being_confirmed():
    input_, elsewhere, later = (Candidate.unread(None, str(size), size) for size in (1000, 90, 25))
    state = State.at(input_)._replace(winners=tuple(Win(each, "narrow") for each in (input_, elsewhere, later)))
    oracle = Oracle(SimulatedPool(bugs.hang(Random(100)), 1), 60, Budget(), lambda _: None)
    oracle.short = ShortLimit.for_script(60)
    background = Background(oracle, SimpleNamespace(is_confirmed=True))
    background._confirmation = Question(elsewhere, "confirm", limit=60)
    oracle.remember(elsewhere, Verdict(False, cut_short=True, limit=60))
    background._tend_the_confirmation(state, 60)
    assert background._worth_confirming(state) is later


def lanes_of(text):
    return int(found[1]) if (found := re.search(r"sdiv <(\d+)", text)) else 0


@pytest.mark.parametrize(
    ("seconds", "lanes"),
    [(lambda lanes: 0.05 + lanes**6 / 8e8, 64), (lambda lanes: 1e6 if lanes >= 8 else 0.05, 8)],
    ids=["blow-up", "hang"],
)
def test_shapes_are_shrunk_only_where_a_long_stall_does_not_grow_with_them(seconds, lanes):
    result = simulate(bugs.Bug(DIVISION, bool, 2, lambda text: seconds(lanes_of(text)), limit=60))
    assert lanes_of(result.text) == lanes and result.after.operations == 2 and result.seconds < 90


def test_a_long_chain_that_is_slow_to_get_to_its_stall_is_traded_for_larger_shapes():
    links = "".join(f"  %v{i + 1} = sdiv <8 x i8> %v{i}, %v0\n" for i in range(1200))
    text = f"define <8 x i8> @f(<8 x i8> %v0) {{\n{links}  ret <8 x i8> %v1200\n}}\n"
    bug = bugs.Bug(text, bool, 2, lambda text: 0.05 + text.count("= sdiv") * lanes_of(text) ** 3 / 9000, limit=60)
    events = []
    simulate(bug, holds_its_pass=True, listener=events.append, max_calls=6)
    first = next(each for each in events if isinstance(each, Improved) and each.size.operations < 1200)
    assert first.size.operations < 100 and lanes_of(first.text) == 32
