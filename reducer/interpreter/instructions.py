"""For each instruction that is no call and no branch: a function from its operands to its result."""

from reducer.formats.llvm.syntax import FAST_MATH
from reducer.formats.llvm.types import Type
from reducer.interpreter import floats, integers
from reducer.interpreter.data import (
    POISON,
    Choices,
    Datum,
    Frozen,
    Function,
    Partial,
    Unknown,
    defined,
    ones,
    partial,
    signed,
    split,
    vague,
)
from reducer.interpreter.decode import Decoded
from reducer.interpreter.float_types import named
from reducer.interpreter.layout import Layouts
from reducer.interpreter.memory import Memory, packed, unpacked
from reducer.interpreter.objects import NULL, WRITE, Pointer

_ATOMIC_INTRINSICS = {"max": "smax", "min": "smin", "umax": "umax", "umin": "umin"}
_BITWISE = ("and", "or", "xor", "trunc", "zext")  # each `undef` bit of the result is one of an operand's
_FLAGS = {"nuw", "nsw", "exact", "disjoint", "nneg", "samesign", "inbounds", "nusw", "volatile", "atomic", "weak"}
_WITH_CONDITION = ("icmp", "fcmp", "atomicrmw")


def lanewise(type_: Type, function: Function) -> Function:
    """An operand that is no vector counts for every lane."""
    if type_.kind != "vector":
        return function
    return lambda *operands: list(
        map(function, *(each if type(each) is list else [each] * type_.length for each in operands), strict=False)
    )


def strict(bits: int, function: Function) -> Function:
    """For a function that needs its operands whole."""

    def run(*operands: Datum) -> Datum:
        if any(type(each) is not int for each in operands):
            return vague(bits, *operands)
        result = function(*operands)
        return result & ones(bits) if type(result) is int else result

    return run


