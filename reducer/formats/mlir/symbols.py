"""MLIR's symbols and aliases: who mentions them, and their declarations."""

import re
from collections.abc import Collection, Iterable

from reducer.formats import forms
from reducer.formats.mlir import dialects, syntax
from reducer.formats.mlir.reader import RESOURCE, SYMBOL
from reducer.ir import Op, Role
from reducer.ir.format import Symbols
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND, PARAMS

# Every candidate needs all its mentions, so they are only lexed: parsing would take ten times as long.
_REFERENCE = re.compile(rf"({SYMBOL}|[#!][\w$.-]+)|dense_resource<([^>]+)")
_VISIBILITIES = ("public", "private", "nested", "internal")
_LONG = 1000  # characters
_OTHER_NAME = "_renamed"


class MlirSymbols(Symbols):
    entry_point = "@main"

    def mentions(self, ops: Iterable[Op]) -> set[str]:
        texts = {text for op in ops if op.name != RESOURCE for text in (op.form, op.tail)}
        # A long text is mostly data, in which looking for one letter is far quicker than lexing.
        texts = {text for text in texts if len(text) < _LONG or any(sign in text for sign in ("@", "#", "!", "_res"))}
        return {(symbol or blob).replace('"', "") for symbol, blob in _REFERENCE.findall("\n".join(texts))}

    def declare(self, op: Op) -> None:
        """Cut a function's body off, if its dialect has declarations."""
        dialect = dialects.of(op.name)
        if not op.role & Role.FUNCTION or op.name != dialect.function:
            return
        whole, nodes = syntax.statement(op.form)
        body = next(node for node in trees.descendants(nodes) if syntax.is_region(node))
        if syntax.is_generic(op):
            found = syntax.attributes(op.form)
            changes = [whole.replace([body], "{}")]
            if dialect.visibility:
                changes += [whole.drop(found["sym_visibility"].item)] if "sym_visibility" in found else []
                changes.append(whole.replace(found["sym_name"].item[:1], 'sym_visibility = "private", sym_name'))
        else:
            name = next(node for node in nodes if node.kind == "SYMBOL")
            params = next(node for node in trees.descendants(nodes) if node.text == PARAMS)
            changes = [whole.cut([node]) for node in nodes[: nodes.index(name)] if node.text in _VISIBILITIES]
            changes += [whole.replace([name], dialect.visibility + name.text), whole.cut([body])]
            tied = (node for node in trees.descendants(nodes) if node.text == OPERAND)
            changes += [whole.replace([node], value.type or "") for node, value in zip(tied, op.operands, strict=True)]
            changes.append(whole.replace([params], forms.commas(value.type for value in op.regions[0][0].arguments)))
        op.form, op.operands, op.regions, op.role = whole.changed(changes), (), (), Role.SYMBOL

    def can_rename(self, symbol: Op) -> bool:
        """In generic syntax the name is a string."""
        return not syntax.is_generic(symbol)

    def with_own_names(self, text: str) -> str:
        return text.replace(_OTHER_NAME, "")

    def with_other_names(self, text: str, symbols: Collection[str]) -> str:
        def renamed(found: re.Match[str]) -> str:
            if found[2] and f"@{found[2]}" in symbols:
                return found[0][:-1] + _OTHER_NAME + '"'
            return found[0] + _OTHER_NAME if found[1] in symbols and not found[0].endswith('"') else found[0]

        return re.sub(rf'({SYMBOL})|sym_name = "([^"]*)"', renamed, text)
