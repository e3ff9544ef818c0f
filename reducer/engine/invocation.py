"""Reduce the command that goes with a module: its passes, options and flags."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum

from reducer.input.job import Job
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import sift
from reducer.oracle.oracle import DROP_FLAGS
from reducer.predicates.case import Invocation
from reducer.search.journal import step
from reducer.search.search import Search
from reducer.toolchains import flags
from reducer.toolchains.command import Compiler
from reducer.toolchains.pass_lists import PassList
from reducer.toolchains.triton import Triton


class Shortening(IntEnum):
    NOTHING = 0
    FLAGS_AT_LAST = 1  # the result still shows the bug under the command as it was given
    FLAGS = 2  # in turn with the IR
    PASSES = 3


@step
def shorten(search: Search, job: Job, how: Shortening) -> bool:
    """Tell whether anything of the command went."""
    before, command = search.current, _CommandSearch(search, job.harness.invocation)
    if how is Shortening.PASSES:
        command.passes()
    command.flags()
    return search.current is not before


class _CommandSearch:
    def __init__(self, search: Search, own: Invocation) -> None:
        self._search, self._own = search, own

    @property
    def _compiler(self) -> Compiler | None:
        return (self._search.current.invocation or self._own).compiler

    def _under(self, compiler: Compiler) -> Candidate | None:
        old, good, _ = self._own
        assert old
        if len(str(compiler)) >= len(str(self._compiler)):
            return None
        if good and not (good := flags.in_step(good, old, compiler)):
            return None
        current = self._search.current
        return current.with_invocation((current.invocation or self._own)._replace(compiler=compiler, good=good))

    def _drop[T](self, by: str, items: Sequence[T], without: Callable[[list[T]], Compiler]) -> None:
        sift(items, lambda gone: self._search.moves_to(by, lambda: self._under(without(gone))))

    def passes(self) -> None:
        if isinstance(triton := self._compiler, Triton) and len(names := (triton.only_pass or "").split(",")) > 1:
            self._drop(
                "drop-passes",
                names[:-1],
                lambda gone: replace(triton, only_pass=",".join(n for n in names if n not in gone)),
            )
        if not (listed := PassList.written_in(self._compiler)):
            return
        leaves = listed.leaves
        self._drop(
            "drop-passes",
            range(len(leaves) - ("run-pass" in listed.flag)),  # with none named, `llc` would run them all
            lambda gone: listed.command([leaf for i, leaf in enumerate(leaves) if i not in gone]),
        )
        if shorter := PassList.written_in(self._compiler):
            self._drop("drop-pass-options", shorter.options(), shorter.without_options)
        if plainer := PassList.written_in(self._compiler):
            self._search.first("drop-passes", plainer.flatter(), self._under)

    def flags(self) -> None:
        if compiler := self._compiler:
            optional = self._search.once(lambda: flags.optional(compiler, self._search.current.text))
            self._drop(DROP_FLAGS, optional, lambda gone: flags.dropping(compiler, gone))
