"""Who mentions which symbol: for pruning the unused ones, and for changing signatures."""

from collections import defaultdict
from collections.abc import Collection

from reducer.ir import Op, Role
from reducer.rewrite.rewriter import Rewriter


def prune(rewriter: Rewriter, aliases: bool = True) -> None:
    """Remove the dropped symbols that nothing mentions, and all unused ones if the style says so."""
    module, style = rewriter.module, rewriter.style

    def optional(op: Op) -> bool:
        if op.id in rewriter.dropped or op.role & Role.FILLER:
            return True
        if op.regions:
            return style.runnable and bool(op.role & Role.FUNCTION) and not op.role & Role.ENTRY
        # What the compiler knows by its name, such as a list of constructors, is in use.
        is_special = op.role & Role.DATA and op.role & Role.INTRINSIC and style.runnable
        return style.prune_symbols and not op.role & Role.FIXED and not is_special

    unused: dict[str, list[Op]] = defaultdict(list)
    mentioned: set[str] = set()
    # What a symbol holds is looked at only once the symbol is known to stay.
    found = module.body.ops if aliases else [op for op in module.body.ops if not op.role & Role.ALIAS]
    live: list[Op] = []
    while found or (live and unused):
        for op in found:
            name = (op.symbol or "").replace('"', "")
            is_optional = op.role & (Role.SYMBOL | Role.ALIAS) and name and name not in mentioned and optional(op)
            (unused[name] if is_optional else live).append(op)
        found = [inner for op in live if not op.role & Role.FUNCTION for inner in _children(op)]
        if unused or found:
            bodies = [inner for op in live if op.role & Role.FUNCTION for inner in op.nested()]
            mentioned |= (names := module.format.symbols.mentions(live + bodies))
            live = [op for name in names for op in unused.pop(name, ())]
    gone = {op for ops in unused.values() for op in ops}
    for block in {op.block for op in gone}:
        block.ops = [op for op in block.ops if op not in gone]


def _children(op: Op) -> list[Op]:
    return [inner for region in op.regions for block in region for inner in block.ops]


class Calls:
    """Each function's call sites, for as long as no call is added."""

    def __init__(self, rewriter: Rewriter, ops: Collection[Op]) -> None:
        self._format = rewriter.format
        self._sites: dict[str | None, list[Op]] = defaultdict(list)
        for op in ops:
            if op.role & Role.CALL and op.symbol:
                self._sites[op.symbol].append(op)
        self._addressed: set[str] = set()  # functions whose type is written somewhere else too
        if self._format.signatures.typed_addresses:
            for op in ops:
                if "@" in op.form:
                    self._addressed |= self._format.symbols.mentions([op]) - {(op.symbol or "").replace('"', "")}
            self._addressed |= {value.name for op in ops for value in op.operands if value.literal}

    def of(self, function: Op) -> list[Op]:
        return self._sites.get(function.symbol, [])

    def can_change(self, function: Op) -> bool:
        name = (function.symbol or "").replace('"', "")
        if not self._format.signatures.exist or function.role & (Role.ENTRY | Role.FIXED) or name in self._addressed:
            return False
        arity = len(function.regions[0][0].params)
        return all(
            len(call.operands) == arity and self._format.signatures.has_plain_arguments(call)
            for call in self.of(function)
        )
