"""Physical registers: which overlap, and which are live into each block."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from reducer.ir import Block, Flow, Op, Value

PHYSICAL = "physical"

# Names that differ only in width. Any other register is taken to overlap nothing but its tuples.
_FAMILIES = [
    (re.compile(pattern), family)
    for pattern, family in (
        (r"[re]?([abcd])[xlh]", r"\1x"),
        (r"[re]?(si|di|bp|sp)l?", r"\1"),
        (r"r(\d+)[dwb]?", r"r\1"),
        (r"[xyz]mm(\d+)", r"mm\1"),
        (r"[wx](\d+|zr)", r"x\1"),
        (r"[bhsdqz](\d+)", r"q\1"),
    )
]
_CALL = re.compile(r"\bcsr_\w+|\bCustomRegMask")


@lru_cache(maxsize=4096)
def units(register: str) -> frozenset[str]:
    parts = [part for part in register[1:].split("_") if part not in ("lo", "hi", "lo16", "hi16")]
    return frozenset(
        next((found.expand(family) for rule, family in _FAMILIES if (found := rule.fullmatch(part))), part)
        for part in parts
    )


def physical(values: Iterable[Value]) -> Iterator[str]:
    return (value.name for value in values if value.name.startswith("$"))


def clobbers(op: Op) -> bool:
    return bool(_CALL.search(op.form))


def live_ins(region: list[Block], reserved: set[str]) -> dict[Block, dict[str, None]]:
    flow = Flow(region)
    live: dict[Block, dict[str, None]] = {block: {} for block in region}
    defined: dict[Block, set[str]] = {block: set() for block in region}

    def need(block: Block, registers: Iterable[str]) -> bool:
        new = [r for r in registers if r not in live[block] and not units(r) <= defined[block] | reserved]
        live[block].update(dict.fromkeys(new))
        return bool(new)

    for block in region:
        for op in block.ops:
            need(block, physical(op.operands))
            defined[block].update(unit for register in physical(op.results) for unit in units(register))
    pending = list(region)
    while pending:
        block = pending.pop()
        pending += [source for source in flow.predecessors[block] if need(source, live[block])]
    return live
