"""Who mentions which symbol: for pruning the unused ones, and for changing signatures."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from reducer.ir import Module, Op, Role
from reducer.rewrite.rewriter import ENTRY_POINT, Rewriter


def mentions(module: Module, ops: Iterable[Op]) -> set[str]:
    texts = {text for op in ops for text in module.format.texts(op)}
    return set(module.format.reference.findall("\n".join(texts)))


def prune(rewriter: Rewriter) -> None:
    """Remove the dropped symbols that nothing mentions, and all unused ones if the style says so."""
    module, style = rewriter.module, rewriter.style

    def optional(op: Op) -> bool:
        if op.id in rewriter.dropped or op.role & Role.FILLER:
            return True
        if op.regions:
            return style.runnable and bool(op.role & Role.FUNCTION) and op.symbol != ENTRY_POINT
        return style.prune_symbols

    unused: dict[str, list[Op]] = defaultdict(list)
    pending = []
    declarations = module.declarations()
    for op in declarations:
        if op.role & (Role.SYMBOL | Role.ALIAS) and op.symbol and optional(op):
            unused[op.symbol.replace('"', "")].append(op)
        else:
            pending.append(op)
    while pending and unused:
        pending += [inner for op in pending if op.role & Role.FUNCTION for inner in op.nested()]
        pending = [op for name in mentions(module, pending) for op in unused.pop(name.replace('"', ""), ())]
    gone = {op for ops in unused.values() for op in ops}
    for block in {op.block for op in gone}:
        block.ops = [op for op in block.ops if op not in gone]


class Calls:
    """Each function's call sites, for as long as no call is added."""

    def __init__(self, rewriter: Rewriter, ops: Collection[Op]) -> None:
        self._format = rewriter.format
        self._sites: dict[str | None, list[Op]] = defaultdict(list)
        for op in ops:
            if op.role & Role.CALL and op.symbol:
                self._sites[op.symbol].append(op)
        self._fixed = {ENTRY_POINT} if rewriter.style.runnable else set()
        if self._format.typed_addresses:
            for op in ops:
                if "@" in op.form:
                    self._fixed |= mentions(rewriter.module, [op]) - {op.symbol}
            self._fixed |= {value.name for op in ops for value in op.operands if value.literal}

    def of(self, function: Op) -> list[Op]:
        return self._sites.get(function.symbol, [])

    def can_change(self, function: Op) -> bool:
        if not self._format.has_signatures or function.symbol in self._fixed:
            return False
        arity = len(function.regions[0][0].params)
        return all(len(call.operands) == arity and self._format.has_plain_arguments(call) for call in self.of(function))
