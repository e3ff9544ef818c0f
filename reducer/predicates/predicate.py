"""Predicates: the interface, their combinations, and reading one from its name."""

import inspect
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_
from pathlib import Path
from typing import Self

from reducer import plugins
from reducer.errors import NotInteresting, ReduceError
from reducer.execution.process import Run
from reducer.predicates.case import Case, Test
from reducer.toolchains.command import Command, Compiler
from reducer.toolchains.failure import Failure
lazy from reducer.ir.inputs import Inputs

type PredicateLike = "Predicate | Test | str"


class Predicate:
    """Says whether a candidate shows the bug. By default, each call runs in a process of its own."""

    limit: float | None = None  # with one, the search uses a shorter `Case.limit`, and confirms at this
    memory: int | None = None  # bytes; a compiler that takes more shows the bug, so a build need not go on
    guesses = True  # or a verdict at a shorter limit says nothing
    compares = False  # it runs the good compiler itself
    reads_output = False  # so a compiler that prints nothing cannot be judged
    runs_program = False  # so `main` has to stay runnable, and free of undefined behaviour
    describes_each_file = False  # what it learns is about one file, so it learns again from the result
    is_stateless = False  # it leaves nothing behind in its process, so one process may test many candidates
    is_repeatable = False  # it gives a file the same verdict each time, so the result needs no long retest
    is_script = False  # it needs no compiler from the user
    script = ""  # the text of any commands that it runs, in which to look for a verifier
    command: Command | None = None  # the script that it runs in a compiler's place
    inputs: Inputs | None = None  # that it has learned to run the input on; each candidate's are `Case.inputs`
    isolated: tuple[str, str, Compiler] | None = None  # if it knows the guilty pass: its IR, suffix and compiler
    cost_unit = ""  # of what `cost` gives, if the bug is a cost that may grow with a size
    holds_its_pass = False  # much of a run has to go to one pass, so a file that is merely large does not show the bug
    stalls_in = ""  # the pass on the stack in which the input stays, if that is known
    cut_loose: tuple[str, Predicate] | None = None  # a part of the input to reduce in its place, and with what
    as_program = ""  # the file that it has learned from, with a `main` that shows the bug
    _spec = ""

    @staticmethod
    def of(predicate: PredicateLike) -> Predicate:
        """From a function, or from text as on the command line."""
        if isinstance(predicate, str):
            return reduce(or_, (reduce(and_, map(_load, _split(each, "&"))) for each in _split(predicate, "|")))
        return predicate if isinstance(predicate, Predicate) else _Function(predicate)

    @classmethod
    def parse(cls, argument: str) -> Self:
        """From the text after the colon in `name:argument`. By default: `value,key=value`, as strings."""
        parts = re.split(r",(?=\w+=)", argument) if argument else []
        keys = {name.removesuffix("_"): name for name in inspect.signature(cls).parameters}
        positional = [parts.pop(0)] if parts and parts[0].partition("=")[0] not in keys else []
        named = {keys.get(key, key): value for key, _, value in (part.partition("=") for part in parts)}
        try:
            inspect.signature(cls).bind(*positional, **named)
        except TypeError as error:
            raise ValueError(error) from None
        return cls(*positional, **named)

    def learn(self, case: Case) -> Predicate:
        """The predicate to reduce with, given the input. May raise `NotInteresting`."""
        return self

    def __call__(self, case: Case) -> bool:
        raise NotImplementedError

    def names_in_its_code(self) -> list[str]:
        """Give the names that its code uses, which may show that it runs the program in its own process."""
        return []

    def alternatives(self) -> list[Predicate]:
        """Of which any one will do."""
        return [self]

    def signature(self) -> Failure | None:
        """The failure that it holds candidates to, if it has one."""
        return None

    def group(self) -> str:
        """Give what files with the same bug have in common, for `triage`."""
        return plainly(str(self.signature() or self))

    def doubt(self, case: Case, shows: bool) -> str:
        """Why the verdict just given says nothing about the bug, if so. A bisection then skips this compiler."""
        run = case.compiled
        if shows or not run:
            return ""
        return f"the compiler {run}" if not run.ok else self.empty_output(run)

    def empty_output(self, run: Run) -> str:
        """Say so if the predicate reads the compiler's output, and this run has made none."""
        if self.reads_output and not run.output.strip():
            return "the compiler printed nothing: make it write its output as text, with -S or -o -"
        return ""

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        """Shell pipelines that all pass once the bug is fixed. As in lit, `%s` is the file and `%t` a scratch name."""
        return []

    def expectations(self, case: Case) -> list[str]:
        """`CHECK` lines for the lit test, where its assertion ends in `FileCheck %s`."""
        return []

    def evidence(self, case: Case) -> str:
        """What a report shows of the result, where that is not the compiler's own message."""
        return ""

    def cost(self, case: Case) -> float | None:
        """Give what compiling takes: 0 for a file that does not compile, and None for one that passes the limit."""
        return None

    def files(self) -> dict[str, str]:
        """By name, the files that its assertion needs in `%S`."""
        return {}

    def after_compiling(self) -> str:
        """Give the Python with which `repro.py` shows the bug, once Triton's kernel is in `compiled`."""
        return ""

    def specs(self) -> list[str]:
        """What to give `--predicate`, once for each, to get this predicate with what it has learned."""
        return [self._spec] if self._spec else []

    def __str__(self) -> str:
        """What the result will show, for the user to read."""
        return type(self).__name__

    def __and__(self, other: PredicateLike) -> Predicate:
        return _All(self, Predicate.of(other))

    def __or__(self, other: PredicateLike) -> Predicate:
        return _Any(self, Predicate.of(other))

    def __rand__(self, other: PredicateLike) -> Predicate:
        return Predicate.of(other) & self

    def __ror__(self, other: PredicateLike) -> Predicate:
        return Predicate.of(other) | self

    def __invert__(self) -> Predicate:
        return _Not(self)


