"""Find operations that look alike in sibling arms and blocks, so that an edit can keep them alike."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from reducer.ir.cfg import Flow, graphs
from reducer.ir.model import Block, Module, Op, Role, walk

_LONGEST_ARM = 2000  # alignment is quadratic
_MOST_BLOCKS = 100
_MOST_ARMS = 32  # more are a table, whose rows a bug does not need alike
_LEAST_LIKENESS = 0.5
_LEAST_ROW = 4  # units; fewer are alike by chance


def find_twins(module: Module, far: bool = False) -> dict[int, tuple[Op, ...]]:
    """For each operation that has look-alikes, all of them, itself included. `far` ones are in arms of many blocks."""
    twins: dict[int, tuple[Op, ...]] = {}
    for first, *others in _long_arms(module) if far else _sibling_arms(module):
        for other in others:
            for left, right in _align(first, other):
                group = tuple(dict.fromkeys(twins.get(left.id, (left,)) + twins.get(right.id, (right,))))
                twins.update((op.id, group) for op in group)
    return twins


def twins_in_a_row(module: Module) -> dict[int, tuple[Op, ...]]:
    return {op.id: group for group in zip(*longest_row(module), strict=True) for op in group}


def longest_row(module: Module) -> list[list[Op]]:
    """Give the largest set of blocks that have the same opcodes, in one function or in several, as their operations."""
    rows: dict[tuple[str, ...], list[list[Op]]] = defaultdict(list)
    for block in module.blocks():
        if len(block.ops) > 1 or len(block.edges) > 1:
            rows[tuple(op.name for op in block.ops)].append(block.ops)
    long_enough = (row for row in rows.values() if len(row) >= _LEAST_ROW)
    return max(long_enough, key=lambda row: len(row) * len(row[0]), default=[])


def _sibling_arms(module: Module) -> Iterator[list[list[Op]]]:
    for op in module.index.ops.values():
        if len(op.regions) > 1:
            yield [walk(region) for region in op.regions]
        for region in op.regions:
            if len(region) > 2:
                flow = Flow(region)
                for block in region:
                    yield from _arms([b for b in flow.successors[block] if len(flow.predecessors[b]) == 1])
                    yield from _arms(flow.predecessors[block])


def _long_arms(module: Module) -> Iterator[list[list[Op]]]:
    for flow in (Flow(region) for region in graphs(module) if 4 < len(region) <= _MOST_BLOCKS):
        for block in flow.order:
            heads = [head for head in flow.successors[block] if len(flow.predecessors[head]) == 1]
            arms = [[other for other in flow.order if flow.dominates(head, other)] for head in heads if heads[1:]]
            if arms and min(map(len, arms)) > 1:
                yield list(map(walk, arms))


def _arms(blocks: list[Block]) -> Iterator[list[list[Op]]]:
    if 1 < len(blocks) <= _MOST_ARMS:
        yield [walk([block]) for block in dict.fromkeys(blocks)]


def _align(left: list[Op], right: list[Op]) -> Iterator[tuple[Op, Op]]:
    # From the end, which is where merging and sinking compare blocks.
    left, right = ([op for op in reversed(arm) if not op.role & Role.TERMINATOR] for arm in (left, right))
    if not left or not right or max(len(left), len(right)) > _LONGEST_ARM:
        return
    looks = [[(op.name, *(value.type for value in op.results)) for op in arm] for arm in (left, right)]
    matcher = SequenceMatcher(None, looks[0], looks[1], autojunk=False)
    if matcher.quick_ratio() >= _LEAST_LIKENESS:
        for i, j, length in matcher.get_matching_blocks():
            yield from zip(left[i : i + length], right[j : j + length], strict=True)
