"""Drop operations: outright, in favour of an operand, or with all that follows from them."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.ir import Flow, Module, Op, Role, Value
from reducer.passes.contract import with_twins
from reducer.rewrite import Edit, Orphans, Rewriter, StandIn
from reducer.rewrite.cleanup import is_stand_in

_NOT_DROPPED = Role.SYMBOL | Role.ALIAS | Role.SETTING | Role.PINNED | Role.TERMINATOR


def droppable(op: Op) -> bool:
    """Branches and symbols have passes of their own, and a region's arguments go with their lane."""
    if op.role & Role.PARAMETER:
        return not op.block.is_entry
    return not op.role & _NOT_DROPPED and not (op.regions and _holds_symbols(op))


def _holds_symbols(op: Op) -> bool:
    """Symbols are found only in containers, so there is no need to look through plain control flow."""
    inner = [each for region in op.regions for block in region for each in block.ops]
    return any(each.role & Role.SYMBOL or ("module" in each.name and _holds_symbols(each)) for each in inner)


@dataclass(frozen=True)
class Drop:
    ops: frozenset[int]
    orphans: Orphans | None = None
    stand_in: StandIn | None = None

    def apply(self, rewriter: Rewriter) -> None:
        rewriter.drop(self.ops)
        rewriter.restyle(
            orphans=self.orphans or rewriter.style.orphans, stand_in=self.stand_in or rewriter.style.stand_in
        )


@dataclass(frozen=True)
class Forward:
    """Give an operation's users one of the values that it was made from."""

    op: int
    result: Value
    value: Value

    def apply(self, rewriter: Rewriter) -> None:
        if op := rewriter.find(self.op):
            rewriter.replace(self.result, self.value)
            rewriter.drop([op.id])
            rewriter.restyle(orphans=Orphans.REMOVE)


def drop(module: Module) -> Iterator[Edit]:
    index = module.index

    def edits(op: Op) -> Iterator[Edit]:
        if not droppable(op) or (op.role & Role.WEAK and op.role & Role.CONSTANT):
            return
        alone = frozenset([op.id])
        if op.role & (Role.CONSTANT | Role.FILLER) and op.results:
            yield Drop(alone, Orphans.REMOVE, StandIn.ARGUMENT)
        elif op.results and index.users_of(op):
            yield Drop(alone, Orphans.REMOVE)
            yield Drop(alone, Orphans.KEEP_ALIVE)
        else:
            if op.role & Role.FILLER:  # a sink, where a return may do by now
                yield Drop(alone, Orphans.KEEP_ALIVE)
            yield Drop(alone, Orphans.LEAVE)
            yield Drop(alone, Orphans.REMOVE)

    return with_twins(module, edits)


def forward(module: Module, stand_ins: bool = False) -> Iterator[Edit]:
    index = module.index

    def edits(op: Op) -> Iterator[Edit]:
        if not droppable(op) or len(op.results) != 1 or not index.users_of(op) or op.role & Role.FILLER:
            return
        (result,) = op.results
        for value in dict.fromkeys(_sources(module, op)):
            source = index.definition.get(value)
            # A new argument does as well as an old one, and `drop` tries that.
            if (not source or is_stand_in(source)) == stand_ins and module.format.interchangeable(result, value):
                yield Forward(op.id, result, value)

    return with_twins(module, edits)


def forward_constants(module: Module) -> Iterator[Edit]:
    """In a program that runs, it matters which constant or argument stands in."""
    return forward(module, stand_ins=True)


def _sources(module: Module, op: Op) -> list[Value]:
    """The operands or, for a block argument, the incoming values that are available in its block."""
    if not op.role & Role.PARAMETER:
        return list(op.operands)
    flow, block = Flow(op.block.region), op.block
    incoming = [value for _, value in flow.incoming(block, block.params.index(op))]
    # What a terminator defines holds on one edge only.
    sources = {value: source for value in incoming if (source := module.definition(value)) and not source.edges}
    homes = {value: source.block for value, source in sources.items()}
    return [value for value, home in homes.items() if home is not block and flow.dominates(home, block)]


@dataclass(frozen=True)
class KeepAlive:
    op: int

    def apply(self, rewriter: Rewriter) -> None:
        rewriter.spared.add(self.op)


def return_unused(module: Module) -> Iterator[Edit]:
    """Only a return makes the module no larger, and then no optimizer takes the value for dead."""
    for op in module.index.ops.values():
        if droppable(op) and op.results and not module.index.users_of(op):
            yield KeepAlive(op.id)


def cut_below(module: Module) -> Iterator[Edit]:
    index = module.index

    def edits(op: Op) -> Iterator[Edit]:
        if not droppable(op) or op.role & (Role.CONSTANT | Role.FILLER):
            return
        below = dict.fromkeys(filter(droppable, index.users_of(op)))
        pending = list(below)
        for user in pending:
            pending += [more for more in filter(droppable, index.users_of(user)) if more not in below]
            below.update(dict.fromkeys(pending))
        if op not in below and sum(not user.role & Role.FILLER for user in below) > 1:
            yield CutBelow(op.id, frozenset(user.id for user in below))

    return with_twins(module, edits)


@dataclass(frozen=True)
class CutBelow:
    """Drop all that depends on an operation, and all that only they needed. The operation is kept alive."""

    op: int
    below: frozenset[int]

    def apply(self, rewriter: Rewriter) -> None:
        rewriter.drop(self.below)
        rewriter.spared.add(self.op)
        rewriter.restyle(orphans=Orphans.REMOVE)
