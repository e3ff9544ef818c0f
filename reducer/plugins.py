"""Find a predicate, a pass or a format by its name: an entry point, a Python file or a module."""

import runpy
import sys
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from reducer.errors import ReduceError

PREDICATES, PASSES, FORMATS = "irreduce.predicates", "irreduce.passes", "irreduce.formats"


@cache
def registered(group: str) -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in sorted(entry_points(group=group), key=lambda entry: entry.name)}


def unknown(kind: str, name: str, known: Iterable[str], listing: str) -> ReduceError:
    guess = "".join(f"did you mean {close}? " for close in get_close_matches(name, list(known), 1))
    return ReduceError(f"there is no {kind} {name!r}: {guess}`irreduce {listing}` lists them")


def load(source: str, attribute: str, default: str) -> Any:
    """With no attribute named: the default one, or else the only public function that the source defines."""
    try:
        if source.endswith(".py"):
            if (folder := str(Path(source).resolve().parent)) not in sys.path:
                sys.path.append(folder)  # for its own imports, in the workers too
            names = runpy.run_path(source)
        else:
            names = vars(import_module(source))
    except Exception as error:
        raise ReduceError(f"cannot load {source}: {type(error).__name__}: {error}") from error
    own = [name for name, value in names.items() if getattr(value, "__module__", None) == names["__name__"]]
    public = [name for name in own if not name.startswith("_")]
    attribute = attribute or (public[0] if len(public) == 1 and default not in names else default)
    if attribute not in names:
        raise ReduceError(f"{source} defines no {attribute!r}: name what to use, as in {source}:NAME")
    return names[attribute]
