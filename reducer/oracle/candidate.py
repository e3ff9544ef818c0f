"""A test case, which is a module and an invocation, and the one order in which smaller is better."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b
from math import prod

from reducer.events import Size
from reducer.ir import Module, Role
from reducer.ir.format import Types
from reducer.predicates.case import Invocation
from reducer.syntax.tokens import count_tokens


@dataclass(eq=False)
class Candidate:
    module: Module
    text: str
    invocation: Invocation | None = None  # where it is not the user's own
    tested: bytes | None = None  # what the predicate got in the text's place, such as bitcode

    @property
    def data(self) -> bytes:
        return self.tested or self.text.encode(errors="surrogateescape")

    @cached_property
    def digest(self) -> bytes:
        digest = blake2b(self.text.encode(errors="surrogateescape"), digest_size=16)
        digest.update(ascii(self.invocation).encode())
        return digest.digest()

    @cached_property
    def operations(self) -> int:
        """As a reader would count them: the instructions, and in MLIR the functions too."""
        return sum(map(self.module.format.weight, self.module.index.ops.values()))

    @cached_property
    def tokens(self) -> int:
        return count_tokens(self.text)

    @cached_property
    def size(self) -> Size:
        return Size(self.operations, len(self.data), self.tokens)

    @cached_property
    def undefined_values(self) -> int:
        return sum(map(self.module.format.values.count_undefined, self.module.index.ops.values()))

    @cached_property
    def _blemishes(self) -> tuple[int, int]:
        """What makes a maintainer doubt a test: undefined values, and values that an optimizer may delete."""
        index = self.module.index
        unused = sum(
            bool(op.results) and not op.role & Role.PARAMETER and not index.users_of(op) for op in index.ops.values()
        )
        return self.undefined_values, unused

    @cached_property
    def _detail(self) -> tuple[int, int, int, int, str]:
        index, types = self.module.index, self.module.format.types
        parts = sum(bool(op.role & (Role.SYMBOL | Role.SETTING)) + len(op.regions) for op in index.ops.values())
        type_costs = sum(_type_cost(types, value.type) for value in index.definition if value.type)
        command = len(str(self.invocation.compiler)) if self.invocation else 1 << 30
        return parts, type_costs, len("".join(self.text.split())), command, self.text

    def __lt__(self, other: "Candidate") -> bool:
        """A total order, so the search ends. Each step is worked out only if those before it tie."""
        for measure in ("operations", "_blemishes", "tokens", "_detail"):
            ours, theirs = getattr(self, measure), getattr(other, measure)
            if ours != theirs:
                return bool(ours < theirs)
        return False


@lru_cache(maxsize=4096)
def _type_cost(types: Types, type_: str) -> int:
    """Nothing for the plainest types, so that one more argument of them costs only its text."""
    sizes = [int(size) for size in types.sizes(type_) if size.isdigit()]
    return prod(sizes) - 1 + len(sizes) + sum(len(types.simpler_elements(each)) for each in types.elements(type_))
