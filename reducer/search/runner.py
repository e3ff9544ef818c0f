"""Run the search, and have spare workers test what it is likeliest to ask next.

The search's future is a tree, with a question at each node and a branch for each answer. Only true answers lead from
the root, so the number of workers changes how long a search takes, and never where it ends.
"""

import heapq
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from typing import Any

from reducer.execution.pool import WAIT
from reducer.oracle.oracle import Outcome, Question
from reducer.search.journal import Entry, Pause
from reducer.search.search import Search
from reducer.search.state import Setting, State

_QUESTIONS_PER_WORKER = (
    4  # many branches ask the same ones, so there may be no new one for a worker however far it looks
)


@dataclass
class _Node:
    state: State
    journal: list[Entry]
    pause: Pause | None  # None once the search has ended
    value: Any = None  # that it ended with
    branches: dict[Outcome, _Node] = field(default_factory=dict)

    @property
    def question(self) -> Question | None:
        return self.pause.question if self.pause else None


class Runner:
    """It owns the state. Everything else only proposes one."""

    def __init__(self, setting: Setting, state: State, observe: Callable[[State], list[Question]]) -> None:
        """`observe` sees the state several times a second, and gives the tests that it has started by itself."""
        self.setting, self.state, self._observe = setting, state, observe
        self._oracle, predicate = setting.oracle, setting.predicate
        # A script is not ended in mid-run, unless it is known to wait out a hang.
        self._may_cancel = bool(self._oracle.short) or (predicate.is_stateless and not predicate.is_script)
        self._seconds_to_build = 0.0

    def run[T](self, search: Callable[[Search], T]) -> T:
        self._search, self._start = search, self.state
        root = self._replay([], is_certain=True)
        while True:
            self.state = root.state
            beside = self._observe(root.state)
            if not root.pause:
                break
            if not (question := root.question):
                root = self._replay(root.journal, is_certain=True)
            elif verdict := self._oracle.known(question):
                if self._oracle.short and not question.limit:  # a loser on a branch not taken must not move the limit
                    self._oracle.short.learn(verdict, len(question.candidate.text))
                root = self._branch(root, Outcome.of(verdict), is_certain=True)
            else:
                self._keep_workers_busy(root, question, beside)
        if not self._may_cancel:
            self._oracle.finish_tests()
        value: T = root.value
        return value

    def _replay(self, journal: list[Entry], is_certain: bool) -> _Node:
        search, started = Search(self.setting, self._start, list(journal), is_certain), self._oracle.budget.elapsed
        try:
            value = self._search(search)
        except Pause as pause:
            self._seconds_to_build = self._oracle.budget.elapsed - started
            return _Node(search.state, search.journal, pause.with_traceback(None))
        return _Node(search.state, [], None, value)

    def _branch(self, node: _Node, outcome: Outcome, is_certain: bool = False) -> _Node:
        assert node.pause
        if outcome not in node.branches:
            answer = Entry(node.pause.depth, node.state, outcome)
            node.branches[outcome] = self._replay([*node.journal, answer], is_certain)
        return node.branches[outcome]

    def _keep_workers_busy(self, root: _Node, awaited: Question, beside: list[Question]) -> None:
        oracle = self._oracle
        oracle.budget.reserve = oracle.short.full if oracle.short and awaited.limit != oracle.full_limit else 0
        if self._may_cancel:
            oracle.cancel_all_but([*beside, *self._questions_below(root)])
        if not oracle.ticket_for(awaited):
            oracle.start(awaited)
        if oracle.width > 2 and oracle.expects_a_verdict_soon():  # which would make most guesses of now needless
            oracle.collect(oracle.ticket_for(awaited), seconds=min(WAIT, oracle.last_seconds / 10))
            return
        # The last question that this gives finds no worker. It has been built, though, and is ready for the next.
        for question in islice(self._likeliest(root), _QUESTIONS_PER_WORKER * oracle.width):
            if not oracle.ticket_for(question):
                if not oracle.has_idle_worker or not oracle.budget.allows(oracle.calls + 1):
                    break
                oracle.start(question)
                oracle.collect(None, seconds=0)
                if oracle.known(awaited):
                    return
        oracle.collect(oracle.ticket_for(awaited))

    def _odds(self, question: Question) -> dict[Outcome, float]:
        if verdict := self._oracle.known(question):
            return {Outcome.of(verdict): 1}
        return {Outcome.WON: question.chance, Outcome.LOST: 1 - question.chance}

    def _likeliest(self, root: _Node) -> Iterator[Question]:
        """Give the open questions, in order of the chance that the search comes to them."""
        order, node, chance = count(), root, 1.0
        frontier: list[tuple[float, int, _Node, Outcome]] = []
        while True:
            if question := node.question:
                if not self._oracle.known(question):
                    yield question
                for outcome, odds in self._odds(question).items():
                    heapq.heappush(frontier, (-chance * odds, next(order), node, outcome))
            if not frontier:
                return
            negated, _, parent, outcome = heapq.heappop(frontier)
            chance = -negated
            # One process builds all candidates, so one that is built in vain holds up the true one.
            is_worth_building = chance * self._oracle.usual_seconds >= (1 - chance) * self._seconds_to_build
            if outcome not in parent.branches and not is_worth_building:
                return
            node = self._branch(parent, outcome)

    def _questions_below(self, root: _Node) -> Iterator[Question]:
        nodes = [root]
        for node in nodes:
            if question := node.question:
                yield question
                nodes += [node.branches[outcome] for outcome in self._odds(question) if outcome in node.branches]
