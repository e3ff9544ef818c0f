"""What a program is run on, where that is a part of the test case: a call's arguments, or a kernel's launch."""

from collections.abc import Iterable
from typing import Protocol, Self

from reducer.ir.model import Module, Op


class Inputs(Protocol):
    """They never change, and can be pickled. Of two, the one with the shorter text is the simpler."""

    def following(self, before: Module, after: Module) -> Self:
        """Give the same inputs for an edited clone of the module, whose arguments may have come and gone."""

    def supplied(self, module: Module) -> list[Op]:
        """Give the operations whose results they could as well pass in as arguments."""

    def simpler(self) -> Iterable[Self]:
        """Give simpler ones to try, the boldest first."""

    def __str__(self) -> str: ...
