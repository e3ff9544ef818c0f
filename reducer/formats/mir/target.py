"""What the input shows of its target, in the place of a description of it."""

import re
from collections import Counter

from reducer.formats.mir import syntax
from reducer.formats.mir.registers import PHYSICAL, Registers
from reducer.ir import Module, Role
from reducer.syntax import trees
from reducer.syntax.holes import LABEL

# For a file that holds no unconditional branch to copy: a sign of each target, and its branch.
_JUMPS = {r"\bG_[A-Z]+": "G_BR", r"\$[re]?[abcd]x\b|\$eflags": "JMP_1", r"\$[sv]gpr": "S_BRANCH", r"\$nzcv": "B"}


class Target:
    def __init__(self, module: Module, text: str) -> None:
        ops, functions = module.walk(), module.functions()
        self.registers = Registers(function.regions[0] for function in functions)
        self.is_ssa = max(Counter(value for op in ops for value in op.results).values(), default=1) == 1
        # The registers that arguments arrive in, by type: the nearest thing to a new argument.
        entries = (op for function in reversed(functions) for op in reversed(function.regions[0][0].ops))
        copies = (op for op in entries if op.name == "COPY" and op.operands and op.results)
        self.carriers = {
            op.results[0].type: op.operands[0].name
            for op in copies
            if op.operands[0].literal and op.results[0].type != PHYSICAL
        }
        self.jump = next((f"{name} {LABEL}" for sign, name in _JUMPS.items() if re.search(sign, text)), None)
        if seen := next((op for op in ops if op.role & Role.JUMP and LABEL in op.form), None):
            whole = syntax.tree(seen.form)
            self.jump = whole.source(whole.nodes[: trees.find(whole.nodes, "debug-location")]).rstrip(",")
