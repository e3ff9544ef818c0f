"""What attributes and metadata promise of a value, and of the memory that a call touches."""

from collections.abc import Callable

from reducer.formats.llvm.types import Type
from reducer.interpreter import floats
from reducer.interpreter.data import POISON, Datum, Undefined, defined, ones
from reducer.interpreter.decode import Attributes
from reducer.interpreter.memory import NULL, Pointer
from reducer.syntax import trees

Check = Callable[[Datum], Datum]
# The bits of `llvm.is.fpclass`, by the words of `nofpclass`.
_CLASSES = {
    "snan": 1, "qnan": 2, "nan": 3, "ninf": 4, "nnorm": 8, "nsub": 16, "nzero": 32, "pzero": 64, "psub": 128,
    "pnorm": 256, "pinf": 512, "inf": 516, "norm": 264, "sub": 144, "zero": 96, "all": 1023,
}  # fmt: skip


def of_value(type_: Type, attributes: Attributes) -> Check | None:
    """A broken promise makes the value poison, which `noundef` then makes undefined behaviour."""
    tests = _tests(type_.scalar, attributes)
    needed = int(attributes["dereferenceable"][0].text) if "dereferenceable" in attributes else 0
    must_be_defined = "noundef" in attributes or needed
    if not tests and not must_be_defined:
        return None

    def kept(value: Datum) -> Datum:
        if type(value) is list:
            return list(map(kept, value))
        return POISON if type(value) in (int, Pointer) and not all(test(value) for test in tests) else value

    def check(value: Datum) -> Datum:
        value = kept(value) if tests else value
        if must_be_defined and type(value) is not int:
            defined(value, "breaks a `noundef` promise with")
        if needed and not (
            value.target and value.target.alive and 0 <= value.offset <= len(value.target.data) - needed
        ):
            raise Undefined("it breaks a `dereferenceable` promise")
        return value

    return check


def _tests(scalar: Type, attributes: Attributes) -> list[Callable[[Datum], bool]]:
    tests: list[Callable[[Datum], bool]] = []
    if "nonnull" in attributes:
        tests.append(lambda pointer: pointer[:2] != NULL[:2])
    if scalar.kind == "pointer" and "align" in attributes:
        align = int(attributes["align"][-1].text)
        tests.append(lambda pointer: not ((pointer.target.address if pointer.target else 0) + pointer.offset) % align)
    if "range" in attributes:
        ends = [
            int(item[-1].text == "true") if item[-1].kind == "WORD" else int(item[-1].text)
            for item in trees.items(attributes["range"])
        ]
        pairs, full = list(zip(ends[::2], ends[1::2], strict=True)), ones(scalar.bits)
        tests.append(lambda value: any((value - low) & full < (high - low) & full for low, high in pairs))
    if "nofpclass" in attributes:
        banned = sum(
            {1 << i for node in attributes["nofpclass"] for i in range(10) if _CLASSES.get(node.text, 0) >> i & 1}
        )
        tests.append(lambda value: not floats.classify(floats.named(scalar.text), value) & banned)
    return tests


def memory_effects(attributes: Attributes) -> tuple[str, str]:
    """How a function may touch what its arguments point to, and other memory: "none", "read" or anything else."""
    if "memory" not in attributes:
        whole = "none" if "readnone" in attributes else "read" if "readonly" in attributes else "readwrite"
        return whole, "none" if "argmemonly" in attributes else whole
    stated = {item[0].text if len(item) > 1 else "": item[-1].text for item in trees.items(attributes["memory"])}
    return stated.get("argmem", stated.get("", "none")), stated.get("", "none")
