"""MLIR, put together from its parts."""

import re
from collections.abc import Iterable, Sequence
from types import MappingProxyType

from reducer.formats import forms
from reducer.formats.errors import located
from reducer.formats.mlir import locations, printer, repairs, syntax
from reducer.formats.mlir.control import MlirControl
from reducer.formats.mlir.reader import Reader, borrow_types
from reducer.formats.mlir.retyping import MlirTypes
from reducer.formats.mlir.scanner import is_crowded, spread
from reducer.formats.mlir.signatures import MlirSignatures
from reducer.formats.mlir.symbols import MlirSymbols
from reducer.formats.mlir.values import MlirValues
from reducer.ir import Module, Op, Role, Value
from reducer.ir.format import Format
from reducer.passes.contract import Pass
from reducer.syntax import trees
from reducer.syntax.trees import Tree
lazy from reducer.formats.mlir.passes import PASSES

_TRITONS_SETTING = re.compile(r'"?\w+\.(?:num-ctas|num-warps|target|threads-per-warp)"? = (?:\d+ : i32|"[^"]*")')


class Mlir(Format):
    name = "mlir"
    broken = '\n"builtin.module"() : () -> ()\n'
    values, signatures, symbols = MlirValues(), MlirSignatures(), MlirSymbols()
    control, types = MlirControl(), MlirTypes()
    repairs = MappingProxyType({"spelling": repairs.spelling, "resources": repairs.resources})

    def __init__(self) -> None:
        self._guessed: set[Value] = set()

    @property
    def passes(self) -> Sequence[Pass]:
        return PASSES

    def read(self, text: str) -> Module:
        reader = Reader(spread(text) if is_crowded(text) else text)
        with located(reader.scanner.text, lambda: reader.position):
            module = forms.with_header(Module(self, *reader.file()))
        self._guessed = reader.guessed | {v for op in module.walk() for v in op.results if not v.type}
        return module

    @property
    def wants_types(self) -> bool:
        return bool(self._guessed)

    def learn_types(self, module: Module, explicit: str) -> None:
        borrow_types(module.body, self._guessed, Reader(explicit).file()[0])

    def write(self, module: Module) -> str:
        return printer.write(module)

    def healthy(self, text: str) -> str:
        if "tt.func" not in text:
            return "func.func @main() {\n  return\n}\n"
        settings = ", ".join(dict.fromkeys(_TRITONS_SETTING.findall(text)))
        return f"module attributes {{{settings}}} {{\n  tt.func public @k() {{\n    tt.return\n  }}\n}}\n"

    def tree(self, text: str) -> Tree:
        return syntax.tree(text)

    def weight(self, op: Op) -> int:
        return not op.role & (Role.ALIAS | Role.PARAMETER | Role.SETTING) and op.name not in (
            "module",
            "builtin.module",
        )

    def tidy(self, op: Op) -> None:
        """Take out the dictionaries that have lost all their entries."""
        whole, changes = syntax.tree(op.form), []
        for level in trees.levels(whole.nodes) if not op.role & Role.ALIAS else ():
            for i, node in enumerate(level):
                before = level[i - 1].text if i else "="
                if whole.source([node]) in ("{}", "<{}>") and before not in ("=", ","):
                    changes.append(whole.cut(level[i - (before == "attributes") : i + 1]))
        op.form = whole.changed(changes)

    def strip(self, module: Module, everything: bool) -> None:
        locations.strip(module)

    def locations(self, module: Module, ops: Iterable[Op]) -> list[str | None]:
        return locations.in_source(module, ops)
