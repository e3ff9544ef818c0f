"""One reduction from start to end: test the input, search until the result can be relied on, and explain it."""

from contextlib import suppress
from functools import partial

from reducer.engine import start as starting
from reducer.engine.cut_loose import CutLoose
from reducer.engine.interpreters import interpreter_for
from reducer.engine.invocation import Shortening, shorten
from reducer.engine.kind import may_run_program, same_kind
from reducer.errors import AcceptsAnything, ParseError, Unfinished
from reducer.events import Listener, Notice, Reason, Started
from reducer.formats import PLAIN, parse
from reducer.input.job import Job
from reducer.oracle.baseline import Baseline
from reducer.oracle.budget import Stop
from reducer.oracle.candidate import Candidate
from reducer.oracle.oracle import Oracle, Question
from reducer.output.files import Output
from reducer.output.publisher import Publisher
from reducer.output.result import Interrupted, Result
from reducer.passes.selection import Selection
from reducer.predicates.harness import Harness
from reducer.rewrite import Style
from reducer.search import confirm
from reducer.search.background import Background, OtherBug, WrongGuess
from reducer.search.enlarge import is_enlarged
from reducer.search.inputs import reduce_inputs
from reducer.search.needs import find_needs
from reducer.search.outline import narrow_outline
from reducer.search.parts import EFFORT
from reducer.search.runner import Runner
from reducer.search.search import Search
from reducer.search.state import Setting, State
from reducer.search.strategy import reduce_fully
from reducer.search.turns import reduce_other_modules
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
        self._background = Background(oracle, self._baseline)
        self._runner: Runner | None = None
        self._is_searching = self._is_stopping = False
        self.predicate = self._baseline.predicate  # with what it has learned

    @property
    def winners(self) -> list[Candidate]:
        """Give the input, and then each smaller file that has won."""
        return [win.candidate for win in self._runner.state.winners] if self._runner else []

    def _say(self, message: str) -> None:
        self.listener(Notice(message))

    def run(self, explain: bool) -> Result:
        reason: Reason = "finished"
        try:
            self._baseline.learn()
            if self._baseline.predicate.cut_loose:
                raise CutLoose(*self._baseline.predicate.cut_loose, self._start.size)
            try:
                self._look_for_the_bug(explain)
            except OtherBug:
                self._runner = None
                self.oracle.forget()
                self._publisher.withdraw()
                self._baseline.insist()
                self._baseline.start_over()
                self._look_for_the_bug(explain)
        except Stop as stop:
            reason = stop.reason
        except KeyboardInterrupt:
            if self.predicate.inputs:
                self.predicate = self.job.harness.predicate  # what it has learned is about the input's own values
            raise Interrupted(self._result("interrupted")) from None
        finally:
            self._publisher.release()
        if not (result := self._result(reason)):
            raise Unfinished(reason)
        return result

    def _result(self, reason: Reason) -> Result | None:
        if not self._runner or (self._output and not self._publisher.files):
            return None  # it has not got as far as a saved result, which may be far smaller than the input
        state = self._runner.state
        if not (best := self._background.confirmed(state)):
            return None
        return self._publisher.result(best, state, self.job, self.predicate, reason)

    def _observe(self, state: State) -> list[Question]:
        self._publisher.show(state, self._background.confirmed(state))
        return [] if self._is_stopping else self._background.tend(state, rechecks=self._is_searching)

    def _setting(self) -> Setting:
        job, verdict = self.job, self._baseline.verdict
        verifiers = job.harness.verifiers
        return Setting(
            self.oracle,
            self.passes,
            self.predicate,
            verifiers,
            [] if job.source.assembler else discovery.printers(verifiers),
            same_kind(job, self.predicate, self._start),
            interpreter_for(job, self.oracle),
            not self.predicate.inputs and may_run_program(job, verdict.commands),
            verdict.printed,
        )

    def _look_for_the_bug(self, explain: bool) -> None:
        """It is the one that the predicate has learned."""
        oracle, baseline, publisher = self.oracle, self._baseline, self._publisher
        self.predicate = baseline.predicate
        oracle.pool.share(self.job.harness.fitted(self.predicate, baseline.verdict, oracle.width))
        if self.predicate.inputs:
            self._start.invocation = self.job.harness.invocation._replace(inputs=self.predicate.inputs)
        oracle.remember(self._start, baseline.verdict)
        # A broken file does not fail in the words of a crash, so such a predicate is its own verifier.
        signature = self.predicate.signature()
        state = State.at(self._start)._replace(is_lax=False if signature and signature.is_crash else None)
        self._runner = runner = Runner(self._setting(), state, self._observe)
        self.listener(Started(self._start.size, str(self.predicate)))
        try:
            self._begin(runner)
            self._reduce(runner)
        except AcceptsAnything:
            self._confirm_the_input()  # it may accept anything only at the short limit
            raise
        except Stop:
            self._confirm_what_there_is(runner)
            raise
        self._is_stopping = True
        self._background.close()
        oracle.budget.reserve = 0
        if runner.state.best is self._start or is_enlarged(runner.state):
            self._confirm_the_input()
        publisher.has_skipped_edits = bool(runner.setting.errors)
        publisher.save(runner.state.best)
        publisher.drop_unconfirmed()
        self._describe_the_result(runner.state.best)
        if explain:
            publisher.needs = []
            publisher.needs = runner.run(find_needs)
        self._give_warnings(runner)

    def _confirm_the_input(self) -> None:
        if not self._baseline.confirm():
            raise OtherBug

    def _confirm_what_there_is(self, runner: Runner) -> None:
        """The budget has kept enough in hand for one confirmation. What stays unconfirmed is there for the next run."""
        oracle, self._is_stopping = self.oracle, True
        oracle.budget.reserve, oracle.width = 0, 1
        with suppress(Stop):
            runner.run(partial(confirm.step_back_to_outlast, limit=oracle.full_limit))
        if not self._background.confirmed(runner.state):
            with suppress(Stop):
                self._baseline.confirm()
        if best := self._background.confirmed(runner.state):
            self._publisher.save(best)
            if self.predicate.inputs:  # or the summary would give the input's values for the result's
                oracle.budget.lift()
                self._describe_the_result(best)

    def _begin(self, runner: Runner) -> None:
        if self._baseline.has_missed:
            runner.run(confirm.expect_misses)
        if self._shortening >= Shortening.FLAGS:  # first, as each test of the IR then costs less
            runner.run(partial(shorten, job=self.job, how=self._shortening))
        if self._output:
            starting.resume(self.job, runner, self._output, self._publisher)
        if runner.state.current is self._start:
            runner.run(partial(starting.pick_part, job=self.job))
        if self._outline and runner.state.current.text is self._start.text:
            runner.run(partial(narrow_outline, outline=self._outline))
        try:
            runner.state.current.read()  # an outline may have put that off
        except ParseError:
            self._start_over(runner, starting.read(self.job.source, self._say))
        starting.learn_types(self.job, self.oracle, runner.state.current)

    def _reduce(self, runner: Runner) -> None:
        self._search_until_sure(runner)
        if runner.setting.errors and runner.state.best is self._start:
            self._say("no edit could be made to the file as IR, so it is cut by brackets, lines and tokens")
            self._start_over(runner, Candidate(parse(self._start.text, PLAIN), self._start.text))
            self._search_until_sure(runner)

    def _start_over(self, runner: Runner, start: Candidate) -> None:
        """Go on with the input read in another way."""
        self._start = start
        self._publisher.start_over(start)
        runner.run(lambda search: search.update(current=start, winners=State.at(start).winners))

    def _search_until_sure(self, runner: Runner) -> None:
        wrong_after: float | None = None

        def search_on(search: Search) -> None:
            if wrong_after is not None:
                # The search was broken off, perhaps in the middle of a step that had a style of its own.
                search.update(respelling=None, is_sweeping=False, is_probed=False, style=Style(), alike_units=0)
                confirm.fall_back(search, wrong_after)
            confirm.until_sure(search, self._reduce_everything)
            if self._shortening is Shortening.FLAGS_AT_LAST:
                confirm.until_sure(search, self._shorten_at_last)

        self._is_searching = True
        while True:
            try:
                return runner.run(search_on)
            except WrongGuess as wrong:
                wrong_after = wrong.seconds

    def _reduce_everything(self, search: Search) -> None:
        """The module, the inputs and the command may each let the others shrink further."""
        reduce_inputs(search)  # first, as each test then costs less
        reduce_fully(search, narrows=not search.state.is_probed or search.current.operations > EFFORT)
        reduce_other_modules(search)
        while self._shortening >= Shortening.FLAGS and shorten(search, self.job, self._shortening):
            reduce_fully(search, narrows=False)

    def _shorten_at_last(self, search: Search) -> None:
        """The module has been confirmed under the user's own command, and stays as it is."""
        is_minimal = search.state.is_minimal
        shorten(search, self.job, self._shortening)
        search.update(is_minimal=is_minimal)

    def _describe_the_result(self, best: Candidate) -> None:
        """Some predicates choose their own inputs, and have others for the result than for the input."""
        if self.predicate.describes_each_file and best is not self._start:
            limit = self.oracle.limit
            ticket = self.oracle.call("describe", limit, Harness.learn, best.text, best.tested, limit, best.invocation)
            learned, verdict = self.oracle.wait(ticket).result()
            self.predicate = learned if verdict.interesting else self.predicate

    def _give_warnings(self, runner: Runner) -> None:
        state, start, best = runner.state, self._start, runner.state.best
        if state.is_lax and state.verifiers == () and start.format.structured:
            self._say("the predicate accepts broken files, and no verifier takes the input: see --verify")
        guard = state.guard and (state.guard.after(best) or state.guard)
        if guard and guard.behaviour.unknown:
            self._say(f"the result cannot be shown to be defined: {guard.behaviour.unknown}")
        for name, error in runner.setting.errors.items():
            self._say(f"{name} raised {error!r}, and that edit was skipped; --log has the traceback")
        is_stuck = best is start or best.operations > max(_ALREADY_SMALL, _LITTLE_GONE * start.operations)
        if is_stuck and self.passes.is_whole:
            self._say(f"{'nothing' if best is start else 'little'} could go. {self.oracle.why_rejected()}")