@dataclass
class _Function(Predicate):
    test: Test

    def __call__(self, case: Case) -> bool:
        return self.test(case)

    def names_in_its_code(self) -> list[str]:
        return list(self.test.__code__.co_names) if hasattr(self.test, "__code__") else []

    def __str__(self) -> str:
        return getattr(self.test, "__name__", "a Python predicate")


class _Combination(Predicate):
    def __init__(self, *parts: Predicate) -> None:
        self.parts = parts
        self.limit = max((part.limit for part in parts if part.limit), default=None)
        self.memory = max((part.memory for part in parts if part.memory), default=None)
        self.guesses = all(part.guesses and part.limit in (None, self.limit) for part in parts)
        self.holds_its_pass = any(part.holds_its_pass for part in parts)
        self.compares = any(part.compares for part in parts)
        self.describes_each_file = any(part.describes_each_file for part in parts)
        self.runs_program = any(part.runs_program for part in parts)
        self.is_stateless = all(part.is_stateless for part in parts)
        self.is_script = all(part.is_script for part in parts)
        self.isolated = next((part.isolated for part in parts if part.isolated), None)
        self.inputs = next((part.inputs for part in parts if part.inputs), None)
        self.command = next((part.command for part in parts if part.command), None)
        self.script = "\n".join(part.script for part in parts if part.script)
        self.as_program = next((part.as_program for part in parts if part.as_program), "")

    def expectations(self, case: Case) -> list[str]:
        return next(filter(None, (part.expectations(case) for part in self.parts)), [])

    def evidence(self, case: Case) -> str:
        return "\n".join(filter(None, (part.evidence(case) for part in self.parts)))

    def after_compiling(self) -> str:
        return "".join(part.after_compiling() for part in self.parts)

    def names_in_its_code(self) -> list[str]:
        return [name for part in self.parts for name in part.names_in_its_code()]

    def files(self) -> dict[str, str]:
        return {name: text for part in self.parts for name, text in part.files().items()}


class _All(_Combination):
    def learn(self, case: Case) -> Predicate:
        learned = _All(*(part.learn(case) for part in self.parts))
        if cut := next((part.cut_loose for part in learned.parts if part.cut_loose), None):
            learned.cut_loose = cut[0], _All(*(part.cut_loose[1] if part.cut_loose else part for part in learned.parts))
        return learned

    def __call__(self, case: Case) -> bool:
        failed = next((part for part in self.parts if not part(case)), None)
        case.note = (case.note or f"it does not show {failed}") if failed else ""
        return not failed

    def signature(self) -> Failure | None:
        return next(filter(None, (part.signature() for part in self.parts)), None)

    def doubt(self, case: Case, shows: bool) -> str:
        return next(filter(None, (part.doubt(case, part(case)) for part in self.parts)), "")

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return next(filter(None, (part.assertion(compiler, good) for part in self.parts)), [])

    def specs(self) -> list[str]:
        each = [part.specs() for part in self.parts]
        return [spec for specs in each for spec in specs] if all(each) else super().specs()

    def __str__(self) -> str:
        return ", and ".join(map(str, self.parts))


