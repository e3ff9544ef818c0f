"""LLVM's branches."""

from reducer.formats.llvm import syntax
from reducer.ir import Edge, Op, Role, Value
from reducer.ir.format import Control
from reducer.syntax import trees
from reducer.syntax.holes import LABEL, PARAMS, RESULT
from reducer.syntax.trees import Change


class LlvmControl(Control):
    def phi(self, value: Value) -> Op:
        return Op("phi", f"{RESULT} = phi {value.type} {PARAMS}", Role.PARAMETER, (value,), lead="\n  ")

    def jump(self, branch: Op, edge: Edge) -> Op:
        return Op("br", f"br label {LABEL}", Role.TERMINATOR | Role.JUMP, edges=(edge,))

    def leave(self, function: Op) -> Op:
        return Op("ret", "ret void", Role.TERMINATOR | Role.RETURN)

    def can_fold(self, branch: Op, position: int) -> bool:
        """Only unwinding may enter a landing pad."""
        return not (branch.name in ("catchswitch", "cleanupret") or (branch.name == "invoke" and position == 1))

    def without_edges(self, branch: Op) -> Op | None:
        if branch.name != "invoke":
            return None
        call = syntax.signature(branch.form)
        labels = call.after[trees.find(call.after, "to") :]
        form = call.tree.changed([call.tree.replace(call.before[:1], "call"), call.tree.cut(labels)])
        role = branch.role & ~Role.TERMINATOR
        return Op("call", form, role, branch.results, branch.operands, lead=branch.lead, symbol=branch.symbol)

    def drop_case(self, switch: Op, position: int) -> None:
        whole = syntax.tree(switch.form)
        cases = whole.nodes[-1].children
        ends = [-1, *(i for i, node in enumerate(cases) if node.text == LABEL)]
        change: Change = whole.cut(cases[ends[position - 1] + 1 : ends[position] + 1])
        switch.form = whole.changed([change])
