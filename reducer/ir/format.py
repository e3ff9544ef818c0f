"""The questions that passes and repairs ask of a format, in a few small groups.

A format needs only `read` and `write`. The defaults here suit one that lacks the feature in question.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, Protocol

from reducer.ir.model import Block, Edge, Module, Op, Role, Value
from reducer.syntax.trees import Tree


class Unrepairable(Exception):
    """These edits have no valid outcome, so their candidate is never tested."""


class Scope(Protocol):
    """Where a stand-in goes: a function, or another region that sees nothing outside itself."""

    entry: Block
    function: Op | None
    open: bool  # the function can take more arguments
    is_launched: bool  # it is run on inputs that follow its arguments, so lanes must not share an address

    def stand_in(self, value: Value) -> Value: ...

    def argument(self, type_: str | None) -> Value | None:
        """A new argument of the function or, where its signature is fixed, one that it has."""

    def existing(self, type_: str | None) -> Value | None: ...

    def place(self, op: Op) -> Value:
        """Put an operation where it dominates the whole scope, and give its result."""

    def declare(self, op: Op) -> bool:
        """Put a symbol beside the function. Fails if something different has its name."""


class Values:
    """What can take a value's place, and what keeps one alive."""

    def replaceable(self, value: Value) -> bool:
        return value.type is not None

    def interchangeable(self, old: Value, new: Value) -> bool:
        return old.type == new.type and self.replaceable(old)

    def count_undefined(self, op: Op) -> int:
        """How much poison and the like it holds, which a result should not unless the bug needs it."""
        return 0

    def opaque(self, value: Value, scope: Scope) -> Value | None:
        """A stand-in that an optimizer cannot see through."""
        return None

    def constant(self, value: Value, number: int, scope: Scope) -> Value | None:
        """A constant stand-in: this small number if the type has numbers, and poison at worst."""
        return None

    def sink(self, value: Value, scope: Scope) -> list[Op]:
        """Operations that keep the value alive."""
        return []

    def convert(self, value: Value, type_: str) -> list[Op] | None:
        """Operations, the last of which gives the value as an integer type; None if there are none."""
        return None

    def add(self, total: Value, value: Value) -> list[Op]:
        """Operations, the last of which gives the sum; none if the type has no sum."""
        return []

    def is_abstractable(self, literal: Value) -> bool:
        """Whether an argument would be plainer: for poison, null and addresses."""
        return False

    def simpler_literals(self, literal: Value) -> list[str]:
        return []


class Signatures:
    """Lists of operands, arguments and results, and the text that declares them."""

    exist = False  # functions take arguments and return values
    are_lowered = False  # a back end gives them a calling convention, which may itself be the bug
    typed_addresses = True  # a mention of a function fixes its signature

    def parameter(self, value: Value) -> Op:
        """The declaration of a function's argument."""
        raise Unrepairable

    def respell(self, op: Op) -> None:
        """Bring the form up to date with the operation's lists of operands, results and edges."""

    def optional_operands(self, op: Op) -> list[tuple[int, ...]]:
        """Sets of operands that the operation can do without."""
        return []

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

    def set_returned(self, function: Op, values: Sequence[Value]) -> None:
        """Declare that the function returns values like these."""


class Symbols:
    """Names at the level of the module."""

    entry_point = ""  # of a program

    def mentions(self, ops: Iterable[Op]) -> set[str]:
        """The symbols and aliases that these operations name, without quotes."""
        return set()

    def declare(self, op: Op) -> None:
        """Turn a definition into a declaration, if the format has one for it."""

    def can_rename(self, symbol: Op) -> bool:
        return False

    def with_other_names(self, text: str, symbols: Collection[str]) -> str:
        """A printed module, with a suffix on each of these names."""
        return text

    def with_own_names(self, text: str) -> str:
        """Without those suffixes."""
        return text


class Lane(NamedTuple):
    """One value's path through a structured operation: in as an operand, round its regions, and out."""

    operand: int | None
    params: tuple[Op, ...]
    yields: tuple[tuple[Op, int], ...]
    result: Value | None


