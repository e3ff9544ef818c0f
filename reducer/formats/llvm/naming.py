"""Name a function's values and blocks after what they are."""

from collections import Counter

from reducer.formats.forms import Names
from reducer.ir import Block, Flow, Op, Role, Value

_SHORT = {
    "getelementptr": "gep", "icmp": "cmp", "fcmp": "cmp", "select": "sel", "shufflevector": "shuffle",
    "extractelement": "elt", "insertelement": "vec", "extractvalue": "field", "insertvalue": "agg",
    "landingpad": "pad", "addrspacecast": "cast", "bitcast": "cast", "atomicrmw": "old",
}  # fmt: skip


def _argument(value: Value) -> str:
    type_ = value.type or ""
    if type_.startswith("ptr") or type_.endswith("*"):
        return "p"
    return "c" if type_ == "i1" else "v" if type_.startswith("<") else "x"


def _block(flow: Flow, block: Block) -> str:
    sources, rank = flow.predecessors[block], flow.rank
    if block.is_entry:
        return "entry"
    if any(rank.get(source, -1) >= rank.get(block, len(rank)) for source in sources):
        return "loop"
    if len(sources) > 1:
        return "join"
    if sources and sources[0].ops[-1].name == "br" and len(arms := flow.successors[sources[0]]) == 2:
        return "then" if arms[0] is block else "else"
    return "exit" if block.ops[-1].role & Role.RETURN else "bb"


def name_readably(function: Op, names: Names) -> None:
    (region,) = function.regions
    flow = Flow(region)
    stems = {value: _argument(value) for value in region[0].arguments}
    for block in region:
        stems[block.label] = _block(flow, block)
        for op in block.ops if block.is_entry else block.params + block.ops:
            for value in op.results:
                stems[value] = _SHORT.get(op.name, op.name)
    total = Counter(stems.values())
    seen = dict.fromkeys(total, 0)
    for value, stem in stems.items():
        seen[stem] += 1
        names[value] = f"%{stem}{seen[stem] if total[stem] > 1 else ''}"


def renumber(function: Op, names: Names, keep_gaps: bool) -> None:
    """Unnamed values must count up in the order of the text."""
    number = 0
    for block in function.regions[0]:
        arguments = block.arguments
        values = [*arguments, block.label] if block.is_entry else [block.label, *arguments]
        for value in values + [value for op in block.ops for value in op.results]:
            if not value.name or value.name[1:].isdigit():
                number = max(number, int(value.name[1:])) if keep_gaps and value.name else number
                names[value] = f"%{number}"
                number += 1
