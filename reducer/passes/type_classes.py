"""Which sizes and element types must change together, and how sizes depend on each other."""

from collections import defaultdict
from collections.abc import Sequence
from math import gcd, prod
from typing import NamedTuple

from reducer.ir import Module, Op, Role, Value
from reducer.ir.calls import call_sites
from reducer.ir.cfg import flow_in
from reducer.ir.format import Lane
from reducer.rewrite.cleanup import returns_of

Part = tuple[Value, int]  # one size, or one element type, of one value's type
_MOST_ROUNDS = 20  # of fitting sizes to each other; each round only lowers them


class _Rule(NamedTuple):
    """The left sizes are the "sum" of the right ones, have the same "product", or are "within" them."""

    relation: str
    left: list[Part]
    right: list[Part]


class TypeClasses:
    """Equal parts that meet in one operation are taken to belong together."""

    def __init__(self, module: Module, of_sizes: bool) -> None:
        self._module, self._types, self._of_sizes = module, module.format.types, of_sizes
        self._leader: dict[Part, Part] = {}
        self._rules: list[_Rule] = []
        sites = call_sites(module)
        for op in module.index.ops.values():
            if op.role & Role.FUNCTION:
                calls = sites[op.symbol]
                self._link_lists([op.regions[0][0].arguments, *(call.operands for call in calls)])
                self._link_lists([*(exit_.operands for exit_ in returns_of(op)), *(call.results for call in calls)])
            elif op.role & Role.PARAMETER and not op.block.is_entry:
                flow = flow_in(module, op.block.region)
                incoming = flow.incoming(op.block, op.block.params.index(op))
                self._link([op.results[0], *(value for _, value in incoming)])
            elif lanes := module.format.control.lanes(op):
                self._link_lanes(op, lanes)
            elif not op.role & Role.TERMINATOR or (op.results and not op.regions):
                self._link_op(op)
            elif not op.role & Role.RETURN and not op.edges:
                self._link_lists([op.operands])
        for calls in sites.values():
            self._link_lists([call.operands + call.results for call in calls])

    def texts(self, value: Value) -> Sequence[str]:
        return (self._types.sizes if self._of_sizes else self._types.elements)(value.type or "")

    def text(self, part: Part) -> str:
        return self.texts(part[0])[part[1]]

    def _parts(self, value: Value) -> list[Part]:
        return [(value, i) for i in range(len(self.texts(value)))]

    def _find(self, part: Part) -> Part:
        while (leader := self._leader.setdefault(part, part)) != part:
            self._leader[part] = part = self._leader[leader]
        return part

    def _join(self, parts: Sequence[Part]) -> None:
        variable = [self._find(part) for part in parts if not part[0].literal]
        for part in variable[1:]:
            self._leader[part] = variable[0]

    def _link(self, values: Sequence[Value], names: Sequence[Sequence[str]] | None = None) -> None:
        """Values of one shape agree axis by axis; where shapes differ, all equal sizes do."""
        shapes = [tuple(self.texts(value)) for value in values]
        distinct = set(filter(None, shapes))
        is_permuted = len(distinct) > 1 and len({tuple(sorted(shape)) for shape in distinct}) == 1
        by_axis = len(set(map(len, distinct))) == 1 and not is_permuted
        # Apart from broadcasts, shapes that differ on several axes are related in some other way.
        by_axis &= sum(len(set(axis) - {"1"}) > 1 for axis in zip(*distinct, strict=False)) <= 1
        groups: dict[object, list[Part]] = defaultdict(list)
        for position, (value, shape) in enumerate(zip(values, shapes, strict=True)):
            own = names[position] if names and position < len(names) else ()
            for axis, text in enumerate(shape):
                groups[own[axis] if axis < len(own) else axis if by_axis else None, text].append((value, axis))
        for group in groups.values():
            self._join(group)

    def _link_lists(self, lists: Sequence[Sequence[Value]]) -> None:
        for values in zip(*lists, strict=False):
            self._link(values)

    def _link_lanes(self, op: Op, lanes: list[Lane]) -> None:
        carried = {value for lane in lanes for param in lane.params for value in param.results}
        positions = {lane.operand for lane in lanes}
        bounds = [value for i, value in enumerate(op.operands) if i not in positions]
        self._link([value for value in op.regions[0][0].arguments if value not in carried] + bounds)
        for lane in lanes:
            held = [param.results[0] for param in lane.params] + [end.operands[i] for end, i in lane.yields]
            held += [] if lane.operand is None else [op.operands[lane.operand]]
            self._link(held + ([lane.result] if lane.result else []))

    def _link_op(self, op: Op) -> None:
        inner = [v for region in op.regions for block in region for v in block.arguments]
        inner += [v for region in op.regions for block in region if block.terminator for v in block.ops[-1].operands]
        names = self._types.axes(self._module, op) if self._of_sizes else None
        if self._of_sizes and op.operands and op.results and not names and self._relate(op):
            return
        self._link([*op.operands, *op.results, *inner], names)

    def _relate(self, op: Op) -> bool:
        """Note how the result's sizes follow from the operands'. Whether that is all there is to know."""
        result = op.results[0]
        shaped = [value for value in op.operands if self.texts(value) and not value.literal]
        shapes, outcome = [self.static_sizes(value) for value in shaped], self.static_sizes(result)
        if not shaped or not outcome or not all(shapes) or op.role & Role.CALL:
            return False
        if self._types.keeps_bits(op):
            sides = (self._parts(value) for value in (shaped[0], result))
            self._join([max(side, key=lambda part: int(self.text(part))) for side in sides])
        elif prod(shapes[0]) == prod(outcome) and _larger_than_one(shapes[0]) != _larger_than_one(outcome):
            self._rules.append(_Rule("product", self._parts(shaped[0]), self._parts(result)))
            for value in (shaped[0], result):
                self._link([value])
            return len(shaped) == 1
        alike = [(value, shape) for value, shape in zip(shaped, shapes, strict=True) if len(shape) == len(outcome)]
        for axis, size in enumerate(outcome):
            if len(alike) > 1 and sum(shape[axis] for _, shape in alike) == size:
                self._rules.append(_Rule("sum", [(result, axis)], [(value, axis) for value, _ in alike]))
                continue
            for value, shape in alike:
                if shape[axis] != size and sorted(shape) != sorted(outcome):
                    smaller, larger = (value, result) if shape[axis] < size else (result, value)
                    self._rules.append(_Rule("within", [(smaller, axis)], [(larger, axis)]))
        return False

    def static_sizes(self, value: Value) -> list[int]:
        texts = self.texts(value)
        return list(map(int, texts)) if all(map(str.isdigit, texts)) else []

    def members(self) -> list[tuple[Part, ...]]:
        classes: dict[Part, list[Part]] = defaultdict(list)
        for part in list(self._leader):
            if part[0] in self._module.index.definition:
                classes[self._find(part)].append(part)
        return [tuple(parts) for parts in classes.values()]

    def least_sizes(self) -> dict[tuple[Part, ...], int]:
        """For each class of static sizes."""
        static = (parts for parts in self.members() if self.text(parts[0]).isdigit())
        return {parts: min(int(self.text(part)) for part in parts) for parts in static}

    def resized(self, wishes: dict[Part, int]) -> dict[Part, str] | None:
        """The sizes that change when each of these classes has its least size so low; None if they cannot fit."""
        least = self.least_sizes()
        classes = {self._find(parts[0]): parts for parts in least}
        before = {leader: least[parts] for leader, parts in classes.items()}
        sizes = before | {self._find(part): size for part, size in wishes.items()}
        for _ in range(_MOST_ROUNDS):
            last = dict(sizes)
            if not all(self._fit(rule, sizes) for rule in self._rules):
                return None
            if sizes == last:
                changed = (leader for leader in classes if sizes[leader] != before[leader])
                return {
                    part: str(int(self.text(part)) * sizes[leader] // before[leader])
                    for leader in changed
                    for part in classes[leader]
                }
        return None

    def _fit(self, rule: _Rule, sizes: dict[Part, int]) -> bool:
        left, right = ([self._find(part) for part in side] for side in (rule.left, rule.right))
        if not sizes.keys() >= {*left, *right}:
            return True
        if rule.relation == "within":
            sizes[left[0]] = min(sizes[left[0]], sizes[right[0]])
        elif rule.relation == "sum":
            total = sum(sizes[part] for part in right)
            for part in right if total > sizes[left[0]] else ():
                sizes[part] = max(1, sizes[part] * sizes[left[0]] // total)
            sizes[left[0]] = sum(sizes[part] for part in right)
        else:
            smaller, larger = sorted((left, right), key=lambda side: prod(sizes[part] for part in side))
            excess, rest = divmod(prod(sizes[part] for part in larger), prod(sizes[part] for part in smaller))
            for part in larger:
                factor = gcd(excess, sizes[part])
                sizes[part], excess = sizes[part] // factor, excess // factor
            return not rest
        return True


def _larger_than_one(shape: list[int]) -> list[int]:
    return sorted(size for size in shape if size > 1)
