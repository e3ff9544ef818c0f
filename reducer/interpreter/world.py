"""What lies outside a module: the functions and variables that it only declares."""

from typing import NamedTuple

from reducer.interpreter.contracts import Contract
from reducer.interpreter.data import Choices, Datum, Function, Unknown
from reducer.interpreter.layout import Layouts
from reducer.interpreter.memory import Memory
from reducer.interpreter.objects import Object, Pointer
from reducer.ir import Op


class Callee(NamedTuple):
    """A function that is defined elsewhere, as one instruction calls it."""

    name: str
    contracts: tuple[Contract, ...]  # the instruction's first

    def has(self, attribute: str) -> bool:
        return any(attribute in each.attributes or attribute in each.returns.attributes for each in self.contracts)

    def argument_has(self, position: int, attribute: str) -> bool:
        params = (each.params[position] for each in self.contracts if position < len(each.params))
        return any(attribute in param.attributes for param in params)


class World:
    """That of a whole program, in which nothing is known but the C library."""

    is_made_up = False

    def memory(self, layouts: Layouts, choices: Choices) -> Memory:
        return Memory(layouts, choices)

    def variable(self, name: str, size: int, align: int, kind: str) -> Pointer:
        raise Unknown(f"it uses {name}, which is defined elsewhere")

    def fill_variable(self, name: str, target: Object) -> None:
        """This comes once the variable is known by its name, since it may point to itself."""

    def change_variable(self, target: Object) -> None:
        """Other modules can see this variable, and so may have written over its initial value."""

    def call(self, callee: Callee, arguments: list[Datum]) -> Datum:
        raise Unknown(f"it calls {callee.name}, which is defined elsewhere")

    def watching(self, op: Op, step: Function, check: Function | None) -> Function:
        """Wrap a load or a call, whose result has to pass this check."""
        return step
