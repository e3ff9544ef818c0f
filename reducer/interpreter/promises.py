"""What attributes and metadata promise of a value."""

from collections.abc import Callable

from reducer.formats.llvm.types import Type
from reducer.interpreter import floats
from reducer.interpreter.data import POISON, Choices, Datum, Function, Partial, Undefined, is_defined, ones
from reducer.interpreter.decode import Attributes
from reducer.interpreter.float_types import named
from reducer.interpreter.memory import Memory
from reducer.interpreter.objects import NULL, Pointer
from reducer.syntax import trees

OF_VALUES = {"noundef", "nonnull", "align", "range", "nofpclass", "dereferenceable", "dereferenceable_or_null"}
# The bits of `llvm.is.fpclass`, by the words of `nofpclass`.
_CLASSES = {
    "snan": 1, "qnan": 2, "nan": 3, "ninf": 4, "nnorm": 8, "nsub": 16, "nzero": 32, "pzero": 64, "psub": 128,
    "pnorm": 256, "pinf": 512, "inf": 516, "norm": 264, "sub": 144, "zero": 96, "all": 1023,
}  # fmt: skip

_Test = Callable[[Datum], bool]


def number(attributes: Attributes, name: str) -> int:
    """Give the number that an attribute states, or 0."""
    return int(attributes[name][-1].text) if name in attributes else 0


def of_value(type_: Type, attributes: Attributes, memory: Memory, choices: Choices) -> Function | None:
    """A broken promise makes the value poison, which `noundef` then makes undefined behaviour."""
    tests = _tests(type_.scalar, attributes, memory)
    needed, needed_unless_null = number(attributes, "dereferenceable"), number(attributes, "dereferenceable_or_null")
    must_be_defined = "noundef" in attributes or needed or needed_unless_null
    if not tests and not must_be_defined:
        return None

    def keep(value: Datum) -> Datum:
        if type(value) in (int, Pointer):
            return value if all(test(value) for test in tests) else POISON
        if type_.scalar.kind == "float" and isinstance(value, Partial):
            possible = floats.ends(named(type_.scalar.text), value)
            return value if possible and all(test(each) for test in tests for each in possible) else POISON
        return POISON

    kept = choices.settling(keep)

    def check(value: Datum) -> Datum:
        if tests:
            value = list(map(kept, value)) if type(value) is list else kept(value)
        if must_be_defined and type(value) is not int and not is_defined(value):
            raise Undefined("it breaks a `noundef` promise with poison or an uninitialized value")
        if needed or (needed_unless_null and value != NULL):
            try:
                memory.holding(value, max(needed, needed_unless_null))
            except Undefined:
                raise Undefined("it breaks a `dereferenceable` promise") from None
        return value

    return check


def _tests(scalar: Type, attributes: Attributes, memory: Memory) -> list[_Test]:
    tests: list[_Test] = []
    if "nonnull" in attributes:
        tests.append(lambda pointer: bool(pointer.address))
    if scalar.kind == "pointer" and (align := number(attributes, "align")):
        tests.append(lambda pointer: memory.is_aligned(pointer, align))
    if "range" in attributes:
        pairs, full = ranges(attributes), ones(scalar.bits)
        tests.append(lambda value: any((value - low) & full < (high - low) & full for low, high in pairs))
    if "nofpclass" in attributes:
        banned = 0
        for node in attributes["nofpclass"]:
            banned |= int(node.text) if node.kind == "NUMBER" else _CLASSES.get(node.text, 0)
        tests.append(lambda value: not named(scalar.text).classify(value) & banned)
    return tests


def ranges(attributes: Attributes) -> list[tuple[int, int]]:
    """Give the start and the end of each range that a value is said to lie in."""
    last = (item[-1] for item in trees.items(attributes.get("range", ())))
    ends = [int(node.text == "true") if node.kind == "WORD" else int(node.text) for node in last]
    return list(zip(ends[::2], ends[1::2], strict=True))
