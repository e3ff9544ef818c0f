"""MIR, put together from its parts."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from textwrap import indent

from reducer.formats.errors import located
from reducer.formats.llvm.format import healthy, tidy
from reducer.formats.llvm.symbols import LlvmSymbols
from reducer.formats.mir import header, printer, repairs, syntax
from reducer.formats.mir.passes import PASSES
from reducer.formats.mir.reader import BRANCHES, MACHINE_FUNCTION, Reader
from reducer.formats.mir.target import Target
from reducer.formats.mir.values import MirValues
from reducer.ir import Edge, Module, Op, Role
from reducer.ir.format import Control, Format, Signatures
from reducer.passes.contract import Pass
from reducer.syntax import trees
from reducer.syntax.holes import masked


class _Signatures(Signatures):
    typed_addresses = False

    def optional_operands(self, op: Op) -> list[tuple[int, ...]]:
        """What a return or a tail call passes on."""
        if not op.role & Role.TERMINATOR or op.edges:
            return []
        implicit = _implicit_uses(op)
        positions = tuple(i for i, value in enumerate(op.operands) if value.name in implicit)
        return [positions] if positions else []

    def drop_operands(self, op: Op, positions: Collection[int]) -> None:
        whole, implicit = syntax.tree(op.form), _implicit_uses(op)
        op.form = whole.changed(whole.drop(implicit[op.operands[i].name]) for i in positions)
        super().drop_operands(op, positions)


def _implicit_uses(op: Op) -> dict[str, trees.Nodes]:
    listed = trees.items(syntax.tree(op.form).nodes)
    return {item[-1].text: item[start:] for item in listed if (start := trees.find(item, "implicit")) is not None}


class _Symbols(LlvmSymbols):
    entry_point = ""

    def mentions(self, ops: Iterable[Op]) -> set[str]:
        ops = list(ops)
        return super().mentions(ops) | {op.symbol or "" for op in ops if op.name == MACHINE_FUNCTION}

    def declare(self, op: Op) -> None:
        if op.name == MACHINE_FUNCTION:
            op.form, op.regions, op.role = "", (), Role.SYMBOL  # its IR function takes over the name
        elif op.name != "define":
            super().declare(op)

    def can_rename(self, symbol: Op) -> bool:
        return False


class _Control(Control):
    def jump(self, branch: Op, edge: Edge) -> Op:
        """A fall-through, until a repair finds that it needs a branch."""
        return Op(BRANCHES, "", Role.TERMINATOR | Role.JUMP, edges=(edge,))

    def can_fold(self, branch: Op, position: int) -> bool:
        target = next(block for block in branch.block.region if block.label is branch.edges[position].label)
        return not trees.holds(syntax.tree(target.head).nodes, "landing-pad")


class Mir(Format):
    name = "mir"
    comment = "#"
    broken = "\n---\nname: broken\nbody: |\n  bb.0:\n    %0:_(s8) = G_ADD %1:_(s8), %1\n...\n"
    signatures, symbols, control = _Signatures(), _Symbols(), _Control()
    passes: Sequence[Pass] = PASSES

    def read(self, text: str) -> Module:
        reader = Reader(masked(text))
        with located(text, lambda: reader.position):
            module = Module(self, *reader.file())
        self._embedded, target = reader.embedded, Target(module, text)
        self.values = MirValues(target)
        self.repairs = {
            "functions": repairs.functions,
            "call frames": repairs.call_frames,
            "branches": partial(repairs.branches, target),
            "register classes": repairs.register_classes,
            "kill flags": repairs.kill_flags,
            "early definitions": partial(repairs.early_definitions, target),
            "live-ins": partial(repairs.live_ins, target),
            "tables": repairs.tables,
        }
        return module

    def write(self, module: Module) -> str:
        return printer.write(module, self._embedded)

    def healthy(self, text: str) -> str:
        return f"--- |\n{indent(healthy(text), '  ')}...\n---\nname: f\nbody: |\n  bb.0:\n...\n"

    def weight(self, op: Op) -> int:
        if op.role & Role.TERMINATOR:
            return op.form.count("\n")
        return not op.role & (Role.ALIAS | Role.SYMBOL | Role.SETTING)

    def tidy(self, op: Op) -> None:
        tidy(op)

    def strip(self, module: Module, everything: bool) -> None:
        header.detach(module, everything)
