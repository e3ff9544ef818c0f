"""Keep a machine function's blocks consistent: branches, successors, live-ins and call frames."""

import re

from reducer.formats.forms import LABEL, RESULT
from reducer.formats.mir.registers import Registers
from reducer.ir import Block, Flow, Op, Role, Value
from reducer.ir.format import Unrepairable


def implicit_def(value: Value) -> Op:
    name = "G_IMPLICIT_DEF" if "(" in (value.type or "") else "IMPLICIT_DEF"
    return Op(name, f"{RESULT}:{value.type} = {name}", Role.CONSTANT | Role.FILLER, (value,))


def settle(function: Op, jump: str | None, registers: Registers, is_ssa: bool) -> None:
    (region,) = function.regions
    for block, following in zip(region, [*region[1:], None], strict=True):
        _pair_call_frames(block)
        _end(block, following, jump)
        for op in block.ops:
            if "killed " in op.form or "dead " in op.form:  # a later use may now be fed from here
                op.form = re.sub(r"\b(?:killed|dead) ", "", op.form)
    if not is_ssa:
        _define_early(region)
    virtual = any(not value.name.startswith("$") for op in function.nested() for value in op.results)
    tracked = re.search(r"^tracksRegLiveness: *true", function.form, re.M)
    live = registers.mend(region, anywhere=not (virtual and is_ssa)) if tracked else {}
    for block in region:
        _head(block, list(live.get(block, ())))


def _pair_call_frames(block: Block) -> None:
    opened, unpaired = None, set()
    for op in block.ops:
        if op.name.startswith("ADJCALLSTACKDOWN") or (op.name.startswith("ADJCALLSTACK") and not opened):
            unpaired.add(opened := op)
            opened = op if "DOWN" in op.name else None
        elif opened and op.name.startswith("ADJCALLSTACKUP"):
            if re.findall(r"\d+", op.form)[:1] == re.findall(r"\d+", opened.form)[:1]:
                unpaired.remove(opened)
            else:
                unpaired.add(op)
            opened = None
    block.ops = [op for op in block.ops if op not in unpaired]


def _define_early(region: list[Block]) -> None:
    """Out of SSA a register has several definitions, and the one that went may have been the first."""
    flow = Flow(region)
    defined: dict[Value, list[Block]] = {}
    undefined: dict[Value, None] = {}
    for block in flow.order:
        for op in block.params + block.ops:
            for value in op.operands:
                virtual = not value.literal and not value.name.startswith("$")
                if virtual and not any(flow.dominates(home, block) for home in defined.get(value, ())):
                    undefined[value] = None
            for value in op.results:
                defined.setdefault(value, []).append(block)
    region[0].insert(0, *map(implicit_def, undefined))


def _end(block: Block, following: Block | None, jump: str | None) -> None:
    end = block.ops[-1]
    falls_to = [edge.label for edge in end.edges[end.form.count(LABEL) :]]
    if falls_to and not (following and following.label in falls_to) and (not end.role & Role.RIGID):
        if not jump:
            raise Unrepairable
        end.form += f"\n    {jump}"


def _head(block: Block, live_ins: list[str]) -> None:
    first = re.search(r"^\s*(bb\.\d.*:)\s*$", block.head, re.M)
    assert first
    block.head = ("\n" if block.is_entry else "\n\n") + "  " + first[1]
    successors = list(dict.fromkeys(edge.label.name for edge in block.edges))
    # With no list, the parser takes a block that does not end in a barrier to fall through.
    if successors or (not block.ops[-1].form and block is not block.region[-1]):
        block.head += f"\n    successors: {', '.join(successors)}".rstrip()
    if live_ins:
        block.head += f"\n    liveins: {', '.join(live_ins)}"
