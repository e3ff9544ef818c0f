"""The trees of MIR: its instructions, and the YAML fields of a machine function."""

import re
from functools import lru_cache
from typing import NamedTuple

from reducer.syntax.trees import Change, Grammar

tree = Grammar(__package__, "tree.lark").tree

_FIELD = re.compile(r"^( *)(?:(\w+):|- ).*\n(?:\1 .*\n)*", re.M)
_SCALAR = re.compile(r"([\w-]+): *('[^']*'|\[ *\]|\{ *\}|[^\s,{}\[]+)")


class Field(NamedTuple):
    """A key with all that is indented under it, or one entry of a list."""

    key: str
    start: int
    end: int
    scalars: dict[str, Change]  # each `key: value` in it, with the place of the value
    children: tuple[Field, ...]

    def value(self, key: str) -> str:
        return self.scalars[key].text.strip("'") if key in self.scalars else ""

    def cut(self) -> Change:
        return Change(self.start, self.end, "")


@lru_cache(maxsize=256)
def fields(form: str) -> tuple[Field, ...]:
    return _fields(form, 0, len(form))


def _fields(form: str, start: int, end: int) -> tuple[Field, ...]:
    found = []
    for match in _FIELD.finditer(form, start, end):
        scalars = {each[1]: Change(*each.span(2), each[2]) for each in _SCALAR.finditer(form, *match.span())}
        children = _fields(form, form.index("\n", match.start()) + 1, match.end()) if match[2] else ()
        found.append(Field(match[2] or "", *match.span(), scalars, children))
    return tuple(found)
