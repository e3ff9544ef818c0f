"""What the world outside a module sees of one call."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from reducer.formats.llvm.types import Type
from reducer.interpreter.data import Datum, is_defined, leaves
from reducer.interpreter.objects import Image, Object, Pointer
from reducer.ir.behaviour import Behaviour

RETURNS, THROWS, EXITS = "returns", "throws", "exits"


class Event(NamedTuple):
    """A call of a function that is defined elsewhere, or the end of the run, with the memory that is then visible."""

    name: str
    values: Sequence[Datum]
    types: Sequence[Type]
    printed: int  # how much has been, so far
    images: Mapping[Object, Image]  # of the objects that have no name, and are reached from the values or from others
    written: Mapping[str, Image]  # of those that have one
    hidden: frozenset[str] | None  # the names of those that may be out of date; None if all are that are not listed
    answer: str = ""  # the name under which the call has its result
    liberties: frozenset[str] = frozenset()  # what the callee may do, since no attribute rules it out


class Observation(NamedTuple):
    behaviour: Behaviour
    events: Sequence[Event] = ()
    initial: Mapping[str, Image] = {}  # what each object with a name held at first
    is_portable: bool = False  # a driver can make the same call of compiled code
    has_choices: bool = False

    @property
    def is_settled(self) -> bool:
        """Tell whether a caller may print all that it gets, and so whether a script's driver stays defined."""
        images = (image for event in self.events[-1:] for image in event.written.values())
        is_clean = not any(
            image.poison or len(image.undef) - image.undef.count(0) > len(image.frozen) for image in images
        )
        return is_clean and all(is_defined(list(event.values)) for event in self.events)


def reachable(values: Iterable[Datum], images: Iterable[Image], is_deep: bool) -> dict[Object, Image]:
    """Give the images of the live objects with no name that these lead to."""
    found: dict[Object, Image] = {}
    pending = leaves(list(values)) + [each for image in images if is_deep for each in image.pointers.values()]
    for pointer in pending:
        target = pointer.target if type(pointer) is Pointer else None
        if target and not target.name and target.alive and target not in found:
            found[target] = target.image()
            pending += found[target].pointers.values() if is_deep else ()
    return found
