"""One reduction from start to end: test the input, search until the result can be relied on, and explain it."""

from contextlib import suppress

from reducer.engine import start as starting
from reducer.engine.interpreters import interpreter_for
from reducer.engine.invocation import CommandSearch, Shortening
from reducer.errors import AcceptsAnything, ParseError, Unfinished
from reducer.events import Listener, Notice, Reason, Started
from reducer.formats import PLAIN, parse
from reducer.input.job import Job
from reducer.oracle.baseline import Baseline
from reducer.oracle.budget import Stop
from reducer.oracle.candidate import Candidate
from reducer.oracle.flakiness import Flakiness
from reducer.oracle.history import History
from reducer.oracle.oracle import Oracle
from reducer.oracle.scheduler import Scheduler
from reducer.oracle.validity import Validity
from reducer.output.files import Output
from reducer.output.publisher import Publisher
from reducer.output.result import Interrupted, Result
from reducer.passes.selection import Selection
from reducer.predicates.harness import Harness
from reducer.search.aim import Aim
from reducer.search.explicit import Printers
from reducer.search.guard import Guard
from reducer.search.needs import find_needs
from reducer.search.outline import narrow_outline
from reducer.search.probe import Clues
from reducer.search.state import Search
from reducer.search.strategy import reduce_fully
from reducer.toolchains import discovery

_LITTLE_GONE = 0.8  # of the input's operations left, beyond which the user is told why
_ALREADY_SMALL = 20  # operations


