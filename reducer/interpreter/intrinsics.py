"""LLVM's intrinsics."""

from collections.abc import Callable
from functools import reduce

from reducer.formats.llvm.syntax import FAST_MATH
from reducer.formats.llvm.types import Type
from reducer.interpreter import floats, integers, promises
from reducer.interpreter.data import (
    POISON,
    Choices,
    Datum,
    Exit,
    Function,
    Partial,
    Undefined,
    Unknown,
    defined,
    is_defined,
    ones,
    partial,
    signed,
    split,
    vague,
)
from reducer.interpreter.decode import Signature
from reducer.interpreter.float_types import named
from reducer.interpreter.instructions import lanewise, strict
from reducer.interpreter.layout import Layouts
from reducer.interpreter.memory import Memory
from reducer.interpreter.objects import Pointer

_NO_EFFECT = (
    "dbg.", "donothing", "sideeffect", "prefetch", "var.annotation", "fake.use", "pseudoprobe",
    "va_end",
)  # fmt: skip
_IDENTITY = ("expect", "threadlocal.address", "ssa.copy", "annotation", "ptr.annotation", "arithmetic.fence")
_FLOAT_REDUCTIONS = {"fmax": "maxnum", "fmin": "minnum", "fmaximum": "maximum", "fminimum": "minimum"}
_TO_INTEGERS = {"lrint": "rint", "llrint": "rint", "lround": "round", "llround": "round"}
_MOVING_BITS = {"bswap": 1, "bitreverse": 1, "fshl": 2, "fshr": 2}  # and how many operands they take the bits from
_SIGILL = 4


