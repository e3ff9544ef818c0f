"""For each instruction that is no call and no branch: a function from its operands to its result."""

from collections.abc import Callable

from reducer.formats.llvm.types import Type
from reducer.interpreter import floats, integers
from reducer.interpreter.data import POISON, Choices, Datum, Partial, Unknown, ones, partial, signed, split, vague
from reducer.interpreter.decode import Decoded
from reducer.interpreter.layout import Layouts
from reducer.interpreter.memory import ADDRESS, NULL, Memory, Pointer, packed, unpacked

Function = Callable[..., Datum]
_ATOMIC_INTRINSICS = {"max": "smax", "min": "smin", "umax": "umax", "umin": "umin"}


def lanewise(type_: Type, function: Function) -> Function:
    """An operand that is no vector counts for every lane."""
    if type_.kind != "vector":
        return function
    return lambda *operands: list(
        map(function, *(each if type(each) is list else [each] * type_.length for each in operands))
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
        if name in integers.BINARY:
            return lanewise(type_, integers.binary(name, it.flags, type_.scalar.bits))
        if name in ("fadd", "fsub", "fmul", "fdiv", "frem", "fneg"):
            return lanewise(type_, floats.arithmetic(name, it.flags, floats.named(type_.scalar.text), self._choices))
        if name == "bitcast":
            return self._bitcast(type_, it.to)
        if it.to.text:
            return lanewise(type_, self._cast(name, it.flags, type_.scalar, it.to.scalar))
        if not (own := getattr(self, f"_{name}", None)):
            raise Unknown(f"it has a `{name}`")
        return own(it, type_)  # type: ignore[no-any-return]

    def _cast(self, name: str, flags: frozenset[str], source: Type, target: Type) -> Function:
        memory, bits = self._memory, self._layouts.bits(target)
        if name in ("trunc", "zext", "sext"):
            return integers.cast(name, flags, source.bits, bits)
        if name in ("ptrtoint", "ptrtoaddr"):
            return lambda a: memory.address(a) & ones(bits) if type(a) is Pointer else vague(bits, a)
        if name == "inttoptr":
            return strict(bits, lambda a: memory.pointer_at(a & ones(bits)))
        if name == "addrspacecast":
            return lambda a: a
        if name in ("fptosi", "fptoui"):
            convert = floats.to_integer(floats.named(source.text), bits, name == "fptosi", saturates=False)
            return lambda a: convert(a) if type(a) is int else POISON
        to = floats.named(target.text)
        if name in ("sitofp", "uitofp"):
            return strict(bits, floats.from_integer(to, source.bits, name == "sitofp", "nneg" in flags))
        read = floats.named(source.text).read
        return strict(bits, lambda a: to.rounded(read(a)) if read(a) == read(a) else floats.any_nan(to, self._choices))

    def _bitcast(self, source: Type, target: Type) -> Function:
        if source.lanes == target.lanes and source.kind == target.kind:
            return lambda a: a

        def run(a: Datum) -> Datum:
            lanes = a if source.kind == "vector" else [a]
            bits = unpacked(
                packed([0 if lane is POISON else lane for lane in lanes], source), target._replace(length=target.lanes)
            )
            old, new = source.scalar.bits, target.scalar.bits
            for i in (i for i, lane in enumerate(lanes) if lane is POISON):  # it spoils only the lanes that it overlaps
                for j in range(i * old // new, ((i + 1) * old - 1) // new + 1):
                    bits[j] = POISON
            return bits if target.kind == "vector" else bits[0]

        return run

    def _icmp(self, it: Decoded, type_: Type) -> Function:
        bits = self._layouts.bits(type_.scalar)
        test = integers.compare(it.words[-1], "samesign" in it.words, bits)

        def of_pointers(a: Datum, b: Datum) -> Datum:
            if type(a) is not Pointer or type(b) is not Pointer:
                return vague(1, a, b)
            if a.target is b.target:
                base = a.target.address if a.target else 0
                return test((base + a.offset) & ones(bits), (base + b.offset) & ones(bits))
            if it.words[-1] in ("eq", "ne") and all(map(_is_distinct, (a, b))):
                return int(it.words[-1] == "ne")
            self._choices.second(ADDRESS)
            return test(self._memory.address(a), self._memory.address(b))

        return lanewise(type_, of_pointers if type_.scalar.kind == "pointer" else test)

    def _fcmp(self, it: Decoded, type_: Type) -> Function:
        return lanewise(type_, floats.compare(it.words[-1], it.flags - {it.words[-1]}, floats.named(type_.scalar.text)))

    def _select(self, it: Decoded, type_: Type) -> Function:
        def either(a: Datum, b: Datum, condition: Datum) -> Datum:
            if type(a) is list:
                return [either(x, y, condition) for x, y in zip(a, b, strict=True)]
            if POISON in (condition, a, b):
                return POISON
            if type(a) is Pointer or type(b) is Pointer:
                return a if a == b else vague(self._layouts.pointer_bits)
            (x, x_mask), (y, y_mask) = split(a), split(b)
            return partial(x, x_mask | y_mask | x ^ y)

        return lanewise(type_, lambda test, a, b: (a if test else b) if type(test) is int else either(a, b, test))

    def _freeze(self, it: Decoded, type_: Type) -> Function:
        def frozen(value: Datum, type_: Type) -> Datum:
            if type(value) is list:
                members = self._layouts.resolved(type_).members
                return [frozen(each, members[i % len(members)]) for i, each in enumerate(value)]
            if value is not POISON and type(value) is not Partial:
                return value
            bits, mask = (0, ones(self._layouts.bits(type_))) if value is POISON else value
            bits |= mask if self._choices.second("a frozen value") else 0
            return Pointer(None, bits) if type_.kind == "pointer" else bits

        return lambda a: frozen(a, type_)

    def _getelementptr(self, it: Decoded, type_: Type) -> Function:
        _, base, *indices = it.operands
        constant, scaled = 0, list[tuple[int, int, int]]()  # the position, width and stride of each index that varies
        for position, index in enumerate(indices):
            if position and (type_ := self._layouts.resolved(type_)).kind == "struct":
                field = int(index.text) if index.text.isdigit() else _first_lane(index.text)
                constant, type_ = constant + self._layouts.of(type_).offsets[field], type_.members[field]
            else:
                type_ = type_.members[0] if position else type_
                scaled.append((position, index.type.scalar.bits, self._layouts.of(type_).size))
        bits, is_bounded, never_wraps = self._layouts.pointer_bits, "inbounds" in it.words, "nuw" in it.words

        def run(pointer: Datum, *values: Datum) -> Datum:
            if type(pointer) is not Pointer:
                return POISON if is_bounded else vague(bits, pointer)
            distance = constant
            for position, width, stride in scaled:
                if type(value := values[position]) is not int:
                    return POISON if is_bounded else vague(bits, value)
                if never_wraps and value >> (width - 1):
                    return POISON
                distance += signed(value, width) * stride
            offset, size = pointer.offset + distance, len(pointer.target.data) if pointer.target else 0
            if is_bounded and distance and not (0 <= offset <= size and 0 <= pointer.offset <= size):
                return POISON
            return Pointer(pointer.target, signed(offset & ones(bits), bits), pointer.promises)

        return lanewise(max((each.type for each in (base, *indices)), key=lambda each: each.kind == "vector"), run)

    def _extractelement(self, it: Decoded, type_: Type) -> Function:
        return lambda vector, i: vector[i] if type(i) is int and i < len(vector) else POISON

    def _insertelement(self, it: Decoded, type_: Type) -> Function:
        def run(vector: Datum, lane: Datum, i: Datum) -> Datum:
            return (
                [*vector[:i], lane, *vector[i + 1 :]] if type(i) is int and i < len(vector) else [POISON] * len(vector)
            )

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
        """Where none is stated, the least that any layout gives a type."""
        return it.align or min(self._layouts.of(type_).align, 4 if type_.kind == "integer" else 16)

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
            if (matches := equal(old, expected)) == 1:
                memory.store(pointer, type_, new, self._align(it, type_))
            return [old, matches]

        return run


def _is_distinct(pointer: Pointer) -> bool:
    """Whether no other object can lie at its address."""
    target = pointer.target
    return pointer[:2] == NULL[:2] or bool(target and target.alive and 0 <= pointer.offset < max(1, len(target.data)))


def _first_lane(text: str) -> int:
    return int(text.strip("<>()").rpartition(" ")[2]) if text != "zeroinitializer" else 0
