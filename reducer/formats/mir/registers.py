"""Physical registers: which overlap, and which are live into each block."""

import re
from collections.abc import Iterable
from functools import lru_cache

from reducer.formats.mir import syntax
from reducer.ir import Block, Flow, Op, Region, Role, Value
from reducer.syntax import trees

PHYSICAL = "physical"

# Names that differ only in width. Any other register is taken to overlap nothing but its tuples.
_FAMILIES = [
    (re.compile(pattern), family)
    for pattern, family in (
        (r"[re]?([abcd])[xlh]", r"\1x"),
        (r"[re]?(si|di|bp|sp)l?", r"\1"),
        (r"r(\d+)[dwbl]?", r"r\1"),
        (r"[xyz]mm(\d+)", r"mm\1"),
        (r"[wx](\d+|zr)", r"x\1"),
        (r"[bhsdqz](\d+)", r"q\1"),
    )
]


@lru_cache(maxsize=4096)
def units(register: str) -> frozenset[str]:
    parts = [part for part in register[1:].split("_") if part not in ("lo", "hi", "lo16", "hi16")]
    return frozenset(
        next((found.expand(family) for rule, family in _FAMILIES if (found := rule.fullmatch(part))), part)
        for part in parts
    )


def physical(values: Iterable[Value]) -> list[str]:
    return [value.name for value in values if value.name.startswith("$")]


def units_of(registers: Iterable[str]) -> set[str]:
    return {unit for register in registers for unit in units(register)}


def listed_live_ins(block: Block) -> list[str]:
    return [node.text for node in syntax.tree(block.head).nodes if node.kind == "PHYSICAL"]


def _is_call(op: Op) -> bool:
    """It has a mask of the registers that it preserves."""
    return any(node.text.startswith(("csr_", "CustomRegMask")) for node in syntax.tree(op.form).nodes)


def implicit_def(register: str) -> Op:
    return Op("IMPLICIT_DEF", f"{register} = IMPLICIT_DEF", Role.FILLER, (Value(register, PHYSICAL),))


class Registers:
    """No target is known here, so what its registers do is learned from the input."""

    def __init__(self, regions: Iterable[Region]) -> None:
        self.reserved = {"noreg"}  # used with no definition in sight
        self.preserved: set[str] = set()  # used across a call
        for flow in map(Flow, regions):
            for block in flow.region:
                defined = units_of(listed_live_ins(block))
                intact = set(defined)
                for op in block.ops:
                    for used in map(units, physical(op.operands)):  # a tuple may be defined in part
                        self.reserved |= used if used.isdisjoint(defined) else set()
                        self.preserved |= used if used.isdisjoint(intact) else set()
                    written = units_of(physical(op.results))
                    defined, intact = (
                        defined | written,
                        written if _is_call(op) else intact | written,
                    )
                for successor in flow.successors[block]:
                    self.preserved |= units_of(listed_live_ins(successor)) - intact

    def mend(self, region: Region, anywhere: bool) -> dict[Block, dict[str, None]]:
        """Give each block's live-ins. Where a register cannot be live in, it is defined as unknown.

        While there are virtual registers in SSA form, new live-ins are not allowed `anywhere` but at the entry.
        """
        flow = Flow(region)
        live: dict[Block, dict[str, None]] = {block: {} for block in region}
        pending = dict.fromkeys(region)
        while pending:
            block, _ = pending.popitem()
            live_out = [r for successor in flow.successors[block] if not _is_pad(successor) for r in live[successor]]
            needed = self._mend_block(block, live_out, anywhere or block.is_entry)
            if needed.keys() - live[block].keys():
                live[block] |= needed
                pending |= dict.fromkeys(flow.predecessors[block])
        return live

    def _mend_block(self, block: Block, live_out: list[str], open_to_all: bool) -> dict[str, None]:
        needed: dict[str, None] = {}
        available, allowed = set(self.reserved), units_of(listed_live_ins(block))
        ops, called = [], False
        for op in block.ops:
            written = units_of(physical(op.results))
            passing = [r for r in live_out if not units(r) <= written] if op is block.ops[-1] else []
            for register in (r for r in physical(op.operands) + passing if not units(r) <= available):
                survives = not called or units(register) <= self.preserved
                if survives and (open_to_all or units(register) <= allowed):
                    needed[register] = None
                else:
                    ops.append(implicit_def(register))
                    available |= units(register)
            if _is_call(op):
                called, available = True, available & (self.reserved | self.preserved)
            available |= written
            ops.append(op)
        block.ops = ops
        block.claim(ops)
        return needed


def _is_pad(block: Block) -> bool:
    """The unwinder sets a landing pad's live-ins."""
    return trees.holds(syntax.tree(block.head).nodes, "landing-pad")
