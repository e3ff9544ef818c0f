"""Print MLIR as it was written or, for a neat module, with orderly names and indentation."""

import re
from dataclasses import replace
from itertools import count

from reducer.formats import forms
from reducer.formats.mlir import dialects
from reducer.formats.mlir.dialects.records import Structure
from reducer.formats.mlir.reader import RESOURCES
from reducer.ir import Block, Module, Op, Region, Value
from reducer.syntax.holes import BOUND, LABEL, PARAMS, REGION

_WIDEST_INDENT = 80  # or the text would grow with the square of its depth
_BEFORE_BRACE = re.compile(rf"{REGION}(?:\s|//[^\n]*)*")


class Printer:
    def __init__(self, module: Module) -> None:
        self.neat = module.neat
        self.names = forms.Names()
        ops = module.walk()
        if self.neat and not module.keeps_names:
            self._number([module.body], 0, 0)
        else:
            self._name_new_values(ops)
            self._share_names(ops)

    def _name_new_values(self, ops: list[Op]) -> None:
        values = [value for op in ops for value in op.results]
        values += [block.label for op in ops for region in op.regions for block in region]
        taken = {value.name[1:].partition("#")[0] for value in values}
        fresh = (name for i in count() if (name := f"v{i}") not in taken)
        for value in values:
            if not value.name:
                self.names[value] = ("^" if value.literal else "%") + next(fresh)

    def _share_names(self, ops: list[Op]) -> None:
        """One header names the arguments of both regions."""
        for op in ops:
            if op.regions and BOUND in op.form and dialects.known(op.name).structure is Structure.TESTED_LOOP:
                for tested, carried in zip(*(region[0].arguments for region in op.regions), strict=False):
                    self.names[carried] = self.names[tested]

    def _number(self, region: Region, results: int, arguments: int) -> None:
        """As MLIR does: nested regions go on from where the enclosing one ends."""
        for position, block in enumerate(region):
            self.names[block.label] = f"^bb{position}"
            for value in block.arguments:
                self.names[value] = f"%arg{arguments}" if block.is_entry else f"%{results}"
                arguments, results = arguments + block.is_entry, results + (not block.is_entry)
            for value in (value for op in block.ops for value in op.results):
                _, grouped, member = value.name.partition("#")
                results += member in ("", "0")
                self.names[value] = f"%{results - 1}{grouped}{member}"
        for inner in (inner for block in region for op in block.ops for inner in op.regions):
            self._number(inner, results, arguments)

    def ops(self, block: Block, indent: str) -> str:
        if not self.neat:
            return "".join([op.lead + self._op(op, indent) + op.tail for op in block.ops])
        return "".join([f"\n{indent}{text}{op.tail}" for op in block.ops if (text := self._op(op, indent))])

    def _op(self, op: Op, indent: str) -> str:
        results = self._results(op.results)
        if not op.regions:
            return forms.as_written(op, forms.fill(op, self.names, results))
        if op.name == RESOURCES:
            blobs = ",".join(blob.lead + blob.form for blob in op.regions[0][0].ops)
            return op.form.replace(REGION, blobs) if blobs or "external_resources" in op.form else ""
        entry = op.regions[0][0] if op.regions[0] else Block(Value(""))
        heads = list(zip(op.regions, op.form.split(REGION), strict=False))
        regions = [self._region(region, indent, PARAMS in head or BOUND in head) for region, head in heads]
        if self.neat:
            op = replace(op, form=_BEFORE_BRACE.sub(f"{REGION}\n{indent}", op.form))
        # A function's header may bind more arguments after its list of parameters.
        unlisted = [
            [param for param in region[0].params if not param.form] if BOUND in head else [] for region, head in heads
        ]
        bound = [self.names[param.results[0]] for params in unlisted for param in params]
        return forms.fill(op, self.names, results, bound, regions, self._params(entry) if PARAMS in op.form else "")

    def _results(self, values: tuple[Value, ...]) -> list[str]:
        if len(values) < 2:
            return [self.names[value] for value in values]
        parts = (self.names[value].partition("#") for value in values)
        return [name for name, _, member in parts if member in ("", "0")]

    def _params(self, block: Block) -> str:
        params = [forms.fill(op, self.names, [self.names[op.results[0]]]) for op in block.params if op.form]
        return forms.commas(params) if self.neat and "//" not in "".join(params) else ",".join(params)

    def _region(self, region: Region, indent: str, entry_is_inline: bool) -> str:
        text = []
        for block in region:
            params = "" if block.is_entry and entry_is_inline and not block.head else self._params(block)
            if block.head and not self.neat and (PARAMS in block.head or not params):
                text.append(block.head.replace(LABEL, self.names[block.label]).replace(PARAMS, params))
            elif params or not block.is_entry or (block.head and not block.ops):
                text.append(f"\n{indent}{self.names[block.label]}{f'({params})' if params else ''}:")
            text.append(self.ops(block, indent[:_WIDEST_INDENT] + "  "))
        return "".join(text)


def write(module: Module) -> str:
    text = Printer(module).ops(module.body, "")
    return text.lstrip("\n") + "\n" if module.neat else text + module.trailer
