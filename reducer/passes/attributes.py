"""Drop attributes, flags and locations, and simplify constants that are part of an operation's text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Module
from reducer.ir.format import Simpler
from reducer.rewrite import Edit, Rewriter


def whole(text: str) -> re.Pattern[str]:
    """The text, where it is not part of a longer word."""
    before = r"(?<![\w.$-])" if re.match(r"[\w-]", text) else ""
    after = r"(?![\w.$])" if re.match(r"\w", text[-1]) else ""
    return re.compile(before + re.escape(text) + after)


@dataclass(frozen=True)
class Simplify:
    change: Simpler
    ops: tuple[int, ...]

    def apply(self, rewriter: Rewriter) -> None:
        pattern = whole(self.change.old)
        for op in filter(None, map(rewriter.find, self.ops)):
            op.form = rewriter.format.close_gaps(pattern.sub(lambda _: self.change.new, op.form))
            op.tail = pattern.sub(lambda _: self.change.new, op.tail)


def drop(module: Module) -> Iterator[Edit]:
    """Like text lies together, since the bug that needs one `nsw` is likely to need the next."""
    holders: dict[Simpler, list[int]] = defaultdict(list)
    for op in module.index.ops.values():
        for change in dict.fromkeys(module.format.simplifications(op)):
            holders[change].append(op.id)
    for change, ops in holders.items():
        yield Simplify(change, tuple(ops))
