"""The questions that passes and repairs ask of a format."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from reducer.ir.model import Edge, Module, Op, Role, Value

if TYPE_CHECKING:
    from reducer.rewrite.supply import Supply


class Unrepairable(Exception):
    """These edits have no valid outcome, so their candidate is never tested."""


class Lane(NamedTuple):
    """One value's path through a structured operation: in as an operand, round its regions, and out."""

    operand: int | None
    params: tuple[Op, ...]
    yields: tuple[tuple[Op, int], ...]
    result: Value | None


class Facet(NamedTuple):
    """A part of a type's text that can shrink."""

    kind: str  # "size" or "element"
    start: int
    end: int


class Simpler(NamedTuple):
    """A piece of an operation's text, and what could stand there."""

    old: str
    new: str = ""


class Rehearsal(NamedTuple):
    undefined: str = ""  # what the program does that has no meaning
    steps: int | None = None  # that it took; one more than allowed if it had not ended; None if it was not followed
    suspects: int = 0  # operations that could not be shown to be defined


class Format(ABC):
    """The defaults suit a format that lacks the feature in question."""

    name: str
    reference: re.Pattern[str]  # how text mentions a symbol or an alias, as group 1
    undefined: re.Pattern[str]  # what a result should not hold unless the bug needs it
    broken: str  # text that parses after any module, and fails its verifier
    has_signatures = True  # functions take arguments and return values
    structured = True  # or it is plain text, with no operations to speak of
    comment = "//"
    typed_addresses = True  # a mention of a function fixes its signature

    # Text.

    @abstractmethod
    def read(self, text: str) -> Module: ...

    @property
    def wants_types(self) -> bool:
        """Whether the text that was read left any value's type in doubt."""
        return False

    def learn_types(self, module: Module, generic: str) -> None:  # noqa: B027
        """Settle those doubts from the compiler's explicit print of the same module."""

    @abstractmethod
    def write(self, module: Module) -> str: ...

    def weight(self, op: Op) -> int:
        """How many instructions a reader would count here."""
        return not op.role & (Role.ALIAS | Role.PARAMETER)

    def texts(self, op: Op) -> Iterable[str]:
        """The text in which the operation may mention symbols."""
        return op.form, op.tail

    def strip(self, module: Module, everything: bool) -> None:  # noqa: B027
        """Drop locations and debug information and, for `everything`, all other metadata too."""

    def simplifications(self, op: Op) -> Iterator[Simpler]:
        """Attributes, flags and constants in the operation's form that may go or shrink."""
        return iter(())

    def close_gaps(self, form: str) -> str:
        """Mend the punctuation around text that was cut out."""
        return form

    def can_rename(self, symbol: Op) -> bool:
        return (symbol.symbol or "") in symbol.form

    def substitutions(self, module: Module) -> Iterator[Simpler]:
        """Simplifications that must be made in the whole module at once."""
        return iter(())

    def location(self, module: Module, op: Op) -> str | None:
        """Where in the program's source the operation came from, as `file:line`."""
        return None

    def rehearse(self, module: Module, most_steps: int) -> Rehearsal:
        """Follow the entry point, as far as that can be done without a compiler."""
        return Rehearsal()

    def settle(self, module: Module) -> None:  # noqa: B027
        """Restore the format's own invariants after the shared repairs."""

    # Values.

    def replaceable(self, value: Value) -> bool:
        """Whether anything else can stand in for the value."""
        return value.type is not None

    def interchangeable(self, old: Value, new: Value) -> bool:
        return old.type == new.type and self.replaceable(old)

    def parameter(self, value: Value) -> Op:
        """The declaration of a function's argument."""
        raise Unrepairable

    def phi(self, value: Value) -> Op:
        """The declaration of another block's argument."""
        return self.parameter(value)

    def opaque(self, value: Value, supply: Supply) -> Value | None:
        """A stand-in that an optimizer cannot see through."""
        return None

    def constant(self, value: Value, number: int, supply: Supply) -> Value | None:
        """A constant stand-in: this small number if the type has numbers, and poison at worst."""
        return None

    def sink(self, value: Value, supply: Supply) -> list[Op]:
        """Operations that keep the value alive."""
        return []

    def convert_value(self, value: Value, type_: str) -> list[Op] | None:
        """Operations, the last of which gives the value as another integer type; None if there are none."""
        return None

    def add(self, total: Value, value: Value) -> list[Op]:
        """Operations, the last of which gives the sum; none if the type has no sum."""
        return []

    def simpler_literal(self, value: Value) -> str | None:
        return None

    def optional_operands(self, op: Op) -> list[tuple[int, ...]]:
        """Sets of operands that the operation can do without."""
        return []

    # Signatures.

    def respell(self, op: Op) -> None:  # noqa: B027
        """Bring the form up to date with the operation's lists of operands, results and edges."""

    def drop_operands(self, op: Op, positions: Collection[int]) -> None:
        op.operands = tuple(value for i, value in enumerate(op.operands) if i not in positions)
        self.respell(op)

    def add_operand(self, op: Op, value: Value) -> None:
        op.operands += (value,)
        self.respell(op)

    def has_plain_arguments(self, call: Op) -> bool:
        """Whether the call's operands are its arguments, one for one."""
        return True

    def redeclare(self, declaration: Op, call: Op) -> None:
        """Give a declared function the signature that a call to it now has."""
        raise Unrepairable

    def can_return(self, function: Op, values: Sequence[Value]) -> bool:
        return False

    def set_returned(self, function: Op, values: Sequence[Value]) -> None:  # noqa: B027
        """Declare that the function returns values like these."""

    def declare(self, op: Op) -> bool:
        """Turn a definition into a declaration, if the format has one for it."""
        return False

    # Control flow.

    def jump(self, branch: Op, edge: Edge) -> Op:
        """An unconditional branch, of the same family as a given terminator."""
        raise Unrepairable

    def can_fold(self, branch: Op, position: int) -> bool:
        """Whether a plain jump may take the place of this edge."""
        return not branch.role & Role.RIGID

    def without_edges(self, branch: Op) -> Op | None:
        """The work that a terminator does besides branching, as an ordinary operation."""
        return None

    def drop_case(self, op: Op, position: int) -> bool:
        return False

    def lanes(self, op: Op) -> list[Lane]:
        return []

    def inlinable_regions(self, op: Op) -> list[tuple[int, ...]]:
        """Sequences of regions that can run in the operation's place."""
        return []

    def drop_region(self, op: Op, position: int) -> bool:
        return False

    # Types.

    def facets(self, type_: str) -> Sequence[Facet]:
        return ()

    def simpler_elements(self, element: str) -> list[str]:
        """Element types that could take this one's place, simplest first."""
        return []

    def axes(self, op: Op) -> Sequence[str] | None:
        """Letters for the axes of each operand and result, where equal sizes alone would mislead."""
        return None

    def keeps_volume(self, op: Op) -> bool:
        """Whether the first operand and the result must hold the same amount of data."""
        return False

    def retype(self, op: Op, changed: Mapping[Value, Value]) -> None:
        """Rewrite the form for values whose types change. The operation still holds the old ones."""
        raise Unrepairable

    def convert(self, literal: Value, type_: str) -> Value | None:
        """The nearest literal of another type."""
        return None
