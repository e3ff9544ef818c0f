"""A large file, cut into its functions before any of them is read. Most will be dropped, and need never be."""

from collections.abc import Collection
from typing import Protocol, runtime_checkable

from reducer.ir.model import Module, Op


class Outline(Protocol):
    module: Module  # it prints as the file does. What has not been opened is a single operation, which holds its text
    functions: list[Op]

    def operations(self, functions: Collection[Op]) -> int:
        """How many there are in these, as a reader would count them."""

    def size(self, op: Op) -> int:
        """How many operations a walk would find in the place of this one of the module, were it opened."""

    def text(self, functions: Collection[Op]) -> str:
        """Of a valid module with only these functions, what they need, and no metadata."""

    def open(self, functions: Collection[Op]) -> Module:
        """Read these, and give a module of them that is valid once it has been stripped."""

    def pieces(self, function: Op) -> int:
        """Into how many runs of lines a long function is cut."""

    def excerpt(self, function: Op, pieces: range) -> tuple[str, int]:
        """Like `text`, with only these pieces of one function; and how many operations that is."""

    def open_excerpt(self, function: Op, pieces: range) -> Module:
        """Like `open`, and instead of it."""


@runtime_checkable
class Outlines(Protocol):
    """A format that can make one."""

    def outline(self, text: str) -> Outline | None:
        """None for a file that is not laid out as the compiler prints it."""
