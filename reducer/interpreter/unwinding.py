"""Landing pads, and exceptions that pass through them."""

from collections.abc import Callable
from zlib import crc32

from reducer.formats.llvm import syntax
from reducer.interpreter.data import Datum, Thrown, Undefined, Unknown
from reducer.interpreter.objects import Object, Pointer
from reducer.ir import Op
from reducer.syntax import trees


class Unwinder:
    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self.in_flight: Thrown | None = None  # for the landing pad that comes next
        self._caught: dict[Object | None, Thrown] = {}

    def landing_pad(self, op: Op) -> Callable[[], Datum]:
        """An exception is caught by a clause that names its very type, or none."""
        _, nodes = syntax.instruction(op.form)
        if trees.holds(nodes, "filter") and not trees.holds(nodes, "zeroinitializer"):
            raise Unknown("it has an exception specification")
        clauses = [
            node.text for node in trees.after(nodes, "landingpad") if node.kind == "GLOBAL" or node.text == "null"
        ]
        catches_all = trees.holds(nodes, "filter")
        cleans_up = trees.holds(nodes, "cleanup")

        def land() -> Datum:
            if not (thrown := self.in_flight):
                raise Unknown("it reaches a landing pad with no exception")
            self._caught[thrown.exception.target] = thrown
            caught = next((each for each in clauses if each in (thrown.type, "null")), None)
            if caught is None and catches_all:
                raise Unknown("an exception meets a specification that allows none")
            if caught is None and not cleans_up:
                raise thrown
            return [thrown.exception, type_id(caught) if caught else 0]

        return land

    def resume(self, pair: Datum) -> None:
        if type(pair) is not list or type(pair[0]) is not Pointer or pair[0].target not in self._caught:
            raise Undefined("it resumes what is no exception")
        raise self._caught[pair[0].target]


def type_id(name: str) -> int:
    return crc32(name.encode(errors="surrogateescape")) >> 1 or 1
