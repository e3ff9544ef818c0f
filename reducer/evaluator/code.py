"""A module's operations, made ready to be run many times, and the table of what each one means."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from reducer.evaluator.values import NotCovered, Type, parse_type
from reducer.formats.mlir import syntax
from reducer.ir import Block, Op, Value

Meaning = Callable[..., Any]  # given the program, the instruction and its operands; a generator if it may have to wait
MEANINGS: dict[str, Meaning] = {}


def means[M: Meaning](*names: str) -> Callable[[M], M]:
    def register(meaning: M) -> M:
        MEANINGS.update(dict.fromkeys(names, meaning))
        return meaning

    return register


class Body(NamedTuple):
    """A block."""

    label: Value
    arguments: Sequence[Value]
    instructions: list[Instruction]

    @classmethod
    def of(cls, block: Block) -> Body:
        return cls(block.label, block.arguments, [Instruction(op) for op in block.ops])


class Instruction:
    def __init__(self, op: Op) -> None:
        self.op, self.name, self.operands, self.results = op, op.name, op.inputs, op.results
        self.regions = [[Body.of(block) for block in region if block.ops] for region in op.regions]
        self.has_hints = bool(op.results) and bool(re.search(r"tt\.(?:divisibility|contiguity|constancy)", op.form))
        self.memo: Any = None  # for what never changes, such as a constant's value
        self._numbers: dict[str, list[int] | None] = {}

    @cached_property
    def type(self) -> Type:
        return parse_type(self.results[0].type or "")

    def operand_type(self, position: int) -> Type:
        return parse_type(self.operands[position].type or "")

    @cached_property
    def attributes(self) -> dict[str, str]:
        whole = syntax.tree(self.op.form)
        return {key: whole.source(entry.value) for key, entry in syntax.attributes(self.op.form).items()}

    def numbers(self, key: str) -> list[int] | None:
        """Read an integer, a boolean, an array or a dense list."""
        if key not in self._numbers:
            text = self.attributes.get(key) if key in self.op.form else None
            plain = re.sub(r"^array<\w+| : .*", "", text or "").replace("true", "1").replace("false", "0")
            self._numbers[key] = None if text is None else list(map(int, re.findall(r"-?\d+", plain)))
        return self._numbers[key]

    def number(self, key: str, default: int | None = None) -> int:
        if found := self.numbers(key):
            return found[0]
        if default is None:
            raise NotCovered(f"{self.name} without {key}")
        return default

    @property
    def sole_combiner(self) -> str:
        """Name the operation that combines the two arguments of a reduction, if that is all that its region does."""
        body = self.regions[0][0]
        first, *rest = body.instructions
        is_plain = len(rest) == 1 and {*first.operands} == {*body.arguments} and rest[0].operands == first.results
        return first.name.removeprefix("arith.") if is_plain else ""

    def groups[T](self, operands: Sequence[T]) -> list[Sequence[T]]:
        ends = [0]
        for size in self.numbers("operandSegmentSizes") or [1] * len(operands):
            ends.append(ends[-1] + size)
        return [operands[start:end] for start, end in pairwise(ends)]

    def optional[T](self, operands: Sequence[T], count: int) -> list[Any]:
        """Give so many operands, with None for each that is left out."""
        firsts = [group[0] if group else None for group in self.groups(operands)]
        return (firsts + [None] * count)[:count]
