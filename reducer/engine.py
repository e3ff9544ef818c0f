"""One reduction from start to end: test the input, search until the result can be relied on, and explain it."""

from contextlib import suppress

from reducer import head_start
from reducer.errors import Unfinished
from reducer.events import Listener, Notice, Progress, Started
from reducer.formats import PLAIN, parse
from reducer.job import Job
from reducer.output import Output
from reducer.passes.selection import Selection
from reducer.publisher import Publisher, size_of
from reducer.result import Interrupted, Reason, Result
from reducer.search.budget import Stop
from reducer.search.candidate import Candidate
from reducer.search.needs import find_needs
from reducer.search.opening import Opening, Relearned
from reducer.search.oracle import Oracle
from reducer.search.record import Record, Retreat
from reducer.search.state import Search
from reducer.search.steadiness import Steadiness
from reducer.search.strategy import reduce_fully
from reducer.search.validity import Validity


class Engine:
    def __init__(self, job: Job, oracle: Oracle, passes: Selection, output: Output | None, listener: Listener) -> None:
        self.job, self.oracle, self.passes, self.output, self.listener = job, oracle, passes, output, listener
        self.opening = Opening(oracle, job)
        self.start = head_start.read(job.source, self.say)  # while the worker is busy
        self.publisher = Publisher(oracle, self.start, listener)

    def say(self, message: str) -> None:
        self.listener(Notice(message))

    def run(self, explain: bool) -> Result:
        publisher, opening = self.publisher, self.opening
        reason: Reason = "finished"
        try:
            opening.learn()
            opening.confirm_beside_the_search()
            try:
                _Attempt(self).run(explain)
            except Relearned:
                self._discard()
                opening.insist()
                _Attempt(self).run(explain)
        except Stop as stop:
            reason = stop.reason
        except KeyboardInterrupt:
            raise Interrupted(publisher.result(self.job, opening.predicate, "interrupted")) from None
        finally:
            if publisher.slot:
                publisher.slot.release()
        if not (result := publisher.result(self.job, opening.predicate, reason)):
            raise Unfinished(reason)
        return result

    def _discard(self) -> None:
        self.oracle.verdicts.clear()
        self.publisher.best = None
        if slot := self.publisher.slot:
            slot.drop_unconfirmed()
            slot.release()


class _Attempt:
    """A search for the bug that the predicate has learned."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.say = engine, engine.say
        oracle, opening = engine.oracle, engine.opening
        self.oracle, self.opening, self.publisher = oracle, opening, engine.publisher
        oracle.pool.share(engine.job.bench.fitted(opening.predicate, opening.verdict, oracle.jobs))
        oracle.verdicts[engine.start.digest] = opening.verdict
        self.publisher.best = None if opening.pending else engine.start
        self.record = Record(oracle, engine.start, self.publisher.announce)
        self.search = Search(oracle, engine.start, engine.passes, self.record.add)
        self.validity = Validity(oracle, engine.start, len(engine.job.bench.verifiers))
        self.steadiness = Steadiness(self.record, self.validity)
        oracle.before_round, oracle.admits, oracle.pool.on_wait = self.record.recheck, self._admits, self._on_wait

    def run(self, explain: bool) -> None:
        engine, search, publisher = self.engine, self.search, self.publisher
        engine.listener(Started(size_of(engine.start), str(self.opening.predicate)))
        if self.opening.missed:
            self.steadiness.expect_misses()
        if engine.output:
            head_start.resume(engine.job, search, engine.output, publisher, self.say)
        try:
            self._reduce()
        except Stop:
            with suppress(Stop, Retreat, Relearned):  # the budget has kept enough for this
                self.record.settle()
            if publisher.best is engine.start:
                publisher.announce(engine.start, True)
            raise
        if not self.record.confirmed:
            self.opening.settle()
            publisher.announce(engine.start, True)
        if publisher.slot:
            publisher.slot.drop_unconfirmed()
        publisher.rate = self.steadiness.rate
        if explain:
            search.current, publisher.needs = self.record.line[-1], []
            publisher.needs = find_needs(search, self.validity)
        self._give_warnings()

    def _reduce(self) -> None:
        job, search, start = self.engine.job, self.search, self.engine.start
        if search.current is start:
            head_start.pick_part(job, search)
        head_start.learn_types(job, search)
        self._search_until_sure()
        if search.mishaps and search.best is start:
            self.say("no edit could be made to the file as IR, so it is cut by brackets, lines and tokens")
            search.current = search.best = Candidate(parse(start.text, PLAIN), start.text)
            self._search_until_sure()

    def _search_until_sure(self) -> None:
        oracle, opening, search, record = self.oracle, self.opening, self.search, self.record

        def checkpoint() -> None:
            record.checkpoint(busy_cores=1 if opening.pending else 0)

        while True:
            try:
                with oracle.budget.reserving(oracle.limit):
                    reduce_fully(search, opening.verdict.hint, opening.predicate.runs_program, checkpoint)
                record.settle()
                if oracle.limit or self.steadiness.retest():
                    return
                self.say(f"the predicate is flaky; going on, with {oracle.tries} tries for each candidate")
            except Retreat:
                self.say(f"a guess finished in time after all; going on at {oracle.short_limit:.3g} s")
                search.current = search.best = record.line[-1]
                self.publisher.announce(search.best, len(record.line) - 1 == record.confirmed > 0)

    def _admits(self, winner: Candidate) -> bool:
        guard = self.search.guard
        return (not guard or guard.admits(winner.module)) and self.validity.admits(winner)

    def _on_wait(self) -> None:
        self.engine.listener(Progress(self.oracle.calls, self.oracle.activity))
        self.record.poll()
        if self.opening.pending and self.opening.pending.done:
            self.opening.settle()
            self.publisher.best = self.publisher.best or self.engine.start
        self.oracle.budget.check()

    def _give_warnings(self) -> None:
        if self.steadiness.stepped_back:
            self.say("smaller files showed the bug only at times; the result is the smallest that can be relied on")
        if self.validity.lax and not self.validity.verifiers and self.engine.start.module.format.structured:
            self.say("the predicate accepts broken files, and no verifier takes the input: see --verify")
        if self.search.guard and (found := self.search.guard.inherited):
            self.say(f"the result, like the input, has undefined behaviour: {found}")
        for name, error in self.search.mishaps.items():
            self.say(f"{name} raised {error!r}, and that edit was skipped; --log has the traceback")
