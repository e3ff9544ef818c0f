"""`irreduce predicates` and `irreduce passes`."""

import inspect
import re

lazy from reducer import plugins
lazy from reducer.formats import own_passes
lazy from reducer.passes.selection import Selection


def predicates() -> None:
    """List the predicates."""
    rows = {}
    for name, entry in plugins.registered(plugins.PREDICATES).items():
        found = entry.load()
        texts = (each.__doc__ or "" for each in (inspect.getmodule(found), found))
        lines = [text.strip().partition("\n")[0] for text in texts]
        usage = re.fullmatch(rf"`({re.escape(name)}[^`]*)`.*?: (.*)", lines[0])
        rows[usage[1] if usage else name] = usage[2] if usage else lines[1]
    _print(rows | {"FILE.py[:NAME], MODULE:NAME": "your own.", "~A, 'A & B', 'A | B'": "not, and, or."})


def passes() -> None:
    """List the passes."""
    _print(Selection(own_passes()).summaries)


def _print(rows: dict[str, str]) -> None:
    width = min(28, max(map(len, rows)))
    for name, text in rows.items():
        print(f"{name:{width}}  {text}" if len(name) <= width else f"{name}\n{'':{width}}  {text}")
