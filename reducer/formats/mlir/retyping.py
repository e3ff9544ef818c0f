"""Rewrite an MLIR operation for smaller shapes and simpler elements."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod

from reducer.formats import forms
from reducer.formats.mlir import constants, dialects, syntax, types
from reducer.ir import Module, Op, Role, Value
from reducer.ir.format import Retyping, Types, Unrepairable
from reducer.syntax import trees
from reducer.syntax.holes import OPERAND
from reducer.syntax.trees import Change, Nodes, Tree

_NAMES_AN_AXIS = ("axis", "dim", "dimension")
_POSITIONS = ("offsets", "static_offsets", "position", "static_position")


class MlirTypes(Types):
    def sizes(self, type_: str) -> Sequence[str]:
        return types.sizes(type_)

    def elements(self, type_: str) -> Sequence[str]:
        return types.elements(type_)

    def changed(self, type_: str, sizes: Mapping[int, str], elements: Mapping[int, str]) -> str:
        return types.changed(type_, sizes, elements)

    def simpler_elements(self, element: str) -> list[str]:
        if element in ("i1", "i32", "f32") or element.startswith(("si", "ui")):
            return []
        return ["i32" if element[0] == "i" else "f32"]

    def can_lose_axes(self, type_: str) -> bool:
        """A layout has a rank of its own."""
        parts = types.shaped(type_)
        return not (parts and parts.layout)

    def axes(self, module: Module, op: Op) -> Sequence[Sequence[str]] | None:
        own = dialects.known(op.name).axes
        return own and own(module, op)

    def retype(self, op: Op, retyping: Retyping) -> None:
        def new(value: Value) -> str:
            return retyping.values.get(value, value).type or ""

        values = [*op.inputs, *op.results, *(value for region in op.regions if region for value in region[0].arguments)]
        pairs = [(value.type, new(value)) for value in values if value.type]
        known, whole = dialects.known(op.name), syntax.tree(op.form)
        if known.growth is not None and op.operands and op.results:
            _check_cast(known.growth, new(op.operands[0]), new(op.results[0]))
        # A constant's type is in its attribute too, where the syntax has it there.
        written = (
            trees.runs(whole, [old for old, _ in pairs])
            if op.role & Role.CONSTANT
            else syntax.written_types(whole.nodes)
        )
        changes = forms.retyped(whole, written, pairs)
        nameless = [(_without_name(old), _without_name(new)) for old, new in pairs]
        changes += forms.retyped(whole, syntax.nameless_types(whole.nodes), nameless)
        if not op.role & (Role.CONSTANT | Role.FUNCTION | Role.PARAMETER):
            changes += _Indices(op, retyping).changes()
        op.form = whole.changed(changes)
        if op.role & Role.CONSTANT and op.results:
            constants.fit(op, op.results[0].type or "", new(op.results[0]))
        if known.refit:
            known.refit(op, retyping)


def _without_name(type_: str) -> str:
    return "".join(type_.partition("<")[1:])


def _check_cast(growth: int, source: str, result: str) -> None:
    before, after = (types.bits(types.element_of(type_)) for type_ in (source, result))
    if not growth:
        before, after = before * prod(types.static_shape(source)), after * prod(types.static_shape(result))
    if (after > before) - (after < before) != growth:
        raise Unrepairable


class _Indices:
    """Static sizes follow their axes, positions stay inside them, and both go with an axis that is lost."""

    def __init__(self, op: Op, retyping: Retyping) -> None:
        self._op, self._retyping, self._whole = op, retyping, syntax.tree(op.form)
        self._shaped = [value for value in (*op.operands, *op.results) if types.sizes(value.type or "")]
        self._holes = [node for node in trees.descendants(self._whole.nodes) if node.text == OPERAND]
        self._lost_operands: set[int] = set()

    def _new_sizes(self, value: Value) -> Sequence[str]:
        """With an empty one for each lost axis."""
        new, lost = iter(types.sizes(self._retyping.values.get(value, value).type or "")), self._lost_axes(value)
        return ["" if axis in lost else next(new) for axis in range(len(types.sizes(value.type or "")))]

    def _lost_axes(self, value: Value) -> Sequence[int]:
        return list(self._retyping.lost_axes.get(value, ()))

    def changes(self) -> list[Change]:
        if all(tuple(self._new_sizes(value)) == types.sizes(value.type or "") for value in self._shaped):
            return []
        changes = [*self._of_syntax(self._whole, self._whole.nodes), *self._of_attributes(self._whole)]
        self._op.operands = tuple(value for i, value in enumerate(self._op.operands) if i not in self._lost_operands)
        return changes

    def _of_syntax(self, whole: Tree, nodes: Nodes) -> Iterator[Change]:
        indexed = None  # the operand that these lists follow
        for i, node in enumerate(nodes):
            if node.kind != "[":
                is_operand = node in self._holes[: len(self._op.operands)]
                indexed = self._op.operands[self._holes.index(node)] if is_operand else None
            elif indexed in self._shaped and nodes[i - 1].text == OPERAND:
                assert indexed
                yield from self._positions(whole, trees.items(node.children), indexed)
            else:
                yield from self._sizes(whole, trees.items(node.children), indexed)

    def _of_attributes(self, whole: Tree) -> Iterator[Change]:
        first = self._shaped[0]
        for key, _, value in syntax.attributes(whole.text).values():
            if (listed := syntax.listed(value)) is not None:
                yield from (
                    self._positions(whole, listed, first) if key in _POSITIONS else self._sizes(whole, listed, None)
                )
            elif key in _NAMES_AN_AXIS and value and value[0].text.isdigit():
                axis = int(value[0].text)
                yield whole.replace(value[:1], str(axis - sum(lost < axis for lost in self._lost_axes(first))))

    def _sizes(self, whole: Tree, listed: list[Nodes], indexed: Value | None) -> Iterator[Change]:
        texts = tuple(map(whole.source, listed))
        same = next((value for value in reversed(self._shaped) if types.sizes(value.type or "") == texts), None)
        if same and not (indexed in self._shaped and set(texts) == {"1"}):  # those may as well be strides
            for item, size in zip(listed, self._new_sizes(same), strict=True):
                yield whole.replace(item, size) if size else whole.drop(item)
        elif indexed:
            yield from (self._dropped(whole, listed[axis]) for axis in self._lost_axes(indexed) if axis < len(listed))

    def _positions(self, whole: Tree, listed: list[Nodes], indexed: Value) -> Iterator[Change]:
        sizes = self._new_sizes(indexed)
        pieces = [
            each for value in self._shaped if value is not indexed and len(each := self._new_sizes(value)) == len(sizes)
        ]
        for axis, (item, size) in enumerate(zip(listed, sizes, strict=False)):
            if not size:
                yield self._dropped(whole, item)
            elif size.isdigit() and size != types.sizes(indexed.type or "")[axis] and len(item) == 1:
                smaller = [int(piece[axis]) for piece in pieces if piece[axis].isdigit() and piece[axis] != size]
                last = max(0, int(size) - min(smaller, default=1))
                if item[0].text.isdigit():
                    yield whole.replace(item, str(min(int(item[0].text), last)))
                elif item[0] in self._holes and self._constant(self._op.operands[self._holes.index(item[0])]) > last:
                    raise Unrepairable

    def _constant(self, value: Value) -> int:
        """0 where it is none."""
        definition = self._retyping.source.definition(value)
        numbers = constants.numbers(constants.literal(definition)) if definition else []
        return int(numbers[0]) if numbers and numbers[0].isdigit() else 0

    def _dropped(self, whole: Tree, item: Nodes) -> Change:
        self._lost_operands.update(self._holes.index(node) for node in trees.descendants(item) if node.text == OPERAND)
        return whole.drop(item)
