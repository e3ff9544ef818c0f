"""StableHLO, which JAX and XLA exchange, and its forerunner MHLO."""

from reducer.formats import forms
from reducer.formats.mlir import syntax, types
from reducer.formats.mlir.dialects.records import Dialect, Known, Structure
from reducer.formats.mlir.dialects.results import LAST_TYPE
from reducer.ir import Module, Op, Value
from reducer.ir.format import Retyping
from reducer.syntax import trees
from reducer.syntax.trees import Nodes

PREFIXES = ("stablehlo", "mhlo")


def _clause(op: Op) -> Nodes:
    """Give the axis or the list of axes that an operation names in custom syntax, as in `dims = [0, 2]`."""
    return trees.after(syntax.tree(op.form).nodes, "dim", "dims", "dimensions")[1:2]


def _named_axes(op: Op) -> list[int]:
    return [int(node.text) for node in trees.descendants(_clause(op)) if node.text.isdigit()]


def _all_axes(value: Value) -> list[str]:
    return [str(axis) for axis in range(len(types.sizes(value.type or "")))]


def _of_broadcast(module: Module, op: Op) -> list[list[str]] | None:
    return [list(map(str, _named_axes(op))), _all_axes(op.results[0])] if _clause(op) else None


def _of_transpose(module: Module, op: Op) -> list[list[str]] | None:
    return [_all_axes(op.operands[0]), list(map(str, _named_axes(op)))] if _clause(op) else None


def _of_reduction(module: Module, op: Op) -> list[list[str]] | None:
    every, count = _all_axes(op.operands[0]), len(op.results)
    kept = [axis for axis in every if int(axis) not in _named_axes(op)]
    return [every, []] * count + [kept] * count if _clause(op) else None


def _renumber(op: Op, retyping: Retyping) -> None:
    """The axes that it names are those of its value with the most, and they close up where that loses one."""
    source = retyping.source.index.ops.get(op.id)
    if source and (clause := _clause(op)):
        widest = max([*op.operands, *op.results], key=lambda value: len(_all_axes(value)))
        lost = retyping.lost_axes.get(widest, ())
        axes = forms.commas(str(axis - sum(a < axis for a in lost)) for axis in _named_axes(source) if axis not in lost)
        whole = syntax.tree(op.form)
        op.form = whole.changed([whole.replace(clause, f"[{axes}]" if clause[0].kind == "[" else axes or "0")])


_OPS = {
    "while": Known(structure=Structure.TESTED_LOOP),
    "if": Known(structure=Structure.CONDITIONAL),
    "case": Known(structure=Structure.CASES),
    "select": LAST_TYPE,
    "broadcast_in_dim": Known(axes=_of_broadcast, refit=_renumber),
    "transpose": Known(axes=_of_transpose, refit=_renumber),
    "reduce": Known(axes=_of_reduction, refit=_renumber),
    "iota": Known(refit=_renumber),
    "concatenate": Known(refit=_renumber),
}
DIALECT = Dialect(
    {f"{prefix}.{name}": known for prefix in PREFIXES for name, known in _OPS.items()},
    plain=True,
    needed=frozenset(
        {"contracting_dims", "dimension_numbers", "dims", "high", "interior", "low", "sizes", "slice_sizes"}
    ),
)
