"""MIR's answers to the questions that passes and repairs ask."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from reducer.formats.errors import located
from reducer.formats.forms import LABEL, OPERAND, RESULT
from reducer.formats.llvm import attributes, signatures
from reducer.formats.llvm.format import mentioning_texts
from reducer.formats.llvm.scanner import NAME
from reducer.formats.mir import header, layout, printer
from reducer.formats.mir.reader import BRANCHES, MACHINE_FUNCTION, Reader
from reducer.formats.mir.registers import PHYSICAL, Registers
from reducer.ir import Edge, Module, Op, Role, Value
from reducer.ir.format import Format, Simpler
from reducer.rewrite.supply import Supply

# For a file that holds no unconditional branch to copy.
_JUMPS = {
    r"\bG_[A-Z]+": "G_BR",
    r"\$[re]?[abcd]x\b|\$eflags": "JMP_1",
    r"\$[sv]gpr": "S_BRANCH",
    r"\$nzcv": "B",
}
_POINTER = Value("", "_(p0)")


class Mir(Format):
    name = "mir"
    comment = "#"
    reference = re.compile(rf"([@%$]{NAME}|[#!]\d+)")
    broken = "\n---\nname: broken\nbody: |\n  bb.0:\n    %0:_(s8) = G_ADD %1:_(s8), %1\n...\n"
    undefined = re.compile(r"\bundef\b|IMPLICIT_DEF")
    typed_addresses = False
    has_signatures = False

    def read(self, text: str) -> Module:
        reader = Reader(text)
        with located(text, lambda: reader.position):
            module = Module(self, *reader.file())
        self._embedded = reader.embedded
        self._registers = Registers(function.regions[0] for function in module.functions())
        ops = module.walk()
        self._is_ssa = max(Counter(value for op in ops for value in op.results).values(), default=1) == 1
        # The registers that arguments arrive in, by type: the nearest thing to a new argument.
        entries = (op for function in reversed(module.functions()) for op in reversed(function.regions[0][0].ops))
        self._carriers = {
            op.results[0].type: op.operands[0].name
            for op in entries
            if op.name == "COPY" and op.operands and op.results
            if op.operands[0].literal and op.results[0].type != PHYSICAL
        }
        jumps = [op.form.strip() for op in ops if op.role & Role.JUMP and op.form]
        known = (f"{name} {LABEL}" for sign, name in _JUMPS.items() if re.search(sign, text))
        self._jump = re.sub(r",? debug-location.*", "", jumps[0]) if jumps else next(known, None)
        return module

    def write(self, module: Module) -> str:
        return printer.write(module, self._embedded)

    def weight(self, op: Op) -> int:
        if op.role & Role.TERMINATOR:
            return op.form.count("\n")
        return not op.role & (Role.ALIAS | Role.SYMBOL | Role.SETTING)

    def texts(self, op: Op) -> Iterable[str]:
        return [op.form, op.symbol or ""] if op.name == MACHINE_FUNCTION else mentioning_texts(op)

    def strip(self, module: Module, everything: bool) -> None:
        header.detach(module, everything)

    def simplifications(self, op: Op) -> Iterator[Simpler]:
        return header.simplifications(op)

    def close_gaps(self, form: str) -> str:
        return attributes.close_gaps(form)

    def can_rename(self, symbol: Op) -> bool:
        return False

    def settle(self, module: Module) -> None:
        module.body.ops = [op for op in module.body.ops if op.name != MACHINE_FUNCTION or op.form]
        compiled = {op.symbol for op in module.body.ops if op.name == MACHINE_FUNCTION}
        for op in module.body.ops:
            if op.regions:
                layout.settle(op, self._jump, self._registers, self._is_ssa)
                names = " ".join(value.name for inner in op.nested() for value in inner.results + inner.operands)
                header.prune_tables(op, names + "".join(inner.form for inner in op.nested()))
            elif op.name == "define" and op.symbol not in compiled:
                signatures.declare(op)

    def opaque(self, value: Value, supply: Supply) -> Value | None:
        if value.type == PHYSICAL:  # `layout` makes it a live-in, or defines it
            return Value(value.name, PHYSICAL, literal=True)
        fresh = Value("", value.type)
        if register := self._carriers.get(value.type):
            form, operand = f"{RESULT}:{value.type} = COPY {register}", Value(register, literal=True)
            return supply.place(Op("COPY", form, results=(fresh,), operands=(operand,)))
        generic = re.fullmatch(r"_(\(.*\))", value.type or "")
        if generic and "_(p0)" in self._carriers:
            form = f"{RESULT}:{value.type} = G_LOAD {OPERAND}(p0) :: (load {generic[1]}, align 16)"
            return supply.place(Op("G_LOAD", form, results=(fresh,), operands=(supply.stand_in(_POINTER),)))
        return supply.place(layout.implicit_def(fresh))

    def constant(self, value: Value, number: int, supply: Supply) -> Value | None:
        scalar = re.fullmatch(r"\w+\(s(\d+)\)", value.type or "")
        if not scalar:
            return self.opaque(value, supply)
        form = f"{RESULT}:{value.type} = G_CONSTANT i{scalar[1]} {number if int(scalar[1]) > 3 else 1}"
        return supply.place(Op("G_CONSTANT", form, Role.CONSTANT, (Value("", value.type),)))

    def interchangeable(self, old: Value, new: Value) -> bool:
        return old.type == new.type != PHYSICAL

    def sink(self, value: Value, supply: Supply) -> list[Op]:
        if value.type == PHYSICAL:
            return []
        return [Op("INLINEASM", f'INLINEASM &"", 1, implicit {OPERAND}', operands=(value,))]

    def optional_operands(self, op: Op) -> list[tuple[int, ...]]:
        """What a return or a tail call passes on."""
        exits = op.role & Role.TERMINATOR and not op.edges
        implicit = tuple(i for i, value in enumerate(op.operands) if f"implicit {value.name}" in op.form)
        return [implicit] if exits and implicit else []

    def drop_operands(self, op: Op, positions: Collection[int]) -> None:
        for position in positions:
            op.form = re.sub(rf",? implicit {re.escape(op.operands[position].name)}\b", "", op.form)
        op.form = re.sub(r"^(\s*\w+),", r"\1", op.form)
        super().drop_operands(op, positions)

    def declare(self, op: Op) -> bool:
        if op.name != MACHINE_FUNCTION:
            return op.name != "define" and signatures.declare(op)
        op.form, op.regions, op.role = "", (), Role.SYMBOL  # its IR function takes over the name
        return True

    def jump(self, branch: Op, edge: Edge) -> Op:
        """A fall-through, until `layout` finds that it needs a branch."""
        return Op(BRANCHES, "", Role.TERMINATOR | Role.JUMP, edges=(edge,))

    def can_fold(self, branch: Op, position: int) -> bool:
        target = next(block for block in branch.block.region if block.label is branch.edges[position].label)
        return "landing-pad" not in target.head
