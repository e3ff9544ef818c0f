"""Take axes of size 1 out of shapes, with the indices and loop dimensions that go with them."""

from collections.abc import Iterator

from reducer.ir import Module
from reducer.passes.contract import Together
from reducer.passes.retype import DropIdleReshapes, retyping
from reducer.passes.type_classes import Part, TypeClasses
from reducer.rewrite import Edit


def propose(module: Module) -> Iterator[Edit]:
    classes, types = TypeClasses(module, of_sizes=True), module.format.types
    units = [
        parts
        for parts in classes.members()
        if all(classes.text(part) == "1" and types.can_lose_axes(part[0].type or "") for part in parts)
    ]
    every = [part for parts in units for part in parts]
    # Sizes of 1 are all equal, so a class may hold several axes of one value. Then try its first or its last alone.
    choices = [_leaving_one(classes, every), *(choice for parts in units for choice in _choices(parts))]
    for parts in dict.fromkeys(map(tuple, filter(None, choices))):
        lowered = retyping(module, True, dict.fromkeys(parts, ""))
        yield Together((lowered, DropIdleReshapes()))
        yield lowered


def _leaving_one(classes: TypeClasses, parts: list[Part]) -> list[Part]:
    return [(value, axis) for value, axis in parts if axis < len(classes.texts(value)) - 1]


def _choices(parts: tuple[Part, ...]) -> Iterator[list[Part]]:
    yield list(parts)
    for ordered in (sorted(parts, key=lambda part: -part[1]), sorted(parts, key=lambda part: part[1])):
        yield [part for part in parts if part in dict(ordered).items()]
