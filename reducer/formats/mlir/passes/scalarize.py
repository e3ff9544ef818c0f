"""Turn tensors and vectors of one element into scalars."""

from collections.abc import Iterator
from dataclasses import dataclass

from reducer.formats.mlir import types
from reducer.ir import Module, Value
from reducer.passes.retype import DropIdleReshapes, retype_values
from reducer.passes.type_classes import TypeClasses
from reducer.rewrite import Edit, Rewriter


@dataclass(frozen=True)
class Scalarize:
    results: frozenset[tuple[int, int]]  # each an operation, and a position among its results

    def apply(self, rewriter: Rewriter) -> None:
        ops = {identity: op for identity, _ in self.results if (op := rewriter.find(identity))}
        values = [ops[identity].results[i] for identity, i in self.results if identity in ops]
        axes = {value: range(len(types.sizes(value.type or ""))) for value in values}
        retype_values(rewriter, {value: Value(value.name, _element(value)) for value in values}, axes)
        DropIdleReshapes().apply(rewriter)


def _element(value: Value) -> str:
    return types.element_of(value.type or "")


def _has_one_element(value: Value) -> bool:
    parts = types.shaped(value.type or "")
    return bool(parts and parts.kind in ("tensor", "vector") and set(types.sizes(value.type or "")) <= {"1"})


def propose(module: Module) -> Iterator[Edit]:
    """Each set of values that are tied by their sizes, and all that have none."""
    groups: list[set[Value]] = []
    for parts in TypeClasses(module, of_sizes=True).members():
        values = {value for value, _ in parts}
        tied = [group for group in groups if group & values]
        groups = [*(group for group in groups if group not in tied), values.union(*tied)]
    definition = module.index.definition
    rankless = {value for value in definition if _has_one_element(value) and not types.sizes(value.type or "")}
    for group in filter(None, [*groups, rankless]):
        if all(map(_has_one_element, group)):
            yield Scalarize(frozenset((definition[v].id, definition[v].results.index(v)) for v in group))
