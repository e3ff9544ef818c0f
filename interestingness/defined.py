"""`defined[:launch=FILE]`: the Triton kernel is defined on its launch. Your own test gets that, to run on a GPU."""

import os
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from reducer import (
    Case,
    Kernel,
    Launch,
    MadeUpLaunches,
    NotCovered,
    NotInteresting,
    Outcome,
    Predicate,
    ReduceError,
    Triton,
    Undefined,
)


@dataclass
class Defined(Predicate):
    inputs: Launch | None = None

    is_stateless = describes_each_file = True

    @classmethod
    def parse(cls, argument: str) -> Self:
        if argument and not argument.startswith("launch="):
            raise ValueError("expected defined, or defined:launch=FILE")
        return cls(Launch.read(argument.removeprefix("launch=")) if argument else None)

    def _outcome(self, case: Case) -> Outcome | None:
        if not isinstance(case.compiler, Triton):
            raise ReduceError("defined is for Triton's kernels: give --target, and no other compiler")
        run = case.run(replace(case.compiler, verify_only=True, prints="generic"))
        if not run.ok:
            case.note = f"Triton cannot read the file: it {run}"
            return None
        launch = case.inputs or self.inputs
        assert isinstance(launch, Launch | None)
        try:
            made_up = MadeUpLaunches(Kernel(run.stdout))
            outcomes = made_up.near(launch) if launch else made_up.outcomes()
            outcome = next((each for each in outcomes if each.stores), None)
        except (NotCovered, Undefined) as error:
            case.note = f"the evaluator does not cover {error}" if isinstance(error, NotCovered) else str(error)
            return None
        case.note = f"the kernel is not defined on its launch: {made_up.why_undefined or 'it stores nothing'}"
        return outcome

    def learn(self, case: Case) -> Self:
        if not (outcome := self._outcome(case)):
            raise NotInteresting(case.note)
        return replace(self, inputs=outcome.launch)

    def __call__(self, case: Case) -> bool:
        if not (outcome := self._outcome(case)):
            return False
        case.inputs, case.note = outcome.with_values_seen(1), ""
        (case.scratch / "launch.json").write_text(f"{outcome.launch}\n")
        np.savez(case.scratch / "buffers.npz", allow_pickle=False, **outcome.buffers())
        os.environ["IRREDUCE_LAUNCH"] = str(case.scratch / "launch.json")
        os.environ["IRREDUCE_BUFFERS"] = str(case.scratch / "buffers.npz")
        return True

    def doubt(self, case: Case, shows: bool) -> str:
        return "" if self(case) else case.note

    def files(self) -> dict[str, str]:
        return {"launch.json": f"{self.inputs}\n"}

    def specs(self) -> list[str]:
        return [f"defined:launch={self.inputs}" if self.inputs else "defined"]

    def __str__(self) -> str:
        return "a kernel that is defined on its launch"
