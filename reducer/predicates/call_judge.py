"""Look for a call of some function that is defined, and that a compiler's output gets wrong.

The interpreter says what is right. An output that is IR is interpreted too, and machine code is run by a driver.
"""

import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice, zip_longest
from typing import NamedTuple

from reducer.errors import MissingTool, ParseError
from reducer.formats import LLVM, parse
from reducer.interpreter.calls import Call, readable
from reducer.interpreter.cutting import with_driver
from reducer.interpreter.driver import Driver
from reducer.interpreter.driver_output import Focus
from reducer.interpreter.functions import Compiled, Functions, Leads, Trial, can_be_called
from reducer.interpreter.program import attempt
from reducer.interpreter.refinement import Difference
from reducer.ir import Module, Op
from reducer.ir.behaviour import Behaviour
from reducer.predicates.case import Case
from reducer.toolchains import discovery
from reducer.toolchains.builds import emulating
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.runners import has_started, kind_of, runners_for

_SECONDS = 60
_SIGILL, _SIGALRM = 4, 14
_FIRST_BATCH, _LARGEST_BATCH = 24, 100  # calls in one run of the compiled code
_FOR_A_SHOWING = 8  # wrong calls that are run, in the hope that one of them goes wrong on a real processor too
_MOST_SIMPLIFIED = 12  # inputs of a call
_MOST_NAMED = 3
_STEPS_FOR_EACH = 10_000  # function, however many a file has
OTHER_RESULT = "gives another result"


class Finding(NamedTuple):
    call: Call
    difference: Difference
    symptom: str = ""  # how it goes wrong when it is run; nothing where only the interpreter can tell, as of poison
    focus: Focus | None = None  # the first thing that a driver then prints otherwise


class Showing(NamedTuple):
    """How to see a call go wrong without irreduce."""

    driver: str
    runner: str  # a line of shell, with `{driver}` in it and `{}` for the compiler's output
    expected: str


class NoCode(Exception):
    """There is nothing to compare, and the message says why."""


class _Output:
    """What one compiler has made of the file."""

    def __init__(self, code: str, module: Module | None, original: Module, compiler: Compiler | None) -> None:
        self.code, self.compiler = code, compiler
        self.compiled = Compiled(module, original) if module else None
        self.runner = ""  # with `{driver}` in it


