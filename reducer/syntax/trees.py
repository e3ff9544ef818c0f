"""Lossless trees of tokens and bracketed groups, and changes to them that compose.

One shape of tree serves every dialect's types and attributes, and LLVM's constants and metadata.
A format's lark grammar says only what its tokens are.
"""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

lazy import lark
lazy from lark import UnexpectedInput

_CACHED_TEXTS = 1 << 14
LONGEST_CACHED = 1 << 16  # characters; a cache of blobs would hold on to every version of them
_GONE = "\ud8fe"  # round a dropped item's separator, until one of those beside it is found; no decoded file has it


class Node(NamedTuple):
    """A token, whose kind is its terminal's name, or a group, whose kind and text are its opening bracket."""

    kind: str
    text: str
    start: int
    end: int
    children: Nodes


Nodes = Sequence[Node]


class Change(NamedTuple):
    """New text for a run of nodes."""

    start: int
    end: int
    text: str


class Unbalanced(Exception):
    """The text's brackets or quotes do not match."""


class Tree(NamedTuple):
    text: str
    nodes: Nodes

    def source(self, nodes: Nodes) -> str:
        return self.text[nodes[0].start : nodes[-1].end] if nodes else ""

    def replace(self, nodes: Nodes, text: str) -> Change:
        return Change(nodes[0].start, nodes[-1].end, text)

    def cut(self, nodes: Nodes) -> Change:
        """With the white space before them or, at the start of a text or a group, that after them."""
        start, end = nodes[0].start, nodes[-1].end
        before = len(self.text[:start].rstrip())
        is_first = not start or self.text[start - 1] in "([{<"
        if not is_first or self.text[end : end + 1] != " ":
            return Change(before, end, "")
        return Change(start, end + 1, "")

    def drop(self, item: Nodes) -> Change:
        """An item of a list, with one of the commas beside it."""
        return drop_piece(item[0].start, item[-1].end, ",")

    def changed(self, changes: Iterable[Change]) -> str:
        return apply(self.text, changes)


def drop_piece(start: int, end: int, separator: str) -> Change:
    """Whichever other pieces go with it, no separator is left over."""
    return Change(start, end, _GONE + separator + _GONE)


def apply(text: str, changes: Iterable[Change]) -> str:
    """Their order does not matter. A change inside another is moot."""
    pieces, position = [], 0
    for start, end, new in sorted(set(changes), key=lambda change: (change.start, -change.end, change.text)):
        if start >= position or (not new and end > position):  # two cuts may share the space between them
            pieces += [text[position:start], new]
            position = end
    changed = "".join([*pieces, text[position:]])
    for separator in map(re.escape, set(changed.split(_GONE)[1::2])):
        gone = _GONE + separator + _GONE
        changed = re.sub(rf"{gone}(?:\s*{separator}\s*)?", "", re.sub(rf"{separator}\s*{gone}", "", changed))
    return changed


class _Builder:
    """Lark calls these as it parses, so no tree of its own is made."""

    def statement(self, items: list[Any]) -> Nodes:
        return [
            item if type(item) is Node else Node(item.type, item.value, item.start_pos, item.end_pos, ())
            for item in items
        ]

    def group(self, items: list[Any]) -> Node:
        opening, *inner, closing = items
        return Node(opening.value, opening.value, opening.start_pos, closing.end_pos, self.statement(inner))


class Grammar(NamedTuple):
    package: str
    file: str

    def parse(self, text: str) -> Tree:
        """Raises `Unbalanced`."""
        tree = _parse(self, text) if len(text) > LONGEST_CACHED else _parse_cached(self, text)
        if not tree:
            raise Unbalanced
        return tree

    def tree(self, text: str) -> Tree:
        """Text that the grammar rejects has no nodes, and so stays as it is."""
        try:
            return self.parse(text)
        except Unbalanced:
            return Tree(text, ())


@cache
def _parser(grammar: Grammar) -> Any:
    path = Path(import_module(grammar.package).__path__[0], grammar.file)
    rules = path.read_text(encoding="utf-8")
    # Its tables take a twentieth of a short run to make, so they are kept beside Python's bytecode.
    stamp = crc32(f"{rules}{lark.__version__}{sys.version_info[:2]}".encode())
    tables = path.with_name("__pycache__") / f"{path.name}.{stamp:x}.tables"
    file = tables if tables.exists() else tables.with_suffix(f".{os.getpid()}")  # never two writers of one file
    parser = lark.Lark(rules, start="statement", parser="lalr", lexer="basic", transformer=_Builder(), cache=str(file))
    with suppress(OSError):
        file.replace(tables)
    return parser


def _parse(grammar: Grammar, text: str) -> Tree | None:
    try:
        return Tree(text, _parser(grammar).parse(text))
    except UnexpectedInput:
        return None


_parse_cached = lru_cache(maxsize=_CACHED_TEXTS)(_parse)


def items(nodes: Nodes, separator: str = ",") -> list[Nodes]:
    """The runs of nodes between separators."""
    parts: list[list[Node]] = [[]]
    for node in nodes:
        if node.text == separator:
            parts.append([])
        else:
            parts[-1].append(node)
    return [part for part in parts if part]


def levels(nodes: Nodes) -> Iterator[Nodes]:
    """These nodes, and the children of each group below them."""
    pending = [nodes]
    while pending:
        yield (level := pending.pop())
        pending += [node.children for node in reversed(level) if node.children]


def descendants(nodes: Nodes) -> Iterator[Node]:
    """In the order of the text."""
    for node in nodes:
        yield node
        if node.children:
            yield from descendants(node.children)


def find(nodes: Nodes, *texts: str) -> int | None:
    """The position of the first token, or opening bracket, that is one of these."""
    return next((i for i, node in enumerate(nodes) if node.text in texts), None)


def after(nodes: Nodes, *texts: str) -> Nodes:
    """What follows the last of these tokens."""
    positions = [i for i, node in enumerate(nodes) if node.text in texts]
    return nodes[positions[-1] + 1 :] if positions else []


def holds(nodes: Nodes, *texts: str) -> bool:
    return any(node.text in texts for node in descendants(nodes))


def runs(tree: Tree, texts: Iterable[str]) -> Iterator[Nodes]:
    """The runs of nodes that spell one of these texts, outermost first and in order, with none inside another."""
    wanted = sorted(set(texts), key=len, reverse=True)

    def within(level: Nodes) -> Iterator[Nodes]:
        ends, i = {node.end: j for j, node in enumerate(level)}, 0
        while i < len(level):
            start = level[i].start
            fitting = (start + len(text) for text in wanted if tree.text.startswith(text, start))
            last = next((ends[end] for end in fitting if end in ends), None)
            if last is None:
                yield from within(level[i].children)
            else:
                yield level[i : last + 1]
            i = (i if last is None else last) + 1

    return within(tree.nodes)
