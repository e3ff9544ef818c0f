"""Predicates: the interface, and finding one by its name."""

import inspect
import re
import runpy
import sys
from dataclasses import dataclass
from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, Self

from reducer.case import Case, Test
from reducer.errors import ReduceError

GROUP = "irreduce.predicates"


class Predicate:
    """Says whether a candidate shows the bug. Each call runs in a process of its own."""

    limit: float | None = None  # with one, the search uses a shorter `Case.limit`, and confirms at this
    compares = False  # it runs the good compiler itself
    script = ""  # the text of any commands that it runs, in which to look for a verifier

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

    def learn(self, case: Case) -> Self:
        """The predicate to reduce with, given the input. May raise `NotInteresting`."""
        return self

    def __call__(self, case: Case) -> bool:
        raise NotImplementedError

    def __str__(self) -> str:
        """What the result will show, for the user to read."""
        return type(self).__name__


@dataclass
class _Function(Predicate):
    test: Test

    def __call__(self, case: Case) -> bool:
        return self.test(case)

    def __str__(self) -> str:
        return getattr(self.test, "__name__", "a Python predicate")


def as_predicate(predicate: Predicate | Test | str) -> Predicate:
    if isinstance(predicate, str):
        return load(predicate)
    return predicate if isinstance(predicate, Predicate) else _Function(predicate)


def load(spec: str) -> Predicate:
    """`NAME[:ARGUMENT]`, `FILE.py:NAME[:ARGUMENT]` or `PACKAGE.MODULE:NAME[:ARGUMENT]`."""
    name, _, argument = spec.partition(":")
    registered = entry_points(group=GROUP)
    if name in registered.names:
        found = registered[name].load()
    elif "." in name:
        attribute, _, argument = argument.partition(":")
        found = _import(name, attribute or "interesting")
    else:
        raise ReduceError(
            f"there is no predicate {name!r}: use FILE.py:NAME or one of {', '.join(sorted(registered.names))}"
        )
    if not (isinstance(found, type) and issubclass(found, Predicate)):
        if argument or not callable(found):
            raise ReduceError(f"{spec} is neither a function of one case nor a Predicate class")
        return as_predicate(found)
    try:
        return found.parse(argument)
    except (ValueError, re.error) as error:
        raise ReduceError(f"bad predicate {spec!r}: {error}") from None


def _import(source: str, attribute: str) -> Any:
    try:
        if source.endswith(".py"):
            sys.path.append(str(Path(source).resolve().parent))  # for its own imports, in the workers too
            names = runpy.run_path(source)
        else:
            names = vars(import_module(source))
    except Exception as error:
        raise ReduceError(f"cannot load {source}: {error}") from error
    if attribute not in names:
        raise ReduceError(f"{source} defines no {attribute!r}")
    return names[attribute]
