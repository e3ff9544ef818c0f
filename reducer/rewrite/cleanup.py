"""Remove what edits left without a purpose, until nothing more goes."""

from collections import Counter

from reducer.ir import Flow, Index, Op, Role, Value
from reducer.ir.format import Lane
from reducer.rewrite.control import collapse
from reducer.rewrite.rewriter import Orphans, Rewriter
from reducer.rewrite.symbols import Calls


def returns_of(function: Op) -> list[Op]:
    return [block.ops[-1] for block in function.regions[0] if block.ops and block.ops[-1].role & Role.RETURN]


def drop_parameters(rewriter: Rewriter, function: Op, calls: list[Op], positions: set[int]) -> None:
    entry, signatures = function.regions[0][0], rewriter.format.signatures
    for i in positions:
        rewriter.release((call.operands[i] for call in calls), rewriter.stated_fate(entry.params[i].results))
    entry.params = [param for i, param in enumerate(entry.params) if i not in positions]
    signatures.respell(function)
    for call in calls:
        signatures.drop_operands(call, positions)


class Cleanup:
    """One round, over a snapshot of the module's def-use."""

    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter, self.style, self.format = rewriter, rewriter.style, rewriter.format
        self.ops = rewriter.module.walk()
        rewriter.substitute(self.ops)
        self.index = Index(self.ops)
        self.calls = Calls(rewriter, self.ops)

    def run(self) -> bool:
        """Whether anything changed, which outdates the snapshot."""
        if self._remove_dead():
            return True
        changed = False
        owners = [op for op in self.ops if op.regions]
        for op in owners:
            if op.role & Role.FUNCTION:
                changed |= self._narrow_signature(op)
            elif self.style.prune_arguments and (lanes := list(filter(self._idle, self.format.control.lanes(op)))):
                self.rewriter.drop_lanes(op, lanes)
                changed = True
        if self.style.merge_blocks:
            for region in (region for op in owners for region in op.regions if len(region) > 1):
                changed |= collapse(self.rewriter, region)
        return changed

    def missing(self, value: Value) -> bool:
        return not value.literal and value not in self.index.definition

    def orphaned(self, value: Value) -> bool:
        """What was dead in the source stays dead: reviving it can hide the bug."""
        source, value_before = self.rewriter.source.index, self.rewriter.originals.get(value, value)
        is_new = not value_before.name and value_before not in source.definition
        return value not in self.index.users and (is_new or value_before in source.users)

    def trivial(self, value: Value) -> bool:
        """Whether no kept computation gives the value."""
        op = self.index.definition.get(value)
        return not op or is_stand_in(op)

    def _dead(self, op: Op) -> bool:
        if op.role & Role.WEAK and any(map(self.missing, op.operands)):
            return True
        if not op.results or op.role & (Role.TERMINATOR | Role.PINNED) or op.id in self.rewriter.spared:
            return False
        if op.role & Role.PARAMETER and op.block.is_entry:
            return False
        users = self.index.users
        if any(value in users for value in op.results):
            return False
        orphans = [value for value in op.results if self.orphaned(value)]
        if op.role & (Role.CONSTANT | Role.FILLER):
            return bool(orphans)
        return any(self.rewriter.fate(value) is Orphans.REMOVE for value in orphans)

    def _remove_dead(self) -> bool:
        dead: dict[Op, None] = {}
        users, lost_uses = self.index.users, Counter[Value]()
        for op in reversed(self.ops):  # users first, so that a whole chain goes in one round
            if self._dead(op):
                dead[op] = None
                self.rewriter.release_inputs([op], self.rewriter.stated_fate(op.results))
                for value in op.operands:
                    lost_uses[value] += 1
                    if lost_uses[value] == len(users[value]):
                        del users[value]
        changed, flows = False, dict[int, Flow]()
        for block in dict.fromkeys(op.block for op in dead):
            before = len(block.ops) + len(block.params)
            block.ops = [op for op in block.ops if op not in dead]
            if not dead.keys().isdisjoint(block.params):
                flow = flows.get(id(block.region)) or flows.setdefault(id(block.region), Flow(block.region))
                self.rewriter.drop_block_arguments(block, dead, flow.predecessors[block])
            changed |= before != len(block.ops) + len(block.params)
        return changed

    def _idle(self, lane: Lane) -> bool:
        users, yielders = self.index.users, [terminator for terminator, _ in lane.yields]
        arguments = [param.results[0] for param in lane.params]
        if lane.result in users or any(user not in yielders for a in arguments for user in users.get(a, ())):
            return False
        if any(len(users.get(a, ())) > sum(t.operands[i] is a for t, i in lane.yields) for a in arguments):
            return False
        yielded = [terminator.operands[i] for terminator, i in lane.yields]
        # One that was idle all along may be the bug, so it is left to a pass.
        orphans = (value for value in (lane.result, *arguments) if value and self.orphaned(value))
        removed = any(self.rewriter.fate(value) is Orphans.REMOVE for value in orphans)
        return removed or all(value in arguments or self.trivial(value) for value in yielded)

    def _narrow_signature(self, function: Op) -> bool:
        if not self.style.prune_arguments or not self.calls.can_change(function):
            return False
        entry, calls = function.regions[0][0], self.calls.of(function)
        unused = {i for i, value in enumerate(entry.arguments) if value not in self.index.users}
        if unused:
            drop_parameters(self.rewriter, function, calls, unused)
        return self._narrow_results(function, calls) or bool(unused and calls)

    def _narrow_results(self, function: Op, calls: list[Op]) -> bool:
        returns = returns_of(function)
        if any(op.role & Role.FIXED for op in returns):
            return False
        if not returns or any(len(call.results) != len(returns[0].operands) for call in calls):
            return False
        unused = {
            i
            for i in range(min(len(op.operands) for op in returns))
            if all(self.trivial(op.operands[i]) for op in returns)
            and not any(call.results[i] in self.index.users for call in calls)
        }
        if not unused:
            return False
        for op in returns:
            self.format.signatures.drop_operands(op, unused)
        self.format.signatures.set_returned(function, returns[0].operands)
        for call in calls:
            call.results = tuple(value for i, value in enumerate(call.results) if i not in unused)
            self.format.signatures.respell(call)
        return True


def is_stand_in(op: Op) -> bool:
    """Whether a repair could have supplied it: a constant, or a function's argument."""
    argument = op.role & Role.PARAMETER and op.block.is_entry and op.parent and op.parent.role & Role.FUNCTION
    return bool(argument or op.role & (Role.CONSTANT | Role.FILLER))