class CallJudge:
    def __init__(self, case: Case, module: Module | None = None, lowering: Command | None = None) -> None:
        """It judges the case's own file, or this module in its place. MLIR needs a `lowering` to LLVM IR."""
        self._case, self._module, self._lowering = case, module, lowering
        self._text = str(module) if module else None
        self._judged = Counter[str]()
        self._obstacles = defaultdict[str, Counter[str]](Counter)
        self._callable: list[Op] = []

    def _llvm(self, text: str) -> str:
        if not self._lowering:
            return text
        if not (run := self._case.run(self._lowering, text=text)).ok:
            raise NoCode(f"it cannot be lowered to LLVM IR: the lowering {run}")
        return run.stdout

    @cached_property
    def _source(self) -> str:
        return self._llvm(self._case.text if self._text is None else self._text)

    @cached_property
    def module(self) -> Module:
        return self._module or _read(self._source, "the file")

    def _output(self, good: bool) -> _Output:
        case = self._case
        compiler = case.good if good else case.compiler
        if not (run := case.run(compiler, text=self._text)).ok or not run.output:
            raise NoCode(f"the {'good ' * good}compiler made no code: it {run}")
        code = self._llvm(run.output)
        text = as_text(case, code, compiler)
        return _Output(
            code, _read(text, "the compiler's output") if text else None, self.module, self._lowering or compiler
        )

    @cached_property
    def suspect(self) -> _Output:
        return self._output(good=False)

    @cached_property
    def reference(self) -> _Output:
        if self._case.good:
            return self._output(good=True)
        return _Output(self._source, None, self.module, self._lowering or self._case.compiler)

    @cached_property
    def functions(self) -> Functions:
        compiled = self.suspect.compiled
        return Functions(self.module, constructs=not compiled or compiled.needs_constructors)

    def find(self, each: int, most_steps: int, leads: Leads, symptom: str | None = None) -> Finding | None:
        """Try so many calls of each function. With a `symptom`, give only a call that has it. Raises `NoCode`."""
        found = attempt(lambda: self._find(each, most_steps, leads, symptom))
        if isinstance(found, Behaviour):
            raise NoCode(found.unknown or found.undefined)
        return found

    def _find(self, each: int, most_steps: int, leads: Leads, symptom: str | None) -> Finding | None:
        compiled, like = self.suspect.compiled, leads.like
        self._callable = [
            op for op in self.module.functions() if can_be_called(op) and (not compiled or compiled.has(op))
        ]
        same = [op for op in self._callable if like and op.symbol == like.function]
        most_steps = most_steps if like else max(most_steps, _STEPS_FOR_EACH * len(self._callable))
        trials = self.functions.trials(same or self._callable, each, most_steps, leads)
        return self._first_wrong(trials, symptom, 1 if like else _FIRST_BATCH)

    def _first_wrong(self, trials: Iterator[Trial], symptom: str | None, size: int) -> Finding | None:
        if not (compiled := self.suspect.compiled):
            while batch := list(islice(trials, size)):
                if found := next(self._shown(batch, {}, symptom), None):
                    return found
                size = min(_LARGEST_BATCH, max(_FIRST_BATCH, 2 * size))
            return None
        wrong: list[Trial] = []
        unknown: list[Trial] = []
        differences: dict[int, Difference] = {}
        for trial in trials:
            verdict = compiled.judge(self.functions, trial)
            if isinstance(verdict, Difference):
                if not self._is_right_under_good(trial):
                    continue
                if symptom == "":
                    return Finding(trial.call, verdict)
                wrong.append(trial)
                differences[id(trial.call)] = verdict
                # The first is the likeliest to show, and costs the least.
                if len(wrong) in (1, _FOR_A_SHOWING):
                    if found := next(self._shown(wrong[len(wrong) > 1 :], differences, symptom), None):
                        return found
                    if len(wrong) > 1:
                        break
            elif verdict.unknown:
                self._obstacles[trial.call.function][f"in the compiler's output, {verdict.unknown}"] += 1
                unknown.append(trial)
            else:
                self._judged[trial.call.function] += 1
        rest = (wrong[1:] if len(wrong) < _FOR_A_SHOWING else []) + _spread(unknown, _FIRST_BATCH)
        found = next(self._shown(rest, differences, symptom), None) if symptom != "" else None
        if found or symptom or not wrong:
            return found
        return Finding(wrong[0].call, differences[id(wrong[0].call)])

    def _is_right_under_good(self, trial: Trial) -> bool:
        if not self._case.good:
            return True
        if compiled := self.reference.compiled:
            verdict = compiled.judge(self.functions, trial)
            is_right = not isinstance(verdict, Difference) and verdict.is_defined
        else:
            driver, made = self._driver([trial])
            is_right = bool(made) and self._printed(self.reference, driver) == [driver.expected[0] + "status 0\n"]
        if not is_right:
            self._obstacles[trial.call.function]["the good compiler's output is not shown to be right either"] += 1000
        return is_right

    def _driver(self, trials: Iterable[Trial], focus: Focus | None = None) -> tuple[Driver, list[Trial]]:
        """Give it with the trials that it can make."""
        knows_features = bool(self.suspect.compiled or re.search(r"\bllc\b", str(self._case.compiler)))
        driver, made = Driver(self.functions.world, knows_features, focus), []
        for trial in trials:
            observation = self.functions.observe(trial.call, pins=False)
            if trial.call.function != "@main" and driver.add(Trial(trial.call, observation)):
                made.append(trial)
            elif not self.suspect.compiled:
                why = observation.behaviour.unknown or observation.behaviour.undefined
                self._obstacles[trial.call.function][why or "a driver cannot make its calls of compiled code"] += 1
        return driver, made

    def _shown(self, trials: Sequence[Trial], known: dict[int, Difference], symptom: str | None) -> Iterator[Finding]:
        """Run the compiled code, and give the calls that go wrong."""
        driver, made = self._driver(trials)
        outputs = self._printed(self.suspect, driver) if made else None
        if isinstance(outputs, str):
            for trial in made:
                self._obstacles[trial.call.function][outputs] += 1
        for position, printed in enumerate(outputs if isinstance(outputs, list) else ()):
            trial, right = made[position], driver.expected[position] + "status 0\n"
            if printed == right:
                self._judged[trial.call.function] += id(trial.call) not in known
                continue
            found = _finding(trial.call, driver, right, printed)
            if found.symptom == "lacks an instruction":
                self._obstacles[trial.call.function]["its code has an instruction that cannot be run here"] += 1000
            elif symptom not in (None, found.symptom) or not self.functions.is_certain(trial.call, pins=False):
                continue
            elif id(trial.call) in known:
                yield found if found.symptom != OTHER_RESULT else found._replace(difference=known[id(trial.call)])
            elif not self.suspect.compiled:
                yield from [found] if self._is_right_under_good(trial) else ()
            elif self._printed(self.reference, driver)[position : position + 1] == [right]:
                yield found  # or it would be the runner's own back end that is wrong

    def _printed(self, output: _Output, driver: Driver) -> list[str] | str:
        """Give what each call prints when the code is run, or why it cannot be."""
        case = self._case
        file = case.scratch / f"{len(case.runs)}.driver.ll"
        file.write_text(driver.text(apart=True), errors="surrogateescape")
        source, why_not = self._source, ""

        def run(runner: str) -> list[str]:
            nonlocal why_not
            done = case.run(runner.replace("{driver}", shlex.quote(str(file))), text=output.code, seconds=_SECONDS)
            why_not = why_not or f"the code does not start: its runner {done}"
            printed = re.findall(r"(?s).*?status \d+\n", done.stdout)
            return printed if has_started(done) and len(printed) == len(driver.expected) else []

        try:
            runners = (
                [output.runner]
                if output.runner
                else map(str, runners_for(output.code, output.compiler, "{driver}", source))
            )
            for runner in runners:
                if printed := run(runner):
                    output.runner = runner
                    if _SIGILL in map(_signal, printed) and (
                        other := emulating(Command(runner), output.compiler, source)
                    ):
                        output.runner = str(other)
                        return run(output.runner) or printed
                    return printed
        except MissingTool as error:
            return str(error)
        return why_not

    def simplest(self, finding: Finding) -> Finding:
        """Make its inputs plainer, one at a time, for as long as the call still goes wrong."""
        for place in list(finding.call.cells)[:_MOST_SIMPLIFIED]:
            trials = (Trial(call, self.functions.observe(call)) for call in finding.call.plainer(place))
            defined = (trial for trial in trials if trial.observation.behaviour.is_defined)
            finding = self._first_wrong(defined, finding.symptom, _FIRST_BATCH) or finding
        return finding

    def showing(self, finding: Finding) -> Showing | None:
        driver, made = self._driver([Trial(finding.call, self.functions.observe(finding.call))])
        if not finding.symptom or not made:
            return None
        self._printed(self.suspect, driver)
        return Showing(driver.text(), self.suspect.runner, driver.expected[0])

    def as_program(self, finding: Finding) -> str:
        """Give the file with a `main` that makes the call, and prints the one thing that goes wrong."""
        trial = Trial(finding.call, self.functions.observe(finding.call))
        driver, made = self._driver([trial], finding.focus or Focus(""))
        return with_driver(self.module, driver.text()) if made else ""

    @property
    def has_judged(self) -> bool:
        return any(self._judged.values())

    def unjudged(self) -> dict[str, str]:
        """Give each function that no call was judged of, with the commonest reason."""
        names = (name for op in self._callable if not self._judged[name := op.symbol or ""])
        obstacles = {name: self._obstacles[name] or self.functions.obstacles[name] for name in names}
        return {
            name: each.most_common(1)[0][0] if each else "there was no time for it" for name, each in obstacles.items()
        }

    def account(self) -> str:
        """Say what was found, where that was nothing."""
        if not self._callable:
            return "it has no `main`, and no function that another file can call"
        unjudged = self.unjudged()
        reasons = [f"{name}: {reason}" for name, reason in unjudged.items()][:_MOST_NAMED]
        if not self.has_judged:
            return f"no function could be judged on any call ({'; '.join(reasons)})"
        rest = f", but {len(unjudged)} of {len(self._callable)} functions could not be judged ({'; '.join(reasons)})"
        return "the compiled code agrees on every call that was tried" + rest * bool(unjudged)


