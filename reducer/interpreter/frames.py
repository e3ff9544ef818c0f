"""The values of one call of a function, and the steps that work on them."""

from collections.abc import Callable

from reducer.formats.llvm import types
from reducer.interpreter import aliasing
from reducer.interpreter.constants import Constants
from reducer.interpreter.data import Datum, Function, Unknown
from reducer.interpreter.objects import Object
from reducer.ir import Value


class Frame(dict[Value | None, Datum]):
    """A literal is worked out when it is first looked up."""

    def __init__(self, literals: dict[Value, Datum], constants: Constants) -> None:
        self._literals, self._constants = literals, constants
        self.variables: list[Object] = []
        self.scopes: aliasing.ScopeLog = {}
        self.rest: Datum = None  # its variable arguments

    def __missing__(self, value: Value) -> Datum:
        known = self._literals
        if value not in known:
            if not value.literal:
                raise Unknown("it uses a value before its definition")
            known[value] = self._constants.of(value.name, types.parse(value.type))
        self[value] = known[value]
        return known[value]


Step = Callable[[Frame], Datum]


def applying(function: Function, values: list[Value]) -> Step:
    """Spelled out for the usual counts, since this is where the time goes."""
    if len(values) == 1:
        (a,) = values
        return lambda frame: function(frame[a])
    if len(values) == 2:
        a, b = values
        return lambda frame: function(frame[a], frame[b])
    return lambda frame: function(*[frame[value] for value in values])
