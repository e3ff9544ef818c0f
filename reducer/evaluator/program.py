"""One program of a launch. It runs as a whole block of threads, each operation over all its lanes at once."""

from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from types import GeneratorType
from typing import TYPE_CHECKING, Any

import numpy as np

from reducer.evaluator.code import MEANINGS, Body, Instruction
from reducer.evaluator.hints import check_hints
from reducer.evaluator.values import Lanes, NotCovered, TooLong, Undefined
from reducer.ir import Value

if TYPE_CHECKING:
    from reducer.evaluator.asynchronous import InFlight
    from reducer.evaluator.buffers import Memory

# Whatever has to wait yields a test of whether it may go on, so that another warp can run meanwhile.
Running = Generator[Callable[[], bool], None, list[Any]]
_LEAVES = {"scf.yield", "scf.condition", "tt.return", "ttg.warp_yield", "ttg.warp_return"}
_LEAVES |= {"tt.reduce.return", "tt.scan.return", "tt.map_elementwise.return"}
_HANDS_ON = {"ttng.warp_group_dot", "ttng.warp_group_dot_wait", "scf.for", "scf.while", "arith.select", *_LEAVES}
_LANES_PER_STEP = 2000  # they take about as long as the rest of an operation's work


@dataclass
class Run:
    """What the programs of one launch share."""

    functions: Mapping[str, Instruction]
    memory: Memory
    grid: tuple[int, ...]
    steps_left: int
    is_input: bool  # so it is held to rules that a pass's output may bend
    is_amd: bool = False
    rounds: bool = False  # each float result is rounded to its type
    seen: dict[Hashable, None] = field(default_factory=dict)  # the kinds of event, to steer the search for launches


class Program:
    def __init__(self, run: Run, position: tuple[int, ...], in_flight: InFlight) -> None:
        self.run, self.position, self.in_flight = run, position, in_flight
        self.values: dict[Value, Any] = {}  # the last that each has had

    def region(self, blocks: Sequence[Body], arguments: Sequence[Any]) -> Running:
        values, run, block = self.values, self.run, blocks[0]
        while True:
            values.update(zip(block.arguments, arguments, strict=False))
            for instruction in block.instructions:
                operands = [values[operand] for operand in instruction.operands]
                if self.in_flight.dots and instruction.name not in _HANDS_ON:
                    self.in_flight.check_ready(operands)
                if instruction.name in _LEAVES:
                    return operands
                if instruction.op.edges:
                    block, arguments = self._branch(blocks, instruction, operands)
                    break
                if not (meaning := MEANINGS.get(instruction.name)):
                    raise NotCovered(instruction.name)
                results = meaning(self, instruction, *operands)
                if isinstance(results, GeneratorType):
                    results = yield from results
                self._record(instruction, results)
            else:
                raise NotCovered(block.instructions[-1].name)
            run.steps_left -= 1

    def _record(self, instruction: Instruction, results: Any) -> None:
        run = self.run
        run.steps_left -= 1
        if isinstance(results, Lanes):
            run.steps_left -= results.data.size // _LANES_PER_STEP
            if run.rounds and results.data.dtype == np.float64:
                results = results._replace(data=instruction.type.rounded(results.data))
            if instruction.has_hints and run.is_input:
                check_hints(instruction, results)
        if run.steps_left < 0:
            raise TooLong
        listed = results if isinstance(results, list) else [results]
        for position, value in enumerate(instruction.results):  # what is not given is a token
            self.values[value] = listed[position] if position < len(listed) else None

    def _branch(self, blocks: Sequence[Body], branch: Instruction, operands: list[Any]) -> tuple[Body, Sequence[Any]]:
        if branch.name not in ("cf.br", "cf.cond_br"):
            raise NotCovered(branch.name)
        if self.run.steps_left < 0:
            raise TooLong
        way = 0 if branch.name == "cf.br" or operands[0].number() else 1
        self.run.seen[branch, way] = None
        arguments = operands if branch.name == "cf.br" else branch.groups(operands)[1 + way]
        return next(block for block in blocks if block.label is branch.op.edges[way].label), arguments

    def to_the_end(self, running: Running) -> list[Any]:
        """Run what has no other warp to wait for."""
        try:
            while next(running)():
                pass
        except StopIteration as end:
            return list(end.value)
        raise Undefined("it waits for ever")
