"""LLVM's intrinsics."""

from functools import reduce

from reducer.formats.llvm.types import Type
from reducer.interpreter import floats, integers
from reducer.interpreter.data import POISON, Choices, Datum, Exit, Undefined, Unknown, defined, ones, signed
from reducer.interpreter.decode import Operand, Signature
from reducer.interpreter.instructions import Function, lanewise, strict
from reducer.interpreter.memory import Memory, Pointer

_NO_EFFECT = (
    "dbg.", "donothing", "sideeffect", "experimental.noalias.scope.decl", "invariant.end", "prefetch", "stackrestore",
    "var.annotation", "fake.use", "pseudoprobe",
)  # fmt: skip
_IDENTITY = (
    "expect",
    "launder.invariant",
    "strip.invariant",
    "threadlocal.address",
    "ssa.copy",
    "annotation",
    "ptr.annotation",
)
_FLOAT_REDUCTIONS = {"fmax": "maxnum", "fmin": "minnum", "fmaximum": "maximum", "fminimum": "minimum"}
_SIGILL = 4


def function(call: Signature, memory: Memory, choices: Choices) -> Function:
    name, result = call.callee.removeprefix("@llvm."), call.returns.type
    first = call.operands[0].type if call.operands else result
    if name.startswith(_NO_EFFECT):
        return lambda *_: None
    if name.startswith(_IDENTITY):
        return lambda value, *_: value
    if name.startswith(("stacksave", "invariant.start")):
        return lambda *_: Pointer(None, 1)
    if name.startswith(("trap", "ubsantrap")):
        return _trap
    if name == "assume":
        return _assume
    if name.startswith("lifetime."):
        return lambda *operands: _set_lifetime(operands[-1], starts=name.startswith("lifetime.start"))
    if name.startswith(("memcpy", "memmove", "memset")):
        return _block_operation(name, call.operands, memory)
    if name.startswith("masked."):
        return _masked(name.split(".")[1], call, memory)
    if name.startswith("vector.reverse"):
        return lambda vector: vector[::-1]
    if name.startswith("stepvector"):
        return lambda: [i & ones(result.scalar.bits) for i in range(result.length)]
    flags = frozenset(call.returns.attributes) & {"fast", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"}
    if name.startswith("vector.reduce."):
        step = _reduction(name.split(".")[2], flags, result, choices)
        return lambda *operands: reduce(step, [*operands[:-1], *operands[-1]])
    if ".with.overflow" in name and (checked := integers.intrinsic(name, first.scalar.bits)):
        return _with_overflow(first, checked)
    return lanewise(result, _of_scalars(name, flags, first.scalar, result.scalar, choices))


def _of_scalars(name: str, flags: frozenset[str], first: Type, result: Type, choices: Choices) -> Function:
    stem = name.partition(".")[0]
    if first.kind == "integer" and (known := integers.intrinsic(name, first.bits)):
        return strict(result.bits, known)
    if first.kind != "float":
        raise Unknown(f"it calls @llvm.{name}")
    type_ = floats.named(first.text)
    if stem in floats.NAMES:
        return floats.arithmetic(stem, flags, type_, choices)
    if name.startswith(("fptosi.sat", "fptoui.sat")):
        return strict(result.bits, floats.to_integer(type_, result.bits, stem == "fptosi", saturates=True))
    if name.startswith("is.fpclass"):
        return strict(1, lambda a, classes: int(bool(floats.classify(type_, a) & classes)))
    if stem == "powi":
        power = floats.arithmetic("pow", flags, type_, choices)
        return strict(result.bits, lambda a, exponent: power(a, type_.rounded(signed(exponent, 32))))
    raise Unknown(f"it calls @llvm.{name}")


def _reduction(name: str, flags: frozenset[str], type_: Type, choices: Choices) -> Function:
    if type_.kind == "float":
        return floats.arithmetic(_FLOAT_REDUCTIONS.get(name, name), flags, floats.named(type_.text), choices)
    if name in integers.BINARY:
        return integers.binary(name, frozenset(), type_.bits)
    return _of_scalars(name, flags, type_, type_, choices)


def _with_overflow(type_: Type, checked: Function) -> Function:
    def scalar(a: Datum, b: Datum) -> Datum:
        return checked(a, b) if type(a) is int and type(b) is int else [POISON, POISON]

    if type_.kind != "vector":
        return scalar
    return lambda a, b: list(map(list, zip(*map(scalar, a, b), strict=True)))


def _trap(*_: Datum) -> None:
    raise Exit(-_SIGILL)


def _assume(condition: Datum) -> None:
    if condition != 1:
        raise Undefined("it assumes what is false")


def _set_lifetime(pointer: Datum, starts: bool) -> None:
    if type(pointer) is Pointer and (target := pointer.target) and target.kind == "stack":
        target.alive, target.undef[:] = starts, b"\xff" * len(target.data)
        target.pointers.clear()
        target.poison.clear()


def _alignment(operand: Operand) -> int:
    stated = operand.attributes.get("align")
    return int(stated[0].text) if stated else 1


def _block_operation(name: str, operands: tuple[Operand, ...], memory: Memory) -> Function:
    aligns = _alignment(operands[0]), _alignment(operands[1])

    def run(to: Datum, source: Datum, size: Datum, *_: Datum) -> None:
        if not defined(size, "copies as many bytes as"):
            return
        if name.startswith("memset"):
            memory.fill(to, source, size, aligns[0])
            return
        memory.copy(to, source, size, aligns)
        if name.startswith("memcpy") and to.target is source.target and 0 < abs(to.offset - source.offset) < size:
            raise Undefined("it copies between ranges that overlap")

    return run


def _masked(kind: str, call: Signature, memory: Memory) -> Function:
    """Older releases have the alignment as an operand before the mask."""
    loads = kind in ("load", "gather")
    if not loads and kind not in ("store", "scatter"):
        raise Unknown(f"it calls {call.callee}")
    vector = call.returns.type if loads else call.operands[0].type

    def places(where: Datum, mask: Datum) -> list[tuple[int, Datum]]:
        active = [i for i, lane in enumerate(defined(mask, "masks by")) if lane]
        if type(where) is list:
            return [(i, where[i]) for i in active]
        return [(i, where.moved(i * vector.scalar.bits // 8) if type(where) is Pointer else where) for i in active]

    def load(where: Datum, *rest: Datum) -> Datum:
        loaded = {i: memory.load(pointer, vector.scalar, 1) for i, pointer in places(where, rest[-2])}
        return [loaded.get(i, lane) for i, lane in enumerate(rest[-1])]

    def store(value: Datum, where: Datum, *rest: Datum) -> None:
        for i, pointer in places(where, rest[-1]):
            memory.store(pointer, vector.scalar, value[i], 1)

    return load if loads else store
