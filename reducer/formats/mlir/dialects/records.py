"""What a dialect's file can say of the dialect and its operations. The rest is read by its shape alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from reducer.ir import Module, Op, Role, Value
from reducer.ir.format import Retyping, Scope
from reducer.syntax.holes import RESULT
from reducer.syntax.trees import Change, Nodes, Tree


class Structure(Enum):
    """These see outer values, and where their blocks end in no terminator, one is implied."""

    LOOP = auto()  # a counter, and then one argument, operand and result for each carried value
    CONDITIONAL = auto()  # the second arm is optional
    CASES = auto()  # in custom syntax, each region but the last is `case N {...}`
    BLOCK = auto()
    WHILE = auto()
    TESTED_LOOP = auto()  # a test and a body, which both take the carried values, under the same names
    PARALLEL = auto()
    PRESCRIBED = auto()  # its blocks and branches have to stay as they are, each block after those that dominate it


class Text(NamedTuple):
    """An operation in custom syntax, from which to work out its result's type."""

    tree: Tree
    trailing: tuple[str, ...]  # the types after the last colon


ResultRule = Callable[[Text], str | None]  # "" is for a type that the text does not give; None for the usual rules


class Known(NamedTuple):
    role: int = 0
    structure: Structure | None = None
    is_branch: bool = False  # its successors' operands are written as in `cf`
    result: ResultRule | None = None
    counter: ResultRule | None = None  # the type of a loop's counter, where it need not be `index`
    condition: bool = False  # a terminator whose first operand is one
    required_operands: int | None = None  # the rest can go, from the end
    axes: Callable[[Module, Op], Sequence[Sequence[str]] | None] | None = None
    growth: int | None = None  # the sign of how much wider a cast makes each element
    refit: Callable[[Op, Retyping], None] | None = None  # after its types have been rewritten; may refuse


class Dialect(NamedTuple):
    ops: Mapping[str, Known] = MappingProxyType({})
    plain: bool = False  # a lone type after the colon is the result's, and its syntax has no optional clauses
    needed: frozenset[str] = frozenset()  # attributes that its operations or compilers cannot do without
    irreplaceable: tuple[str, ...] = ()  # types whose values must come from one particular kind of operation
    has_handles: bool = False  # nothing can stand in for a value of its types, but another such value may do
    jump: str = "cf.br"
    # For its functions.
    function: str = ""  # the operation, if it can be a declaration
    visibility: str = "private "  # of a declaration
    most_results: int = 0  # that a repair may make one return
    opaque: Callable[[str, Scope], Value | None] | None = None
    constant: Callable[[str, str], Op] | None = None  # from a literal and a type
    # The operation that makes a value out of nothing, and the word before its type.
    undefined: tuple[str, str] = ("builtin.unrealized_conversion_cast", "to")
    sink: Callable[[Value, Scope], list[Op]] | None = None
    # For its attributes: the only changes to try in one, given its `<...>`.
    simpler_attribute: Callable[[Tree, Nodes], Iterable[tuple[Nodes, Change]]] | None = None


def define(name: str, rest: str, type_: str, *operands: Value) -> Op:
    return Op(name, f"{RESULT} = {name}{rest}", 0 if operands else Role.CONSTANT, (Value("", type_),), operands)


def named_axes(*axes: str) -> Callable[[Module, Op], Sequence[str]]:
    """One letter for each axis of the operands, and then of the results."""
    return lambda module, op: axes
