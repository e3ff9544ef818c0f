"""Reduce the command: its passes, their options and nesting, and its flags."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import TypeVar

from reducer.input.job import Job
from reducer.oracle.candidate import Candidate
from reducer.oracle.halving import Halving
from reducer.predicates.case import Invocation
from reducer.search.state import Search
from reducer.toolchains import flags
from reducer.toolchains.command import Compiler
from reducer.toolchains.pass_lists import PassList
from reducer.toolchains.triton import Triton

T = TypeVar("T")


class Shortening(IntEnum):
    NOTHING = 0
    FLAGS_AT_LAST = 1  # the result still shows the bug under the command as it was given
    FLAGS = 2  # in turn with the IR
    PASSES = 3


class CommandSearch:
    def __init__(self, search: Search, job: Job) -> None:
        self._search, self._own = search, job.harness.invocation

    @property
    def _compiler(self) -> Compiler | None:
        return (self._search.current.invocation or self._own).compiler

    def _under(self, compiler: Compiler) -> Candidate | None:
        current, (old, good) = self._search.current, self._own
        assert old
        if len(str(compiler)) >= len(str(self._compiler)) or (
            good and not (good := flags.in_step(good, old, compiler))
        ):
            return None
        return current.with_invocation(Invocation(compiler, good))

    def _drop(self, by: str, items: Sequence[T], without: Callable[[list[T]], Compiler]) -> None:
        self._search.sift(by, Halving(items), lambda gone: self._under(without(gone)))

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
            self._search.first("drop-passes", ((True, self._under(each)) for each in plainer.flatter()))

    def flags(self) -> None:
        if compiler := self._compiler:
            optional = flags.optional(compiler, self._search.current.text)
            self._drop("drop-flags", optional, lambda gone: flags.dropping(compiler, gone))

    def shorten(self, how: Shortening) -> bool:
        """Whether anything went."""
        before = self._search.current
        if how is Shortening.PASSES:
            self.passes()
        self.flags()
        return self._search.current is not before
