"""Python expressions, and the names that Triton gives to the IR's types."""

import re
from enum import IntEnum
from math import isfinite
from typing import NamedTuple

import numpy as np

from reducer.evaluator.values import Type

_TYPES = {  # in the IR: in `triton.language`, and in a signature
    "i1": ("int1", "i1"), "i8": ("int8", "i8"), "i16": ("int16", "i16"), "i32": ("int32", "i32"),
    "i64": ("int64", "i64"), "f16": ("float16", "fp16"), "bf16": ("bfloat16", "bf16"), "f32": ("float32", "fp32"),
    "f64": ("float64", "fp64"), "f8E5M2": ("float8e5", "fp8e5"), "f8E4M3FN": ("float8e4nv", "fp8e4nv"),
    "f8E4M3FNUZ": ("float8e4b8", "fp8e4b8"), "f8E5M2FNUZ": ("float8e5b16", "fp8e5b16"),
}  # fmt: skip


class NotWritable(Exception):
    """No Python is known for an operation, a type or a shape of control flow."""


class Binding(IntEnum):
    """It says how tightly an expression binds, in Python's order."""

    COMPARISON, OR, XOR, AND, SHIFT, SUM, PRODUCT, SIGN, ATOM = range(9)


_BINDINGS = {
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), Binding.COMPARISON),
    "|": Binding.OR,
    "^": Binding.XOR,
    "&": Binding.AND,
    "<<": Binding.SHIFT,
    ">>": Binding.SHIFT,
    "+": Binding.SUM,
    "-": Binding.SUM,
    **dict.fromkeys(("*", "/", "//", "%"), Binding.PRODUCT),
}


def dtype(type_: Type, unsigned: bool = False) -> str:
    """Name the type of an element. The IR's integers have no sign, and are all written as signed."""
    name = "tl." + "u" * (unsigned and type_.element != "i1") + _names_of(type_)[0]
    return f"tl.pointer_type({name})" if type_.is_pointer else name


def in_a_signature(type_: Type) -> str:
    return "*" * type_.is_pointer + _names_of(type_)[1]


def _names_of(type_: Type) -> tuple[str, str]:
    if type_.element not in _TYPES:
        raise NotWritable(f"the type {type_.element}")
    return _TYPES[type_.element]


def string(attribute: str) -> str:
    """Give the text of a string attribute, in which MLIR escapes with two hexadecimal digits."""
    return re.sub(r"\\([0-9A-F]{2}|.)", lambda m: chr(int(m[1], 16)) if m[1][1:] else m[1], attribute[1:-1])


class Expression(NamedTuple):
    """Python broadcasts by itself, so its `type` may have a smaller shape than the value has in the IR."""

    text: str
    type: Type
    binding: Binding = Binding.ATOM
    number: float | None = None  # for a literal, which takes the type of what it meets

    def __str__(self) -> str:
        return self.text

    @classmethod
    def literal(cls, number: float, type_: Type) -> Expression:
        text = repr(number) if isfinite(number) else f'float("{number}")'
        return cls(text, type_._replace(shape=()), Binding.SIGN if text[0] == "-" else Binding.ATOM, number)

    @property
    def is_free(self) -> bool:
        """Tell whether it can be written again at each use."""
        return self.number is not None or self.text.isidentifier()

    def within(self, binding: int) -> str:
        return self.text if self.binding >= binding else f"({self.text})"

    def tensor(self) -> Expression:
        """Give a literal as a scalar of Triton's, which has methods and is never folded by Python."""
        return self if self.number is None else Expression(f"tl.full((), {self}, {dtype(self.type)})", self.type)

    def typed(self) -> Expression:
        """Give it so that it has its type even where it meets no other operand."""
        return self if self.type.element in ("i32", "f32") else self.tensor()

    def then(self, suffix: str, type_: Type | None = None) -> Expression:
        """Call a method of it, or index it."""
        return Expression(self.tensor().within(Binding.ATOM) + suffix, type_ or self.type)

    def to(self, type_: Type, more: str = "") -> Expression:
        return self.then(f".to({dtype(type_)}{more})", type_._replace(shape=self.type.shape))

    def unsigned(self) -> Expression:
        if self.type.element == "i1" or self.type.is_float or (self.number is not None and self.number >= 0):
            return self
        return self.then(f".to({dtype(self.type, unsigned=True)})")


def broadcast(result: Type, *operands: Expression) -> Type:
    """Give the type that an operation on each element has in Python."""
    return result._replace(shape=np.broadcast_shapes(*(each.type.shape for each in operands)))


def operator(left: Expression, sign: str, right: Expression, result: Type) -> Expression:
    binding = _BINDINGS[sign]
    if right.number is not None:
        left = left.tensor()
    text = f"{left.within(binding + (binding is Binding.COMPARISON))} {sign} {right.within(binding + 1)}"
    return Expression(text, broadcast(result, left, right), binding)


def call(function: str, *arguments: object, **named: object) -> str:
    """Write a call. A named argument that is None is left out."""
    keywords = (f"{name}={value}" for name, value in named.items() if value is not None)
    return f"{function}({', '.join([*map(str, arguments), *keywords])})"


def listed(items: list[Expression] | list[str]) -> str:
    return f"[{', '.join(map(str, items))}]"