class Reduction:
    def __init__(
        self,
        job: Job,
        oracle: Oracle,
        passes: Selection,
        output: Output | None,
        listener: Listener,
        shortening: Shortening,
    ) -> None:
        self._shortening = shortening
        self.job, self.oracle, self.passes = job, oracle, passes
        self._output, self.listener = output, listener
        self._baseline = Baseline(oracle, job)
        self._start, self._outline = starting.read_outline(job.source, self._say)  # while the worker is busy
        starting.warm_up(self._start, self._outline)
        self._publisher = Publisher(oracle, self._start, self._outline, listener)
        self._history: History | None = None
        self.predicate = self._baseline.predicate  # with what it has learned

    def _say(self, message: str) -> None:
        self.listener(Notice(message))

    def run(self, explain: bool) -> Result:
        baseline, publisher = self._baseline, self._publisher
        reason: Reason = "finished"
        try:
            baseline.learn()
            baseline.confirm_beside_the_search()
            if not self._look_for_the_bug(explain):
                self.oracle.verdicts.clear()
                publisher.withdraw()
                baseline.insist()
                self._look_for_the_bug(explain)
        except Stop as stop:
            reason = stop.reason
        except KeyboardInterrupt:
            raise Interrupted(self._result("interrupted")) from None
        finally:
            publisher.release()
        if not (result := self._result(reason)):
            raise Unfinished(reason)
        return result

    def _result(self, reason: Reason) -> Result | None:
        if self._output and not self._publisher.files:
            return None  # it has not got as far as a saved result, which may be far smaller than the input
        best = self._history.result if self._history else None
        return self._publisher.result(best, self.job, self.predicate, reason) if best else None

    def _look_for_the_bug(self, explain: bool) -> bool:
        """The one that the predicate has learned. False if the input turns out to show another."""
        job, oracle, baseline, publisher = self.job, self.oracle, self._baseline, self._publisher
        self.predicate = baseline.predicate
        oracle.pool.share(job.harness.fitted(self.predicate, baseline.verdict, oracle.width))
        oracle.verdicts[self._start.digest] = baseline.verdict
        self._history = history = History(oracle, baseline, self._start, publisher.announce)
        validity = Validity(oracle, self._start, job.harness.verifiers)
        guard = Guard(interpreter_for(job, oracle))
        flakiness = Flakiness(history, validity)
        search = Search(Scheduler(history, validity, flakiness, guard), self.passes, guard, self._say)
        self.listener(Started(self._start.size, str(self.predicate)))
        if baseline.missed:
            flakiness.expect_misses()
        try:
            if self._shortening >= Shortening.FLAGS:  # first, as each test of the IR then costs less
                CommandSearch(search, job).shorten(self._shortening)
            if self._output:
                starting.resume(job, search, self._output, publisher)
            self._reduce(search, flakiness)
        except AcceptsAnything:
            history.settle_input()  # it may do so only at the short limit
            if not history.refuted:
                raise
        except Stop:
            with suppress(Stop):  # the budget has kept enough for this
                history.confirm_what_there_is()
            if history.result and not publisher.has_saved(history.result):
                history.announce(history.confirmed)
            raise
        if not history.confirmed:
            history.settle_input()
        if history.refuted:
            return False
        if not publisher.has_saved(history.best):
            history.announce()
        publisher.finish(flakiness.rate)
        search.current = history.best
        self._describe_the_result(search)
        if explain:
            publisher.needs = []
            publisher.needs = find_needs(search)
        self._give_warnings(search, flakiness)
        return True

    def _reduce(self, search: Search, flakiness: Flakiness) -> None:
        job, start = self.job, self._start
        printers = [Printers(*pair) for pair in discovery.printers(job.harness.verifiers) if not job.source.assembler]
        if search.current is start:
            starting.pick_part(job, search)
        clues = Clues(self._baseline.verdict.printed, self.predicate.runs_program)
        if self._outline and search.current.text is start.text:
            with self.oracle.budget.reserving(self.oracle.confirmation_seconds):
                narrow_outline(search, self._outline, clues)
        try:
            search.current.read()  # an outline may have put that off
        except ParseError:
            self._start_over(search, starting.read(job.source, self._say))
        starting.learn_types(job, search)
        self._search_until_sure(search, flakiness, clues, printers)
        if search.errors and search.history.best is start:
            self._say("no edit could be made to the file as IR, so it is cut by brackets, lines and tokens")
            self._start_over(search, Candidate(parse(start.text, PLAIN), start.text))
            self._search_until_sure(search, flakiness, clues, printers)

    def _start_over(self, search: Search, start: Candidate) -> None:
        """With the input read in another way."""
        self._start = search.current = start
        self._publisher.start_over(start)
        search.history.start_over(start)

    def _search_until_sure(self, search: Search, flakiness: Flakiness, clues: Clues, printers: list[Printers]) -> None:
        oracle, history = self.oracle, search.history
        command, aim = CommandSearch(search, self.job), Aim(search)
        while True:
            with oracle.budget.reserving(oracle.confirmation_seconds):
                reduce_fully(search, clues, printers)
                if self._shortening is Shortening.FLAGS_AT_LAST:
                    command.shorten(self._shortening)
                elif self._shortening is not Shortening.NOTHING:
                    while command.shorten(self._shortening):  # each may let the other shrink further
                        reduce_fully(search, clues, printers)
            if not history.outdated and self._aims_again(history, flakiness, aim):
                search.current = history.best
                continue
            if history.refuted:
                return
            if history.cut_back:
                if oracle.limit:
                    self._say(f"a guess finished in time after all; going on at {oracle.short_limit:.3g} s")
                history.cut_back = False
                history.announce()
                history.checkpoint()
            elif oracle.limit or flakiness.retest():
                return
            else:
                self._say(flakiness.plan)
                search.scheduler.doubt_past_winners()
            search.current = history.best

    def _aims_again(self, history: History, flakiness: Flakiness, aim: Aim) -> bool:
        """Confirm the newest winner. Should it not hold, have a larger one take its place, or else fall back."""
        history.start_confirming()
        flakiness.start_beside_the_confirmation()
        if not (missed := history.test_the_newest()) or history.refuted:
            return False
        with self.oracle.budget.reserving(self.oracle.confirmation_seconds):
            if has_aimed := aim.enlarges(missed.cpu):
                self._say(f"a guess finished after {missed.cpu:.3g} s; going on with larger shapes")
        if not has_aimed:
            history.fall_back(missed)
        return has_aimed

    def _describe_the_result(self, search: Search) -> None:
        """Some predicates choose their own inputs, and have others for the result than for the input."""
        if self.predicate.describes_each_file and search.current is not self._start:
            best, oracle = search.current, self.oracle
            ticket = oracle.call("describe", None, Harness.learn, best.text, best.tested, None, best.invocation)
            learned, verdict = oracle.wait(ticket).result()
            self.predicate = learned if verdict.interesting else self.predicate

    def _give_warnings(self, search: Search, flakiness: Flakiness) -> None:
        validity, start, best = search.scheduler.validity, self._start, search.history.best
        if flakiness.stepped_back:
            self._say("smaller files showed the bug only at times; the result is the smallest that can be relied on")
        if validity.lax and not validity.verifiers and start.format.structured:
            self._say("the predicate accepts broken files, and no verifier takes the input: see --verify")
        if search.guard.last and search.guard.last.undefined:
            self._say(f"the result, like the input, has undefined behaviour: {search.guard.last.undefined}")
        elif search.guard.last and search.guard.last.unknown:
            self._say(f"the result cannot be shown to be defined: {search.guard.last.unknown}")
        for name, error in search.errors.items():
            self._say(f"{name} raised {error!r}, and that edit was skipped; --log has the traceback")
        is_stuck = best is start or best.operations > max(_ALREADY_SMALL, _LITTLE_GONE * start.operations)
        if is_stuck and self.passes.is_whole:
            self._say(f"{'nothing' if best is start else 'little'} could go. {self.oracle.why_rejected()}")
