"""Give symbols with long names short ones."""

from collections.abc import Iterator
from itertools import count

from reducer.ir import Module, Role
from reducer.passes.text_edits import Substitute
from reducer.rewrite import Edit

_LONG_NAME = 12  # characters; a shorter one is worth more to a reader than it costs
_NUMBERED_NAME = 8  # a generator's, such as `@autogen_SD4`, is worth nothing


def propose(module: Module) -> Iterator[Edit]:
    symbols = [op for op in module.declarations() if op.role & Role.SYMBOL and op.symbol]
    taken = {op.symbol for op in symbols}
    short = (name for i in count() if (name := f"@{'fgh'[i % 3]}{i // 3 or ''}") not in taken)
    renamable = (op.symbol or "" for op in symbols if not op.role & Role.ENTRY and module.format.symbols.can_rename(op))
    for name in dict.fromkeys(renamable):
        if len(name) > _LONG_NAME or (len(name) > _NUMBERED_NAME and name[-1].isdigit()):
            yield Substitute(name, next(short))
