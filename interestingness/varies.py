"""`varies[:RUNS]`: the compiler's output is not the same in each of so many runs, by default 20."""

import shlex
from copy import copy
from difflib import unified_diff
from itertools import islice
from typing import Self

from reducer import Case, NotInteresting, Predicate

_RUNS = 20  # where two outputs are equally likely, they all agree twice in a million times
_TO_BE_SURE = 5  # times as many runs for the input and for a report, where one miss is a wrong answer
_LINES_SHOWN = 40


class Varies(Predicate):
    is_stateless = reads_output = True

    def __init__(self, runs: int | str = _RUNS) -> None:
        self.runs = int(runs)
        if self.runs < 2:
            raise ValueError("it takes at least 2 runs to see a difference")
        self._is_text = False  # the input's output is, so a candidate's has to be

    def _two_outputs(self, case: Case, runs: int) -> tuple[str, str] | None:
        """Stop at the first that differs. A run that fails now and then is a bug of another kind."""
        first = case.run()
        for attempt in range(runs):
            if not (run := case.run(attempt=attempt)).ok:
                case.note = f"the compiler {run}"
                return None
            if not run.output.strip() or (self._is_text and "\0" in run.output):
                case.note = self.empty_output(run) or "the compiler's output is not text, as it is for the input"
                return None
            if run.output != first.output:
                case.finding = f"run {attempt + 1} differs from the first"
                return first.output, run.output
        case.note = f"the output was the same in {runs} runs"
        return None

    def learn(self, case: Case) -> Self:
        if not (outputs := self._two_outputs(case, _TO_BE_SURE * self.runs)):
            raise NotInteresting(case.note)
        learned = copy(self)
        learned.runs = max(self.runs, len(case.runs))  # so that the input itself shows the bug
        learned._is_text = "\0" not in outputs[0]
        return learned

    def __call__(self, case: Case) -> bool:
        return bool(self._two_outputs(case, self.runs))

    def evidence(self, case: Case) -> str:
        outputs = self._two_outputs(case, _TO_BE_SURE * self.runs)
        if not outputs or "\0" in outputs[0]:
            return ""
        lines = unified_diff(outputs[0].splitlines(), outputs[1].splitlines(), "one run", "another run", lineterm="")
        return "\n".join(islice(lines, _LINES_SHOWN))

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        """lit's own shell has no loops."""
        loop = f"for run in $(seq {_TO_BE_SURE * self.runs}); do {compiler} | cmp - %t || exit 1; done"
        return [f"{compiler} > %t", f"bash -c {shlex.quote(loop)}"]

    def __str__(self) -> str:
        return "output that varies from run to run"
