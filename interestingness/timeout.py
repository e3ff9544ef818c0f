"""`timeout:SECONDS[,in=PLACE][,at=PASS]`: the compiler is still at work in one place after so much CPU time."""

from copy import copy
from typing import Self

from interestingness.quantities import seconds as parse_seconds
from reducer import Case, Command, NotInteresting, Predicate, Run, Sampling, Triton

_TO_DESCRIBE = 3  # samples, where the compiler names its pass by itself
_LONGEST = 4  # limits, within which a run has to get to its pass
_TO_IMPORT_TRITON = 1  # second
_LEAST_TO_LEARN = 4  # seconds; a compiler takes a while to get through its first passes on any large file


class Timeout(Predicate):
    is_stateless = True
    cost_unit = "seconds"

    limit: float

    def __init__(self, seconds: float | str, in_: str | None = None, at: str = "") -> None:
        self.limit = parse_seconds(str(seconds))
        self.names = [in_] if in_ else []  # that the place goes by
        self.at = at  # the pass on the stack, for a compiler that names only its stage
        self._stated = self.names, at
        self._settled_after = 0.0  # seconds, in the input's run
        self._start_up = 0  # seconds, that a test of irreduce's does not count but a script by itself does

    @property
    def _until(self) -> str | None:
        return self.names[0] if self.names else None

    def _run(self, case: Case, sampling: Sampling | None = None, seconds: float | None = None) -> Run:
        is_a_guess = (case.limit or 0) < self.limit
        if self.at:
            longest = self._settled_after if is_a_guess and self._settled_after else _LONGEST * self.limit
            sampling = Sampling(longest=longest, wanted=self.at, only_the_pass=is_a_guess)
        elif not is_a_guess:  # which is seldom, and gives a result its hot frames
            sampling = sampling or Sampling(_TO_DESCRIBE)
        return case.run(seconds=seconds, locate=True, until=self._until, sampling=sampling)

    def _is_slow(self, run: Run) -> bool:
        """A run can pass the limit and still finish, on its way to a pass, or beside a predicate with a longer one."""
        return run.timed_out or (run.ok and run.seconds >= self.limit)

    def _has_just_left_its_pass(self, case: Case, run: Run) -> bool:
        """A run that ends soon after the limit may be past its slow pass by then, so it is looked at halfway."""
        if run.settled_in or self.at or (case.limit or 0) < self.limit:
            return False
        halfway = case.run(seconds=self.limit / 2, locate=True)
        return any(map(halfway.was_in, self.names)) and case.run(seconds=2 * self.limit).ok

    def _is_elsewhere(self, case: Case, run: Run) -> bool:
        is_in_place = not self.names or any(map(run.was_in, self.names))
        return run.timed_out and not is_in_place and not self._has_just_left_its_pass(case, run)

    def learn(self, case: Case) -> Self:
        """A place from a shorter run has to hold again, since the input may only have passed through it."""
        learned, has_stages = copy(self), isinstance(case.compiler, Triton)
        learned.names, learned.at = names, at = self._stated
        learned._settled_after, learned._start_up = 0, _TO_IMPORT_TRITON if has_stages else 0
        longer = min(self.limit, _LEAST_TO_LEARN)
        if has_stages and case.limit:
            case.limit = max(case.limit, longer)
        run = learned._run(case, Sampling(longest=_LONGEST * self.limit) if has_stages else Sampling(_TO_DESCRIBE))
        if run.is_spread and case.limit and case.limit < longer:  # it may be on its way to the pass that stalls
            case.limit = longer
            run = learned._run(case, Sampling(_TO_DESCRIBE))
        if not self._is_slow(run):
            raise NotInteresting(f"the compiler {run}, within the limit of {self.limit:g} s")
        if run.seconds >= self.limit:  # on its way to a pass, so the input needs no second test
            case.limit = max(case.limit or 0, self.limit)
        learned.stalls_in, learned._settled_after = run.settled_in, run.seconds
        if has_stages and not at:
            learned.at = run.settled_in
        learned.holds_its_pass = bool(learned.at)
        if not names and self.names and not self._is_elsewhere(case, run):
            learned.names = self.names
        elif not names:
            # Where many passes share the time, the one that runs at the limit is there by chance.
            learned.names = [] if run.is_spread and not has_stages else list(run.place[:1])
        elif not run.was_in(names[0]) and isinstance(case.compiler, Command):
            # A stack dump has a pass's title, which may be nothing like its flag.
            learned.names = [*names, *case.run(case.compiler.announcing(names[0])).place]
        return learned

    def __call__(self, case: Case) -> bool:
        run = self._run(case)
        if self.names and run.ok and self.limit <= run.seconds and self.limit < (case.limit or 0):
            run = self._run(case, seconds=self.limit)  # one that has finished does not say where it was at the limit
        if self._is_elsewhere(case, run):
            case.note = (
                f"the time goes to {run.place[0] if run.place else 'no pass that can be named'}, not {self.names[0]}"
            )
            return False
        if self._is_slow(run) and self.at and run.settled_in != self.at:
            case.note = f"the time goes to {run.settled_in or 'no one pass'}, not {self.at}"
            return False
        return self._is_slow(run)

    def doubt(self, case: Case, shows: bool) -> str:
        if not shows and self.at and (run := self._run(case)).timed_out:
            return case.note if run.stacks else "the compiler's stack cannot be read, which at= needs: install elfutils"
        return super().doubt(case, shows)

    def cost(self, case: Case) -> float | None:
        run = case.run(until=self._until)
        return None if run.stopped else run.seconds * run.ok

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        """A result may only just outlast the limit, and a maintainer's machine may be faster, so this allows half."""
        seconds = self.limit / 2 + self._start_up
        return [" | ".join(f"timeout -s KILL {seconds:g} {tool}" for tool in compiler.split(" | ")) + " > /dev/null"]

    def specs(self) -> list[str]:
        return [
            f"timeout:{self.limit:g}"
            + "".join(f",in={name}" for name in self.names[:1])
            + f",at={self.at}" * bool(self.at)
        ]

    def __str__(self) -> str:
        where = f" in {self.names[0]}" if self.names else ", in no pass that can be named"
        where += f", at {self.at}" * bool(self.at)
        return f"a timeout after {self.limit:g} s{where}" + " (learned from the input)" * (
            bool(self.names) and not self._stated[0]
        )
