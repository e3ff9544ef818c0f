"""The real search on simulated workers: generated bugs, no sleeping, and the same outcome in every run."""

from contextlib import suppress
from random import Random

import pytest

from benchmarks import simulated_bugs as bugs
from benchmarks.simulator import simulate
from reducer import Improved, Notice, Unfinished, parse
from reducer.ir.format import Unrepairable
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Bisection, sift
from reducer.passes.contract import Ladder, Stage
from reducer.passes.selection import Selection
from reducer.rewrite import Style, rewrite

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
