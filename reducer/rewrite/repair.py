"""Make an edited module valid again: remove, clean up, keep orphans alive, and supply stand-ins."""

from functools import cache

from reducer.ir import Block, Flow, Op, Region, Role, Value
from reducer.rewrite import symbols
from reducer.rewrite.cleanup import Cleanup, returns_of
from reducer.rewrite.control import fold_dropped_branches
from reducer.rewrite.rewriter import Orphans, Rewriter
from reducer.rewrite.stand_ins import StandIns, scope_of


def repair(rewriter: Rewriter) -> None:
    module, style = rewriter.module, rewriter.style
    _remove_dropped(rewriter, [module.body])
    if rewriter.strips is not None:
        if style.prune_symbols:
            symbols.prune(rewriter, aliases=False)  # first, so that there is less to strip
        rewriter.format.strip(module, rewriter.strips)
    if style.runnable:
        symbols.prune(rewriter)
    while (cleanup := Cleanup(rewriter)).run():
        pass
    mender = _Mender(cleanup)
    mender.keep_orphans_alive()
    mender.supply_stand_ins()
    module.neat |= style.rename or style.lay_out
    module.keeps_names = style.lay_out
    for name, own_repair in rewriter.format.repairs.items():
        if name not in style.skipped_repairs:
            own_repair(module, rewriter.source)
    symbols.prune(rewriter)


def _remove_dropped(rewriter: Rewriter, region: Region) -> None:
    dropped = rewriter.dropped
    for block in region:
        kept = []
        for op in block.ops:
            if op.id not in dropped or op.role & Role.TERMINATOR or (op.regions and op.role & Role.SETTING):
                kept.append(op)
            elif op.role & (Role.SYMBOL | Role.ALIAS):
                op.role &= ~Role.FIXED
                rewriter.format.symbols.declare(op)
                kept.append(op)
        block.ops = kept
    if len(region) > 1:
        _repair_branches(rewriter, region)
    for op in (op for block in region for op in block.ops):
        for inner in op.regions:
            _remove_dropped(rewriter, inner)


def _repair_branches(rewriter: Rewriter, region: Region) -> None:
    owner = region[0].owner
    source = rewriter.source.index.ops.get(owner.id) if owner else None
    dead_labels = {label for before in (source.regions if source else ()) for label in _dead_labels(before)}
    fold_dropped_branches(rewriter, region, [block for block in region if block.label in dead_labels])
    flow = Flow(region)
    for block in region[1:]:
        params = [param for param in block.params if param.id in rewriter.dropped or not flow.predecessors[block]]
        if params and not (block.label in dead_labels and rewriter.dropped.isdisjoint(op.id for op in params)):
            rewriter.drop_block_arguments(block, params, flow.predecessors[block])


def _dead_labels(region: Region) -> list[Value]:
    reachable = Flow(region).rank if len(region) > 1 else region
    return [block.label for block in region if block not in reachable]


class _Mender:
    """Add what the cleaned module lacks."""

    def __init__(self, cleanup: Cleanup) -> None:
        self.cleanup, self.rewriter, self.format = cleanup, cleanup.rewriter, cleanup.format
        self.scopes: dict[Block, StandIns] = {}
        self.returns = cache(returns_of)
        self.flow = cache(lambda function: Flow(function.regions[0]))

    def scope(self, op: Op) -> StandIns:
        entry = scope_of(op)
        if entry not in self.scopes:
            self.scopes[entry] = StandIns(self.rewriter, entry, self.cleanup.calls)
        return self.scopes[entry]

    def keep_orphans_alive(self) -> None:
        cleanup, rewriter, users = self.cleanup, self.rewriter, self.cleanup.index.users
        # The last value has the best claim to a function's only result.
        for op in reversed(cleanup.ops):
            if op.role & (Role.TERMINATOR | Role.PINNED) or (op.role & Role.PARAMETER and op.block.is_entry):
                continue
            if not op.regions and any(value in users for value in op.results):
                continue
            for value in op.results:
                wanted = cleanup.orphaned(value) and rewriter.fate(value) is Orphans.KEEP_ALIVE
                wanted |= op.id in rewriter.spared and value not in users
                if wanted and self.format.values.replaceable(value) and not self._return(op, value):
                    self._sink(op, value)

    def _return(self, op: Op, value: Value) -> bool:
        function, scope = op.parent, self.scope(op)
        if not function or function is not scope.function:
            return False
        returns = self.returns(function)
        if len(returns) != 1 or not self.flow(function).dominates(op.block, (exit_ := returns[0]).block):
            return False
        if self.rewriter.style.runnable:
            return self._add_to_result(exit_, value)
        if exit_.role & Role.FIXED or self.rewriter.style.launched:
            return False
        values = (*exit_.operands, value)
        if not scope.open or self.cleanup.calls.of(function) or not self.format.signatures.can_return(function, values):
            return False
        self.format.signatures.add_operand(exit_, value)
        self.format.signatures.set_returned(function, values)
        return True

    def _add_to_result(self, exit_: Op, value: Value) -> bool:
        """In a program that runs, only what reaches its output is alive."""
        alike = [i for i, each in enumerate(exit_.operands) if each.type == value.type]
        if not alike:
            return False
        if not self.cleanup.missing(total := exit_.operands[alike[-1]]):
            if not (ops := self.format.values.add(total, value)):
                return False
            exit_.block.insert_like(exit_, len(exit_.block.ops) - 1, ops)
            value = ops[-1].results[0]
            self.cleanup.index.definition[value] = ops[-1]
        exit_.operands = (*exit_.operands[: alike[-1]], value, *exit_.operands[alike[-1] + 1 :])
        return True

    def _sink(self, op: Op, value: Value) -> None:
        if self.rewriter.style.runnable:
            if (end := op.block.terminator) and not end.edges:
                self._add_to_result(end, value)
            return
        block = op.block
        ops = self.format.values.sink(value, self.scope(op))
        for sink in ops:
            sink.role |= Role.FILLER
        # Right behind it, so that blocks which end alike still do.
        phi = op.role & Role.PARAMETER
        block.insert_like(block.ops[-1], bool(block.ops[0].role & Role.PINNED) if phi else block.ops.index(op) + 1, ops)

    def supply_stand_ins(self) -> None:
        index = self.cleanup.index
        for value, users in index.users.items():
            if self.cleanup.missing(value):
                for user in (u for u in dict.fromkeys(users) if value in u.inputs):
                    user.rename({value: self.scope(user).stand_in(value)})
        growing = [scope for scope in self.scopes.values() if scope.added]
        for scope in growing:
            scope.open = False  # or recursion would add arguments for ever
        for scope in growing:
            assert scope.function
            self.format.signatures.respell(scope.function)
            for call in self.cleanup.calls.of(scope.function):
                caller = self.scope(call)
                caller.open = False
                for value in scope.added:
                    self.format.signatures.add_operand(call, caller.existing(value.type) or caller.stand_in(value))
