"""Put a symbol's body in the place of what refers to it, such as an instance or an include."""

from collections.abc import Iterator

from reducer.ir import Module, Op, Role
from reducer.passes.contract import Together
from reducer.passes.inline_calls import Inline
from reducer.rewrite import Edit


def _fits(user: Op, symbol: Op) -> bool:
    """The user is like a call: it has an operand for each argument, and a result for each value that is handed back."""
    (body,) = symbol.regions[0]
    if not body.terminator or symbol in user.ancestors():
        return False
    pairs = (user.operands, body.arguments), (user.results, body.terminator.operands)
    return all([value.type for value in ours] == [value.type for value in theirs] for ours, theirs in pairs)


def propose(module: Module) -> Iterator[Edit]:
    symbols = [op for op in module.declarations() if op.role & Role.SYMBOL and list(map(len, op.regions)) == [1]]
    # Calls have a pass of their own.
    others = (op for op in module.index.ops.values() if not op.role & (Role.CALL | Role.SYMBOL | Role.ALIAS))
    mentions = {op: module.format.symbols.mentions([op]) for op in others if "@" in op.form and not op.regions}
    for symbol in symbols:
        users = [op for op, names in mentions.items() if (symbol.symbol or "").replace('"', "") in names]
        if users and all(_fits(user, symbol) for user in users):
            yield Together(tuple(Inline(user.id, symbol.id) for user in users))
