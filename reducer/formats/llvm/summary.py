"""The summary that LTO keeps beside a module: the `^N = ...` lines, which name each of its globals."""

import re
from collections.abc import Collection

from reducer.ir import Module

SIGIL = "^"
_ENTRY = re.compile(r"^\^\d+ = .*\n?", re.M)
_NAMED_ENTRY = re.compile(r'\^(\d+) = gv: \(name: "([^"]*)"')


def is_in(text: str) -> bool:
    return "\n^0 = " in text


def removed(text: str) -> str:
    return _ENTRY.sub("", text) if is_in(text) else text


def names_in(module: Module) -> Collection[str]:
    """Give the globals that its summary may name, and nothing for a module without one."""
    if not any(op.form.startswith(SIGIL) for op in module.body.ops):
        return ()
    return {"", *(op.symbol[1:].strip('"') for op in module.body.ops if op.symbol and op.symbol[0] == "@")}


def following(entry: str, names: Collection[str]) -> str:
    """Give an entry whose global has gone as one of another module's, since other entries may refer to it."""
    named = _NAMED_ENTRY.match(entry)
    return f"^{named[1]} = gv: (guid: {named[1]})" if named and named[2] not in names else entry
