"""The `linalg` dialect, whose loops are given by one affine map for each operand."""

from reducer.formats import forms
from reducer.formats.mlir import syntax
from reducer.formats.mlir.dialects.records import Dialect, Known, named_axes
from reducer.formats.mlir.dialects.results import INDEX
from reducer.ir import Module, Op, Role
from reducer.ir.format import Retyping
from reducer.syntax import trees
from reducer.syntax.trees import Tree

PREFIXES = ("linalg",)


def _maps(module: Module, op: Op) -> list[tuple[list[str], list[str]]]:
    """Each map's dimensions and results, through its alias if it has one."""
    entry = syntax.attributes(op.form).get("indexing_maps")
    aliases = {alias.symbol: alias.form for alias in module.body.ops if alias.role & Role.ALIAS}
    maps = []
    for item in (entry and syntax.listed(entry.value)) or ():
        whole = syntax.tree(aliases.get(item[0].text) or syntax.tree(op.form).source(item))
        dimensions, *_, results = whole.nodes[-1].children
        maps.append(
            (
                [node[0].text for node in trees.items(dimensions.children)],
                [whole.source(each) for each in trees.items(results.children)],
            )
        )
    return maps if len(maps) == len(op.operands) else []


def _axes(module: Module, op: Op) -> list[list[str]] | None:
    by_operand = [results for _, results in _maps(module, op)]
    return by_operand + by_operand[len(by_operand) - len(op.results) :] if by_operand else None


def _drop_loops(op: Op, retyping: Retyping) -> None:
    """A loop goes with the last axis that it indexes."""
    lost = [retyping.lost_axes.get(value, ()) for value in op.operands]
    if not any(lost) or not (maps := _maps(retyping.source, op)):
        return
    kept = [
        [syntax.tree(each) for i, each in enumerate(results) if i not in axes]
        for (_, results), axes in zip(maps, lost, strict=True)
    ]
    used = {node.text for results in kept for result in results for node in trees.descendants(result.nodes)}
    loops = maps[0][0]
    names = {old: f"d{i}" for i, old in enumerate(loop for loop in loops if loop in used)}

    def renamed(result: Tree) -> str:
        dimensions = (node for node in trees.descendants(result.nodes) if node.text in names)
        return result.changed(result.replace([node], names[node.text]) for node in dimensions)

    spelled = (f"affine_map<({forms.commas(names.values())}) -> ({forms.commas(map(renamed, each))})>" for each in kept)
    whole, found = syntax.tree(op.form), syntax.attributes(op.form)
    changes = [whole.replace(found["indexing_maps"].value, f"[{forms.commas(spelled)}]")]
    iterators = syntax.listed(found["iterator_types"].value) if "iterator_types" in found else None
    changes += [whole.drop(item) for item, loop in zip(iterators or (), loops, strict=False) if loop not in names]
    op.form = whole.changed(changes)


DIALECT = Dialect(
    {
        "linalg.index": INDEX,
        "linalg.generic": Known(axes=_axes, refit=_drop_loops),
        "linalg.matmul": Known(axes=named_axes("mk", "kn", "mn", "mn")),
        "linalg.batch_matmul": Known(axes=named_axes("bmk", "bkn", "bmn", "bmn")),
    },
    needed=frozenset({"indexing_maps", "iterator_types"}),
)
