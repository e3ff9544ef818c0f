"""Replace an operation by one of its operands."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from reducer.ir import Module, Op, Role, Value
from reducer.ir.cfg import flow_in
from reducer.passes.contract import with_twins
from reducer.passes.drop_operations import droppable
from reducer.rewrite import Edit, Orphans, Rewriter
from reducer.rewrite.cleanup import is_stand_in


@dataclass(frozen=True)
class Forward:
    """Give an operation's users one of the values that it was made from."""

    op: int
    result: Value = field(compare=False)
    value: Value = field(compare=False)
    source: Hashable  # what the value is known by, which outlasts a change of its type

    @property
    def subject(self) -> int:
        return self.op

    def apply(self, rewriter: Rewriter) -> None:
        if op := rewriter.find(self.op):
            rewriter.replace(self.result, self.value)
            rewriter.drop([op.id], Orphans.REMOVE)


def sole_result(module: Module, op: Op) -> Value | None:
    """Give the only result that is used. A region's other results go with their lanes first."""
    used = [value for value in op.results if value in module.index.users]
    return used[0] if len(used) == 1 and (len(op.results) == 1 or not op.regions) else None


def forward(module: Module, op: Op, result: Value, value: Value) -> Edit:
    source = module.definition(value)
    return Forward(op.id, result, value, (source.id, source.results.index(value)) if source else value.name)


def propose(module: Module, stand_ins: bool = False) -> Iterator[Edit]:
    index = module.index

    def edits(op: Op) -> Iterator[Edit]:
        if not droppable(op) or op.role & Role.FILLER or not (result := sole_result(module, op)):
            return
        for value in dict.fromkeys(_sources(module, op)):
            source = index.definition.get(value)
            # A new argument does as well as an old one, and `drop` tries that.
            if (not source or is_stand_in(source)) == stand_ins and module.format.values.interchangeable(result, value):
                yield forward(module, op, result, value)

    return with_twins(module, edits)


def forward_constants(module: Module) -> Iterator[Edit]:
    """In a program that runs, it matters which constant or argument stands in."""
    return propose(module, stand_ins=True)


def _sources(module: Module, op: Op) -> list[Value]:
    """The operands or, for a block argument, the incoming values that are available in its block."""
    if not op.role & Role.PARAMETER:
        return list(op.operands)
    flow, block = flow_in(module, op.block.region), op.block
    incoming = [value for _, value in flow.incoming(block, block.params.index(op))]
    # What a terminator defines holds on one edge only.
    sources = {value: source for value in incoming if (source := module.definition(value)) and not source.edges}
    homes = {value: source.block for value, source in sources.items()}
    return [value for value, home in homes.items() if home is not block and flow.dominates(home, block)]
