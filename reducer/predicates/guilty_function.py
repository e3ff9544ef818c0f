"""From a program that goes wrong and cannot be interpreted, to one function of it that goes wrong and can be.

The suspect compiles only some functions, and the rest are linked in unoptimized, until one function is guilty. That
is then cut loose, and called with the values that it had in the real program.
"""

import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from math import inf
from typing import NamedTuple

from reducer.errors import MissingTool, ParseError
from reducer.execution.process import Run
from reducer.formats import LLVM, parse
from reducer.interpreter import tracing
from reducer.interpreter.cutting import Program, blocks_alone, loose_name, without_aliases
from reducer.interpreter.exploring import Trace
from reducer.interpreter.functions import Leads
from reducer.interpreter.inputs import Seen
from reducer.ir import Block, Module, Op
from reducer.ir.format import Unrepairable
from reducer.passes.fold_branches import Fold, branches_of
from reducer.predicates.call_judge import CallJudge, Finding, NoCode
from reducer.predicates.case import Case
from reducer.rewrite import Style, rewrite
from reducer.toolchains import discovery, places
from reducer.toolchains.builds import Build
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.runners import has_started

_DEPTHS = (0, 2, inf)  # of the callees that come along; the fewer, the quicker the reduction
_CALLS, _STEPS = 200, 600_000  # for one cut, besides the real calls
_STEPS_FOR_ALL = 3_000_000
_MOST_SUSPECTS = 3
_MANY_BLOCKS = 3
_INLINING = "function(sroa),cgscc(inline,function({})),globaldce"
_TIDYING = (  # the boldest first
    _INLINING.format("sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg"),
    _INLINING.format("sroa,instsimplify,simplifycfg"),
    "function(sroa)",
)
_NOT_INLINED = re.compile(r" (?:noinline|optnone)\b")
_SECONDS_TO_BUILD = 60
_NO_CODE = "\ndeclare void @nothing()\n"


class Loose(NamedTuple):
    """A function in a file of its own, and a call that the compiler gets wrong."""

    module: Module
    finding: Finding
    reached: list[Block]  # by the call
    seen: Seen

    def straightened(self) -> Module:
        """Give it without the branches that the call does not take."""
        labels = {block.label for block in self.reached}
        branches = (op for op in branches_of(self.module) if op.block.label in labels)
        taken = {op.id: {edge.label for edge in op.edges} & labels for op in branches}
        folds = [Fold(branch, targets.pop(), endless=False) for branch, targets in taken.items() if len(targets) == 1]
        return rewrite(self.module, folds, Style(merge_blocks=True, prune_symbols=True))


