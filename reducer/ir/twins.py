"""Find operations that look alike in sibling arms and blocks, so that an edit can keep them alike."""

from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from reducer.ir.cfg import Flow, graphs
from reducer.ir.model import Block, Module, Op, Role, walk
from reducer.syntax.periods import repeating

LONG_ROW = 100  # units; where a stall needs so many, an edit of one is not worth its test
_LONGEST_ARM = 2000  # alignment is quadratic
_MOST_BLOCKS = 100
_MOST_ARMS = 32  # more are a table, whose rows a bug does not need alike
_LEAST_LIKENESS = 0.5
_LEAST_ROW = 4  # units; fewer are alike by chance
_LEAST_UNROLLED, _LONGEST_PERIOD = 32, 16  # units in one block, and operations in each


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
    """The longest row counts, and any other that is long, such as that of the blocks between its own."""
    rows = _rows(module)
    rows = [*(row for row in reversed(rows[1:]) if len(row) > LONG_ROW), *rows[:1]]
    return {op.id: group for row in rows for group in zip(*row, strict=True) for op in group}


def longest_row(module: Module) -> list[list[Op]]:
    return next(iter(_rows(module)), [])


def _rows(module: Module) -> list[list[list[Op]]]:
    if module.index.rows is None:
        module.index.rows = _find_rows(module)
    return module.index.rows


def _find_rows(module: Module) -> list[list[list[Op]]]:
    """Give the sets of units with the same opcodes, the largest first: blocks of any functions, or runs in a block."""
    alike: dict[tuple[str, ...], list[list[Op]]] = defaultdict(list)
    unrolled: list[list[list[Op]]] = []
    for block in module.blocks():
        if len(block.ops) > 1 or len(block.edges) > 1:
            alike[tuple(op.name for op in block.ops)].append(block.ops)
        if len(block.ops) >= _LEAST_UNROLLED:
            unrolled += _unrolled(block.ops)
    rows = [*(row for row in alike.values() if len(row) >= _LEAST_ROW), *unrolled]
    return sorted(rows, key=lambda row: -len(row) * len(row[0]))


def _unrolled(ops: list[Op]) -> Iterator[list[list[Op]]]:
    periods = range(1, min(_LONGEST_PERIOD, len(ops) // _LEAST_UNROLLED) + 1)
    for start, end, period in repeating([op.name for op in ops], periods, _LEAST_UNROLLED):
        yield [ops[first : first + period] for first in range(start, end - period + 1, period)]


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