class _Any(_Combination):
    def learn(self, case: Case) -> Predicate:
        learned = list(self.parts)
        for i, part in enumerate(self.parts):
            with suppress(NotInteresting):
                learned[i] = part.learn(case)
        whole = _Any(*learned)
        whole.cut_loose = next((part.cut_loose for part in learned if part.cut_loose), None)
        return whole

    def __call__(self, case: Case) -> bool:
        return any(part(case) for part in self.parts)

    def doubt(self, case: Case, shows: bool) -> str:
        return "" if shows else next(filter(None, (part.doubt(case, False) for part in self.parts)), "")

    def alternatives(self) -> list[Predicate]:
        return [each for part in self.parts for each in part.alternatives()]

    def assertion(self, compiler: str, good: str | None) -> list[str]:
        return [line for part in self.parts for line in part.assertion(compiler, good)]

    def specs(self) -> list[str]:
        each = [" & ".join(part.specs()) for part in self.parts]
        return [" | ".join(each)] if all(each) else super().specs()

    def __str__(self) -> str:
        return f"({', or '.join(map(str, self.parts))})"


class _Not(_Combination):
    def __init__(self, part: Predicate) -> None:
        super().__init__(part)
        self.guesses = not part.limit and not part.memory

    def __call__(self, case: Case) -> bool:
        (part,) = self.parts
        if part(case):
            case.note = f"it shows {part}"
            return False
        # A script that was stopped, as by the limit of a `timeout` beside it, has not said "no".
        is_cut_off = part.command is not None and case.run(part.command).stopped
        case.note = f"{part} was stopped before it could answer" if is_cut_off else ""
        return not is_cut_off

    def doubt(self, case: Case, shows: bool) -> str:
        return ""

    def specs(self) -> list[str]:
        plain = not isinstance(self.parts[0], _Combination)
        return [f"~{spec}" for spec in self.parts[0].specs()] if plain else super().specs()

    def __str__(self) -> str:
        return f"not {self.parts[0]}"


def _split(text: str, operator: str) -> list[str]:
    """Only before a predicate's name, so that a pattern can hold these signs."""
    names = "|".join(map(re.escape, plugins.registered(plugins.PREDICATES)))
    return re.split(rf" \{operator} (?=~?(?:(?:{names}|\S+\.py)(?:[: ]|$)|\w+(?:\.\w+)+:\w))", text)


def _load(spec: str) -> Predicate:
    """`NAME[:ARGUMENT]`, `FILE.py[:NAME[:ARGUMENT]]` or `MODULE:NAME[:ARGUMENT]`, or `~` and one of these."""
    if spec.startswith("~") and not spec.startswith("~/"):
        return ~_load(spec[1:])
    name, _, argument = spec.partition(":")
    registered, source = plugins.registered(plugins.PREDICATES), ""
    if name in registered:
        found = registered[name].load()
    elif "." in name or argument.partition(":")[0].isidentifier():
        attribute, _, argument = argument.partition(":")
        try:
            found = plugins.load(name, attribute, "interesting")
        except ReduceError as error:
            if "." in name or getattr(error.__cause__, "name", None) != name:
                raise
            raise plugins.unknown("predicate", name, registered, "predicates") from None
        source = Path(name).read_text(errors="replace") if name.endswith(".py") else ""
    else:
        raise plugins.unknown("predicate", name, registered, "predicates")
    if isinstance(found, type) and issubclass(found, Predicate):
        try:
            predicate = found.parse(argument)
        except (ValueError, re.error) as error:
            raise ReduceError(f"bad predicate {spec!r}: {error}") from None
    elif argument or not callable(found):
        raise ReduceError(f"{spec} is neither a function of one case nor a Predicate class")
    else:
        predicate = Predicate.of(found)
    vars(predicate).update(_spec=spec, script=predicate.script or source)  # even if it is frozen
    return predicate


def plainly(description: str) -> str:
    """What a predicate says that it looks for, without how that came to be known."""
    return description.replace(" (learned from the input)", "")


def atoms(spec: str) -> list[str]:
    """The single predicates in a combination, as they are written."""
    return [atom.removeprefix("~") for each in _split(spec, "|") for atom in _split(each, "&")]
