"""Search until the result can be relied on: it holds at the stated time limit, and each time that it is tested."""

from collections.abc import Callable
from math import ceil, log

from reducer.errors import ReduceError
from reducer.oracle.baseline import RUNS_TO_TRUST
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Bisection, galloping
from reducer.oracle.limit import HEADROOM, SLOWER
from reducer.oracle.oracle import Outcome, Question
from reducer.search.enlarge import Enlarging, last_to_hold, seconds_of
from reducer.search.journal import step
from reducer.search.parts import FEW
from reducer.search.search import UNLIKELY, Search
from reducer.search.spread import keep_opcodes_of
from reducer.search.state import Doubt

CONFIRM = "confirm"
_SAMPLE = 20  # runs, to measure how often a flaky predicate hits


def until_sure(search: Search, reduce: Callable[[Search], None]) -> None:
    enlarging = Enlarging(search)
    while True:
        reduce(search)
        if _confirm_or_enlarge(search, enlarging) and _can_be_relied_on(search):
            return


def _confirm_or_enlarge(search: Search, enlarging: Enlarging) -> bool:
    """Tell whether the best file now holds at the stated limit. If not, there is more to reduce."""
    enlarging.start_afresh()
    while not _outlasts(search, search.state.best, search.oracle.full_limit):
        if not enlarging.try_larger():
            fall_back(search, seconds_of(search, search.state.best))
            return False
        how = "more repeats" if enlarging.has_added_operations else "larger shapes"
        search.say(f"a guess did not reach the limit after all; going on with {how}")
        if not enlarging.has_added_operations and search.current.operations > FEW:
            return False  # with larger shapes, fewer operations may do
    return True


def _outlasts(search: Search, winner: Candidate, limit: float) -> bool:
    """The input is confirmed by a test of its own."""
    if not search.oracle.short or winner is search.state.winners[0].candidate:
        return True
    return search.believed(Question(winner, CONFIRM, 0.8, limit)) is Outcome.WON


@step
def fall_back(search: Search, seconds: float) -> None:
    """The newest winner has finished after so long. Raise the short limit past that, and go back to one that holds.

    Time falls in steps as a file shrinks, so the last step down can be found at a fraction of the stated limit.
    """
    oracle, best = search.oracle, search.state.best

    def raise_the_limit() -> float:
        assert oracle.short
        oracle.short.raise_floor(max(SLOWER * seconds, min(HEADROOM * oracle.short_limit(best), oracle.short.full)))
        return oracle.short_limit(best)

    limit = search.for_certain(raise_the_limit)
    search.step_back(max(0, len(search.state.winners) - 2))
    if not keep_opcodes_of(search, best, last_to_hold(search, oracle.full_limit)):
        step_back_to_outlast(search, limit)
    if oracle.limit:
        search.say(f"a guess finished in time after all; going on at {limit:.3g} s")


@step
def step_back_to_outlast(search: Search, limit: float) -> None:
    winners, last = search.state.winners, len(search.state.winners) - 1
    steps = Bisection(-1, last - last_to_hold(search, limit), galloping(-1))
    search.step_back(last - steps.run(lambda back: _outlasts(search, winners[last - back].candidate, limit)))


@step
def expect_misses(search: Search) -> None:
    """The input has failed a test, so from now on a "no" has to be repeated."""
    hits = _hits(search, search.state.winners[0].candidate)
    if not hits:
        search.for_certain(_refuse)
    missing = (_SAMPLE - hits + 2) / (_SAMPLE + 3)
    tries = min(_SAMPLE, max(2, ceil(log(UNLIKELY) / log(missing))))
    search.update(doubt=Doubt(tries=tries, rate=(hits, _SAMPLE)), lost=frozenset())


def _refuse() -> None:
    raise ReduceError(f"the predicate accepted the input once, and then not in {_SAMPLE} runs")


def _hits(search: Search, candidate: Candidate) -> int:
    return sum(search.shows(candidate, ("sample", run)) for run in range(_SAMPLE))


@step
def _can_be_relied_on(search: Search) -> bool:
    """If the result cannot, step back to a winner that can, and be stricter from there on."""
    winners, doubt = search.state.winners, search.state.doubt
    position = len(winners) - 1
    while position and not _is_reliable(search, winners[position].candidate, is_last=position == len(winners) - 1):
        if (
            not doubt.rate
            and not search.oracle.limit
            and not search.always_shows(winners[0].candidate, RUNS_TO_TRUST, "retest")
        ):
            expect_misses(search)
            search.say(f"the predicate is flaky; going on, with {search.state.doubt.tries} tries for each candidate")
            return False
        position -= 1
    if position == len(winners) - 1:
        return True
    search.step_back(position)
    step_back_to_outlast(search, search.oracle.full_limit)  # an earlier winner may be only a guess
    if doubt.rate or doubt.hits >= RUNS_TO_TRUST:
        search.say("smaller files showed the bug only at times; the result is the smallest that can be relied on")
        return True
    search.say("smaller files showed the bug only at times; going on, with each winner tested again")
    # It may have been the verifier that refused the result, so that is asked about each winner too.
    search.update(doubt=Doubt(hits=min(RUNS_TO_TRUST, 3 * doubt.hits)), is_lax=True)
    return False


def _is_reliable(search: Search, winner: Candidate, is_last: bool) -> bool:
    doubt, signature = search.state.doubt, search.setting.predicate.signature()
    if doubt.rate:
        hits = _hits(search, winner)
        if 3 * hits >= doubt.rate[0]:
            search.update(doubt=doubt._replace(rate=(hits, _SAMPLE)))
        return 3 * hits >= doubt.rate[0] and search.is_valid(winner)
    # A message of the compiler's, or a hang, seldom comes by chance. A bare signal may be memory that is corrupted.
    is_telling = bool(search.oracle.short or (signature and (signature.assertion or signature.diagnostic)))
    runs = 1 if is_telling and is_last and doubt.hits == 1 else RUNS_TO_TRUST
    if search.oracle.limit or search.setting.predicate.is_repeatable:  # a confirmation has taken long enough
        runs = 0
    return search.always_shows(winner, runs, "retest") and search.is_valid(winner)