def as_text(case: Case, code: str, compiler: Compiler | None) -> str | None:
    """Give a compiler's output as the text of LLVM IR, or None if it is machine code."""
    if not code.startswith("BC"):
        return code if kind_of(code) == LLVM else None
    runs = (case.run([tool, "{}", "-o", "-"], text=code) for tool in discovery.llvm_tools(str(compiler), "llvm-dis"))
    if not (run := next((each for each in runs if each.ok), None)):
        raise NoCode("no llvm-dis can read the compiler's output: add -S")
    return run.stdout


def _read(text: str, what: str) -> Module:
    try:
        return parse(text, LLVM)
    except ParseError as error:
        raise NoCode(f"{what} cannot be read: {error}") from None


def _spread(trials: list[Trial], most: int) -> list[Trial]:
    return trials[:: len(trials) // most + 1]


def _signal(printed: str) -> int:
    return int(printed.rpartition("status ")[2]) & 127


def _finding(call: Call, driver: Driver, right: str, printed: str) -> Finding:
    if signal := _signal(printed):
        symptom = {_SIGALRM: "never ends", _SIGILL: "lacks an instruction"}.get(signal, "crashes")
        return Finding(call, Difference("is defined", symptom), symptom)
    lines = zip_longest(right.split("\n"), printed.split("\n"), fillvalue="")
    ours, theirs = next(pair for pair in lines if pair[0] != pair[1])
    (label, _, value), (other_label, _, other) = ours.rpartition(" "), theirs.rpartition(" ")
    if (
        label != other_label
        or not (line := driver.output.lines.get(label))
        or not re.fullmatch(f"[0-9a-f]{{{len(value)}}}", other)
    ):
        deeds = [
            each
            if each.startswith("calls ")
            else "returns"
            if each.rpartition(" ")[0] in (*driver.output.lines, "status")
            else f"prints {each!r}"
            for each in (ours, theirs)
        ]
        return Finding(call, Difference(*deeds), OTHER_RESULT, Focus(ours if ours.startswith("calls ") else theirs))
    if line.type:
        said = [readable(line.type, int(each, 16)) for each in (value, other)]
        return Finding(call, Difference(line.deed.replace("{}", said[0], 1), said[1]), OTHER_RESULT, Focus(label))
    a, b = bytes.fromhex(value), bytes.fromhex(other)
    i = next(i for i in range(len(a)) if a[i] != b[i])
    return Finding(call, Difference(f"leaves {a[i]} in {label}+{i}", str(b[i])), OTHER_RESULT, Focus(label, i))
