"""`timeout:SECONDS[,in=PLACE]`: the compiler is still at work, in one pass or stage, after so much CPU time."""

from copy import copy
from typing import Self

from interestingness.quantities import seconds as parse_seconds
from reducer import Case, Command, NotInteresting, Predicate, Run


class Timeout(Predicate):
    is_stateless = True

    limit: float

    def __init__(self, seconds: float | str, in_: str | None = None) -> None:
        self.limit = parse_seconds(str(seconds))
        self.names = [in_] if in_ else []  # that the place goes by
        self._learned = False

    def _run(self, case: Case) -> Run:
        return case.run(locate=True, until=self.names[0] if self.names else None)

    def _is_slow(self, run: Run, case: Case) -> bool:
        """Beside a predicate with a far longer limit, a run can pass this one and still finish."""
        return run.timed_out or ((case.limit or 0) > 1.5 * self.limit and run.seconds >= self.limit)

    def learn(self, case: Case) -> Self:
        run, learned = self._run(case), copy(self)
        if not self._is_slow(run, case):
            raise NotInteresting(f"the compiler {run}, within the limit of {self.limit:g} s")
        if not self.names:
            learned.names, learned._learned = list(run.place[:1]), True
        elif not run.was_in(self.names[0]) and isinstance(case.compiler, Command):
            # A stack dump has a pass's title, which may be nothing like its flag.
            learned.names = [*self.names, *case.run(case.compiler.announcing(self.names[0])).place]
        return learned

    def __call__(self, case: Case) -> bool:
        run = self._run(case)
        if run.timed_out and self.names and not any(map(run.was_in, self.names)):
            case.note = (
                f"the time goes to {run.place[0] if run.place else 'no pass that can be named'}, not {self.names[0]}"
            )
            return False
        return self._is_slow(run, case)

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return [" | ".join(f"timeout -s KILL {self.limit:g} {tool}" for tool in compiler.split(" | ")) + " > /dev/null"]

    def specs(self) -> list[str]:
        return [f"timeout:{self.limit:g}" + "".join(f",in={name}" for name in self.names[:1])]

    def __str__(self) -> str:
        where = f" in {self.names[0]}" if self.names else ", in no pass that can be named"
        return f"a timeout after {self.limit:g} s{where}" + " (learned from the input)" * (
            self._learned and bool(self.names)
        )
