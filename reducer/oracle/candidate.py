"""A test case, which is a module, an invocation and inputs, and the one order in which smaller is better."""

import sys
from functools import cached_property, lru_cache
from hashlib import blake2b
from math import prod

from reducer.events import Size
from reducer.ir import Format, Module, Role
from reducer.ir.format import Types
from reducer.predicates.case import Invocation
from reducer.syntax.tokens import count_tokens, encoded_pieces


class Candidate:
    """The text is what is tested. It is the module's print, but where the probe has given functions other names."""

    def __init__(
        self, module: Module, text: str, invocation: Invocation | None = None, tested: bytes | None = None
    ) -> None:
        self.module, self.format, self.text = module, module.format, text
        self.invocation = invocation  # where it is not the user's own
        self.tested = tested  # what the predicate got in the text's place, such as bitcode

    @classmethod
    def unread(cls, format_: Format, text: str, operations: int, invocation: Invocation | None = None) -> Candidate:
        """Its text is read only if its module is asked for."""
        candidate = cls.__new__(cls)
        vars(candidate).update(format=format_, text=text, operations=operations, invocation=invocation, tested=None)
        return candidate

    @cached_property
    def module(self) -> Module:
        return self.format.read(self.text)

    @property
    def is_read(self) -> bool:
        return "module" in vars(self)

    def read(self) -> Module:
        """Raises `ParseError`."""
        return self.module

    def edited(self, module: Module) -> Candidate:
        """Give the test case for an edited clone of the module."""
        invocation = self.invocation
        if invocation and invocation.inputs:
            invocation = invocation._replace(inputs=invocation.inputs.following(self.module, module))
        return Candidate(module, str(module), invocation)

    def with_invocation(self, invocation: Invocation) -> Candidate:
        if self.is_read:
            return Candidate(self.module, self.text, invocation)
        return Candidate.unread(self.format, self.text, self.operations, invocation)

    @property
    def data(self) -> bytes:
        return self.tested or self.text.encode(errors="surrogateescape")

    @cached_property
    def digest(self) -> bytes:
        digest = blake2b(digest_size=16)
        for piece in encoded_pieces(self.text):
            digest.update(piece)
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
        is_plain = not self.tested and self.text.isascii()
        return Size(
            self.operations + self.format.operations_aside, len(self.text if is_plain else self.data), self.tokens
        )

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
    def _detail(self) -> tuple[int, int, int, int, str, int, str]:
        index, types = self.module.index, self.module.format.types
        parts = sum(bool(op.role & (Role.SYMBOL | Role.SETTING)) + len(op.regions) for op in index.ops.values())
        type_costs = sum(_type_cost(types, value.type) for value in index.definition if value.type)
        # The user's own command is the longest.
        command = len(str(self.invocation.compiler)) if self.invocation else sys.maxsize
        inputs = str(self.invocation.inputs) if self.invocation else ""
        return parts, type_costs, len("".join(self.text.split())), command, self.text, len(inputs), inputs

    def __lt__(self, other: Candidate) -> bool:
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