class Intrinsics:
    def __init__(self, layouts: Layouts, memory: Memory, choices: Choices) -> None:
        self._layouts, self._memory, self._choices = layouts, memory, choices

    def function(self, call: Signature) -> Function:
        name, result = call.callee.removeprefix("@llvm."), call.returns.type
        first = call.operands[0].type if call.operands else result
        if name.startswith(_NO_EFFECT):
            return lambda *_: None
        if name.startswith(_IDENTITY):
            return lambda value, *_: value
        if name.startswith(("trap", "ubsantrap")):
            return self._trap
        if name == "assume":
            return _assume
        if name.startswith("lifetime."):
            return lambda *operands: _set_lifetime(operands[-1], starts=name.startswith("lifetime.start"))
        if name.startswith(("memcpy", "memmove", "memset")) and ".element." not in name:
            return self._block_operation(name, call)
        if name.startswith("masked."):
            return self._masked(name.split(".")[1], call)
        if name.startswith("invariant.start"):
            return self._start_invariant
        if name.startswith("is.constant"):  # a program has to be right with either answer
            return lambda _: int(self._choices.second("what is found to be constant"))
        if function := _of_vectors(name, result):
            return function
        flags = frozenset(call.returns.attributes) & FAST_MATH
        if name.startswith("vector.reduce."):
            step = self._choices.settling(self._reduction(name.split(".")[2], flags, result))
            return lambda *operands: reduce(step, [*operands[:-1], *operands[-1]])
        if ".with.overflow" in name and (checked := integers.intrinsic(name, first.scalar.bits)):
            return self._with_overflow(first, checked)
        return lanewise(result, self._choices.settling(self._of_scalars(name, flags, call)))

    def _of_scalars(self, name: str, flags: frozenset[str], call: Signature) -> Function:
        stem, result, choices = name.partition(".")[0], call.returns.type.scalar, self._choices
        first = call.operands[0].type.scalar if call.operands else result
        if first.kind == "integer" and (known := integers.intrinsic(name, first.bits)):
            if stem in _MOVING_BITS:
                return _moving_bits(known, _MOVING_BITS[stem], result.bits)
            may_be_poison = stem in ("abs", "ctlz", "cttz", "sshl", "ushl")
            return _careful(strict(result.bits, known)) if may_be_poison else strict(result.bits, known)
        if stem == "ptrmask":
            return self._mask_pointer
        if first.kind != "float":
            raise Unknown(f"it calls @llvm.{name}")
        type_ = named(first.text)
        if stem in floats.NAMES:
            return floats.arithmetic(stem, flags, type_, choices)
        if name.startswith(("fptosi.sat", "fptoui.sat")):
            return floats.to_integer(type_, result.bits, stem == "fptosi", saturates=True)
        if name.startswith("is.fpclass"):
            return lambda value, classes: floats.is_of_class(type_, value, classes)
        if stem in ("powi", "ldexp"):
            return floats.with_exponent(stem, flags, type_, call.operands[1].type.scalar.bits, choices)
        if stem == "canonicalize":
            return floats.resize(flags, type_, type_, choices)
        if stem in _TO_INTEGERS:
            rounded = floats.arithmetic(_TO_INTEGERS[stem], flags, type_, choices)
            convert = floats.to_integer(type_, result.bits, is_signed=True, saturates=False)

            def run(value: Datum) -> Datum:
                whole = convert(value := rounded(value))
                return choices.open(0, ones(result.bits)) if whole is POISON and value is not POISON else whole

            return run
        raise Unknown(f"it calls @llvm.{name}")

    def _reduction(self, name: str, flags: frozenset[str], type_: Type) -> Function:
        if type_.kind == "float":
            return floats.arithmetic(_FLOAT_REDUCTIONS.get(name, name), flags, named(type_.text), self._choices)
        if name in integers.BINARY:
            return integers.binary(name, frozenset(), type_.bits)
        if not (known := integers.intrinsic(name, type_.bits)):
            raise Unknown(f"it calls @llvm.vector.reduce.{name}")
        return strict(type_.bits, known)

    def _with_overflow(self, type_: Type, checked: Function) -> Function:
        value, flag = (
            lanewise(type_, self._choices.settling(strict(bits, lambda a, b, part=part: checked(a, b)[part])))
            for part, bits in enumerate((type_.scalar.bits, 1))
        )
        return lambda a, b: [value(a, b), flag(a, b)]

    def _mask_pointer(self, pointer: Datum, mask: Datum) -> Datum:
        if type(pointer) is not Pointer or type(mask) is not int:
            return vague(self._layouts.pointer_bits, pointer, mask)
        address = self._memory.address(pointer)
        return pointer.moved((address & mask) - address)

    def _trap(self, *_: Datum) -> None:
        self._memory.note_end()
        raise Exit(-_SIGILL)

    def _start_invariant(self, size: Datum, pointer: Datum) -> Datum:
        target = self._memory.holding(pointer, 0)
        end = len(target.data) if signed(size, 64) < 0 else min(len(target.data), pointer.offset + size)
        target.invariant.update(range(pointer.offset, end))
        return Pointer(None, 1)

    def assumptions(self, call: Signature) -> Callable[[list[Datum]], None] | None:
        """Give a check of what a call's operand bundles promise. It takes their operands, all in a row."""
        for tag, _ in call.bundles:
            if call.callee != "@llvm.assume" or tag not in ("align", "nonnull", "dereferenceable", "noundef", "ignore"):
                raise Unknown(f"it has the operand bundle `{tag}`, whose promise is not known")

        def check(values: list[Datum]) -> None:
            for tag, operands in call.bundles:
                own, values = values[: len(operands)], values[len(operands) :]
                if tag != "ignore" and not (is_defined(own) and self._holds(tag, *defined(own, "assumes"))):
                    raise Undefined("it assumes what is false")

        return check if call.bundles else None

    def _holds(self, tag: str, pointer: Datum, number: int = 0, offset: int = 0) -> bool:
        if tag == "align":
            if not number or number & (number - 1):
                raise Unknown("it assumes an alignment that is none")
            return self._memory.is_aligned(pointer.moved(-offset), number)
        if tag == "dereferenceable":
            return not number or bool(self._memory.holding(pointer, number))
        return tag == "noundef" or bool(pointer.address)

    def _block_operation(self, name: str, call: Signature) -> Function:
        first, second = (promises.number(operand.attributes, "align") or 1 for operand in call.operands[:2])
        memory = self._memory

        def run(to: Datum, source: Datum, size: Datum, *_: Datum) -> None:
            if not defined(size, "copies as many bytes as"):
                return
            if name.startswith("memset"):
                memory.fill(to, source, size, first)
            else:
                (memory.copy_apart if name.startswith("memcpy") else memory.copy)(to, source, size, (first, second))

        return run

    def _masked(self, kind: str, call: Signature) -> Function:
        """Older releases have the alignment as an operand before the mask."""
        memory, loads = self._memory, kind in ("load", "gather")
        if not loads and kind not in ("store", "scatter"):
            raise Unknown(f"it calls {call.callee}")
        vector = call.returns.type if loads else call.operands[0].type
        stride = self._layouts.bits(vector.scalar) // 8
        if self._layouts.bits(vector.scalar) % 8:
            raise Unknown(f"it calls {call.callee}")
        address, after = call.operands[not loads :][:2]
        align = int(after.text) if after.type.kind == "integer" else promises.number(address.attributes, "align")

        def places(where: Datum, mask: Datum) -> list[tuple[int, Datum]]:
            active = [i for i, lane in enumerate(defined(mask, "masks by")) if lane]
            for i in active:
                memory.reach(where[i] if type(where) is list else where, 0, align, 0)
            if type(where) is list:
                return [(i, where[i]) for i in active]
            return [(i, where.moved(i * stride) if type(where) is Pointer else where) for i in active]

        def load(where: Datum, *rest: Datum) -> Datum:
            loaded = {i: memory.load(pointer, vector.scalar, 1) for i, pointer in places(where, rest[-2])}
            return [loaded.get(i, lane) for i, lane in enumerate(rest[-1])]

        def store(value: Datum, where: Datum, *rest: Datum) -> None:
            for i, pointer in places(where, rest[-1]):
                memory.store(pointer, vector.scalar, value[i], 1)

        return load if loads else store


