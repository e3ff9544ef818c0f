"""Sizes, alignments and offsets, by the module's data layout."""

from functools import cache
from typing import NamedTuple

from reducer.formats.llvm import syntax, types
from reducer.formats.llvm.types import Type
from reducer.interpreter.data import Choices, Unknown
from reducer.ir import Module, Role

_USUAL_ALIGNMENTS = {1: 1, 8: 1, 16: 2, 32: 4, 64: 8, 128: 16}  # of integers, on 64-bit hosts


class Layout(NamedTuple):
    size: int  # with the padding that makes it a stride
    align: int
    stored: int  # the bytes that a store writes
    offsets: tuple[int, ...] = ()


class Layouts:
    def __init__(self, module: Module, choices: Choices) -> None:
        self._choices = choices
        self._named = {op.symbol: op for op in module.body.ops if op.symbol and op.symbol[0] == "%"}
        settings = (
            syntax.tree(op.form).nodes for op in module.body.ops if op.role & Role.SETTING and op.form[0] == "t"
        )
        stated = {nodes[1].text: nodes[-1].text.strip('"') for nodes in settings}
        specs = [spec.split(":") for spec in stated.get("datalayout", "").split("-")]
        if ["E"] in specs:
            raise Unknown("it is for a big-endian target")
        self.pointer_bits = next((int(spec[1]) for spec in specs if spec[0] in ("p", "p0")), 64)
        listed = {int(spec[0][1:]): int(spec[1]) // 8 for spec in specs if spec[0][1:].isdigit() and spec[0][0] == "i"}
        self._alignments = _USUAL_ALIGNMENTS | listed
        # With no layout, an optimizer aligns these to four bytes, and whatever runs the program as its host does.
        self._wide_integers_are_open = 64 not in listed and "triple" not in stated
        self.of = cache(self._of)

    def resolved(self, type_: Type) -> Type:
        if type_.kind != "named":
            return type_
        whole = syntax.tree(self._named[type_.text].form)
        return self.resolved(types.from_nodes(whole, whole.nodes[3:]))

    def bits(self, scalar: Type) -> int:
        return self.pointer_bits if scalar.kind == "pointer" else scalar.bits

    def _of(self, type_: Type) -> Layout:
        type_ = self.resolved(type_)
        if type_.kind == "struct":
            return self._of_struct(type_)
        if type_.kind == "array":
            element = self.of(type_.members[0])
            return Layout(type_.length * element.size, element.align, type_.length * element.size)
        if type_.scalable or not (bits := type_.lanes * self.bits(type_.scalar)):
            raise Unknown(f"it uses the type {type_.text}")
        stored = (bits + 7) // 8
        align = 1 << (stored - 1).bit_length()
        if type_.kind == "integer":
            align = self._alignments[min((width for width in self._alignments if width >= bits), default=128)]
        return Layout(stored + -stored % align, align, stored)

    def _of_struct(self, type_: Type) -> Layout:
        size, align, offsets = 0, 1, []
        for member in type_.members:
            step = 1 if type_.packed else self.of(member).align
            is_open = self._wide_integers_are_open and member.kind == "integer" and step > 4
            if is_open and self._choices.second("a data layout that it does not state"):
                step = 4
            offsets.append(size := size + -size % step)
            size, align = size + self.of(member).size, max(align, step)
        return Layout(size + -size % align, align, size + -size % align, tuple(offsets))
