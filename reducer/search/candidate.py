"""A module with its text, and the one order in which smaller is better."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b
from math import prod

from reducer.ir import Module, Role
from reducer.ir.format import Format


@dataclass(eq=False)
class Candidate:
    module: Module
    text: str
    binary: bytes | None = None  # the bitcode or bytecode that was tested

    @property
    def data(self) -> bytes:
        return self.binary or self.text.encode(errors="surrogateescape")

    @cached_property
    def digest(self) -> bytes:
        return blake2b(self.text.encode(errors="surrogateescape"), digest_size=16).digest()

    @cached_property
    def operations(self) -> int:
        """As a reader would count them: the instructions, and in MLIR the functions too."""
        return sum(map(self.module.format.weight, self.module.index.ops.values()))

    @cached_property
    def _parts(self) -> int:
        ops = self.module.index.ops.values()
        return sum(bool(op.role & (Role.SYMBOL | Role.SETTING)) + len(op.regions) for op in ops)

    @cached_property
    def _detail(self) -> tuple[int, int, int, int, int, str]:
        format_, index = self.module.format, self.module.index
        undefined = len(format_.undefined.findall(self.text))
        types = sum(_type_cost(format_, value.type) for value in index.definition if value.type)
        unused = sum(bool(op.results) and not index.users_of(op) for op in index.ops.values())
        return undefined, self._parts, unused, types, len(re.sub(r"\s+", "", self.text)), self.text

    def __lt__(self, other: "Candidate") -> bool:
        """A total order, so the search ends."""
        if self.operations != other.operations:
            return self.operations < other.operations
        return self._detail < other._detail


@lru_cache(maxsize=4096)
def _type_cost(format_: Format, type_: str) -> int:
    """Nothing for the plainest types, so that one more argument of them costs only its text."""
    facets = [(facet.kind, type_[facet.start : facet.end]) for facet in format_.facets(type_)]
    volume = prod(int(text) for kind, text in facets if kind == "size")
    return volume - 1 + sum(len(format_.simpler_elements(text)) for kind, text in facets if kind == "element")
