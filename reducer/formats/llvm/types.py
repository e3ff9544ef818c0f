"""LLVM types and constants as text."""

import re
from functools import lru_cache

from reducer.formats import forms
from reducer.formats.llvm.scanner import NAME
from reducer.ir.format import Facet

FLOAT_BITS = {
    "half": 16,
    "bfloat": 16,
    "float": 32,
    "double": 64,
    "x86_fp80": 80,
    "fp128": 128,
    "ppc_fp128": 128,
}

_SCALAR = rf"i\d+|{'|'.join(FLOAT_BITS)}"
_BASE = re.compile(rf"%{NAME}|\w+|(?=[<\[{{])")
_SUFFIX = re.compile(r"\s*\*|\s*(?:addrspace)?(?=\()")
_FACETS = re.compile(rf"(?:[<\[](?:vscale x )?(\d+) x )?(?:({_SCALAR})(?=[>\]]|$))?")
_VECTOR = re.compile(r"<(?:vscale x )?(\d+) x (.*)>")


def leading_type(text: str, functions: bool = True) -> str:
    """The type that the text starts with."""
    base = _BASE.match(text)
    end = 0 if not base else base.end() or forms.closing(text, 0)
    while suffix := _SUFFIX.match(text, end):
        if suffix[0].endswith("*"):
            end = suffix.end()
        elif functions or "addrspace" in suffix[0] or text[:end] == "target":
            end = forms.closing(text, suffix.end())
        else:
            break
    return text[:end]


def element_of(type_: str) -> str:
    vector = _VECTOR.fullmatch(type_)
    return vector[2] if vector else type_


def length(type_: str) -> int:
    vector = _VECTOR.fullmatch(type_)
    return int(vector[1]) if vector else 1


def is_integer(type_: str) -> bool:
    return type_[:1] == "i" and type_[1:].isdigit()


def element_bits(type_: str) -> int:
    element = element_of(type_)
    return int(element[1:]) if is_integer(element) else FLOAT_BITS.get(element, 0)


@lru_cache(maxsize=4096)
def facets(type_: str) -> tuple[Facet, ...]:
    match = _FACETS.match(type_)
    assert match
    return tuple(Facet(kind, *match.span(i)) for i, kind in ((1, "size"), (2, "element")) if match[i])


def number(type_: str, value: int) -> str | None:
    """A constant of the type, each element of which is this small number."""
    if is_integer(type_):
        bits = int(type_[1:])
        return ("true" if value else "false") if bits == 1 else str(value if bits > 3 else min(value, 1))
    if type_ in ("half", "bfloat", "float", "double"):
        return f"{value}.0"
    element = element_of(type_)
    if value and element != type_ and "vscale" not in type_ and length(type_) <= 16:
        each = number(element, value)
        return each and f"<{forms.commas([f'{element} {each}'] * length(type_))}>"
    pointer = type_.startswith("ptr") or type_.endswith("*")
    return None if pointer or type_.startswith("target") else "zeroinitializer"


def convert(literal: str, old: str, new: str) -> str | None:
    """The nearest constant of a narrower type."""
    if literal in ("poison", "undef", "zeroinitializer", "null"):
        return literal
    if is_integer(new) and re.fullmatch(r"-?\d+", literal):
        half = 1 << (element_bits(new) - 1)
        return str((int(literal) + half) % (2 * half) - half)
    if literal[0] in "<[" or literal.startswith("splat ("):
        start = re.search(r"[<\[(]", literal).end()  # type: ignore[union-attr]
        size, _, element = new[1:-1].removeprefix("vscale x ").partition(" x ")
        items = [item.strip() for item in forms.split_commas(literal[start:-1])][: int(size)]
        converted = [convert(item[len(type_ := leading_type(item)) :].strip(), type_, element) for item in items]
        if None in converted:
            return None
        return literal[:start] + forms.commas(f"{element} {item}" for item in converted) + literal[-1]
    return literal if old == new else number(new, 1) if old in FLOAT_BITS else None
