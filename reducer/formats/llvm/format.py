"""LLVM IR, put together from its parts."""

import re
from collections.abc import Iterable, Sequence
from types import MappingProxyType

from reducer.errors import ParseError
from reducer.formats import forms
from reducer.formats.errors import located
from reducer.formats.llvm import metadata, printer, repairs, syntax, types
from reducer.formats.llvm.control import LlvmControl
from reducer.formats.llvm.outline import LlvmOutline, Untidy
from reducer.formats.llvm.reader import Reader
from reducer.formats.llvm.retyping import LlvmTypes
from reducer.formats.llvm.scanner import has_typed_pointers, is_crowded, spread
from reducer.formats.llvm.signatures import LlvmSignatures
from reducer.formats.llvm.symbols import LlvmSymbols
from reducer.formats.llvm.values import LlvmValues
from reducer.ir import Module, Op, Role
from reducer.ir.format import Format
from reducer.ir.outline import Outline
from reducer.passes.contract import Pass
from reducer.syntax.trees import Tree
lazy from reducer.formats.llvm.passes import PASSES

_HEAD = 1 << 16  # characters, in which a file names its target
_UNCOUNTED = Role.ALIAS | Role.SYMBOL | Role.SETTING | Role.CONSTANT


class Llvm(Format):
    name = "llvm"
    comment = ";"
    broken = "\ndefine i8 @broken() {\n  %a = add i8 %a, 1\n  ret i8 %a\n}\n"
    exact = True
    values, signatures = LlvmValues(), LlvmSignatures()
    symbols, control, types = LlvmSymbols(), LlvmControl(), LlvmTypes()
    repairs = MappingProxyType(
        {
            "declarations": repairs.declarations,
            "musttail": repairs.musttail,
            "use-list orders": repairs.use_list_orders,
        }
    )
    _keep_gaps = False

    @property
    def passes(self) -> Sequence[Pass]:
        return PASSES

    def read(self, text: str) -> Module:
        self._learn_pointers(text)
        return self._read(Reader(spread(text) if is_crowded(text) else text))

    def outline(self, text: str) -> Outline | None:
        try:
            outline = None if is_crowded(text) else LlvmOutline(self, text, self._read)
        except Untidy, ParseError:
            return None
        self._learn_pointers(text)
        return outline

    def _learn_pointers(self, text: str) -> None:
        if has_typed_pointers(text):
            self.values, self.signatures = LlvmValues(typed_pointers=True), LlvmSignatures(typed_pointers=True)

    def _read(self, reader: Reader) -> Module:
        with located(reader.scanner.text, lambda: reader.scanner.position):
            module = forms.with_header(Module(self, *reader.file()))
        self._keep_gaps = reader.has_gaps
        for param in (param for function in module.functions() for param in function.regions[0][0].params):
            param.results[0].type = types.leading_type(param.form)
        for call in reader.tail_calls:
            if call.parent and repairs.fixes_signature(call):
                call.parent.role |= Role.FIXED
        return module

    def write(self, module: Module) -> str:
        return printer.write(module, self._keep_gaps)

    def healthy(self, text: str) -> str:
        return healthy(text)

    def tree(self, text: str) -> Tree:
        return syntax.tree(text)

    def weight(self, op: Op) -> int:
        return not op.role & _UNCOUNTED and op.name != "argument"

    def tidy(self, op: Op) -> None:
        tidy(op)

    def strip(self, module: Module, everything: bool) -> None:
        metadata.strip(module, everything)

    def locations(self, module: Module, ops: Iterable[Op]) -> list[str | None]:
        return metadata.locations(module, ops)


def healthy(text: str) -> str:
    settings = re.findall(r"^[ \t]*(target (?:triple|datalayout) = .*\n)", text[:_HEAD], re.M)
    convention = next((each for each in ("ptx_kernel ", "amdgpu_kernel ") if each in text), "")
    return "".join(settings) + f"define {convention}void @f() {{\n  ret void\n}}\n"


def tidy(op: Op) -> None:
    """An attribute group cannot be empty."""
    if op.symbol and op.symbol[0] == "#" and not syntax.tree(op.form).nodes[-1].children:
        op.form = f"attributes {op.symbol} = {{ nounwind }}"
