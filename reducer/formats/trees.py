"""Parse one statement, by a format's lark grammar, into a tree of tokens and bracketed groups."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from lark import Lark, Token, Transformer, UnexpectedInput


class Node(NamedTuple):
    """A token, whose kind is its terminal's name, or a group, whose kind is its opening bracket."""

    kind: str
    text: str
    start: int
    end: int
    children: "list[Node]"


class Unbalanced(Exception):
    """The statement's brackets or quotes do not match."""


def _node(item: Token | Node) -> Node:
    if isinstance(item, Node):
        return item
    start = item.start_pos or 0
    return Node(item.type, item.value, start, start + len(item), [])


class _Nodes(Transformer[Token, list[Node]]):
    def statement(self, items: list[Token | Node]) -> list[Node]:
        return [_node(item) for item in items]

    def group(self, items: list[Token | Node]) -> Node:
        opening, *inner, end = self.statement(items)
        return Node(opening.text, opening.text, opening.start, end.end, inner)


@cache
def _parser(package: str) -> Lark:
    grammar = files(package).joinpath("statement.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="statement", parser="lalr", lexer="basic", transformer=_Nodes())


def parse(package: str, text: str) -> list[Node]:
    try:
        return _parser(package).parse(text)  # type: ignore[return-value]
    except UnexpectedInput as error:
        raise Unbalanced from error


def split(nodes: list[Node], separator: str = ",") -> list[list[Node]]:
    parts: list[list[Node]] = [[]]
    for node in nodes:
        if node.text == separator:
            parts.append([])
        else:
            parts[-1].append(node)
    return [part for part in parts if part]


def span(text: str, nodes: list[Node]) -> str:
    return text[nodes[0].start : nodes[-1].end]
