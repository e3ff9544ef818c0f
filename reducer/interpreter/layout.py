"""Sizes, alignments and offsets, by the module's data layout."""

import re
from functools import cache
from typing import Literal, NamedTuple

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
        self.triple = stated.get("triple", "")
        self.order: Literal["big", "little"] = "big" if ["E"] in specs else "little"
        self._pointers = {spec[0][1:] or "0": spec[1:] for spec in specs if re.fullmatch(r"p\d*", spec[0])}
        self.pointer_bits, self._pointer_align, *rest = map(int, self._pointers.get("0", ("64", "64")))
        self.index_bits = rest[1] if len(rest) > 1 else self.pointer_bits
        self._others = {spec[0]: int(spec[1]) // 8 for spec in specs if re.fullmatch(r"[fv]\d+", spec[0])}
        listed = {int(spec[0][1:]): int(spec[1]) // 8 for spec in specs if spec[0][1:].isdigit() and spec[0][0] == "i"}
        self._alignments = _USUAL_ALIGNMENTS | listed
        if "datalayout" in stated and 128 not in listed:
            del self._alignments[128]  # so it is aligned as the widest that is listed
            self._alignments[64] = listed.get(64, 4)
        # With no layout, an optimizer aligns these to four bytes, and whatever runs the program as its host does.
        self.is_stated = bool(stated)
        self.of = cache(self._of)
        self.is_open = False  # a layout has been chosen, and so has to be chosen again for the next run

    def restart(self) -> None:
        if self.is_open:
            self.of.cache_clear()

    def resolved(self, type_: Type) -> Type:
        if type_.kind != "named":
            return type_
        whole = syntax.tree(self._named[type_.text].form)
        return self.resolved(types.from_nodes(whole, whole.nodes[3:]))

    def bits(self, scalar: Type) -> int:
        if scalar.kind != "pointer":
            return scalar.bits
        if "addrspace" in scalar.text:
            space = self._pointers.get(re.findall(r"addrspace\((.*?)\)", scalar.text)[-1])
            if space and {int(space[0]), *map(int, space[3:])} != {self.pointer_bits}:
                raise Unknown("it has pointers of several sizes")
        return self.pointer_bits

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
            wider = (width for width in self._alignments if width >= bits)
            align = self._alignments[min(wider, default=max(self._alignments))]
        elif type_.kind == "pointer":
            align = self._pointer_align // 8
        else:
            align = self._others.get(f"{type_.kind[0]}{bits}", align)
        return Layout(stored + -stored % align, align, stored)

    def _of_struct(self, type_: Type) -> Layout:
        size, align, offsets = 0, 1, []
        for member in type_.members:
            step = 1 if type_.packed else self.of(member).align
            is_open = not self.is_stated and member.kind == "integer" and step > 4
            is_open = is_open and len(set(type_.members)) > 1
            self.is_open |= is_open
            if is_open and self._choices.second("a data layout that it does not state"):
                step = 4
            offsets.append(size := size + -size % step)
            size, align = size + self.of(member).size, max(align, step)
        return Layout(size + -size % align, align, size + -size % align, tuple(offsets))