class GuiltyFunction:
    def __init__(self, case: Case, seconds: float) -> None:
        """The program gets so many seconds to run."""
        self._case, self._seconds = case, seconds
        self._program = Program(without_aliases(case.text))
        self._builds = Build.each(case.text, case.compiler)
        self._suspects: list[Op] = []

    def _run(self, build: Build, code: str, with_rest: bool, redirection: str = "") -> Run | None:
        objects = f"part.o {shlex.quote(str(self._case.scratch / 'rest.o'))}" if with_rest else "part.o"
        # Under a name of its own, since a case answers a command that it has run before from memory.
        executable = shlex.quote(str(self._case.scratch / f"{len(self._case.runs)}.out"))
        steps = [build.compiling(code, "{}", "part.o"), build.linking(objects), f"mv a.out {executable}"]
        if not self._case.run(build.line(steps, "true"), text=code, seconds=_SECONDS_TO_BUILD).ok:
            return None
        start = build.starting().replace("./a.out", executable)
        run = self._case.run(f"exec {start} {redirection}", text=code, seconds=self._seconds)
        return run if has_started(run) else None

    @cached_property
    def _reference(self) -> tuple[Build, Run] | None:
        """Compile the unoptimized half once, and run it by itself."""
        text, rest = str(self._program.overridable()), shlex.quote(str(self._case.scratch / "rest.o"))
        for build in self._builds:
            if self._case.run(build.compiling(text, "{}", rest), text=text, seconds=_SECONDS_TO_BUILD).ok:
                run = self._run(build, str(self._program.overriding([])) + _NO_CODE, with_rest=True)
                return (build, run) if run and not run.stopped else None
        return None

    def _goes_wrong(self, functions: Sequence[Op], compiler: Compiler | None = None) -> bool:
        assert self._reference
        build, right = self._reference
        compiled = self._case.run(compiler, text=str(self._program.overriding(functions)))
        run = self._run(build, compiled.output, with_rest=True) if compiled.ok and compiled.output else None
        return bool(run and (run.stopped or (run.status, run.stdout) != (right.status, right.stdout)))

    def _guilty(self) -> Iterator[Op]:
        """A callee comes before its callers, which may be wrong only because it has been inlined."""
        functions = self._program.callees_first()
        if self._reference and not self._goes_wrong(functions):
            # What a wrong `undef` or poison comes to depends on the code generator.
            self._reference = replace(self._reference[0], level=1), self._reference[1]
        while len(self._suspects) < _MOST_SUSPECTS and self._reference and self._goes_wrong(functions):
            right, wrong = 0, len(functions)
            while wrong - right > 1:
                middle = (right + wrong) // 2
                right, wrong = (right, middle) if self._goes_wrong(functions[:middle]) else (middle, wrong)
            self._suspects.append(functions.pop(wrong - 1))
            yield self._suspects[-1]

    def _traces(self, function: Op) -> list[Trace]:
        assert self._reference
        text = tracing.traced(self._program.overridable(), function, self._program.needed_by([function], inf))
        run = self._run(
            replace(self._reference[0], level=0),
            text,
            with_rest=False,
            redirection=f"{tracing.DESCRIPTOR}>&1 >/dev/null",
        )
        return tracing.traces(run.stdout) if run else []

    def cut_loose(self, is_seen: bool) -> Loose | None:
        """If the fault `is_seen` in no run, each function is tried on made-up calls."""
        try:
            for function in self._guilty() if is_seen else ():
                if loose := self._first_cut(function, self._traces(function)):
                    return loose
        except MissingTool:
            pass
        return None if self._suspects else self._any_function()

    def _first_cut(self, function: Op, traces: list[Trace]) -> Loose | None:
        """One that goes wrong on a real processor is best, since it can be made into a program again."""
        cuts = {str(cut): cut for depth in _DEPTHS for cut in [self._program.cut_loose([function], depth)]}
        unseen = None
        for cut in cuts.values():
            leads = Leads(traces=traces, allows_undef=False)
            loose = self._judged(cut, len(traces) + _CALLS, _STEPS, leads)
            if loose and loose.finding.symptom:
                return self._tidied(loose)
            unseen = unseen or loose
        return unseen and self._tidied(unseen)

    def _any_function(self) -> Loose | None:
        functions = self._program.callees_first()
        if not (
            loose := self._judged(
                self._program.cut_loose(functions, 0), _CALLS, _STEPS_FOR_ALL, Leads(allows_undef=False)
            )
        ):
            return None
        guilty = next(op for op in functions if loose_name(op) == loose.finding.call.function)
        return self._first_cut(guilty, []) or loose

    def _judged(self, cut: Module, calls: int, steps: int, leads: Leads, symptom: str | None = None) -> Loose | None:
        try:
            finding = (judge := CallJudge(self._case, cut)).find(calls, steps, leads, symptom)
        except NoCode:
            return None
        if not finding:
            return None
        reached = judge.functions.reached(finding.call)
        return Loose(
            cut, finding, [each for each in cut.blocks() if each in reached], judge.functions.seen(finding.call)
        )

    def _tidied(self, loose: Loose) -> Loose:
        """A front end keeps each variable in memory and each line in a function, which takes many tests to undo."""
        leads = Leads(loose.finding.call, allows_undef=False)

        def better(make: Callable[[], Module]) -> Loose | None:
            with suppress(Unrepairable, ParseError):
                return self._judged(make(), _CALLS // 8, _STEPS // 8, leads, loose.finding.symptom or None)
            return None

        loose = better(loose.straightened) or loose
        text = re.sub(r"(?m)^attributes #.*", lambda group: _NOT_INLINED.sub(' "none"', group[0]), str(loose.module))
        for opt in discovery.llvm_tools(str(self._case.compiler), "opt")[:1]:
            runs = (self._case.run([opt, "-S", f"-passes={passes}"], text=text) for passes in _TIDYING)
            if tidy := next(filter(None, (better(partial(parse, run.stdout, LLVM)) for run in runs if run.ok)), None):
                loose = better(tidy.straightened) or tidy
        with suppress(ParseError):  # a value whose type is written nowhere cannot be made an argument
            return self._one_block(loose) or loose
        return loose

    def _one_block(self, loose: Loose) -> Loose | None:
        """A search loses its way where the fault lies behind much control flow. Most faults need none of that."""
        if len(loose.reached) < _MANY_BLOCKS:
            return None
        blocks = [block for block in loose.reached if len(block.ops) > 1]
        leads, symptom = Leads(seen=loose.seen, allows_undef=False), loose.finding.symptom or None
        if not (found := self._judged(blocks_alone(loose.module, blocks), _CALLS // 8, _STEPS // 4, leads, symptom)):
            return None
        guilty = [op for op in found.module.functions() if op.symbol == found.finding.call.function]
        alone = Program(found.module).cut_loose(guilty, 0)
        return self._judged(alone, 1, _STEPS, Leads(found.finding.call), symptom)

    def what_is_known(self) -> str:
        if not self._suspects:
            return "no single function could be found guilty"
        function = self._suspects[0]
        named = self._guilty_pass(function)
        return f"it goes wrong once {function.symbol} is compiled{f', from the pass {named} on' if named else ''}"

    def _guilty_pass(self, function: Op) -> str:
        compiler, functions = self._case.compiler, self._program.callees_first()
        functions = functions[: functions.index(function) + 1]
        if not isinstance(compiler, Command):
            return ""

        def limited(limit: int) -> Command:
            return compiler.with_arguments(dict.fromkeys((places.OPT, places.LLC), f"-opt-bisect-limit={limit}"))

        listed = self._case.run(limited(1 << 30), text=str(self._program.overriding(functions))).stderr
        passes = re.findall(r"(?m)^BISECT: running pass \(\d+\) (.*?) on ", listed)
        if not passes or self._goes_wrong(functions, limited(0)):
            return ""
        right, wrong = 0, len(passes)
        while wrong - right > 1:
            middle = (right + wrong) // 2
            right, wrong = (right, middle) if self._goes_wrong(functions, limited(middle)) else (middle, wrong)
        return str(passes[wrong - 1])
