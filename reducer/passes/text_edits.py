"""Edits below the operation, from which formats build their own passes."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from reducer.ir import Module, Op, Role, Value
from reducer.passes.contract import code
from reducer.rewrite import Edit, Rewriter
from reducer.syntax import trees
from reducer.syntax.trees import Change, Nodes, Tree

_NUMBERED = re.compile(r"(?<![\w%])[!#]\d+\b")  # metadata, or a group of attributes


class Simpler(NamedTuple):
    """One way to simplify a tree."""

    old: str
    new: str
    changes: tuple[Change, ...]
    kind: Hashable = None  # by default the old text. Those of a kind are tried together
    part: str = "form"
    is_telling: bool = True  # that the bug does not survive it is worth a line of a report


def cut(tree: Tree, nodes: Nodes, kind: Hashable = None) -> Simpler:
    return Simpler(tree.source(nodes), "", (tree.cut(nodes),), kind)


def dropped(tree: Tree, item: Nodes, kind: Hashable = None) -> Simpler:
    return Simpler(tree.source(item), "", (tree.drop(item),), kind)


def replaced(tree: Tree, nodes: Nodes, new: str, kind: Hashable = None) -> Simpler:
    return Simpler(tree.source(nodes), new, (tree.replace(nodes, new),), kind)


def string_pieces(text: str, start: int, separator: str, kind: Hashable) -> Iterator[Simpler]:
    """Drop each piece of a quoted string that starts here."""
    pieces, position = text[1:-1].split(separator), start + 1
    for piece in pieces if len(pieces) > 1 else ():
        end = position + len(piece)
        yield Simpler(piece, "", (trees.drop_piece(position, end, separator),), kind)
        position = end + len(separator)


@dataclass(frozen=True)
class Simplify:
    """It is known by its words and not by their place, so that it stays the same edit while the form shrinks."""

    op: int
    old: str
    new: str
    kind: Hashable
    repeat: int  # of the same words in this operation
    simpler: Simpler = field(compare=False)
    text: str = field(compare=False)  # that its changes are for

    def apply(self, rewriter: Rewriter) -> None:
        source = rewriter.source.index.ops.get(self.op)
        if source and getattr(source, self.simpler.part) == self.text:
            for change in self.simpler.changes:
                rewriter.change(self.op, change, self.simpler.part)

    def need(self, module: Module) -> str | None:
        if not self.simpler.is_telling or not (old := _spelled_out(module, self.old)):
            return None
        where = _whereabouts(module.index.ops[self.op])
        return f"needs {code(old)}{where}" + (f": it goes away with {code(self.new)}" if self.new else "")


def _spelled_out(module: Module, text: str) -> str:
    """A numbered reference means nothing to a reader, so it is left out, or gives way to what it stands for."""
    *words, last = text.split() or [""]
    if not _NUMBERED.fullmatch(last):
        return text
    if words:
        return " ".join(words)
    definition = next((op.form.partition("=")[2] for op in module.body.ops if op.symbol == last), "")
    return "" if _NUMBERED.search(definition) else definition.strip().removeprefix("{ ").removesuffix(" }")


def _whereabouts(op: Op) -> str:
    if op.role & Role.SETTING or _NUMBERED.fullmatch(op.symbol or ""):
        return ""
    if op.role & Role.PARAMETER and op.block.is_entry and op.parent:
        return f" on argument {op.block.params.index(op) + 1} of {code(op.parent.symbol or op.parent.name)}"
    if op.role & Role.CALL and op.symbol:
        return f" on the call of {code(op.symbol)}"
    return f" on {code(op.symbol or op.name)}"


def simplify_each(ops: Iterable[Op], find: Callable[[Op], Iterable[Simpler]]) -> Iterator[Edit]:
    """Like text lies together, since the bug that needs one `nsw` is likely to need the next."""
    by_kind: dict[Hashable, list[Edit]] = defaultdict(list)
    for op in ops:
        repeats: dict[Hashable, int] = defaultdict(int)
        for simpler in find(op):
            old, new, kind = simpler.old, simpler.new, simpler.kind or simpler.old
            repeats[old, new, kind] += 1
            text = getattr(op, simpler.part)
            by_kind[kind].append(Simplify(op.id, old, new, kind, repeats[old, new, kind], simpler, text))
    return (edit for edits in by_kind.values() for edit in edits)


@dataclass(frozen=True)
class Substitute:
    """Other text for a run of nodes, wherever it stands: in forms, symbols, types and literals."""

    old: str
    new: str
    kind: Hashable = None

    def apply(self, rewriter: Rewriter) -> None:
        ops = rewriter.module.walk()
        values = {}
        for value in {value for op in ops for value in op.results + op.inputs}:
            name = self._in(rewriter, value.name) if value.literal else value.name
            type_ = value.type and self._in(rewriter, value.type)
            if (name, type_) != (value.name, value.type):
                values[value] = Value(name, type_, value.literal)
        merges = any(op.symbol == self.new and op.role & (Role.ALIAS | Role.SYMBOL) for op in ops)
        for op in ops:
            if merges and op.symbol == self.old and op.role & (Role.ALIAS | Role.SYMBOL):
                rewriter.drop([op.id])
                continue
            op.form, op.tail = self._in(rewriter, op.form), self._in(rewriter, op.tail)
            op.symbol = self.new if op.symbol == self.old else op.symbol
            op.rename(values)

    def _in(self, rewriter: Rewriter, text: str) -> str:
        if self.old not in text:
            return text
        tree = rewriter.format.tree(text)
        return tree.changed(tree.replace(nodes, self.new) for nodes in trees.runs(tree, [self.old]))
