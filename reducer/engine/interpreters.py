"""The interpreter that guards a reduction: LLVM IR is followed as it is, and MLIR after it has been lowered."""

from collections.abc import Collection
from itertools import islice
from typing import TYPE_CHECKING

from reducer.errors import ParseError
from reducer.formats import FAMILIES, LLVM, MLIR, parse
from reducer.input.job import Job
from reducer.ir import Module, Op, Role
from reducer.ir.behaviour import Behaviour
from reducer.oracle.candidate import Candidate
from reducer.oracle.oracle import Oracle
from reducer.search.guard import Interpreter
from reducer.toolchains import runners
from reducer.toolchains.command import Command
lazy from reducer.interpreter import cutting, program
lazy from reducer.interpreter.functions import Functions, Leads

if TYPE_CHECKING:
    from reducer.interpreter.calls import Call

_CALLS_TRIED, _CALLS_KEPT = 60, 4  # for a function that only the predicate knows how to call


def interpreter_for(job: Job, oracle: Oracle) -> Interpreter | None:
    family = FAMILIES.get(job.source.suffix)
    return _Following(job, oracle, is_lowered=family == MLIR) if family in (LLVM, MLIR) else None


class _Following:
    def __init__(self, job: Job, oracle: Oracle, is_lowered: bool) -> None:
        self._job, self._oracle = job, oracle
        self.is_cheap = self.is_strict = not is_lowered
        self._lowering: Command | None = None
        self._calls: list[Call] = []
        self._known: dict[tuple[bytes, int], Behaviour] = {}

    def _module(self, candidate: Candidate) -> Module | None:
        if self.is_cheap:
            return candidate.module
        if not self._lowering or not (run := self._oracle.run(candidate.text, self._lowering)).ok:
            return None
        try:
            return parse(run.stdout, LLVM)
        except ParseError:
            return None

    def begin(self, start: Candidate, most_steps: int) -> Behaviour:
        if not self.is_cheap:
            self._lowering = runners.lowering_to_llvm(start.text, self._job.harness.workspace.script)
        names = {op.symbol for op in start.module.functions() if op.role & Role.ENTRY}
        if "@main" not in names and (module := self._module(start)):
            entries = (op for op in module.functions() if op.symbol in names)
            trials = Functions(module).trials(entries, _CALLS_TRIED, most_steps, Leads(allows_undef=False))
            # The script's own buffers do not end where the input happens to stop.
            roomy = (trial for trial in trials if all(each.size > each.touched for each in trial.call.buffers.values()))
            defined = (trial for trial in roomy if trial.observation.is_settled)
            # The longest runs reach the most code.
            longest = sorted(islice(defined, _CALLS_TRIED // 2), key=lambda trial: -trial.observation.behaviour.steps)
            self._calls = [trial.call for trial in longest[:_CALLS_KEPT]]
            if not self._calls:
                return Behaviour(unknown="it has no `main`, and no call was found on which it is defined")
        return self.follow(start, most_steps)

    def follow(self, candidate: Candidate, most_steps: int) -> Behaviour:
        if (key := (candidate.digest, most_steps)) not in self._known:
            self._known[key] = self._follow(candidate, most_steps)._replace(output=b"")
        return self._known[key]

    def suspects(self, start: Candidate) -> list[Op]:
        return cutting.Program(start.module).callees_first() if self.is_cheap else []

    def unoptimized(self, start: Candidate, functions: Collection[Op]) -> Candidate:
        return start.edited(cutting.Program(start.module).unoptimized(functions))

    def _follow(self, candidate: Candidate, most_steps: int) -> Behaviour:
        if not (module := self._module(candidate)):
            return Behaviour(unknown="it cannot be lowered to LLVM IR with the MLIR tools that are at hand")
        if not self._calls:
            return program.follow(module, most_steps=most_steps)
        steps, functions = 0, Functions(module)
        for call in self._calls:
            if not (observation := functions.observe(call, most_steps)).behaviour.is_defined:
                return observation.behaviour
            if not observation.is_settled:
                return Behaviour("it gives its caller poison or an uninitialized value")
            steps += observation.behaviour.steps
        return Behaviour(steps=steps)
