"""LLVM's globals, functions, named types and metadata: who mentions them, and their declarations."""

import re
from collections.abc import Collection, Iterable

from reducer.formats import forms
from reducer.formats.llvm import syntax
from reducer.formats.llvm.scanner import NAME
from reducer.ir import Op, Role
from reducer.ir.format import Symbols
from reducer.syntax import trees
from reducer.syntax.holes import PARAMS, RESULT

# Every candidate needs all its mentions, so they are only lexed: parsing would take ten times as long.
_REFERENCE = re.compile(rf"[@%$]{NAME}|[#!]\d+")
_OTHER_NAME, _OTHER_MAIN = ".renamed", "@.renamed.main"


class LlvmSymbols(Symbols):
    entry_point = "@main"

    def mentions(self, ops: Iterable[Op]) -> set[str]:
        texts = set()
        for op in ops:
            texts.add(op.form)
            texts.add(op.tail)
            if op.role & Role.SYMBOL:
                if "comdat" in op.form:
                    texts.add("$" + (op.symbol or "")[1:])  # a bare `comdat` means the one of the same name
            else:
                texts.update(value.name for value in op.inputs if value.literal and value.type != "label")
        found = set(_REFERENCE.findall("\n".join(texts)))
        return {name.replace('"', "") for name in found}

    def declare(self, op: Op) -> None:
        if op.name == "define":
            _declare_function(op)
        elif op.name == "global" and not is_declaration(op) and (parts := syntax.global_(op.form, whole=False)):
            runs = syntax.attribute_runs(parts.qualifiers)
            qualifiers = [parts.tree.source(run) for run in runs if run[0].text not in syntax.LINKAGES]
            keyword = "constant" if parts.keyword.text == "constant" else "global"
            type_ = (
                "i8" if parts.type[-1].kind == "(" and parts.keyword.text != keyword else parts.tree.source(parts.type)
            )
            op.form = " ".join([f"{op.symbol} = external", *qualifiers, keyword, type_])

    def can_rename(self, symbol: Op) -> bool:
        has_comdat = trees.holds(syntax.tree(symbol.form).nodes, "comdat")
        return not symbol.role & Role.INTRINSIC and not has_comdat

    def with_own_names(self, text: str) -> str:
        return text.replace(_OTHER_MAIN, self.entry_point).replace(_OTHER_NAME, "")

    def with_other_names(self, text: str, symbols: Collection[str]) -> str:
        names = {symbol[1:] for symbol in symbols if not symbol[1:].isdigit()}

        def renamed(found: re.Match[str]) -> str:
            if not found[1] or found[2] not in names:
                return found[0]
            if found[0] == self.entry_point:  # which a script may look for with no `(` after it
                return _OTHER_MAIN
            return found[0][:-1] + _OTHER_NAME + '"' if found[0].endswith('"') else found[0] + _OTHER_NAME

        return re.sub(rf'([@$])({NAME})|"[^"]*"', renamed, text)


def is_declaration(op: Op) -> bool:
    if op.name != "global":
        return op.name == "declare"
    parts = syntax.global_(op.form, whole=False)
    return bool(parts and trees.holds(parts.qualifiers, "external", "extern_weak"))


def _declare_function(op: Op) -> None:
    header = syntax.signature(op.form)
    source = header.tree.source
    params = [param.form.replace(RESULT, "") for param in op.regions[0][0].params] if op.regions else []
    listed = ([node for node in item if node.text != PARAMS] for item in header.arguments)
    params += [
        source(item[:-1] if len(item) > 1 and item[-1].kind == "NAMED_TYPE" else item) for item in listed if item
    ]
    before = [source(run) for run in syntax.attribute_runs(header.before[1:]) if run[0].text not in syntax.LINKAGES]
    runs = syntax.attribute_runs(header.after)
    after = [source(run) for run in runs if run[0].text == "addrspace" or run[0].kind == "GROUP"]
    op.form = " ".join(["declare", *before, source(header.type), f"{op.symbol}({forms.commas(params)})", *after])
    op.name, op.role, op.regions = "declare", Role.SYMBOL, ()
