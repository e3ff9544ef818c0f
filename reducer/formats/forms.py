"""Forms: an operation's own text, with holes for the things that edits replace."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from reducer.ir import Module, Op, Value
from reducer.syntax.holes import HOLES
from reducer.syntax.trees import LONGEST_CACHED, Change, Nodes, Tree

STRING = r'"(?:[^"\\\n]++|\\.)*+"'

_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_HOLE = re.compile(f"[{''.join(HOLES)}]")
_BRACKET = re.compile(rf"{STRING}|->|[<>]=|[(\[{{<>}}\]),]")


class Names(dict[Value, str]):
    """The names that a printer chose. Any other value prints under its own."""

    def __missing__(self, value: Value) -> str:
        return value.name


def _template(form: str) -> str:
    seen: Counter[str] = Counter()

    def field(hole: re.Match[str]) -> str:
        seen[hole[0]] += 1
        return f"{{{HOLES.index(hole[0])}[{seen[hole[0]] - 1}]}}"

    return _HOLE.sub(field, form.replace("{", "{{").replace("}", "}}"))


_cached_template = lru_cache(maxsize=1 << 16)(_template)


def fill(
    op: Op,
    names: Names,
    results: Sequence[str],
    bound: Sequence[str] = (),
    regions: Sequence[str] = (),
    params: str = "",
) -> str:
    """The operation's text, less its lead and tail."""
    labels = passed = None
    if op.edges:
        labels = [names[edge.label] for edge in op.edges]
        passed = [names[value] for edge in op.edges for value in edge.values]
    operands = [names[value] for value in op.operands]
    template = _template(op.form) if len(op.form) > LONGEST_CACHED else _cached_template(op.form)
    return template.format(results, operands, labels, passed, bound, regions, (params,))


def with_header(module: Module) -> Module:
    """Take the leading comments, such as `RUN:` lines, from the first operation, which may be dropped."""
    for first in module.body.ops[:1]:
        cut = max(0, first.lead.rfind("\n"))
        module.header, first.lead = first.lead[:cut], first.lead[cut:]
    return module


def as_written(op: Op, text: str) -> str:
    return op.source[1] if op.source and op.source[0] == text else text


def blank_comments(text: str) -> str:
    """With spaces for MLIR's comments, whose brackets and commas mean nothing."""
    return re.sub(rf"({STRING})|//[^\n]*", lambda found: found[1] or " " * len(found[0]), text)


def closing(text: str, start: int) -> int:
    """The end of the bracketed group that opens at `start`."""
    depth = 0
    for token in _BRACKET.finditer(text, start):
        depth += (token[0] in "([{<") - (token[0] in ")]}>")
        if not depth:
            return token.end()
    return len(text)


def split_commas(text: str) -> list[str]:
    """Split at the commas outside brackets and strings, keeping all white space."""
    depth, start, parts = 0, 0, []
    for token in _BRACKET.finditer(text):
        depth += (token[0] in "([{<") - (token[0] in ")]}>")
        if token[0] == "," and not depth:
            parts.append(text[start : token.start()])
            start = token.end()
    return [*parts, text[start:]] if text.strip() else []


def commas(parts: Iterable[str | None]) -> str:
    return ", ".join(str(part).strip() for part in parts)


def abridged(text: str, length: int) -> str:
    """The start of a long text, with its brackets closed."""
    head = text[:length]
    head += '"' * (head.count('"') % 2)
    opened = []
    for token in _BRACKET.findall(head):
        if token in _CLOSERS:
            opened.append(_CLOSERS[token])
        elif token in _CLOSERS.values() and opened:
            opened.pop()
    return head + "".join(reversed(opened))


def retyped(tree: Tree, written: Iterable[Nodes], pairs: Sequence[tuple[str, str]]) -> list[Change]:
    """New types for the old ones that are written here. One type with several fates goes by position."""
    fates: dict[str, list[str]] = {}
    for old, new in pairs:
        fates.setdefault(old, []).append(new)
    changes = []
    for nodes in written:
        if queue := fates.get(tree.source(nodes)):
            changes.append(tree.replace(nodes, queue.pop(0) if len(queue) > 1 else queue[0]))
    return changes
