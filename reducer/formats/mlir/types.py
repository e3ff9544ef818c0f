"""MLIR types as text: their shapes, elements and layouts."""

import re
from functools import lru_cache
from typing import NamedTuple

from reducer.formats.forms import split_commas
from reducer.ir.format import Facet

INTEGER = re.compile(r"[su]?i\d+|index")
FLOAT = re.compile(r"bf16|tf32|f\d+\w*")

_SHAPED = re.compile(r"(tensor|vector|memref|![\w.]*memdesc)<((?:(?:\d+|\?|\*|\[\d+\])x)*)(.*)>", re.S)
_POINTER = re.compile(r"!tt\.ptr<(.*?)(?:, \d+)?>")
_ELEMENT = re.compile(r"(?:!tt\.ptr<)?(bf16|f\d+\w*|i\d+)\b")


class Shaped(NamedTuple):
    kind: str
    shape: str  # such as "4x8x"
    element: str
    layout: str  # with its comma

    def __str__(self) -> str:
        return f"{self.kind}<{self.shape}{self.element}{self.layout}>"


@lru_cache(maxsize=4096)
def shaped(type_: str) -> Shaped | None:
    if not (match := _SHAPED.fullmatch(type_)) or not match[3].strip():
        return None
    element = split_commas(match[3])[0]
    return Shaped(match[1], match[2], element, match[3][len(element) :])


def element_of(type_: str) -> str:
    parts = shaped(type_)
    return parts.element if parts else type_


def with_element(type_: str, element: str) -> str:
    parts = shaped(type_)
    return str(parts._replace(element=element)) if parts else element


def pointee(type_: str) -> str | None:
    """What a Triton pointer, or a tensor of them, loads."""
    match = _POINTER.fullmatch(element_of(type_))
    return match and with_element(type_, match[1])


def is_numeric(type_: str) -> bool:
    return bool(INTEGER.fullmatch(type_) or FLOAT.fullmatch(type_))


def bits(element: str) -> int:
    width = re.search(r"\d+", element)
    return int(width[0]) if width else 64


def sizes(type_: str) -> list[int]:
    return [int(type_[facet.start : facet.end]) for facet in facets(type_) if facet.kind == "size"]


@lru_cache(maxsize=4096)
def facets(type_: str) -> tuple[Facet, ...]:
    found, start = [], 0
    if match := _SHAPED.fullmatch(type_):
        found = [Facet("size", *size.span()) for size in re.compile(r"\d+").finditer(type_, *match.span(2))]
        start = match.end(2)
    if element := _ELEMENT.match(type_, start):
        found.append(Facet("element", *element.span(1)))
    return tuple(found)