class Instructions:
    def __init__(self, layouts: Layouts, memory: Memory, choices: Choices) -> None:
        self._layouts, self._memory, self._choices = layouts, memory, choices

    def function(self, it: Decoded) -> Function:
        """It takes the operands that have a value."""
        name, type_ = it.words[0], it.operands[0].type if it.operands else it.to
        flags = it.words[1:-1] if name in _WITH_CONDITION else () if name == "fence" else it.words[1:]
        if unknown := set(flags) - _FLAGS - FAST_MATH:
            raise Unknown(f"it has a `{name}` with `{min(unknown)}`")
        if name in integers.BINARY:
            return self._pure(type_, integers.binary(name, it.flags, type_.scalar.bits), name in _BITWISE)
        if name in ("fadd", "fsub", "fmul", "fdiv", "frem", "fneg"):
            return self._pure(type_, floats.arithmetic(name, it.flags, named(type_.scalar.text), self._choices))
        if name == "bitcast":
            return self._bitcast(type_, it.to)
        if it.to.text:
            return self._pure(type_, self._cast(name, it.flags, type_.scalar, it.to.scalar), name in _BITWISE)
        if not (own := getattr(self, f"_{name}", None)):
            raise Unknown(f"it has a `{name}`")
        return own(it, type_)  # type: ignore[no-any-return]

    def _pure(self, type_: Type, function: Function, is_bitwise: bool = False) -> Function:
        return lanewise(type_, self._choices.settling(function, is_bitwise))

    def passing(self, flags: frozenset[str], type_: Type) -> Function | None:
        """Give what its fast-math flags do to the result of a `select`, a `phi` or a call."""
        if not flags & FAST_MATH:
            return None
        return lanewise(type_, floats.passing(flags & FAST_MATH, named(type_.scalar.text), self._choices))

    def _cast(self, name: str, flags: frozenset[str], source: Type, target: Type) -> Function:
        memory, bits = self._memory, self._layouts.bits(target)
        if name in ("trunc", "zext", "sext"):
            return integers.cast(name, flags, source.bits, bits)
        if name in ("ptrtoint", "ptrtoaddr"):
            return lambda a: memory.observe(a) & ones(bits) if type(a) is Pointer else vague(bits, a)
        if name == "inttoptr":
            return strict(bits, lambda a: memory.pointer_at(a & ones(bits)))
        if name == "addrspacecast":
            return _in_another_space
        if name in ("fptosi", "fptoui"):
            return floats.to_integer(named(source.text), bits, name == "fptosi", saturates=False)
        if name in ("sitofp", "uitofp"):
            return floats.from_integer(named(target.text), source.bits, name == "sitofp", "nneg" in flags)
        return floats.resize(flags, named(source.text), named(target.text), self._choices)

    def _bitcast(self, source: Type, target: Type) -> Function:
        if source.lanes == target.lanes and source.kind == target.kind:
            return lambda a: a
        order, old, new = self._layouts.order, source.scalar.bits, target.scalar.bits
        if not old or not new:
            raise Unknown(f"it casts {source.text} to {target.text}")

        def run(a: Datum) -> Datum:
            lanes = a if source.kind == "vector" else [a]
            whole = packed([0 if lane is POISON else lane for lane in lanes], source, order)
            bits = unpacked(whole, target._replace(length=target.lanes), order)
            for i in (i for i, lane in enumerate(lanes) if lane is POISON):  # it spoils only the lanes that it overlaps
                for j in range(i * old // new, ((i + 1) * old - 1) // new + 1):
                    bits[j] = POISON
            return bits if target.kind == "vector" else bits[0]

        return run

    def _icmp(self, it: Decoded, type_: Type) -> Function:
        bits, condition = self._layouts.bits(type_.scalar), it.words[-1]
        test = integers.compare(condition, "samesign" in it.words, bits)

        def of_pointers(a: Datum, b: Datum) -> Datum:
            a, b = (Pointer(None, each) if type(each) is int else each for each in (a, b))
            if type(a) is not Pointer or type(b) is not Pointer:
                return vague(1, a, b)
            if a.target is b.target:
                return test(a.address & ones(bits), b.address & ones(bits))
            if condition in ("eq", "ne") and a.target and b.target and self._may_coincide(a, b):
                return self._choices.open(0, 1) if not self._choices.is_suspect else int(condition == "ne")
            if condition in ("eq", "ne") and (NULL[:2] in (a[:2], b[:2]) or (_is_inside(a) and _is_inside(b))):
                return test(a.address & ones(bits), b.address & ones(bits))
            return test(self._memory.observe(a), self._memory.observe(b))

        return self._pure(type_, of_pointers if type_.scalar.kind == "pointer" else test)

    def _may_coincide(self, a: Pointer, b: Pointer) -> bool:
        """Tell whether pointers to two objects may be equal: constants are merged, and one may begin where one ends."""
        assert a.target and b.target
        if a.target.kind == b.target.kind == "constant" and not (a.target.name and b.target.name):
            is_merged = a.target.data[a.offset :] == b.target.data[b.offset :]
        else:  # a dead object makes room
            is_merged = not all(each.alive and (each.data or each.kind == "code") for each in (a.target, b.target))
        is_adjacent = any(x.target and x.offset == len(x.target.data) > 0 == y.offset for x, y in ((a, b), (b, a)))
        return is_merged or (is_adjacent and not self._memory.pinned.issuperset((a.target, b.target)))

    def _fcmp(self, it: Decoded, type_: Type) -> Function:
        return self._pure(type_, floats.compare(it.words[-1], it.flags - {it.words[-1]}, named(type_.scalar.text)))

    def _select(self, it: Decoded, type_: Type) -> Function:
        def either(a: Datum, b: Datum, condition: Datum) -> Datum:
            if type(a) is list:
                return [either(x, y, condition) for x, y in zip(a, b, strict=True)]
            if self._choices.is_suspect and condition is not POISON:
                return a if self._choices.open(0, 1) else b
            if any(each is POISON for each in (condition, a, b)):
                return POISON
            if type(a) is Pointer or type(b) is Pointer:
                return a if a == b else vague(self._layouts.pointer_bits)
            (x, x_mask), (y, y_mask) = split(a), split(b)
            result = partial(x, x_mask | y_mask | x ^ y)
            is_frozen = type(result) is Partial and Partial not in map(type, (condition, a, b))
            return Frozen(*result) if is_frozen else result

        choose = lanewise(type_, lambda test, a, b: (a if test else b) if type(test) is int else either(a, b, test))
        flagged = self.passing(it.flags, it.operands[1].type)
        return (lambda *operands: flagged(choose(*operands))) if flagged else choose

    def _freeze(self, it: Decoded, type_: Type) -> Function:
        def frozen(value: Datum, type_: Type) -> Datum:
            if type(value) is list:
                members = self._layouts.resolved(type_).members
                return [frozen(each, members[i % len(members)]) for i, each in enumerate(value)]
            if value is not POISON and type(value) is not Partial:
                return value
            bits, mask = (0, ones(self._layouts.bits(type_))) if value is POISON else value
            chosen = self._choices.open(bits, mask)
            return Pointer(None, chosen) if type_.kind == "pointer" and type(chosen) is int else chosen

        return lambda a: frozen(a, type_)

    def _getelementptr(self, it: Decoded, type_: Type) -> Function:
        _, base, *indices = it.operands
        steps = list[tuple[int, int, int]]()  # each index's width and stride, or a field's offset
        for position, index in enumerate(indices):
            if position and (type_ := self._layouts.resolved(type_)).kind == "struct":
                field = int(index.text) if index.text.isdigit() else _first_lane(index.text)
                steps.append((0, 0, self._layouts.of(type_).offsets[field]))
                type_ = type_.members[field]
            else:
                type_ = type_.members[0] if position else type_
                steps.append((index.type.scalar.bits, self._layouts.of(type_).size, 0))
        bits, is_bounded, is_unsigned = self._layouts.bits(base.type.scalar), "inbounds" in it.words, "nuw" in it.words
        is_signed, half = is_bounded or "nusw" in it.words, 1 << (bits - 1)
        if bits != self._layouts.index_bits:
            raise Unknown("its pointers are wider than their indices")

        def run(pointer: Datum, *values: Datum) -> Datum:
            pointer = Pointer(None, pointer) if type(pointer) is int else pointer
            if type(pointer) is not Pointer:
                return POISON if is_signed or is_unsigned else vague(bits, pointer, *values)
            target, offset, promises = pointer
            for (width, stride, distance), value in zip(steps, values, strict=True):
                if type(value) is not int:
                    return POISON if is_signed or is_unsigned else vague(bits, *values)
                if not (distance := distance or (width and signed(value, width) * stride)):
                    continue
                if is_bounded and not target:
                    return POISON
                if is_bounded and target and not (0 <= offset <= len(target.data) >= offset + distance >= 0):
                    return POISON
                if is_unsigned and distance < 0 and (is_bounded or stride > 1):
                    return POISON
                if not is_bounded and (is_signed or is_unsigned):
                    address = ((target.address if target else 0) + offset) % (2 * half)
                    moved = address + (distance % (2 * half) if is_unsigned and distance < 0 else distance)
                    if not 0 <= moved < 2 * half or (is_signed and not -half <= distance < half):
                        return POISON
                offset += distance
            if not target:
                return (
                    self._memory.pointer_at(offset & ones(bits))
                    if pointer.offset
                    else Pointer(None, offset % (2 * half))
                )
            return Pointer(target, signed(offset & ones(bits), bits), promises)

        return self._pure(max((each.type for each in (base, *indices)), key=lambda each: each.kind == "vector"), run)

    def _extractelement(self, it: Decoded, type_: Type) -> Function:
        return lambda vector, i: vector[lane] if (lane := self._lane(i, vector)) is not None else POISON

    def _lane(self, index: Datum, vector: list[Datum]) -> int | None:
        if isinstance(index, Partial) and self._choices.is_suspect:
            index = index.bits | index.mask
        return index if type(index) is int and index < len(vector) else None

    def _insertelement(self, it: Decoded, type_: Type) -> Function:
        def run(vector: Datum, lane: Datum, i: Datum) -> Datum:
            if (i := self._lane(i, vector)) is None:
                return [POISON] * len(vector)
            return [*vector[:i], lane, *vector[i + 1 :]]

        return run

    def _shufflevector(self, it: Decoded, type_: Type) -> Function:
        def run(a: Datum, b: Datum, mask: Datum) -> Datum:
            both = a + b
            return [both[i] if type(i) is int else POISON for i in mask]

        return run

    def _extractvalue(self, it: Decoded, type_: Type) -> Function:
        def run(aggregate: Datum, *path: int) -> Datum:
            for index in path:
                aggregate = aggregate[index]
            return aggregate

        return run

    def _insertvalue(self, it: Decoded, type_: Type) -> Function:
        def run(aggregate: Datum, member: Datum, index: int, *rest: int) -> Datum:
            return [
                *aggregate[:index],
                run(aggregate[index], member, *rest) if rest else member,
                *aggregate[index + 1 :],
            ]

        return run

    def _align(self, it: Decoded, type_: Type) -> int:
        """Where none is stated, it is the type's. With no data layout, that is at most 4 for an integer."""
        natural = self._layouts.of(type_).align
        return it.align or (min(natural, 4) if type_.kind == "integer" and not self._layouts.is_stated else natural)

    def _load(self, it: Decoded, type_: Type) -> Function:
        load, align = self._memory.load, self._align(it, type_)
        return lambda pointer: load(pointer, type_, align)

    def _store(self, it: Decoded, type_: Type) -> Function:
        store, align = self._memory.store, self._align(it, type_)
        return lambda value, pointer: store(pointer, type_, value, align)

    def _fence(self, it: Decoded, type_: Type) -> Function:
        return lambda *_: None

    def _atomicrmw(self, it: Decoded, _: Type) -> Function:
        type_, name, memory = it.operands[1].type, it.words[-1], self._memory
        if name == "xchg":
            combine: Function | None = lambda old, new: new  # noqa: E731
        elif name in _ATOMIC_INTRINSICS:
            combine = strict(type_.bits, integers.intrinsic(_ATOMIC_INTRINSICS[name], type_.bits) or max)
        elif name not in ("add", "sub", "and", "or", "xor", "fadd", "fsub"):
            raise Unknown(f"it has an `atomicrmw {name}`")
        else:
            combine = self.function(Decoded((name,), it.operands[1:]))

        def run(pointer: Datum, value: Datum) -> Datum:
            assert combine
            old = memory.load(pointer, type_, self._align(it, type_))
            memory.store(pointer, type_, combine(old, value), self._align(it, type_))
            return old

        return run

    def _cmpxchg(self, it: Decoded, _: Type) -> Function:
        type_, memory = it.operands[1].type, self._memory
        equal = self.function(Decoded(("icmp", "eq"), it.operands[1:]))

        def run(pointer: Datum, expected: Datum, new: Datum) -> Datum:
            old = memory.load(pointer, type_, self._align(it, type_))
            memory.reach(pointer, 0, 1, WRITE)
            if matches := defined(equal(old, expected), "exchanges depending on"):
                memory.store(pointer, type_, new, self._align(it, type_))
            return [old, matches]

        return run


def _in_another_space(pointer: Datum) -> Datum:
    if type(pointer) is Pointer and not pointer.target:
        raise Unknown("it casts null or a number to another address space")
    return pointer


def _is_inside(pointer: Pointer) -> bool:
    return bool(pointer.target and 0 <= pointer.offset < max(1, len(pointer.target.data)))


def _first_lane(text: str) -> int:
    return int(text.strip("<>()").rpartition(" ")[2]) if text != "zeroinitializer" else 0
