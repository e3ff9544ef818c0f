"""Narrow integers and simplify element types, across all the values that must agree."""

from collections.abc import Iterator

from reducer.ir import Module
from reducer.passes.contract import Ladder
from reducer.passes.retype import all_then_each, retyping
from reducer.passes.type_classes import TypeClasses
from reducer.rewrite import Edit


def propose(module: Module) -> Iterator[Edit]:
    classes, ladders = TypeClasses(module, of_sizes=False), []
    for parts in classes.members():
        if simpler := module.format.types.simpler_elements(classes.text(parts[0])):
            ladders.append(Ladder(tuple(retyping(module, False, dict.fromkeys(parts, text)) for text in simpler)))
    return all_then_each(ladders)