def _of_vectors(name: str, result: Type) -> Function | None:
    name = name.removeprefix("experimental.")
    if result.scalable:
        raise Unknown(f"it uses the type {result.text}")
    known: dict[str, Function] = {
        "vector.reverse": lambda vector: vector[::-1],
        "stepvector": lambda: [i & ones(result.scalar.bits) for i in range(result.length)],
        "vector.extract": lambda vector, i: vector[i : i + result.length],
        "vector.insert": lambda vector, part, i: [*vector[:i], *part, *vector[i + len(part) :]],
        "vector.interleave2": lambda a, b: [lane for pair in zip(a, b, strict=True) for lane in pair],
        "vector.deinterleave2": lambda vector: [vector[::2], vector[1::2]],
    }
    return next((function for prefix, function in known.items() if name.startswith(prefix + ".")), None)


def _moving_bits(known: Function, sources: int, bits: int) -> Function:
    """A bit that is `undef` moves like any other."""

    def run(*operands: Datum) -> Datum:
        amount = operands[sources:]
        if any(each is POISON for each in operands) or any(type(each) is not int for each in amount):
            return vague(bits, *operands)
        values, masks = zip(*map(split, operands[:sources]), strict=True)
        return partial(known(*values, *amount) & ones(bits), known(*masks, *amount) & ones(bits))

    return run


def _careful(function: Function) -> Function:
    """Wrap a function whose last operand says when it gives poison, which `undef` bits may then bring about."""
    return lambda a, b: POISON if b != 0 and (isinstance(a, Partial) or isinstance(b, Partial)) else function(a, b)


def _assume(condition: Datum) -> None:
    if not defined(condition, "assumes"):
        raise Undefined("it assumes what is false")


def _set_lifetime(pointer: Datum, starts: bool) -> None:
    if type(pointer) is not Pointer or not (target := pointer.target):
        return
    if target.kind != "stack" or pointer.offset:
        raise Unknown("it marks the lifetime of what is no variable")
    target.alive = starts
    target.clear()
