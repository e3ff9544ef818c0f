"""MLIR's branches, and the structured operations that a dialect's file describes."""

from reducer.formats.mlir import dialects, signatures, syntax
from reducer.formats.mlir.dialects import conventions
from reducer.formats.mlir.dialects.records import Structure
from reducer.ir import Edge, Op, Role, Value
from reducer.ir.format import Control, Lane, Unrepairable
from reducer.syntax import trees


class MlirControl(Control):
    def phi(self, value: Value) -> Op:
        return signatures.MlirSignatures().parameter(value)

    def jump(self, branch: Op, edge: Edge) -> Op:
        name = dialects.of(branch.name).jump
        return Op(name, f"{name} {signatures.successor(edge)}", Role.TERMINATOR | Role.JUMP, edges=(edge,))

    def leave(self, function: Op) -> Op:
        if function.name != dialects.of(function.name).function or syntax.is_generic(function):
            raise Unrepairable
        name = function.name.partition(".")[0] + ".return"
        return Op(name, name, Role.TERMINATOR | Role.RETURN)

    def drop_case(self, switch: Op, position: int) -> None:
        whole = syntax.tree(switch.form)
        label = signatures.successors(whole)[position][0]
        cases = (item for node in whole.nodes if node.kind == "[" for item in trees.items(node.children))
        if switch.role & Role.RIGID or not (case := next((item for item in cases if label in item), None)):
            raise Unrepairable
        switch.form = whole.changed([whole.drop(case)])

    def lanes(self, op: Op) -> list[Lane]:
        structure = dialects.known(op.name).structure if op.regions and op.regions[0] else None
        if structure in (None, Structure.PARALLEL):
            return []
        ends = [block.ops[-1] for region in op.regions for block in region if block.terminator and not block.edges]
        if structure is Structure.WHILE:
            return _while_lanes(op, *ends) if len(ends) == 2 else []
        if structure is Structure.TESTED_LOOP:
            return _tested_loop_lanes(op, ends[1]) if len(ends) == 2 else []
        if any(len(end.operands) != len(op.results) for end in ends):
            return []
        if structure is not Structure.LOOP:
            return [Lane(None, (), tuple((end, i) for end in ends), result) for i, result in enumerate(op.results)]
        carried, first = op.regions[0][0].params[1:], len(op.operands) - len(op.results)
        if len(carried) != len(op.results):
            return []
        return [Lane(first + i, (carried[i],), ((ends[0], i),), result) for i, result in enumerate(op.results)]

    def understands(self, op: Op) -> bool:
        return dialects.known(op.name).structure is not None

    def may_be_work(self, terminator: Op) -> bool:
        owner = terminator.parent
        is_implied = bool(owner and not owner.results and not syntax.is_generic(owner))
        is_known = (
            conventions.TERMINATOR.search(terminator.name) or dialects.known(terminator.name).role & Role.TERMINATOR
        )
        return is_implied and not terminator.edges and not is_known

    def inlinable_regions(self, op: Op) -> list[tuple[int, ...]]:
        structure = dialects.known(op.name).structure
        if structure is Structure.PRESCRIBED:
            return [(0,)] if op.regions[0] else []
        single = [i for i, region in enumerate(op.regions) if len(region) == 1 and not op.role & Role.SYMBOL]
        if structure is Structure.WHILE:
            return [(0,), (0, 1)] if len(single) == 2 else []
        return [(i,) for i in (reversed(single) if structure is Structure.TESTED_LOOP else single)]

    def drop_region(self, op: Op, position: int) -> bool:
        structure, is_generic = dialects.known(op.name).structure, syntax.is_generic(op)
        is_else = structure is Structure.CONDITIONAL and position == 1 and not op.results
        if is_else and is_generic:
            op.adopt(op.regions[0], [])
            return True
        if not is_else and (structure is not Structure.CASES or is_generic or position == len(op.regions) - 1):
            return False
        whole = syntax.tree(op.form)
        end = [i for i, node in enumerate(whole.nodes) if syntax.is_region(node)][position]
        op.form = whole.changed([whole.cut(whole.nodes[end - (1 if is_else else 2) : end + 1])])
        op.adopt(*op.regions[:position], *op.regions[position + 1 :])
        return True


def _while_lanes(op: Op, condition: Op, latch: Op) -> list[Lane]:
    before, after = (region[0].params for region in op.regions)
    if len({len(before), len(op.operands), len(latch.operands)}) > 1:
        return []
    if len({len(after), len(op.results), len(condition.operands) - 1}) > 1:
        return []
    going_round = [Lane(i, (param,), ((latch, i),), None) for i, param in enumerate(before)]
    return going_round + [Lane(None, (param,), ((condition, i + 1),), op.results[i]) for i, param in enumerate(after)]


def _tested_loop_lanes(op: Op, latch: Op) -> list[Lane]:
    test, body = (region[0].params for region in op.regions)
    if len({len(test), len(body), len(op.operands), len(op.results), len(latch.operands)}) > 1:
        return []
    return [Lane(i, (test[i], body[i]), ((latch, i),), result) for i, result in enumerate(op.results)]