class Control:
    """Branches and regions."""

    def phi(self, value: Value) -> Op:
        """The declaration of a block's argument."""
        raise Unrepairable

    def jump(self, branch: Op, edge: Edge) -> Op:
        """An unconditional branch, of the same family as a given terminator."""
        raise Unrepairable

    def leave(self, function: Op) -> Op:
        """A return, with no value."""
        raise Unrepairable

    def can_fold(self, branch: Op, position: int) -> bool:
        """Whether a plain jump may take the place of this edge."""
        return not branch.role & Role.RIGID

    def without_edges(self, branch: Op) -> Op | None:
        """The work that a terminator does besides branching, as an ordinary operation."""
        return None

    def drop_case(self, switch: Op, position: int) -> None:
        raise Unrepairable

    def lanes(self, op: Op) -> list[Lane]:
        return []

    def understands(self, op: Op) -> bool:
        """Whether `lanes` tells all that runs through the operation's regions."""
        return True

    def may_be_work(self, terminator: Op) -> bool:
        """Whether it was taken for a terminator only because it comes last, where the real one may be implied."""
        return False

    def inlinable_regions(self, op: Op) -> list[tuple[int, ...]]:
        """Sequences of regions that can run in the operation's place."""
        return []

    def drop_region(self, op: Op, position: int) -> bool:
        return False


class Retyping(NamedTuple):
    """Values that get other types."""

    values: Mapping[Value, Value]
    lost_axes: Mapping[Value, Collection[int]]  # by the old value
    source: Module


class Types:
    """The parts of a type that can shrink: its sizes, where "?" is a dynamic one, and its elements."""

    def sizes(self, type_: str) -> Sequence[str]:
        return ()

    def elements(self, type_: str) -> Sequence[str]:
        return ()

    def changed(self, type_: str, sizes: Mapping[int, str], elements: Mapping[int, str]) -> str:
        """With other sizes and elements at these positions. An empty size takes its axis out."""
        raise Unrepairable

    def simpler_elements(self, element: str) -> list[str]:
        """Element types that could take this one's place, simplest first."""
        return []

    def can_lose_axes(self, type_: str) -> bool:
        return False

    def axes(self, module: Module, op: Op) -> Sequence[Sequence[str]] | None:
        """Names for the axes of each operand and result, where equal sizes alone would mislead."""
        return None

    def keeps_bits(self, op: Op) -> bool:
        """Whether the first operand and the result hold the same data, as other elements."""
        return False

    def retype(self, op: Op, retyping: Retyping) -> None:
        """Rewrite the form for values whose types change. The operation still holds the old ones."""
        raise Unrepairable

    def convert(self, literal: Value, type_: str) -> Value | None:
        """The nearest literal of another type."""
        return None


Repair = Callable[[Module, Module], None]  # given the edited module, and the one that it was made from


class Format(ABC):
    name = ""
    suffixes: Sequence[str] = ()  # of its files, the usual one first
    verifiers: Sequence[str] = ()  # shell lines with `{}` that accept only valid files, in order of trust
    comment = "//"
    broken = ""  # text that parses after any module, and fails its verifier
    structured = True  # or it is plain text, with no operations to speak of
    exact = False  # the format is known so well that repaired modules are all but always valid

    values, signatures, symbols, control, types = Values(), Signatures(), Symbols(), Control(), Types()
    # The format's own invariants, restored in order after the shared repairs. Each can be turned off by its name.
    repairs: Mapping[str, Repair] = MappingProxyType({})

    @abstractmethod
    def read(self, text: str) -> Module: ...

    @abstractmethod
    def write(self, module: Module) -> str: ...

    def healthy(self, text: str) -> str | None:
        """Give a trivial file for the same target as this one, which any working compiler takes."""
        return None

    def tree(self, text: str) -> Tree:
        """Of a form, a type or a literal."""
        return Tree(text, ())

    def weight(self, op: Op) -> int:
        """How many instructions a reader would count here."""
        return not op.role & (Role.ALIAS | Role.PARAMETER)

    def tidy(self, op: Op) -> None:  # noqa: B027
        """Mend a form whose tree has lost some nodes."""

    def strip(self, module: Module, everything: bool) -> None:  # noqa: B027
        """Drop locations and debug information and, for `everything`, all other metadata too."""

    def locations(self, module: Module, ops: Iterable[Op]) -> list[str | None]:
        """Where in the program's source each operation came from, as `file:line`."""
        return [None for _ in ops]

    @property
    def operations_aside(self) -> int:
        """Count those of the file's other modules, which it has not read."""
        return 0

    @property
    def wants_types(self) -> bool:
        """Whether the text that was read left any value's type in doubt."""
        return False

    def learn_types(self, module: Module, explicit: str) -> None:  # noqa: B027
        """Settle those doubts from the compiler's explicit print of the same module."""
